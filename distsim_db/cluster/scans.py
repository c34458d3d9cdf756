"""Runs a pass over the corpus on the workers, a shard each."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from distsim_db.building.stage import Build, Scan
from distsim_db.cluster import parquet
from distsim_db.cluster.sharing import SharedCorpus
from distsim_db.cluster.tasks import Cluster
from distsim_db.storage.session import Session

# A smaller corpus is scanned sooner than a task starts.
FEWEST_BYTES = 1 << 20


def scan(cluster: Cluster, build: Build, scan: Scan) -> bool:
    session, corpus = build.session, SharedCorpus.write(cluster, build, scan.corpus)
    if corpus.dealt_bytes < FEWEST_BYTES:
        return False
    folder = cluster.new_folder()
    tables = {name: parquet.write_relation(session, [name], folder / name) for name in scan.tables}
    tasks = [partial(_scan, scan, corpus, tables, shard) for shard in range(corpus.shards)]
    found = cluster.run("Reading the sentences on the cluster", tasks, build.bar)
    for name in scan.writes:
        parquet.stage(session, name, (own / name for own in found))
    return True


def _scan(
    scan: Scan,
    corpus: SharedCorpus,
    tables: Mapping[str, Path],
    shard: int,
    session: Session,
    out: Path,
) -> Path:
    corpus.install(session, shard)
    session.store("sentences", "cluster/stored_sentences")
    for name, path in tables.items():
        parquet.stage(session, name, [path])
    scan.run(session)
    for name in scan.writes:
        parquet.write_relation(session, [name], out / name)
    return out
