"""Brings each input into the temporary table `lines`, having told its format and layout."""

import glob
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

import duckdb

from distsim_db.errors import InputError, UsageError
from distsim_db.files.textfiles import TextDigest, read_chunks, starts_like_mythes
from distsim_db.loading import formats, headers, layout
from distsim_db.loading.inputs import Input
from distsim_db.progress import Bar
from distsim_db.storage.session import Session

_SAMPLE_LINES = 100


@contextmanager
def _blaming(item: Input) -> Iterator[None]:
    try:
        yield
    except (InputError, duckdb.InvalidInputException, duckdb.IOException) as error:
        raise InputError(f"{item.label}: {error}") from error


class TextInput:
    """A text file, of which the first chunk has been read."""

    unit = "line"

    def __init__(
        self,
        item: Input,
        allowed: Sequence[str],
        columns: Sequence[str] | None,
        encoding: str | None,
        bar: Bar,
    ) -> None:
        chunks = read_chunks(str(item.path), encoding, bar.advance)
        if item.conllu is not None:
            chunks, allowed = iter(item.conllu), ["conllu"]
        first = ""
        for chunk in chunks:
            first += chunk
            if not chunk.isspace():
                break
        self._chunks = chain([first], chunks)
        lines = [line[:100_000] for line in first.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]]
        self.is_empty = not first or first.isspace()
        self.format = "text"
        self.layout = layout.Layout()
        if self.is_empty:
            return
        with _blaming(item):
            self.format = formats.choose(item.name, lines, allowed)
            if self.format in headers.TABLES:
                self.layout = layout.layout_of_text(lines, self.format, columns)
            elif columns:
                raise UsageError(f"--columns is for tables, and {item.label} is {self.format}.")
            elif self.format == "mythes" and starts_like_mythes(first):
                blank_lines = next(place for place, line in enumerate(lines) if line.strip())
                self.layout = layout.Layout(header_line=blank_lines + 1)

    def copy(self, session: Session, **ids: int) -> str:
        """Adds the lines, and returns their digest."""
        digest = TextDigest()
        lines_before = 0
        for chunk in self._chunks:
            session.run("load/add_chunk", text=chunk, lines_before=lines_before, **ids)
            lines_before += chunk.count("\n")
            digest.add(chunk)
        return digest.value()


class TableInput:
    """A DataFrame or a Parquet file."""

    unit = "row"
    is_empty = False

    def __init__(
        self, item: Input, allowed: Sequence[str], columns: Sequence[str] | None, session: Session
    ) -> None:
        self._item = item
        with _blaming(item):
            if item.frame is not None:
                # The index is data where it has a name, as after a groupby.
                frame = item.frame.reset_index(drop=not all(item.frame.index.names))
                self._rows = session.connection.from_df(frame)
            else:
                self._rows = session.connection.read_parquet(glob.escape(str(item.path)))
            names = self._rows.columns
            self.format = formats.choose(item.name, [headers.UNIT_SEPARATOR.join(names)], allowed)
            if self.format in headers.TABLES:
                self.layout = layout.layout_of_frame(names, self.format, columns)
            elif self.format == "text" and len(names) == 1:
                self.layout = layout.Layout()
            else:
                raise InputError(
                    f"a table of {len(names)} columns cannot be read as {self.format}. "
                    "Pass one column of text, or name another --format."
                )

    def copy(self, session: Session, **ids: int) -> str:
        """Adds the rows, and returns their digest."""
        session.connection.register("table_input", self._rows)
        with _blaming(self._item):
            session.run("load/add_rows", **ids)
        return str(session.record("load/rows_digest", **ids)["digest"])
