"""Finds the multi-word terms of --terms in running text."""

from collections.abc import Sequence

from distsim_db.errors import InputError
from distsim_db.storage.session import Session

LONGEST_TERM = 1000


def prepare(session: Session, terms: Sequence[str]) -> None:
    if (longest := max(terms, key=len))[LONGEST_TERM:]:
        raise InputError(
            f"--terms: '{longest[:30]}…' is over {LONGEST_TERM:,} characters. List one term a line."
        )
    session.stage("load/terms/terms", terms=list(terms))
    if not session.count("terms"):
        raise InputError("--terms lists no term of two or more words. List one term a line.")
    session.stage("load/terms/steps")


def find(session: Session, words: str) -> dict[int, int]:
    """Fills `spans` from the SQL file that gives the words. Returns the occurrences by file id."""
    import numpy as np

    with session.joins_as_written():
        session.stage(words, "term_words")
        session.stage("load/terms/matches")
    # Each claim depends on all before it, which a query could settle only in quadratic time.
    losers, taken, current = [], set[int](), None
    for match_id, sentence, first, last in session.run("load/terms/contested").fetchall():
        if sentence != current:
            taken, current = set(), sentence
        if taken.isdisjoint(span := range(first, last + 1)):
            taken.update(span)
        else:
            losers.append(match_id)
    session.connection.register("losers", {"match_id": np.array(losers, np.int64)})
    session.stage("load/terms/spans")
    return dict(session.run("load/terms/remarks").fetchall())
