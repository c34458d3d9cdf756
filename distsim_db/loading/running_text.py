"""Reads plain text, and stores the documents and sentences of any running text."""

import json

from distsim_db.loading import terms
from distsim_db.loading.batch import Batch
from distsim_db.storage.session import Record


def read_text(batch: Batch) -> list[Record]:
    session = batch.session
    batch.bar.step("Cutting text into words")
    batch.expect_missing_lemmas()
    session.stage("load/text/new_types", batch=batch.number)
    batch.language.lemmatise()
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
    session.stage("load/running_text/cuts")
    session.stage("load/documents/sentence_documents", batch=batch.number)
    session.run("load/documents/store", batch=batch.number)
    values = session.record("load/running_text/first_type_id")
    batch.bar.step("Storing sentences")
    with session.joins_as_written():
        if batch.options.counts_only:
            session.run("load/running_text/store_trigrams", **values)
        else:
            sources = json.dumps(batch.sources)
            session.run("load/running_text/store_sentences", **values, sources=sources)
    session.run("load/running_text/store_types", **values, counts_only=batch.options.counts_only)
    return session.records("load/running_text/sizes")
