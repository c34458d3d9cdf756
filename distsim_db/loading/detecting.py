"""Tells a file's format from its name and its first lines."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

from distsim_db.errors import InputError, listing
from distsim_db.files.textfiles import starts_like_mythes
from distsim_db.loading import markup, records
from distsim_db.loading.formats import FORMATS, Format
from distsim_db.loading.headers import HEADER_LINES, find_header, heads_rows

_TABBED_ROW = r"\s*\S[^\t]*\t+\S.*"
# Rows that end in a count, or whose commas have no space beside them, as prose seldom does.
_OTHER_ROW = (
    r'((\S+ ){2,6}|(?=.*"|(?!.*[;,] ))([^;,]+[;,]){1,7})\d+(\.\d+)?\s*'
    r"|[^\s;,]+([;,][^\s;,]+)+\s*"
)
_EXTENSION = re.compile(r"\.[a-z]\w*$")
# A JSON object, or names with no space beside their separators.
_OWN_HEADER = re.compile(r'\s*\{\s*".*|[\w ."-]*([,;\t|][\w"][\w ."-]*)+\s*')


def choose(
    name: str,
    lines: Sequence[str],
    allowed: Sequence[str],
    columns: Callable[[], records.Columns | None] = lambda: None,
    text_column: str | None = None,
    may_be_prose: bool = False,
) -> Format:
    """`columns` reads the file as a table with a header."""
    found = None
    if not allowed or len(allowed) > 1:
        found = _by_own_names(_bare_name(name), lines, columns, text_column)
    if not found or (allowed and found.name not in allowed):
        found = shown(name, lines, allowed)
    if allowed and found and found.name == "text" and (other := _by_markup(lines)):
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
    is_bare = may_be_prose and not _EXTENSION.search(_bare_name(name))
    if is_bare and _detect(f"{name}.txt", lines) is FORMATS["text"]:
        return FORMATS["text"]
    raise InputError(
        "neither its name nor its first lines settle its format. For prose, pass --format text. "
        f"Otherwise pass --format: {listing(FORMATS)}; or --text-column for a table of documents."
    )


def shown(name: str, lines: Sequence[str], allowed: Sequence[str]) -> Format | None:
    """The format that the file shows, if it is allowed; else the last that is allowed."""
    found = _detect(name, lines) if len(allowed) != 1 else None
    if not allowed or (found and found.name in allowed):
        return found
    formats = [FORMATS[name] for name in allowed]
    return next((one for one in formats if _most_rows(lines, one.shared_row)), formats[-1])


def _bare_name(name: str) -> str:
    return re.sub(r"\.(gz|zst|bz2|xz)$", "", name.rpartition("/")[2].lower())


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
    rows = _rows(lines)
    misfits = (row for row in rows if not re.fullmatch(pattern, row[:2000]))
    # Prose is told after a quarter of its lines.
    return bool(rows) and next(islice(misfits, (len(rows) - 1) // 4, None), None) is None


def _is_prose(line: str) -> bool:
    """Whether it surely is no header, which spares most files of a folder the search for one."""
    return not line or (line.count(" ") > 12 and line.rstrip().endswith((".", "!", "?", "”")))


def _by_header(lines: Sequence[str], may_be_prose: bool) -> Format | None:
    """The format that has the most required columns in a header. N-grams come last."""
    found = []
    for format in reversed(FORMATS.values()):
        if (table := format.table) and (header := find_header(lines, table)):
            is_sure = not may_be_prose and header.separator != " "
            if is_sure or heads_rows(header, lines, table):
                found.append((len(table.required), format))
    return max(found, key=lambda pair: pair[0])[1] if found else None


def _detect(name: str, lines: Sequence[str]) -> Format | None:
    name = _bare_name(name)
    may_be_prose = name.endswith((".txt", ".text"))
    for format in FORMATS.values():
        if name.endswith(format.extensions):
            return format
    if lines and re.match(r"\s*#\s*global\.columns\s*=", lines[0]):
        return FORMATS["conllu"]
    if starts_like_mythes("\n".join(lines) + "\n"):
        return FORMATS["mythes"]
    may_have_header = not may_be_prose or not all(map(_is_prose, lines[:HEADER_LINES]))
    if may_have_header and (headed := _by_header(lines, may_be_prose)):
        return headed
    for format in reversed(FORMATS.values()):
        if _most_rows(lines, format.telling_row):
            return format
    hints = [
        format
        for format in FORMATS.values()
        if format.name_hint and re.search(format.name_hint, name)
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
    return next(
        (format for format in FORMATS.values() if _most_rows(lines, format.row_shape)), None
    )
