"""Runs the user's SQL in a process of its own, which can be stopped whatever it is doing."""

import logging
import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Concatenate
lazy from multiprocessing import forkserver

import psutil

from distsim_db import database
from distsim_db.database import Database
from distsim_db.errors import DatabaseError, DistsimError, UsageError
from distsim_db.storage.guard import harmless_states
from distsim_db.storage.resources import sql_text

_AT_ONCE = 2
# DuckDB keeps to its limit in most of its work. The rest of the process gets so much on top.
_SPARE_BYTES = 1e9
_PRELOADED = ["distsim_db.explorer.preloading"]


class Jobs:
    def __init__(self, path: Path, seconds: float, memory_limit: str) -> None:
        self._path, self._seconds, self._memory_limit = path, seconds, memory_limit
        with database.open(":memory:", memory_limit=memory_limit) as empty:
            self._bytes = _SPARE_BYTES + empty.sql(sql_text("catalog/memory_limit"))["bytes"][0]
        self._places = threading.Semaphore(_AT_ONCE)
        self._context: Any = multiprocessing.get_context()
        if "forkserver" in multiprocessing.get_all_start_methods():
            self._context = multiprocessing.get_context("forkserver")
            self._context.set_forkserver_preload(_PRELOADED)

    def warm_up(self) -> None:
        """Starts the process from which the jobs are forked."""
        if self._context.get_start_method() == "forkserver":
            forkserver.ensure_running()

    def run[**Arguments, Result](
        self,
        is_cancelled: Callable[[], bool],
        writes: bool,
        job: Callable[Concatenate[Database, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """One that `writes` has no limits, and like any write happens whole or not at all."""
        opening = {"read_only": not writes, "memory_limit": None if writes else self._memory_limit}
        receiver, sender = self._context.Pipe(duplex=False)
        process = self._context.Process(
            target=_work,
            args=(
                sender,
                self._path,
                opening,
                partial(_with, job, args, kwargs),
                list(harmless_states),
            ),
            daemon=True,
        )
        with self._places, receiver:
            with sender:
                process.start()
            try:
                started = time.monotonic()
                while not receiver.poll(0.03):
                    if is_cancelled():
                        raise UsageError("it was cancelled.")
                    if not writes:
                        self._check_limits(process.pid, time.monotonic() - started)
                outcome: Result | DistsimError = receiver.recv()
            except EOFError:
                raise DatabaseError("its process ended without a result.") from None
            finally:
                process.kill()
                process.join()
        if isinstance(outcome, DistsimError):
            raise outcome
        return outcome

    def _check_limits(self, process: int, seconds: float) -> None:
        if seconds > self._seconds:
            raise UsageError(
                f"it was stopped after {self._seconds:g} s. Ask for less, such as one word of "
                "`similarities`, or start the explorer with a higher --time-limit."
            )
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(process).memory_info().rss > self._bytes:
                raise UsageError(
                    f"it was stopped at over {self._memory_limit} of memory. Ask for less, or "
                    "start the explorer with a higher --memory-limit."
                )


def _with(job: Callable[..., object], args: Any, kwargs: Any, db: Database) -> object:
    return job(db, *args, **kwargs)


def _work(
    sender: Connection,
    path: Path,
    opening: Any,
    job: Callable[[Database], object],
    states: list[Any],
) -> None:
    harmless_states.extend(states)
    threading.Thread(target=_end_with_server, daemon=True).start()
    logging.disable(logging.WARNING)
    # Ctrl-C reaches the server too.
    with suppress(KeyboardInterrupt):
        try:
            with database.open(path, create=False, sealed=True, **opening) as db:
                outcome = job(db)
        except DistsimError as error:
            outcome = error
        sender.send(outcome)


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
