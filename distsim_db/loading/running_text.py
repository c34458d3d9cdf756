"""Reads plain text, and stores the documents and sentences of any running text."""

import json

from distsim_db.loading import tokens
from distsim_db.loading.batch import Batch
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record
from distsim_db.terms import matching

JOINED = "occurrences of terms joined"


def read_text(batch: Batch) -> list[Record]:
    batch.expect_missing_lemmas()
    with batch.language.opening_dictionary():
        tokens.stage(batch)
    batch.language.lemmatise()
    return store(batch)


def store(batch: Batch) -> list[Record]:
    session = batch.session
    session.stage("load/running_text/new_words")
    session.run("load/store_words")
    session.stage("load/running_text/cuts", given={"pieces": sql_text("load/running_text/pieces")})
    session.stage("load/documents/sentence_documents", batch=batch.number)
    session.run("load/documents/store", batch=batch.number)
    values = session.record("load/running_text/first_type_id")
    values |= {"sources": json.dumps(batch.sources), "counts_only": batch.options.counts_only}
    batch.bar.step("Storing sentences")
    session.run("load/running_text/store_types", **values)
    if batch.options.counts_only:
        _store_counts(batch, values)
    else:
        with session.joins_as_written():
            session.store("sentences", "load/running_text/numbered_sentences", **values)
    return session.records("load/running_text/sizes")


def _store_counts(batch: Batch, values: Record) -> None:
    """Leaves `counted_rows`. Terms are joined now, as no sentence will be there later."""
    session = batch.session
    with session.joins_as_written():
        session.stage("load/running_text/numbered_sentences", "counted_rows", **values)
    if terms := batch.options.terms:
        for part_id, times in matching.join_staged(session, terms, "counted_rows").items():
            batch.remarks.append({"part_id": part_id, "remark": JOINED, "times": times})
    with session.joins_as_written():
        session.run("load/running_text/store_trigrams")
