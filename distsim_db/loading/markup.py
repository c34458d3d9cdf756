"""Tells text with markup, tags or line numbers from plain text, and gives the text of HTML."""

import re
from collections.abc import Sequence
from itertools import pairwise

lazy from selectolax.lexbor import LexborHTMLParser

from distsim_db.errors import UsageError, listing
from distsim_db.files.delimited import Delimiting
from distsim_db.loading.layout import Layout
from distsim_db.loading.wrapping import unwrapped

_BLOCKS = (
    "address,article,aside,blockquote,br,caption,dd,div,dt,figcaption,footer,h1,h2,h3,h4,h5,h6,"
    "header,hr,li,option,p,pre,section,td,th"
)
_NOT_TEXT = ["head", "title", "script", "style", "template", "noscript", "nav", "svg", "teiheader"]
_BLOCK_TAG = re.compile(rf"(?i)</({_BLOCKS.replace(',', '|')}|body)>|<(br|p) ?/?>")
_HTML_TAG = re.compile(rf"{_BLOCK_TAG.pattern}|</(a|b|i|em|strong|span)>")
_FIRST_TAG = re.compile(
    r"(?i)\s*<(!doctype|!--|\?xml|(html|head|body|p|div|h[1-6]|article|doc|text|corpus|tei|s)[ >])"
)
_MARKUP_LINE = re.compile(r"(\s*<[/?!]?[A-Za-z][^\t<>]*>)+\s*")
_TAG = re.compile(r"[A-Z][^a-z\s]*|[A-Z]+:\S+|[^\w\s]+|\$\S+")
_NUMBERED = re.compile(r"(\d+)\t(?!.*\t)(?=.*\S \S)")
LINE_NUMBER = re.compile(r"(?m)^\d+\t")


def _filled(lines: Sequence[str]) -> list[str]:
    return [line[:2000] for line in lines if line.strip()]


def is_html(lines: Sequence[str]) -> bool:
    filled = _filled(lines)
    tagged = sum(bool(_BLOCK_TAG.search(line)) for line in filled if "<" in line)
    return bool(filled) and (bool(_FIRST_TAG.match(filled[0])) or 4 * tagged > len(filled))


def is_xml(lines: Sequence[str]) -> bool:
    start = "".join(_filled(lines)[:5]).lstrip().lower()
    return start.startswith(("<?xml", "<tei")) and "html" not in start


def has_html(text: str) -> bool:
    return "<" in text and bool(_HTML_TAG.search(text))


def html_text(html: str, lines: str | None) -> tuple[str, str]:
    """A page's text, with a block on each line, and its title."""

    page = LexborHTMLParser(html)
    title = " ".join(node.text().split()) if (node := page.css_first("title")) else ""
    page.strip_tags(_NOT_TEXT, recursive=True)
    if not _BLOCK_TAG.search(html):
        # Such markup says nothing of paragraphs, so the lines do.
        return unwrapped(page.text(), lines), title
    for node in reversed(page.css("pre")):
        node.replace_with("\u2029".join(["", *unwrapped(node.text(), lines).split("\n"), ""]))
    for node in page.css(_BLOCKS):
        node.insert_before("\u2029")
        node.insert_after("\u2029")
    return page.text().replace("\n", " ").replace("\u2029", "\n"), title


def is_numbered(lines: Sequence[str]) -> bool:
    """Whether each line is a number, a tab and a sentence, as in the Leipzig corpora."""
    filled = _filled(lines)
    numbers = [int(found[1][:18]) for line in filled if (found := _NUMBERED.match(line))]
    steps = [second - first for first, second in pairwise(numbers)]
    if not steps:
        return numbers == [1] and len(filled) == 1
    is_counting = min(steps) > 0 and (2 * steps.count(1) > len(steps) or len(steps) > 20)
    return (
        is_counting and 10 * len(numbers) >= 8 * len(filled) and all(map(LINE_NUMBER.match, filled))
    )


def _token_rows(lines: Sequence[str]) -> tuple[list[list[str]], str]:
    tokens = [line for line in _filled(lines) if not _MARKUP_LINE.fullmatch(line)]
    separator = "\t" if any("\t" in line.strip() for line in tokens) else " "
    return [line.strip().split(None if separator == " " else "\t") for line in tokens], separator


