"""The default preset: its mixed contexts and its re-ranking."""

from itertools import combinations
from math import prod
from statistics import geometric_mean

import pytest
from samples import assert_same_lists, cells, conllu, counts_frame, lists, rows, zipfian_counts

COUNTS = zipfian_counts(60, 900)


def readings(db, form):
    return rows(db, "select lemma, share from form_readings where form = ? order by all", [form])


def test_a_form_is_shared_by_the_lexicons_counts_or_else_by_its_lemmas_other_forms(db, write):
    db.load(write("a.txt", "a saw b\n" * 2 + "a sees b\n" * 5 + "a left b\na xyz b\n"))
    lexicon = "saw see V\nsees see V\nsaw saw N\nleft leave V 3\nleft left ADJ 1\n"
    db.load(write("lexicon.tsv", lexicon.replace(" ", "\t")))
    assert readings(db, "left") == [("leave", 0.75), ("left", 0.25)]
    # With an equal part of 'saw' each, the verb's forms occur 3 times on average, the noun's once.
    assert dict(readings(db, "saw")) == pytest.approx({"see": 0.9, "saw": 0.1}, abs=1e-3)
    assert readings(db, "xyz") == [("xyz", 1)]


def test_mixed_contexts_of_text(db, write):
    db.load(write("a.txt", "old cats left red rooms\ncats ran , rooms\n"))
    lexicon = "left leave V 3\nleft left ADJ 1\ncats cat N 1\nrooms room N 1\nran run V 1\n"
    db.load(write("lexicon.tsv", lexicon.replace(" ", "\t")))
    db.build("m", contexts="mixed", preset="plain", weighting="raw", pos="VERB")
    around = ("X red room", "old cat X", "near old", "near cat", "near red", "near room")
    assert cells(db, "m") == {("leave", attribute): 0.75 for attribute in around} | {
        ("run", "near cat"): 1,
        ("run", "near room"): 1,
    }


def test_mixed_contexts_of_a_treebank(db, write):
    sentence = "Cats/cat/NOUN/0/root ,/,/PUNCT/3/punct dogs/dog/NOUN/1/conj"
    db.load(write("a.conllu", conllu(sentence, "cat/cat/NOUN/0/root cat/cat/NOUN/1/conj")))
    db.build("m", contexts="mixed", preset="plain", weighting="raw")
    found = cells(db, "m")
    assert (found["cat", "conj dog"], found["dog", "conj cat"]) == (1, 1)
    # Once as a dependency, and once as a word two places away.
    assert found["dog", "near cat"] == 2


def test_two_lemmas_do_not_become_neighbours_by_sharing_a_form(db, write):
    db.load(write("a.txt", "he found it here\nhe lost it here\n"))
    db.load(write("lexicon.tsv", "found\tfind\tV\t3\nfound\tfound\tV\t1\nlost\tlose\tV\t1\n"))
    assert db.build("m", contexts="mixed", preset="plain", weighting="raw", pos="VERB").words == [
        "find",
        "lose",
    ]


def test_examples_of_mixed_contexts(db, write):
    db.load(write("a.txt", "Cats left red rooms\ncats ran , rooms\ndogs ran home\n"))
    db.load(write("lexicon.tsv", "left\tleave\tV\nran\trun\tV\ncats\tcat\tN\nrooms\troom\tN\n"))
    model = db.build("m", contexts="mixed", preset="plain", weighting="raw", pos="VERB")
    assert model.examples("run", "near cat")["text"].tolist() == ["[[cats]] [[ran]] , rooms"]
    assert model.examples("leave", "X red room")["text"].tolist() == [
        "Cats [[left]] [[red]] [[rooms]]"
    ]


@pytest.fixture
def counted(db):
    db.load(counts_frame(COUNTS))
    return db


@pytest.mark.parametrize("engine", ["kernel", "sql"])
def test_reranking_follows_its_formula(counted, engine):
    counted.build("m", min_features=1, engine=engine)
    counted.build("measure", preset="plain", weighting="discounted_ppmi")
    measured = lists(counted, "measure")
    hubness = {word: sum(score for _, score in own[:20]) / 20 for word, own in measured.items()}
    total = {word: sum(n for (w, _), n in COUNTS.items() if w == word) for word in measured}
    factor = {
        word: (hubness[word] / geometric_mean(hubness.values())) ** -0.7
        * (total[word] / geometric_mean(total.values())) ** 0.1
        for word in measured
    }
    expected = {
        word: sorted(
            ((other, score * factor[word] * factor[other]) for other, score in own),
            key=lambda entry: (-round(entry[1], 9), entry[0]),
        )
        for word, own in measured.items()
    }
    assert_same_lists(lists(counted, "m"), expected)
    assert any(expected[word][0][0] != own[0][0] for word, own in measured.items())


