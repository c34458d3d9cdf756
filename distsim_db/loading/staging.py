"""Brings each input into the temporary tables `lines` and `cells`, having told its layout."""

import glob
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import chain

import duckdb

from distsim_db.errors import InputError, UsageError
from distsim_db.files.textfiles import (
    CHUNK_CHARACTERS,
    TextDigest,
    read_ahead,
    read_chunks,
    starts_like_mythes,
)
from distsim_db.loading import detecting, formats, long_lines, markup, records
from distsim_db.loading.contents import Sample, Tagsets
from distsim_db.loading.documents import RowCopier
from distsim_db.loading.inputs import Input
from distsim_db.loading.layout import Layout, layout_of_frame, layout_of_text
from distsim_db.loading.lines import FileIds, Lines, LineSink
from distsim_db.loading.options import LoadOptions
from distsim_db.loading.wrapping import Wrapping
from distsim_db.progress import Bar
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Session

_SAMPLE_LINES = 100
_LONGEST_SAMPLE = 100_000
# The first bytes of a character, with which word2vec ends a word that it finds too long.
_CUT_CHARACTER = re.compile("[\udcc2-\udcf4][\udc80-\udcbf]{0,2}(?=[ \t]-?\\d)")


@contextmanager
def _blaming(item: Input) -> Iterator[None]:
    try:
        yield
    except (InputError, duckdb.InvalidInputException, duckdb.IOException) as error:
        raise InputError(f"{item.label}: {error}") from error


def _first_lines(text: str) -> list[str]:
    return [line[:_LONGEST_SAMPLE] for line in text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]]


