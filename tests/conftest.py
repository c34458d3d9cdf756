import io
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from samples import ANIMALS, counts_frame

import distsim_db
from distsim_db import cli
from distsim_db.engines import kernel
from distsim_db.progress import log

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


@pytest.fixture
def animals_file(tmp_path):
    """A closed database with the model `pets`."""
    path = tmp_path / "zoo.duckdb"
    with distsim_db.open(path) as database:
        database.load(counts_frame(ANIMALS), name="animals")
        database.build("pets", preset="plain", weighting="raw")
    return path


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def distsim(tmp_path, monkeypatch):
    """Runs the command in this process, and checks its exit code."""

    def run(*arguments, code=0, stdin=""):
        streams = {name: io.TextIOWrapper(io.BytesIO(), "utf-8") for name in ("stdout", "stderr")}
        with monkeypatch.context() as patch, logging_restored():
            patch.chdir(tmp_path)
            patch.setattr(sys, "argv", ["distsim", *map(str, arguments)])
            patch.setattr(
                sys,
                "stdin",
                io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())), "utf-8"),
            )
            for name, stream in streams.items():
                patch.setattr(sys, name, stream)
            with pytest.raises(SystemExit) as ending:
                cli.main()
        texts = {name: stream.detach().getvalue().decode() for name, stream in streams.items()}
        assert (ending.value.code or 0) == code, texts["stderr"]
        return subprocess.CompletedProcess(arguments, code, **texts)

    return run


@contextmanager
def logging_restored():
    handlers, level = log.handlers, log.level
    try:
        yield
    finally:
        log.handlers = handlers
        log.setLevel(level)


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
