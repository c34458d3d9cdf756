"""Runs the kernel's loops on every thread, for one tile of candidate words at a time."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from distsim_db.progress import Bar

Array = NDArray[Any]

# Small enough for a smooth progress bar and a prompt Ctrl-C.
BLOCK_PRODUCTS = 50_000_000
# The postings are filed in bands of attributes with about this many cells, which stay in cache.
BAND_CELLS = 1 << 19
# Up to this many entries, a list is sorted by comparing all with all.
RUN_ENTRIES = 128


class Matrix(NamedTuple):
    """The weights by word and then by attribute, as compressed rows."""

    row_starts: Array
    attributes: Array
    weights: Array
    norms: Array


class Postings(NamedTuple):
    """The weights of a tile's words, by attribute and then by word."""

    bounds: Array
    # Where each cell of the matrix stands here.
    places: Array
    words: Array
    weights: Array


class Lists(NamedTuple):
    """Every word's best candidates so far, end to end."""

    starts: Array
    sizes: Array
    # A score below a word's floor cannot enter its list.
    floors: Array
    scores: Array
    words: Array

    @classmethod
    def empty(cls, capacities: Array, floors: Array) -> Lists:
        starts = np.concatenate([[0], np.cumsum(capacities)])
        scores, words = np.empty(starts[-1]), np.empty(starts[-1], np.uint32)
        # No score reaches NaN.
        floors = np.where(capacities > 0, floors, np.nan)
        return cls(starts, np.zeros_like(capacities), floors, scores, words)


@dataclass(frozen=True)
class Search:
    module: ModuleType
    matrix: Matrix
    lists: Lists
    # Whether one visit of a pair serves both of its words.
    both: bool
    # --top and --min-score.
    limits: tuple[int, float]
    threads: int

    def run(
        self, tiles: Mapping[tuple[int, int], Array], sharers: Array, work: int, bar: Bar
    ) -> None:
        """Has each tile meet its rows.

        `sharers` are the words per attribute, and `work` about the products per tile.
        """
        cells = np.diff(self.matrix.row_starts)
        bar.step("Comparing words", sum(cells[own].sum() for own in tiles.values()))
        # Each band costs a search in every row.
        count = min(cells.sum() // BAND_CELLS // len(tiles), cells.sum() // len(cells) // 16)
        edges = even_cuts(sharers, max(self.threads, count))
        bands = list(pairwise([0, *edges.tolist(), len(sharers)]))
        for tile, own in tiles.items():
            if not len(own):
                continue
            count = max(16 * self.threads, work // BLOCK_PRODUCTS)
            blocks = np.split(own, even_cuts(cells[own], count))
            self._meet(tile, self._postings(tile, bands), blocks, bar)

    def columns(self) -> dict[str, Array]:
        top = self.limits[0]
        offsets = np.concatenate([[0], np.cumsum(np.minimum(self.lists.sizes, top))])
        kinds = {"word_id": "i4", "rank": "i4", "neighbour_id": "i4", "score": "f8"}
        columns = {name: np.empty(offsets[-1], kind) for name, kind in kinds.items()}
        arrays = tuple(self.lists), (offsets, *columns.values())
        self._share(
            np.array_split(np.flatnonzero(self.lists.sizes), 16 * self.threads),
            lambda rows, _: self.module.finish(rows, top, *arrays, np.empty(RUN_ENTRIES)),
        )
        return columns

    def _postings(self, tile: tuple[int, int], bands: Sequence[tuple[int, int]]) -> Postings:
        size = self.matrix.row_starts[tile[1]] - self.matrix.row_starts[tile[0]]
        place = np.uint32 if size < 1 << 32 else np.uint64
        postings = Postings(
            np.zeros(bands[-1][1] + 1, place),
            # Only the tile's part is ever touched, and so takes memory.
            np.empty(len(self.matrix.weights), place),
            np.empty(size, np.uint16 if tile[1] - tile[0] <= 1 << 16 else np.uint32),
            np.empty(size),
        )
        post = self.module.post
        arrays = tuple(self.matrix), tuple(postings)
        self._share(bands, lambda band, _: post(arrays[0], tile, band, arrays[1], False))
        np.cumsum(postings.bounds, out=postings.bounds)
        self._share(bands, lambda band, _: post(arrays[0], tile, band, arrays[1], True))
        return postings

    def _meet(
        self, tile: tuple[int, int], postings: Postings, blocks: Sequence[Array], bar: Bar
    ) -> None:
        low, high = tile
        cells = np.diff(self.matrix.row_starts)
        capacities = np.diff(self.lists.starts[low : high + 1]) * self.both
        spares = [Lists.empty(capacities, self.lists.floors[low:high]) for _ in range(self.threads)]
        longest = int(cells.max()) + int(self.module.AHEAD)
        scratches = [_scratch(high - low, self.module.SUMS, longest) for _ in spares]
        shared = tuple(self.matrix), tuple(postings), tuple(self.lists)

        def search(block: Array, thread: int) -> None:
            own = tuple(spares[thread]), scratches[thread]
            # What a word's own row found holds for the later rows too.
            floors = spares[thread].floors
            np.maximum(floors, self.lists.floors[low:high], out=floors)
            self.module.search(block, tile, self.both, self.limits, *shared, *own)
            bar.advance(cells[block].sum())

        def merge(block: Array, _: int) -> None:
            for spare in spares:
                self.module.merge(block, low, self.limits, tuple(self.lists), tuple(spare))

        self._share(blocks, search)
        self._share(np.array_split(np.arange(low, high), 4 * self.threads), merge)

    def _share(self, tasks: Sequence[Any], work: Callable[[Any, int], None]) -> None:
        share_out(tasks, work, self.threads)


def share_out(tasks: Sequence[Any], work: Callable[[Any, int], None], threads: int) -> None:
    """Has each thread take the next task, so that it meets its own in their order."""
    waiting = iter(tasks)

    def take(thread: int) -> None:
        with np.errstate(all="ignore"):
            for task in waiting:
                work(task, thread)

    with ThreadPoolExecutor(threads) as pool:
        try:
            list(pool.map(take, range(threads)))
        finally:
            # After an error or Ctrl-C, this leaves the threads nothing to start.
            list(waiting)


def even_cuts(sizes: Array, parts: int) -> Array:
    return np.searchsorted(np.cumsum(sizes), np.linspace(0, sizes.sum(), parts + 1)[1:-1])


def _scratch(words: int, sums_per_word: int, cells: int) -> tuple[Array, ...]:
    """One thread's memory: sums, terms, words that a row reached or that pass, and its stretches.

    The sums come again as bits, and the passes in eights.
    """
    sums, passes = np.full(words * sums_per_word, -0.0), np.zeros(-(-words // 8), np.uint64)
    stretches = np.zeros(cells, np.uint64), np.empty(cells, np.uint64), np.empty(cells)
    terms, reached = np.empty(words), np.empty(words + 1, np.uint32)
    return sums, terms, sums.view(np.uint64), reached, passes.view(np.uint8), passes, *stretches
