"""What is dropped is gone from the file's bytes, and all else stays."""

import random
import stat

import pytest
from samples import contents, lists, rows

import distsim_db
from distsim_db import DatabaseError, NotFoundError

PUBLIC = "the cat eats fish\nthe dog eats meat\n"


def private_text():
    generator = random.Random(1)
    words = ["".join(generator.choices("abcdefgh", k=12)) for _ in range(3000)]
    lines = (" ".join(generator.choices(words, k=12)) for _ in range(6000))
    return "the xylophonist eats\n" + "\n".join(lines)


def traces(path):
    """Of the word that only the private text has, in any file of the folder."""
    files = (file for file in path.parent.rglob("*") if file.is_file() and file.suffix != ".txt")
    return sum(file.read_bytes().count(b"xylophon") for file in files)


@pytest.fixture
def mixed(tmp_path, write):
    with distsim_db.open(tmp_path / "mixed.duckdb") as db:
        # Stored as they are, so that a word can be found in the bytes.
        db.sql("set force_compression = 'uncompressed'")
        db.load(write("public.txt", PUBLIC), write("diary/1.txt", private_text()), language="none")
        db.load(write("diary/2.txt", "the xylophonist sleeps").parent)
        db.build("open", preset="plain", source="public.txt")
        db.sql("checkpoint")
        yield db


def test_a_dropped_source_leaves_no_byte_and_the_rest_is_whole(mixed, db, write):
    mixed.sql("create table mine as select 7 as n; comment on table mine is 'kept'")
    mixed.sql("create temp table scratch as select 8")
    mixed.path.chmod(0o640)
    before, model = lists(mixed, "open"), mixed.model("open")
    with distsim_db.open(mixed.path) as second:
        mixed.drop("1.txt")
        mixed.drop("diary/")
        second.sql("insert into mine values (9)")
    assert rows(mixed, "from mine, scratch") == [(7, 8), (9, 8)]
    assert model.most_similar("cat") == before["cat"]
    mixed.close()
    assert traces(mixed.path) == 0
    assert stat.S_IMODE(mixed.path.stat().st_mode) == 0o640
    db.load(write("public.txt", PUBLIC), language="none")
    with distsim_db.open(mixed.path, read_only=True) as reopened:
        assert contents(reopened) == contents(db)
        assert lists(reopened, "open") == before
        assert rows(reopened, "select comment from duckdb_tables() where table_name = 'mine'") == [
            ("kept",)
        ]
        assert rows(reopened, "select sum(n) from mine") == [(16,)]


def test_the_file_shrinks_and_stays_locked(mixed, distsim_process):
    size = mixed.path.stat().st_size
    mixed.drop("1.txt")
    assert mixed.path.stat().st_size < size
    assert "locked by another" in distsim_process("info", mixed.path, code=1).stderr


@pytest.mark.parametrize("remedy", ["drop", "build"])
def test_the_notice_names_what_holds_the_counts_until_that_goes(mixed, caplog, remedy):
    mixed.drop("1.txt")
    mixed.build("all", preset="plain")
    mixed.drop("diary")
    assert "still in: model all." in caplog.text
    assert "xylophonist" in mixed.model("all")
    getattr(mixed, remedy)("all")
    mixed.close()
    assert traces(mixed.path) == 0


def test_a_folder_goes_at_once_but_a_model_of_its_name_comes_first(db, write):
    folder = write("news/a/1.txt", PUBLIC).parents[1]
    write("news/2.txt", "a b\n")
    db.load(folder, write("newsletter.txt", "c d\n"))
    db.build("news", preset="plain")
    with pytest.raises(NotFoundError):
        db.drop("new")
    db.drop("news")
    assert rows(db, "select count(*) from sources") == [(3,)]
    db.drop("news")
    assert rows(db, "select name from sources") == [("newsletter.txt",)]


def test_an_open_transaction_is_not_lost(mixed):
    mixed.sql("begin; create table mine as select 7")
    with pytest.raises(DatabaseError, match="transaction of yours"):
        mixed.drop("1.txt")
    mixed.sql("commit")
    mixed.drop("1.txt")
    assert rows(mixed, "from mine") == [(7,)]
