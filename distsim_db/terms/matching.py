"""Joins the occurrences of terms in rows of sentences, whether those are stored or just read."""

from collections.abc import Sequence

lazy import numpy as np

from distsim_db.storage.session import Session


def cut(session: Session, terms: Sequence[str]) -> None:
    """Fills `cut_terms`."""
    session.stage("terms/spelled", terms=list(terms))
    session.stage("terms/join/cut_terms")


def join(session: Session, terms: Sequence[str], read_rows: str) -> None:
    """Stores the new token types. Leaves the view `joined_rows`, and the table `part_counts`."""
    given = {"read_rows": read_rows}
    cut(session, terms)
    for step in ("steps", "type_words"):
        session.stage(f"terms/join/{step}")
    with session.joins_as_written():
        session.stage("terms/join/token_pairs", given=given)
    session.stage("terms/join/matches")
    _settle_overlaps(session)
    session.define("terms/join/standing_matches")

    session.stage("terms/join/term_types", "new_types")
    session.stage("load/running_text/new_words")
    session.run("load/store_words")
    values = session.record("load/running_text/first_type_id")
    session.run("load/running_text/store_types", **values, counts_only=False)
    session.stage("terms/join/occurrences", "term_occurrences", **values)
    session.discard("token_pairs", "matches")

    with session.joins_as_written():
        session.stage("terms/join/pieces", given=given)
    session.stage("load/running_text/cuts")
    session.define("terms/join/joined_rows")
    session.stage("terms/join/part_counts")


def join_staged(session: Session, terms: Sequence[str], table: str) -> dict[int, int]:
    """Joins the terms in a temporary table of rows. Returns the occurrences by part id."""
    read_rows = session.relation(table)
    join(session, terms, read_rows)
    session.stage("terms/join/counted_rows", table, given={"read_rows": read_rows})
    session.discard("pieces")
    return dict(session.run("terms/join/by_part").fetchall())


def _settle_overlaps(session: Session) -> None:
    """Each claim depends on all before it, which a query could settle only in quadratic time."""

    losers, taken, current = [], set[int](), None
    for match_id, sentence, first, last in session.run("terms/join/contested").fetchall():
        if sentence != current:
            taken, current = set(), sentence
        if taken.isdisjoint(span := range(first, last + 1)):
            taken.update(span)
        else:
            losers.append(match_id)
    session.connection.register("losers", {"match_id": np.array(losers, np.int64)})
