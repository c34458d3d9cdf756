"""Computes the lists for each combination of settings, sharing the steps that they have in common.

A combination is built in temporary tables. Only its lists are kept, and committed at once.
"""

import hashlib
import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from distsim_db import schemes
from distsim_db.building import Settings, counting, steps
from distsim_db.errors import EmptyModelError
from distsim_db.evaluation import Subject
from distsim_db.experiments.plan import Plan
from distsim_db.lookup import scoring
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.storage import catalog
from distsim_db.storage.session import SCRATCH, Record, Session
from distsim_db.version import __version__


@dataclass(frozen=True)
class Point(Subject):
    """A row of an experiment: stored lists, cut at its floor."""

    point_id: int
    # Why it has no lists.
    failure: str | None

    def enter(self, session: Session) -> None:
        values = {"point_id": self.point_id, "min_score": self.settings["min_score"]}
        for relation in ("word_frequencies", "vocabulary", "neighbours"):
            session.stage(f"experiment/{relation}", **values)

    def score_pairs(self, session: Session) -> None:
        session.stage("experiment/pair_scores", point_id=self.point_id)


@dataclass(frozen=True)
class _Recipe:
    settings: Settings
    data: counting.Data
    contexts: Scheme
    weighting: Scheme
    measure: Scheme
    # Digests of all that decides the counts, the weights before a cut-off, and the lists.
    counts_key: str
    weights_key: str
    key: str


def run(session: Session, plan: Plan, gold: Sequence[str], bar: Bar) -> dict[Settings, Point]:
    """Computes what is not stored yet, and returns the point of each row's settings."""
    _, pair_sets = catalog.find_gold(session, gold)
    session.stage("evaluate/asked_pairs", gold=pair_sets)
    session.use("main")
    wanted = list(dict.fromkeys(row.settings for table in plan.tables for row in table.rows))
    recipes = _recipes(session, wanted)
    distinct = {recipe.key: recipe for recipe in recipes.values()}
    session.run_script("experiment/forget", experiment=plan.name, kept=list(distinct))
    done = session.column("experiment/points", experiment=plan.name)
    if done:
        log.info("%s: %s of %s builds are done already", plan.name, len(done), len(distinct))
    missing = sorted(
        (recipe for key, recipe in distinct.items() if key not in done),
        key=lambda r: (r.counts_key, r.weights_key, r.settings.min_features or 0),
    )
    bench = _Bench(session)
    bar.step(f"Running {plan.name}", len(missing))
    for recipe in missing:
        bench.compute(plan.name, recipe)
        session.save()
        bar.advance(1)

    stored = {
        row["point"]: row for row in session.records("experiment/points", experiment=plan.name)
    }
    if all(row["failure"] for row in stored.values()):
        raise EmptyModelError(stored[recipes[wanted[0]].key]["failure"])
    return {settings: _point(settings, stored[recipe.key]) for settings, recipe in recipes.items()}


def _point(settings: Settings, row: Record) -> Point:
    own = {"preset": settings.preset, "min_score": float(settings.min_score)}
    name = f"{row['point_id']} {own['preset']} {own['min_score']}"
    return Point(name, json.loads(row["settings"]) | own, row["point_id"], row["failure"])


def _digest(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def _recipes(session: Session, wanted: Sequence[Settings]) -> Mapping[Settings, _Recipe]:
    pairs = session.record("experiment/pairs_digest")["digest"]
    patterns = session.record("experiment/patterns_digest")["digest"]
    corpora: dict[object, tuple[counting.Data, Scheme]] = {}
    texts: dict[Scheme, str] = {}

    def text(scheme: Scheme) -> str:
        # What a scheme reads outside the corpus may have changed since the last run.
        if scheme not in texts:
            texts[scheme] = scheme.sql if scheme.is_self_contained(session) else uuid.uuid4().hex
        return scheme.name + texts[scheme]

    recipes = {}
    for given in wanted:
        # A floor only shortens the lists, so it is applied when they are read.
        settings = replace(steps.resolve(session, given), min_score=0.0)
        corpus = (settings.sources, settings.contexts, settings.preset)
        if corpus not in corpora:
            corpora[corpus] = steps.select_corpus(session, SCRATCH, settings)
        data, contexts = corpora[corpus]
        weighting = schemes.find(session, "weighting", settings.weighting)
        measure = schemes.find(session, "measure", settings.measure)
        counts_key = _digest(counting.counts_key(contexts, settings, data), text(contexts))
        lists = (settings.words, settings.headwords)
        spared = any(lists) and "min_features" not in settings.given
        weights_key = _digest(counts_key, text(weighting), lists, spared)
        ranking = (text(measure), settings.reranks and patterns, settings.top)
        key = _digest(weights_key, settings.min_features, ranking, pairs)
        recipes[given] = _Recipe(
            settings, data, contexts, weighting, measure, counts_key, weights_key, key
        )
    return recipes


class _Bench:
    """The temporary model, and which recipe's counts and weights it holds."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._counts_key = self._weights_key = ""
        self._cut_off = 0

    def compute(self, experiment: str, recipe: _Recipe) -> None:
        session = self._session
        try:
            settings, engine = self._build(recipe)
            failure = None
        except EmptyModelError as reason:
            settings, engine, failure = recipe.settings, None, str(reason)
        facts = {
            **session.record(
                "build/word_lists", words=settings.words, headwords=settings.headwords
            ),
            **steps.describe(settings, recipe.contexts, recipe.weighting, recipe.measure),
            **({} if failure else session.record("build/count_sizes")),
            "pos": settings.pos,
            "sources": session.column("build/source_names", part_ids=recipe.data.part_ids),
            "source_filter": settings.sources,
            "part_ids": recipe.data.part_ids,
            "min_features": settings.min_features,
            "top": settings.top,
            "engine": engine,
            "version": __version__,
        }
        key = {"experiment": experiment, "point": recipe.key}
        session.run("experiment/store_point", **key, settings=json.dumps(facts), failure=failure)
        if failure is None:
            scoring.score_pairs(session, {**facts, "preset": settings.preset})
            session.discard("measured")
            session.run_script("experiment/store_lists", **key)

    def _build(self, recipe: _Recipe) -> tuple[Settings, str]:
        session, quiet = self._session, Bar()
        if recipe.counts_key != self._counts_key:
            self._counts_key = self._weights_key = ""
            steps.install_corpus(session, SCRATCH, recipe.settings)
            steps.count(session, SCRATCH, recipe.contexts, recipe.settings, recipe.data, quiet)
            self._counts_key = recipe.counts_key
        settings = steps.choose_words(session, SCRATCH, recipe.settings)
        cut_off = settings.min_features or 0
        if recipe.weights_key == self._weights_key and cut_off >= self._cut_off:
            session.run("experiment/cut_weights")
        else:
            steps.weigh(session, SCRATCH, recipe.weighting, settings)
        self._weights_key, self._cut_off = recipe.weights_key, cut_off
        steps.apply_measure(session, SCRATCH, recipe.measure)
        engine = steps.find_neighbours(
            session, SCRATCH, recipe.weighting, recipe.measure, settings, quiet
        )
        return settings, engine
