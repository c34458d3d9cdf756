"""The stage that gives a re-ranking the cosines of pretrained vectors."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from distsim_db import schemes
from distsim_db.building import encoding
from distsim_db.building.recipe import Recipe
from distsim_db.building.stage import Build, Stage
from distsim_db.errors import EmptyModelError, NotFoundError, UsageError, listing
from distsim_db.progress import log
from distsim_db.schemes.library import NONE
from distsim_db.storage import catalog
from distsim_db.storage.session import Session
lazy from distsim_db.engines import dense

# How many of a word's nearest by the vectors join its candidates.
NEAREST = 50


def with_vectors(session: Session, recipe: Recipe, given: Mapping[str, Any]) -> Recipe:
    """Settles the source of vectors, and a re-ranking that reads them."""
    is_asked = "encoder" in given or given.get("vectors", NONE) != NONE
    if is_asked and "reranking" not in given and not _reads_vectors(recipe):
        recipe = replace(recipe, reranking=schemes.built_in("reranking")["blend"])
    if not _reads_vectors(recipe):
        if is_asked:
            log.warning("the re-ranking '%s' reads no vectors", given["reranking"])
        return replace(recipe, vectors=None)
    if encoder := given.get("encoder"):
        return replace(recipe, vectors=encoding.enter(session, encoder), encoder=encoder)
    if recipe.vectors in (None, NONE):
        raise UsageError(
            f"the re-ranking '{recipe.scheme('reranking').name}' reads vectors. Pass --encoder or "
            "--vectors, or another --reranking."
        )
    known = encoding.sources(session)
    if len(found := catalog.matching_names(str(recipe.vectors), known)) != 1:
        raise NotFoundError(
            f"there are no vectors '{recipe.vectors}'. Loaded: {listing(known)}. `distsim load` "
            "adds a word2vec or fastText file."
        )
    return replace(recipe, vectors=found[0])


def _reads_vectors(recipe: Recipe) -> bool:
    return bool(recipe.reranking and recipe.reranking.names_read & {"vector_pairs", "vectors"})


def _source(build: Build) -> dict[str, Any]:
    name = build.recipe.vectors
    return encoding.sources(build.session)[name] if name else {"part_id": -1}


def _compare_vectors(build: Build) -> None:
    session, recipe = build.session, build.recipe
    build.create_table("model/vector_pairs")
    if not _reads_vectors(recipe):
        return

    source = _source(build)
    if recipe.encoder:
        encoding.embed_missing(session, recipe.encoder, source, build.bar)
    build.bar.step("Centring vectors")
    build.create_table("blending/vectors", **source)
    # The trial of a scheme may have none.
    if recipe.vectors is None:
        return
    found, words = session.count("vectors"), session.count("vocabulary")
    if found < 2:
        raise EmptyModelError(f"'{recipe.vectors}' has vectors for no two of the model's words.")
    if found < words:
        log.warning(
            "%s of %s words have no vector in %s, and keep the corpus's lists%s",
            *(f"{words - found:,}", f"{words:,}", recipe.vectors),
            "; --encoder embeds them" if source["format"] == "encoder" else "",
        )
    dense.store_vector_pairs(session, NEAREST, build.bar)


VECTORS = Stage(
    "vectors",
    reads=("vocabulary", "candidate_ids"),
    writes=("vectors", "vector_pairs"),
    run=_compare_vectors,
    # An encoder gives every word a vector; otherwise it matters how many are stored.
    depends_on=lambda build: [
        _reads_vectors(build.recipe),
        (source := _source(build))["part_id"],
        None if build.recipe.encoder else source.get("words"),
    ],
)
