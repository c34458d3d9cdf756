"""Cuts the lines of a table into cells. The csv module reads every row that has quoted ones."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

SEPARATORS = ("\t", ";", ",", "|", " ")
NUMBER = re.compile(r"[-+]?(\d+([.,]\d+)*\.?|\.\d+)([eE][-+]?\d+)?")
_MOST_LINES_A_ROW = 200
# A quotation mark that is a word of its own has white space after it.
_OPENING_MARK = re.compile(r'"\S')
# The csv module allows spaces before a quoted cell, but none after it.
_SPACE_AFTER_CELL = re.compile(r'(?<=[^\s",;]") +(?=[,;\t]|$)')
_BAD_QUOTES = "a quoted field is not closed, or text follows its closing quote"


class Row(NamedTuple):
    # The line on which it starts.
    line: int
    cells: list[str]
    problem: str | None = None


class Piece(NamedTuple):
    """Some lines of a table, which need only be cut, and the rows that cannot be such lines."""

    lines_before: int
    text: str
    quoted_rows: list[Row]


@dataclass(frozen=True)
class Delimiting:
    separator: str = "\t"
    # If not, a quotation mark is part of a word, but for cells that a spreadsheet had to quote.
    quoted: bool = False

    @classmethod
    def of(cls, lines: Sequence[str], separator: str) -> Delimiting:
        """CSV quotes, and so does any file that has a quoted cell on most of its lines."""
        if separator in ";,":
            return cls(separator, quoted=True)
        edge = re.escape(separator)
        cell = re.compile(f'(^|{edge})("[^"\\s][^"]*"|"""")({edge}|$)')
        quoting = sum(bool(cell.search(line)) for line in lines if '"' in line)
        return cls(separator, quoted=4 * quoting > 3 * len(lines))

    def rows(self, lines: Iterable[str]) -> list[Row]:
        """The rows of a small table, without the empty cells with which spreadsheets pad them."""
        rows = []
        for piece in self.pieces(["\n".join(lines)]):
            separator = None if self.separator == " " else self.separator
            rows += piece.quoted_rows
            for number, line in enumerate(piece.text.split("\n"), start=1):
                rows.append(Row(number, _tidy(line.split(separator))))
        return sorted(row for row in rows if row.cells)

    def pieces(self, chunks: Iterable[str], words: Collection[int] = ()) -> Iterator[Piece]:
        """Unquotes each chunk. The cells at the places in `words` hold no line break."""
        chunks, lines_before = iter(chunks), 0
        for text in chunks:
            rows = []
            if self._may_open_a_cell(text):
                lines = _lines(text)
                rows = list(self._unquote(lines, lines_before, chunks, words))
                text = "\n".join(lines) + "\n"
            yield Piece(lines_before, text, rows)
            lines_before += text.count("\n")

    def _may_open_a_cell(self, text: str) -> bool:
        return '"' in text and (
            self.quoted or (self.separator != " " and bool(_OPENING_MARK.search(text)))
        )

    def _unquote(
        self, lines: list[str], before: int, chunks: Iterator[str], words: Collection[int]
    ) -> Iterator[Row]:
        """Rewrites quoted lines bare, or takes them out where their cells need the quotes."""
        source, separator = _Lines(lines, chunks), self.separator
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
        # The list grows if its last row goes on in the next chunk.
        for start, line in enumerate(lines):
            if '"' not in line or not (self.quoted or self._may_open_a_cell(line)):
                continue
            source.start = source.end = start
            try:
                cells = next(reader)
            except csv.Error:
                cells = []
            end = source.end
            if not (self.quoted or _needed_quotes(cells, lines[start:end], words)):
                continue
            broken = _broken_word(cells, words) if end > start + 1 else ""
            # Two stray marks would otherwise make one word of all the rows between them.
            if not cells or separator in broken:
                lines[start] = ""
                yield Row(before + start + 1, [line], _BAD_QUOTES)
                continue
            bare = separator.join(cells)
            if end == start + 1 and bare.count(separator) < len(cells) and separator != " ":
                lines[start] = bare
            else:
                lines[start:end] = [""] * (end - start)
                problem = "a word has a line break in it" if broken else None
                yield Row(before + start + 1, _tidy(cells), problem)


@dataclass(slots=True)
class _Lines:
    """Gives the CSV reader one row's lines, from `start` on. It has read those before `end`."""

    lines: list[str]
    chunks: Iterator[str]
    start: int = 0
    end: int = 0

    def __iter__(self) -> _Lines:
        return self

    def __next__(self) -> str:
        if self.end == len(self.lines):
            self.lines += _lines(next(self.chunks, ""))
        if self.end == len(self.lines) or self.end - self.start == _MOST_LINES_A_ROW:
            raise StopIteration
        line = self.lines[self.end]
        self.end += 1
        return (_SPACE_AFTER_CELL.sub("", line) if '" ' in line else line) + "\n"


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def _broken_word(cells: Sequence[str], words: Collection[int]) -> str:
    return "".join(cell for at, cell in enumerate(cells) if at in words and "\n" in cell.strip())


def _needed_quotes(cells: Sequence[str], lines: Sequence[str], words: Collection[int]) -> bool:
    """Whether a spreadsheet would have written these cells as these lines."""
    text = "\n".join(lines)
    quoted = [cell for cell in cells if '"' + cell.replace('"', '""') + '"' in text]
    return (
        any(re.search('["\n\t,;|]', cell) for cell in quoted)
        and all(cell in quoted for cell in cells if '"' in cell)
        # A tab is more likely to stand between two words, or in a later row, than inside the cell.
        and not any("\t" in cell and (at in words or "\n" in cell) for at, cell in enumerate(cells))
    )


def _tidy(cells: Sequence[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