def test_explain_leads_from_the_measure_to_the_stored_score(counted):
    model = counted.build("m")
    for neighbour, score in model.most_similar("w3", topn=3):
        steps = model.explain("w3", neighbour).query("section == 'score'")
        live = "select score from m.similarities where word = 'w3' and neighbour = ?"
        assert steps["score"].iloc[0] == pytest.approx(rows(counted, live, [neighbour])[0][0])
        assert steps["step"].tolist()[:3] == ["cosine", "hubness", "frequency"]
        assert prod(steps["factor"]) == pytest.approx(score)
        assert steps["score"].iloc[-1] == pytest.approx(score)
        assert model.similarity("w3", neighbour) == pytest.approx(score)


def test_headwords_top_and_min_score_only_cut_the_reranked_lists(counted):
    whole = counted.build("whole").most_similar("w3")
    counted.build("cut", headwords=["w3"], top=5, min_score=whole[2][1] - 1e-6)
    assert_same_lists(lists(counted, "cut"), {"w3": whole[:3]})


INPUTS = {
    "text": ("a.txt", "the otters swim here\nthe voles swim here\nthe cats swim here\n"),
    "treebank": (
        "a.conllu",
        conllu(
            "the/the/DET/2/det cats/cat/NOUN/3/nsubj purr/purr/VERB/0/root so/so/ADV/3/advmod",
            "the/the/DET/2/det lions/lion/NOUN/3/nsubj purr/purr/VERB/0/root so/so/ADV/3/advmod",
        ),
    ),
    "lexicon": ("lexicon.tsv", "voles\tvole\tNOUN\n"),
    "triples": ("triples.tsv", "dobj\tpeel\tpear\t2\ndobj\tpeel\tplum\t3\n"),
    "counts": ("counts.tsv", "oak\tleafy\t2\nelm\tleafy\t3\n"),
}
WORDS = {
    "text": {"otters", "swim", "here"},
    "treebank": {"cat", "lion", "purr"},
    "lexicon": set(),
    "triples": {"pear", "plum", "peel"},
    "counts": {"oak", "elm"},
}


def load_kinds(db, write, *kinds):
    for kind in kinds:
        format = kind.replace("treebank", "conllu")
        db.load(write(*INPUTS[kind]), format=format, name=kind, language="none")


@pytest.mark.parametrize("kinds", list(combinations(INPUTS, 2)), ids="+".join)
def test_more_input_takes_no_words_away(db, write, kinds):
    load_kinds(db, write, *kinds)
    expected = WORDS[kinds[0]] | WORDS[kinds[1]]
    assert expected <= set(db.build("m", preset="default", weighting="raw").words)
    if "lexicon" not in kinds:
        assert expected <= set(db.build("m", preset="plain", weighting="raw").words)


def test_text_beside_a_treebank_keeps_its_words_when_selected_or_classed(db, write):
    load_kinds(db, write, "text", "treebank", "lexicon")
    options = {"preset": "default", "weighting": "raw"}
    alone = db.build("m", source="text", **options).words
    assert set(alone) == {"the", "otters", "vole", "cat", "swim", "here"}
    assert set(db.build("m", pos="NOUN", **options).words) == {"cat", "lion", "vole"}


@pytest.mark.parametrize("contexts", ["mixed", "trigram"])
def test_a_lexicon_of_other_words_changes_nothing_in_a_treebanks_model(db, write, contexts):
    load_kinds(db, write, "treebank")
    db.build("before", contexts=contexts, preset="plain", weighting="raw")
    load_kinds(db, write, "lexicon")
    db.build("after", contexts=contexts, preset="plain", weighting="raw")
    assert cells(db, "after") == cells(db, "before")


def test_a_lexicon_corrects_a_treebanks_lemmas_and_leaves_its_other_classes(db, write):
    tagged = ["he/he/PRON/2/nsubj dove/dove/VERB/0/root"] * 2
    db.load(write("a.conllu", conllu(*tagged, "a/a/DET/2/det dove/dove/NOUN/0/root")))
    db.load(write("lexicon.tsv", "dove\tdive\tVERB\n"))
    assert readings(db, "dove") == [("dive", 0.75), ("dove", 0.25)]
    unambiguous = rows(db, "select form, lemma from unambiguous_forms order by form")
    assert unambiguous == [("a", "a"), ("dove", "dive"), ("he", "he")]


def test_the_share_of_the_text_without_a_word_class(db, write):
    db.load(write("lexicon.tsv", "cats\tcat\tNOUN\n"), write("a.txt", "cats , 12 cats cats cats\n"))
    assert db.unclassed_share() == 0
    db.load(write("2grams.tsv", "eels purr\t9\n"))
    assert (db.unclassed_share(), db.unclassed_share("a.txt")) == (6 / 8, 0)
