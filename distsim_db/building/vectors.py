"""The stages of a model of another tool's vectors: it has lists and scores, but no attributes."""

from dataclasses import replace

from distsim_db import schemes
from distsim_db.building.recipe import RECIPE_OPTIONS, VECTOR_OPTIONS, Recipe
from distsim_db.building.stage import Build, Stage
from distsim_db.errors import EmptyModelError, UsageError, listing
from distsim_db.progress import log
from distsim_db.storage import catalog
from distsim_db.storage.session import Record, Session
lazy from distsim_db.engines import dense

# Time grows with the square of the words. Tools write the most frequent first.
MOST_WORDS = 100_000


def model_name(session: Session, source: str, *, is_chosen: bool) -> str:
    """The name of the model that loading these vectors makes, which replaces no other."""
    # A file's extensions would need quotes in SQL.
    stem = source if is_chosen else source.rpartition("/")[2].partition(".")[0] or source
    taken = {name.lower() for name in session.column("catalog/models", name=None)}
    for name in (stem, source):
        if name.lower() not in taken and not session.column("catalog/name_owner", name=name):
            return name
    catalog.check_model_name(session, source)
    raise UsageError(f"there is a model '{source}' already. Drop it, or pass another --name.")


def recipe_of(recipe: Recipe) -> Recipe:
    """Only its choice of words and its limits on the lists apply to vectors."""
    kept = VECTOR_OPTIONS & RECIPE_OPTIONS.keys()
    blank = Recipe("vectors", measure=schemes.built_in("measure")["cosine"], kind="vectors")
    return replace(blank, min_features=0, **{name: getattr(recipe, name) for name in kept})


def _take_words(build: Build) -> None:
    session, recipe, part = build.session, build.recipe, build.corpus.vectors or {}
    pos = list(recipe.pos)
    build.create_table("model/chosen_classes", pos=pos)
    build.create_table(
        "vectors/word_frequencies",
        part_id=part["part_id"],
        pos=pos,
        words=recipe.words,
        most=MOST_WORDS,
    )
    if not session.count("word_frequencies") and pos:
        raise EmptyModelError(
            f"no word of these vectors is a lemma of class {listing(pos)} in the lexicon. "
            "Load a lexicon, or leave out --pos."
        )
    if session.count("word_frequencies") == MOST_WORDS < part["words"] and not recipe.words:
        log.warning(
            "%s holds the first %s words of %s; `distsim build --source` with --words takes others",
            *(build.schema, f"{MOST_WORDS:,}", recipe.source[0]),
        )
    build.create_views("model/word_forms")


def _compare(build: Build) -> Record:

    session, recipe, part = build.session, build.recipe, build.corpus.vectors or {}
    build.create_table("vectors/vectors", part_id=part["part_id"])
    build.create_table("model/candidate_ids")
    build.create_views("vectors/similarities")
    dense.store_neighbours(session, recipe.top, recipe.min_score, build.bar)
    if not session.count("candidate_ids"):
        raise EmptyModelError(f"no two vectors have a cosine above {recipe.min_score}.")
    cells = part["dimensions"] * session.count("vectors")
    schemeless = {
        "contexts": "vectors",
        "weighting": "none",
        "contexts_sql": "",
        "weighting_sql": "",
    }
    return {"engine": "dense", "attributes": part["dimensions"], "cells": cells, **schemeless}


WORDS = Stage(
    "corpus",
    reads=(),
    writes=("chosen_classes", "word_frequencies", "word_forms"),
    run=_take_words,
    depends_on=lambda build: (
        build.corpus.part_ids,
        build.corpus.lexicon_parts,
        build.recipe.words,
    ),
)
COMPARE = Stage("compare", ("vocabulary",), ("vectors", "candidate_ids", "similarities"), _compare)
