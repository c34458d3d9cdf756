"""Gives each worker its shard of the relations that a scheme reads, under their usual names."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from distsim_db.cluster import parquet
from distsim_db.cluster.division import Kind
from distsim_db.storage import relations, syntax
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import SCRATCH, STORE, Session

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
# The coordinator deals out the rows of these. A worker computes the views over them itself.
_DEALT = {
    *("selected_sentences", "triples", "counts", "listed_ngrams"),
    *(f"{STORE}.type_trigrams", f"{STORE}.ngram_counts"),
}
_COMPUTED = {"continuations", *(name for name in KINDS if KINDS[name] is not Kind.ALL)} - _DEALT


@dataclass(frozen=True)
class SharedCorpus:
    files: dict[str, Path]
    views: list[str]

    @classmethod
    def write(cls, session: Session, names: Iterable[str], folder: Path) -> SharedCorpus:
        """These relations of the model that the session uses, and all that they read."""
        read = {name for name in names if not name.endswith("()")}
        for view in reversed(relations.CORPUS_RELATIONS):
            if view in read & _COMPUTED:
                read |= {n for n in syntax.names_read(sql_text(f"corpus/{view}")) if n[-1] != ")"}
        files = {
            name: parquet.write_relation(session, name.split("."), folder / name)
            for name in read - _COMPUTED
        }
        return cls(files, [view for view in relations.CORPUS_RELATIONS if view in read & _COMPUTED])

    @property
    def dealt_bytes(self) -> int:
        return sum(path.stat().st_size for name, path in self.files.items() if name in _DEALT)

    def install(self, session: Session, shard: int, shards: int) -> None:
        for name, path in self.files.items():
            part = {"shard": shard, "shards": shards} if name in _DEALT else {}
            values = {"path": parquet.pattern(path), "shard": 0, "shards": 1} | part
            if name.startswith(f"{STORE}."):
                session.store(name.removeprefix(f"{STORE}."), "cluster/shard_rows", **values)
            else:
                session.stage("cluster/shard_rows", name, **values)
        for view in self.views:
            relations.install(session, SCRATCH, f"corpus/{view}")
        relations.install_word_of(session, SCRATCH)
