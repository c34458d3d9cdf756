"""Cuts a huge file into pieces that workers can read apart."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from distsim_db.files.delimited import Row
from distsim_db.loading.lines import FileIds, LineSink
from distsim_db.loading.staging import TextInput


@dataclass
class Piece:
    """Whole lines of one file."""

    # Files of text, each with the number of lines before it; or of quoted rows, with None.
    chunks: list[tuple[Path, int | None]] = field(default_factory=list)
    characters: int = 0
    # That of the whole file.
    digest: str = ""

    def copy(self, lines: LineSink, ids: FileIds) -> str:
        for path, lines_before in self.chunks:
            if lines_before is None:
                lines.add_quoted(ids, json.loads(path.read_bytes()))
            else:
                lines.add(ids, path.read_bytes().decode(), lines_before)
        return self.digest


def can_cut(opened: TextInput) -> bool:
    """Whether its lines mean the same wherever they stand."""
    return not opened.is_empty and (opened.format.name == "text" or bool(opened.layout.table))


def cut(opened: TextInput, folder: Path, characters: int) -> list[Piece]:
    """Keeps the file's lines in the folder, unpacked, in pieces of about so many characters."""
    cutter = _Cutter(folder, characters)
    digest = opened.copy_lines(cutter, FileIds(0, 0, 0))
    pieces = cutter.pieces
    # A row of totals is told by the rows above it, so it must not stand almost alone.
    if len(pieces) > 1 and 2 * pieces[-1].characters < characters:
        pieces[-2].chunks += pieces[-1].chunks
        del pieces[-1]
    for piece in pieces:
        piece.digest = digest
    return pieces


class _Cutter:
    """Takes a file's lines in place of the database."""

    def __init__(self, folder: Path, characters: int) -> None:
        self._folder, self._characters = folder, characters
        self.pieces = [Piece()]
        self._is_at_line_end = True

    def add(self, ids: FileIds, text: str, lines_before: int) -> None:
        self._keep(text, lines_before)
        self._is_at_line_end = text.endswith("\n")

    def add_quoted(self, ids: FileIds, rows: Sequence[Row]) -> None:
        self._keep(json.dumps(rows), None)

    def _keep(self, text: str, lines_before: int | None) -> None:
        if self.pieces[-1].characters >= self._characters and self._is_at_line_end:
            self.pieces.append(Piece())
        piece = self.pieces[-1]
        path = self._folder / f"{len(self.pieces)}-{len(piece.chunks)}"
        path.write_bytes(text.encode())
        piece.chunks.append((path, lines_before))
        piece.characters += len(text)
