"""Gathers text and the starts of documents, so that small files share a statement."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from distsim_db.files.delimited import Row
from distsim_db.files.textfiles import CHUNK_CHARACTERS
from distsim_db.storage.session import Session

_MOST_STARTS = 50_000


class FileIds(NamedTuple):
    batch: int
    part_id: int
    file_id: int


class LineSink(Protocol):
    def add(self, ids: FileIds, text: str, lines_before: int) -> None: ...

    def add_quoted(self, ids: FileIds, rows: Sequence[Row]) -> None:
        """Rows of a table that the CSV reader has read."""


class Lines:
    """What is added reaches the tables `lines` and `starts` by the next `flush`."""

    def __init__(self, session: Session) -> None:
        self.session = session
        for table in ("lines", "cells", "starts"):
            session.run(f"load/{table}")
        self._texts: list[str] = []
        self._places: list[tuple[int, ...]] = []
        self._starts: list[tuple[object, ...]] = []
        self._size = 0

    def add(self, ids: FileIds, text: str, lines_before: int) -> None:
        self._texts.append(text)
        self._places.append((*ids, lines_before))
        self._size += len(text) + 100
        if self._size >= CHUNK_CHARACTERS:
            self.flush()

    def add_quoted(self, ids: FileIds, rows: Sequence[Row]) -> None:
        text = json.dumps(rows, ensure_ascii=False, check_circular=False)
        self.session.run("load/tables/add_quoted_rows", rows=text, **ids._asdict())

    def start_document(
        self, ids: FileIds, line: int, name: str | None, metadata: Mapping[str, str]
    ) -> None:
        self._starts.append((*ids, line, name, metadata))
        if len(self._starts) >= _MOST_STARTS:
            self.flush()

    def release(self, batch: int) -> None:
        """Lets go of the text, unless a later batch has some."""
        if not self.session.column("load/later_lines", batch=batch):
            self.session.discard("lines")
            self.session.run("load/lines")

    def finish(self) -> None:
        """After the last input."""
        self.flush()

    def flush(self) -> None:
        if self._texts:
            texts = "\0\0".join(text.strip("\0") for text in self._texts)
            self.session.run("load/add_lines", texts=texts, places=json.dumps(self._places))
        if self._starts:
            starts = json.dumps(self._starts, ensure_ascii=False, check_circular=False)
            self.session.run("load/add_starts", starts=storable(starts))
        self._texts, self._places, self._starts, self._size = [], [], [], 0


def storable(text: str) -> str:
    """JSON and Python can spell half of a character, and NUL, which no text file gets past us."""
    return text.encode(errors="replace").decode().replace("\0", " ")
