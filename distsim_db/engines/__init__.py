"""Chooses between SQL and the kernel, for a model's lists and for what its words share."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from distsim_db.engines import self_join
from distsim_db.engines.forecast import warn_if_long
from distsim_db.engines.job import Job
from distsim_db.engines.translate import Formulas, UntranslatableError, translate
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.storage.session import Session
lazy from distsim_db.engines import kernel, shares

__all__ = ["Job", "Shares", "choose", "store_neighbours"]

# SQL looks up this many weights in the time that the kernel needs to start.
STARTING_CELLS = 10_000_000


def choose(session: Session, measure: Scheme, job: Job, threads: int) -> str:
    """The engine for a job. Says so if it is the slow one, or will take long."""
    engine = job.engine or "kernel"
    if engine == "kernel":
        try:
            _formulas(measure)
        except UntranslatableError as reason:
            log.warning("the measure '%s' runs on the SQL engine: %s", measure.name, reason)
            engine = "sql"
        else:
            engine = "kernel" if job.engine or kernel.is_worth_starting(session) else "sql"
    warn_if_long(session, engine, threads, every_word=job.every_word)
    return engine


def store_neighbours(session: Session, measure: Scheme, job: Job, bar: Bar) -> str:
    """Fills `candidate_ids` of the model that the session uses. Returns the engine that ran."""
    engine = choose(session, measure, job, session.threads())
    if engine == "kernel":
        kernel.store_neighbours(session, _formulas(measure), job, bar)
    else:
        self_join.store_neighbours(session, job, bar)
    return engine


@dataclass
class Shares:
    """What the words of the model that the session uses share with groups of their neighbours."""

    session: Session
    measure: Scheme

    def stage(self, top: int, *, by_size: bool) -> None:
        """Fills `shares` for the groups in `members`, by the quicker engine."""
        session = self.session
        if session.record("lookup/share_workload")["cells"] > STARTING_CELLS:
            with suppress(UntranslatableError):
                return shares.stage(session, _formulas(self.measure), self._weights, top, by_size)
        # DuckDB would pair all words that share an attribute before it looks at the groups.
        with session.joins_as_written():
            return session.stage("lookup/shares", top=top, by_size=by_size)

    @cached_property
    def _weights(self) -> kernel.Weights:
        return kernel.read_weights(self.session)


def _formulas(measure: Scheme) -> Formulas:
    return translate(measure.macros["shared_term"], measure.macros["score"])
