"""Flags the neighbours that the corpus contrasts with their word."""

from collections.abc import Sequence

from distsim_db.storage import relations
from distsim_db.storage.session import Session


def flag(session: Session, schema: str, pos: Sequence[str]) -> None:
    """Fills `opposites` for the pairs in `neighbour_ids`."""
    for step in ("pattern_tokens", "patterns", "phrases"):
        session.stage(f"opposites/{step}")
    with session.joins_as_written():
        session.stage("opposites/stretches")
        session.stage("opposites/occurrences", "phrase_occurrences")
    session.stage("opposites/signs", pos=list(pos))
    session.stage("opposites/close_pairs")
    relations.create_table(session, schema, "model/opposites")
    session.discard("patterns", "phrases", "stretches", "phrase_occurrences", "signs")
