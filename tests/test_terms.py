import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import attributes, conllu, contents, lists, rows

import distsim_db
from distsim_db import InputError, NotFoundError, UsageError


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
    assert "22 tokens in 4 lines; 5 occurrences of terms joined" in str(source)
    model = db.build("m", preset="plain", weighting="raw")
    assert attributes(db, "m", "heart attack") == {"L1 a", "R1 in", "R2 new york city"}
    assert "Heart attack" in model
    assert model.examples("heart attack")["text"].tolist() == [
        "A [[Heart attack]] in New York City ."
    ]
    assert "city" not in model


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
        db.load(write("a.txt", "a b"), terms=["a", "---"])
    db.load(write("ngrams.tsv", "a b c\t1\n"))
    db.terms(join=["a x"])
    assert "no sentences, so their words stay as they are: ngrams.tsv" in caplog.text
    with pytest.raises(NotFoundError, match="the database has none"):
        db.terms()
    with pytest.raises(NotFoundError, match="none of these terms is joined"):
        db.terms(unjoin=["a y"])
    with pytest.raises(UsageError, match="--counts-only does not keep"):
        db.load(write("a.txt", "a b"), terms="auto", counts_only=True)
    assert "none of the --terms occurs" in str(db.load(write("a.txt", "a b"), terms=["c d"])[0])
    db.load(write("lexicon.tsv", "c\tc\tNOUN\n"), write("b.txt", "e f"), terms=["e f"])
    assert "1 terms are not in the lexicon" in caplog.text


TREES = conllu(
    "Crude/crude/ADJ/2/amod oil/oil/NOUN/3/nsubj fell/fall/VERB/0/root",
    "Cheap/cheap/ADJ/2/amod gas/gas/NOUN/3/nsubj fell/fall/VERB/0/root",
)


def test_terms_hold_for_what_is_loaded_before_and_after_and_can_be_undone(db, write):
    files = write("a.txt", "Crude oil fell\ngas fell"), write("b.conllu", TREES)
    later = write("c.txt", "they sell crude oil")
    db.load(files, language="none")
    as_read = contents(db)
    db.build("m", preset="plain", weighting="raw")
    before = lists(db, "m")

    joined = db.terms(join=["Crude  oil", "palm oil"])
    assert joined.to_numpy().tolist() == [["crude oil", 2], ["palm oil", 0]]
    assert rows(db, "select out_of_date from models") == [(True,)]
    assert "crude oil" in db.build("other", like="m")
    assert "1 occurrences of terms joined" in str(db.load(later)[0])
    assert rows(db, "select count(*) from tokens where word = 'crude oil'") == [(3,)]
    with distsim_db.open(":memory:") as at_once:
        at_once.load(files, terms=["crude oil"], language="none")
        at_once.load(later)
        assert contents(db) == contents(at_once)

    db.drop("c.txt")
    assert db.terms(unjoin=["crude oil"])["term"].tolist() == ["palm oil"]
    assert contents(db) == as_read
    assert rows(db, "select name from models where not out_of_date") == [("m",)]
    assert rows(db, "from _distsim.words where word = 'crude oil'") == []
    db.build("other", like="other")
    assert lists(db, "other") == before
    assert db.terms(unjoin="all").empty


def test_counts_only_joins_as_it_reads(db, write):
    files = write("a.txt", "Crude oil fell"), write("b.conllu", TREES)
    db.terms(join=["crude oil"])
    assert "1 occurrences of terms joined" in str(db.load(files, counts_only=True)[0])
    with distsim_db.open(":memory:") as kept:
        kept.load(files, terms=["crude oil"])
        assert contents(db)[1:] == contents(kept)[1:]
    assert ("fall", "crude oil") in rows(db, "select head, dependent from triples")


def test_a_term_matches_inflected_text_by_its_lemmas(db, write):
    db.load(write("a.txt", "Interest rates rose\nthe interest rate fell"), language="en")
    db.terms(join=["interest rate"])
    assert rows(db, "select form, word, lemma from tokens where word like 'int%' order by all") == [
        ("Interest rates", "interest rates", "interest rate"),
        ("interest rate", "interest rate", "interest rate"),
    ]


def test_a_dropped_source_leaves_no_unjoined_copy(db, write):
    db.load(write("a.txt", "secret crude oil"), write("b.txt", "crude oil"), terms=["crude oil"])
    db.drop("a.txt")
    assert rows(db, "from _distsim.words where word = 'secret'") == []
    db.terms(unjoin="all")
    assert sentences(db) == [["crude", "oil"]]


def prose(planted, function_words):
    """Random words, with a planted phrase in every other line."""
    generator = random.Random(3)
    content = [
        a + b + c for a in "bdfgkmnprs" for b in ("ala", "oko", "umi", "eni") for c in "xzvjq"
    ]
    content += [f"{word}{ending}" for word in content for ending in "abcde"]

    def some():
        return [generator.choice(generator.choice([content, function_words])) for _ in range(5)]

    return "\n".join(
        " ".join([*some(), *(generator.choice(planted) for _ in range(number % 2)), *some()])
        for number in range(1500)
    )


@pytest.mark.parametrize(
    ("planted", "function_words"),
    [
        (["crude oil", "rate of exchange", "gross national product"], ["the", "of", "in", "it"]),
        # A language for which we have no list.
        (["raaka öljy", "suuri kansan tuote laskee nyt"], ["ja", "että", "hän", "ei"]),
    ],
)
def test_planted_terms_come_first_and_their_pieces_do_not(db, write, planted, function_words):
    planted = planted + [f"kala{a}{b} talo{a}{b}" for a in "abcdefg" for b in "abcde"]
    db.load(write("a.txt", text := prose(planted, function_words)), language="none")
    found = db.terms()
    assert dict(found[["term", "frequency"]][: len(planted)].to_numpy()) == {
        term: text.count(term) for term in planted
    }
    joined = set(db.terms(join="auto")["term"])
    assert set(planted[:2]) < joined <= set(planted)
    assert len(joined) > 0.9 * len(planted)
    again = db.terms()
    assert again.drop(columns="is_joined").equals(found.drop(columns="is_joined"))
    assert set(again["term"][again["is_joined"]]) == joined


def test_tags_decide_what_can_be_a_term(db, write):
    tagged = "\n".join(
        f"w{'a' * n}_NOUN saw_VERB crude_ADJ oil_NOUN v{'a' * n}_VERB very_ADV fast_ADV"
        for n in range(9)
    )
    db.load(write("a.txt", tagged), format="tagged")
    assert db.terms()[["term", "frequency"]].to_numpy().tolist() == [["crude oil", 9]]


def test_the_commands(distsim, write):
    path = write("a.txt", prose(["crude oil", "palm tree", "iron ore"], ["the", "of", "in"]))
    distsim("run", path, "--out", "out", "--terms", "auto", "--language", "none")
    database = "out/thesaurus.duckdb"
    assert "palm tree" in distsim("similar", database, "words", "crude oil").stdout
    found = distsim("terms", database, "--top", "3", "--output", "json").stdout
    write("mine.txt", "crude oil\n")
    assert {row["term"] for row in json.loads(found)} == {"crude oil", "palm tree", "iron ore"}
    undone = distsim("terms", database, "--unjoin", "mine.txt")
    assert "2 terms are joined" in undone.stderr
    assert "build again: words" in undone.stderr
    # What the command prints is a list that it takes.
    write("found.csv", distsim("terms", database, "--top", "3", "--output", "csv").stdout)
    assert "3 terms are joined" in distsim("terms", database, "--join", "found.csv").stderr
