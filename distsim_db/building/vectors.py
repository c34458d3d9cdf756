"""Makes a model of another tool's vectors: it has lists and scores, but no attributes."""

from dataclasses import replace

from distsim_db.building import steps
from distsim_db.building.settings import Settings
from distsim_db.errors import EmptyModelError, UsageError, listing
from distsim_db.progress import Bar, log
from distsim_db.storage import catalog, relations
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

# What such a model has for a preset.
PRESET = "vectors"
# Time grows with the square of the words. Tools write the most frequent first.
MOST_WORDS = 100_000

_OPTIONS = {"sources", "pos", "words", "headwords", "min_score", "top", "engine"}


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


def are_chosen(session: Session, settings: Settings) -> bool:
    """Whether --source names vectors, with only such options as apply to them."""
    if not settings.sources or not session.records("vectors/parts", sources=list(settings.sources)):
        return False
    if len(settings.sources) > 1:
        raise UsageError("--source names vectors, which cannot be mixed with another source.")
    if others := sorted(settings.given - _OPTIONS):
        options = listing(f"--{name.replace('_', '-')}" for name in others)
        raise UsageError(f"--source names vectors, which have no counts for {options} to act on.")
    return True


def fill(session: Session, name: str, settings: Settings, bar: Bar) -> Record:
    """Goes from the vectors to the lists. Returns what the catalog should know beyond settings."""
    from distsim_db.engines import dense

    (part,) = session.records("vectors/parts", sources=list(settings.sources))
    relations.create_table(
        session,
        name,
        "vectors/word_frequencies",
        part_id=part["part_id"],
        pos=list(settings.pos),
        words=settings.words,
        most=MOST_WORDS,
    )
    if not session.count("word_frequencies") and settings.pos:
        raise EmptyModelError(
            f"no word of these vectors is a lemma of class {listing(settings.pos)} in the lexicon. "
            "Load a lexicon, or leave out --pos."
        )
    if session.count("word_frequencies") == MOST_WORDS < part["words"] and not settings.words:
        log.warning(
            "%s holds the first %s words of %s; `distsim build --source` with --words takes others",
            *(name, f"{MOST_WORDS:,}", settings.sources[0]),
        )
    steps.choose_words(session, name, replace(settings, min_features=0))
    relations.create_table(session, name, "vectors/vectors", part_id=part["part_id"])
    relations.create_table(session, name, "model/chosen_classes", pos=list(settings.pos))
    relations.create_table(session, name, "model/neighbour_ids")
    for view in ("vectors/similarities", "model/neighbours"):
        relations.install(session, name, view)
    dense.store_neighbours(session, settings.top, settings.min_score, bar)
    if not session.count("neighbour_ids"):
        raise EmptyModelError(f"no two vectors have a cosine above {settings.min_score}.")
    return {
        "preset": PRESET,
        "contexts": "vectors",
        "weighting": "none",
        "measure": "cosine",
        "contexts_sql": "",
        "weighting_sql": "",
        "measure_sql": sql_text("measure/cosine"),
        "reranking": None,
        "reranking_sql": None,
        "min_features": 0,
        "engine": "dense",
        "attributes": part["dimensions"],
        "cells": part["dimensions"] * session.count("vectors"),
        "part_ids": [part["part_id"]],
        "counts_key": "",
    }
