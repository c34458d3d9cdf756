"""Finds a table's header, and the columns that its names stand for."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from distsim_db.files.delimited import NUMBER, SEPARATORS, Delimiting
from distsim_db.loading.contents import Sample

HEADER_LINES = 20
_LONGEST_HEADER = 10_000
NUMBER_COLUMNS = ("frequency", "score", "weight")


@dataclass(frozen=True)
class Table:
    """The columns of a format, in the order in which its reader wants them."""

    columns: tuple[str, ...]
    required: tuple[str, ...]
    # How many of them a file without a header may have; 0 for any number.
    headerless: int
    # Whether these cells could be a row of a file without a header.
    is_row: Callable[[Sequence[str]], bool]
    # The names of such a file's columns, told from what they hold; none if in the usual order.
    arrange: Callable[[Sample], Sequence[str]] = lambda _: ()
    # How many of the columns are words, which never take several lines.
    words: int = 2
    # Whether the last column may repeat.
    open_ended: bool = False
    # What stands between the items of a DataFrame's cell that is a list.
    list_separator: str = " "


class Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]


_WORD = r"palavras?|palabras?|mots?|wort|worter|parol[ae]|woord|слово|слова"
# Other names that headers give a column, as patterns over the name's letters without accents.
_SPELLINGS = {
    "frequency": r"freq|fre[qck]\w{1,2}en\w{1,4}|counts?|matchcount|matches|o[ck]+urr?enc\w{1,3}"
    r"|ocorrencias|contagem|haufigkeit|anzahl|частота",
    "relation": r"rel|deprel|relacao|relacion|relazione|отношение",
    "head": r"governor|nucleo|tete|kopf",
    "dependent": r"dep|dependant|modifier|dependi?ente|dipendente",
    "preposition": r"prep",
    "word": rf"words|headword|term|target|entry|{_WORD}",
    "attribute": r"attr|feature|[ck]ontext[oe]?|att?ributo?|контекст",
    "form": rf"word|wordform|token|form[ae]|wortform|словоформа|{_WORD}",
    "lemma": r"lema|lemme|лемма",
    "pos": r"upos|tag|postag|class?e?|wordclass|partofspeech|categori[ae]|wortart|частьречи",
    "synonym": r"(s[iy]non[iy]{1,2}m[a-z]{0,2}|синон[иі]м.?|[同近][义義][词詞語]|類義語)\d*",
    "neighbour": r"neighbor|candidate",
    "verdict": r"judge?ment|label",
    "judge": r"annotator|rater",
    "note": r"notes|comments?",
    "group": r"wordgroup",
    "judged_at": r"time|timestamp|date",
    "word1": rf"word|w1|worda|term1|first|(?:{_WORD})1",
    "word2": rf"w2|wordb|term2|second|other|(?:{_WORD})2",
    "score": r"sim|similarity|relatedness|rating|(human)?(mean|score)|simlex\d*",
    "ngram": rf"ngrams|(n|uni|bi|tri|\d)gram(a|me?)?|phrase|word|{_WORD}",
    **{f"w{place}": f"(word|{_WORD}){place}" for place in range(1, 6)},
}


@lru_cache(maxsize=4 * HEADER_LINES)
def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFD", text.lower()))


def column_names(cells: Sequence[str], table: Table) -> list[str]:
    """The table's column for each cell of a header; '' for a cell that is none of them."""
    keys = [letters(cell) for cell in cells]
    exact = {column.replace("_", ""): column for column in table.columns}
    names = [exact.get(key, "") for key in keys]
    for column in table.columns:
        if column in _SPELLINGS and (column not in names or column == "synonym"):
            for place, key in enumerate(keys):
                if not names[place] and re.fullmatch(_SPELLINGS[column], key):
                    names[place] = column
    if names.count("word1") == 2 and "word2" not in names:
        names[names.index("word1", names.index("word1") + 1)] = "word2"
    return names


def heads_words(cell: str) -> bool:
    return bool(re.fullmatch(rf"((head)?words?|{_WORD})\d?", letters(cell)))


def are_default_names(cells: Sequence[str]) -> bool:
    """Whether these are the names that pandas, R or a spreadsheet gives to columns without any."""
    names = [re.sub(r"^(V|X|[Cc]ol(umn)?|[Ff]ield) ?", "", cell) for cell in cells if cell]
    counting = ([str(start + step) for step in range(len(names))] for start in (0, 1))
    return len(names) > 1 and names in counting


def missing_columns(names: Sequence[str], table: Table) -> list[str]:
    present = {*names, "ngram"} if "w1" in names else set(names)
    return [column for column in table.required if column not in present]


@cache
def _mentions(required: tuple[str, ...]) -> list[re.Pattern[str]]:
    columns = (column for column in required[::-1] if column not in ("ngram", "word2"))
    return [re.compile(f"{column}|{_SPELLINGS.get(column, column)}") for column in columns]


def _mentions_columns(line: str, table: Table) -> bool:
    """A quick test, which spares each file in a folder of prose the full search for a header."""
    text = letters(line)
    for pattern in _mentions(table.required):  # noqa: SIM110
        if not pattern.search(text):
            return False
    return True


def find_header(lines: Sequence[str], table: Table) -> Header | None:
    """The line that names the columns, below any title."""
    for number, line in enumerate(lines[:HEADER_LINES], start=1):
        if not 0 < len(line) <= _LONGEST_HEADER or not _mentions_columns(line, table):
            continue
        for separator in SEPARATORS:
            delimiting = Delimiting(separator, quoted=True)
            for row in delimiting.rows([line]):
                names = column_names(row.cells, table)
                # A sentence that happens to mention the columns is no header.
                if missing_columns(names, table) or (separator == " " and not all(names)):
                    continue
                if not _is_data(row.cells, lines[: number - 1], delimiting, table):
                    return Header(number, separator, row.cells)
    return None


def _is_data(
    cells: Sequence[str], above: Sequence[str], delimiting: Delimiting, table: Table
) -> bool:
    """The names of columns are words too, and may stand in a row like those above it."""
    if NUMBER.fullmatch(cells[-1]) and table.is_row(cells):
        return True
    if len(table.required) > 2 or cells[0].lower() in table.columns:
        return False
    rows = delimiting.rows(above)
    return table.is_row(cells) and 1 < len(above) == sum(table.is_row(row.cells) for row in rows)


def heads_rows(header: Header, lines: Sequence[str], table: Table) -> bool:
    """Whether most of what follows fits the header, as the prose under a heading does not."""
    names = column_names(header.cells, table)
    rows = Delimiting.of(lines, header.separator).rows(lines[header.line :])
    rows = [row for row in rows if not row.cells[0].startswith("#")]

    def fits(cells: Sequence[str]) -> bool:
        named = dict(zip(names, cells, strict=False))
        numbers = (named.get(name, "") for name in table.required if name in NUMBER_COLUMNS)
        if table.open_ended and header.separator != " ":
            return len(cells) > 1 and all(cell.count(" ") < 3 or "," in cell for cell in cells)
        return 1 < len(cells) <= len(names) + 1 and all(map(NUMBER.fullmatch, numbers))

    return 2 * sum(fits(row.cells) for row in rows) > len(rows)
