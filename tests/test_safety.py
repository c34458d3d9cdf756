"""Real processes that are killed, interrupted, or run out of disk or memory."""

import gzip
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import duckdb
import pytest
from samples import contents, counts_frame, rows, zipfian_counts

import distsim_db
from distsim_db import UsageError
from distsim_db.cli import app

resource = pytest.importorskip("resource", reason="needs POSIX signals and limits")

COMMANDS = {
    "first load": ["load", "new.duckdb", "text.txt"],
    "load": ["load", "db.duckdb", "text.txt"],
    "rebuild": ["build", "db.duckdb", "m", "--preset=plain", "--weighting", "log_dice"],
    "extend": ["extend", "db.duckdb", "weighting", "flat.sql"],
    "drop": ["drop", "db.duckdb", "dataframe"],
    "export": ["export", "db.duckdb", "m", "out.tsv"],
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    (folder / "text.txt").write_text("".join(f"w{n % 97} w{n % 89} w{n}\n" for n in range(20_000)))
    (folder / "flat.sql").write_text("select word_id, attribute_id, 1 as weight from cells")
    with distsim_db.open(folder / "db.duckdb") as db:
        db.load(counts_frame(zipfian_counts(100, 700)))
        db.build("m", preset="plain", weighting="raw").export(folder / "out.tsv", top=1)
    return folder


@pytest.fixture
def fresh(original, tmp_path, monkeypatch):
    """Makes the current folder a new copy of the original."""

    def copy():
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        monkeypatch.chdir(shutil.copytree(original, folder))

    copy()
    return copy


def state():
    found = [Path("out.tsv").read_text()]
    for name in ("db.duckdb", "new.duckdb"):
        if Path(name).exists():
            with distsim_db.open(name, read_only=True) as db:
                own = [
                    *contents(db),
                    rows(db, "from schemes"),
                    rows(db, "select name, weighting from models"),
                ]
                own += [db.model(model).most_similar("w1") for model, _ in own[-1]]
            # An empty database is as good as none.
            found += [own] if any(own) else []
    return found


def run_here(arguments):
    app(arguments, standalone_mode=False)


def start(arguments, limits=()):
    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        for limit, size in limits:
            resource.setrlimit(limit, (size, size))

    return subprocess.Popen(
        [sys.executable, "-m", "distsim_db", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "DISTSIM_TRACE": "1", "OPENBLAS_NUM_THREADS": "1"},
        preexec_fn=prepare,
    )


def finish(process):
    with process:
        try:
            printed = process.communicate(timeout=90)[1]
        finally:
            process.kill()
    assert "Traceback" not in printed, printed
    return printed


def assert_recovers(arguments, before, after):
    assert state() in (before, after)
    run_here(arguments)
    assert state() == after
    assert not list(Path().glob(".*draft*"))


@pytest.mark.parametrize("name", COMMANDS)
def test_killed_or_interrupted_at_any_step(fresh, name):
    arguments = COMMANDS[name]
    before = state()
    steps = finish(start(arguments)).splitlines()
    after = state()
    assert before != after
    # The last stop is just after the commit, while the change is only in the log.
    last = max(place for place, step in enumerate(steps) if "  commit" in step or "export/" in step)
    stops = [
        (last // 8, signal.SIGKILL),
        (last // 2, signal.SIGINT),
        (last - 1, signal.SIGKILL),
        (last, signal.SIGKILL),
    ]
    for stop, sent in stops:
        fresh()
        process = start(arguments)
        for _ in range(stop + 1):
            process.stderr.readline()
        process.send_signal(sent)
        finish(process)
        assert_recovers(arguments, before, after)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_full_disk(fresh, name):
    before = state()
    run_here(COMMANDS[name])
    after = state()
    fresh()
    # No file may grow past this, which fails a write as a full disk does.
    process = start(COMMANDS[name], [(resource.RLIMIT_FSIZE, 50)])
    assert "error: the disk has no room left" in finish(process)
    assert (process.returncode, state()) == (1, before)
    assert_recovers(COMMANDS[name], before, after)


@pytest.mark.parametrize("name", ["load", "rebuild", "extend"])
def test_duckdb_runs_out_of_memory(fresh, name):
    before = state()
    process = start([*COMMANDS[name], "--memory-limit", "3MB"])
    assert "Raise --memory-limit" in finish(process)
    assert (process.returncode, state()) == (1, before)
    run_here(COMMANDS[name])
    assert state() != before


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_the_kernel_runs_out_of_memory(fresh):
    with distsim_db.open("db.duckdb") as db:
        db.load(counts_frame({(f"x{n}", "same"): 1 for n in range(40_000)}))
    before = state()
    arguments = [
        "build",
        "db.duckdb",
        "m",
        "--preset=plain",
        "--weighting",
        "raw",
        "--top",
        "40000",
        "--threads",
        "1",
    ]
    process = start(arguments, [(resource.RLIMIT_AS, 8 << 30)])
    assert "ran out of memory" in finish(process)
    assert (process.returncode, state()) == (1, before)


def test_past_its_memory_limit_a_query_spills_beside_the_file(fresh):
    with distsim_db.open("db.duckdb", memory_limit="60MB", threads=1) as db:
        db.sql("create temp table big as select hash(i) as h from range(15000000) as t (i)")
        assert list(Path("db.duckdb.tmp").iterdir())
        with distsim_db.open("db.duckdb") as again:
            assert "w1" in again.model("m")


def test_ctrl_c_stops_a_query_that_is_one_long_task(fresh):
    endless = "(select sum(hash(i)) from range(10000000000000) as t (i))"
    Path("endless.sql").write_text(f"select word_id, attribute_id, {endless} as weight from cells")
    before = state()
    process = start(
        [
            "build",
            "db.duckdb",
            "m",
            "--preset=plain",
            "--weighting",
            "endless.sql",
            "--threads",
            "1",
        ]
    )
    next(line for line in process.stderr if 'comment on view "m"."weighting"' in line)
    time.sleep(0.5)
    process.send_signal(signal.SIGINT)
    finish(process)
    assert (process.returncode, state()) == (130, before)


def test_no_output_replaces_an_input_or_the_database(fresh):
    words, terms, moved = Path("words.txt"), Path("terms.txt"), Path("moved.txt")
    words.write_text("w1\nw2\n")
    terms.write_text("w1 w1\n")
    Path("page.html").write_text("<!doctype html> a corpus")
    moved.write_bytes(gzip.compress(Path("text.txt").read_bytes()))
    os.link("db.duckdb", "link.tsv")
    with distsim_db.open("db.duckdb") as db:
        db.load("text.txt", "page.html", terms=terms)
        model = db.build("m", contexts="counts", preset="plain", weighting="flat.sql", words=words)
        for name in (
            words,
            terms,
            moved,
            "text.txt",
            "flat.sql",
            "db.duckdb",
            "db.duckdb.wal",
            "link.tsv",
        ):
            with pytest.raises(UsageError, match="Name another file"):
                model.export(name, format="tsv")
        with pytest.raises(UsageError, match="is an input"):
            db.report(model, out="page.html")
        # Once dropped, the file is the only copy.
        db.drop("text.txt")
        with pytest.raises(UsageError, match="is an input"):
            model.export("text.txt")


def test_the_lock_outlasts_other_uses_of_the_file_in_the_process(fresh):
    with distsim_db.open("db.duckdb") as db:
        distsim_db.open("db.duckdb").close()
        with pytest.raises(UsageError):
            db.model("m").export("db.duckdb", format="tsv")
        assert [source.name for source in db.load(".", format="text")] == [
            f"{Path.cwd().name}/{name}" for name in ("flat.sql", "out.tsv", "text.txt")
        ]
        assert "locked by another process" in finish(start(["info", "db.duckdb"]))


def test_an_empty_file_or_a_stray_log_does_not_stop_a_first_load(fresh):
    Path("new.duckdb").touch()
    Path("new.duckdb.wal").write_bytes(b"left by a database that was deleted")
    with pytest.raises(distsim_db.DatabaseError, match="is empty"):
        distsim_db.open("new.duckdb", read_only=True)
    run_here(COMMANDS["first load"])
    assert len(state()) == 3


def test_names_are_never_run_as_sql(tmp_path):
    name = "x\"; drop schema main cascade; --'$a [*]"
    folder = tmp_path / name
    folder.mkdir()
    for file, text in {
        f"{name}.txt": "a b c\nd b c\n",
        f"{name}.sql": "select word_id, attribute_id, 1 as weight from cells",
        f"{name}.toml": 'weighting = "raw"',
    }.items():
        (folder / file).write_text(text)
    with distsim_db.open(folder / f"{name}'s.duckdb") as db:
        db.load(folder / f"{name}.txt", name=name, tags={name: name})
        model = db.build(
            name, source=f"{name}={name}", preset="plain", weighting=folder / f"{name}.sql"
        )
        assert model.most_similar("a") == [("d", 1)]
        assert all(path.exists() for path in model.export(folder / f"{name}.parquet"))
        db.experiment(folder / f"{name}.toml", source=name, out=folder / f"{name}.html")
        for kind in ("model", "source", "weighting", "experiment"):
            db.drop(name, kind=kind)
    with duckdb.connect(folder / f"{name}'s.duckdb") as plain:
        assert plain.sql("select count(*) from sources").fetchall() == [(0,)]
