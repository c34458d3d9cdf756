"""The default preset's last step: corrects the best scores for hubs, frequency and opposites."""

from distsim_db import engines
from distsim_db.building import opposites
from distsim_db.building.settings import Settings
from distsim_db.progress import Bar
from distsim_db.schemes import Scheme
from distsim_db.storage import relations
from distsim_db.storage.session import Session

FEWEST_CANDIDATES = 200
# What defines it.
FILES = ("model/adjustments", "model/opposites", "build/adjusted")


def store_neighbours(
    session: Session,
    schema: str,
    measure: Scheme,
    settings: Settings,
    bar: Bar,
    compare: engines.Comparer,
) -> str:
    """Fills `opposites`, `adjustments` and `neighbour_ids`. Returns the engine that ran."""
    # The engine fills this temporary table instead. Every candidate needs a list, for its hubness.
    session.stage("model/neighbour_ids")
    top = max(FEWEST_CANDIDATES, min(2 * settings.top, 2**31 - 1))
    job = engines.Job(settings.engine, top, min_score=0.0, every_word=True)
    engine = compare(session, measure, job, bar)
    opposites.flag(session, schema, settings.pos)
    session.discard("measure_lists")
    session.execute("alter table temp.neighbour_ids rename to measure_lists")

    bar.step("Re-ranking")
    relations.create_table(session, schema, "model/adjustments")
    relations.create_table(session, schema, "model/neighbour_ids")
    session.define("build/headword_lists", "measured")
    session.define("build/adjusted", "candidates")
    session.run("build/rank_candidates", top=settings.top, min_score=settings.min_score)
    session.execute("drop view temp.candidates; drop view temp.measured")
    session.discard("measure_lists")
    return engine
