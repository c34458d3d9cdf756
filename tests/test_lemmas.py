"""Which word a token counts for, and how often a word is said to occur."""

import logging

import pytest
from samples import cells, conllu, counts_frame, rows

from distsim_db import UsageError

STORY = [
    "The old houses stood by the river.",
    "The old house stands by the river.",
    "The old buildings stood by the road.",
    "The children walked to the new houses.",
    "The child walks to the new building.",
]


@pytest.fixture
def story(db):
    db.load(STORY)
    db.build("m")
    return db


def occurrences(db, model, word):
    query = f"select occurrences, is_estimate from {model}.word_frequencies where word = ?"
    return rows(db, query, [word])[0]


def test_raw_text_is_counted_by_lemma_and_the_summary_names_the_language(db, caplog):
    with caplog.at_level(logging.INFO, "distsim_db"):
        db.load(STORY)
    assert "language: English (en)" in caplog.text
    model = db.build("m")
    assert model.settings["contexts"] == "mixed"
    assert not {"houses", "stood", "."} & {*model.words}
    assert cells(db, "m")["house", "X stand by"] == 2
    assert model.examples("house", "X stand by")["text"].tolist() == [
        "The old [[houses]] [[stood]] [[by]] the river .",
        "The old [[house]] [[stands]] [[by]] the river .",
    ]
    # Too little to tell a language by.
    assert db.load(["mice xq"])[0].language == "en"


@pytest.mark.parametrize(
    ("texts", "language"), [(STORY, "none"), (["w1 w2 houses", "w3 w2 houses"], None)]
)
def test_without_a_language_words_stay_forms(db, texts, language):
    db.load(texts, language=language)
    assert rows(db, "from tokens where lemma <> word") == []
    assert "houses" in db.build("m").words


def test_a_language_is_a_code_or_a_name(db):
    assert db.load(["as casas"], language="pt-BR")[0].language == "pt"
    assert db.load(["die Häuser"], language="German")[0].language == "de"
    assert rows(db, "select lemma from tokens where position = 2 order by 1") == [
        ("casa",),
        ("haus",),
    ]
    with pytest.raises(UsageError, match="no lemmas for --language 'xx'"):
        db.load(["a b"], language="xx")


def test_a_lexicon_and_a_treebanks_own_lemmas_win(db, write):
    db.load(STORY, write("lexicon.tsv", "houses\tdwelling\tNOUN\n"))
    db.load(
        write("a.conllu", conllu("old/old/ADJ/2/amod mice/rodent/NOUN/0/root geese/_/NOUN/2/conj"))
    )
    lemmas = dict(rows(db, "select form, lemma from tokens"))
    assert [lemmas[form] for form in ("houses", "mice", "geese", "stood")] == [
        "dwelling",
        "rodent",
        "goose",
        "stand",
    ]
    assert {"dwelling", "rodent", "goose", "stand"} <= {*db.build("m").words}


def test_a_form_finds_its_lemma_and_says_so(story, caplog):
    model = story.model("m")
    assert model.most_similar("Houses") == model.most_similar("house")
    assert caplog.messages == ["'Houses' is counted under its lemma 'house'"]
    # The corpus lacks this form.
    assert model.similarity("rivers", "road") == model.similarity("river", "road") > 0


def test_gold_standards_and_word_lists_match_by_lemma(story, write):
    story.load(write("synonyms.tsv", "houses\tbuildings\nwalk\twalked\n"))
    story.load(write("word-pairs.tsv", "houses\tbuildings\t9\nhouses\tchildren\t1\n"))
    model = story.build("few", words=["houses", "buildings", "children"])
    assert model.words == ["building", "child", "house"]
    scores = story.evaluate(model, gold=["synonyms", "word-pairs"]).iloc[0]
    assert scores[["p_at_1", "words", "pairs"]].tolist() == [1, 1, 2]
    assert rows(story, "select word, p_at_1 from few.word_scores") == [("house", 1)]
    assert story.evaluate("m", gold="synonyms", words=["houses"], by="word")["word"].tolist() == [
        "house"
    ]


