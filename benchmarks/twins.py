"""Plants in-house words in a text: pseudo-words that take half of a real word's occurrences."""

import random
from pathlib import Path

import distsim_db

# The real word's occurrences, of which each twin keeps about half.
BANDS = ((30, 60), (60, 200), (200, 1000))
PER_BAND = 100

LEMMAS = """
    select list(lemma order by position) from tokens
    group by source, sentence order by source, sentence
"""
WORDS = """
    select lemma, count(*) as frequency from tokens
    where regexp_full_match(lemma, '\\pL{4,}') and lemma not in (select word from function_words)
    group by lemma order by lemma
"""


def plant(db: distsim_db.Database, path: Path) -> list[tuple[str, str, tuple[int, int]]]:
    """Writes the database's lemmas with the twins in them. Returns word, twin and band."""
    generator, words, planted = random.Random(0), db.sql(WORDS), []
    for band in BANDS:
        fitting = words["lemma"][words["frequency"].between(*band, inclusive="left")].tolist()
        for word in generator.sample(fitting, PER_BAND):
            twin = "".join(map(generator.choice, ["bdfgklmnprstvz", "aeiou"] * 4))
            planted.append((word, twin, band))
    spellings = {word: (word, twin) for word, twin, _ in planted}
    with db.cursor(LEMMAS) as result, path.open("w", encoding="utf-8") as file:
        for (lemmas,) in result.fetchall():
            print(*(generator.choice(spellings.get(own, (own,))) for own in lemmas), file=file)
    return planted
