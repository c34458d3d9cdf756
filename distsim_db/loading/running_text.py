"""Reads plain text, and stores the sentences and n-grams of any running text."""

from distsim_db.loading import terms
from distsim_db.loading.batch import Batch
from distsim_db.storage.session import Record


def read_text(batch: Batch) -> list[Record]:
    session = batch.session
    batch.bar.step("Cutting text into words")
    session.stage("load/text/new_types", batch=batch.number)
    session.run("load/text/form_codes")
    session.stage("load/text/new_sentences", batch=batch.number)
    if batch.options.terms:
        batch.bar.step("Joining terms")
        session.stage("load/running_text/cuts")
        batch.terms_found = terms.find(session, "load/terms/text_words")
        with session.joins_as_written():
            session.run_script("load/terms/join_text")
    return store(batch)


def store(batch: Batch) -> list[Record]:
    session = batch.session
    session.stage("load/running_text/new_words")
    session.run("load/store_words")
    session.stage("load/running_text/type_words")
    session.stage("load/running_text/cuts")
    if not batch.options.counts_only:
        batch.bar.step("Storing sentences")
        values = session.record("load/running_text/first_type_id")
        values.update(part_ids=list(batch.sources), sources=list(batch.sources.values()))
        with session.joins_as_written():
            session.run("load/running_text/store_sentences", **values)
        session.run("load/running_text/store_types", **values)
    batch.bar.step("Counting n-grams")
    with session.joins_as_written():
        session.stage("load/running_text/continuations")
    session.run("load/running_text/store_ngrams")
    session.discard("continuations")
    return session.records("load/running_text/sizes")
