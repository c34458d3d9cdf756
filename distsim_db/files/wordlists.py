"""Reads the lists that --words, --headwords and --terms take."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from distsim_db.errors import InputError, UsageError
from distsim_db.files.delimited import NUMBER, Delimiting
from distsim_db.files.textfiles import StrPath, read_text

# A file of one word a line, or the words themselves.
WordList = StrPath | Iterable[str]

_WORD_COLUMN = re.compile(r"(?i)(head)?words?|terms?|lemmas?|forms?|tokens?")


def read_words(given: WordList, option: str) -> tuple[str, ...]:
    if isinstance(given, str | os.PathLike):
        lines = [line for line in read_text(given).split("\n") if line.strip()]
        words = tuple(_word_column(lines, are_phrases=option == "terms") or map(_only_cell, lines))
    elif hasattr(given, "columns"):
        raise UsageError(f"{option} takes one column of a DataFrame, such as frame['word'].")
    else:
        words = tuple(str(word) for word in given)
    if not words:
        raise InputError(f"the list for --{option} is empty.")
    return words


def _only_cell(line: str) -> str:
    """A spreadsheet pads its one column, and may quote it."""
    line = line.strip()
    rows = Delimiting(quoted=True).rows([line.rstrip(";, ") or line[0]])
    return rows[0].cells[0] if rows else line


def _word_column(lines: Sequence[str], are_phrases: bool) -> list[str]:
    """The words of a list that has other columns, such as a frequency list; none if it has not."""
    for separator in "\t;," if are_phrases else "\t;, ":
        if 2 * sum(separator in line for line in lines) <= len(lines):
            continue
        rows = [row.cells for row in Delimiting.of(lines, separator).rows(lines)]
        wide = [row for row in rows if len(row) > 1]
        if 2 * len(wide) <= len(rows):
            continue
        counted = Counter(
            at for row in wide for at, cell in enumerate(row) if NUMBER.fullmatch(cell)
        )
        numbers = [place for place, times in counted.items() if 2 * times >= len(wide)]
        start, place = _header(rows, has_numbers=bool(numbers))
        if place is None:
            place = next(place for place in range(len(numbers) + 1) if place not in numbers)
            place = place if place < len(wide[-1]) else 0
        # Commas and spaces are also part of terms and numbers.
        if separator == " ":
            is_table = len(rows) > 2 and len(numbers) == 1 and all(len(row) == 2 for row in rows)
        else:
            is_spaced = 2 * sum(f"{separator} " in line for line in lines) > len(lines)
            is_table = place not in numbers and bool(numbers or start or not is_spaced)
        if len(lines) == 1 and separator in ";," and not numbers:
            return [] if are_phrases else [word for word in rows[0] if word]
        if is_table or separator == "\t":
            data = _without_total(rows[start:], place)
            return [row[place] for row in data if place < len(row) and row[place]]
    return []


def _header(rows: Sequence[Sequence[str]], has_numbers: bool) -> tuple[int, int | None]:
    """Where the data start, and the place of the column that a header gives to the words."""
    start = 0
    for number, row in enumerate(rows[:20], start=1):
        if len(row) == 1:
            continue
        if any(map(NUMBER.fullmatch, row)):
            break
        for place, cell in enumerate(row):
            if _WORD_COLUMN.fullmatch(cell):
                return number, place
        if not has_numbers:
            break
        start = number
    return start, None


def _without_total(rows: Sequence[Sequence[str]], place: int) -> Sequence[Sequence[str]]:
    if len(rows) > 2 and "".join(rows[-1][place : place + 1]).lower() == "total":
        *others, last = (int(row[-1]) if row[-1].isdecimal() else 0 for row in rows)
        if 0 < last == sum(others):
            return rows[:-1]
    return rows
