"""--parse and spaCy's Docs. The tests with real models need DISTSIM_SPACY_MODELS."""

import os
from pathlib import Path

import pytest
import spacy
from samples import contents, rows
from spacy.tokens import Doc

import distsim_db
from distsim_db import InputError, UsageError
from distsim_db.loading import parsing

TRIPLES = "select relation, preposition, head, dependent from triples where is_context"


def model(name):
    if "DISTSIM_SPACY_MODELS" not in os.environ:
        pytest.skip("set DISTSIM_SPACY_MODELS to a folder that holds spaCy's models")
    return next(Path(os.environ["DISTSIM_SPACY_MODELS"]).rglob(f"{name}-*/config.cfg")).parent


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "en_core_web_sm",
            "The old man drank a cup of tea.  The letter was written by the king.\nThe team gave up hope.",
            {
                ("adj", None, "man", "old"),
                ("subj", None, "drink", "man"),
                ("dobj", None, "drink", "cup"),
                ("nnprep", "of", "cup", "tea"),
                ("dobj", None, "write", "letter"),
                ("iobj", "by", "write", "king"),
                ("subj", None, "give up", "team"),
                ("dobj", None, "give up", "hope"),
            },
        ),
        (
            "pt_core_news_md",
            "O governo anunciou a nomeação do presidente.\nA empresa pequena vendeu carros. O aluno mora na cidade.",
            {
                ("subj", None, "anunciar", "governo"),
                ("dobj", None, "anunciar", "nomeação"),
                ("nnprep", "de", "nomeação", "presidente"),
                ("adj", None, "empresa", "pequeno"),
                ("subj", None, "vender", "empresa"),
                ("dobj", None, "vender", "carro"),
                ("subj", None, "morar", "aluno"),
                ("iobj", "em", "morar", "cidade"),
            },
        ),
        (
            "en_core_web_sm",
            "The bird flew out of the cage.\n\nThe train stopped because of snow.",
            {
                ("subj", None, "fly", "bird"),
                ("iobj", "out of", "fly", "cage"),
                ("subj", None, "stop", "train"),
                ("iobj", "because of", "stop", "snow"),
            },
        ),
        (
            "de_core_news_sm",
            "Der alte Mann hat ein Buch gelesen. Die Frau wohnt in der Stadt. "
            "Der Lehrer macht das Fenster auf.",
            {
                ("adj", None, "mann", "alt"),
                ("subj", None, "lesen", "mann"),
                ("dobj", None, "lesen", "buch"),
                ("subj", None, "wohnen", "frau"),
                ("iobj", "in", "wohnen", "stadt"),
                ("subj", None, "aufmachen", "lehrer"),
                ("dobj", None, "aufmachen", "fenster"),
            },
        ),
    ],
)
def test_each_label_scheme_gives_the_papers_relations(db, write, name, text, expected):
    db.load(write("a.txt", text), parse=model(name))
    assert set(rows(db, TRIPLES)) == expected
    ((format, parser),) = rows(db, "select format, parser from sources")
    assert (format, parser.split()[0]) == ("conllu", name)
    with distsim_db.open(":memory:") as from_docs:
        from_docs.load(parsing.pipeline(str(model(name))).pipe(filter(None, text.split("\n"))))
        assert contents(from_docs) == contents(db)


def test_several_processes_give_what_one_does(write, monkeypatch, distsim, tmp_path):
    monkeypatch.setattr(parsing, "TASK_CHARACTERS", 100)
    files = [
        write(f"{animal}.txt", "".join(f"The {animal} ate {n} red apples.\n" for n in range(2, 30)))
        for animal in ("cat", "dog")
    ]
    with distsim_db.open(tmp_path / "two.duckdb", threads=2) as db:
        assert [source.entries for source in db.load(files, parse=model("en_core_web_sm"))] == [
            28,
            28,
        ]
        parallel = contents(db)
    distsim("run", *files, "--parse", model("en_core_web_sm"), "--threads", 1, "--out", "one")
    with distsim_db.open(tmp_path / "one/thesaurus.duckdb") as db:
        assert contents(db) == parallel
        assert db.model("nouns").settings["contexts"] != "window"


def test_a_text_and_its_parse_never_both_count(db, write, caplog):
    db.load(write("a.txt", "Dogs bark."))
    (again,) = db.load(write("b.txt", "Dogs bark."), parse="blank:en")
    assert not again.is_new
    assert "--replace to load it anew" in caplog.text


def test_a_long_line_is_cut_between_sentences_and_loses_nothing(db, write):
    line = "One two three. " * 3000 + "x" * 25_000
    db.load(write("a.txt", line), parse="blank:en")
    query = "select string_agg(form, '' order by sentence, position), count(distinct sentence) from tokens"
    assert rows(db, query) == [(line.replace(" ", ""), 8)]
    assert rows(db, "select distinct form[:3] from tokens where position = 1 order by all") == [
        ("One",),
        ("xxx",),
    ]


def test_docs_with_white_space_for_a_head(db):
    doc = Doc(
        spacy.blank("en").vocab,
        words=["Dogs", "\n\t", "bark", "New\tYork"],
        lemmas=["dog", "\n", "bark", ""],
        pos=["NOUN", "SPACE", "VERB", "PROPN"],
        heads=[1, 2, 2, 3],
        deps=["nsubj", "dep", "ROOT", "ROOT"],
    )
    db.load(*doc.sents, name="mine")
    assert rows(db, "select sentence, form, head from tokens order by sentence, position") == [
        (1, "Dogs", 2),
        (1, "bark", 0),
        (2, "New York", 0),
    ]
    assert rows(db, TRIPLES) == [("subj", None, "bark", "dog")]


def test_a_parser_with_unknown_labels_is_refused_before_it_runs(db, write, tmp_path, monkeypatch):
    nlp = spacy.blank("en")
    parser = nlp.add_pipe("parser")
    for label in ("SBJ", "PMOD", "VC", "OBJ"):
        parser.add_label(label)
    nlp.initialize()
    nlp.to_disk(tmp_path / "own")
    monkeypatch.delattr(parsing, "parse")
    with pytest.raises(InputError, match=r"the parser '.*own': .*PMOD, SBJ, VC .*unknown scheme"):
        db.load(write("a.txt", "Dogs bark."), parse=tmp_path / "own")


def test_what_is_missing_comes_with_its_install_command(db, write, monkeypatch):
    text = write("a.txt", "Dogs bark.")
    with pytest.raises(InputError, match="python -m spacy download xx_absent_sm"):
        db.load(text, parse="xx_absent_sm")
    with pytest.raises(UsageError, match="--parse is for plain text"):
        db.load(write("lexicon.tsv", "a\tb\tNOUN\n"), parse="blank:en")
    monkeypatch.setattr(parsing, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install .*\[parse\]"):
        db.load(text, parse="en_core_web_lg")


def test_a_parse_unwraps_and_keeps_the_documents(db, write):
    table = write(
        "a.csv", 'text,year\n"The old man\ndrank some tea.",1970\n,1980\nDogs ate meat.,1990\n'
    )
    db.load(
        write("a.txt", "The young king\nwrote a letter.\n"), table, parse=model("en_core_web_sm")
    )
    assert rows(db, "select name, words, year from documents") == [
        ("a.txt", 7, None),
        ("a.csv:1", 7, 1970),
        ("a.csv:3", 4, 1990),
    ]
    db.build(
        "m", preset="plain", weighting="raw", where="year is distinct from 1990", contexts="window"
    )
    assert rows(db, "select head, dependent from m.triples where relation = 'subj' order by 1") == [
        ("drink", "man"),
        ("write", "king"),
    ]
