"""One reader a format: the order in which the files of sql/load take `lines` into the corpus."""

from distsim_db.loading import running_text, treebanks
from distsim_db.loading.batch import Batch
from distsim_db.storage.session import Record


def read_text(batch: Batch) -> list[Record]:
    if batch.options.parser:
        return treebanks.read_parsed(batch, batch.options.parser)
    return running_text.read_text(batch)


def read_metadata(batch: Batch) -> list[Record]:
    batch.session.run("load/metadata/store", batch=batch.number)
    return batch.session.records("load/metadata/sizes", batch=batch.number)


def read_triples(batch: Batch) -> list[Record]:
    batch.parse()
    treebanks.map_links(batch.session, "load/triples/links")
    batch.session.stage("load/triples/sentence_documents")
    batch.session.run("load/dependencies/store_triples")
    return batch.session.records("load/tables/sizes")


def read_counts(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.run("load/counts/store")
    return batch.session.records("load/tables/sizes")


def read_lexicon(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.run("load/lexicon/store")
    return batch.session.records("load/lexicon/sizes")


def read_gold(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.stage(f"load/{batch.format}/pairs")
    batch.session.run("load/gold/store")
    batch.remarks += batch.session.records("load/gold/remarks")
    return batch.session.records("load/gold/sizes")


def read_rows(batch: Batch, *then: str) -> list[Record]:
    batch.parse(*then)
    batch.session.run(f"load/{batch.format}/store")
    return batch.session.records("load/tables/row_sizes")


def read_vectors(batch: Batch) -> list[Record]:
    return read_rows(batch, "load/word2vec/mark_repeats")
