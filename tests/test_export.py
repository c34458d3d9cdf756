import csv
import ctypes
import ctypes.util
import json
import re

import pytest
from samples import counts_frame, lists, rows

import distsim_db

WORDS = [
    "cão",
    "zebra",
    "água mole",
    "ёж",
    '"a"',
    "a,b",
    "a=>b",
    "#a\\",
    "=1+1",
    "-se",
    "@a",
    "-1",
    "a|b",
    ",",
]


@pytest.fixture
def model(db):
    db.load(
        counts_frame({(word, a): 1 + n * (a == "q") for n, word in enumerate(WORDS) for a in "pq"})
    )
    return db.build("m", preset="plain", weighting="raw")


def names(db, top, without):
    """Each list's first neighbours, less the words that a format leaves out."""
    return {
        word: [neighbour for neighbour, _ in found[:top] if neighbour not in without]
        for word, found in lists(db, "m").items()
        if word not in without
    }


def test_parquet_and_json_lines_are_exact(db, model, tmp_path):
    expected = rows(db, "from m.neighbours")
    (parquet,) = model.export(tmp_path / "it's.PARQUET")
    assert rows(db, "from read_parquet(?)", [str(parquet)]) == expected
    (lines,) = model.export(tmp_path / "a.jsonl")
    assert [tuple(json.loads(line).values()) for line in lines.read_text().splitlines()] == expected


@pytest.mark.parametrize(("name", "delimiter"), [("a.csv", ","), ("a.tsv", "\t")])
def test_no_cell_is_a_formula(db, model, tmp_path, name, delimiter):
    (path,) = model.export(tmp_path / name, top=2, min_score=0.99)
    header, *found = csv.reader(path.read_text().splitlines(), delimiter=delimiter)
    safe = {"=1+1": "'=1+1", "-se": "'-se", "@a": "'@a"}
    expected = rows(db, "from m.neighbours where rank <= 2 and score >= 0.99")
    assert header == ["word", "rank", "neighbour", "score"]
    assert {*safe.values(), "-1"} <= {row[0] for row in found}
    assert [(w, int(rank), n, float(score)) for w, rank, n, score in found] == [
        (safe.get(w, w), rank, safe.get(n, n), score) for w, rank, n, score in expected
    ]


def test_solr_rules(db, model, tmp_path, caplog):
    (path,) = model.export(tmp_path / "synonyms.txt", filtered=False)
    rules = {}
    for line in path.read_text().splitlines():
        assert not line.startswith("#")
        left, right = re.fullmatch(r"((?:\\.|[^\\=,])+)=>((?:\\.|[^\\=])+)", line).groups()
        word, itself, *neighbours = (
            re.sub(r"\\(.)", r"\1", term).strip()
            for term in [left, *re.findall(r"(?:\\.|[^\\,])+", right)]
        )
        assert itself == word
        rules[word] = neighbours
    assert rules == names(db, 10, {","})
    assert "left out 1 words" in caplog.text


class Meaning(ctypes.Structure):
    _fields_ = (
        ("label", ctypes.c_char_p),
        ("count", ctypes.c_int),
        ("words", ctypes.POINTER(ctypes.c_char_p)),
    )


def test_libmythes_reads_the_thesaurus(db, model, tmp_path):
    if not (name := ctypes.util.find_library("mythes-1.2")):
        pytest.skip("needs libmythes (Debian: libmythes-1.2-0)")
    data, index = model.export(tmp_path / "th_pt.dat", filtered=False)
    library = ctypes.CDLL(name)
    # A C++ class: room for its five fields, its constructor and its Lookup.
    thesaurus = ctypes.create_string_buffer(256)
    library["_ZN6MyThesC1EPKcS1_"](thesaurus, bytes(index), bytes(data))
    found = {}
    for word in WORDS:
        meanings = ctypes.POINTER(Meaning)()
        text = word.encode()
        if library["_ZN6MyThes6LookupEPKciPP6mentry"](
            thesaurus, text, len(text), ctypes.byref(meanings)
        ):
            found[word] = [item.decode() for item in meanings[0].words[: meanings[0].count]]
    library["_ZN6MyThesD1Ev"](thesaurus)
    assert found == names(db, 10, {",", "a|b"})


def test_an_exported_thesaurus_loads_as_a_gold_standard(db, write, tmp_path):
    db.load(write("triples.tsv", "adj\that\tred\nadj\tcap\tred\n"))
    data, _ = db.build("m", preset="plain", weighting="raw", pos="NOUN").export(tmp_path / "th.dat")
    db.load(data)
    assert rows(db, "select word, pos, related from gold order by all") == [
        ("cap", "NOUN", "hat"),
        ("hat", "NOUN", "cap"),
    ]


def test_an_export_replaces_no_input_and_leaves_no_half_file(
    animals_file, write, distsim, tmp_path
):
    corpus = write("corpus.txt", "precious words")
    distsim("load", animals_file, corpus)
    assert "is an input" in distsim("export", animals_file, "pets", "corpus.txt", code=2).stderr
    assert (
        "is a database"
        in distsim("export", animals_file, "pets", animals_file, "--format", "csv", code=2).stderr
    )
    assert ".parquet" in distsim("export", animals_file, "pets", "a.xlsx", code=2).stderr
    distsim("export", animals_file, "pets", "a.tsv", "--top", "1")
    distsim("export", animals_file, "pets", "a.tsv", "--min-score", "2", code=1)
    assert len((tmp_path / "a.tsv").read_text().splitlines()) == 1 + 5
    assert corpus.read_text() == "precious words"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.tsv", "corpus.txt", "zoo.duckdb"]
    with (
        distsim_db.open(animals_file, read_only=True) as db,
        pytest.raises(distsim_db.InputError, match="cannot write"),
    ):
        db.model("pets").export(corpus / "a.csv")
