"""Stages the rows of a table as documents, or as metadata for other documents."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from distsim_db.errors import InputError, listing
from distsim_db.files.textfiles import CHUNK_CHARACTERS
from distsim_db.loading import long_lines, markup, records
from distsim_db.loading.lines import FileIds, Lines, storable
from distsim_db.loading.options import LoadOptions
from distsim_db.loading.records import Row, as_text
from distsim_db.loading.wrapping import unwrapped


class RowCopier:
    """`place` is how to name a row, but for its number: 'news.csv, line'."""

    def __init__(self, rows: Iterator[Row], format: str, options: LoadOptions, place: str) -> None:
        self._options, self._place = options, place
        self._columns, self._rows = records.with_columns(rows)
        self.remarks = Counter[str]()
        self._digest = hashlib.sha256()
        self._text_column = self._name_column = None
        if not self._columns.names:
            raise InputError("it has no rows below its header.")
        if format != "metadata":
            self._text_column = self._columns.text(options.text_column)
            self._name_column = self._columns.find("name")
        elif not (key := self._columns.key()):
            raise InputError(
                "metadata needs a column `name` or `file` to say which document a row describes, "
                f"and this has: {listing(self._columns.names)}."
            )
        else:
            self._name_column = key
        self._id_column = self._columns.find("id")

    def prose(self) -> str:
        return "\n".join(self._text(row) for row in self._columns.sample)

    def copy(self, lines: Lines, ids: FileIds, file_name: str) -> str:
        """Returns a digest of the rows."""
        if self._text_column is None:
            self._copy_metadata(lines, ids)
            return self._digest.hexdigest()
        texts: list[str] = []
        written = line = size = 0

        def write() -> None:
            chunk = unicodedata.normalize("NFC", storable("\n".join(texts)).replace("\ufeff", ""))
            self._digest.update(chunk.encode())
            lines.add(ids, chunk if self._options.parser else long_lines.with_cuts(chunk), written)

        for number, (_, row) in enumerate(self._good_rows(), start=1):
            if not (text := self._text(row)).strip():
                self.remarks["rows without text left out"] += 1
                continue
            name = as_text(row.get(self._name_column or self._id_column or "")).strip()
            lines.start_document(
                ids, line + 1, name or f"{file_name}:{number}", self._metadata(row)
            )
            texts.append(text)
            line, size = line + text.count("\n") + 1, size + len(text)
            if size >= CHUNK_CHARACTERS:
                write()
                texts, written, size = [], line, 0
        write()
        return self._digest.hexdigest()

    def _copy_metadata(self, lines: Lines, ids: FileIds) -> None:
        for line, row in self._good_rows():
            if name := as_text(row.get(str(self._name_column))).strip():
                self._digest.update(name.encode(errors="replace"))
                lines.start_document(ids, line, name, self._metadata(row))
            else:
                self._reject(line, f"the {self._name_column} is missing")

    def _good_rows(self) -> Iterator[tuple[int, Mapping[str, Any]]]:
        for line, row in self._rows:
            if isinstance(row, str):
                self._reject(line, row)
            else:
                yield line, row

    def _reject(self, line: int, problem: str) -> None:
        if not self._options.skip_bad_lines:
            raise InputError(f"{self._place} {line}: {problem}. Fix it, or pass --skip-bad-lines.")
        self.remarks["bad lines skipped"] += 1

    def _text(self, row: Mapping[str, Any]) -> str:
        cell = row.get(self._text_column or "")
        if isinstance(cell, list):
            # Its items are sentences or paragraphs, or else tokens.
            items = [as_text(item) for item in cell]
            cell = ("\n" if any(" " in item for item in items) else " ").join(items)
        text = as_text(cell).replace("\r\n", "\n").replace("\r", "\n")
        if markup.has_html(text):
            return markup.html_text(text, self._options.lines)[0]
        return unwrapped(text, self._options.lines) if "\n" in text else text

    def _metadata(self, row: Mapping[str, Any]) -> dict[str, str]:
        found = {
            name.strip(): value
            for name, cell in row.items()
            if name != self._text_column and name != self._name_column and name.strip()
            if (value := as_text(cell).strip())
        }
        self._digest.update(repr(found).encode())
        return found
