"""The engine for dense vectors: their `similarities` view, as products of matrices."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from distsim_db.engines.forecast import warn_if_long
from distsim_db.progress import Bar
from distsim_db.storage.session import Session

# The scores of one block, which bounds the memory.
BLOCK_SCORES = 1 << 24
# More than single precision can err by, so that the preselection loses no neighbour.
_MARGIN = 1e-4
# The scores of a row are screened in groups of this many.
_GROUP = 32


def store_neighbours(session: Session, top: int, min_score: float, bar: Bar) -> None:
    rows = session.run("vectors/rows", every_word=False).fetchnumpy()
    for _ in _blocks(session, rows, top, min_score, bar):
        session.insert("candidate_ids", "build/compare/ranked", top=top, min_score=min_score)


def store_vector_pairs(session: Session, top: int, bar: Bar) -> None:
    """Each word's `top` nearest, and its cosines with the `candidate_ids`."""
    rows = session.run("vectors/rows", every_word=True).fetchnumpy()
    pairs = session.run("blending/candidate_rows").fetchnumpy()
    own, other = (
        np.searchsorted(rows["word_id"], pairs[name]) for name in ("word_id", "neighbour_id")
    )
    for block, scores in _blocks(session, rows, top, 0, bar):
        some = slice(*np.searchsorted(own, [block[0], block[-1] + 1]))
        scored = {name: column[some] for name, column in pairs.items()}
        scored["score"] = scores[own[some] - block[0], other[some]]
        with session.lent(scored_candidates=scored):
            session.insert("vector_pairs", "blending/block_pairs", top=top)


def _blocks(
    session: Session, rows: Mapping[str, Any], top: int, min_score: float, bar: Bar
) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
    """Some headwords' rows and scores, while `scored_pairs` has those that may be listed."""
    word_ids, exact = rows["word_id"], np.stack(list(rows["vector"])).astype(np.float64)
    exact /= np.linalg.norm(exact, axis=1, keepdims=True)
    rough = np.pad(exact.astype(np.float32), ((0, -len(exact) % _GROUP), (0, 0)))
    headwords = np.flatnonzero(rows["is_headword"])
    warn_if_long(session, "dense", session.threads(), len(headwords) * exact.size)
    bar.step("Comparing vectors", len(headwords))
    for block in np.array_split(headwords, -(-len(headwords) * len(rough) // BLOCK_SCORES)):
        scores = rough[block] @ rough.T
        scores[np.arange(len(block)), block] = scores[:, len(exact) :] = -1
        # At least `top` scores reach the top-th of the groups' maxima, so none below it is listed.
        maxima = scores.reshape(len(block), _GROUP, -1).max(axis=1)
        floors = np.full(len(block), max(min_score, 0))
        if top < maxima.shape[1]:
            floors = np.maximum(floors, np.partition(maxima, -top, axis=1)[:, -top])
        passes = scores >= (floors - _MARGIN).astype(np.float32)[:, None]
        others = [np.flatnonzero(row) for row in passes]
        candidates = {
            "word_id": np.repeat(word_ids[block], list(map(len, others))),
            "neighbour_id": word_ids[np.concatenate(others)],
            "score": np.concatenate(
                [exact[found] @ exact[row] for row, found in zip(block, others, strict=True)]
            ),
        }
        with session.lent(scored_pairs=candidates):
            yield block, scores
        bar.advance(len(block))
