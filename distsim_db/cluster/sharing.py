"""Gives each worker its shard of the relations that a scheme reads, under their usual names."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from distsim_db.building.stage import Build
from distsim_db.cluster import parquet
from distsim_db.cluster.division import Kind
from distsim_db.cluster.tasks import Cluster
from distsim_db.storage import relations, syntax
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import SCRATCH, STORE, Record, Session

# What a shard has of each relation that contexts may read on a worker.
KINDS = {
    **dict.fromkeys(("tokens", "cooccurrences", "triples", "dependency_ends", "counts"), Kind.ROWS),
    **dict.fromkeys(
        ("ngrams", "short_ngrams", "coded_ngrams", "coded_windows", "trigram_sides"), Kind.SUMS
    ),
    **dict.fromkeys(
        ("lexicon", "unambiguous_forms", "form_readings", "coded_words", "ngram_words"), Kind.ALL
    ),
    "window_attributes": Kind.ALL,
}
# The rows of these are dealt out, in the order that a query gives them. A worker computes the views
# over them itself.
_DEALT = {"selected_sentences": "cluster/dealt_sentences"} | dict.fromkeys(
    ("triples", "counts", "listed_ngrams", f"{STORE}.type_trigrams", f"{STORE}.ngram_counts"),
    "cluster/dealt_rows",
)
_COMPUTED = {"continuations", *(n for n in KINDS if KINDS[n] is not Kind.ALL)} - _DEALT.keys()
# About 30 million tokens, whose sums fit in a worker's memory.
SHARD_BYTES = 1 << 26


@dataclass(frozen=True)
class SharedCorpus:
    files: dict[str, Path]
    views: list[str]
    shards: int
    # For each relation that is dealt out, the turns at which the shards start and the last ends.
    cuts: dict[str, list[int]]
    dealt_bytes: int

    @classmethod
    def write(cls, cluster: Cluster, build: Build, names: Iterable[str]) -> SharedCorpus:
        """These relations of the model, and all that they read. Each is written once."""
        read = {name for name in names if not name.endswith("()")}
        for view in reversed(relations.CORPUS_RELATIONS):
            if view in read & _COMPUTED:
                read |= {n for n in syntax.names_read(sql_text(f"corpus/{view}")) if n[-1] != ")"}
        (folder := cluster.folder / build.keys["corpus"]).mkdir(exist_ok=True)
        files = {name: folder / name for name in read - _COMPUTED}
        for name, path in files.items():
            if not path.exists():
                given = {"given": build.session.relation(*name.split("."))}
                query = _DEALT.get(name, "cluster/all_rows")
                parquet.write(build.session, query, path, given=given)
        views = [view for view in relations.CORPUS_RELATIONS if view in read & _COMPUTED]
        dealt = {name: path for name, path in files.items() if name in _DEALT}
        size = sum(path.stat().st_size for path in dealt.values())
        shards = cluster.slots * (1 + size // (cluster.slots * SHARD_BYTES))
        cuts = {name: _cuts(build.session, path, shards) for name, path in dealt.items()}
        return cls(files, views, shards, cuts, size)

    def install(self, session: Session, shard: int) -> None:
        for name, path in self.files.items():
            query, values = "cluster/all_rows", Record(given={"given": parquet.rows([path])})
            if cuts := self.cuts.get(name):
                query = "cluster/shard_rows"
                values |= {"start": cuts[shard], "stop": cuts[shard + 1]}
            if name.startswith(f"{STORE}."):
                session.store(name.removeprefix(f"{STORE}."), query, **values)
            else:
                session.stage(query, name, **values)
        for view in self.views:
            relations.install(session, SCRATCH, f"corpus/{view}")
        if "coded_words" in self.files:
            relations.install_word_of(session, SCRATCH)


def _cuts(session: Session, path: Path, shards: int) -> list[int]:
    """With fewer rows than shards, the last shards are empty."""
    inner = session.column(
        "cluster/shard_cuts", given={"given": parquet.rows([path])}, shards=shards
    )
    return [0, *inner, *[2**63 - 1] * (shards - len(inner))]
