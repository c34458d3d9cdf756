"""Documents and their metadata: where they come from, their types, and selecting by them."""

import datetime
import json

import pandas as pd
import pytest
from samples import attributes, cells, conllu, rows

import distsim_db
from distsim_db import EmptyModelError, InputError, UsageError

TEXTS = ['red fox runs, "fast"', "red dog runs\nblue dog sleeps", "blue fox sleeps"]
FRAME = pd.DataFrame({"year": [1970, 1990, 2010], "text": TEXTS, "party": ["D", "R", "D"]})
TOKENS = "select document, string_agg(form, ' ' order by sentence, position) from tokens group by 1 order by 1"
EXPECTED = [
    (1, 'red fox runs , " fast "'),
    (2, "red dog runs blue dog sleeps"),
    (3, "blue fox sleeps"),
]


def load(db, *inputs, **options):
    return db.load(*inputs, language="none", **options)


def counted(db, **options):
    """The documents of a model, whose counts must be those of its tokens."""
    db.build("m", preset="plain", contexts="window", weighting="raw", **options)
    assert {word for word, _ in cells(db, "m")} == {
        w for (w,) in rows(db, "select word from m.tokens")
    }
    return sorted(number for (number,) in rows(db, "select distinct document from m.tokens"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", FRAME.to_csv(index=False)),
        (
            "a.csv",
            "Speeches;;;\r\n;;;\r\n" + FRAME.rename(columns=str.upper).to_csv(sep=";") + ";;;\n",
        ),
        ("a.tsv", FRAME.to_csv(index=False, sep="\t")),
        ("a.txt", FRAME.to_csv(index=False)),
        ("a.jsonl", FRAME.to_json(orient="records", lines=True)),
        ("a.json", FRAME.to_json(orient="records", indent=1)),
        ("a.parquet", None),
        ("frame", None),
    ],
    ids=["csv", "saved", "tsv", "txt", "jsonl", "json", "parquet", "frame"],
)
def test_every_kind_of_table_gives_the_same_documents(db, write, tmp_path, name, content):
    if name == "a.parquet":
        db.sql(f"copy frame to '{tmp_path / name}'", frame=FRAME)
    (source,) = load(
        db, write(name, content) if content else FRAME if name == "frame" else tmp_path / name
    )
    assert (source.format, source.documents) == ("documents", 3)
    assert rows(db, TOKENS) == EXPECTED
    assert rows(db, "select words, year, party from documents") == [
        (7, 1970, "D"),
        (6, 1990, "R"),
        (3, 2010, "D"),
    ]


def test_strings_are_texts_unless_they_look_like_paths(db, write):
    load(db, [*TEXTS, None])
    assert rows(db, TOKENS) == EXPECTED
    assert load(db, pd.Series(["one", None, "two"]))[0].documents == 2
    assert load(db, [str(write("my text.txt", "a b"))])[0].name == "my text.txt"
    with pytest.raises(InputError, match="does not exist"):
        load(db, ["my other text.txt"])


def test_a_quotation_mark_in_plain_tsv_joins_no_rows(db, write):
    load(db, write("a.tsv", 'id\ttext\nx\t"we will\ny\tend here"\n'))
    assert rows(db, "select name, words from documents") == [("x", 3), ("y", 3)]


def test_the_text_column_is_named_or_plain_to_see(db, write):
    path = write("a.csv", "source,one,two\nBBC,a b,c d e\n")
    with pytest.raises(InputError, match="--text-column"):
        load(db, path)
    with pytest.raises(InputError, match="no --text-column 'three', only: source, one, two"):
        load(db, path, text_column="three")
    load(db, path, text_column="TWO")
    assert rows(db, "select source, words, source_own, one from documents") == [
        ("a.csv", 3, "BBC", "a b")
    ]
    assert load(db, write("b.csv", "who,said\nme," + "word " * 9))[0].words == 9


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "id,text\n1,a b\n2,c,d\n"),
        ("a.csv", 'id,text\n1,a b\n2,"c\n'),
        ("a.jsonl", '{"text": "a b"}\n\n{"te'),
    ],
)
def test_a_bad_row_is_named_or_skipped(db, write, name, content):
    with pytest.raises(InputError, match=f"{name}, line 3"):
        load(db, write(name, content))
    (source,) = load(db, write(name, content), skip_bad_lines=True)
    assert (source.words, source.remarks) == (2, {"bad lines skipped": 1})


def test_metadata_gets_the_type_that_all_its_values_fit(db):
    day = datetime.date(1999, 12, 25)
    columns = {
        "whole": (["1990.0", "NA"], 1990),
        "code": (["007", "12"], "007"),
        "real": (["1,5", "2"], 1.5),
        "iso": (["1999-12-25", ""], day),
        "british": (["25/12/1999", "01/02/2000"], day),
        "american": (["12/25/1999", "01/02/2000"], day),
        "unclear": (["01/02/2000", "03/04/2000"], "01/02/2000"),
        "time": (["1999-12-25T10:00", "1999-12-26"], datetime.datetime(1999, 12, 25, 10)),
        "flag": (["TRUE", "false"], True),
        "country": (["NA", "PT"], "NA"),
        'it\'s "odd"; --': (["x", "y"], "x"),
    }
    load(
        db,
        pd.DataFrame({"text": ["a", "b"], **{name: given for name, (given, _) in columns.items()}}),
    )
    with db.cursor("from documents") as result:
        first = dict(
            zip((column[0] for column in result.description), result.fetchall()[0], strict=True)
        )
    assert {name: repr(first[name]) for name in columns} == {
        n: repr(v) for n, (_, v) in columns.items()
    }


