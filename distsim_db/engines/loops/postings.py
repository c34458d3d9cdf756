"""Files a tile's weights by attribute."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from distsim_db.engines.loops import Arrays, Span, jit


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
