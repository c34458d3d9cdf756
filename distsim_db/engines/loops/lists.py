"""Keeps each word's best candidates: sql/build/compare/ranked.sql, over arrays."""

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from distsim_db.engines.loops import Array, Arrays, Id, Limits, jit

# Scores are ranked by their first nine decimals.
SCALE = 1e9
# How far from a full list's worst key its floor lies. A tie is won by the lower id, so while the
# candidates come in the order of their ids, one that ties need not be looked at.
IN_ORDER, ANY_ORDER = 0.5, -0.5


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
def merge(rows: Array, first_row: int, limits: Limits, lists: Arrays, tile_lists: Arrays) -> None:
    """Offers these rows of a tile what one thread found for them."""
    starts, sizes, _, values, words = tile_lists
    for row in rows:
        for at in range(starts[row - first_row], starts[row - first_row] + sizes[row - first_row]):
            if values[at] >= lists[2][row]:
                offer(lists, limits, row, values[at], np.int64(words[at]), ANY_ORDER)


@jit
def finish(rows: Array, top: int, lists: Arrays, columns: Arrays, keys: Array) -> None:
    """Writes each row's best candidates to the columns of `candidate_ids`, best first."""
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
