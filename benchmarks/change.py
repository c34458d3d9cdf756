"""Planted changes of use, found by `compare` and by skip-gram with Procrustes; and its speed."""

import random
import shutil
import statistics
from pathlib import Path

import numpy as np
import planted
import timing
from data import DATA, PARLIAMENT, english_texts
from scipy import linalg

import distsim_db

SEEDS = (0, 1, 2)
# For the baseline's control, each of which trains two more models.
DEALS = 8


def quality(folder: Path) -> None:
    corpora = {
        "Machado": (DATA / "text/machado.txt.zst", None),
        "Parliament": (DATA / "text/parliament-3.txt.zst", 60_000),
        "English, not tuned on": (english_texts(folder)["prose"], 60_000),
    }
    timing.row(
        "Corpus", "Seed", "Tested", "AP", "Found", "False", "Rarer", "Skip-gram", "Controlled"
    )
    for name, (file, most) in corpora.items():
        lines = planted.lemmatised(file)[:most]
        for seed in SEEDS[: timing.RUNS]:
            text = planted.plant(lines, seed)
            (rows,) = _compared(text, ("period = 0", "period = 1"))
            words, called = list(rows["word"]), set(rows["word"][rows["is_significant"]])
            peers = _procrustes(text, words, folder, DEALS if seed == 0 else 0)
            timing.row(
                *(name, seed, len(words), _average_precision(words, text.changed)),
                *(len(called & text.changed), len(called - text.changed), len(called & text.rarer)),
                *(_average_precision(ranking, text.changed) for ranking in peers),
            )
        splits = ("period = 0", "period = 1"), ("sixth = 0", "sixth > 0")
        found = _compared(planted.plant(lines, len(SEEDS), pairs=0), *splits)
        for label, rows in zip(("1:1", "1:5"), found, strict=True):
            timing.row(
                name, f"random split {label}", len(rows), "", "", rows["is_significant"].sum()
            )


def speed(folder: Path) -> None:
    original, path = folder / "parliament-text.duckdb", folder / "work.duckdb"
    if not original.exists():
        with distsim_db.open(original) as db:
            db.load(PARLIAMENT)

    def on_a_copy(command: str, *arguments: str) -> timing.Timing:
        return timing.distsim(command, shutil.copy(original, path), *arguments)

    build, compare = timing.medians(
        lambda: on_a_copy("build", "words"),
        lambda: on_a_copy("compare", "document <= 3", "document > 3"),
    )
    timing.row("Build the default model", build)
    timing.row("Compare two halves", compare)
    again = ("compare", path, "document <= 3", "document > 3")
    timing.row("Then --word crise", timing.distsim(*again, "--word", "crise"))


def _compared(text: planted.Planted, *splits: tuple[str, str]) -> list:
    with distsim_db.open(":memory:") as db:
        db.load(text.documents, name="planted", language="none", lines="apart")
        return [db.compare(*sides, contexts="mixed").changes() for sides in splits]


def _average_precision(ranking: list[str], wanted: set[str]) -> str:
    ranks = [rank for rank, word in enumerate(ranking, 1) if word in wanted]
    return f"{statistics.mean(hits / rank for hits, rank in enumerate(ranks, 1)):.2f}"


def _procrustes(
    text: planted.Planted, words: list[str], folder: Path, deals: int
) -> list[list[str]]:
    """The words by cosine; and by its atanh less that of random deals, if there are any."""
    periods = list(text.documents["period"])
    scores = [real := _cosines(text, periods, words, folder)]
    if deals:
        dealt = (random.Random(deal).sample(periods, len(periods)) for deal in range(deals))
        chance = [np.arctanh(_cosines(text, own, words, folder)) for own in dealt]
        scores.append(np.arctanh(real) - np.mean(chance, axis=0))
    return [[words[place] for place in np.argsort(own)] for own in scores]


def _cosines(
    text: planted.Planted, periods: list[int], words: list[str], folder: Path
) -> np.ndarray:
    """Hamilton et al. (2016): a model for each side, and the rotation that fits them best."""
    sides = []
    for period in (0, 1):
        own = text.documents["text"][np.array(periods) == period]
        (folder / "side.txt").write_text("\n".join(own), encoding="utf-8")
        timing.gensim("skip-gram", folder / "side.txt", folder / "side.vec")
        lines = (folder / "side.vec").read_text(encoding="utf-8").split("\n")[1:-1]
        vectors = dict(line.split(" ", 1) for line in lines)
        # A random deal can leave a word too rare for a vector.
        rows = np.array([vectors.get(word, "1 " * 100).split() for word in words], float)
        rows -= rows.mean(axis=0)
        sides.append(rows / np.linalg.norm(rows, axis=1, keepdims=True))
    rotation, _ = linalg.orthogonal_procrustes(*sides)
    return (sides[0] @ rotation * sides[1]).sum(axis=1)
