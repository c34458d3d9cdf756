"""The kernel's loops: the `similarities` self-join and sql/build/rank_candidates.sql, over arrays.

This file is never imported. compile.py appends a measure's translated macros to its text and
supplies `jit`, so that Numba inlines the formulas and caches one kernel per measure.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = tuple[Array, ...]
Id = int | np.int64
# --top and --min-score.
Limits = tuple[int, float]
# From the first to before the second.
Span = tuple[Any, Any]

if TYPE_CHECKING:
    Function = TypeVar("Function", bound=Callable[..., Any])
    # Sums per pair: 2 where one visit serves both words and shared_term is asymmetric, else 1.
    SUMS: int = 1
    # Whether shared_term divides or takes a root.
    IS_SLOW: bool = False

    def jit(function: Function) -> Function: ...
    def prefetch(array: Array, place: np.uint64) -> None: ...
    def may_reach(shared: float, left_norm: float, right_norm: float, floor: float) -> bool: ...
    def shared_term(x: float, y: float) -> float: ...
    def score(shared: float, left_norm: float, right_norm: float) -> float: ...


# A sum starts as -0.0, which no addition of a term gives back. That tells the words that share no
# attribute, and so form no pair, from those whose terms add up to 0.
UNTOUCHED = np.uint64(1 << 63)
# Scores are ranked by their first nine decimals.
SCALE = 1e9
# A row that reaches fewer than one word in this many finds them again through its postings.
SPARSE = 16
# A stretch of postings is asked of the memory this many stretches before its turn.
AHEAD = np.uint64(12)
# How far from a full list's worst key its floor lies. A tie is won by the lower id, so while the
# candidates come in the order of their ids, one that ties need not be looked at.
IN_ORDER, ANY_ORDER = 0.5, -0.5


# DuckDB orders NaN above every number, and equal to itself.
@jit
def less(a: float, b: float) -> bool:
    return not (a >= b) and a == a


@jit
def equal(a: float, b: float) -> bool:
    return a == b or (a != a and b != b)


@jit
def least(a: float, b: float) -> float:
    return b if a != a else b if b < a else a


@jit
def greatest(a: float, b: float) -> float:
    return b if b != b else b if a < b else a


@jit
def sign(a: float) -> float:
    return 1.0 if a > 0 else -1.0 if a < 0 else 0.0


@jit
def rank_key(value: float) -> float:
    """The score rounded to nine decimals, times SCALE."""
    key: float = np.floor(value * SCALE + 0.5)
    return key


@jit
def outranks(key: float, word: Id, other_key: float, other_word: Id) -> Any:
    """The order of a list: by rounded score, then by spelling, which ids follow."""
    return (key > other_key) | ((key == other_key) & (word < other_word))


@jit
def select(values: Array, words: Array, low: int, high: int, cut: int) -> None:
    """Reorders values[low:high] so that each entry before `cut` outranks each from there on."""
    while low < cut < high:
        middle, last = (low + high) // 2, high - 1
        pivot_value, pivot_word = values[middle], words[middle]
        values[middle], words[middle] = values[last], words[last]
        pivot_key = rank_key(pivot_value)
        border = np.uint64(low)
        # Always swapping is faster than a branch that cannot be predicted.
        for at in range(np.uint64(low), np.uint64(last)):
            value, word = values[at], words[at]
            values[at], words[at] = values[border], words[border]
            values[border], words[border] = value, word
            border += np.uint64(outranks(rank_key(value), word, pivot_key, pivot_word))
        values[last], words[last] = values[border], words[border]
        values[border], words[border] = pivot_value, pivot_word
        if np.int64(border) < cut:
            low = int(np.int64(border)) + 1
        else:
            high = int(np.int64(border))


@jit
def prune(lists: Arrays, top: int, row: Id, margin: float) -> None:
    """Keeps a row's best candidates, and raises its floor to the worst of them."""
    starts, sizes, floors, values, words = lists
    start = starts[row]
    select(values, words, start, start + sizes[row], start + top)
    sizes[row] = top
    lowest = np.inf
    for at in range(start, start + top):
        lowest = min(lowest, values[at])
    floor = (rank_key(lowest) + margin) / SCALE * (1 - 1e-14)
    if floors[row] < floor < np.inf:
        floors[row] = floor


@jit
def offer(lists: Arrays, limits: Limits, row: Id, value: float, word: Id, margin: float) -> None:
    """Adds a candidate to a row's buffer, which is pruned only when it is full."""
    starts, sizes, _, values, words = lists
    top, min_score = limits
    key = rank_key(value)
    if value < np.inf and key > 0 and key / SCALE >= min_score:
        if starts[row] + sizes[row] == starts[row + 1]:
            prune(lists, top, row, margin)
        at = starts[row] + sizes[row]
        values[at], words[at] = value, word
        sizes[row] += 1


@jit
def post(matrix: Arrays, tile: Span, band: Span, postings: Arrays, is_counted: bool) -> None:
    """Counts the cells of a tile's words in a band of attributes, or else files them.

    Each steps its attribute's bound back, from where the attribute ends to where it starts.
    """
    row_starts, attributes, weights, _ = matrix
    bounds, places, posting_words, posting_weights = postings
    for row in range(tile[1] - 1, tile[0] - 1, -1):
        low, high = row_starts[row], row_starts[row + 1]
        end = high
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if attributes[middle] < band[0] else (low, middle)
        for cell in range(np.uint64(low), np.uint64(end)):
            attribute = attributes[cell]
            if attribute >= band[1]:
                break
            if is_counted:
                bounds[attribute] -= 1
                place = places[cell] = bounds[attribute]
                posting_words[place], posting_weights[place] = row - tile[0], weights[cell]
            else:
                bounds[attribute] += 1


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


@jit
def merge(rows: Array, first_row: int, limits: Limits, lists: Arrays, tile_lists: Arrays) -> None:
    """Offers these rows of a tile what one thread found for them."""
    starts, sizes, _, values, words = tile_lists
    for row in rows:
        for at in range(starts[row - first_row], starts[row - first_row] + sizes[row - first_row]):
            if values[at] >= lists[2][row]:
                offer(lists, limits, row, values[at], np.int64(words[at]), ANY_ORDER)


@jit
def finish(rows: Array, top: int, lists: Arrays, columns: Arrays, keys: Array) -> None:
    """Writes each row's best candidates to the columns of `neighbour_ids`, best first."""
    starts, sizes, _, values, words = lists
    offsets, row_column, rank_column, word_column, value_column = columns
    run = len(keys)
    for row in rows:
        if sizes[row] > max(top, run // 2):
            prune(lists, top, row, ANY_ORDER)
        start, end = starts[row], starts[row] + sizes[row]
        # A long list is halved again and again, into runs of which each outranks the next.
        half = run
        while 2 * half < sizes[row]:
            half *= 2
        while half >= run:
            for low in range(start, end, 2 * half):
                select(values, words, low, min(low + 2 * half, end), low + half)
            half //= 2
        # Within a run, counting those that outrank an entry takes no branch.
        for low in range(start, end, run):
            own_values, own_words = values[low:end][:run], words[low:end][:run]
            for at in range(len(own_values)):
                keys[at] = rank_key(own_values[at])
            for at in range(len(own_values)):
                key, word, rank = keys[at], own_words[at], low - start
                for other in range(len(own_values)):
                    rank += outranks(keys[other], own_words[other], key, word)
                if rank < top:
                    place = offsets[row] + rank
                    row_column[place], rank_column[place] = row, rank + 1
                    word_column[place], value_column[place] = word, own_values[at]
