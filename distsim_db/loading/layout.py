"""Works out from a table's first lines how it is separated and which column is which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from distsim_db.errors import InputError, UsageError, listing
from distsim_db.loading.headers import (
    SEPARATORS,
    TABLES,
    UNIT_SEPARATOR,
    column_names,
    find_header,
    missing_columns,
    split,
)

_NUMBER = re.compile(r"[-+]?\d[\d.,]*([eE]\+?\d+)?")


@dataclass(frozen=True)
class Layout:
    """The parameters of sql/load/tables/records.sql."""

    separator: str = "\t"
    quoted: bool = False
    # The lines up to this one hold no data.
    header_line: int = 0
    # Where each of the reader's columns stands, from 1; 0 if absent. Empty: as in the file.
    positions: tuple[int, ...] = ()
    width: int = 0
    open_ended: bool = True
    has_frequency: bool = True
    dialect: str = "plain"

    @property
    def field_pattern(self) -> str:
        separator = f"\\x{ord(self.separator):02x}"
        padding = "" if self.separator == " " else " *"
        unquoted = f'{padding}(?:[^" {separator}][^{separator}]*)?'
        if self.separator == "\t":
            unquoted = r"[^\t]*"
        return f'{separator}({padding}"(?:[^"]|"")*"{padding}|{unquoted})'

    @property
    def padding_pattern(self) -> str:
        """Matches a line that has white space around a field, or an empty last one."""
        separator = f"\\x{ord(self.separator):02x}"
        pattern = rf"(^|{separator})\p{{Z}}|\p{{Z}}{separator}|[\p{{Z}}{separator}]$"
        return pattern + r"|\t" * (self.separator == " ")


def _is_row(fields: Sequence[str], format: str) -> bool:
    if format == "synonyms":
        return len(fields) >= 2
    if format == "lexicon":
        return len(fields) in (3, 4) or (len(fields) == 2 and "+" in fields[1])
    if format == "patterns":
        return len(fields) == 1 or (len(fields) == 2 and bool(_NUMBER.fullmatch(fields[1])))
    if format == "judgements":
        return len(fields) in (3, 4)
    counted = len(fields) >= 2 and _NUMBER.fullmatch(fields[-1]) is not None
    if format == "triples":
        return len(fields) == 3 or (len(fields) == 4 and counted)
    return counted and (format == "ngrams" or len(fields) == 3)


def _separator(lines: Sequence[str], format: str, columns: Sequence[str] | None) -> str:
    """Tab where lines have one; otherwise what makes the most lines look like the format's rows."""
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return "\t"

    def fitting_rows(separator: str) -> int:
        rows = (split(line, separator) for line in lines)
        return sum(len(row) == len(columns) if columns else _is_row(row, format) for row in rows)

    return max(SEPARATORS, key=fitting_rows)


def _is_quoted(lines: Sequence[str], separator: str) -> bool:
    """Outside CSV a quotation mark is a word, unless the file quotes as R and spreadsheets do."""
    if separator in (";", ",", UNIT_SEPARATOR):
        return separator != UNIT_SEPARATOR
    return bool(lines) and all(re.match(r'"[^"]+"(\t| |\||$)|""""', line) for line in lines)


def _named_layout(layout: Layout, fields: Sequence[str], format: str) -> Layout:
    names = column_names(fields, format)
    columns = TABLES[format].columns
    if repeated := {name for name in names if name and names.count(name) > 1} - {"synonym"}:
        raise InputError(
            f"more than one column may be the {listing(sorted(repeated))}. "
            "Name the columns with --columns."
        )
    if format == "synonyms":
        places = [place for place, name in enumerate(names, 1) if name == "synonym"]
        positions = (names.index("word") + 1, *places)
    else:
        positions = tuple(names.index(column) + 1 if column in names else 0 for column in columns)
    if format == "ngrams" and "ngram" in names:
        positions = (positions[0], positions[-1])
    return replace(
        layout,
        positions=positions,
        width=len(fields),
        open_ended=format == "synonyms",
        has_frequency="frequency" in names,
        dialect="google_2012" if "year" in (field.lower() for field in fields) else "plain",
    )


