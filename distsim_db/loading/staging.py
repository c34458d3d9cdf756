"""Brings each input into the temporary tables `lines` and `cells`, having told its layout."""

import glob
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

import duckdb

from distsim_db.errors import InputError, UsageError
from distsim_db.files.textfiles import TextDigest, read_chunks, starts_like_mythes
from distsim_db.loading import formats, long_lines
from distsim_db.loading.contents import Sample, Tagsets
from distsim_db.loading.inputs import Input
from distsim_db.loading.layout import Layout, layout_of_frame, layout_of_text
from distsim_db.loading.options import LoadOptions
from distsim_db.progress import Bar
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


class TextInput:
    """A text file, of which the first chunk has been read."""

    unit = "line"

    def __init__(self, item: Input, options: LoadOptions, tagsets: Tagsets, bar: Bar) -> None:
        allowed = options.formats
        # A parser cuts a long line in its own way.
        self._is_parsed = bool(options.parser)

        def mark_cut_words(chunk: str) -> str:
            found = formats.shown(item.name, _first_lines(chunk), allowed)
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
        self._chunks = chain([first], chunks)
        lines = _first_lines(first)
        self.is_empty = not first or first.isspace()
        self.format = formats.FORMATS["text"]
        self.layout = Layout()
        if self.is_empty:
            return
        with _blaming(item):
            self.format = formats.choose(item.name, lines, allowed)
            if table := self.format.table:
                lines += _later_lines(first)
                self.layout = layout_of_text(lines, table, options.columns, tagsets)
            elif options.columns:
                raise UsageError(
                    f"--columns is for tables, and {item.label} is {self.format.name}."
                )
            elif self.format.name == "mythes" and starts_like_mythes(first):
                blank_lines = next(place for place, line in enumerate(lines) if line.strip())
                self.layout = Layout(header_line=blank_lines + 1)

    def copy(self, session: Session, **ids: int) -> str:
        """Adds the lines, and returns their digest."""
        digest = TextDigest()
        chunks: Iterator[str] = map(digest.add, self._chunks)
        if self.format.name == "text" and not self._is_parsed:
            chunks = map(long_lines.with_cuts, chunks)
        else:
            chunks = long_lines.whole_lines(chunks)
        if self.layout.table is None:
            lines_before = 0
            for chunk in chunks:
                session.run("load/add_chunk", text=chunk, lines_before=lines_before, **ids)
                lines_before += chunk.count("\n")
            return digest.value()
        for piece in self.layout.delimiting.pieces(chunks, self.layout.word_places):
            if not piece.text.isspace():
                session.run("load/add_chunk", **piece._asdict(), **ids)
            if piece.quoted_rows:
                rows = json.dumps(piece.quoted_rows, ensure_ascii=False, check_circular=False)
                session.run("load/tables/add_quoted_rows", rows=rows, **ids)
        return digest.value()


class TableInput:
    """A DataFrame or a Parquet file."""

    unit = "row"
    is_empty = False

    def __init__(
        self, item: Input, options: LoadOptions, tagsets: Tagsets, session: Session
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
            self.format = formats.choose(item.name, ["\t".join(names)], options.formats)
            if table := self.format.table:
                sample = Sample(self._first_rows(), tagsets)
                self.layout = layout_of_frame(names, sample, table, options.columns)
            elif self.format.name == "text" and len(names) == 1:
                self.layout = Layout()
            else:
                raise InputError(
                    f"a table of {len(names)} columns cannot be read as {self.format.name}. "
                    "Pass one column of text, or name another --format."
                )

    def _first_rows(self) -> Sequence[Sequence[str]]:
        rows = self._rows.limit(_SAMPLE_LINES).select("columns(*)::varchar").fetchall()
        return [[(cell or "").strip() for cell in row] for row in rows]

    def copy(self, session: Session, **ids: int) -> str:
        """Adds the rows, and returns their digest."""
        session.connection.register("table_input", self._rows)
        with _blaming(self._item):
            if table := self.layout.table:
                session.run("load/add_rows", list_separator=table.list_separator, **ids)
            else:
                session.run("load/add_texts", **ids)
        return str(session.record("load/rows_digest", **ids)["digest"])
