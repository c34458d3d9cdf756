"""Reads judges' verdicts."""

from distsim_db.loading.batch import Batch
from distsim_db.storage.session import Record


def read_verdicts(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.run("load/judgements/store")
    return batch.session.records("load/tables/row_sizes")
