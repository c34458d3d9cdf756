"""One worker against two, on this machine, with the results checked against no cluster at all."""

import time
from itertools import islice
from pathlib import Path

import synthetic
import timing
from data import WIDE, loaded
from xopen import xopen

import distsim_db

FILE_LINES = 2_200_000
COUNTS = "select sum(md5_number_lower(concat_ws(' ', w1, w2, w3, frequency)))::varchar from ngrams"
LISTS = """
    select sum(md5_number_lower(concat_ws(' ', word, rank, neighbour)))::varchar from m.neighbours
"""


def trigram_files(folder: Path) -> list[Path]:
    """A tenth of the paper's corpus, in eight files."""
    files = []
    with xopen(synthetic.paper_files(folder, 0.1)[0], "rb") as source:
        while piece := b"".join(islice(source, FILE_LINES)):
            files.append(folder / f"3gm-{len(files):04}")
            files[-1].write_bytes(piece)
    return files


def measure(path: Path, job, check: str) -> tuple[str, str]:
    with distsim_db.open(path, threads=timing.THREADS) as db:
        started, used = time.perf_counter(), time.process_time()
        job(db)
        seconds, own = time.perf_counter() - started, time.process_time() - used
        return f"{seconds:.1f} s ({own:.1f} s)", db.sql(check).iloc[0, 0]


def run_both(folder: Path, files: list[Path], client: object) -> list[tuple[str, str]]:
    (path := folder / "workers.duckdb").unlink(missing_ok=True)
    return [
        measure(path, lambda db: db.load(files, name="web", cluster=client), COUNTS),
        measure(
            loaded("verbs", folder),
            lambda db: db.build("m", preset="plain", cluster=client, **WIDE),
            LISTS,
        ),
    ]


def main(folder: Path) -> None:
    """One run each. In brackets is the processor time of the coordinating process."""
    from distributed import Client

    files = trigram_files(folder)
    alone = run_both(folder, files, None)
    timing.row("No cluster", *(shown for shown, _ in alone))
    for workers in (1, 2):
        options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        with Client(n_workers=workers, **options) as client:
            results = run_both(folder, files, client)
        assert [digest for _, digest in results] == [digest for _, digest in alone]
        timing.row(workers, *(shown for shown, _ in results))
