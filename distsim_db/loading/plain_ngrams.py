"""Codes the plain rows of a long list of n-grams as they arrive, so that its text never piles up.

A plain row is one to five words with single spaces, a tab, and a count. There is nothing to check
in it. All other rows, and the start of each file, go to sql/load/ngrams/parsed.sql.
"""

from collections.abc import Mapping
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple

lazy import numpy as np
lazy import pyarrow as pa
lazy from pyarrow import compute

from distsim_db.loading import ngrams
from distsim_db.loading.layout import Layout
from distsim_db.loading.lines import FileIds, Lines
from distsim_db.storage.session import Session

_WORD = r"[^\s\v\pZ\xad]+"
_PLAIN = rf"^{_WORD}( {_WORD}){{0,4}}\t[1-9]\d{{0,17}}$"
# So many chunks of text are coded together.
STRETCH_CHUNKS = 24
# A shorter chunk is not worth it.
FEWEST_CHARACTERS = 100


class _Chunk(NamedTuple):
    # Of the plain rows: their words end to end, how many each has, and its count.
    words: Any
    lengths: Any
    counts: Any
    # The rest, as texts with the number of lines before each.
    others: list[tuple[str, int]]


class NgramLines(Lines):
    def __init__(self, session: Session, layouts: Mapping[int, Layout], pool: Executor) -> None:
        """`layouts` are by batch."""
        super().__init__(session)
        session.stage("load/ngrams/no_words", "batch_words")
        self._layouts, self._pool = layouts, pool
        self._ids: FileIds | None = None
        self._chunks: list[Future[_Chunk]] = []
        # The words as they are written, and the code in `batch_words` of each.
        self._spellings: pa.Array | None = None
        self._codes: Any = []

    def add(self, ids: FileIds, text: str, lines_before: int) -> None:
        layout = self._layouts[ids.batch]
        is_body = lines_before > layout.header_line and len(text) >= FEWEST_CHARACTERS
        if not (is_body and _has_plain_rows(layout)):
            return super().add(ids, text, lines_before)
        if ids != self._ids or len(self._chunks) >= STRETCH_CHUNKS:
            self._code()
        self._ids = ids
        return self._chunks.append(self._pool.submit(_split, text, lines_before))

    def finish(self) -> None:
        self._code()
        super().finish()

    def _code(self) -> None:
        chunks, ids = [chunk.result() for chunk in self._chunks], self._ids
        self._chunks = []
        if ids is None or not chunks:
            return
        for chunk in chunks:
            for text, lines_before in chunk.others:
                super().add(ids, text, lines_before)
        lengths = np.concatenate([chunk.lengths for chunk in chunks])
        if not len(lengths):
            return
        words = self._codes_of([chunk.words for chunk in chunks])
        starts = np.cumsum(lengths) - lengths
        rows = {f"w{n + 1}": words.take(starts + n, mode="clip") * (lengths > n) for n in range(5)}
        rows |= {"n": lengths, "frequency": np.concatenate([chunk.counts for chunk in chunks])}
        with self.session.lent(plain_rows=rows):
            ngrams.keep_plain_rows(self.session, ids)

    def _codes_of(self, pieces: list[pa.DictionaryArray]) -> Any:
        session, known = self.session, len(self._codes)
        earlier = pieces[0].dictionary[:0] if self._spellings is None else self._spellings
        first = pa.DictionaryArray.from_arrays(pieces[0].indices[:0], earlier)
        pieces = pa.chunked_array([first, *pieces]).unify_dictionaries().chunks
        self._spellings = spellings = pieces[-1].dictionary
        with session.streamed(
            "spellings", text=spellings[known:], place=pa.arange(known, len(spellings))
        ):
            session.stage("load/ngrams/spelled")
        session.insert(
            "batch_words", "load/ngrams/new_words", given={"found": session.relation("spelled")}
        )
        (codes,) = session.run("load/ngrams/spelled_codes").fetchnumpy().values()
        self._codes = np.append(self._codes, codes).astype(np.int32)
        return self._codes[np.concatenate([np.from_dlpack(own.indices) for own in pieces])]


def _has_plain_rows(layout: Layout) -> bool:
    is_usual = layout.dialect == "plain" and layout.positions in ((), (1, 2))
    return is_usual and layout.delimiting.separator == "\t"


def _split(text: str, lines_before: int) -> _Chunk:
    lines = compute.split_pattern(pa.array([text]), "\n").values
    places = compute.indices_nonzero(compute.match_substring_regex(lines, _PLAIN)).to_numpy()
    # Where plain rows are rare, it is quicker to leave the text whole.
    places = places if 2 * len(places) > len(lines) else places[:0]
    cells = compute.split_pattern(lines.take(places), "\t").values
    counts = cells[1::2].cast(pa.int64()).to_numpy()
    # The highest count may be a spreadsheet's total.
    kept = np.delete(np.arange(len(counts)), counts.argmax() if len(counts) else [])
    words = compute.ascii_split_whitespace(cells.take(2 * kept))
    others = [(text, lines_before)]
    if len(kept):
        left = np.delete(np.arange(len(lines)), places[kept])
        others = [(lines[place].as_py(), lines_before + place) for place in left.tolist()]
    return _Chunk(words.values.dictionary_encode(), np.diff(words.offsets), counts[kept], others)
