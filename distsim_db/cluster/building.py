"""Gives a build's heavy stages to the workers, where their schemes allow it."""

from collections.abc import Mapping
from pathlib import Path

from distsim_db import engines
from distsim_db.building.stage import Build, Scan
from distsim_db.cluster import blocks, cells, division, parquet, scans, sharing, weights
from distsim_db.cluster.tasks import Cluster
from distsim_db.progress import log
from distsim_db.schemes import Scheme
from distsim_db.storage.session import Session


class ClusterWorkers:
    """The `Workers` of a build."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        # The files of the table that a stage made, by the stage's key.
        self._files: dict[str, list[Path]] = {}

    def count(self, build: Build) -> bool:
        if not _is_divisible(build.session, build.recipe.scheme("contexts"), sharing.KINDS):
            return False
        files = self._files[build.keys["count"]] = cells.count(self._cluster, build)
        return bool(files)

    def weigh(self, build: Build) -> str | None:
        if not _is_divisible(build.session, build.recipe.scheme("weighting"), weights.KINDS):
            return None
        files = weights.weigh(self._cluster, build, self._files_of(build, "count", "cell_counts"))
        if files and not build.recipe.prunes:
            self._files[build.keys["weigh"]] = files
        return parquet.rows(files) if files else None

    def compare(self, build: Build, job: engines.Job) -> str | None:
        measure = build.recipe.scheme("measure")
        if not measure.is_self_contained(build.session):
            _note_kept(measure, "reads what the workers lack")
            return None
        files = self._files_of(build, "weigh", "cell_weights")
        return blocks.store_neighbours(self._cluster, build.session, measure, job, files, build.bar)

    def scan(self, build: Build, scan: Scan) -> bool:
        return scans.scan(self._cluster, build, scan)

    def _files_of(self, build: Build, stage: str, table: str) -> list[Path]:
        if not self._files.get(key := build.keys[stage]):
            path = self._cluster.new_folder() / table
            self._files[key] = [parquet.write_relation(build.session, [table], path)]
        return self._files[key]


def _is_divisible(session: Session, scheme: Scheme, kinds: Mapping[str, division.Kind]) -> bool:
    try:
        division.check(scheme.query, kinds, session.stable_functions)
    except division.IndivisibleError as reason:
        _note_kept(scheme, str(reason))
        return False
    return True


def _note_kept(scheme: Scheme, reason: str) -> None:
    log.warning("--%s %s runs on this machine, as it %s", scheme.kind, scheme.name, reason)
