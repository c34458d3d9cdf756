"""Reads judges' verdicts, and tells what they changed."""

import re
import time
from collections.abc import Mapping, Sequence

from distsim_db.errors import listing
from distsim_db.loading.batch import Batch
from distsim_db.loading.inputs import Input
from distsim_db.progress import log
from distsim_db.storage.session import Record, Session

# What a browser adds to the name of a file that it has downloaded before.
_DOWNLOAD_NUMBER = re.compile(r"\((\d\d?)\)\.[^/]+$")
# Downloads that were copied together have all but the same time, and only their numbers order them.
_SECONDS_A_NUMBER = 0.1


def saving_time(item: Input) -> int:
    """In microseconds since 1970. It dates the verdicts that have no time of their own."""
    number = _DOWNLOAD_NUMBER.search(item.name)
    lead = int(number[1]) * _SECONDS_A_NUMBER if number else 0
    return round(1e6 * ((item.modified or time.time()) + lead))


def prepare(session: Session, saving_times: Mapping[int, int]) -> None:
    """Comes before the reading. The times are by file id."""
    session.run_script("load/judgements/time_macros")
    session.stage(
        "load/judgements/saves", file_ids=list(saving_times), times=list(saving_times.values())
    )
    session.stage("load/judgements/earlier_verdicts")


def read_verdicts(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.run("load/judgements/store")
    return batch.session.records("load/tables/row_sizes")


def warn_of_unknown_words(session: Session, part_ids: Sequence[int]) -> None:
    if words := session.column("load/judgements/unknown_words", part_ids=part_ids):
        log.warning(
            "the corpus lacks %s of the judged words: %s. A spreadsheet may have rewritten them, "
            "as it turns 007 into 7.",
            *(f"{len(words):,}", listing((repr(word[:40]) for word in words), 10)),
        )
