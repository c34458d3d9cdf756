"""Builds one model and enters it in the catalog, inside the caller's transaction."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from distsim_db.building import counting, options
from distsim_db.building.runner import Runner
from distsim_db.building.stage import Build, Workers
from distsim_db.progress import Bar, log
from distsim_db.storage import catalog, relations
from distsim_db.storage.session import Record, Session, quoted
from distsim_db.version import __version__

_VIEWS = ("gold", "gold_pairs", "gold_words", "word_scores", "senses")


def build_model(
    session: Session,
    name: str,
    given: Mapping[str, Any],
    bar: Bar,
    workers: Workers | None = None,
) -> str:
    """Builds or rebuilds a model from checked options. Returns its name as the catalog has it."""
    runner = Runner(session, spelled_name(session, name), bar, workers)
    store_model(runner, runner.prepare(options.resolve(runner, given), given.get("engine")))
    return runner.schema


def spelled_name(session: Session, name: str) -> str:
    """A name that a model may have, in the case of the one that has it already."""
    catalog.check_model_name(session, name)
    return str(next(iter(session.column("catalog/models", name=name)), name))


def store_model(runner: Runner, build: Build) -> None:
    """Runs a prepared build in the runner's schema."""
    session, name = runner.session, runner.schema
    is_counted = "count" in build.keys
    analysts = create_schema(session, name, keep=counting.COUNT_TABLES if is_counted else ())
    runner.run(build)

    build.bar.step("Saving")
    views = (*_VIEWS, "sense_attributes") if is_counted else _VIEWS
    build.create_views(*(f"model/{view}" for view in views))
    relations.comment_columns(session, name)
    session.run_script("catalog/forget_model", name=name)
    facts = describe(build)
    session.run(
        "build/record/model",
        **facts | {"parameters": json.dumps(facts["parameters"])},
        name=name,
        recipe=build.recipe.to_json(),
        counts_key=build.keys.get("count", ""),
        objects=_made(session, name, analysts),
    )
    applied = replace(build.recipe, min_features=build.facts["min_features"])
    log.info("recipe of %s: %s", name, applied.as_options())


def create_schema(session: Session, name: str, keep: tuple[str, ...] = ()) -> list[str]:
    """Makes or empties the model's schema, and uses it. Returns what the analyst keeps there."""
    analysts = catalog.clear_model(session, name, keep)
    session.execute(f"create schema if not exists {quoted(name)}")
    session.use(name)
    return analysts


def _made(session: Session, name: str, analysts: list[str]) -> list[str]:
    """What a later build or drop may remove."""
    ours = sorted(relations.MODEL_RELATIONS.difference(analysts))
    return session.column("catalog/relation_kinds", schema=name, names=ours)


def describe(build: Build) -> Record:
    """What the catalog keeps of a build, by the columns of `models`."""
    session, recipe, corpus = build.session, build.recipe, build.corpus
    counted = corpus.part_ids if corpus.vectors else corpus.selected_parts
    return {
        **recipe.columns(),
        **session.record("build/record/word_lists", words=recipe.words, headwords=recipe.headwords),
        **build.facts,
        "source_filter": corpus.source_filter,
        "sources": session.column("build/record/source_names", part_ids=counted),
        "part_ids": corpus.part_ids,
        "left_out_digest": corpus.digest,
        "version": __version__,
    }
