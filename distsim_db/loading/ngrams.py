"""Reads lists of n-grams, which may be far larger than memory."""

lazy import numpy as np

from distsim_db.loading.batch import Batch
from distsim_db.loading.lines import FileIds
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

# N-grams are checked and coded this many at a time, so that only their codes pile up.
STRETCH_ROWS = 1 << 22
# Equal n-grams fall into the same one of these, so that each can be summed within memory.
BINS = 16


def keep_plain_rows(session: Session, ids: FileIds) -> None:
    """Takes `plain_rows`, which plain_ngrams.py has coded."""
    rows = sql_text("load/ngrams/plain_rows")
    session.collect("load/tables/file_sums", given={"parsed": rows}, **ids._asdict())
    _keep(session, ids.batch, rows, part_id=ids.part_id, file_id=ids.file_id)


def _keep(session: Session, batch: int, rows: str, **values: object) -> None:
    given = {"coded_rows": rows}
    session.collect("load/ngrams/binned", f"binned {batch}", given=given, bins=BINS, **values)


def read(batch: Batch) -> list[Record]:
    session, rows = batch.session, batch.rows()
    batch.bar.step("Checking ngrams", len(rows))
    for start in range(0, len(rows), STRETCH_ROWS):
        batch.parse(rows=(stretch := rows[start : start + STRETCH_ROWS]))
        found = sql_text("load/ngrams/parsed_words")
        session.insert("batch_words", "load/ngrams/new_words", given={"found": found})
        _keep(session, batch.number, sql_text("load/ngrams/coded_rows"), file_id=None)
        batch.bar.advance(len(stretch))
    session.discard("parsed")
    batch.lines.release(batch.number)
    sizes = _store(batch, table := f"binned {batch.number}")
    session.discard("sums", table)
    return sizes


def _store(batch: Batch, table: str) -> list[Record]:
    """Takes the sums from the session that read them to the load's own, under its word ids."""
    session, storing = batch.session, batch.storing
    size = max(1, min(BINS, BINS * STRETCH_ROWS // max(1, session.count(table))))
    batch.bar.step("Storing ngrams", BINS)
    with storing.lent(handed_words=session.execute(session.relation("batch_words")).fetchnumpy()):
        storing.stage("load/ngrams/handed_words", "new_words")
    storing.run("load/store_words")
    (word_ids,) = storing.run("load/ngrams/word_ids").fetchnumpy().values()
    # The code 0 stands for no word.
    word_ids = np.append(0, word_ids).astype(np.int32)
    sizes, given = [], {"binned": session.relation(table)}
    for first in range(0, BINS, size):
        session.stage(
            "load/ngrams/sums", given=given, first=first, size=size, file_ids=[*batch.places]
        )
        sizes += session.records("load/ngrams/sizes")
        for start in range(0, session.count("sums"), STRETCH_ROWS):
            rows = session.run("load/ngrams/some_sums", start=start, size=STRETCH_ROWS).fetchnumpy()
            words = {name: word_ids[rows[name]] for name in rows if name.startswith("w")}
            with storing.lent(handed_rows=rows | words):
                storing.store("ngram_counts", "load/ngrams/handed_rows")
        batch.bar.advance(size)
    return sizes
