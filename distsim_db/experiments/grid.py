"""Computes the lists of each row of an experiment, sharing the stages that rows have in common.

A row is built in temporary tables. Only its lists are kept, and committed at once.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from distsim_db.building import options
from distsim_db.building.build import describe
from distsim_db.building.runner import Runner, digest
from distsim_db.building.stage import Build, Workers
from distsim_db.errors import EmptyModelError
from distsim_db.evaluation import EvaluatedModel
from distsim_db.experiments.plan import Plan, Row
from distsim_db.lookup import scoring
from distsim_db.progress import Bar, log
from distsim_db.storage import catalog
from distsim_db.storage.session import SCRATCH, Session


@dataclass(frozen=True)
class Point(EvaluatedModel):
    """A row of an experiment: stored lists, cut at its floor."""

    point_id: int
    # Why it has no lists.
    failure: str | None

    def enter(self, session: Session) -> None:
        values = {"point_id": self.point_id, "min_score": self.recipe.min_score}
        for relation in ("word_frequencies", "vocabulary", "neighbours"):
            session.stage(f"experiment/{relation}", **values)
        session.stage("model/word_forms")

    def score_pairs(self, session: Session) -> None:
        session.stage("experiment/pair_scores", point_id=self.point_id)


def run(
    session: Session, plan: Plan, gold: Sequence[str], bar: Bar, workers: Workers | None
) -> dict[Row, Point]:
    """Computes what is not stored yet, and returns the point of each row."""
    _, pair_sets = catalog.find_gold(session, gold)
    session.stage("evaluate/asked_pairs", gold=pair_sets)
    pairs = session.record("experiment/pairs_digest")["digest"]
    runner = Runner(session, SCRATCH, Bar(), workers)
    recipes = {row: options.resolve(runner, row.options) for t in plan.tables for row in t.rows}
    keys, builds = {}, {}
    for row, recipe in recipes.items():
        # A floor only shortens the lists, so it is applied when they are read.
        build = runner.prepare(replace(recipe, min_score=0.0), row.options.get("engine"))
        keys[row] = digest(build.keys, [scheme.name for scheme in recipe.schemes], pairs)
        builds[keys[row]] = build
    session.use("main")
    session.run_script("experiment/forget", experiment=plan.name, kept=list(builds))
    done = session.column("experiment/points", experiment=plan.name)
    if done:
        log.info("%s: %s of %s builds are done already", plan.name, len(done), len(builds))
    missing = sorted(builds.keys() - done, key=lambda key: (*builds[key].keys.values(), key))
    bar.step(f"Running {plan.name}", len(missing))
    for key in missing:
        _compute(runner, builds[key], experiment=plan.name, point=key)
        session.save()
        bar.advance(1)

    stored = {
        own["point"]: own for own in session.records("experiment/points", experiment=plan.name)
    }
    if all(own["failure"] for own in stored.values()):
        raise EmptyModelError(stored[next(iter(builds))]["failure"])
    points = {}
    for row, recipe in recipes.items():
        own = stored[keys[row]]
        settings = json.loads(own["settings"]) | {
            "preset": recipe.preset,
            "min_score": recipe.min_score,
        }
        name = f"{own['point_id']} {recipe.preset} {recipe.min_score}"
        points[row] = Point(name, settings, recipe, own["point_id"], own["failure"])
    return points


def _compute(runner: Runner, build: Build, **key: str) -> None:
    session, failure = runner.session, None
    try:
        runner.run(build, ["neighbours"])
    except EmptyModelError as reason:
        failure = str(reason)
    session.run(
        "experiment/store_point", **key, settings=json.dumps(describe(build)), failure=failure
    )
    if failure is None:
        scoring.score_pairs(session, build.recipe)
        session.run_script("experiment/store_lists", **key)