def _share_of_tags(cells: Sequence[str]) -> float:
    return sum(bool(_TAG.fullmatch(cell)) for cell in cells) / max(1, len(cells))


def is_vertical(lines: Sequence[str]) -> bool:
    """A token a line: between lines of markup, or with tags and unlike a lexicon's rows."""
    if not any("\t" in line or line.startswith("<s") for line in lines[:50]):
        return False
    rows, separator = _token_rows(lines)
    widths = [len(row) for row in rows]
    if not rows or 10 * widths.count(widths[0]) < 9 * len(rows):
        return False
    if any(" " in row[0] and len(row[0]) > 40 for row in rows):
        return False
    if len(rows) < len(_filled(lines)):
        return (separator == "\t" or widths[0] == 1) and not any("</" in row[0] for row in rows)
    stops = [row for row in rows if row[0] in (".", "!", "?")]
    repeats = len({*map(tuple, rows)}) < len(rows)
    has_tags = any(
        _share_of_tags([row[place] for row in rows if len(row) > place]) > 0.9 for place in (1, 2)
    )
    return has_tags and any(repeats or {"SENT", "$."} & {*row} for row in stops)


def vertical_layout(lines: Sequence[str], columns: Sequence[str] | None) -> Layout:
    """Its positions are those of the form, the tag and the lemma."""
    rows, separator = _token_rows(lines)
    width = max(map(len, rows), key=[*map(len, rows)].count, default=1)
    cells = [[row[place] for row in rows if len(row) == width] for place in range(width)]

    def likeness(place: int) -> float:
        """To the forms. A column that only repeats them in lower case is no lemma."""
        pairs = [(a.lower(), b.lower()) for a, b in zip(cells[0], cells[place], strict=True)]
        alike = sum(a[:2] == b[:2] or b == "<unknown>" for a, b in pairs if a.isalpha())
        return (
            alike
            / max(1, sum(a.isalpha() for a, _ in pairs))
            / (1 + all(a == b for a, b in pairs) / 2)
        )

    lemma = max((p for p in range(1, width) if likeness(p) > 0.3), key=likeness, default=-1)
    others = [p for p in range(1, width) if likeness(p) <= 0.3 and not "".join(cells[p]).isdigit()]
    positions = 1, next(iter(others), -1) + 1, lemma + 1
    if columns:
        names = [{"word": "form", "tag": "pos"}.get(name.lower(), name.lower()) for name in columns]
        if "form" not in names:
            raise UsageError(
                f"--columns lacks form: {listing(columns)}. It knows form, pos, lemma."
            )
        form, tag, given = (
            names.index(n) + 1 if n in names else 0 for n in ("form", "pos", "lemma")
        )
        positions = form, tag, given
    lemmas = cells[positions[2] - 1] if 0 < positions[2] <= width else []
    # Sketch Engine adds the word class to the lemma: dog-n.
    is_lempos = 10 * sum(cell[-2:-1] == "-" for cell in lemmas) > 8 * len(lemmas)
    dialect = "lempos" if is_lempos else "plain"
    return Layout(None, Delimiting(separator), positions=positions, dialect=dialect)


def tagged_layout(lines: Sequence[str]) -> Layout | None:
    """That of word_TAG or word/TAG, of which a third part is the lemma; None for other text."""
    tokens = re.sub(r"<[^<>]*>", " ", " ".join(_filled(lines)[:30])).split()[:500]
    for separator in "_/":
        parts = [token.rsplit(separator, 2) for token in tokens if separator in token[1:-1]]
        if len(parts) < 2 or 10 * len(parts) < 8 * len(tokens):
            continue
        middles = [own[1] if len(own) == 3 else "" for own in parts]
        width = 3 if _share_of_tags(middles) > 0.8 else 2
        tags = [own[1 - width] for own in parts]
        # The Brown corpus has its tags in lower case.
        are_short = separator == "/" and sum(
            len(tag.split("-")[0]) < 5 for tag in tags
        ) > 0.8 * len(tags)
        if _share_of_tags(tags) > 0.7 or (are_short and not any(map(str.isdigit, tags))):
            return Layout(None, Delimiting(separator), width=width)
    return None
