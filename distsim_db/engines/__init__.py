"""The two ways to fill a model's lists: the self-join, and its compiled form."""

from distsim_db.engines import self_join
from distsim_db.engines.forecast import warn_if_long
from distsim_db.engines.job import Job
from distsim_db.engines.translate import UntranslatableError, translate
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.session import Session

__all__ = ["Job", "store_neighbours"]


def store_neighbours(session: Session, measure: Scheme, job: Job, bar: Bar) -> str:
    """Fills `neighbour_ids` of the model that the session uses. Returns the engine that ran."""
    if job.engine != "sql":
        try:
            formulas = translate(measure.macros["shared_term"], measure.macros["score"])
        except UntranslatableError as reason:
            log.warning("the measure '%s' runs on the SQL engine: %s", measure.name, reason)
        else:
            from distsim_db.engines import kernel

            if job.engine == "kernel" or kernel.is_worth_starting(session):
                warn_if_long(session, "kernel", every_word=job.every_word)
                kernel.store_neighbours(session, formulas, job, bar)
                return "kernel"
    warn_if_long(session, "sql", every_word=job.every_word)
    self_join.store_neighbours(session, job, bar)
    return "sql"
