"""The kernel engine: takes the weights from the database, and plans the search for them."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from distsim_db.engines.compile import kernel_module
from distsim_db.engines.job import Job
from distsim_db.engines.tiles import Array, Lists, Matrix, Search
from distsim_db.engines.translate import Formulas
from distsim_db.progress import Bar
from distsim_db.storage.session import Session

# A job this small runs in the interpreter, and so does not wait for Numba.
INTERPRETED_PRODUCTS = 30_000
# The self-join does this many products in the time that Numba takes to load, let alone compile.
STARTING_PRODUCTS = 3_000_000
# Visiting each pair once needs lists of a tile's words per thread, up to this many entries in all.
MOST_SPARE_ENTRIES = 100_000_000
# The sums of this many words fit a core's first cache, and their busiest postings its second.
TILE_WORDS = 4096
# Each tile costs a look-up per cell, which pays if it leads to about this many products.
SHORTEST_STRETCH = 100
# With fewer products than this per place in the lists, it costs more to reach into the other
# word's list than to visit the pair twice.
FEWEST_PRODUCTS_AN_ENTRY = 10


# The products of this process's jobs so far.
_products_seen: list[float] = []


class Weights(NamedTuple):
    """A model's matrix, with each row's word_id and whether it gets a list."""

    word_ids: Array
    is_headword: Array
    matrix: Matrix


def is_worth_starting(session: Session) -> bool:
    """False while a process's jobs, taken together, are too small to wait for Numba."""
    cells = session.count("cell_weights")
    if max(cells, sum(_products_seen)) > STARTING_PRODUCTS:
        return True
    products = cells + session.record("build/compare/products", every_word=True)["products"]
    if products <= INTERPRETED_PRODUCTS:
        return True
    _products_seen.append(products)
    return sum(_products_seen) > STARTING_PRODUCTS


def read_weights(session: Session, every_word: bool = True) -> Weights:
    rows = session.run("build/compare/kernel_rows", every_word=every_word).fetchnumpy()
    cells = session.run("build/compare/kernel_cells").fetchnumpy()
    row_starts = np.concatenate([[0], np.cumsum(rows["cells"])])
    arrays = row_starts, cells["attribute_id"], cells["weight"], rows["norm"]
    matrix = Matrix(*map(np.asarray, arrays))
    return Weights(np.asarray(rows["word_id"]), np.asarray(rows["is_headword"]), matrix)


def store_neighbours(session: Session, formulas: Formulas, job: Job, bar: Bar) -> None:
    word_ids, is_headword, matrix = read_weights(session, job.every_word)
    if not len(word_ids):
        return
    if job.border is not None:
        job = job._replace(border=int(np.searchsorted(word_ids, job.border)))
    found = nearest(matrix, is_headword, formulas, job, session.threads(), bar)
    bar.step("Storing lists")
    for column in ("word_id", "neighbour_id"):
        found[column] = word_ids[found[column]]
    with session.lent(found_lists=found):
        session.run("build/compare/store_lists")


def nearest(
    matrix: Matrix, is_headword: Array, formulas: Formulas, job: Job, threads: int, bar: Bar
) -> dict[str, Array]:
    """The columns of `candidate_ids`, with row numbers for ids. No row may be empty."""
    words, cells = len(matrix.norms), np.diff(matrix.row_starts)
    if matrix.attributes.max() > 10 * len(matrix.attributes):
        # Few of the attributes occur, and memory should not grow with the rest.
        numbers = np.unique(matrix.attributes, return_inverse=True)[1]
        matrix = matrix._replace(attributes=numbers.astype(np.int32))
    sharers = np.bincount(matrix.attributes)
    products = float(np.square(sharers, dtype=np.float64).sum())
    # Room for twice the list, so that pruning is rare; no more than a row can reach.
    capacities = np.full(words, min(2 * job.top, words - 1))
    if capacities.sum() > len(matrix.weights):
        reach = np.add.reduceat(sharers[matrix.attributes], matrix.row_starts[:-1]) - cells
        capacities = np.minimum(capacities, reach)
    capacities *= is_headword

    count = min(-(-words // TILE_WORDS), 1 + int(products / cells.sum() / SHORTEST_STRETCH))
    edges = {*np.linspace(0, words, count + 1).astype(int).tolist(), job.border or 0}
    tiles = list(pairwise(sorted(edges)))
    spare_entries = threads * max(capacities[low:high].sum() for low, high in tiles)
    is_worthwhile = products >= FEWEST_PRODUCTS_AN_ENTRY * capacities.sum()
    both = bool(is_headword.all() and is_worthwhile and spare_entries <= MOST_SPARE_ENTRIES)
    compiled = products > INTERPRETED_PRODUCTS
    bar.step("Preparing the kernel")
    sums = 2 if both and not formulas.is_symmetric else 1
    module = kernel_module(formulas.source, sums=sums, compiled=compiled)

    floor = max(job.min_score * (1 - 1e-9) - 1e-9, 1e-10)
    search = Search(
        module,
        matrix._replace(attributes=matrix.attributes.view(np.uint32)),
        Lists.empty(capacities, np.full(words, floor)),
        both,
        (job.top, float(job.min_score)),
        threads if compiled else 1,
    )
    rows = np.flatnonzero(capacities)
    visitors = {tile: _visitors(rows, tile[0], both, job.border) for tile in tiles}
    search.run(visitors, sharers, int(products / count), bar)
    return search.columns()


def _visitors(rows: Array, first: int, both: bool, border: int | None) -> Array:
    """Those of the rows that must meet the tile that starts at `first`."""
    start, end = int(np.searchsorted(rows, first)) if both else 0, len(rows)
    if border is not None:
        middle = int(np.searchsorted(rows, border))
        start, end = (middle, end) if first < border else (start, middle)
    return rows[start:end]
