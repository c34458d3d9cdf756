"""The flag on likely opposites, and the patterns behind it."""

import json

import pandas as pd
import pytest
from samples import counts_frame, rows

from distsim_db import InputError, UsageError

WORDS = ("hot", "cold", "warm", "happy", "unhappy")
ALIKE = "".join(f"it was {word} there today\n" for word in WORDS)
LEXICON = "".join(f"{word}\t{word}\tADJ\n" for word in WORDS) + "colder\tcold\tADJ\n"


def build(db, write, text, **load):
    db.load(write("a.txt", ALIKE + text), write("lexicon.tsv", LEXICON), **load)
    return db.build("m", preset="default", weighting="raw", pos="ADJ")


def test_phrases_and_prefixes_give_the_evidence(db, write):
    model = build(db, write, "Either hot or colder\nboth cold and hot\nwarm or hot\n")
    assert model.opposites("cold") == model.opposites("COLD") == {
        "hot": "both X and Y (1); either X or Y (1); X or Y (1); X and Y (1)"
    }  # fmt: skip
    assert model.opposites("happy") == {"unhappy": "un+"}
    # A bare 'or' is too weak alone.
    assert model.opposites("warm") == {}
    assert len(rows(db, "from m.opposites")) == 4


def test_the_default_halves_an_opposites_score_and_says_so(db, write):
    model = build(db, write, "")
    steps = model.explain("happy", "unhappy").query("section == 'score'")
    assert steps.set_index("step")["factor"]["opposite"] == pytest.approx(0.5)
    assert model.most_similar("happy")[-1] == ("unhappy", pytest.approx(steps["score"].iloc[-1]))
    plain = db.build("plain", preset="plain", weighting="raw", contexts="window", pos="ADJ")
    assert plain.opposites("happy") == {"unhappy": "un+"}
    assert plain.similarity("happy", "unhappy") == pytest.approx(1)


def test_a_phrase_ends_with_its_line(db, write):
    assert build(db, write, "either hot\nor cold\neither\n").opposites("hot") == {}


def test_n_grams_stand_in_for_sentences(db, write):
    db.load(write("4grams.tsv", "neither warm nor cold\t6\n"))
    model = build(db, write, "", counts_only=True)
    assert model.opposites("warm") == {"cold": "neither X nor Y (6)"}


def test_the_patterns_are_those_of_the_corpus_language(db, write):
    words = ("fazer", "desfazer", "subir", "descer", "tar", "untar")
    text = "".join(f"vai {word} agora\n" for word in words)
    db.load(write("a.txt", text + "nem subir nem descer\n" * 2 + "entre um e outro ou não\n"))
    model = db.build("m", preset="plain", weighting="raw", words=words)
    assert [model.opposites(word) for word in ("fazer", "subir", "tar")] == [
        {"desfazer": "des+"},
        {"descer": "nem X nem Y (2)"},
        {},
    ]


@pytest.mark.parametrize(
    "table",
    [
        "X yet Y\nun+\t0\n",
        "# Mine\nPattern;Weight\nX Yet Y;1,5\n\nUN+;0\n",
        'weight,pattern\n2,"X yet Y"\n0,un+\n',
    ],
)
def test_an_analyst_adds_and_disables_patterns(db, write, table):
    db.load(write("mine.txt", table))
    model = build(db, write, "warm yet cold\n")
    assert model.opposites("warm") == {"cold": "X yet Y (1)"}
    assert model.opposites("happy") == {}
    db.drop("mine.txt")
    assert rows(db, "select max(weight) from contrast_patterns where pattern = 'un+'") == [(1,)]


@pytest.mark.parametrize("row", [("X or X", 1), ("un", 1), ("X Y", 1), ("un+", -1), ("un+", "a")])
def test_a_bad_pattern_is_refused(db, row):
    with pytest.raises(InputError, match=r"row 1: (a prefix such as|the weight)"):
        db.load(pd.DataFrame([row], columns=["pattern", "weight"]), format="patterns")


def test_a_text_named_like_patterns_is_text(db, write):
    (source,) = db.load(write("sewing-patterns.txt", "Cut along the line.\nFold it twice.\n"))
    assert source.format == "text"


def test_counts_alone_give_prefixes(db):
    db.load(counts_frame({(word, "be"): 1 for word in WORDS}))
    assert db.build("m", preset="plain", weighting="raw").opposites("unhappy") == {"happy": "un+"}


def test_similar_shows_the_flag(distsim, write):
    distsim("load", "a.duckdb", write("a.txt", ALIKE + "either hot or cold\n"))
    distsim("build", "a.duckdb", "m", "--preset=plain", "--weighting", "raw")
    found = json.loads(distsim("similar", "a.duckdb", "m", "hot", "--output", "json").stdout)
    assert {row["neighbour"]: row["opposite"] for row in found if row["opposite"]} == {
        "cold": "either X or Y (1); X or Y (1)"
    }


def test_sentences_bear_out_a_weak_phrase(db, write):
    parallel = "the tea was hot today but all the soup was cold , sadly\n" * 9
    apart = "it was hot" + " ," * 30 + " it was warm\n"
    model = build(db, write, "hot or cold\nhot or warm\n" + parallel + apart * 9)
    assert model.opposites("hot") == {
        "cold": "X or Y (1); near each other (9); beside the same word (9)"
    }


def test_a_thesaurus_adds_antonyms_only_when_asked_and_cannot_then_judge(db, write, tmp_path):
    db.load(write("a.dat", "UTF-8\nhot|1\n(adj)|warm|cold (antonym)\n"))
    db.load(write("b.dat", "UTF-8\nhot|1\n(adj)|warm\n"))
    assert build(db, write, "").opposites("cold") == {}
    model = db.build("known", like="m", antonyms="a")
    assert model.opposites("cold") == {"hot": "antonyms in a.dat"}
    assert model.most_similar("cold")[-1][0] == "hot"
    assert db.evaluate(model, gold="b.dat")["words"].tolist() == [1]
    for judge in (
        lambda: db.evaluate("m", model, gold=["a", "b"]),
        lambda: db.report(model, gold="a", out=tmp_path / "a.html"),
        lambda: model.export(tmp_path / "synonyms.txt", precision=0.5, gold="a"),
    ):
        with pytest.raises(UsageError, match=r"took its antonyms from a\.dat"):
            judge()
    with pytest.raises(UsageError, match=r"b\.dat marks no antonyms"):
        db.build("bad", antonyms="b")
    assert db.build("known", like="known", antonyms="none").opposites("cold") == {}
