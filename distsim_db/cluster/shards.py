"""A load on a cluster: workers read shards of files, then merge the counts by hash partition."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, groupby
from pathlib import Path

from distsim_db.cluster import cutting, parquet
from distsim_db.cluster.tasks import Cluster
from distsim_db.errors import ClusterError, UsageError
from distsim_db.loading import Importer, LoadOptions
from distsim_db.loading.importer import Staged, Tally
from distsim_db.loading.inputs import Input
from distsim_db.loading.language import NONE
from distsim_db.loading.refusals import Refusals
from distsim_db.loading.staging import Opened, TextInput
from distsim_db.progress import Bar
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import STORE, Session

# Each relation of counts, and the table that stores it.
COUNTS = {
    "ngrams": "ngram_counts",
    "triples": "triple_counts",
    "counts": "attribute_counts",
    "lexicon": "lexicon_entries",
}
# What is copied as it is, but for its numbers. The types come last, as they move the next shard's.
_RUNNING_TEXT = ("sentences", "trigrams", "dependencies", "types")
# Small files are read together up to this size, and a partition merges about as much.
SHARD_BYTES = 1 << 27
MOST_PARTITIONS = 256
# No file is cut into smaller pieces, as each piece of a text looks up its lemmas anew.
SMALLEST_PIECE = 1 << 25


@dataclass
class _Shard:
    folder: Path
    # Both by file id.
    staged: dict[int, Staged | None]
    tallies: dict[int, Tally]
    # Those of the earlier pieces, if it is a piece of a file.
    sentences_before: int = 0


class ClusterImporter(Importer):
    def __init__(self, session: Session, options: LoadOptions, bar: Bar, cluster: Cluster) -> None:
        super().__init__(session, options, bar)
        self._cluster = cluster
        self._shards: list[_Shard] = []
        # By file id: one shard, or one for each of its pieces.
        self._shards_of: dict[int, list[_Shard]] = defaultdict(list)
        # The part of each file that the workers read and that is to be kept.
        self._parts: dict[int, int] = {}
        self._partitions = 1

    def start(self, inputs: Sequence[Input]) -> None:
        """Has the workers read the corpus files, of which `stage` then only reports."""
        for item in inputs:
            if item.file is None:
                raise UsageError(f"workers read files, and {item.label} is none. Save it first.")
        self.bar.step("Telling formats")
        total = sum(item.size for item in inputs)
        self._partitions = min(MOST_PARTITIONS, max(self._cluster.slots, total // SHARD_BYTES))
        size = max(1, min(SHARD_BYTES, total // (4 * self._cluster.slots)))
        files, pieces, refusals, has_text = {}, {}, Refusals(), False
        for file_id, item in enumerate(inputs):
            with refusals.noted():
                if (opened := self.open(item)).format.read_by_workers:
                    files[file_id] = replace(item, path=str(Path(item.label).absolute()))
                    has_text |= opened.format.is_running_text
                    if own := self._cut(opened, max(size, SMALLEST_PIECE)):
                        pieces[file_id] = own
        refusals.check()
        keep_case = self.options.keep_case or self.session.record("catalog/metadata")["keep_case"]
        language = (has_text and self.language.code) or NONE
        options = replace(self.options, keep_case=bool(keep_case), language=language)
        read = partial(_read_shard, options, self._partitions)
        tasks = [
            partial(read, {file_id: files[file_id]}, piece)
            for file_id, own in pieces.items()
            for piece in own
        ]
        whole = {file_id: item for file_id, item in files.items() if file_id not in pieces}
        tasks += [partial(read, run, None) for run in _runs(whole, size)]
        shards = self._cluster.run("Reading on the cluster", tasks, self.bar)
        self._shards = sorted(shards, key=lambda shard: min(shard.staged))
        for shard in self._shards:
            for file_id in shard.staged:
                self._shards_of[file_id].append(shard)
        super().start([item for file_id, item in enumerate(inputs) if file_id not in files])

    def _cut(self, opened: Opened, size: int) -> list[cutting.Piece]:
        if isinstance(opened, TextInput) and opened.item.size > size and cutting.can_cut(opened):
            self.bar.step(f"Cutting {opened.item.name}", opened.item.size)
            return cutting.cut(opened, self._cluster.new_folder(), size)
        return []

    def stage(self, item: Input, file_id: int, part_id: int) -> Staged | None:
        if file_id not in self._shards_of:
            return super().stage(item, file_id, part_id)
        if staged := self._shards_of[file_id][0].staged[file_id]:
            self._parts[file_id] = part_id
        return staged

    def discard(self, file_id: int) -> None:
        if self._parts.pop(file_id, None) is None:
            super().discard(file_id)

    def read(self, sources: Mapping[int, str]) -> dict[int, Tally]:
        tallies = super().read(sources)
        files, before = [], Counter[int]()
        for file_id, part_id in self._parts.items():
            tally = Tally()
            for shard in self._shards_of[file_id]:
                shard.sentences_before = tally.entries
                own = shard.tallies.get(file_id, Tally())
                # All pieces of a file are of one document.
                documents = max(tally.documents, own.documents)
                tally.add(own)
                tally.documents = documents
            source = sources[part_id]
            files.append(
                {"file_id": file_id, "part_id": part_id, "source": source, "lines": before[part_id]}
            )
            before[part_id] += tally.entries
            tallies[part_id].add(tally)
        if files:
            self.session.stage("cluster/kept_files", files=files)
            self._store_text()
            self._store_counts()
        return tallies

    def _store_text(self) -> None:
        session = self.session
        self.bar.step("Storing words and sentences", len(self._shards))
        parquet.view(session, "shard_words", (s.folder / "words" for s in self._shards))
        session.define("cluster/new_words")
        session.run("load/store_words")
        parquet.view(session, "shard_documents", (s.folder / "documents" for s in self._shards))
        session.stage("cluster/numbered_documents")
        session.run("cluster/store_documents")
        for shard in self._shards:
            values = session.record("load/running_text/first_type_id")
            values["sentences_before"] = shard.sentences_before
            for name in _RUNNING_TEXT:
                parquet.view(session, f"shard_{name}", [shard.folder / name])
                with session.joins_as_written():
                    session.run(f"cluster/store_{name}", **values)
            self.bar.advance(1)
        session.undefine("new_words")

    def _store_counts(self) -> None:
        session, folder = self.session, self._cluster.folder
        parquet.write_relation(session, [STORE, "words"], folder / "words")
        parquet.write_relation(session, ["kept_files"], folder / "files")
        folders = [shard.folder for shard in self._shards]
        tasks = [partial(_merge, number, folders) for number in range(self._partitions)]
        merged = self._cluster.run("Merging counts on the cluster", tasks, self.bar)
        self.bar.step("Storing counts")
        for relation, table in COUNTS.items():
            if paths := [files[relation] for files in merged if relation in files]:
                session.store(table, "cluster/all_rows", given={"given": parquet.rows(paths)})


def _runs(files: Mapping[int, Input], size: int) -> list[dict[int, Input]]:
    """The files in their order, in runs of about so many bytes."""
    starts = accumulate((item.size for item in files.values()), initial=0)
    runs = groupby(zip(files.items(), starts, strict=False), lambda pair: pair[1] // size)
    return [dict(file for file, _ in run) for _, run in runs]


def _read_shard(
    options: LoadOptions,
    partitions: int,
    files: Mapping[int, Input],
    piece: cutting.Piece | None,
    session: Session,
    out: Path,
) -> _Shard:
    """An ordinary load, in which each file is a part, and a source, named by its id."""
    for item in files.values():
        # Not `item.file`, which may hold what the coordinator saw.
        if not Path(item.label).is_file():
            raise ClusterError(
                f"a worker cannot see {item.label}. Put the files where every machine has them "
                "under the same path."
            )
    with Importer(session, options, Bar()) as importer:
        staged = {
            file_id: importer.take(importer.open(item), file_id, file_id, piece.copy)
            if piece
            else importer.stage(item, file_id, file_id)
            for file_id, item in files.items()
        }
        tallies = importer.read({file_id: str(file_id) for file_id in files})
    session.discard("lines", "cells")
    for name in ("words", "documents", *_RUNNING_TEXT):
        parquet.write(session, f"cluster/shard_{name}", out / name)
    session.stage("cluster/inputs", file_ids=list(files))
    for relation in COUNTS:
        session.define(f"corpus/{relation}", "shard_counts")
        parquet.write_parts(session, "cluster/partitioned", out / relation, partitions=partitions)
    return _Shard(out, staged, dict(tallies))


def _merge(number: int, shards: Sequence[Path], session: Session, out: Path) -> dict[str, Path]:
    """One partition's rows, as each table of counts stores them."""
    parquet.view(session, "kept_files", [out.parent / "files"])
    merged = {}
    for relation in COUNTS:
        if not (paths := parquet.parts((shard / relation for shard in shards), number)):
            continue
        parquet.view(session, "pieces", paths)
        query = "cluster/merged"
        if relation == "ngrams":
            parquet.view(session, "batch_words", [out.parent / "words"])
            session.stage("cluster/parsed", given={"merged": sql_text(query)})
            query = "load/ngrams/coded_rows"
        merged[relation] = parquet.write(session, query, out / relation)
    return merged
