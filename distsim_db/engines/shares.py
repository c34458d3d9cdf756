"""What words share with groups of their neighbours, for thousands of groups at once."""

import numpy as np

from distsim_db.engines.compile import kernel_module
from distsim_db.engines.kernel import Weights
from distsim_db.engines.tiles import Array, even_cuts, share_out
from distsim_db.engines.translate import Formulas
from distsim_db.storage.session import Session


def stage(session: Session, formulas: Formulas, weights: Weights, top: int, by_size: bool) -> None:
    """As sql/lookup/shares.sql."""
    word_ids, _, matrix = weights
    words, numbers, neighbours = session.run("lookup/ordered_members").fetchnumpy().values()
    firsts = np.flatnonzero(np.diff(words, prepend=-1) | np.diff(numbers, prepend=-1))
    rows, members = (np.searchsorted(word_ids, ids) for ids in (words[firsts], neighbours))
    groups = rows, np.append(firsts, len(members)), members
    shape = len(rows), top
    best = np.empty(len(rows), int), np.empty(len(rows)), np.zeros(shape, "i4"), np.zeros(shape)

    cells, threads = np.diff(matrix.row_starts), session.threads()
    scratches = [_scratch(matrix.attributes.max() + 1, cells.max() + 1) for _ in range(threads)]
    arrays = tuple(matrix._replace(attributes=matrix.attributes.view(np.uint32)))
    share = kernel_module(formulas.source, sums=1, compiled=True).share
    share_out(
        np.split(np.arange(len(rows)), even_cuts(cells[rows], 16 * threads)),
        lambda block, thread: share(block, groups, by_size, arrays, scratches[thread], best),
        threads,
    )
    found = {
        "word_id": words[firsts].repeat(top),
        "group_number": numbers[firsts].repeat(top),
        "shared_attributes": best[0].repeat(top),
        "shared": best[1].repeat(top),
        "rank": np.tile(np.arange(1, top + 1), len(rows)),
        "attribute_id": best[2].ravel(),
        "strength": best[3].ravel(),
    }
    with session.lent(found_shares=found):
        session.stage("lookup/found_shares", "shares")


def _scratch(attributes: int, cells: int) -> tuple[Array, ...]:
    """One thread's memory: a word's places, its sums and which are shared, and a row's hits."""
    places, hits = np.zeros(attributes, np.uint32), np.empty(cells, np.uint32)
    return places, np.zeros(cells), np.zeros(cells, np.uint8), hits, np.empty(cells)
