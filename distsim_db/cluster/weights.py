"""Weighs on a cluster: each worker takes the cells of a range of words."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from distsim_db.building.stage import Build
from distsim_db.cluster import parquet
from distsim_db.cluster.blocks import blocks_of
from distsim_db.cluster.division import Kind
from distsim_db.cluster.tasks import Cluster
from distsim_db.schemes import Scheme
from distsim_db.storage import relations
from distsim_db.storage.session import SCRATCH, Record, Session

_VIEWS = ("cells", "mutual_information", "contingency_tables")
_TOTALS = ("word_frequencies", "attribute_frequencies", "vocabulary")
# What a worker has of each relation that a weighting may read there.
KINDS = dict.fromkeys(("cell_counts", *_VIEWS), Kind.ROWS) | dict.fromkeys(_TOTALS, Kind.ALL)


def weigh(cluster: Cluster, build: Build, cells: Sequence[Path]) -> list[Path] | None:
    """The files of the weights, in order; None if a weight came out under another range's word."""
    session, folder = build.session, cluster.new_folder()
    files = {name: parquet.write_relation(session, [name], folder / name) for name in _TOTALS}
    weighting = build.recipe.scheme("weighting")
    tasks = [
        partial(_weigh, weighting, files, cells, block)
        for block in blocks_of(session, "cell_counts", fewest=cluster.slots, every_word=True)
    ]
    found = cluster.run(f"Weighting by {weighting.name} on the cluster", tasks, build.bar)
    return [path for path in found if path] if all(found) else None


def _weigh(
    weighting: Scheme,
    totals: Mapping[str, Path],
    cells: Sequence[Path],
    block: Record,
    session: Session,
    out: Path,
) -> Path | None:
    for name, file in totals.items():
        parquet.view(session, name, [file])
    session.stage(
        "cluster/block_rows", "cell_counts", given={"given": parquet.rows(cells)}, **block
    )
    for view in _VIEWS:
        relations.install(session, SCRATCH, f"model/{view}")
    with weighting.running(session):
        given = {"weighting": weighting.query}
        path = parquet.write(session, "model/cell_weights", out / "weights", given=given)
    strays = session.column("cluster/stray_words", given={"given": parquet.rows([path])}, **block)
    return None if strays else path
