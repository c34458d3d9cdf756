"""The window counter: sums pairs of tokens by rules, which say what each kind of pair counts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from distsim_db.engines.compile import module_of
from distsim_db.engines.tiles import Array, even_cuts, share_out

# A text this short is counted in the interpreter, and so does not wait for Numba.
INTERPRETED_TOKENS = 2000
# Small enough for a prompt Ctrl-C.
BLOCK_PAIRS = 4_000_000

type Columns = Mapping[str, Any]


class Sums(NamedTuple):
    # key_id, slot, other and middle.
    keys: Columns
    # portion, word_code, key_id and total.
    cells: Columns
    # portion, part_id and total.
    runs: Columns


@dataclass
class Text:
    """Sentences end to end, in runs that each belong to one portion and one part of the corpus."""

    tokens: Array
    # portion, part_id and end.
    runs: Columns
    # Whether it is the corpus's last batch.
    is_last: bool
    threads: int
    _indexes: dict[str, tuple[Array, Array]] = field(default_factory=dict)

    @property
    def loops(self) -> ModuleType:
        return module_of(("windows",), compiled=len(self.tokens) > INTERPRETED_TOKENS)

    def index(self, name: str, codes: Array) -> tuple[Array, Array]:
        """Where each code's positions start, and the tokens' positions by their code."""
        if name not in self._indexes:
            bounds = np.zeros(codes.max() + 2, np.uint32)
            positions = np.zeros(len(self.tokens) + int(self.loops.AHEAD), np.uint32)
            self.loops.index(self.tokens, codes, bounds, positions, False)
            np.cumsum(bounds, out=bounds)
            self.loops.index(self.tokens, codes, bounds, positions, True)
            self._indexes[name] = bounds, positions
        return self._indexes[name]


def count(text: Text, types: Columns, rules: Columns, other: str, has_middle: bool) -> Sums:
    """`types` and `rules` are the columns of those files of sql/build/count/windows."""
    by_type = {name: np.zeros(types["type_id"].max() + 1, np.int32) for name in types}
    for name, column in types.items():
        by_type[name][types["type_id"]] = column
    word_codes, words = np.unique(by_type["word_code"], return_inverse=True)
    words = np.where(by_type["word_code"] == 0, -1, words).astype(np.int32)
    lemmas = by_type["other_lemma_code"]
    tables = _tables(rules, by_type["kind"].max(), has_middle)
    slots = int(rules["slot"].max()) + 1
    rests = slots * (int(lemmas.max()) + 1 if has_middle else 1)

    bounds, positions = text.index(other, by_type[other])
    portions = text.runs["portion"].astype(np.int64)
    arrays = (
        (text.tokens, bounds, positions, text.runs["end"], portions * len(word_codes)),
        (by_type["kind"], words, lemmas),
        tables,
    )
    pairs = np.diff(bounds[1:]).astype(np.int64) * tables[2].sum()
    cuts = even_cuts(pairs, max(16 * text.threads, pairs.sum() // BLOCK_PAIRS))
    # Code 0 stands for NULL, which no rule takes.
    blocks = list(pairwise(np.unique([0, *cuts, *cuts + 1, len(pairs)]).clip(max=len(pairs)) + 1))
    most_cells = np.minimum(pairs, rests * len(word_codes) * (portions.max() + 1))
    room = max(most_cells[low - 1 : high - 1].sum() for low, high in blocks)
    outs = [_scratch(rests, room, len(portions)) for _ in range(text.threads)]
    found = {}

    def count_block(block: tuple[int, int], thread: int) -> None:
        _, _, key_codes, key_rests, cells, sums, _ = out = outs[thread]
        keys, size = text.loops.count(block, *arrays, out)
        portion, word = np.divmod(cells[:size].astype(np.uint32), len(word_codes))
        found[block] = {
            "other": key_codes[:keys].copy(),
            "rest": key_rests[:keys].copy(),
            "portion": portion.astype(np.int8),
            "word_code": word_codes[word],
            "key_id": (cells[:size] >> 32).astype(np.int32),
            "total": sums[:size].copy(),
        }

    share_out(blocks, count_block, text.threads)
    pieces, keys = [found[block] for block in blocks], 0
    for piece in pieces:
        piece["key_id"] += keys
        keys += len(piece["other"])
    joined = {name: np.concatenate([own.pop(name) for own in pieces]) for name in [*pieces[0]]}
    middle, slot = np.divmod(joined.pop("rest"), slots)
    key_ids = np.arange(keys, dtype=np.int32)
    return Sums(
        {"key_id": key_ids, "slot": slot, "other": joined.pop("other"), "middle": middle},
        joined,
        {**text.runs, "total": np.sum([out[-1] for out in outs], axis=0)},
    )


def _tables(rules: Columns, last_kind: int, has_middle: bool) -> tuple[Any, ...]:
    """The rules by their numbers; how far they reach to each side; what a middle code adds."""
    size = max(512 * last_kind, rules["number"].max()) + 512
    frequencies, slots = np.zeros(size), np.zeros(size, np.int32)
    frequencies[rules["number"]], slots[rules["number"]] = rules["frequency"], rules["slot"]
    reaches = [rules["distance"][rules["is_rightward"] == own].max(initial=0) for own in range(2)]
    return frequencies, slots, np.array(reaches, int), (int(slots.max()) + 1) * has_middle


def _scratch(rests: int, cells: int, runs: int) -> tuple[Array, ...]:
    """One thread's memory, of which only the part that is touched is ever taken."""
    return (
        np.full(rests, -1, np.int32),
        np.empty(12 * cells + 16, np.int32),
        *(np.empty(cells, kind) for kind in (np.int32, np.int32, np.int64, np.float64)),
        np.zeros(runs),
    )
