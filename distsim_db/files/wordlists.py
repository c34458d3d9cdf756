"""Reads the lists that --words, --headwords and --terms take."""

import os
from collections.abc import Iterable

from distsim_db.errors import InputError, UsageError
from distsim_db.files.textfiles import StrPath, read_text

# A file of one word a line, or the words themselves.
WordList = StrPath | Iterable[str]


def read_words(given: WordList, option: str) -> tuple[str, ...]:
    if isinstance(given, str | os.PathLike):
        # A spreadsheet pads its one column, and a frequency list has a second after a tab.
        lines = (line.strip().partition("\t")[0] for line in read_text(given).split("\n"))
        words = tuple(_unquoted(line.rstrip(";, ")) or line[:1] for line in lines if line)
    elif hasattr(given, "columns"):
        raise UsageError(f"{option} takes one column of a DataFrame, such as frame['word'].")
    else:
        words = tuple(str(word) for word in given)
    if not words:
        raise InputError(f"the list for --{option} is empty.")
    return words


def _unquoted(text: str) -> str:
    is_quoted = len(text) > 2 and text[0] == text[-1] == '"'
    return text[1:-1].replace('""', '"') if is_quoted else text
