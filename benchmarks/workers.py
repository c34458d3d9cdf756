"""One worker against two, on this machine, with the results checked against no cluster at all."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import synthetic
import timing
from data import WIDE, loaded

import distsim_db

COUNTS = "select sum(md5_number_lower(concat_ws(' ', w1, w2, w3, frequency)))::varchar from ngrams"
LISTS = """
    select sum(md5_number_lower(concat_ws(' ', word, rank, neighbour)))::varchar from m.neighbours
"""


def measure(path: Path, job, check: str) -> tuple[str, str]:
    with distsim_db.open(path, threads=timing.THREADS) as db:
        started, used = time.perf_counter(), time.process_time()
        job(db)
        seconds, own = time.perf_counter() - started, time.process_time() - used
        return f"{seconds:.1f} s ({own:.1f} s)", db.sql(check).iloc[0, 0]


@contextmanager
def cluster_of(workers: int) -> Iterator[object]:
    """With the scheduler in a process of its own, as `dask scheduler` has it."""
    from distributed import Client

    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/scheduler.json"
        shared = "--scheduler-file", file, "--host", "127.0.0.1", "--no-dashboard"
        roles = (
            ["scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0"],
            ["worker", "--nworkers", str(workers), "--nthreads", "1"],
        )
        processes = [
            subprocess.Popen(
                [sys.executable, "-m", "dask", *role, *shared], stderr=subprocess.DEVNULL
            )
            for role in roles
        ]
        try:
            with Client(scheduler_file=file) as client:
                client.wait_for_workers(workers, timeout=120)
                yield client
        finally:
            for process in reversed(processes):
                process.terminate()
                process.wait()


def compare(work: Callable[[object], tuple[str, str]]) -> None:
    """One run each. In brackets is the processor time of the coordinating process."""
    shown, expected = work(None)
    timing.row("No cluster", shown)
    for workers in (1, 2):
        with cluster_of(workers) as client:
            shown, digest = work(client)
        assert digest == expected
        timing.row(workers, shown)


def build(folder: Path) -> None:
    compare(
        lambda client: measure(
            loaded("verbs", folder),
            lambda db: db.build("m", preset="plain", cluster=client, **WIDE),
            LISTS,
        )
    )


def load(folder: Path) -> None:
    """A tenth of the paper's corpus, in one file."""
    file, path = synthetic.paper_files(folder, 0.1)[0], folder / "workers.duckdb"

    def work(client: object) -> tuple[str, str]:
        path.unlink(missing_ok=True)
        return measure(path, lambda db: db.load(file, cluster=client), COUNTS)

    compare(work)
