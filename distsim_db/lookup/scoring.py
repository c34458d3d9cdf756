"""Scores pairs of words that need not be in any list, as their model would."""

from distsim_db.building import vectors
from distsim_db.storage.session import Record, Session


def score_pairs(session: Session, model: Record) -> None:
    """Fills `pair_scores` for the `asked_pairs`, and `measured` with the same before re-ranking."""
    is_dense = model["preset"] == vectors.PRESET
    session.stage("vectors/pair_scores" if is_dense else "lookup/pair_scores", "measured")
    session.stage("build/adjusted" if model["reranking"] else "lookup/unadjusted", "pair_scores")
