"""The database file, as our code and as plain DuckDB meet it."""

import subprocess
import sys

import duckdb
import pytest
from samples import ANIMALS, counts_frame, rows

import distsim_db
from distsim_db import DatabaseError

QUERY = "from {}pets.similarities where word = 'cat' order by score desc limit 10"


def test_plain_duckdb_reads_a_renamed_or_attached_file(animals_file):
    with distsim_db.open(animals_file, read_only=True) as db:
        expected = db.model("pets").most_similar("cat")
    renamed = animals_file.rename(animals_file.with_name("other.duckdb"))
    with duckdb.connect(renamed, read_only=True) as plain:
        assert [row[1:3] for row in plain.sql(QUERY.format("")).fetchall()] == expected
    with duckdb.connect() as plain:
        # The attaching database has relations of the same names.
        plain.execute(
            "create schema pets; create table pets.norms (x int); create table counts (x int)"
        )
        plain.execute(f"attach '{renamed}' as shelf (read_only)")
        assert [row[1:3] for row in plain.sql(QUERY.format("shelf.")).fetchall()] == expected
        views = plain.sql(
            "select schema_name, view_name from duckdb_views() where database_name = 'shelf' and not internal"
        ).fetchall()
        assert len(views) > 30
        for schema, view in views:
            plain.sql(f"from shelf.{schema}.{view}").fetchall()


def test_a_mistyped_path_is_not_created(tmp_path):
    for options in ({"read_only": True}, {"create": False}):
        with pytest.raises(DatabaseError, match="does not exist"):
            distsim_db.open(tmp_path / "typo.duckdb", **options)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["corpus.txt", "counts.csv"])
def test_a_file_that_is_no_database_is_left_alone(write, name):
    path = write(name, "a,p,1\n")
    with pytest.raises(DatabaseError, match="not a DuckDB database"):
        distsim_db.open(path)
    assert path.read_text() == "a,p,1\n"


def test_someone_elses_duckdb_file_is_refused(tmp_path):
    with duckdb.connect(tmp_path / "sales.duckdb") as plain:
        plain.execute("create table orders (id int)")
    with pytest.raises(DatabaseError, match="not a distsim database"):
        distsim_db.open(tmp_path / "sales.duckdb")


def test_a_newer_format_is_refused(animals_file):
    with duckdb.connect(animals_file) as plain:
        plain.execute("update _distsim.metadata set format_version = 99")
    with pytest.raises(DatabaseError, match="format version 99"):
        distsim_db.open(animals_file)


def test_a_locked_file_gets_a_plain_message(animals_file, distsim_process):
    with distsim_db.open(animals_file):
        assert "locked by another process" in distsim_process("info", animals_file, code=1).stderr


def test_read_only_means_read_only(animals_file):
    with (
        distsim_db.open(animals_file, read_only=True) as db,
        pytest.raises(DatabaseError, match="read-only"),
    ):
        db.build("m")


def test_a_look_up_imports_nothing_heavy(animals_file):
    script = (
        "import sys, distsim_db.cli\n"
        f"distsim_db.open({str(animals_file)!r}, read_only=True).model('pets').most_similar('cat')\n"
        "print(sorted({'pandas', 'numba', 'numpy', 'pyarrow', 'scipy', 'jinja2'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_build_leaves_part_of_the_memory_limit_to_the_rest_of_the_process():
    limit = "select parse_formatted_bytes(current_setting('memory_limit'))"
    with distsim_db.open(":memory:", memory_limit="4GB") as db:
        db.load(counts_frame(ANIMALS))
        db.extend(
            "weighting", f"select word_id, attribute_id, ({limit}) as weight from cells", name="w"
        )
        db.build("m", preset="plain", weighting="w")
        assert rows(db, "select max(weight) from m.weights")[0][0] == pytest.approx(3.2e9, rel=0.05)
        assert rows(db, limit)[0][0] == pytest.approx(4e9, rel=0.05)
