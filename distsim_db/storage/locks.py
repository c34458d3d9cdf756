"""Keeps threads apart where DuckDB shares something between all its connections to a file."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakSet, WeakValueDictionary

import duckdb


class SharedLock:
    """Many threads may share it, or one may have it alone. A thread never waits for itself."""

    def __init__(self) -> None:
        self._turn = threading.RLock()
        self._left = threading.Condition()
        self._sharers = Counter[int]()

    @contextmanager
    def shared(self) -> Iterator[None]:
        thread = threading.get_ident()
        with self._left if self._sharers[thread] else self._turn, self._left:
            self._sharers[thread] += 1
        try:
            yield
        finally:
            with self._left:
                self._sharers -= Counter([thread])
                self._left.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._turn:
            with self._left:
                self._left.wait_for(lambda: self._sharers.keys() <= {threading.get_ident()})
            yield


@dataclass(eq=False)
class Locks:
    # The optimiser's settings, while a statement is planned.
    planner: SharedLock = field(default_factory=SharedLock)
    # The file itself, which a rewrite replaces.
    file: SharedLock = field(default_factory=SharedLock)
    # The connections that outlive an operation, and so may be amid a transaction.
    analysts: WeakSet[duckdb.DuckDBPyConnection] = field(default_factory=WeakSet)


_by_file = WeakValueDictionary[Path, Locks]()
_finding = threading.Lock()


def locks_of(file: Path) -> Locks:
    with _finding:
        return _by_file.setdefault(file.resolve(), Locks())
