"""Finds and scores the pairs: the `similarities` self-join, over arrays."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from distsim_db.engines.loops import (
        IS_SLOW,
        SUMS,
        Array,
        Arrays,
        Id,
        Limits,
        Span,
        jit,
        may_reach,
        prefetch,
        score,
        shared_term,
    )
    from distsim_db.engines.loops.lists import ANY_ORDER, IN_ORDER, offer

# A sum starts as -0.0, which no addition of a term gives back. That tells the words that share no
# attribute, and so form no pair, from those whose terms add up to 0.
UNTOUCHED = np.uint64(1 << 63)
# A row that reaches fewer than one word in this many finds them again through its postings.
SPARSE = 16
# A stretch of postings is asked of the memory this many stretches before its turn.
AHEAD = np.uint64(12)


@jit
def multiply(row: Id, is_inside: bool, matrix: Arrays, postings: Arrays, scratch: Arrays) -> Span:
    """Sums a row's terms with a tile's words; with those before it, if it is inside the tile.

    Returns the number of products, and of the stretches of postings that they came from.
    """
    row_starts, attributes, weights, _ = matrix
    bounds, places, posting_words, posting_weights = postings
    sums, terms, _, _, _, _, firsts, lasts, xs = scratch
    # A loop of its own, without branches, waits for many of these scattered reads at once.
    count = products = np.uint64(0)
    for cell in range(np.uint64(row_starts[row]), np.uint64(row_starts[row + 1])):
        attribute = attributes[cell]
        first, last = bounds[attribute], places[cell] if is_inside else bounds[attribute + 1]
        firsts[count], lasts[count], xs[count] = first, last, weights[cell]
        count += np.uint64(first < last)
        products += np.uint64(last - first)
    for stretch in range(min(count, AHEAD)):
        prefetch(posting_words, firsts[stretch])
        prefetch(posting_weights, firsts[stretch])
    for stretch in range(count):
        x = xs[stretch]
        prefetch(posting_words, firsts[stretch + AHEAD])
        prefetch(posting_weights, firsts[stretch + AHEAD])
        first, last = firsts[stretch], lasts[stretch]
        if IS_SLOW:
            # Apart from the sums, the terms are computed on vectors.
            for place in range(first, last):
                terms[place - first] = shared_term(x, posting_weights[place])
        for place in range(first, last):
            at, y = np.uint64(SUMS) * posting_words[place], posting_weights[place]
            forward = (terms[place - first] if IS_SLOW else shared_term(x, y)) + 0.0
            backward = shared_term(y, x) + 0.0
            sums[at] += forward
            if SUMS == 2:
                sums[at + np.uint64(1)] += backward
    return np.int64(products), np.int64(count)


@jit
def screen(norm: float, floor: float, norms: Array, floors: Array, scratch: Arrays) -> int:
    """Lists the words with which a row reaches its floor or theirs, and says how many."""
    sums, _, _, reached, passes, eights, _, _, _ = scratch
    # Free of branches, so that it runs on vectors.
    for at in range(len(norms)):
        for_row = may_reach(sums[SUMS * at], norm, norms[at], floor)
        for_other = may_reach(sums[SUMS * at + SUMS - 1], norms[at], norm, floors[at])
        passes[at] = for_row | for_other
    count = 0
    for eight in range((len(norms) + 7) // 8):
        if eights[eight]:
            for at in range(8 * eight, min(8 * eight + 8, len(norms))):
                reached[count] = at
                count += int(passes[at])
    return count


@jit
def search(
    rows: Array,
    tile: Span,
    both: bool,
    limits: Limits,
    matrix: Arrays,
    postings: Arrays,
    lists: Arrays,
    tile_lists: Arrays,
    scratch: Arrays,
) -> None:
    """Offers these rows their neighbours among a tile's words.

    With `both`, a row meets only the words before it, and is offered to them in `tile_lists`.
    """
    sums, _, marks, reached, _, _, firsts, lasts, _ = scratch
    norms, floors, tile_floors = matrix[3], lists[2], tile_lists[2]
    for row in rows:
        is_inside = tile[0] <= row < tile[1]
        products, stretches = multiply(row, both & is_inside, matrix, postings, scratch)
        if is_inside:
            marks[SUMS * (row - tile[0])] = marks[SUMS * (row - tile[0]) + SUMS - 1] = UNTOUCHED

        norm, others = norms[row], norms[tile[0] : row if both & is_inside else tile[1]]
        is_sparse = products * SPARSE < len(others)
        if is_sparse:
            count, margin = 0, ANY_ORDER
            for stretch in range(stretches):
                for place in range(firsts[stretch], lasts[stretch]):
                    reached[count] = postings[2][place]
                    prefetch(others, reached[count])
                    count += 1
        else:
            count, margin = screen(norm, floors[row], others, tile_floors, scratch), IN_ORDER

        for place in range(count):
            other = np.int64(reached[place])
            first, last = SUMS * other, SUMS * other + SUMS - 1
            if marks[first] != UNTOUCHED:
                value = score(sums[first], norm, others[other])
                if value >= floors[row]:
                    offer(lists, limits, row, value, tile[0] + other, margin)
                value = score(sums[last], others[other], norm)
                if both and value >= tile_floors[other]:
                    offer(tile_lists, limits, other, value, row, IN_ORDER)
                marks[first] = marks[last] = UNTOUCHED
        if not is_sparse:
            for at in range(SUMS * len(others)):
                marks[at] = UNTOUCHED
