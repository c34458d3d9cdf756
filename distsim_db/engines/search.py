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

if TYPE_CHECKING:
    Function = TypeVar("Function", bound=Callable[..., Any])
    # Sums per pair: 2 where one visit serves both words and shared_term is asymmetric, else 1.
    SUMS: int = 1

    def jit(function: Function) -> Function: ...
    def shared_term(x: float, y: float) -> float: ...
    def score(shared: float, left_norm: float, right_norm: float) -> float: ...


# A sum starts as -0.0, which no addition of a term gives back. That tells the words that share no
# attribute, and so form no pair, from those whose terms add up to 0.
UNTOUCHED = np.uint64(1 << 63)
# Scores are ranked by their first nine decimals.
SCALE = 1e9
# A row that reaches fewer than one word in this many finds them again through its postings.
SPARSE = 8


# DuckDB orders NaN above every number, and equal to itself.
@jit
def less(a: float, b: float) -> bool:
    return not (a >= b) and a == a


@jit
def equal(a: float, b: float) -> bool:
    return a == b or (a != a and b != b)


@jit
def least(a: float, b: float) -> float:
    return b if less(b, a) else a


@jit
def greatest(a: float, b: float) -> float:
    return b if less(a, b) else a


@jit
def sign(a: float) -> float:
    return 1.0 if a > 0 else -1.0 if a < 0 else 0.0


@jit
def rank_key(value: float) -> float:
    """The score rounded to nine decimals, times SCALE."""
    key: float = np.floor(value * SCALE + 0.5)
    return key


@jit
def select(values: Array, words: Array, low: int, high: int, cut: int) -> None:
    """Reorders values[low:high] so that each entry before `cut` outranks each from there on.

    The order is by rounded score, then by spelling, which ids follow.
    """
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
            key = rank_key(value)
            border += np.uint64((key > pivot_key) | ((key == pivot_key) & (word < pivot_word)))
        values[last], words[last] = values[border], words[border]
        values[border], words[border] = pivot_value, pivot_word
        if np.int64(border) < cut:
            low = int(np.int64(border)) + 1
        else:
            high = int(np.int64(border))


@jit
def prune(lists: Arrays, top: int, row: Id) -> None:
    """Keeps a row's best candidates, and raises its floor to the worst of them."""
    starts, sizes, floors, values, words = lists
    start = starts[row]
    select(values, words, start, start + sizes[row], start + top)
    sizes[row] = top
    lowest = np.inf
    for at in range(start, start + top):
        lowest = min(lowest, values[at])
    # A score just below may round to the same key, and win by its spelling.
    floors[row] = max(floors[row], lowest - 2 / SCALE * max(1.0, lowest))


@jit
def offer(lists: Arrays, limits: Limits, row: Id, value: float, word: Id) -> None:
    """Adds a candidate to a row's buffer, which is pruned only when it is full."""
    starts, sizes, _, values, words = lists
    top, min_score = limits
    key = rank_key(value)
    if value < np.inf and key > 0 and key / SCALE >= min_score:
        if starts[row] + sizes[row] == starts[row + 1]:
            prune(lists, top, row)
        at = starts[row] + sizes[row]
        values[at], words[at] = value, word
        sizes[row] += 1


@jit
def screen(
    norm: float, floor: float, both: bool, sums: Array, norms: Array, floors: Array, passes: Array
) -> None:
    """Marks the pairs that reach a floor. Free of branches, so that it runs on vectors."""
    for at in range(len(norms)):
        for_word = score(sums[SUMS * at], norm, norms[at]) >= floor
        for_other = score(sums[SUMS * at + SUMS - 1], norms[at], norm) >= floors[at]
        passes[at] = for_word | (both & for_other)


@jit
def search(
    rows: Array, matrix: Arrays, both: bool, limits: Limits, lists: Arrays, scratch: Arrays
) -> None:
    """Offers these rows their neighbours.

    With `both`, a row meets only the words after it, and each pair is scored for both words.
    """
    row_starts, weights, firsts, lasts, posting_words, posting_weights, norms = matrix
    sums, marks, reached, passes = scratch
    floors = lists[2]
    for row in rows:
        products = 0
        for cell in range(row_starts[row], row_starts[row + 1]):
            x = weights[cell]
            others = posting_words[firsts[cell] : lasts[cell]]
            ys = posting_weights[firsts[cell] : lasts[cell]]
            products += len(others)
            for place in range(len(others)):
                at, y = np.uint64(SUMS) * others[place], ys[place]
                forward, backward = shared_term(x, y) + 0.0, shared_term(y, x) + 0.0
                sums[at] += forward
                if SUMS == 2:
                    sums[at + np.uint64(1)] += backward
        marks[SUMS * row] = UNTOUCHED

        norm = norms[row]
        lowest = row + 1 if both else 0
        is_sparse = products * SPARSE < len(norms) - lowest
        count = 0
        if is_sparse:
            for cell in range(row_starts[row], row_starts[row + 1]):
                for other in posting_words[firsts[cell] : lasts[cell]]:
                    reached[count] = other
                    count += 1
        else:
            later = sums[SUMS * lowest :]
            screen(norm, floors[row], both, later, norms[lowest:], floors[lowest:], passes)
            for place in range(len(norms) - lowest):
                reached[np.uint64(count)] = lowest + place
                count += int(passes[place])

        for place in range(count):
            other = np.int64(reached[place])
            first, last = SUMS * other, SUMS * other + SUMS - 1
            if marks[first] != UNTOUCHED:
                value = score(sums[first], norm, norms[other])
                if value >= floors[row]:
                    offer(lists, limits, row, value, other)
                value = score(sums[last], norms[other], norm)
                if both and value >= floors[other]:
                    offer(lists, limits, other, value, row)
                marks[first] = marks[last] = UNTOUCHED
        if not is_sparse:
            marks[SUMS * lowest :].fill(UNTOUCHED)


@jit
def merge(rows: Array, limits: Limits, lists: Arrays, other_lists: Arrays) -> None:
    """Offers these rows what another thread found for them."""
    starts, sizes, floors, values, words = other_lists
    for row in rows:
        for at in range(starts[row], starts[row] + sizes[row]):
            if values[at] >= floors[row]:
                offer(lists, limits, row, values[at], np.int64(words[at]))


@jit
def finish(rows: Array, top: int, lists: Arrays) -> None:
    """Turns each buffer into a list, best first, by halving it again and again."""
    starts, sizes, _, values, words = lists
    for row in rows:
        if sizes[row] > top:
            prune(lists, top, row)
        end = starts[row] + sizes[row]
        half = 1
        while 2 * half < sizes[row]:
            half *= 2
        while half:
            for low in range(starts[row], end, 2 * half):
                select(values, words, low, min(low + 2 * half, end), low + half)
            half //= 2
