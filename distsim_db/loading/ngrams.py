"""Reads lists of n-grams, which may be far larger than memory."""

lazy import numpy as np

from distsim_db.loading.batch import Batch
from distsim_db.storage.session import Record, Session

# N-grams are checked and coded this many at a time, so that only their codes pile up.
STRETCH_ROWS = 1 << 22


def read(batch: Batch) -> list[Record]:
    session, rows = batch.session, batch.rows()
    session.discard("coded_rows")
    session.stage("load/ngrams/no_words", "batch_words")
    batch.bar.step("Checking ngrams", len(rows))
    for start in range(0, len(rows), STRETCH_ROWS):
        batch.parse(rows=(stretch := rows[start : start + STRETCH_ROWS]))
        session.insert("batch_words", "load/ngrams/new_words")
        session.collect("load/ngrams/coded_rows")
        batch.bar.advance(len(stretch))
    session.discard("parsed")
    batch.lines.release(batch.number)
    batch.bar.step("Storing ngrams")
    sizes = session.records("load/ngrams/sizes")
    session.stage("load/ngrams/sums")
    session.discard("coded_rows")
    _store(session, batch.storing)
    session.discard("sums", "batch_words")
    return sizes


def _store(session: Session, storing: Session) -> None:
    """Takes the sums from the session that read them to the load's own, under its word ids."""
    with storing.lent(handed_words=session.execute(session.relation("batch_words")).fetchnumpy()):
        storing.stage("load/ngrams/handed_words", "new_words")
    storing.run("load/store_words")
    (word_ids,) = storing.run("load/ngrams/word_ids").fetchnumpy().values()
    # The code 0 stands for no word.
    word_ids = np.append(0, word_ids).astype(np.int32)
    for start in range(0, session.count("sums"), STRETCH_ROWS):
        rows = session.run("load/ngrams/some_sums", start=start, size=STRETCH_ROWS).fetchnumpy()
        words = {name: word_ids[rows[name]] for name in rows if name.startswith("w")}
        with storing.lent(handed_rows=rows | words):
            storing.store("ngram_counts", "load/ngrams/handed_rows")
