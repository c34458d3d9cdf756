"""explain, sketch, words_with and examples."""

import json
import math
import re

import pytest
from samples import conllu, counts_frame

import distsim_db
from distsim_db import NotFoundError

TRIPLES = (
    "adj\tcat\tblack\t2\nadj\tcat\told\t1\ndobj\tfeed\tcat\t3\nsubj\tpurr\tcat\t5\n"
    "adj\tdog\tblack\t1\nadj\tdog\told\t2\ndobj\tfeed\tdog\t4\nsubj\tbark\tdog\t6\n"
    "dobj\tfeed\tfish\t1\n"
)
TREEBANK = conllu(
    "Ann/Ann/PROPN/2/nsubj feeds/feed/VERB/0/root old/old/ADJ/4/amod Cats/cat/NOUN/2/obj",
    "Cats/cat/NOUN/2/nsubj feed/feed/VERB/0/root dogs/dog/NOUN/2/obj",
    "cat/cat/NOUN/0/root ,/,/PUNCT/1/punct feed/feed/VERB/1/parataxis",
    "give/give/VERB/0/root the/the/DET/3/det cat/cat/NOUN/1/obj up/up/ADP/1/compound:prt",
)


@pytest.fixture
def nouns(db, write):
    db.load(write("triples.tsv", TRIPLES))
    return db.build("nouns", preset="plain", weighting="raw", pos="NOUN")


def test_explain(nouns):
    frame = nouns.explain("Cat", "dog")
    columns = [
        "section",
        "relation",
        "attribute",
        "weight",
        "other_weight",
        "share",
        "relation_share",
    ]
    assert frame[columns].fillna(-1).to_numpy().tolist() == [
        ["shared", "↓dobj", "↓dobj feed", 3, 4, 12 / 16, 12 / 16],
        ["shared", "↑adj", "↑adj black", 2, 1, 2 / 16, 4 / 16],
        ["shared", "↑adj", "↑adj old", 1, 2, 2 / 16, 4 / 16],
        ["first only", "↓subj", "↓subj purr", 5, -1, -1, -1],
        ["second only", "↓subj", "↓subj bark", -1, 6, -1, -1],
    ]
    assert nouns.explain("cat", "dog", top=1, alone=0)["share"].tolist() == [0.75]


@pytest.mark.parametrize("measure", ["cosine", "weighted_jaccard", "binary_jaccard", "dice", "lin"])
def test_shares_add_up_and_similarity_agrees_with_the_list(animals, measure):
    model = animals.build("m", preset="plain", weighting="mi", measure=measure)
    for neighbour, score in model.most_similar("dog"):
        assert model.explain("dog", neighbour)["share"].sum() == pytest.approx(1)
        assert model.similarity("dog", neighbour) == pytest.approx(score)
    assert model.similarity("dog", "bus") == 0
    assert model.similarity("dog", "dog") == pytest.approx(1)
    assert "shared" not in set(model.explain("dog", "bus")["section"])


def test_sketch_and_its_reverse(nouns):
    assert nouns.sketch("cat")["attribute"].tolist() == [
        "↓subj purr",
        "↑adj black",
        "↑adj old",
        "↓dobj feed",
    ]
    assert nouns.sketch("dog", top=1, relation="adj")["attribute"].tolist() == ["↑adj old"]
    assert nouns.sketch("cat", top=None).equals(nouns.sketch("cat"))
    for typed in ("↓dobj feed", "DOBJ Feed", "down:dobj feed", "feed"):
        assert nouns.words_with(typed)[["word", "weight"]].to_numpy().tolist() == [
            ["dog", 4],
            ["cat", 3],
            ["fish", 1],
        ]
    with pytest.raises(NotFoundError, match="Did you mean '↑adj black' or '↑adj old'"):
        nouns.words_with("adj")


def test_a_sketch_leads_with_grammar_and_has_log_dice_and_the_commonest_phrase(db, write):
    pay = "pay/pay/VERB/0/root"
    treebank = conllu(
        *[f"{pay} the/the/DET/3/det price/price/NOUN/1/obj"] * 2,
        f"{pay} prices/price/NOUN/1/obj",
        f"{pay} a/a/DET/3/det visit/visit/NOUN/1/obj",
        *["raise/raise/VERB/0/root prices/price/NOUN/1/obj"] * 2,
        *["sell/sell/VERB/0/root cars/car/NOUN/1/obj"] * 9,
    )
    db.load(write("a.conllu", treebank))
    model = db.build("m", contexts="mixed", weighting="raw", reranking="none")
    found = model.sketch("pay", by="log_dice", phrases=True)
    first = found.iloc[0]
    assert first[["heading", "collocate", "frequency", "phrase"]].tolist() == [
        *('objects of "pay"', "price", 3, "pay the price")
    ]
    total = db.sql("select word_total from m.word_frequencies where word = 'pay'").iloc[0, 0]
    assert first["log_dice"] == pytest.approx(14 + math.log2(2 * 3 / (total + 5)))
    assert found["relation"].unique().tolist()[:2] == ["↑dobj", "near"]


def texts(model, *cell, **options):
    return sorted(model.examples(*cell, **options)["text"])


