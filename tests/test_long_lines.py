"""Where a long line is cut makes no difference to any result."""

import random
from collections import Counter

import pytest
from samples import rows

import distsim_db
from distsim_db.files import textfiles
from distsim_db.loading import long_lines

PHRASES = [
    *("either hot or cold", "from wet to dry", "either hot or", "from wet", "ice cream", "ice"),
    *("cream cake shop", "Hot", "cold,", "wet\u00a0dry", "  ", "cafe\u0301", "水。火", "\u200b"),
]
TERMS = ["ice cream", "cream cake shop", "cold , hot"]


def corpus(seed):
    draw = random.Random(seed)
    lines = (" ".join(draw.choices(PHRASES, k=size)) for size in (3, 150, 0, 1, 40, 2))
    return "\n".join(lines)


def results(path, **options):
    with distsim_db.open(":memory:") as db:
        (source,) = db.load(path, **options)
        model = db.build("m", contexts="window", preset="plain", weighting="raw")
        relations = ("tokens", "m.tokens", "ngrams", "m.opposites")
        found = {name: rows(db, f"from {name} order by all") for name in relations}
        for attribute in (None, "R2 cold"):
            found[attribute] = model.examples("hot", attribute, top=1000).to_numpy().tolist()
        return str(source), found


@pytest.mark.parametrize(
    ("piece", "options"),
    [(1, {}), (2, {"terms": TERMS}), (25, {"terms": TERMS})],
)
def test_pieces_give_what_whole_lines_give(write, monkeypatch, piece, options):
    path = write("a.txt", corpus(piece))
    monkeypatch.setattr(long_lines, "PIECE_CHARACTERS", 10**6)
    whole = results(path, **options)
    assert whole[1]["m.opposites"]
    monkeypatch.setattr(long_lines, "PIECE_CHARACTERS", piece)
    monkeypatch.setattr(textfiles, "CHUNK_CHARACTERS", 100)
    monkeypatch.setattr(textfiles, "LONGEST_REST", 20)
    assert results(path, **options) == whole


def test_a_long_line_is_stored_in_short_rows_and_read_as_one(db, write):
    words = random.Random(1).choices(["ant", "bee", "wasp"], k=3000)
    db.load(write("a.txt", f"first\n{' '.join(words)}\nlast\n"))
    ((longest,),) = rows(db, "select max(len(type_ids)) from _distsim.sentences")
    assert longest < 300
    assert rows(db, "select sentence, position, word from tokens order by all") == [
        (1, 1, "first"),
        *((2, position, word) for position, word in enumerate(words, 1)),
        (3, 1, "last"),
    ]
    trigrams = rows(db, "select (w1, w2, w3), frequency from ngrams where n = 3")
    assert dict(trigrams) == Counter(zip(words, words[1:], words[2:], strict=False))


def test_a_build_from_one_line_takes_little_memory(db, write):
    db.load(write("a.txt", "either hot or cold , either cold or hot . " * 20_000))
    db.sql("set memory_limit = '200MB'")
    db.build("m", contexts="window", preset="plain", weighting="raw")
    assert ("hot", "cold") in rows(db, "select word, neighbour from m.opposites")


def test_a_row_longer_than_a_chunk_stays_one_row(db, write, monkeypatch):
    monkeypatch.setattr(textfiles, "CHUNK_CHARACTERS", 30)
    monkeypatch.setattr(textfiles, "LONGEST_REST", 20)
    attribute = " ".join(["far"] * 400)
    start = "word\tattribute\tfrequency\nbee\tnear\t1\n"
    db.load(write("counts.tsv", f"{start}ant\t{attribute}\t2\n"))
    assert rows(db, "select word, attribute from counts order by all") == [
        ("ant", attribute),
        ("bee", "near"),
    ]