def _later_lines(text: str) -> list[str]:
    """Lines from all over a chunk, since the first ones of a sorted table are much alike."""
    lines = text.split("\n")[_SAMPLE_LINES:]
    return [line[:_LONGEST_SAMPLE] for line in lines[:: len(lines) // _SAMPLE_LINES + 1]]


class Opened:
    """An input whose format and layout have been told."""

    unit = "line"
    is_empty = False
    format = formats.FORMATS["text"]
    layout = Layout()
    # Reads it, if its rows are documents or metadata.
    _copier: RowCopier | None = None

    def __init__(self, item: Input, options: LoadOptions) -> None:
        self.item, self._options = item, options

    @property
    def place(self) -> str:
        """How to name a line or a row of it, but for the number."""
        return f"{self.item.label}, {self.unit}"

    @property
    def remarks(self) -> Counter[str]:
        return self._copier.remarks if self._copier else Counter()

    def prose(self) -> str:
        """Some of its running text, to tell the language by."""
        return self._copier.prose() if self._copier else ""

    def _read_rows(self, rows: Iterator[records.Row]) -> None:
        self._copier = RowCopier(rows, self.format.name, self._options, self.place)


class TextInput(Opened):
    """A text file, of which the first chunk has been read."""

    def __init__(self, item: Input, options: LoadOptions, tagsets: Tagsets, bar: Bar) -> None:
        super().__init__(item, options)
        allowed = options.formats

        def mark_cut_words(chunk: str) -> str:
            found = detecting.shown(item.name, _first_lines(chunk), allowed)
            return (
                _CUT_CHARACTER.sub("\x1a", chunk) if found and found.name == "word2vec" else chunk
            )

        chunks = read_chunks(str(item.path), options.encoding, bar.advance, mark_cut_words)
        if item.conllu is not None:
            chunks, allowed = iter(item.conllu), ["conllu"]
        first = ""
        for chunk in chunks:
            first += chunk
            if not chunk.isspace():
                break
        self._first, self._lines = first, _first_lines(first)
        self._digest = TextDigest()
        self._chunks: Iterator[str] = map(self._digest.add, chain([first], chunks))
        # Ctrl-C could not stop a thread that waits for a pipe.
        if len(first) >= CHUNK_CHARACTERS and item.file:
            self._chunks = read_ahead(self._chunks)
        self.is_empty = not first or first.isspace()
        if not self.is_empty:
            with _blaming(item):
                self.format = detecting.choose(
                    item.name,
                    self._lines,
                    allowed,
                    self._columns,
                    options.text_column,
                    may_be_prose=True,
                )
                self.layout = self._layout(tagsets)

    def _known_names(self) -> list[str]:
        return [name] if (name := self._options.text_column) else []

    def _columns(self) -> records.Columns | None:
        with suppress(InputError):
            rows = records.text_rows(self._first, (), self._known_names())
            columns, _ = records.with_columns(rows)
            return columns
        return None

    def _layout(self, tagsets: Tagsets) -> Layout:
        lines, name, columns = self._lines, self.format.name, self._options.columns
        if table := self.format.table:
            return layout_of_text(lines + _later_lines(self._first), table, columns, tagsets)
        if name == "vertical":
            return markup.vertical_layout(lines, columns)
        if columns:
            raise UsageError(f"--columns is for tables of counts, and {self.item.label} is {name}.")
        if name == "tagged":
            if layout := markup.tagged_layout(lines):
                return layout
            raise InputError("its words have no tags, as in dog_NN or dog/NN. Pass --format text.")
        if name in formats.ROW_FORMATS:
            chunks = long_lines.whole_lines(self._chunks)
            self._read_rows(records.text_rows(next(chunks), chunks, self._known_names()))
        elif name == "mythes" and starts_like_mythes(self._first):
            return Layout(header_line=next(n for n, line in enumerate(lines, 1) if line.strip()))
        return Layout()

    def prose(self) -> str:
        if self.format.name == "html":
            return self._page[0]
        if pattern := self.format.forms:
            return " ".join(re.findall(pattern, self._first[:_LONGEST_SAMPLE]))
        return super().prose() or self._first

    @cached_property
    def _page(self) -> tuple[str, str]:
        return markup.html_text("".join(self._chunks), self._options.lines)

    def _plain_text(self) -> Iterator[str]:
        if markup.is_numbered(self._lines):
            return (markup.LINE_NUMBER.sub("", chunk) for chunk in self._chunks)
        wrapping = Wrapping.of(self._first, self._options.lines)
        return wrapping.unwrapped(self._chunks) if wrapping else self._chunks

    def copy(self, lines: Lines, ids: FileIds) -> str:
        """Adds the lines, and returns their digest."""
        if self._copier:
            self._copier.copy(lines, ids, self.item.name)
            return self._digest.value()
        if self.format.name == "html":
            title = self._page[1]
            lines.start_document(ids, 1, None, {"title": title} if title else {})
        return self.copy_lines(lines, ids)

    def copy_lines(self, lines: LineSink, ids: FileIds) -> str:
        """As `copy`, for a file that is one document or a table of counts."""
        if self.layout.table:
            self._copy_table(lines, ids)
        else:
            lines_before = 0
            for chunk in self._running_text():
                lines.add(ids, chunk, lines_before)
                lines_before += chunk.count("\n")
        return self._digest.value()

    def _running_text(self) -> Iterator[str]:
        chunks = self._plain_text() if self.format.name == "text" else self._chunks
        if self.format.name == "html":
            chunks = iter([self._page[0]])
        # A parser cuts a long line in its own way.
        if self.format.is_plain and not self._options.parser:
            return map(long_lines.with_cuts, chunks)
        return long_lines.whole_lines(chunks)

    def _copy_table(self, lines: LineSink, ids: FileIds) -> None:
        chunks = long_lines.whole_lines(self._chunks)
        for piece in self.layout.delimiting.pieces(chunks, self.layout.word_places):
            if not piece.text.isspace():
                lines.add(ids, piece.text, piece.lines_before)
            if piece.quoted_rows:
                lines.add_quoted(ids, piece.quoted_rows)


class TableInput(Opened):
    """A DataFrame, a Parquet file, or strings."""

    unit = "row"

    def __init__(
        self, item: Input, options: LoadOptions, tagsets: Tagsets, session: Session
    ) -> None:
        super().__init__(item, options)
        self._session = session
        with _blaming(item):
            if item.texts is not None:
                self.format = detecting.choose(item.name, [], options.formats or ["documents"])
                self._check_format(1)
                self._read_rows(enumerate(({"text": text} for text in item.texts), start=1))
                return
            names = self._relation(session.connection).columns
            self.format = detecting.choose(
                item.name, ["\t".join(names)], options.formats, self._columns, options.text_column
            )
            if table := self.format.table:
                sample = Sample(self._first_rows(), tagsets)
                self.layout = layout_of_frame(names, sample, table, options.columns)
            else:
                self._check_format(len(names))
                self._read_rows(self._rows())

    def _check_format(self, width: int) -> None:
        name = self.format.name
        if name not in formats.ROW_FORMATS and (name not in ("text", "html") or width > 1):
            raise InputError(
                f"a table of {width} columns cannot be read as {name}. Pass --format documents "
                "for a table with a column of text, or name another."
            )

    def _relation(self, connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyRelation:
        if (frame := self.item.frame) is None:
            return connection.read_parquet(glob.escape(str(self.item.path)))
        # The index is data where it has a name, as after a groupby.
        return connection.from_df(frame.reset_index(drop=not all(frame.index.names)))

    def _rows(self) -> Iterator[records.Row]:
        # On a connection of its own, as the session stores the rows while they are being read.
        with self._session.connection.cursor() as cursor:
            cursor.register("table_input", self._relation(cursor))
            result = cursor.execute(sql_text("load/documents/table_rows"))
            rows = chain.from_iterable(iter(lambda: result.fetchmany(10_000), []))
            for number, (row,) in enumerate(rows, start=1):
                yield number, records.flattened(json.loads(row))

    def _columns(self) -> records.Columns:
        return records.with_columns(self._rows())[0]

    def _first_rows(self) -> Sequence[Sequence[str]]:
        relation = self._relation(self._session.connection)
        rows = relation.limit(_SAMPLE_LINES).select("columns(*)::varchar").fetchall()
        return [[(cell or "").strip() for cell in row] for row in rows]

    def copy(self, lines: Lines, ids: FileIds) -> str:
        """Adds the rows, and returns their digest."""
        if self._copier:
            return self._copier.copy(lines, ids, self.item.name)
        session, table = lines.session, self.layout.table
        session.connection.register("table_input", self._relation(session.connection))
        with _blaming(self.item):
            separator = table and table.list_separator
            session.run("load/add_rows", list_separator=separator, **ids._asdict())
        return str(session.record("load/rows_digest", **ids._asdict())["digest"])