@pytest.mark.parametrize("counts_only", [False, True])
def test_a_tagged_token_counts_once_for_its_own_class(db, write, counts_only):
    verb = "they/they/PRON/2/nsubj work/work/VERB/0/root hard/hard/ADV/2/advmod"
    nouns = [f"good/good/ADJ/2/amod {noun}/{noun}/NOUN/0/root" for noun in ("work", "pay")]
    db.load(write("a.conllu", conllu(*[verb] * 5, *nouns)), counts_only=counts_only)
    db.build("m", pos="NOUN", weighting="raw")
    assert cells(db, "m") == {
        (noun, attribute): count
        for noun in ("work", "pay")
        for attribute, count in (("near good", 2), ("↑adj good", 1))
    }
    assert occurrences(db, "m", "work") == (1, False)


def test_a_looked_up_lemma_does_not_cross_word_classes(db, write):
    db.load(
        write("a.txt", "we_PRP meet_VB at_IN meetings_NNS\na_DT meeting_NN is_VBZ meeting_VBG\n"),
        language="en",
    )
    found = rows(db, "select pos, lemma from tokens where form = 'meeting' order by all")
    assert found == [("NOUN", "meeting"), ("VERB", "meet")]


def test_a_frequency_is_a_count_whatever_the_contexts(story, write, tmp_path):
    story.load(write("synonyms.tsv", "house\tbuilding\n"))
    story.build("forms", contexts="window", set={"window": 5})
    assert occurrences(story, "m", "house") == (3, False)
    assert occurrences(story, "forms", "house") == (1, False)
    assert story.evaluate("m", "forms", gold="synonyms", by="word")["frequency"].tolist() == [3, 1]
    assert story.evaluate("m", gold="synonyms", by="frequency")["low"].tolist() == [3]
    assert (
        "Metrics by frequency"
        in story.report("m", gold="synonyms", out=tmp_path / "a.html").read_text()
    )


def test_an_estimate_or_a_sum_has_another_name(story, write, tmp_path):
    story.load(write("synonyms.tsv", "house\tbuilding\n"))
    story.load(
        write(
            "lexicon.tsv",
            "houses\thouse\tNOUN\t1\nhouses\thouse\tVERB\t1\nbuilding\tbuilding\tNOUN\t1\n",
        )
    )
    story.load(counts_frame({("house", "a"): 9, ("building", "a"): 9}), name="counts")
    story.build("guessed", pos="NOUN", source="texts", weighting="raw")
    story.build("summed", source="counts", weighting="raw")
    words = story.evaluate("guessed", "summed", gold="synonyms", by="word")
    assert words["frequency"].isna().all()
    assert (words["estimated_frequency"][0], words["word_total"][1]) == (1, 9)
    for model, name in (("guessed", "Estimated frequency"), ("summed", "Sum of context counts")):
        page = story.report(model, gold="synonyms", out=tmp_path / "a.html").read_text()
        assert name in page
        assert ">Frequency" not in page


def test_relatives_are_demoted(db):
    words = ("walk", "walked", "walkabouts", "walk it", "run")
    db.load(counts_frame({(word, "a"): 1 for word in words}))
    db.build("m", weighting="raw")
    assert db.model("m").most_similar("walk")[-1] == ("walked", pytest.approx(0.7))
    assert rows(db, "select count(*) from m.reranking where relative < 1") == [(2,)]


def test_run_builds_proper_nouns(distsim, write):
    text = "".join(
        f"{name}_NNP {verb}_VBZ\n"
        for name, verb in zip("ABCD", ["sings"] * 2 + ["runs"] * 2, strict=True)
    )
    distsim("run", write("a.txt", text), "--language", "en", "--out", "out")
    assert (
        "\n1,b,"
        in distsim("similar", "out/thesaurus.duckdb", "proper_nouns", "A", "--output", "csv").stdout
    )
