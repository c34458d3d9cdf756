"""Flags the neighbours that the corpus contrasts with their word."""

from collections.abc import Sequence

from distsim_db.building.stage import Build, Stage
from distsim_db.errors import UsageError, listing
from distsim_db.schemes.library import NONE
from distsim_db.storage import catalog
from distsim_db.storage.session import Session


def thesauri(session: Session, wanted: Sequence[str]) -> tuple[str, ...]:
    """The exact names of those that --antonyms gives."""
    if list(wanted) in ([], [NONE]):
        return ()
    names = catalog.find_sources(session, wanted, gold=True)
    marking = session.column("opposites/thesauri")
    if without := [name for name in names if name not in marking]:
        raise UsageError(
            f"--antonyms: {listing(without)} marks no antonyms. Those that do: {listing(marking)}."
        )
    return tuple(names)


def _flag(build: Build) -> None:
    session, recipe = build.session, build.recipe
    for step in ("pattern_tokens", "patterns", "phrases"):
        session.stage(f"opposites/{step}")
    with session.joins_as_written():
        session.stage("opposites/stretches")
        session.stage("opposites/occurrences", "phrase_occurrences")
    session.stage("opposites/signs", pos=list(recipe.pos), antonyms=list(recipe.antonyms))
    session.discard("patterns", "phrases", "stretches", "phrase_occurrences")
    session.stage(
        "terms/closed_words", given={"type_counts": session.relation("token_counts")}, is_text=True
    )
    for step in ("close_pairs", "phrase_strengths", "suspects", "suspect_types"):
        session.stage(f"opposites/{step}")
    sample = session.record("opposites/sample_size")
    with session.joins_as_written():
        session.stage("opposites/suspect_tokens", **sample)
        session.stage("opposites/meetings", **sample)
    build.create_table("model/opposites")
    session.discard("signs", "suspect_tokens")


def _depends_on(build: Build) -> object:
    loads = (
        dict(build.session.run("opposites/thesauri").fetchall()) if build.recipe.antonyms else {}
    )
    return build.corpus.patterns_digest, [loads[name] for name in build.recipe.antonyms]


FLAG = Stage("opposites", ("candidate_ids", "vector_pairs"), ("opposites",), _flag, _depends_on)
