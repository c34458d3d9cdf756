"""Cuts long lines of plain text into pieces, as DuckDB works on 2,048 rows at once, of any size."""

from collections.abc import Iterable, Iterator

from distsim_db.files.textfiles import WORD_BREAK

PIECE_CHARACTERS = 1000
# No text holds this. sql/load/add_lines.sql starts a new row at it.
_CUT = "\0"


def with_cuts(chunk: str) -> str:
    """The text, with a mark at the first break between words after each piece's length."""
    pieces, start, seen = [], 0, 0
    while seen + PIECE_CHARACTERS < len(chunk):
        if (line_end := chunk.rfind("\n", seen, seen + PIECE_CHARACTERS)) >= 0:
            seen = line_end + 1
        elif found := WORD_BREAK.search(chunk, seen + PIECE_CHARACTERS):
            pieces.append(chunk[start : found.end()])
            start = seen = found.end()
        else:
            break
    return _CUT.join([*pieces, chunk[start:]])


def whole_lines(chunks: Iterable[str]) -> Iterator[str]:
    """The same text in chunks that end at line ends, for the readers that cannot take pieces."""
    pending: list[str] = []
    for chunk in chunks:
        end = chunk.rfind("\n") + 1
        if end:
            yield "".join([*pending, chunk[:end]])
            pending = []
        pending.append(chunk[end:])
    if rest := "".join(pending):
        yield rest
