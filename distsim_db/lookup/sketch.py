"""A word's attributes by relation, as a lexicographer reads them."""

from collections import Counter
from collections.abc import Sequence

lazy import pandas as pd

from distsim_db.errors import UsageError
from distsim_db.lookup import examples
from distsim_db.progress import Bar
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

LEGEND = "↑ the collocate depends on the word; ↓ the word depends on the collocate."
_TRIES = 30


def read(session: Session, word_id: int, top: int, relation: str | None, by: str) -> pd.DataFrame:
    if by not in ("weight", "log_dice"):
        raise UsageError(f"unknown --by '{by}'. Choose from: log_dice, weight.")
    session.run_script("lookup/headings")
    session.stage("lookup/word_cells", word_id=word_id)
    given = {"cells": session.relation("word_cells"), "log_dices": sql_text("weighting/log_dice")}
    return session.frame("lookup/sketch", given=given, top=top, relation=relation, by=by)


def phrases(
    session: Session, model: Record, word: str, attributes: Sequence[str], bar: Bar
) -> dict[str, str]:
    """The commonest wording of each pair, among some of its occurrences; the shorter of equals."""
    found = examples.of_cells(session, model, [(word, own) for own in attributes], _TRIES, bar)
    counts = (Counter(excerpt["phrase"] for excerpt in own) for own in found)
    return {
        attribute: min((-times, len(phrase), phrase) for phrase, times in own.items())[2]
        for attribute, own in zip(attributes, counts, strict=True)
        if own
    }
