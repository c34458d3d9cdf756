"""Finds what a word shares with groups of its neighbours: sql/lookup/shares.sql, over arrays."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from distsim_db.engines.loops import Array, Arrays, Id, jit, shared_term
    from distsim_db.engines.loops.lists import rank_key


@jit
def add_terms(row: Id, other: Id, matrix: Arrays, scratch: Arrays) -> None:
    """Adds another row's terms with a row, whose cells `places` numbers from 1 by attribute."""
    row_starts, attributes, weights, _ = matrix
    places, strengths, sharers, hits, hit_weights = scratch
    count = np.uint64(0)
    # Free of branches, as about every third cell is shared.
    for cell in range(np.uint64(row_starts[other]), np.uint64(row_starts[other + 1])):
        place = places[attributes[cell]]
        hits[count], hit_weights[count] = place, weights[cell]
        count += np.uint64(place > 0)
    own_weights = weights[row_starts[row] :]
    for hit in range(count):
        at = np.uint64(hits[hit]) - np.uint64(1)
        strengths[at] += shared_term(own_weights[at], hit_weights[hit])
        sharers[at] = 1


@jit
def keep_strongest(
    attributes: Array, by_size: bool, scratch: Arrays, best: Arrays, group: Id
) -> None:
    """Writes a group's sums and its strongest attributes, and clears the scratch."""
    _, strengths, sharers, _, _ = scratch
    counts, totals, all_ids, all_strengths = best
    ids, kept = all_ids[group], all_strengths[group]
    count, total, size, floor = 0, 0.0, 0, -np.inf
    for at in range(len(attributes)):
        strength = strengths[at]
        count += sharers[at]
        total += strength
        key = rank_key(abs(strength) if by_size else strength)
        if (key > floor) & (sharers[at] > 0):
            size = min(size + 1, len(ids))
            place = size - 1
            while place and key > rank_key(abs(kept[place - 1]) if by_size else kept[place - 1]):
                ids[place], kept[place] = ids[place - 1], kept[place - 1]
                place -= 1
            ids[place], kept[place] = attributes[at], strength
            if size == len(ids):
                floor = rank_key(abs(kept[-1]) if by_size else kept[-1])
        strengths[at], sharers[at] = 0, 0
    counts[group], totals[group] = count, total


@jit
def share(
    block: Array, groups: Arrays, by_size: bool, matrix: Arrays, scratch: Arrays, best: Arrays
) -> None:
    """Fills `best` for a block of groups. Those of one word follow each other."""
    rows, member_starts, members = groups
    row_starts, places = matrix[0], scratch[0]
    for at in range(len(block)):
        group = block[at]
        row = rows[group]
        attributes = matrix[1][row_starts[row] : row_starts[row + 1]]
        if at == 0 or rows[group - 1] != row:
            for cell in range(len(attributes)):
                places[attributes[cell]] = cell + 1
        for member in range(member_starts[group], member_starts[group + 1]):
            add_terms(row, members[member], matrix, scratch)
        keep_strongest(attributes, by_size, scratch, best, group)
        if at == len(block) - 1 or rows[group + 1] != row:
            for cell in range(len(attributes)):
                places[attributes[cell]] = 0
