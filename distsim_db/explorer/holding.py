"""Has the database open only while a request needs it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from distsim_db import database
from distsim_db.database import Database
from distsim_db.errors import BusyError


class Holder:
    """Requests that overlap share one opening."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._turn = threading.Lock()
        self._open: Database | None = None
        self._readers = 0
        self._is_writing = False

    @contextmanager
    def reading(self) -> Iterator[Database]:
        with self._turn:
            self.check_is_free()
            self._open = self._open or database.open(self.path, read_only=True, sealed=True)
            self._readers += 1
            shared = self._open
        try:
            yield shared
        finally:
            with self._turn:
                self._readers -= 1
                if not self._readers:
                    self._open = None
                    shared.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Turns new readers away, so that a job gets the file once the present ones are done."""
        with self._turn:
            self.check_is_free()
            self._is_writing = True
        try:
            yield
        finally:
            self._is_writing = False

    def check_is_free(self) -> None:
        if self._is_writing:
            raise BusyError(f"{self.path} is being written.")
