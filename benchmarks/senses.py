"""Merges two words into one, and measures how well `senses` tells their neighbours apart again."""

import random
import statistics
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import comb
from pathlib import Path

import pandas as pd
from data import TASKS

import distsim_db
from distsim_db.storage.resources import sql_text

WORDS, BAND, PAIRS_A_BAND = 600, 40, 6
# The method was chosen on the nouns with another seed.
SEED = 2

MERGED = f"""
    select mixed.* replace (coalesce(pseudo_words.name, mixed.word) as word)
    from ({sql_text("contexts/mixed")}) as mixed left join pseudo_words using (word)
"""


def pairs_together(labels: Iterable[Hashable]) -> int:
    return sum(comb(size, 2) for size in Counter(labels).values())


def scores(truth: Sequence[bool], found: Sequence[int]) -> tuple[float, float]:
    """The adjusted Rand index, and the share of neighbours in a group that their own word leads."""
    ours, theirs = pairs_together(found), pairs_together(truth)
    chance = ours * theirs / comb(len(truth), 2)
    both = Counter(zip(found, truth, strict=True))
    rand = (pairs_together(both.elements()) - chance) / ((ours + theirs) / 2 - chance or 1)
    purity = sum(max(both[group, False], both[group, True]) for group in set(found)) / len(truth)
    return rand, purity


def run_task(name: str) -> None:
    chance, pos = random.Random(SEED), TASKS[name]["pos"]
    with distsim_db.open(":memory:") as db:
        db.load(TASKS[name]["corpus"])
        lists = db.build("apart", pos=pos).neighbours().groupby("word")["neighbour"].agg(set)
        query = "select word from apart.word_frequencies order by word_total desc, word limit ?"
        words = db.sql(query, [WORDS])["word"].tolist()
        # Words of like frequency, neither in the other's list.
        drawn = (
            chance.sample(words[at : at + BAND], 2 * PAIRS_A_BAND) for at in range(0, WORDS, BAND)
        )
        pairs = [
            (one, other)
            for band in drawn
            for one, other in zip(band[::2], band[1::2], strict=True)
            if one not in lists[other] and other not in lists[one]
        ]
        names = pd.DataFrame([(w, "+".join(p)) for p in pairs for w in p], columns=["word", "name"])
        db.sql("create table pseudo_words as from names", names=names)
        db.extend("contexts", MERGED, name="merged")
        model = db.build("merged", contexts="merged", pos=pos)

        results: dict[str, list] = {"senses": [], "one group": [], "random groups": []}
        for one, other in pairs:
            members = model.senses(f"{one}+{other}").explode("neighbours")
            # A neighbour belongs to the word in whose own list it is, if that is just one of them.
            known = members[members["neighbours"].isin(lists[one] ^ lists[other])]
            truth, found = known["neighbours"].isin(lists[one]).tolist(), known["sense"].tolist()
            if len(set(truth)) == 2:
                results["senses"].append(scores(truth, found))
                results["one group"].append(scores(truth, [1] * len(truth)))
                results["random groups"].append(scores(truth, chance.sample(found, len(found))))
    for method, rows in results.items():
        rand, purity = map(statistics.mean, zip(*rows, strict=True))
        print(f"{name}, {len(rows)} pseudo-words, {method}: Rand {rand:.2f}, purity {purity:.2f}")


def main(_: Path) -> None:
    for name in TASKS:
        run_task(name)
