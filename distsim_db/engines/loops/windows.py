"""Sums the pairs of tokens in sentences: sql/corpus/cooccurrences.sql, over arrays."""

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from distsim_db.engines.loops import Array, Arrays, Id, Span, jit, prefetch

# As in sql/build/count/windows/rows.sql: this stands around a row. Lower tokens are the next row's.
END = -1
# A token is asked of the memory this many positions before its turn.
AHEAD = np.uint64(16)
# 2 ** 64 over the golden ratio, which spreads neighbouring numbers over a hash table.
SPREAD = np.int64(-7046029254386353131)


@jit
def type_of(token: Any) -> Any:
    return np.uint32(max(token, END - 1 - token))


@jit
def index(tokens: Array, codes: Array, bounds: Array, positions: Array, is_counted: bool) -> None:
    """Counts the tokens of each code, or else files their positions, as `post` does with cells."""
    for position in range(len(tokens) - 1, -1, -1):
        if tokens[position] != END:
            code = np.uint32(codes[type_of(tokens[position])])
            if is_counted:
                bounds[code] -= 1
                positions[bounds[code]] = position
            else:
                bounds[code] += 1


@jit
def place_of(cell: Any, cells: Array, table: Array, size: int) -> Any:
    """Where the hash table has the cell's number, or has room for it."""
    place = np.uint64((cell * SPREAD >> 32) & (size - 1))
    while table[place] >= 0 and cells[np.uint32(table[place])] != cell:
        place = (place + np.uint64(1)) & np.uint64(size - 1)
    return place


@jit
def rehash(cells: Array, first: int, last: int, table: Array, size: int) -> None:
    for place in range(size):
        table[place] = -1
    for number in range(first, last):
        table[place_of(cells[number], cells, table, size)] = number


@jit
def run_of(position: Id, ends: Array) -> int:
    low, high = 0, len(ends)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if ends[middle] <= position else (low, middle)
    return low


@jit
def count(codes: Span, text: Arrays, types: Arrays, rules: tuple[Any, ...], out: Arrays) -> Span:
    """Sums the cells whose other word has one of these codes. Returns how many keys and cells.

    A key is that code and a number for the rest of the attribute. A cell is its key's number, and
    below that 32 bits for its word and portion.
    """
    tokens, bounds, positions, run_ends, run_words = text
    kinds, words, lemmas = types
    frequencies, slots, reaches, middle_step = rules
    key_numbers, table, key_codes, key_rests, cells, sums, run_sums = out
    keys = size = 0
    for code in range(codes[0], codes[1]):
        first_key, first_cell, run, room = keys, size, 0, 16
        rehash(cells, size, size, table, room)
        for at in range(np.uint64(bounds[code]), np.uint64(bounds[code + 1])):
            prefetch(tokens, np.uint64(positions[at + AHEAD]))
            position = np.int64(positions[at])
            if position >= run_ends[np.uint32(run)]:
                run = run_of(position, run_ends)
            other, total, first_word = tokens[np.uint32(position)], 0.0, run_words[np.uint32(run)]
            has_lemma = lemmas[type_of(other)] > 0
            for is_rightward in range(2):
                step = 1 - 2 * is_rightward
                before = 0
                for distance in range(1, reaches[is_rightward] + 1):
                    own = tokens[np.uint32(position + step * distance)]
                    if own == END:
                        break
                    middle, before = before * (distance == 2), lemmas[type_of(own)]
                    word = words[type_of(own)]
                    # As in sql/build/count/windows/conditions.sql.
                    facts = 8 * distance + 4 * is_rightward + 2 * has_lemma + (middle > 0)
                    rule = np.uint32(512 * kinds[type_of(own)] + facts)
                    frequency = frequencies[rule]
                    left = own if is_rightward else other
                    if (frequency == 0) | (word < 0) | (left < END):
                        continue
                    rest = np.uint32(slots[rule] + middle * middle_step)
                    if key_numbers[rest] < 0:
                        key_numbers[rest], key_codes[keys], key_rests[keys] = keys, code, rest
                        keys += 1
                    cell = np.int64(key_numbers[rest]) << 32 | (first_word + word)
                    place = place_of(cell, cells, table, room)
                    total += frequency
                    if table[place] >= 0:
                        sums[np.uint32(table[place])] += frequency
                        continue
                    table[place], cells[size], sums[size] = size, cell, frequency
                    size += 1
                    if 3 * (size - first_cell) > room:
                        room *= 4
                        rehash(cells, first_cell, size, table, room)
            run_sums[run] += total
        for key in range(first_key, keys):
            key_numbers[key_rests[key]] = -1
    return keys, size
