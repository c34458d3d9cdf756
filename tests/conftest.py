import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from running import run_command
from samples import ANIMALS, counts_frame

import distsim_db
from distsim_db.engines import kernel
from distsim_db.storage import relations, store

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_kernel_cache(tmp_path_factory):
    """The processes of one parallel run share it, so that each kernel is compiled once."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
        patch.setenv("XDG_CACHE_HOME", str(run / "cache"))
        patch.setenv("XDG_STATE_HOME", str(run / "state"))
        yield


@pytest.fixture(scope="session", autouse=True)
def quick_databases_in_memory(tmp_path_factory):
    """Hundreds of tests start from an empty one, which is quicker to copy than to make.

    Its models get no comments on their columns. A database in a file goes the whole way.
    """
    empty = tmp_path_factory.mktemp("empty") / "empty.duckdb"
    distsim_db.open(empty).close()
    initialise, comment_columns = store.initialise, relations.comment_columns

    def copy_empty(session):
        if session.own_files():
            return initialise(session)
        with session.connection.cursor() as cursor:
            # Small tables are never split among threads, which would only wait for each other.
            cursor.execute("set threads = 1")
            cursor.execute(f"attach '{empty}' as empty (read_only)")
            return cursor.execute("copy from database empty to memory; detach empty")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "initialise", copy_empty)
        patch.setattr(
            relations,
            "comment_columns",
            lambda session, *more: session.own_files() and comment_columns(session, *more),
        )
        yield


@pytest.fixture
def compiled_kernel(monkeypatch):
    """Small inputs would otherwise run the kernel's source in the interpreter."""
    monkeypatch.setattr(kernel, "INTERPRETED_PRODUCTS", -1)


@pytest.fixture
def db():
    with distsim_db.open(":memory:") as database:
        yield database


@pytest.fixture
def animals(db):
    db.load(counts_frame(ANIMALS), name="animals")
    return db


@pytest.fixture(scope="session")
def first_animals_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("animals") / "zoo.duckdb"
    with distsim_db.open(path) as database:
        database.load(counts_frame(ANIMALS), name="animals")
        database.build("pets", preset="plain", weighting="raw")
    return path


@pytest.fixture
def animals_file(first_animals_file, tmp_path):
    """A closed database with the model `pets`."""
    return Path(shutil.copy(first_animals_file, tmp_path))


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def distsim(tmp_path):
    return partial(run_command, tmp_path)


@pytest.fixture
def distsim_process(tmp_path):
    """Runs the command in a process of its own, and checks its exit code."""

    def run(*arguments, code=0, stdin=""):
        result = subprocess.run(
            [sys.executable, "-m", "distsim_db", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            check=False,
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert result.returncode == code, result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def real_data():
    if "DISTSIM_DATA" not in os.environ:
        pytest.skip("set DISTSIM_DATA to run on real corpora (docs/benchmarks.md)")
    return Path(os.environ["DISTSIM_DATA"])
