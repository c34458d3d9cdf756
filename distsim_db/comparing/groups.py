"""Follows one word through groups of documents, each counted and weighed by itself."""

from collections.abc import Mapping
from typing import Any

lazy import pandas as pd

from distsim_db.building import options
from distsim_db.building.recipe import Recipe
from distsim_db.building.runner import Runner
from distsim_db.comparing import sides
from distsim_db.errors import EmptyModelError, UnknownWordError, UsageError, listing
from distsim_db.progress import Bar, log
from distsim_db.storage import derived
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import SCRATCH, Record, Session, literal, quoted

MOST_GROUPS = 20


def follow(
    session: Session, typed: str, by: str, given: Mapping[str, Any], top: int, bar: Bar
) -> pd.DataFrame:
    runner = Runner(session, SCRATCH, Bar())
    # Without a cut-off, a word is missing only where it does not occur.
    recipe = sides.counted(options.resolve(runner, {"min_features": 1, **given}))
    groups = _groups(runner, recipe, by)
    builds = [runner.prepare(sides.narrowed(recipe, own["condition"])) for own in groups]
    session.use("main")
    bar.step(f"Counting by {by}", len(groups))
    word, is_known = typed, False
    for place, (group, build) in enumerate(zip(groups, builds, strict=True)):
        counts = {}
        try:
            runner.run(build, ["similarities", "word_forms"])
        except EmptyModelError:
            counts = {"word_frequencies": sql_text("comparing/groups/no_frequencies")}
        else:
            entry = session.record("lookup/word", word=word.strip())
            if not is_known and entry["word_id"] is not None:
                word, is_known = entry["word"], True
            session.collect("comparing/groups/group_scores", place=place, word=word)
        session.collect(
            "comparing/groups/group_frequencies", given=counts, **group, place=place, word=word
        )
        session.save()
        bar.advance(1)
    if not is_known:
        raise UnknownWordError(f"no group has the word '{typed}'.")
    if word != typed.strip().lower():
        log.warning("'%s' is counted under its lemma '%s'", typed, word)
    return session.frame("comparing/groups/course", top=top)


def _groups(runner: Runner, recipe: Recipe, by: str) -> list[Record]:
    session, corpus = runner.session, runner.corpus(recipe.source, recipe.where)
    columns = derived.document_columns(session)
    name = next((own for own in columns if own.lower() == by.strip().lower()), None)
    if name is None:
        raise UsageError(f"--by takes a column of `documents`, which has: {listing(columns, 40)}.")
    column, is_date = quoted(name), columns[name].startswith(("date", "timestamp"))
    number = f"year({column})" if is_date else f"try_cast({column} as double)"
    columns_read = f"{column} as value, {number} as number"
    valued = sql_text("comparing/groups/valued").replace("    value_and_number", columns_read)
    groups = session.records(
        "comparing/groups/groups",
        given={**corpus.selection, "valued": valued},
        source_filter=corpus.source_filter,
        most=MOST_GROUPS,
    )
    if groups and groups[-1]["label"] is None:
        log.warning("left out %s documents that have no %s", groups.pop()["documents"], name)
    if not 2 <= len(groups) <= MOST_GROUPS:
        raise UsageError(
            f"--by {name} gives {len(groups):,} groups, and takes from 2 to {MOST_GROUPS}. Choose "
            "another column, or some of its values with --where."
        )
    for own in groups:
        own["condition"] = (
            f"{column}::varchar = {literal(own['label'])}"
            if own["low"] is None
            else f"{number} >= {own['low']} and {number} < {own['high']}"
        )
    return groups
