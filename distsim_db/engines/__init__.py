"""The two ways to fill a model's lists: the self-join, and its compiled form."""

from typing import TYPE_CHECKING

from distsim_db.engines import self_join
from distsim_db.engines.forecast import warn_if_long
from distsim_db.engines.translate import UntranslatableError, translate
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.session import Session

if TYPE_CHECKING:
    from distsim_db.building.settings import Settings


def store_neighbours(session: Session, measure: Scheme, settings: "Settings", bar: Bar) -> str:
    """Fills `neighbour_ids` of the model that the session uses. Returns the engine that ran."""
    if settings.engine == "kernel":
        try:
            formulas = translate(measure.macros["shared_term"], measure.macros["score"])
        except UntranslatableError as reason:
            log.warning("the measure '%s' runs on the SQL engine: %s", measure.name, reason)
        else:
            from distsim_db.engines import kernel

            warn_if_long(session, "kernel")
            kernel.store_neighbours(session, formulas, settings.top, settings.min_score, bar)
            return "kernel"
    warn_if_long(session, "sql")
    self_join.store_neighbours(session, settings.top, settings.min_score, bar)
    return "sql"
