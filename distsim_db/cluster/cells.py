"""Counts on a cluster: workers sum shards of the corpus, number them, and merge them by word."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from distsim_db.building import counting
from distsim_db.building.coded_sums import tables_of
from distsim_db.building.stage import Build
from distsim_db.cluster import parquet
from distsim_db.cluster.sharing import SharedCorpus
from distsim_db.cluster.tasks import Cluster
from distsim_db.schemes import Scheme
from distsim_db.storage import relations
from distsim_db.storage.session import SCRATCH, Record, Session

_IDS = ("word_ids", "attribute_ids")


class _Sums(NamedTuple):
    """What the contexts gave in one shard: a file for each table."""

    folder: Path
    coded_parts: int


def count(cluster: Cluster, build: Build) -> list[Path]:
    """As `counting.count_cells`. Returns the files of `cell_counts`, in order."""
    session, contexts = build.session, build.recipe.scheme("contexts")
    values, folder = counting.settings(build), cluster.new_folder()
    names = {"coded_words", *contexts.names_read, *["unambiguous_forms"] * values["classifies"]}
    corpus = SharedCorpus.write(cluster, build, names)
    shards = corpus.shards
    tasks = [partial(_sum, corpus, shard, contexts, values) for shard in range(shards)]
    sums = cluster.run(f"Counting {contexts.name} contexts on the cluster", tasks, build.bar)

    for name in counting.COLLECTED:
        parquet.stage(session, name, (own.folder / name for own in sums))
    counting.number_words_and_attributes(session)
    ids = {name: parquet.write_relation(session, [name], folder / name) for name in _IDS}
    ranges = {"words": session.count("word_ids"), "partitions": shards}
    numbered = cluster.run(
        "Numbering cells", [partial(_number, own, ids, ranges) for own in sums], build.bar
    )
    pieces = (parquet.parts(numbered, number) for number in range(shards))
    merged = cluster.run(
        "Merging cells", [partial(_merge, own) for own in pieces if own], build.bar
    )
    if not merged:
        return []
    cells = [own / "cell_counts" for own in merged]
    relations.copy_table(session, build.schema, "model/cell_counts", parquet.rows(cells))
    margins = parquet.rows(own / "attribute_margins" for own in merged)
    session.stage("cluster/attribute_margins", given={"partial_margins": margins})
    return cells


def _sum(
    corpus: SharedCorpus,
    shard: int,
    contexts: Scheme,
    values: Record,
    session: Session,
    out: Path,
) -> _Sums:
    corpus.install(session, shard)
    parts = counting.sum_contexts(session, contexts, values)
    coded = (table for number in range(len(parts)) for table in tables_of(number).values())
    for name in ("occurrences", *coded, *counting.COLLECTED):
        parquet.write_relation(session, [name], out / name)
    return _Sums(out, len(parts))


def _number(
    sums: _Sums, ids: Mapping[str, Path], ranges: Record, session: Session, out: Path
) -> Path:
    parts = [
        {name: parquet.rows([sums.folder / table]) for name, table in tables.items()}
        for tables in map(tables_of, range(sums.coded_parts))
    ]
    for name, path in {**ids, "occurrences": sums.folder / "occurrences"}.items():
        parquet.stage(session, name, [path])
    counting.number_cells(session, parts)
    parquet.write_parts(session, "cluster/ranged_cells", out / "cells", **ranges)
    return out / "cells"


def _merge(pieces: Sequence[Path], session: Session, out: Path) -> Path:
    given = {"numbered_cells": parquet.rows(pieces)}
    session.stage("build/count/summed_cells", "numbered_cells", given=given)
    parquet.write(session, "model/cell_counts", out / "cell_counts")
    given = {"cell_counts": session.relation(SCRATCH, "numbered_cells")}
    parquet.write(session, "build/count/attribute_margins", out / "attribute_margins", given=given)
    return out
