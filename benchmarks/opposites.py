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
            evidence is not null as is_flagged,
            coalesce(evidence not like '%near each other%', false) as is_phrased
        from words.candidates left join words.opposites using (word, neighbour)
        where rank <= 10 and word in (select word from gold where kind = 'antonym')
    )
    select
        is_tuning,
        count(*) as pairs,
        count_if(is_marked) as antonyms,
        count_if(is_flagged and is_marked) / count_if(is_flagged) as precision,
        count_if(is_flagged and is_marked) / antonyms as recall,
        count_if(is_phrased and is_marked) / count_if(is_phrased) as phrases_precision,
        count_if(is_phrased and is_marked) / antonyms as phrases_recall
    from pairs
    group by rollup (is_tuning) order by is_tuning desc nulls first
"""


def main(folder: Path) -> None:
    for name, text in english_texts(folder).items():
        with distsim_db.open(":memory:") as db:
            db.load(text)
            db.load(ENGLISH_THESAURUS, name="gold")
            db.build("words")
            db.build("undemoted", set={"opposite_factor": 1})
            print(name, db.sql(SCORES).round(2).to_string(index=False), sep="\n")
            columns = ["model", "p_at_1", "map", "antonym_at_1", "words"]
            print(db.evaluate(gold="gold")[columns].round(3).to_string(index=False))
