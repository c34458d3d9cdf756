"""A worker's side: runs one task in a database of its own."""

import hashlib
import os
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import duckdb

from distsim_db import version
from distsim_db.errors import ClusterError
from distsim_db.storage import resources
from distsim_db.storage.connecting import IN_MEMORY
from distsim_db.storage.session import Session, literal
from distsim_db.storage.store import Store

# Dask pauses a worker at 80% of its memory, and the kernel needs some too.
_MEMORY_SHARE = 0.5

_kept = threading.local()


def release() -> str:
    """Equal on two machines that run the same code."""
    return f"distsim-db {version.__version__} ({_code_digest()}) on DuckDB {duckdb.__version__}"


@cache
def _code_digest() -> str:
    files = *resources.PACKAGE.rglob("*.py"), *resources.folder("sql").rglob("*.sql")
    texts = sorted(file.read_text(encoding="utf-8") for file in files)
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:8]


def check(folder: Path, expected: str, dask_worker: object = None) -> None:
    name = f"worker {getattr(dask_worker, 'address', '')}"
    if release() != expected:
        raise ClusterError(
            f"{name} has another version: {release()}, where this machine has {expected}. "
            "Install the same on all."
        )
    if not os.access(folder, os.W_OK):
        raise ClusterError(
            f"{name} cannot see or write in {folder.parent}. With --scratch, name a folder that "
            "every machine has under the same path."
        )


def attempt[Result](task: Callable[[Session, Path], Result], folder: Path, expected: str) -> Result:
    """Only the files that a finished attempt names are ever read, so none counts twice."""
    from distributed import get_worker

    own = get_worker()
    check(folder, expected, own)
    # Making a database takes longer than many a task, so a thread keeps one that it rolled back.
    store = vars(_kept).pop("store", None) or _new_store(own)
    try:
        with store.writing(commit=False) as session:
            result = task(session, Path(tempfile.mkdtemp(dir=folder)))
    except BaseException:
        store.close()
        raise
    _kept.store = store
    return result


def _new_store(worker: Any) -> Store:
    store = Store(Path(IN_MEMORY), read_only=False, create=True)
    memory = (worker.memory_manager.memory_limit or 0) * _MEMORY_SHARE / worker.state.nthreads
    # Dask gives each task one thread, and removes the worker's folder when it ends.
    store.limit(1, f"{int(memory)}B" if memory else None)
    spill = tempfile.mkdtemp(dir=worker.local_directory)
    store.connection.execute(f"set temp_directory = {literal(spill)}")
    return store
