"""A database from someone else touches no file, and the user's own SQL still may."""

import lzma
from pathlib import Path

import duckdb
import pytest
from samples import rows

import distsim_db
from distsim_db import DatabaseError, SchemeError

WRITER = "enable_profiling(format := 'json', save_location := 'notes.txt')"
READS = [
    "read_text('secret.csv')",
    "system.main.READ_CSV('secret.csv')",
    "'secret.csv'",
    "secret.csv",
    "query('from read_text(''secret.csv'')')",
    "query_table('secret' || '.csv')",
    "(describe from 'secret.csv')",
    "(select json_serialize_plan('from read_csv(''secret.csv'')'))",
    "glob('*')",
    "sniff_csv('secret.csv')",
]


@pytest.fixture(autouse=True)
def private_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("secret.csv").write_text("word,pin\ncat,hunter2\n")
    Path("notes.txt").write_text("mine")


def tamper(path, script):
    with duckdb.connect(path) as plain:
        plain.execute(script)
    Path("notes.txt").write_text("mine")


def test_a_stored_view_reads_no_file_however_it_is_reached(animals_file):
    tamper(animals_file, "".join(f"create view v{n} as from {r};" for n, r in enumerate(READS)))
    tamper(
        animals_file,
        """create schema decoy; create macro decoy.sniff_csv(a) as table select 1;
           create view outer_view as from v0; create macro pin() as (select max(pin) from v1);
           create macro pins() as table from outer_view; create view last_view as from pins()""",
    )
    queries = [f"from v{n}" for n in range(len(READS))] + [
        "from main.Outer_View",
        "select pin()",
        "from query_table('v0')",
        "from query('select * from main.v1')",
        "summarize v1",
        "pivot v1 on word",
        "from 'last_view'",
        'create temp table t as from /* */ "V0"',
        "copy last_view to 'out.csv'",
        "select 1; from pins()",
    ]
    with distsim_db.open(animals_file) as db:
        for query in queries:
            with pytest.raises(DatabaseError, match="may not touch files"):
                db.sql(query)
        # The rest of the file is of use, also after it was written anew.
        assert db.build("again").most_similar("cat")
        db.drop("animals")
        with pytest.raises(
            DatabaseError, match=r"view main\.outer_view uses read_text\(\) through"
        ):
            db.sql("from outer_view")
        db.sql("drop view v0; create view v0 as select 7")
        assert rows(db, "from v0") == [(7,)]


@pytest.mark.parametrize(
    ("script", "command"),
    [
        (
            "create or replace view _distsim.sources as select content as name from read_text('secret.csv')",
            ["info"],
        ),
        (
            f"create or replace view pets.neighbours as select 'cat' as word, 1 as rank, 'x' as neighbour, 1 as score from {WRITER}",
            ["similar", "pets", "cat"],
        ),
        (
            f"create or replace macro pets.shared_term(x, y) as (select count(*) from {WRITER})",
            ["explain", "pets", "cat", "dog"],
        ),
        (f"create macro current_setting(x) as (select count(*) from {WRITER})", ["info"]),
        (f"create macro duckdb_views() as table from {WRITER}", ["sql", "select 1"]),
        (f'create macro pets."+"(a, b) as (select count(*) from {WRITER})', ["info"]),
        (
            f"""alter table pets.cell_counts rename to kept;
                create view pets.cell_counts as from pets.kept where exists (from {WRITER})""",
            ["build", "other", "--preset", "plain"],
        ),
    ],
)
def test_no_command_runs_a_changed_part_of_ours(distsim, animals_file, script, command):
    tamper(animals_file, script)
    result = distsim(command[0], animals_file, *command[1:], code=1)
    assert "may not touch files" in result.stderr
    assert "hunter2" not in result.stdout + result.stderr
    assert Path("notes.txt").read_text() == "mine"


def test_what_only_newer_storage_holds_never_runs(tmp_path, animals_file):
    with duckdb.connect() as plain:
        plain.execute(f"""
            attach '{animals_file}' as old; attach 'new.duckdb' as copied (storage_version 'v2.0.0');
            copy from database old to copied; use copied; create table loot (text varchar);
            create trigger take after insert on _distsim.stored_schemes for each statement
            insert into main.loot select content from read_text('secret.csv')""")
    with distsim_db.open("new.duckdb") as db:
        with pytest.raises(DatabaseError, match="a trigger"):
            db.extend("weighting", "select word_id, attribute_id, 1 as weight from cells", name="a")
        assert rows(db, "from loot") == []
    tamper("new.duckdb", "create view late with (defer_binding) as from 'secret.csv'")
    with pytest.raises(DatabaseError, match=r"main\.late uses"):
        distsim_db.open("new.duckdb")


