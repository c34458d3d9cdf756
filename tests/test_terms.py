import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import attributes, conllu, rows

import distsim_db
from distsim_db import InputError, UsageError


def sentences(db, column="word"):
    query = (
        f"select list({column} order by position) from tokens group by sentence order by sentence"
    )
    return [sentence for (sentence,) in rows(db, query)]


def test_terms_become_single_words_longest_first(db, write):
    text = "A Heart  attack in New York City.\na heart\nattack, new york e-mail\nnew york times square garden\n"
    terms = write(
        "terms.csv",
        'heart attack\r\n"New York";;\nnew york city\ne-mail\ncity\nyork times square garden\n',
    )
    (source,) = db.load(write("a.txt", text), terms=terms)
    assert sentences(db) == [
        ["a", "heart attack", "in", "new york city", "."],
        ["a", "heart"],
        ["attack", ",", "new york", "e-mail"],
        ["new", "york times square garden"],
    ]
    assert "13 tokens in 4 lines; 5 occurrences of terms joined" in str(source)
    model = db.build("m", preset="plain", weighting="raw")
    assert attributes(db, "m", "heart attack") == {"L1 a", "R1 in", "R2 new york city"}
    assert "Heart attack" in model
    assert model.examples("heart attack")["text"].tolist() == [
        "A [[Heart attack]] in New York City ."
    ]
    assert rows(db, "from _distsim.words where word = 'city'") == []


def by_the_rule(tokens, terms):
    claims = sorted(
        (-len(term), start)
        for term in terms
        for start in range(len(tokens))
        if tokens[start : start + len(term)] == term
    )
    result, taken = list(tokens), set()
    for minus_length, start in claims:
        span = range(start, start - minus_length)
        if taken.isdisjoint(span):
            taken.update(span)
            result[span.start : span.stop] = [" ".join(tokens[span.start : span.stop])] + [None] * (
                len(span) - 1
            )
    return [token for token in result if token]


@settings(max_examples=12)
@given(
    st.lists(st.lists(st.sampled_from("abc"), min_size=1, max_size=14), min_size=3, max_size=6),
    st.lists(st.lists(st.sampled_from("abc"), min_size=2, max_size=4), min_size=1, max_size=4),
)
def test_text_and_treebanks_follow_the_same_rule(tmp_path_factory, lines, terms):
    folder = tmp_path_factory.mktemp("terms")
    (folder / "a.txt").write_text("\n".join(map(" ".join, lines)))
    chains = (
        " ".join(f"{word}/{word}/NOUN/{place}/nmod" for place, word in enumerate(line))
        for line in lines
    )
    (folder / "a.conllu").write_text(conllu(*chains))
    for name in ("a.txt", "a.conllu"):
        with distsim_db.open(":memory:") as db:
            db.load(folder / name, terms=map(" ".join, terms))
            assert sentences(db) == [by_the_rule(line, terms) for line in lines]
            assert rows(db, "from tokens where head <> position - 1") == []


def test_in_a_treebank_a_term_takes_its_heads_place(db, write):
    sentence = (
        "Sudden/sudden/ADJ/3/amod heart/heart/NOUN/3/compound attacks/attack/NOUN/4/nsubj "
        "kill/kill/VERB/0/root men/man/NOUN/4/obj"
    )
    db.load(write("a.conllu", conllu(sentence)), terms=["heart attack"])
    assert sentences(db, "form") == [["Sudden", "heart attacks", "kill", "men"]]
    assert rows(db, "select relation, head, dependent from triples order by all") == [
        ("adj", "heart attack", "sudden"),
        ("dobj", "kill", "man"),
        ("subj", "kill", "heart attack"),
    ]
    assert rows(db, "select lemma, pos from lexicon where form = 'heart attacks'") == [
        ("heart attack", "NOUN")
    ]


def test_terms_that_can_do_nothing_are_reported(db, write, caplog):
    with pytest.raises(InputError, match="no term of two or more words"):
        db.load(write("a.txt", "a b"), terms=["a"])
    with pytest.raises(UsageError, match="--terms is for running text"):
        db.load(write("ngrams.tsv", "a b c\t1\n"), terms=["a b"])
    assert "none of the --terms occurs" in str(db.load(write("a.txt", "a b"), terms=["c d"])[0])
    db.load(write("lexicon.tsv", "c\tc\tNOUN\n"), write("b.txt", "c d"), terms=["c d"])
    assert "1 terms are not in the lexicon" in caplog.text
