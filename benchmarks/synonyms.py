"""The share of exported pairs that a thesaurus confirms, with and without the filter."""

import os
from pathlib import Path

from data import ENGLISH_THESAURUS, PARLIAMENT, TASKS
from timing import row

import distsim_db

SHARES = """
    with synonyms as (select word, related from words.gold_pairs where kind = 'synonym'),
    pairs as (
        select
            word in (select word from synonyms) as has_entry,
            (word, neighbour) in (select (word, related) from synonyms) as is_confirmed
        from read_parquet(?)
    )
    select count(*), avg(is_confirmed::integer), avg(is_confirmed::integer) filter (where has_entry)
    from pairs
"""


def main(folder: Path) -> None:
    reuters = sorted(Path(os.environ["NLTK_DATA"]).glob("corpora/reuters/t*/*"))
    for name, texts, gold, encoding in (
        ("Reuters", reuters, ENGLISH_THESAURUS, "latin-1"),
        ("Parliament", PARLIAMENT, TASKS["verbs"]["gold"], None),
    ):
        with distsim_db.open(":memory:") as db:
            db.load(texts, format="text", encoding=encoding)
            db.load(gold)
            model = db.build("words")
            for label, options in {
                "--unfiltered": {"filtered": False, "top": 10},
                "default": {"filtered": True},
                "--top 1": {"filtered": True, "top": 1},
            }.items():
                (rules,) = model.export(folder / f"{name} {label}.txt", force=True, **options)
                (table,) = model.export(folder / "pairs.parquet", force=True, **options)
                shares = "{:,.0f} pairs | {:.1%} | {:.1%}".format(
                    *db.sql(SHARES, [str(table)]).iloc[0]
                )
                row(name, label, f"{len(rules.read_bytes().splitlines()):,} rules", shares)