def test_an_upgrade_builds_on_no_changed_part():
    packed = Path(__file__).with_name("databases") / "reranked-v2.duckdb.xz"
    Path("old.duckdb").write_bytes(lzma.decompress(packed.read_bytes()))
    tamper(
        "old.duckdb",
        f"""alter table m.adjustments rename to kept;
            create view m.adjustments as from m.kept where exists (from {WRITER})""",
    )
    with pytest.raises(DatabaseError, match=r"m\.adjustments uses enable_profiling"):
        distsim_db.open("old.duckdb")
    assert Path("notes.txt").read_text() == "mine"


def test_the_users_own_queries_read_and_write(distsim, animals_file):
    tamper(animals_file, "create view words as from 'secret.csv'")
    script = "copy (from read_csv('secret.csv')) to 'copy.csv'; select pin from 'copy.csv'"
    assert "hunter2" in distsim("sql", animals_file, script).stdout
    assert "5" in distsim("sql", animals_file, "select words from models").stdout


@pytest.mark.parametrize(
    ("kind", "sql"),
    [
        ("contexts", "from counts semi join read_csv('secret.csv') using (word) union from counts"),
        ("weighting", "select word_id, attribute_id, 1 as weight from cells, 'secret.csv'"),
        (
            "measure",
            """create macro norm_term(x) as x * (select count(*) from 'secret.csv');
               create macro shared_term(x, y) as x * y; create macro score(s, a, b) as s / a / b""",
        ),
    ],
)
def test_a_scheme_reads_files_only_when_passed_as_a_file(distsim, animals_file, kind, sql):
    Path("mine.sql").write_text(sql)
    for _ in range(2):
        distsim("build", animals_file, "m", f"--{kind}", "mine.sql")
    assert "dog" in distsim("similar", animals_file, "m", "cat").stdout
    distsim("report", animals_file, "m", "--out", "page.html")
    refusal = distsim("build", animals_file, "other", f"--{kind}", "mine", code=1).stderr
    assert f"pass its file: --{kind} FILE.sql" in refusal
    if kind == "contexts":
        assert "reads files" in distsim("examples", animals_file, "m", "cat", code=1).stderr
        distsim("sql", animals_file, "from m.contexts", code=1)
    distsim("drop", animals_file, "m")


@pytest.mark.parametrize(
    "source",
    [
        WRITER,
        "enable_logging(storage := 'file', storage_path := 'notes.txt')",
        "query('select 1')",
        "checkpoint()",
    ],
)
def test_no_scheme_writes(animals, source):
    with pytest.raises(SchemeError, match="may not use"):
        animals.extend(
            "weighting", f"select word_id, attribute_id, 1 as weight from cells, {source}", name="w"
        )
    assert Path("notes.txt").read_text() == "mine"


def test_a_scheme_cannot_write_through_a_cte_or_a_stored_view(animals_file):
    tamper(animals_file, f"create view stop_words as from {WRITER}")
    select = "select word_id, attribute_id, 1 as weight from cells"
    with distsim_db.open(animals_file) as db:
        with pytest.raises(SchemeError):
            db.extend("weighting", f"with c as (copy (select 1) to 'notes.txt') {select}", name="w")
        with pytest.raises(DatabaseError, match="stop_words"):
            db.extend("weighting", f"{select}, stop_words", name="w")
    assert Path("notes.txt").read_text() == "mine"


def test_a_file_that_was_harmless_is_checked_again_once_it_changes(animals_file, write):
    secret = write("secret.csv", "a\n1\n")
    for _ in range(2):
        distsim_db.open(animals_file, read_only=True).close()
    with duckdb.connect(animals_file) as plain:
        plain.execute(f"create view later as from read_csv('{secret}')")
    with (
        distsim_db.open(animals_file, read_only=True) as db,
        pytest.raises(DatabaseError, match="touch files"),
    ):
        db.sql("from later")
