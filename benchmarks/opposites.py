"""Precision and recall of the flag on opposites, against Debian's English thesaurus."""

from pathlib import Path

from data import ENGLISH_THESAURUS, english_texts

import distsim_db

# The first ten neighbours before re-ranking, of the words for which an antonym is marked.
SCORES = """
    with antonyms as (
        select unnest([(word, related), (related, word)]) as pair from gold where kind = 'antonym'
    ),
    pairs as (
        select
            md5(word) < '8' as is_tuning,
            (word, neighbour) in (select pair from antonyms) as is_marked,
            (word, neighbour) in (select (word, neighbour) from "default".opposites) as is_flagged
        from measure.neighbours
        where rank <= 10 and word in (select word from gold where kind = 'antonym')
    )
    select
        is_tuning,
        count(*) as pairs,
        count_if(is_marked) as antonyms,
        count_if(is_flagged) as flagged,
        count_if(is_flagged and is_marked) / flagged as precision,
        count_if(is_flagged and is_marked) / antonyms as recall
    from pairs
    group by rollup (is_tuning) order by is_tuning desc nulls first
"""


def main(folder: Path) -> None:
    for name, text in english_texts(folder).items():
        with distsim_db.open(":memory:") as db:
            db.load(text)
            db.load(ENGLISH_THESAURUS, name="gold")
            cut_off = db.build("default").settings["min_features"]
            db.build("measure", preset="plain", weighting="discounted_ppmi", min_features=cut_off)
            print(name, db.sql(SCORES).round(2).to_string(index=False), sep="\n")
            columns = ["model", "p_at_1", "map", "antonym_at_1", "words"]
            print(
                db.evaluate("measure", "default", gold="gold")[columns]
                .round(3)
                .to_string(index=False)
            )
