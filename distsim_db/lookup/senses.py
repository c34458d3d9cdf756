"""Groups the neighbours of some words by sense."""

from collections.abc import Sequence
from contextlib import nullcontext

from distsim_db.storage.session import Record, Session


def find(session: Session, words: Sequence[str], has_attributes: bool, labels: int) -> list[Record]:
    """One record per word and sense, with its neighbours and so many of its attributes."""
    session.define("model/senses", "sense_view")
    session.stage("senses/chosen", "senses", words=list(words))
    labelling = "model/sense_attributes" if has_attributes else "senses/no_attributes"
    # For many words DuckDB would pair all that share an attribute before it looks at the senses.
    with session.joins_as_written() if len(words) > 1 else nullcontext():
        session.stage(labelling, "sense_attributes")
    return session.records("senses/summary", labels=labels)
