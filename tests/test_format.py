"""A file of every released format version keeps opening, whole.

To add one: python tests/test_format.py
"""

import lzma
import tempfile
from pathlib import Path

import duckdb
import pytest
from samples import ANIMALS, assert_same_lists, conllu, contents, counts_frame, lists, rows

import distsim_db
from distsim_db.storage.store import FORMAT_VERSION

DATABASES = Path(__file__).with_name("databases")
VERSIONS = sorted(int(path.name[1:].split(".")[0]) for path in DATABASES.glob("v*"))
FILES = {
    "a.conllu": conllu(
        *(f"Old/old/ADJ/2/amod {noun}s/{noun}/NOUN/0/root" for noun in ("cat", "dog"))
    ),
    "a.txt": "The cat sleeps.\n",
    "ngrams.tsv": "a b c d e\t7\n",
    "lexicon.tsv": "sleeps\tsleep\tVERB\n",
    "th.dat": "UTF-8\ncat|1\n(noun)|dog|mouse (antonym)\n",
}


def fill(db, folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    db.load(
        [folder / name for name in FILES],
        counts_frame(ANIMALS),
        tags={"kind": "sample"},
        language="none",
    )
    db.extend("weighting", "select word_id, attribute_id, 2 as weight from cells", name="flat")
    db.build("nouns", preset="plain", contexts="syntax", weighting="flat", pos="NOUN")


def unpack(version, folder):
    path = folder / "old.duckdb"
    path.write_bytes(lzma.decompress((DATABASES / f"v{version}.duckdb.xz").read_bytes()))
    return path


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_file_is_whole_and_usable(db, tmp_path, version):
    fill(db, tmp_path)
    with distsim_db.open(unpack(version, tmp_path)) as old:
        assert contents(old) == contents(db)
        assert lists(old, "nouns") == lists(db, "nouns")
        documents = "select source, name, words, kind from documents order by all"
        assert rows(old, documents) == rows(db, documents)
        assert rows(old, "select out_of_date from models") == [(False,)]
        assert rows(old, "select occurrences from nouns.word_frequencies") == [(1,), (1,)]
        nouns = old.model("nouns")
        assert nouns.examples("cat", "adj old")["text"].tolist() == ["[[Old]] [[cats]]"]
        assert nouns.explain("cat", "dog")["share"].tolist() == [1]
        assert old.evaluate(nouns, gold="th.dat")["p_at_1"].tolist() == [1]
        old.load(counts_frame({("a", "b"): 1}))
        assert old.build("nouns", preset="plain", weighting="flat", pos="NOUN").most_similar(
            "cat"
        ) == [("dog", 1.0)]


def test_the_tables_do_not_change_without_a_new_version(db, tmp_path):
    query = """select table_name, column_name, data_type from duckdb_columns()
               where schema_name = '_distsim' order by table_name, column_index"""
    fill(db, tmp_path)
    for version in VERSIONS:
        with distsim_db.open(unpack(version, tmp_path)) as upgraded:
            assert rows(db, query) == rows(upgraded, query)


# A released version's digest never changes. Other tables need a new version, with an upgrade.
DIGESTS = {
    1: "15191da10a6a864f64b42bcc73329f6d",
    2: "828acf6bce85f60111bad63bcf094c1c",
    3: "a44ccd475be6656834ca84188772fed2",
}


def tables_digest(connection):
    query = """select md5(string_agg(concat_ws(' ', table_name, column_name, data_type, is_nullable),
                                     ',' order by table_name, column_index))
               from duckdb_columns() semi join duckdb_tables() using (table_oid)
               where schema_name = '_distsim' and table_name <> 'typed_documents'"""
    return connection.execute(query).fetchall()[0][0]


def test_each_versions_tables_are_pinned(tmp_path):
    assert list(DIGESTS) == VERSIONS == list(range(1, FORMAT_VERSION + 1))
    distsim_db.open(tmp_path / "new.duckdb").close()
    for version in VERSIONS:
        with duckdb.connect(unpack(version, tmp_path)) as plain:
            assert tables_digest(plain) == DIGESTS[version], version
    with duckdb.connect(tmp_path / "new.duckdb") as plain:
        assert tables_digest(plain) == DIGESTS[FORMAT_VERSION]


def test_a_reranked_model_of_version_2_still_explains_and_can_be_built_alike(tmp_path):
    path = tmp_path / "old.duckdb"
    path.write_bytes(lzma.decompress((DATABASES / "reranked-v2.duckdb.xz").read_bytes()))
    with duckdb.connect(path) as plain:
        plain.execute("create table m.candidates as select 7")
    with distsim_db.open(path) as old:
        assert rows(old, "from m.candidates_own") == [(7,)]
        old.sql("drop table m.candidates_own")
        model = old.model("m")
        other, score = model.most_similar("leão")[0]
        steps = model.explain("leão", other).query("section == 'score'")
        assert steps["step"].tolist() == ["cosine", "hubness", "frequency", "opposite"]
        assert steps["score"].iloc[-1] == pytest.approx(score)
        # It stored one neighbour a word, and the cat is not the dog's.
        unlisted = model.similarity("dog", "cat")
        assert '"names":["hubness"' in old.report(model, out=tmp_path / "m.html").read_text()
        again = old.build("again", like="m")
        assert_same_lists(lists(old, "again"), lists(old, "m"))
        assert again.words == model.words == ["cat", "dog", "leão"]
        assert again.similarity("dog", "cat") == pytest.approx(unlisted) != 0
        old.drop("m")


def test_an_upgrade_cuts_a_long_line_and_keeps_its_tokens(tmp_path):
    path = unpack(2, tmp_path)
    queries = [
        f"select columns(lambda name: name <> 'document') from {schema}.tokens order by all"
        for schema in ("main", "nouns")
    ]
    with duckdb.connect(path) as plain:
        plain.execute(
            """update _distsim.sentences set type_ids = flatten(repeat([type_ids[:3]], 700))
               where heads is null"""
        )
        before = [plain.execute(query).fetchall() for query in queries]
    with distsim_db.open(path) as old:
        assert rows(old, "select max(len(type_ids)) from _distsim.sentences") == [(200,)]
        assert rows(old, "select max(position) from nouns.tokens") == [(2100,)]
        assert [rows(old, query) for query in queries] == before
        assert rows(old, "select sum(frequency) from ngrams where n = 3 and source = 'a.txt'") == [
            (2098,)
        ]


def test_a_reader_leaves_an_old_file_as_it_is(tmp_path):
    path = unpack(1, tmp_path)
    before = path.read_bytes()
    with distsim_db.open(path, read_only=True) as old:
        assert old.evaluate("nouns", gold="th.dat")["p_at_1"].tolist() == [1]
        assert old.report("nouns", out=tmp_path / "report.html").exists()
    assert path.read_bytes() == before


def test_an_upgrade_keeps_an_analysts_table_of_a_new_name(tmp_path):
    path = unpack(1, tmp_path)
    with duckdb.connect(path) as plain:
        plain.execute("create table word_pairs as select 7 as mine")
    with distsim_db.open(path) as old:
        assert rows(old, "from word_pairs") == [(7,)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "sample.duckdb"
        with distsim_db.open(file) as database:
            fill(database, Path(scratch))
        with (DATABASES / f"v{FORMAT_VERSION}.duckdb.xz").open("xb") as packed:
            packed.write(lzma.compress(file.read_bytes()))
