"""Flags the neighbours that the corpus contrasts with their word."""

from collections.abc import Sequence
from functools import partial

from distsim_db.building.stage import Build, Scan, Stage
from distsim_db.errors import UsageError, listing
from distsim_db.schemes.library import NONE
from distsim_db.storage import catalog
from distsim_db.storage.session import STORE, Session

_PHRASES_READ = (
    *("inputs", "selected_sentences"),
    *(f"{STORE}.{name}" for name in ("words", "token_types", "ngram_counts", "type_trigrams")),
)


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


def _find_phrases(session: Session) -> None:
    with session.joins_as_written():
        session.stage("opposites/stretches")
        session.stage("opposites/occurrences", "phrase_occurrences")
    session.discard("stretches")


def _find_meetings(one_in: int, session: Session) -> None:
    with session.joins_as_written():
        session.stage("opposites/suspect_tokens", one_in=one_in)
        session.stage("opposites/meeting_counts")
    session.stage("opposites/suspect_counts")
    session.discard("suspect_tokens")


def _scan(build: Build, scan: Scan) -> None:
    if not (build.workers and build.workers.scan(build, scan)):
        scan.run(build.session)


def _flag(build: Build) -> None:
    session, recipe = build.session, build.recipe
    for step in ("pattern_tokens", "patterns", "phrases"):
        session.stage(f"opposites/{step}")
    _scan(build, Scan(_find_phrases, _PHRASES_READ, ("phrases",), ("phrase_occurrences",)))
    session.stage("opposites/signs", pos=list(recipe.pos), antonyms=list(recipe.antonyms))
    session.discard("patterns", "phrases", "phrase_occurrences")
    session.stage(
        "terms/closed_words", given={"type_counts": session.relation("token_counts")}, is_text=True
    )
    for step in ("close_pairs", "phrase_strengths", "suspects", "suspect_types"):
        session.stage(f"opposites/{step}")
    sample = session.record("opposites/sample_size")
    meetings = Scan(
        partial(_find_meetings, sample["one_in"]),
        ("selected_sentences", "token_readings"),
        ("suspects", "suspect_types"),
        ("meeting_counts", "suspect_counts"),
    )
    _scan(build, meetings)
    session.stage("opposites/meetings", **sample)
    build.create_table("model/opposites")
    session.discard("signs")


def _depends_on(build: Build) -> object:
    loads = (
        dict(build.session.run("opposites/thesauri").fetchall()) if build.recipe.antonyms else {}
    )
    return build.corpus.patterns_digest, [loads[name] for name in build.recipe.antonyms]


FLAG = Stage("opposites", ("candidate_ids", "vector_pairs"), ("opposites",), _flag, _depends_on)
