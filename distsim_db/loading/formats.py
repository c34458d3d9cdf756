"""All that is known about each input format, and how a file shows which one it has."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from distsim_db.errors import InputError, listing
from distsim_db.files.textfiles import starts_like_mythes
from distsim_db.loading import contents, markup, readers, records, treebanks, verdicts
from distsim_db.loading.batch import Batch
from distsim_db.loading.contents import UNIMORPH_FEATURES, YEARLY_COUNTS, is_counted
from distsim_db.loading.headers import Table, find_header, heads_rows
from distsim_db.storage.session import Record


@dataclass(frozen=True)
class Format:
    name: str
    # Stores a batch, and returns the size of each of its parts.
    read: Callable[[Batch], list[Record]]
    role: Literal["corpus", "gold"] | None = None
    # What a source's two sizes count.
    units: tuple[str, str] = ("occurrences", "rows")
    table: Table | None = None
    # Whether it is running text without tags, which --parse can take.
    is_plain: bool = False
    # A pattern for the forms among the tags of other running text.
    forms: str | None = None
    # On a cluster. The other formats are small, and the coordinator reads them.
    read_by_workers: bool = False
    # What shows the format, from the strongest sign to the weakest. A header comes second.
    extensions: tuple[str, ...] = ()
    telling_row: str | None = None
    name_hint: str | None = None
    row_shape: str | None = None
    # Rows that other formats have too, and that count only where those are ruled out.
    shared_row: str | None = None

    @property
    def is_running_text(self) -> bool:
        return self.is_plain or self.forms is not None


_PAIRS = ("headwords", "pairs")
_LINES = ("tokens", "lines")
_FORMATS = (
    Format(
        "conllu",
        treebanks.read_conllu,
        "corpus",
        ("tokens", "sentences"),
        forms=r"(?m)^\d+\t([^\t]+)",
        read_by_workers=True,
        extensions=(".conllu", ".conll", ".conllx", ".conllup", ".cupt"),
        row_shape=r"\d+([-.]\d+)?(\t[^\t]*){9}\s*",
    ),
    Format("text", readers.read_text, "corpus", _LINES, is_plain=True, read_by_workers=True),
    Format("documents", readers.read_text, "corpus", _LINES, is_plain=True, read_by_workers=True),
    Format(
        "html",
        readers.read_text,
        "corpus",
        _LINES,
        is_plain=True,
        read_by_workers=True,
        extensions=(".html", ".htm", ".xhtml"),
    ),
    Format(
        "vertical",
        treebanks.read_vertical,
        "corpus",
        ("tokens", "sentences"),
        forms=r"(?m)^[^<\s]+",
        read_by_workers=True,
        extensions=(".vert", ".vrt"),
    ),
    Format(
        "tagged",
        treebanks.read_tagged,
        "corpus",
        ("tokens", "sentences"),
        forms=r"(?<!\S)[^\s_/<]+",
        read_by_workers=True,
    ),
    Format("metadata", readers.read_metadata, units=("values", "rows")),
    Format(
        "ngrams",
        readers.read_ngrams,
        "corpus",
        table=Table(
            ("ngram", "w1", "w2", "w3", "w4", "w5", "frequency"),
            required=("ngram", "frequency"),
            headerless=0,
            is_row=is_counted,
            arrange=contents.ngrams,
            words=6,
        ),
        read_by_workers=True,
        name_hint=r"(^|[^a-z])(n|\d|uni|bi|tri)[-_]?(grams?|gms?)([^a-z]|$)",
        row_shape=rf"[^\t]+(\t\d+|(\t{YEARLY_COUNTS})+|\t\d{{4}}(\t\d+){{2,3}})\s*",
    ),
    Format(
        "triples",
        readers.read_triples,
        "corpus",
        table=Table(
            (
                *("relation", "head", "dependent"),
                *("frequency", "preposition", "head_pos", "dependent_pos"),
            ),
            required=("relation", "head", "dependent"),
            headerless=4,
            is_row=lambda cells: len(cells) == 3 or (len(cells) == 4 and is_counted(cells)),
            arrange=contents.triples,
            words=3,
        ),
        read_by_workers=True,
        name_hint=r"triples",
    ),
    Format(
        "counts",
        readers.read_counts,
        "corpus",
        table=Table(
            ("word", "attribute", "frequency"),
            required=("word", "attribute", "frequency"),
            headerless=3,
            is_row=lambda cells: len(cells) == 3 and is_counted(cells),
            arrange=contents.counts,
        ),
        read_by_workers=True,
        name_hint=r"(^|[^a-z])counts([^a-z]|$)|\.events$",
    ),
    Format(
        "lexicon",
        readers.read_lexicon,
        "corpus",
        ("forms", "rows"),
        Table(
            ("form", "lemma", "pos", "frequency"),
            required=("form", "lemma", "pos"),
            headerless=4,
            is_row=lambda cells: len(cells) in (3, 4) or (len(cells) == 2 and "+" in cells[1]),
            arrange=contents.lexicon,
            words=3,
        ),
        name_hint=r"lexicon|\.dict$",
        row_shape=r"[^\t]+\t[^\t]+(\t(?i:noun|propn|verb|adj|adv|adp|det|pron)"
        rf"|\t{UNIMORPH_FEATURES}|\+[A-Z]+(\+\S+)?)\s*",
    ),
    Format("mythes", readers.read_gold, "gold", _PAIRS),
    Format("wordnet", readers.read_gold, "gold", _PAIRS, telling_row=r"\d{8}-[a-z]\t.*"),
    Format(
        "word-pairs",
        readers.read_rows,
        "gold",
        ("first words", "pairs"),
        Table(
            ("word1", "word2", "score"),
            required=("word1", "word2", "score"),
            headerless=3,
            is_row=lambda cells: len(cells) == 3 and is_counted(cells),
            arrange=contents.word_pairs,
        ),
        name_hint=r"word[-_ ]?(pairs|sim)|sim(lex|verb)",
        shared_row=r"([^\t;,]+[\t;,]){2} *-?\d+([.,]\d+)?\s*",
    ),
    Format(
        "synonyms",
        readers.read_gold,
        "gold",
        _PAIRS,
        Table(
            ("word", "synonym"),
            required=("word", "synonym"),
            headerless=0,
            is_row=lambda cells: len(cells) >= 2,
            arrange=contents.synonyms,
            words=1,
            open_ended=True,
            list_separator="|",
        ),
        name_hint=r"synonym",
    ),
    Format(
        "judgements",
        verdicts.read_verdicts,
        units=("headwords", "verdicts"),
        table=Table(
            ("word", "neighbour", "verdict", "judge", "note", "pos", "group", "judged_at"),
            required=("word", "neighbour", "verdict"),
            headerless=4,
            is_row=lambda cells: len(cells) in (3, 4),
            words=3,
        ),
        telling_row=r"(?i)([^\t;,]+[\t;,]){2} *(synonym|antonym|broader|related|wrong)([\t;,].*)?",
        name_hint=r"judge?ments",
    ),
    Format(
        "word2vec",
        readers.read_vectors,
        units=("words", "vectors"),
        extensions=(".vec", ".w2v"),
        telling_row=r"[^ \t]+([ \t]+-?\d+(\.\d+)?(e[-+]?\d+)?){3,}[ \t]+-?\d+\.\d+.*",
    ),
    Format(
        "patterns",
        readers.read_rows,
        units=("patterns", "rows"),
        table=Table(
            ("pattern", "weight"),
            required=("pattern", "weight"),
            headerless=2,
            is_row=lambda cells: len(cells) == 1 or (len(cells) == 2 and is_counted(cells)),
            words=1,
        ),
        telling_row=r"\s*([^\W\d]+-?\+|(?=.*\bX\b)(?=.*\bY\b).{5,80})([\t;,][\d.,]*)?\s*",
    ),
)
FORMATS = {format.name: format for format in _FORMATS}
CORPUS_FORMATS = tuple(format.name for format in _FORMATS if format.role == "corpus")
# `run --gold` takes a file that shows none of them for the last.
GOLD_FORMATS = tuple(format.name for format in _FORMATS if format.role == "gold")
# Those whose columns have names of the user's own.
ROW_FORMATS = ("documents", "metadata")

_TABBED_ROW = r"\s*\S[^\t]*\t+\S.*"
# Rows that end in a count, or whose commas have no space beside them, as prose seldom does.
_OTHER_ROW = (
    r"((\S+ ){2,6}|([^;,]+[;,]){1,7})\d+(\.\d+)?\s*"
    r"|[^\s;,]+([;,][^\s;,]+)+\s*"
)
# A JSON object, or names with no space beside their separators.
_OWN_HEADER = re.compile(r'\s*\{\s*".*|[\w ."-]*([,;\t|][\w"][\w ."-]*)+\s*')


def choose(
    name: str,
    lines: Sequence[str],
    allowed: Sequence[str],
    columns: Callable[[], records.Columns | None] = lambda: None,
    text_column: str | None = None,
) -> Format:
    """`columns` reads the file as a table with a header."""
    found = None
    if not allowed or len(allowed) > 1:
        found = _by_own_names(_bare_name(name), lines, columns, text_column)
    if not found or (allowed and found.name not in allowed):
        found = shown(name, lines, allowed)
    if found and found.name == "text" and (other := _by_markup(lines)):
        raise InputError(
            f"its markup or tags would be counted as words: it is {other.name}, not text. "
            f"Pass --format {other.name}."
        )
    if found and found.name == "html" and not allowed and markup.is_xml(lines):
        raise InputError("it is XML. To count the text of all its elements, pass --format html.")
    if found:
        return found
    own = columns() if records.is_table_name(_bare_name(name)) and not allowed else None
    if own and (text_column or own.text_by_contents()):
        return FORMATS["documents"]
    raise InputError(
        "neither its name nor its first lines settle its format. "
        f"Pass --format: {listing(FORMATS)}; or --text-column for a table of documents."
    )


def shown(name: str, lines: Sequence[str], allowed: Sequence[str]) -> Format | None:
    """The format that the file shows, if it is allowed; else the last that is allowed."""
    found = _detect(name, lines) if len(allowed) != 1 else None
    if not allowed or (found and found.name in allowed):
        return found
    formats = [FORMATS[name] for name in allowed]
    return next((one for one in formats if _most_rows(lines, one.shared_row)), formats[-1])


def _bare_name(name: str) -> str:
    return re.sub(r"\.(gz|zst|bz2|xz)$", "", PurePosixPath(name).name.lower())


def _by_own_names(
    name: str,
    lines: Sequence[str],
    columns: Callable[[], records.Columns | None],
    text_column: str | None,
) -> Format | None:
    """Documents or metadata, unless the header is that of another format."""
    start = next(iter(_rows(lines)), "")
    if not records.is_table_name(name) and not _OWN_HEADER.fullmatch(start[:2000]):
        return None
    is_json = start.lstrip().startswith(("{", "["))
    if not (own := columns()):
        return FORMATS["documents"] if is_json and records.is_table_name(name) else None
    if not (is_json or (text_column and own.find(text_column))) and _by_header(lines, False):
        return None
    if not records.is_table_name(name) and not is_json and len(own.names) < 2:
        return None
    return FORMATS.get(own.format(name, text_column) or "documents" * is_json)


def _by_markup(lines: Sequence[str]) -> Format | None:
    if markup.is_vertical(lines):
        return FORMATS["vertical"]
    if markup.tagged_layout(lines):
        return FORMATS["tagged"]
    if markup.is_html(lines):
        return FORMATS["html"]
    return FORMATS["conllu"] if _most_rows(lines, FORMATS["conllu"].row_shape) else None


def _rows(lines: Sequence[str]) -> list[str]:
    return [line for line in lines if line.strip() and not line.startswith("# ")]


def _most_rows(lines: Sequence[str], pattern: str | None) -> bool:
    if pattern is None:
        return False
    rows, shape = _rows(lines), re.compile(pattern)
    return 4 * sum(bool(shape.fullmatch(row[:2000])) for row in rows) > 3 * len(rows)


def _by_header(lines: Sequence[str], may_be_prose: bool) -> Format | None:
    """The format that has the most required columns in a header. N-grams come last."""
    found = []
    for format in reversed(_FORMATS):
        if (table := format.table) and (header := find_header(lines, table)):
            is_sure = not may_be_prose and header.separator != " "
            if is_sure or heads_rows(header, lines, table):
                found.append((len(table.required), format))
    return max(found, key=lambda pair: pair[0])[1] if found else None


def _detect(name: str, lines: Sequence[str]) -> Format | None:
    name = _bare_name(name)
    may_be_prose = name.endswith((".txt", ".text"))
    for format in _FORMATS:
        if name.endswith(format.extensions):
            return format
    if lines and re.match(r"\s*#\s*global\.columns\s*=", lines[0]):
        return FORMATS["conllu"]
    if starts_like_mythes("\n".join(lines) + "\n"):
        return FORMATS["mythes"]
    if headed := _by_header(lines, may_be_prose):
        return headed
    for format in reversed(_FORMATS):
        if _most_rows(lines, format.telling_row):
            return format
    hints = [
        format for format in _FORMATS if format.name_hint and re.search(format.name_hint, name)
    ]
    if not hints and (marked := _by_markup(lines)):
        return marked
    if not hints and markup.is_numbered(lines):
        return FORMATS["text"]
    is_table = _most_rows(lines, _TABBED_ROW) or (
        len(_rows(lines)) > 1 and _most_rows(lines, _OTHER_ROW)
    )
    if may_be_prose and not is_table:
        if not hints:
            return FORMATS["text"]
    elif hints:
        # A file of any format may be called counts.
        return min(hints, key=lambda format: format.name == "counts")
    return next((format for format in _FORMATS if _most_rows(lines, format.row_shape)), None)
