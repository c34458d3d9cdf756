"""Writes rows for a spreadsheet, and keeps their text from being run by it."""

import csv
import json
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain
from typing import Any, TextIO

# Text that a spreadsheet would run, unlike a lone mark or a signed number. A leading apostrophe
# keeps it text. Python, DuckDB and the pages' script all apply this pattern.
FORMULA_PATTERN = r"^\s*([=@][\s\S]|[-+][\s\S]*[^0-9.,])"
_FORMULA = re.compile(FORMULA_PATTERN)


def write_table(
    file: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]], delimiter: str = ","
) -> None:
    writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
    writer.writerows([_cell(value) for value in row] for row in chain([columns], rows))


def as_json(value: Any) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, default=str)


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return "'" + value if _FORMULA.match(value) else value
    return as_json(value) if isinstance(value, list | dict) else value


def _plain(value: Any) -> Any:
    """A value that JSON can hold."""
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return value
