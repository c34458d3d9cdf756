"""`distsim load` beside what a Python user would write, which keeps nothing on disk.

    DISTSIM_DATA=... python benchmarks/loading.py

Needs the extra `benchmarks`.
"""

import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import conllu
import regex
from data import DATA
from timing import RUNS, timed
from xopen import xopen

import distsim_db


def read_treebank(files: list[Path]) -> int:
    with xopen(files[0], threads=0) as file:
        return sum(len(sentence) for sentence in conllu.parse_incr(file))


def count_trigrams(files: list[Path]) -> int:
    token = regex.compile(r"[\p{L}\p{M}\p{N}]+|[\p{P}\p{S}]")
    trigrams: Counter[tuple[str, ...]] = Counter()
    for path in files:
        with xopen(path, threads=0) as file:
            for line in file:
                words = token.findall(line.lower())
                trigrams.update(zip(words, words[1:], words[2:], strict=False))
    return trigrams.total()


JOBS = {
    "CoNLL-U": ([DATA / "parsed/machado.conllu.zst"], read_treebank, "select count(*) from tokens"),
    "text": (
        sorted(DATA.glob("text/parliament-*")),
        count_trigrams,
        "select sum(frequency) from ngrams where n = 3",
    ),
}

if __name__ == "__main__":
    for name, (files, peer, check) in JOBS.items():
        ours, theirs = [], []
        for _ in range(RUNS):
            started = time.perf_counter()
            expected = peer(files)
            theirs.append(time.perf_counter() - started)
            with tempfile.TemporaryDirectory() as scratch:
                db = Path(scratch) / "corpus.duckdb"
                ours.append(timed("load", db, *files))
                with distsim_db.open(db, read_only=True) as loaded:
                    assert loaded.sql(check).iloc[0, 0] == expected
        print(
            f"{name}: distsim load {statistics.median(ours):.1f} s, "
            f"{peer.__name__} {statistics.median(theirs):.1f} s"
        )
