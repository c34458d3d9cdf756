"""However the kernel cuts up its work, it gives the self-join's lists."""

import os
import subprocess
import sys

import pytest
from samples import assert_same_lists, counts_frame, lists, zipfian_counts

import distsim_db
from distsim_db.engines import kernel, self_join, tiles
from distsim_db.storage.resources import sql_names

SMALL_TILES = {"TILE_WORDS": 70, "SHORTEST_STRETCH": 1, "BAND_CELLS": 20}
PLANS = [
    (1, {"FEWEST_PRODUCTS_AN_ENTRY": 0}),
    (5, {"MOST_SPARE_ENTRIES": 0}),
    (5, {**SMALL_TILES, "FEWEST_PRODUCTS_AN_ENTRY": 0}),
    (3, {**SMALL_TILES, "MOST_SPARE_ENTRIES": 0, "RUN_ENTRIES": 4}),
]


def check_plans(counts, monkeypatch, **options):
    monkeypatch.setattr(self_join, "BLOCK_PRODUCTS", 50_000)
    with distsim_db.open(":memory:") as db:
        db.load(counts_frame(counts))
        db.build("m", preset="plain", engine="sql", **options)
        expected = lists(db, "m")
        for threads, constants in PLANS:
            with pytest.MonkeyPatch.context() as patch:
                for name, value in constants.items():
                    patch.setattr(tiles if hasattr(tiles, name) else kernel, name, value)
                db.sql(f"set threads = {threads}")
                db.build("m", preset="plain", engine="kernel", **options)
            assert_same_lists(lists(db, "m"), expected)
    return expected


@pytest.mark.parametrize("measure", sql_names("measure"))
def test_each_measure(measure, monkeypatch):
    options = {"weighting": "mi", "measure": measure, "top": 7, "min_score": 0.05}
    assert len(check_plans(zipfian_counts(900, 6000), monkeypatch, **options)) > 500


def test_when_most_scores_tie(monkeypatch):
    counts = {(f"w{number:03}", "all"): 1 for number in range(400)}
    counts |= {(f"w{number:03}", f"few{number % 97}"): 1 for number in range(0, 400, 3)}
    found = check_plans(counts, monkeypatch, weighting="raw", top=3)
    assert [word for word, _ in found["w398"]] == ["w001", "w002", "w004"]


def test_ties_among_words_that_are_reached_out_of_order(monkeypatch):
    # Each word meets six others, through attributes that do not follow their spelling.
    counts = {
        (f"w{(number + side * step) % 6000:04}", f"{step} {number}"): 1
        for number in range(6000)
        for step in (1, 300, 77)
        for side in (0, 1)
    }
    found = check_plans(counts, monkeypatch, weighting="raw", top=1)
    assert found["w1000"][0][0] == "w0700"


def test_long_lists_for_some_headwords(monkeypatch):
    headwords = [f"w{number}" for number in range(0, 600, 7)]
    options = {"weighting": "raw", "top": 300, "headwords": headwords}
    found = check_plans(zipfian_counts(600, 6000), monkeypatch, **options)
    assert max(map(len, found.values())) == 300


def test_more_words_than_sixteen_bits_count(db):
    counts = {(f"w{number:05}", f"a{number % 35_000}"): 1 for number in range(70_000)}
    db.load(counts_frame(counts))
    model = db.build("m", preset="plain", weighting="raw", engine="kernel")
    assert model.most_similar("w34999") == [("w69999", 1.0)]
    assert model.most_similar("w69999") == [("w34999", 1.0)]


BUILD = """
import sys, distsim_db
with distsim_db.open(":memory:") as db:
    db.load(sys.argv[1])
    model = db.build("m", preset="plain", weighting="raw", engine=sys.argv[2] or None)
    print(model.settings["engine"], "numba" in sys.modules, model.most_similar("w1")[0][0])
"""


def build_at_once(tmp_path, cache, *engines):
    path = tmp_path / "counts.csv"
    counts_frame(zipfian_counts(300, 2000)).to_csv(path, index=False)
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    processes = [
        subprocess.Popen(
            [sys.executable, "-c", BUILD, path, engine], env=environment, stdout=subprocess.PIPE
        )
        for engine in engines
    ]
    return [process.communicate()[0].decode().split() for process in processes]


def test_two_processes_fill_the_cache_and_a_small_job_does_not_wait_for_it(tmp_path):
    cache = tmp_path / "cache"
    one, other, small = build_at_once(tmp_path, cache, "kernel", "kernel", "")
    assert one == other == ["kernel", "True", small[2]]
    assert small[:2] == ["sql", "False"]
    compiled = {path: path.stat().st_mtime_ns for path in cache.rglob("*.nbc")}
    assert compiled
    assert build_at_once(tmp_path, cache, "kernel") == [one]
    assert {path: path.stat().st_mtime_ns for path in cache.rglob("*.nbc")} == compiled


def test_the_kernel_runs_where_no_cache_can_be_written(tmp_path, write):
    (result,) = build_at_once(tmp_path, write("a file", "") / "cache", "kernel")
    assert result[:2] == ["kernel", "True"]
