"""Groups the neighbours of some words by sense."""

from collections.abc import Sequence

from distsim_db import engines
from distsim_db.building.recipe import Recipe
from distsim_db.storage.session import Record, Session

# As many as the view sense_attributes has.
MOST_LABELS = 10


def find(session: Session, recipe: Recipe, words: Sequence[str], labels: int) -> list[Record]:
    """One record per word and sense, with its neighbours and so many of its attributes."""
    session.define("model/senses", "sense_view")
    session.stage("senses/chosen", "senses", words=list(words))
    if recipe.kind == "counts" and labels > 0:
        session.stage("senses/members")
        top = min(labels, MOST_LABELS)
        engines.stage_shares(session, recipe.scheme("measure"), top, by_size=False)
        session.stage("senses/labels")
    else:
        session.stage("senses/no_attributes", "labels")
    return session.records("senses/summary")
