"""Whole commands beside the scripts of peers.py, with their results checked against each other."""

from functools import partial
from pathlib import Path

import numpy as np
import timing
from data import MACHADO, PARLIAMENT, WIDE, loaded, options_of
from peers import best_scores
from scipy import sparse
from xopen import xopen

import distsim_db

LOADS = {
    "CoNLL-U": ([MACHADO], "treebank", "select count(*) from tokens"),
    "Text": (
        PARLIAMENT,
        "trigrams",
        "select sum(frequency)::bigint, count(distinct (w1, w2, w3)) from ngrams where n = 3",
    ),
}
NUMBERED = """
    select first_code, coalesce(third_code, second_code), n, frequency from coded_ngrams
"""
SCORES = """
    with kept as (select *, row_number() over (order by code) - 1 as place
        from m.vocabulary join ngram_words using (word))
    select score, one.place as one, other.place as other from m.neighbour_ids
    join kept as one using (word_id) join kept as other on neighbour_id = other.word_id
"""


def report(name: str, ours: timing.Timing, theirs: timing.Timing, *more: str) -> None:
    timing.row(name, ours, theirs, f"{theirs.seconds / ours.seconds:.1f}x", *more)


def load_anew(path: Path, *arguments: object) -> timing.Timing:
    path.unlink(missing_ok=True)
    return timing.distsim("load", path, *arguments)


def sizes(files: list[Path], database: Path) -> str:
    unpacked = 0
    for path in files:
        with xopen(path, "rb") as file:
            unpacked += sum(map(len, iter(partial(file.read, 1 << 24), b"")))
    return f"{database.stat().st_size / 1e6:,.0f} MB from {unpacked / 1e6:,.0f} MB"


def loading(folder: Path) -> None:
    path = folder / "loading.duckdb"
    for name, (files, peer, check) in LOADS.items():
        ours, theirs = timing.medians(
            partial(load_anew, path, *files), partial(timing.peer, peer, *files)
        )
        with distsim_db.open(path, read_only=True) as db:
            found, expected = db.sql(check).iloc[0].tolist(), [*map(int, theirs.output.split())]
        # The peer cuts abbreviations and numbers at their punctuation.
        np.testing.assert_allclose(found, expected, rtol=0.05 if peer == "trigrams" else 0)
        report(name, ours, theirs, sizes(files, path))


def wide_build(folder: Path) -> None:
    ngrams, out = folder / "ngrams.npz", folder / "scores.npz"
    with distsim_db.open(loaded("verbs", folder)) as db, db.cursor(NUMBERED) as result:
        np.savez(ngrams, *result.fetchnumpy().values())
    ours, theirs = timing.medians(
        lambda: timing.distsim(
            "build", loaded("verbs", folder), "m", "--preset", "plain", *options_of(WIDE)
        ),
        partial(timing.peer, "build", ngrams, WIDE["min_features"], out),
    )
    path, expected = folder / "work.duckdb", sparse.load_npz(out)
    with distsim_db.open(path, read_only=True) as db:
        score, *ends = (column.to_numpy() for _, column in db.sql(SCORES).items())
    found = sparse.coo_array((score, ends), expected.shape)
    np.testing.assert_allclose(best_scores(expected, 100), best_scores(found, 100), rtol=2e-3)
    added = path.stat().st_size - (folder / "verbs-loaded.duckdb").stat().st_size
    report("Wide", ours, theirs, f"adds {added / 1e6:.0f} MB")


def similar(folder: Path) -> None:
    timing.distsim("build", path := loaded("verbs", folder), "m", "--pos", "VERB")
    jobs = (
        partial(timing.distsim, "similar", path, "m", "dizer", limited=False),
        partial(timing.python, "-c", "import duckdb"),
    )
    runs = timing.medians(*jobs * 7)
    ours, theirs = (sorted(runs[start::2])[3] for start in (0, 1))
    timing.row("similar", ours, theirs, f"{ours.seconds / theirs.seconds:.1f} times as long")
