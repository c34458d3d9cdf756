"""Lets Ctrl-C stop a query. DuckDB looks for it only between tasks, and one task may take hours."""

import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

import duckdb

_running: list[duckdb.DuckDBPyConnection] = []


@contextmanager
def interruptible(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """Leaves alone a program that handles signals in its own way."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    ours = _alarm(os.getpid()).fileno()
    before = signal.set_wakeup_fd(ours)
    if before not in (-1, ours):
        signal.set_wakeup_fd(before)
    _running.append(connection)
    try:
        yield
    finally:
        _running.remove(connection)
        signal.set_wakeup_fd(before)


@cache
def _alarm(process: int) -> socket.socket:
    """Where the interpreter writes a signal's number at once, while the main thread is busy."""
    listener, alarm = socket.socketpair()
    alarm.setblocking(False)

    def watch() -> None:
        while numbers := listener.recv(64):
            for connection in list(_running) if signal.SIGINT in numbers else ():
                with suppress(duckdb.Error):
                    connection.interrupt()

    threading.Thread(target=watch, name="distsim-interrupts", daemon=True).start()
    return alarm
