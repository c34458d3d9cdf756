"""One worker against two, on this machine, with the results checked against no cluster at all."""

import time
from collections.abc import Callable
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


def compare(work: Callable[[object], tuple[str, str]]) -> None:
    """One run each. In brackets is the processor time of the coordinating process."""
    from distributed import Client

    shown, expected = work(None)
    timing.row("No cluster", shown)
    for workers in (1, 2):
        options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        with Client(n_workers=workers, **options) as client:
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
