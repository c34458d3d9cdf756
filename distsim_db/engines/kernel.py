"""The kernel engine: hands the weights to the loops of search.py, on every thread."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from queue import SimpleQueue
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from distsim_db.engines.compile import kernel_module
from distsim_db.engines.job import Job
from distsim_db.engines.translate import Formulas
from distsim_db.progress import Bar
from distsim_db.session import Session

Array = NDArray[Any]

# A job this small runs in the interpreter, and so does not wait for Numba.
INTERPRETED_PRODUCTS = 30_000
# Small enough for a smooth progress bar and a prompt Ctrl-C.
BLOCK_PRODUCTS = 50_000_000
# Visiting each pair once needs a copy of all lists per thread, up to this many entries in all.
MOST_SPARE_ENTRIES = 50_000_000


class Matrix(NamedTuple):
    """The weights by word, and again by attribute (the postings, sorted by word)."""

    row_starts: Array
    weights: Array
    # The stretch of the postings that each cell is multiplied with.
    firsts: Array
    lasts: Array
    posting_words: Array
    posting_weights: Array
    norms: Array


class Lists(NamedTuple):
    """Every word's best candidates so far, end to end."""

    starts: Array
    sizes: Array
    # A score below a word's floor cannot enter its list.
    floors: Array
    scores: Array
    words: Array

    @classmethod
    def empty(cls, capacities: Array, min_score: float) -> "Lists":
        starts = np.concatenate([[0], np.cumsum(capacities)])
        floors = np.where(capacities > 0, max(min_score * (1 - 1e-9) - 1e-9, 1e-10), np.nan)
        scores, words = np.empty(starts[-1]), np.empty(starts[-1], np.uint32)
        return cls(starts, np.zeros_like(capacities), floors, scores, words)


def store_neighbours(session: Session, formulas: Formulas, job: Job, bar: Bar) -> None:
    rows = session.run("build/kernel_rows", every_word=job.every_word).fetchnumpy()
    word_ids = np.asarray(rows["word_id"])
    if not len(word_ids):
        return
    cells = session.run("build/kernel_cells").fetchnumpy()
    row_starts = np.append(np.searchsorted(cells["word_id"], word_ids), len(cells["word_id"]))
    found = nearest(
        sparse.csr_array((cells["weight"], cells["attribute_id"], row_starts)),
        np.asarray(rows["norm"]),
        np.asarray(rows["is_headword"]),
        formulas,
        top=job.top,
        min_score=job.min_score,
        threads=session.threads(),
        bar=bar,
    )
    bar.step("Storing lists")
    for column in ("word_id", "neighbour_id"):
        found[column] = word_ids[found[column]]
    session.connection.register("kernel_lists", found)
    session.run("build/store_lists")


def nearest(
    weights: sparse.csr_array,
    norms: Array,
    is_headword: Array,
    formulas: Formulas,
    *,
    top: int,
    min_score: float,
    threads: int,
    bar: Bar,
) -> dict[str, Array]:
    """The columns of `neighbour_ids`, with row numbers for ids."""
    words = len(norms)
    postings = sparse.csr_array((np.arange(weights.nnz), weights.indices, weights.indptr)).tocsc()
    firsts = postings.indptr[weights.indices].astype(np.int64)
    lasts = postings.indptr[weights.indices + 1].astype(np.int64)
    row_starts = weights.indptr.astype(np.int64)
    reach = np.add.reduceat(lasts - firsts - 1, row_starts[:-1])
    # Room for twice the list, so that pruning is rare; no more than a row can reach.
    capacities = np.minimum(reach, min(2 * top, words - 1)) * is_headword
    both = bool(is_headword.all() and capacities.sum() * (threads - 1) <= MOST_SPARE_ENTRIES)
    if both:
        firsts[postings.data] = np.arange(1, weights.nnz + 1)
    matrix = Matrix(
        row_starts,
        weights.data,
        firsts,
        lasts,
        postings.indices.astype(np.uint32),
        weights.data[postings.data],
        norms,
    )
    rows = np.flatnonzero(capacities)
    work = np.add.reduceat(lasts - firsts + 1, row_starts[:-1])[rows]
    compiled = bool(work.sum() > INTERPRETED_PRODUCTS)
    bar.step("Preparing the kernel")
    sums = 2 if both and not formulas.is_symmetric else 1
    module = kernel_module(f"\n\nSUMS = {sums}\n{formulas.source}", compiled)
    search = _Search(module, matrix, both, (top, float(min_score)), threads if compiled else 1)
    return _columns(search.run(rows, work, capacities, bar))


@dataclass(frozen=True)
class _Search:
    module: ModuleType
    matrix: Matrix
    both: bool
    # --top and --min-score.
    limits: tuple[int, float]
    threads: int

    def run(self, rows: Array, work: Array, capacities: Array, bar: Bar) -> Lists:
        top, min_score = self.limits
        lists = Lists.empty(capacities, min_score)
        # A row that writes only to its own list needs no spare. Floors are always shared: one
        # thread's holds for all, and a lost update merely lets more candidates through.
        spares = [
            Lists.empty(capacities, min_score)._replace(floors=lists.floors)
            for _ in range(self.threads - 1 if self.both else 0)
        ]
        idle: SimpleQueue[tuple[Lists, tuple[Array, ...]]] = SimpleQueue()
        for own in [lists, *(spares or [lists] * (self.threads - 1))]:
            idle.put((own, _scratch(len(capacities), self.module.SUMS)))

        def search(block: Array) -> None:
            own, scratch = idle.get()
            try:
                with np.errstate(all="ignore"):
                    self.module.search(
                        rows[block], tuple(self.matrix), self.both, self.limits, tuple(own), scratch
                    )
            finally:
                idle.put((own, scratch))
            bar.advance(work[block].sum())

        def finish(block: Array) -> None:
            with np.errstate(all="ignore"):
                for spare in spares:
                    self.module.merge(block, self.limits, tuple(lists), tuple(spare))
                self.module.finish(block, top, tuple(lists))

        count = max(16 * self.threads, int(work.sum()) // BLOCK_PRODUCTS)
        bounds = np.searchsorted(np.cumsum(work), np.linspace(0, work.sum(), count + 1)[1:-1])
        bar.step("Comparing words", work.sum())
        # On an error or Ctrl-C, map cancels the blocks that have not started.
        with ThreadPoolExecutor(self.threads) as pool:
            list(pool.map(search, np.split(np.arange(len(rows)), bounds)))
            list(pool.map(finish, np.array_split(rows, 4 * self.threads)))
        return lists


def _scratch(words: int, sums_per_word: int) -> tuple[Array, ...]:
    """One thread's sums, the same as bits, the words that a row reached, and those that pass."""
    sums = np.full(words * sums_per_word, -0.0)
    return sums, sums.view(np.uint64), np.empty(words + 1, np.uint32), np.empty(words, np.uint8)


def _columns(lists: Lists) -> dict[str, Array]:
    rows = np.repeat(np.arange(len(lists.sizes), dtype=np.int32), lists.sizes)
    ranks = np.arange(len(rows)) - (np.cumsum(lists.sizes) - lists.sizes)[rows]
    places = lists.starts[rows] + ranks
    return {
        "word_id": rows,
        "rank": (ranks + 1).astype(np.int32),
        "neighbour_id": lists.words[places],
        "score": lists.scores[places],
    }
