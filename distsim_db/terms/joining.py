"""Keeps the stored sentences, and what is counted from them, in step with the database's terms."""

from collections.abc import Sequence

from distsim_db.errors import InputError, NotFoundError, listing
from distsim_db.loading import treebanks
from distsim_db.progress import Bar, log
from distsim_db.storage import derived
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Session
from distsim_db.terms import matching

LONGEST_TERM = 1000


def entries(session: Session) -> list[str]:
    return session.column("terms/join/entries")


def add(session: Session, terms: Sequence[str]) -> bool:
    """Enters terms, and says whether any is new. `rejoin` must follow if one is."""
    if (longest := max(terms, key=len))[LONGEST_TERM:]:
        raise InputError(
            f"the term '{longest[:30]}…' is over {LONGEST_TERM:,} characters. List one term a line."
        )
    matching.cut(session, terms)
    if not session.count("cut_terms"):
        raise InputError("the list has no term of two or more words. List one term a line.")
    return bool(session.store("term_entries", "terms/join/added"))


def remove(session: Session, terms: Sequence[str] | None) -> list[str]:
    """Takes out these terms, or all. `rejoin` must follow."""
    session.stage("terms/spelled", terms=list(terms or ()))
    if not (removed := session.column("terms/join/remove", takes_all=terms is None)):
        which = "no term is" if terms is None else "none of these terms is"
        raise NotFoundError(f"{which} joined. The relation `joined_terms` lists those that are.")
    return removed


def rejoin(session: Session, bar: Bar, first_new_part_id: int = 2**31 - 1) -> None:
    """Joins today's terms, and no others, in all that was read."""
    bar.step("Restoring the text as it was read")
    restored = session.column("terms/join/joined_parts", first_part_id=0)
    if restored:
        session.run_script("terms/join/restore")
        session.run_script("drop/unused_words")
    _join(session, bar, 0, restored)
    if sources := session.column("terms/join/unjoinable", first_part_id=first_new_part_id):
        log.warning(
            "these have no sentences, so their words stay as they are: %s", listing(sources, 5)
        )
    if missing := session.column("terms/join/unclassified"):
        log.warning(
            "%s terms are not in the lexicon, so --pos leaves them out: %s",
            *(f"{len(missing):,}", listing(missing, 3)),
        )


def join_new(session: Session, bar: Bar, first_part_id: int) -> None:
    """Joins the terms in the loads that have just been stored."""
    _join(session, bar, first_part_id, [])


def _join(session: Session, bar: Bar, first_part_id: int, restored: list[int]) -> None:
    stored_rows = sql_text("terms/join/stored_rows")
    if terms := entries(session):
        bar.step("Joining terms")
        session.stage("terms/join/chosen_parts", first_part_id=first_part_id)
        matching.join(session, terms, stored_rows)
        session.run_script("terms/join/store")
        session.store("term_counts", "terms/join/part_counts")
        session.discard("pieces", "term_occurrences")

    joined = session.column("terms/join/joined_parts", first_part_id=first_part_id)
    session.stage("terms/join/tagged_parts", "chosen_parts", part_ids=[*restored, *joined])
    if session.count("chosen_parts"):
        bar.step("Counting dependencies")
        session.run_script("terms/join/forget_counts")
        treebanks.stage_words_of(session, stored_rows)
        session.run("load/conllu/store_lexicon")
        treebanks.store_triples(session)
    derived.refresh(session)
