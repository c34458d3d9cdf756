"""Reads the tables whose rows are documents, or describe some: CSV, TSV, JSON and DataFrames."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from distsim_db.errors import InputError, listing
from distsim_db.files.textfiles import LONGEST_LINE
from distsim_db.loading.headers import HEADER_LINES, letters

# A row's number and its cells by name, or in their place what is wrong with it.
Row = tuple[int, Mapping[str, Any] | str]

_TEXT = re.compile(r"(full|raw|plain)?texts?|text[oe]|testo|tekst|текст")
_BODY = re.compile(r"contents?|body|article|speech|transcript|sentence|review|tweet|message")
_FILE = re.compile(r"file(name|path)?|path")
_TABLE_NAMES = (".csv", ".tsv", ".tab", ".jsonl", ".ndjson", ".json", ".parquet", "dataframe")
_PROSE_WORDS = 8


@dataclass(frozen=True)
class Columns:
    """A table's names, and its first rows."""

    names: Sequence[str]
    sample: Sequence[Mapping[str, Any]]

    def _named(self, pattern: re.Pattern[str]) -> list[str]:
        return [name for name in self.names if pattern.fullmatch(letters(name))]

    def _words(self, name: str) -> float:
        cells = [as_text(row.get(name)) for row in self.sample]
        return sum(len(cell.split()) for cell in cells) / max(1, len(cells))

    def find(self, given: str) -> str | None:
        """The column that was typed thus."""
        found = (name for name in self.names if name.strip().lower() == given.strip().lower())
        return given if given in self.names else next(found, None)

    def text_by_name(self) -> str | None:
        found = self._named(_TEXT) or self._named(_BODY)
        return found[0] if len(found) == 1 else None

    def text_by_contents(self, fewest_words: int = _PROSE_WORDS) -> str | None:
        """The one column that is prose, and far longer than any other."""
        *others, (most, name) = sorted([(0, ""), *((self._words(n), n) for n in self.names)])
        is_clear = most >= fewest_words and most >= 3 * others[-1][0] and len(name.split()) < 4
        return name if is_clear else None

    def text(self, given: str | None) -> str:
        if given is not None:
            if found := self.find(given):
                return found
            raise InputError(f"it has no --text-column '{given}', only: {listing(self.names)}.")
        if len(self.names) == 1:
            return self.names[0]
        if found := self.text_by_name() or self.text_by_contents():
            return found
        raise InputError(
            f"it is unclear which column holds the text: {listing(self.names)}. Pass --text-column."
        )

    def key(self) -> str | None:
        """The column by which a table of metadata names its documents."""
        return next(iter(self._named(_FILE)), None) or self.find("name")

    def format(self, file_name: str, text_column: str | None) -> str | None:
        """The format that the names show."""
        if text_column and self.find(text_column):
            return "documents"
        is_keyed = len(self.names) > 1 and self.key()
        if is_keyed and "meta" in file_name:
            return "metadata"
        if self._named(_TEXT) or self._named(_BODY):
            return "documents"
        return "metadata" if is_keyed and not self.text_by_contents(4 * _PROSE_WORDS) else None


