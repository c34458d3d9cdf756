"""Tells a file's format from its name and first lines, where they settle it."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from distsim_db.errors import InputError, listing
from distsim_db.files.textfiles import starts_like_mythes
from distsim_db.loading.headers import TABLES, find_header

CORPUS_FORMATS = ("conllu", "text", "ngrams", "triples", "counts", "lexicon")
# `run --gold` takes a file that shows none of them for the last.
GOLD_FORMATS = ("mythes", "wordnet", "word-pairs", "synonyms")
FORMATS = (*CORPUS_FORMATS, *GOLD_FORMATS, "judgements", "word2vec", "patterns")

_NAME_HINTS = {
    "ngrams": r"(^|[^a-z])(n|\d|uni|bi|tri)[-_]?(grams?|gms?)([^a-z]|$)",
    "triples": r"triples",
    "lexicon": r"lexicon|\.dict$",
    "judgements": r"judge?ments",
    "word-pairs": r"word[-_ ]?(pairs|sim)|sim(lex|verb)",
    "synonyms": r"synonym",
    "counts": r"(^|[^a-z])counts([^a-z]|$)|\.events$",
}
# Rows that no other format has.
_ROW_SHAPES = {
    "conllu": r"\d+([-.]\d+)?(\t[^\t]*){9}\s*",
    "ngrams": r"[^\t]+(\t\d+|(\t\d{4},\d+,\d+)+|\t\d{4}\t\d+\t\d+)\s*",
    "lexicon": r"[^\t]+\t[^\t]+(\t(?i:noun|propn|verb|adj|adv|adp|det|pron)|\+[A-Z]+(\+\S+)?)\s*",
}
# Rows that settle the format whatever the file is called.
_TELLING_ROWS = {
    "patterns": r"\s*([^\W\d]+-?\+|(?=.*\bX\b)(?=.*\bY\b).{5,80})([\t;,][\d.,]*)?\s*",
    "wordnet": r"\d{8}-[a-z]\t.*",
    "word2vec": r"[^ \t]+([ \t]+-?\d+(\.\d+)?(e[-+]?\d+)?){3,}[ \t]+-?\d+\.\d+.*",
    "judgements": r"(?i)([^\t;,]+[\t;,]){2} *(synonym|antonym|broader|related|wrong)([\t;,].*)?",
}
_SPACED_COUNTS = r"\S+ \S+ \d+(\.0)?\s*|[^;,]+([;,][^;,]+)?[;,]\d+\s*"


def choose(name: str, lines: Sequence[str], allowed: Sequence[str]) -> str:
    """The format that the file shows, if it is allowed; else the last that is allowed."""
    found = _detect(name, lines) if len(allowed) != 1 else None
    if allowed and found not in allowed:
        return allowed[-1]
    if found is None:
        raise InputError(
            "neither its name nor its first lines settle its format. "
            f"Pass --format: {listing(FORMATS)}."
        )
    return found


def _detect(name: str, lines: Sequence[str]) -> str | None:
    name = re.sub(r"\.(gz|zst|bz2|xz)$", "", PurePosixPath(name).name.lower())
    if name.endswith((".conllu", ".conll", ".conllx")):
        return "conllu"
    if name.endswith((".vec", ".w2v")):
        return "word2vec"
    if starts_like_mythes("\n".join(lines) + "\n"):
        return "mythes"
    for format in TABLES:
        if find_header(lines, format):
            return format
    rows = [line for line in lines if line.strip() and not line.startswith("# ")]

    def most_rows(pattern: str) -> bool:
        return 4 * sum(bool(re.fullmatch(pattern, row[:2000])) for row in rows) > 3 * len(rows)

    for format, shape in _TELLING_ROWS.items():
        if most_rows(shape):
            return format
    hints = [format for format, hint in _NAME_HINTS.items() if re.search(hint, name)]
    is_table = most_rows(r"\s*\S[^\t]*\t+\S.*") or (len(rows) > 1 and most_rows(_SPACED_COUNTS))
    if name.endswith((".txt", ".text")) and not is_table:
        if not hints:
            return "text"
    elif hints:
        return hints[0]
    for format, shape in _ROW_SHAPES.items():
        if most_rows(shape):
            return format
    return None
