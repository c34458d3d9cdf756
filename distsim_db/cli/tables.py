"""Prints rows as a table, CSV, TSV or JSON, without holding them all."""

import csv
import json
import math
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
from distsim_db.files.spreadsheets import FORMULA_PATTERN

Row = Sequence[Any]

# A table's columns are sized to this many rows.
_SIZING_ROWS = 1000
_FORMULA = re.compile(FORMULA_PATTERN)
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
        delimiter = "," if output == OutputFormat.csv else "\t"
        writer = csv.writer(sys.stdout, delimiter=delimiter, lineterminator="\n")
        writer.writerows([_cell(value) for value in row] for row in chain([columns], rows))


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


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return "'" + value if _FORMULA.match(value) else value
    return _json(value) if isinstance(value, list | dict) else value


def _plain(value: Any) -> Any:
    """A value that JSON can hold."""
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return value


def _json(value: Any) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, default=str)


def _print_json(columns: Sequence[str], rows: Iterable[Row]) -> None:
    # A join may give two columns one name, and an object would keep only the last.
    keys = [
        f"{name}_{repeats}" if (repeats := columns[:place].count(name)) else name
        for place, name in enumerate(columns)
    ]
    separator = "["
    for row in rows:
        sys.stdout.write(f"{separator}\n  {_json(dict(zip(keys, row, strict=True)))}")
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