def as_text(cell: Any) -> str:
    """NFC is left to whoever stores it. An empty text stands for a missing value."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, list | tuple):
        return ", ".join(map(as_text, cell))
    if isinstance(cell, float) and (cell != cell or cell.is_integer()):
        return "" if cell != cell else str(int(cell))
    return "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)


def flattened(row: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """{"meta": {"year": 1990}} gives the column meta_year."""
    flat: dict[str, Any] = {}
    for name, cell in row.items():
        if isinstance(cell, dict):
            flat |= flattened(cell, f"{prefix}{name}_")
        else:
            flat[f"{prefix}{name}"] = cell
    return flat


def is_table_name(file_name: str) -> bool:
    return file_name.endswith(_TABLE_NAMES)


def with_columns(rows: Iterator[Row]) -> tuple[Columns, Iterator[Row]]:
    """The columns that the first rows have, and all the rows."""
    first = list(islice(rows, 100))
    sample = [row for _, row in first if not isinstance(row, str)]
    names = list(dict.fromkeys(name for row in sample for name in row))
    if not names and first and isinstance(problem := first[0][1], str):
        raise InputError(f"line {first[0][0]}: {problem}.")
    return Columns(names, sample), chain(first, rows)


def text_rows(first: str, chunks: Iterable[str], known: Sequence[str]) -> Iterator[Row]:
    """The rows of JSON or of a delimited table. `known` are further names that show its header."""
    lines = (
        f"{line}\n" for c in chain([first], chunks) for line in c.removesuffix("\n").split("\n")
    )
    if re.match(r"\s*\[\s*[{\"]", first):
        return _json_array("".join(lines))
    if first.lstrip().startswith("{"):
        return _json_lines(lines)
    return _delimited(first, lines, known)


def _json_row(value: Any) -> Mapping[str, Any] | str:
    value = {"text": value} if isinstance(value, str) else value
    return flattened(value) if isinstance(value, dict) else "this is no JSON object"


def _json_array(text: str) -> Iterator[Row]:
    try:
        yield from enumerate(map(_json_row, json.loads(text, strict=False)), start=1)
    except (json.JSONDecodeError, RecursionError) as error:
        yield getattr(error, "lineno", 1), "this is not JSON"


def _json_lines(lines: Iterable[str]) -> Iterator[Row]:
    decode = json.JSONDecoder(strict=False).decode
    for number, line in enumerate(lines, start=1):
        try:
            if not line.isspace():
                yield number, _json_row(decode(line))
        except ValueError, RecursionError:
            yield number, "this is not one JSON object on a line"


def _header(lines: Sequence[str], known: Sequence[str]) -> tuple[int, str, list[str]]:
    """The first line that has a name which we know, or else the first with several cells."""
    found = []
    for number, line in enumerate(lines, start=1):
        for separator in "\t;,|":
            cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator), [])]
            own = Columns(cells, ())
            is_known = bool(own.key() or own.format("", None) or any(map(own.find, known)))
            if filled := sum(map(bool, cells)):
                is_names = all(len(cell) < 60 for cell in cells)
                rank = is_known and is_names, filled > 1, -number, filled, separator == ","
                found.append((rank, (number, separator, cells)))
    return max(found)[1] if found else (1, ",", [])


def _is_quoted(lines: Sequence[str], separator: str, width: int) -> bool:
    """CSV always is. Between tabs, a quotation mark may as well open a speech."""
    if separator in ",;":
        return True
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, strict=True)
    try:
        return all(
            len(row) == width and not any("\n" in cell and separator in cell for cell in row)
            for row in reader
            if any(row)
        )
    except csv.Error:
        # The sample may end inside a cell.
        return reader.line_num == len(lines) > 1000


def _delimited(first: str, lines: Iterator[str], known: Sequence[str]) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
    start = first.split("\n")
    header_line, separator, names = _header([line[:2000] for line in start[:HEADER_LINES]], known)
    named = [name.lower() for name in names if name]
    if repeated := sorted({name for name in named if named.count(name) > 1}):
        raise InputError(f"line {header_line}: several columns are named {listing(repeated)}.")
    is_quoted = _is_quoted(start[header_line - 1 :], separator, len(names))
    reader = csv.reader(
        islice(lines, header_line, None),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    while True:
        number = header_line + reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield number, "a quoted field is not closed, or text follows its closing quote"
            continue
        if cells == names or not "".join(cells).strip():
            continue
        if (len(cells) < len(names) and any(names[len(cells) :])) or any(cells[len(names) :]):
            yield number, f"{len(cells)} columns where the header has {len(names)}"
        else:
            yield number, {name: cell for name, cell in zip(names, cells, strict=False) if name}
