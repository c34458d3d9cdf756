"""Prints rows as a table, CSV, TSV or JSON, without holding them all."""

import re
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import Any

from rich.cells import cell_len
lazy import pandas as pd

from distsim_db.cli.options import OutputFormat
from distsim_db.files.spreadsheets import as_json, write_table

Row = Sequence[Any]

# A table's columns are sized to this many rows.
_SIZING_ROWS = 1000
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def print_rows(
    columns: Sequence[str], rows: Iterable[Row], output: OutputFormat, digits: int | None = None
) -> None:
    """`digits` is how many decimals a table's fractions get, where four would be too many."""
    if output == OutputFormat.table:
        _print_table(columns, rows, digits)
    elif output == OutputFormat.json:
        _print_json(columns, rows)
    else:
        write_table(sys.stdout, columns, rows, "," if output == OutputFormat.csv else "\t")


def print_records(
    columns: Sequence[str], records: Iterable[Mapping[str, Any]], output: OutputFormat
) -> None:
    print_rows(columns, ([record.get(name) for name in columns] for record in records), output)


def print_frame(
    frame: pd.DataFrame, output: OutputFormat, missing: str | None = None, digits: int | None = None
) -> None:
    rows = frame.astype(object).where(frame.notna(), missing).itertuples(index=False)
    print_rows(list(frame.columns), rows, output, digits)


def print_paragraph(label: str, items: list[str]) -> None:
    print(textwrap.fill(f"{label} {_text(items)}", 100, subsequent_indent=" " * (len(label) + 1)))


def _print_json(columns: Sequence[str], rows: Iterable[Row]) -> None:
    # A join may give two columns one name, and an object would keep only the last.
    keys = [
        f"{name}_{repeats}" if (repeats := columns[:place].count(name)) else name
        for place, name in enumerate(columns)
    ]
    separator = "["
    for row in rows:
        sys.stdout.write(f"{separator}\n  {as_json(dict(zip(keys, row, strict=True)))}")
        separator = ","
    print("[]" if separator == "[" else "\n]")


def _text(value: Any, digits: int | None = None) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        if value.is_integer() and abs(value) < 1e15:
            return f"{value:.0f}"
        if digits is not None:
            return f"{value:z.{digits}f}"
        return f"{value:.4f}" if 1e-3 <= abs(value) < 1e15 else f"{value:.3g}"
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    if isinstance(value, dict):
        return ", ".join(f"{_text(key)}={_text(item)}" for key, item in value.items())
    return printable(str(value))


def printable(text: str) -> str:
    """A word may hold a terminal's escape codes."""
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text)


def _print_table(columns: Sequence[str], rows: Iterable[Row], digits: int | None) -> None:
    rows = iter(rows)
    first = list(islice(rows, _SIZING_ROWS))
    by_column = list(zip(columns, *first, strict=True))
    widths = [max(cell_len(_text(value, digits)) for value in column) for column in by_column]
    numeric = [
        any(type(value) in (int, float, Decimal) for value in column) for column in by_column
    ]
    for row in chain([columns, ["-" * width for width in widths]], first, rows):
        cells = []
        for value, width, is_number in zip(row, widths, numeric, strict=True):
            text = _text(value, digits)
            padding = " " * (width - cell_len(text))
            cells.append(padding + text if is_number else text + padding)
        print("  ".join(cells).rstrip())
