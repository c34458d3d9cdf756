"""Groups the neighbours of some words by sense."""

from collections.abc import Sequence

from distsim_db.building.recipe import Recipe
from distsim_db.engines import Shares
from distsim_db.storage.session import Record, Session

# As many as the view sense_attributes has.
MOST_LABELS = 10


def shares_of(session: Session, recipe: Recipe) -> Shares | None:
    """None for vectors, which have no attributes."""
    return Shares(session, recipe.scheme("measure")) if recipe.kind == "counts" else None


def find(
    session: Session, shares: Shares | None, words: Sequence[str], labels: int
) -> list[Record]:
    """One record per word and sense, with its neighbours and so many of its attributes."""
    session.define("model/senses", "sense_view")
    session.stage("senses/chosen", "senses", words=list(words))
    if shares and labels > 0:
        session.stage("senses/members")
        shares.stage(min(labels, MOST_LABELS), by_size=False)
        session.stage("senses/labels")
    else:
        session.stage("senses/no_attributes", "labels")
    return session.records("senses/summary")
