"""Takes recipes through the stages: for a build, an experiment, a comparison or a trial."""

import hashlib
import json
import uuid
from collections.abc import Collection, Sequence
from functools import cache, partial

from distsim_db.building import blending, counting, opposites, ranking, vectors, weighing
from distsim_db.building.corpus import Corpus
from distsim_db.building.recipe import RECIPE_OPTIONS, Recipe
from distsim_db.building.stage import Build, Stage, Workers
from distsim_db.progress import Bar
from distsim_db.schemes import Scheme
from distsim_db.storage.session import Record, Session, creation, quoted
from distsim_db.version import __version__

# The order of a build, by the kind of model.
STAGES = {
    "counts": (
        *(counting.CORPUS, counting.COUNT, weighing.CHOOSE, weighing.WEIGH, weighing.MEASURE),
        *(ranking.COMPARE, blending.VECTORS, opposites.FLAG, ranking.RERANK),
    ),
    "vectors": (vectors.WORDS, weighing.CHOOSE, vectors.COMPARE, ranking.RERANK),
}


class Runner:
    """Works in one schema, which the session must use, and repeats only the stages that change."""

    def __init__(
        self, session: Session, schema: str, bar: Bar, workers: Workers | None = None
    ) -> None:
        self.session, self.schema, self._bar, self._workers = session, schema, bar, workers
        self.corpus = cache(partial(Corpus.select, session))
        # By relation, the key of the stage that wrote it; and by key, what that stage found.
        self._written: dict[str, str | None] = {}
        self._facts: dict[str, Record] = {}
        # What a scheme reads outside the model may be different the next time.
        self._this_time = uuid.uuid4().hex

    def prepare(self, recipe: Recipe, engine: str | None = None) -> Build:
        """Works out the keys, and runs nothing."""
        corpus = self.corpus(recipe.source, recipe.where)
        build = Build(self.session, self.schema, recipe, corpus, self._bar, engine, self._workers)
        key = __version__
        for stage in STAGES[recipe.kind]:
            own = [self._identity(value) for value in _options_of(stage, build)]
            key = build.keys[stage.name] = digest(key, own, stage.depends_on(build))
        return build

    def run(self, build: Build, wanted: Collection[str] | None = None) -> None:
        """Runs the stages that these relations need, or all."""
        for stage in _needed(build, wanted):
            key = build.keys[stage.name]
            if any(self._written.get(name) != key for name in stage.writes):
                self._drop([name for name in stage.writes if name in self._written])
                self._written |= dict.fromkeys(stage.writes)
                self._facts[key] = stage.run(build) or {}
                self._written |= dict.fromkeys(stage.writes, key)
            build.facts |= self._facts[key]

    def adopt(self, build: Build, model: str, stages: Collection[str]) -> None:
        """Takes what these stages write from a stored model, as views, instead of running them."""
        read = set[str]().union(*(scheme.names_read for scheme in build.recipe.schemes))
        for stage in (own for own in STAGES[build.recipe.kind] if own.name in stages):
            names = read.intersection(stage.writes) if stage is counting.CORPUS else stage.writes
            for own in self.session.records(
                "catalog/relation_kinds", schema=model, names=list(names)
            ):
                view = creation("view", self.schema, own["name"])
                self.session.execute(f"{view} as {self.session.relation(model, own['name'])}")
            self._written |= dict.fromkeys(stage.writes, build.keys[stage.name])
            self._facts[build.keys[stage.name]] = {}

    def _identity(self, value: object) -> object:
        if not isinstance(value, Scheme):
            return value
        return value.sql, value.changed, value.is_self_contained(self.session) or self._this_time

    def _drop(self, names: Sequence[str]) -> None:
        if names:
            for own in self.session.records(
                "catalog/relation_kinds", schema=self.schema, names=names
            ):
                self.session.execute(f"drop {own['kind']} {quoted(self.schema, own['name'])}")


def digest(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def _options_of(stage: Stage, build: Build) -> list[object]:
    # Sources count by what they select, however they were named.
    selected = {"source": build.corpus.selected_parts, "where": build.corpus.left_out}
    return [
        selected.get(name, getattr(build.recipe, name))
        for name, option in RECIPE_OPTIONS.items()
        if option.stage == stage.name
    ]


def _needed(build: Build, wanted: Collection[str] | None) -> Sequence[Stage]:
    stages = STAGES[build.recipe.kind]
    if wanted is None:
        return stages
    needed, names = list[Stage](), set(wanted)
    for stage in reversed(stages):
        if names.intersection(stage.writes):
            needed.insert(0, stage)
            own = (value for value in _options_of(stage, build) if isinstance(value, Scheme))
            names = names.union(stage.reads, *(scheme.names_read for scheme in own))
    return needed