def test_where_and_tags_select_documents(db, write):
    load(db, FRAME, tags={"era": "early"})
    load(
        db, write("late.txt", "green fox runs\ngreen dog runs"), tags={"era": "late", "party": "D"}
    )
    assert counted(db, where="year < 2000") == [1, 2]
    assert attributes(db, "m", "fox") == {"L1 red", "R1 runs", "R2 ,"}
    assert counted(db, source=["party=D", "era=early"]) == [1, 3]
    assert counted(db, source=["party=R", "party=D", "era=early"]) == [1, 2, 3]
    assert counted(db, source=["late.txt", "party=R"]) == [2, 4]
    assert counted(db, source="party=D", where="year is null or year > 2000") == [3, 4]
    assert db.model("m").examples("fox")["text"].tolist() == [
        "blue [[fox]] sleeps",
        "green [[fox]] runs",
    ]
    assert db.build("again", like="m").settings["condition"] == "year is null or year > 2000"
    with pytest.raises(EmptyModelError, match="--where year = 1 selects no corpus"):
        counted(db, where="year = 1")


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("yaer < 1980", "yaer.*year bigint"),
        ("year <", "syntax"),
        ("party::integer = 1", "convert"),
        ("true) union select (1", "one condition"),
        ("name in (from read_csv('x.csv'))", "may not use read_csv"),
    ],
)
def test_a_bad_condition_is_explained(db, where, message):
    load(db, FRAME)
    with pytest.raises(UsageError, match=message):
        counted(db, where=where)


def test_counts_only_is_selected_whole_or_refused(db):
    load(db, FRAME, counts_only=True)
    db.build("m", where="year > 0", preset="plain")
    with pytest.raises(UsageError, match="--counts-only"):
        db.build("m", where="year < 2000")


def test_newdoc_starts_a_document_and_where_reaches_its_triples(db, write):
    def sentences(adjective):
        return conllu(
            *(f"{adjective}/{adjective}/ADJ/2/amod {n}/{n}/NOUN/0/root" for n in ("cat", "dog"))
        )

    text = "# newdoc id = one\n# meta::year = 1970\n# s_type = q\n# text = x\n" + sentences("old")
    text += "# s_type = d\n" + sentences("old") + "# newdoc\n# year = 1990\n" + sentences("new")
    db.load(write("a.conllu", text))
    assert rows(db, "select * exclude (source) from documents") == [
        (1, "one", 8, 1970),
        (2, "a.conllu:2", 4, 1990),
    ]
    db.build("m", preset="plain", weighting="raw", pos="NOUN", where="year = 1970")
    assert cells(db, "m") == {("cat", "↑adj old"): 2, ("dog", "↑adj old"): 2}


def test_a_table_of_metadata_adds_corrects_and_can_be_dropped(db, write, tmp_path):
    for name, text in zip(("a/x", "a/y", "b/y"), TEXTS, strict=True):
        write(f"texts/{name}.txt", text)
    load(db, tmp_path / "texts", tags={"party": "R"})
    assert counted(db, where="party = 'R'") == [1, 2, 3]
    for content, message in {
        "file,year\ny.txt,1": "'y.txt' may mean texts/a/y.txt or texts/b/y.txt",
        "file,year\nz.txt,1": "no row names a document",
        "file,year\nx,1\nx,2": "the year of 'x' is both 1 and 2",
    }.items():
        with pytest.raises(InputError, match=message):
            db.load(write("bad.csv", content))
    (source,) = db.load(
        write("about.csv", "File;Year;Party\nx;1970;D\nC:\\my\\texts\\b\\y.txt;1990;\nz;1;D\n")
    )
    assert source.remarks == {"rows name no document so far, such as 'z'": 1}
    assert rows(db, "select year, party from documents") == [(1970, "D"), (None, "R"), (1990, "R")]
    assert db.model("m").settings["out_of_date"]
    assert counted(db, source="party=R") == [2, 3]
    db.drop("about.csv")
    assert db.sql("from documents").iloc[0, 4:].to_dict() == {"party": "R"}
    assert db.model("m").settings["out_of_date"]


def test_a_dropped_source_takes_its_metadata_out_of_the_file(tmp_path):
    with distsim_db.open(tmp_path / "a.duckdb") as db:
        load(db, pd.DataFrame({"text": ["a b"], "Informant": ["Zyxwv"]}), name="diary")
        db.drop("diary")
        assert list(db.sql("from documents")) == ["source", "document", "name", "words"]
    assert b"Zyxwv" not in (tmp_path / "a.duckdb").read_bytes()


def test_a_refusal_names_every_file_and_exclude_skips_them(distsim, write):
    bad = {
        "a.pdf": b"%PDF\xff",
        "old/b.bin": b"\xff",
        "c.conllu": "1\tx\n",
        "d.conllu": "1\ty\n",
        "e.csv": "text\na,b\n",
    }
    for name, content in bad.items():
        write(f"texts/{name}", content)
    for number in range(30):
        write(f"texts/{number}.txt", f"the word w{number}")
    refusal = distsim("load", "a.duckdb", "texts", code=1).stderr
    assert [name for name in bad if name not in refusal] == []
    skipped = [f"--exclude={pattern}" for pattern in ("*.PDF", "old/", "?.c*")]
    summary = distsim("load", "a.duckdb", "texts", *skipped, "--language", "en").stderr
    assert "in all 90 tokens in 30 documents" in summary
    assert len(summary.splitlines()) < 8


def test_nested_json_and_broken_characters_load(db, write):
    row = {"text": "a\0b \ud83d c", "meta": {"year": 1990, "tags": ["x", "y"]}}
    load(db, write("a.jsonl", json.dumps(row)))
    assert rows(db, "select words, meta_year, meta_tags from documents") == [(4, 1990, "x, y")]
