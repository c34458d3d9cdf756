"""The columns of each format of table, and the names that headers give them."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

# The separator of the lines that DataFrames and Parquet files become.
UNIT_SEPARATOR = "\x1f"
SEPARATORS = ("\t", ";", ",", "|", " ")
_LONGEST_HEADER = 10_000
_NGRAM_WORDS = ("ngram", "w1", "w2", "w3", "w4", "w5")


@dataclass(frozen=True)
class Table:
    """A format's columns, in the order in which its reader wants them."""

    columns: tuple[str, ...]
    required: tuple[str, ...]
    # How many of them a file without a header may have; 0 for any number.
    headerless: int


TABLES = {
    "triples": Table(
        ("relation", "head", "dependent", "frequency", "preposition", "head_pos", "dependent_pos"),
        required=("relation", "head", "dependent"),
        headerless=4,
    ),
    "counts": Table(("word", "attribute", "frequency"), ("word", "attribute", "frequency"), 3),
    "lexicon": Table(("form", "lemma", "pos", "frequency"), ("form", "lemma", "pos"), 4),
    "judgements": Table(
        ("word", "neighbour", "verdict", "judge", "note", "pos", "group", "judged_at"),
        required=("word", "neighbour", "verdict"),
        headerless=4,
    ),
    "word-pairs": Table(("word1", "word2", "score"), ("word1", "word2", "score"), 3),
    "synonyms": Table(("word", "synonym"), ("word", "synonym"), 0),
    "patterns": Table(("pattern", "weight"), ("pattern", "weight"), 2),
    "ngrams": Table((*_NGRAM_WORDS, "frequency"), ("ngram", "frequency"), 0),
}

# Other names that headers give a column, as patterns over the name without spaces or punctuation.
_SPELLINGS = {
    "frequency": r"freq|frequencies|counts?|matchcount|matches|occurrences",
    "relation": r"rel|deprel",
    "head": r"governor",
    "dependent": r"dep|dependant|modifier",
    "preposition": r"prep",
    "word": r"words|headword|term|target|entry",
    "attribute": r"attr|feature|context",
    "form": r"word|wordform|token",
    "pos": r"upos|tag|postag|class|wordclass|partofspeech",
    "synonym": r"synonyms|synonym\d+",
    "neighbour": r"neighbor|candidate",
    "verdict": r"judge?ment|label",
    "judge": r"annotator|rater",
    "note": r"notes|comments?",
    "group": r"wordgroup",
    "judged_at": r"time|timestamp|date",
    "word1": r"word|w1|worda|term1|first",
    "word2": r"w2|wordb|term2|second|other",
    "score": r"sim|similarity|relatedness|rating|(human)?(mean|score)|simlex\d*",
    "ngram": r"ngrams|(uni|bi|tri|\d)gram|phrase|word",
    **{f"w{place}": f"word{place}" for place in range(1, 6)},
}


def split(line: str, separator: str) -> list[str]:
    if separator in (";", ","):
        # The limit keeps a line of running text below the csv module's own.
        fields = next(csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True), [])
    else:
        fields = line.split(None if separator == " " else separator)
    fields = [field.strip() for field in fields]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def column_names(fields: Sequence[str], format: str) -> list[str]:
    """The format's column for each field of a header; '' for a field that is none of them."""
    columns = TABLES[format].columns
    keys = [_letters(field) for field in fields]
    exact = {column.replace("_", ""): column for column in columns}
    names = [exact.get(key, "") for key in keys]
    for column in columns:
        if column in _SPELLINGS and (column not in names or column == "synonym"):
            for place, key in enumerate(keys):
                if not names[place] and re.fullmatch(_SPELLINGS[column], key):
                    names[place] = column
    if names.count("word1") == 2 and "word2" not in names:
        names[names.index("word1", names.index("word1") + 1)] = "word2"
    return names


def missing_columns(names: Sequence[str], format: str) -> list[str]:
    present = {*names, "ngram"} if "w1" in names else set(names)
    return [column for column in TABLES[format].required if column not in present]


def _mentions_columns(line: str, format: str) -> bool:
    """A quick test, which spares each file in a folder of prose the full search for a header."""
    text = _letters(line)
    columns = (column for column in TABLES[format].required if column not in ("ngram", "word2"))
    return all(
        column in text or re.search(_SPELLINGS.get(column, column), text) for column in columns
    )


def find_header(lines: Sequence[str], format: str) -> tuple[int, str] | None:
    """The number and separator of the line that names the columns, below any title."""
    for number, line in enumerate(lines[:20], start=1):
        if len(line) > _LONGEST_HEADER or not _mentions_columns(line, format):
            continue
        for separator in (UNIT_SEPARATOR, *SEPARATORS):
            names = column_names(split(line, separator), format)
            # A sentence that happens to mention the columns is no header.
            if not missing_columns(names, format) and (separator != " " or all(names)):
                return number, separator
    return None
