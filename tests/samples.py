"""Hand-sized inputs, and short ways to write and read them."""

import random

import pandas as pd
import pytest

ANIMALS = {
    ("cat", "purr"): 4,
    ("cat", "eat"): 3,
    ("cat", "sleep"): 5,
    ("dog", "bark"): 6,
    ("dog", "eat"): 4,
    ("dog", "sleep"): 3,
    ("leão", "eat"): 5,
    ("leão", "roar"): 2,
    ("leão", "sleep"): 1,
    ("car", "drive"): 7,
    ("car", "roar"): 1,
    ("bus", "drive"): 2,
}
# Under raw counts and cosine, a's list is b, c, d, e, and e's is d, c, b, a.
LADDER = {(word, "p"): 10 for word in "abcde"} | {
    (word, "q"): 1 + 3 * n for n, word in enumerate("abcde")
}
# 'second' is a time and a rank.
SECOND = {
    (word, attribute): frequency
    for words, attributes in [
        ("second minute hour day week", {"last": 5, "wait": 3}),
        ("second third fourth fifth", {"floor": 4, "finish": 2}),
    ]
    for word in words.split()
    for attribute, frequency in attributes.items()
}


def counts_frame(counts):
    table = [(word, attribute, n) for (word, attribute), n in counts.items()]
    return pd.DataFrame(table, columns=["word", "attribute", "frequency"])


def conllu(*sentences):
    """Sentences of 'form/lemma/POS/head/relation' words; ~ stands for a space."""
    lines = []
    for sentence in sentences:
        for position, word in enumerate(sentence.split(), start=1):
            form, lemma, pos, head, relation = word.replace("~", " ").split("/")
            lines.append(f"{position}\t{form}\t{lemma}\t{pos}\t_\t_\t{head}\t{relation}\t_\t_")
        lines.append("")
    return "\n".join(lines) + "\n"


def rows(db, query, parameters=None):
    with db.cursor(query, parameters) as result:
        return result.fetchall()


def cells(db, model):
    found = rows(db, f"select word, attribute, frequency from {model}.cells")
    return {(word, attribute): frequency for word, attribute, frequency in found}


def attributes(db, model, word):
    return {attribute for owner, attribute in cells(db, model) if owner == word}


def lists(db, model):
    found = {}
    for word, neighbour, score in rows(
        db, f"select word, neighbour, score from {model}.neighbours"
    ):
        found.setdefault(word, []).append((neighbour, score))
    return found


def contents(db):
    """All that was loaded, without the names of its sources."""
    relations = ("tokens", "triples", "ngrams", "counts", "lexicon", "gold")
    return [rows(db, f"select * exclude (source) from {name} order by all") for name in relations]


def assert_same_lists(found, expected):
    assert {w: [n for n, _ in ns] for w, ns in found.items()} == {
        w: [n for n, _ in ns] for w, ns in expected.items()
    }
    for word, neighbours in expected.items():
        assert dict(found[word]) == pytest.approx(dict(neighbours), rel=1e-9, abs=1e-12)


def zipfian_counts(words, cells):
    """Many rare words, and so many tied scores."""
    generator = random.Random(7)

    def draw(size):
        return int(size ** generator.random())

    return {(f"w{draw(words)}", f"a{draw(400)}"): draw(4) for _ in range(cells)}


def random_gold(words):
    """Some synonyms for each of the words of `zipfian_counts`."""
    generator = random.Random(11)
    pairs = [(n, int(words ** generator.random())) for n in range(words) for _ in range(n % 9 + 1)]
    return pd.DataFrame([(f"w{a}", f"w{b}") for a, b in pairs], columns=["word", "synonym"])


CLASSES = {
    "pets": ("cat dog mouse rabbit horse goat", "furry tame young wild", "feed groom stroke chase"),
    "tools": ("screen cable keyboard printer modem disk", "new grey cheap broken", "plug buy fix test"),
    "food": ("bread soup rice cake fish pie", "hot fresh sweet plain", "eat cook bake serve"),
    "places": ("town park river hill farm road", "quiet far wide green", "visit cross leave reach"),
}  # fmt: skip
SIDES = ("year < 1980", "year >= 1980")


def dated_phrases(generator, year, lines):
    """From 1980 a mouse is a tool, and goats are rarer."""
    for _ in range(lines):
        name = generator.choice(list(CLASSES))
        noun = generator.choice(CLASSES[name][0].split())
        if year >= 1980 and noun == "goat" and generator.random() < 0.7:
            continue
        _, adjectives, verbs = CLASSES["tools" if (noun, year >= 1980) == ("mouse", True) else name]
        yield generator.choice(verbs.split()), generator.choice(adjectives.split()), noun


def dated_documents():
    generator = random.Random(0)
    return pd.DataFrame(
        {
            "text": "\n".join(map(" ".join, dated_phrases(generator, year, 200))),
            "year": year,
            "party": "DR"[year % 2],
        }
        for year in range(1960, 2000)
    )
