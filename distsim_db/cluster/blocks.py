"""Neighbours on a cluster: workers compare pairs of blocks of words, then merge the lists."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations_with_replacement, count
from math import ceil, comb
from pathlib import Path
from typing import NamedTuple

from distsim_db import engines
from distsim_db.cluster import parquet
from distsim_db.cluster.tasks import Cluster
from distsim_db.engines import Job
from distsim_db.progress import Bar
from distsim_db.schemes import Scheme
from distsim_db.storage import relations
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import SCRATCH, Record, Session

# A task holds two blocks, which bounds its memory.
BLOCK_CELLS = 10_000_000


class _Block(NamedTuple):
    first_id: int
    last_id: int
    has_headword: bool


def blocks_of(session: Session, table: str, fewest: int, every_word: bool) -> list[Record]:
    """The ranges of words in a table of counts or weights, with the fields of a `_Block`."""
    values = {"fewest": fewest, "most": BLOCK_CELLS, "every_word": every_word}
    return session.records("cluster/blocks", given={"cells": session.relation(table)}, **values)


def store_neighbours(
    cluster: Cluster, session: Session, measure: Scheme, job: Job, weights: Sequence[Path], bar: Bar
) -> str:
    """As `engines.store_neighbours`, from the files of `cell_weights`."""
    job = job._replace(engine=engines.choose(session, measure, job, cluster.slots))
    rows = parquet.write(session, "cluster/shared_rows", cluster.new_folder() / "rows")
    fewest = _fewest_blocks(cluster.slots)
    blocks = [_Block(**own) for own in blocks_of(session, "cell_weights", fewest, job.every_word)]
    # A block with itself takes half the time, so those tasks come last and even out the load.
    pairs = sorted(
        (
            sorted({one, other})
            for one, other in combinations_with_replacement(blocks, 2)
            if one.has_headword or other.has_headword
        ),
        key=len,
        reverse=True,
    )
    tasks = [partial(_compare, pair, weights, rows, measure, job) for pair in pairs]
    lists = cluster.run("Comparing words on the cluster", tasks, bar)
    merges = [
        partial(
            _merge, block, [p for p, pair in zip(lists, pairs, strict=True) if block in pair], job
        )
        for block in blocks
        if block.has_headword
    ]
    if merges:
        parquet.view(session, "found_lists", cluster.run("Merging lists", merges, bar))
        session.run("build/compare/store_lists")
        session.undefine("found_lists")
    return str(job.engine)


def _fewest_blocks(slots: int) -> int:
    """Just enough to keep the slots busy, as each block adds to the lists that must be merged."""

    def busy_share(blocks: int) -> float:
        # Two blocks take two units of time, and a block with itself takes one.
        time = max(2 * ceil(comb(blocks, 2) / slots), ceil(blocks**2 / slots))
        return blocks**2 / (slots * time)

    return next(blocks for blocks in count(1) if busy_share(blocks) >= 0.8)


def _compare(
    blocks: Sequence[_Block],
    weights: Sequence[Path],
    rows: Path,
    measure: Scheme,
    job: Job,
    session: Session,
    out: Path,
) -> Path:
    """The lists of a model that has only these blocks' words."""
    for block in blocks:
        given = {"given": parquet.rows(weights)}
        session.collect("cluster/block_rows", "cell_weights", given=given, **block._asdict())
    parquet.view(session, "shared_rows", [rows])
    session.run_script("cluster/block_model")
    measure.install(session, SCRATCH)
    relations.install(session, SCRATCH, "model/similarities")
    session.stage("model/candidate_ids")
    border = blocks[1].first_id if len(blocks) > 1 else None
    with measure.blamed():
        engines.store_neighbours(session, measure, job._replace(border=border), Bar())
    return parquet.write_relation(session, ["candidate_ids"], out / "lists")


def _merge(block: _Block, lists: Sequence[Path], job: Job, session: Session, out: Path) -> Path:
    given = {"partial_lists": parquet.rows(lists), "scored_pairs": sql_text("cluster/candidates")}
    values = block._asdict() | job._asdict()
    return parquet.write(session, "build/compare/ranked", out / "lists", given=given, **values)