def _headerless_layout(layout: Layout, rows: Sequence[Sequence[str]], format: str) -> Layout:
    if width := TABLES[format].headerless:
        # If the first rows have a count, a row without one is cut short.
        counted = 2 * sum(len(row) == width for row in rows) > len(rows)
        return replace(layout, width=width, open_ended=False, has_frequency=counted)
    if format == "ngrams" and rows:
        tails = ["\t".join(row[1:]) for row in rows]
        if 2 * sum(bool(re.match(r"\d{4},\d+,\d+", tail)) for tail in tails) > len(rows):
            return replace(layout, dialect="google_2020")
        years = sum(bool(re.fullmatch(r"[12]\d{3}\t[^\t]+\t\d+", tail)) for tail in tails)
        counts = sum(bool(re.fullmatch(r"\d+\t\d+\t\d+", tail)) for tail in tails)
        if 2 * min(years, counts) > len(rows):
            return replace(
                layout, positions=(1, 3), width=4, open_ended=False, dialect="google_2012"
            )
    return layout


def _check_columns(columns: Sequence[str], format: str) -> None:
    if missing := missing_columns(column_names(columns, format), format):
        raise UsageError(
            f"--columns lacks {listing(missing)}. The columns of {format} are "
            f"{listing(TABLES[format].columns)}; any other name skips a column."
        )


def layout_of_text(lines: Sequence[str], format: str, columns: Sequence[str] | None) -> Layout:
    header = find_header(lines, format)
    header_line = header[0] if header else 0
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \t;,")]
    if format == "ngrams" and not header and len(filled) > 1 and filled[0][1].strip().isdigit():
        header_line = filled[0][0]  # the number of rows
    data = [line for number, line in filled if number > header_line]
    separator = header[1] if header else _separator(data, format, columns)
    sample = [lines[header_line - 1]] if header else data
    layout = Layout(separator, _is_quoted(sample, separator), header_line)
    rows = [split(line, separator) for line in data]
    if columns:
        _check_columns(columns, format)
        layout = _named_layout(layout, columns, format)
        if not header and rows and _is_foreign_header(rows[0], columns, format):
            return replace(layout, header_line=filled[len(filled) - len(data)][0])
        return layout
    if header:
        return _named_layout(layout, split(lines[header_line - 1], separator), format)
    if rows and format != "synonyms":
        _refuse_partial_header(rows[0], format)
    return _headerless_layout(layout, rows, format)


def _refuse_partial_header(row: Sequence[str], format: str) -> None:
    """Read as data, a header that lacks a column would put every column in the wrong place."""
    names = column_names(row, format)
    if sum(map(bool, names)) >= 2 and not any(_NUMBER.fullmatch(field) for field in row):
        raise _missing_column(row, format)


def _missing_column(header: Sequence[str], format: str) -> InputError:
    missing = missing_columns(column_names(header, format), format)
    return InputError(
        f"the header has no column {listing(missing)} among {listing(header)}. "
        "Name the columns with --columns."
    )


def _is_foreign_header(row: Sequence[str], columns: Sequence[str], format: str) -> bool:
    """With --columns, a first row whose count is a word is a header in names of its own."""
    fields = dict(zip(column_names(columns, format), row, strict=False))
    return fields.get("frequency", fields.get("score", "0"))[:1].isalpha()


def layout_of_frame(names: Sequence[str], format: str, columns: Sequence[str] | None) -> Layout:
    layout = Layout(UNIT_SEPARATOR)
    if columns:
        _check_columns(columns, format)
        return _named_layout(layout, columns, format)
    found = column_names(names, format)
    if not missing_columns(found, format):
        return _named_layout(layout, names, format)
    # Taking the columns by position could swap them, if those that we know stand elsewhere.
    expected = TABLES[format].columns
    if any(name and (name,) != expected[place : place + 1] for place, name in enumerate(found)):
        raise _missing_column(names, format)
    return _headerless_layout(layout, [names], format)
