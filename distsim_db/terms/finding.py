"""Finds the multi-word terms of the running text, as it was read."""

from distsim_db.errors import NotFoundError
from distsim_db.progress import Bar
from distsim_db.storage.session import Session

# What `auto` takes.
SURE_SCORE = 1.2


def find(session: Session, bar: Bar, top: int, min_score: float = 0.0) -> None:
    """Fills `found_terms`."""
    bar.step("Finding terms")
    session.run("macros/sentence_key")
    session.define("terms/find/read_rows")
    session.stage("terms/find/type_counts")
    sizes = session.record("terms/find/sizes")
    if not sizes["tokens"]:
        raise NotFoundError(
            "terms are found in sentences, and the database has none. Load text or a treebank, "
            "without --counts-only."
        )
    session.stage("terms/closed_words", is_text=True)
    session.stage("terms/find/roles")
    with session.joins_as_written():
        session.stage("terms/find/windows", **sizes)
        session.stage("terms/find/phrases", **sizes)
        session.discard("windows")
        session.stage("terms/find/occurrences", "term_occurrences", **sizes)
        session.discard("phrases")
    session.stage("terms/find/spellings")
    session.stage("terms/find/terms", "found_terms", **sizes, top=top, min_score=min_score)
    session.discard("term_occurrences", "spellings", "roles", "type_counts")
    session.undefine("read_rows")