def test_examples_show_only_the_sentences_that_made_the_cell(db, write):
    db.load(write("a.conllu", TREEBANK))
    model = db.build("m", preset="plain", weighting="raw")
    assert texts(model, "cat", "↓dobj feed") == ["Ann [[feeds]] old [[Cats]]"]
    assert texts(model, "CAT", "subj feed") == ["[[Cats]] [[feed]] dogs"]
    assert texts(model, "give up", "dobj cat") == ["[[give]] the [[cat]] [[up]]"]
    assert texts(model, "cat") == [
        "Ann feeds old [[Cats]]",
        "[[Cats]] feed dogs",
        "give the [[cat]] up",
    ]
    assert len(texts(model, "cat", top=2)) == 2
    with pytest.raises(NotFoundError, match="'dog' has no attribute 'adj old'"):
        model.examples("dog", "adj old")


def test_examples_mark_both_parts_of_a_separable_verb(db, write):
    treebank = conllu(
        "Gäste/Gast/NOUN/2/nsubj reisen/reisen/VERB/0/root ab/ab/ADP/2/compound:prt",
        "Gäste/Gast/NOUN/3/nsubj wollen/wollen/AUX/3/aux abreisen/abreisen/VERB/0/root",
        "Gäste/Gast/NOUN/2/nsubj reisen/reisen/VERB/0/root",
    )
    db.load(write("a.conllu", treebank))
    model = db.build("m", preset="plain", weighting="raw")
    assert texts(model, "abreisen") == ["Gäste [[reisen]] [[ab]]", "Gäste wollen [[abreisen]]"]
    assert texts(model, "gast", "subj abreisen") == [
        "[[Gäste]] [[reisen]] [[ab]]",
        "[[Gäste]] wollen [[abreisen]]",
    ]
    assert texts(model, "reisen") == ["Gäste [[reisen]]"]


def test_a_report_shows_the_sentences_behind_the_strongest_reason(db, write, tmp_path):
    lines = ["cat eats", *["cat naps"] * 3, "cat purrs" + " on" * 16, "dog barks", "dog naps"]
    db.load(write("a.txt", "\n".join(lines)))
    model = db.build("m", preset="plain", weighting="raw", words=["cat", "dog"])
    assert model.examples("cat", top=1)["sentence"].tolist() == [5]
    page = db.report(out=tmp_path / "report.html", examples=True).read_text()
    shown = json.loads(re.search(r'class="details">(.*?)</script>', page)[1])["examples"]
    assert sorted(map("".join, shown.values())) == ["cat naps", "dog naps"]


def test_examples_of_trigrams_and_windows(db, write):
    db.load(
        write("a.txt", "Come o pão\nnão comeu o pão\ncasa o pão\no pão come\nbebe o pão\n"),
        name="a",
    )
    db.load(
        write("b.txt", "come o pão agora"),
        write(
            "lexicon.tsv",
            "come\tcomer\tV\ncomeu\tcomer\tV\nbebe\tbeber\tV\ncasa\tcomer\tV\ncasa\tcasa\tN\n",
        ),
    )
    options = {"weighting": "raw", "source": "a"}
    verbs = db.build("m", contexts="trigram", pos="VERB", **options)
    assert texts(verbs, "comer", "x o pão") == [
        "[[Come]] [[o]] [[pão]]",
        "não [[comeu]] [[o]] [[pão]]",
    ]
    lemmas = db.build("m", contexts="window", pos="VERB", **options)
    assert texts(lemmas, "comer", "L2 o") == ["[[o]] pão [[come]]"]
    forms = db.build("m", contexts="window", **options)
    assert texts(forms, "come", "R2 pão") == ["[[Come]] o [[pão]]"]


@pytest.mark.parametrize(
    "sql",
    [
        "select dependent as word, 'by:' || head as attribute, frequency from triples where relation = 'dobj'",
        "select a.lemma as word, 'by:' || b.lemma as attribute, 1 as frequency from tokens as a "
        "join tokens as b on (a.source, a.sentence, a.head) = (b.source, b.sentence, b.position) where a.relation = 'obj'",
    ],
)
def test_examples_of_an_analysts_contexts(db, write, sql):
    db.load(write("a.conllu", TREEBANK))
    db.extend("contexts", sql, name="own")
    assert texts(
        db.build("m", contexts="own", preset="plain", weighting="raw"), "cat", "by:feed"
    ) == ["Ann [[feeds]] old [[Cats]]"]


def test_examples_cut_a_long_line_and_read_past_the_first_sample(db, write):
    db.load(write("a.txt", "a b c " * 300 + "b a z " + "d " * 30))
    assert texts(db.build("m", preset="plain", weighting="raw"), "a", "R1 z") == [
        "… " + "a b c " * 6 + "b [[a]] [[z]] " + "d " * 19 + "…"
    ]


def test_examples_need_sentences(db):
    db.load(counts_frame({("a", "p"): 1, ("b", "p"): 1}))
    with pytest.raises(NotFoundError, match="no sentences"):
        db.build("m", preset="plain", weighting="raw").examples("a")


def test_the_commands(distsim, write):
    distsim("load", "a.duckdb", write("a.conllu", TREEBANK))
    with distsim_db.open(write("a.conllu", TREEBANK).with_name("a.duckdb")) as db:
        db.build("m", preset="plain", weighting="raw")
    for command, expected in [
        (["explain", "cat", "dog"], "↓dobj feed"),
        (["explain", "cat", "old"], "↑adj old"),
        (["sketch", "cat"], "old"),
        (["words-with", "dobj feed"], "dog"),
        (["examples", "cat", "adj old"], "[[old]] [[Cats]]"),
    ]:
        arguments = [command[0], "a.duckdb", "m", *command[1:]]
        assert expected in distsim(*arguments).stdout
        assert any(
            expected in str(row)
            for row in json.loads(distsim(*arguments, "--output", "json").stdout)
        )
