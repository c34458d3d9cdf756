"""The size of the paper's corpus, how time grows with the input, and what pruning trades."""

from pathlib import Path

import synthetic
import timing
from commands import load_anew, sizes
from data import PARLIAMENT, WIDE, loaded, options_of
from neighbours import contend, weights_file
from scipy import sparse
from xopen import xopen

import distsim_db

LIMIT = ("--memory-limit", "4GB")
PRUNINGS = [
    {},
    {"attributes_per_word": 1000},
    {"attributes_per_word": 200},
    {"words_per_attribute": 5000},
    {"words_per_attribute": 1000},
    {"attributes_per_word": 1000, "words_per_attribute": 1000},
]
PRODUCTS = """
    select sum(words * (words - 1))
    from (select count(*) as words from m.cell_weights group by attribute_id)
"""
OVERLAP = """
    select count(pruned.word) / count(*) from exact
    left join (from m.neighbours where rank <= 10) as pruned using (word, neighbour)
"""


def paper(folder: Path) -> None:
    """One run each, of a tenth and of the whole."""
    path = folder / "paper.duckdb"
    for share in (0.1, 1):
        files = synthetic.paper_files(folder, share)
        load = load_anew(path, *files, *LIMIT)
        size = sizes(files, path)
        options = ("--preset", "sarmento", "--min-features", 1)
        build = timing.distsim("build", path, "m", *options, *LIMIT)
        with distsim_db.open(path, read_only=True) as db:
            trigrams = db.sql("select count(*) from coded_ngrams where n = 3").iloc[0, 0]
            assert trigrams == round(synthetic.PAPER_TRIGRAMS * share)
            timing.row(f"{trigrams:,} trigrams", db.model("m"), load, build, size)


def growth(folder: Path) -> None:
    lines = [line for path in PARLIAMENT for line in xopen(path)]
    texts = [folder / "tenth.txt", folder / "whole.txt"]
    for path, step in zip(texts, (10, 1), strict=True):
        path.write_text("".join(lines[::step]), encoding="utf-8")
    small, large = timing.medians(
        *(lambda text=text: load_anew(folder / "growth.duckdb", text) for text in texts)
    )
    timing.row("Loading text", small, large, f"{large.seconds / small.seconds:.1f}x")

    whole, tenth = weights_file("Wide", folder), folder / "tenth.npz"
    sparse.save_npz(tenth, sparse.load_npz(whole)[::10], compressed=False)
    small, large = timing.medians(*(lambda p=p: contend("cosine", p) for p in (tenth, whole)))
    few, many = (
        (sharers := (sparse.load_npz(path) > 0).sum(0)) @ (sharers - 1) for path in (tenth, whole)
    )
    timing.row(
        "Neighbours",
        small,
        large,
        f"{large.seconds / small.seconds:.0f}x for {many / few:.0f}x the products",
    )


def pruning(folder: Path) -> None:
    """Each build after the first, which is not shown, reuses its counts."""
    build = ("build", path := loaded("verbs", folder), "m", "--preset", "plain", *options_of(WIDE))
    timing.distsim(*build)
    with distsim_db.open(path) as db:
        db.sql("create table exact as from m.neighbours where rank <= 10")
    for limits in PRUNINGS:
        (run,) = timing.medians(lambda own=limits: timing.distsim(*build, *options_of(own)))
        with distsim_db.open(path, read_only=True) as db:
            products, overlap = (db.sql(query).iloc[0, 0] for query in (PRODUCTS, OVERLAP))
        timing.row(
            " ".join(options_of(limits)) or "None", f"{products / 1e9:.2f}", run, f"{overlap:.0%}"
        )
