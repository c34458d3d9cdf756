"""Takes inputs into the corpus tables. What they are called is for load.py to settle."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from distsim_db.errors import InputError
from distsim_db.loading.batch import Batch
from distsim_db.loading.contents import Tagsets
from distsim_db.loading.formats import FORMATS
from distsim_db.loading.inputs import Input
from distsim_db.loading.language import Language
from distsim_db.loading.layout import Layout
from distsim_db.loading.lines import FileIds, Lines
from distsim_db.loading.options import LoadOptions
from distsim_db.loading.plain_ngrams import NgramLines
from distsim_db.loading.refusals import Refusals
from distsim_db.loading.staging import Opened, TableInput, TextInput
from distsim_db.progress import Bar
from distsim_db.storage.session import STORE, Session


class Staged(NamedTuple):
    format: str
    digest: str


class _File(NamedTuple):
    ids: FileIds
    name: str
    # How to name a line in it, but for the number.
    place: str
    remarks: Counter[str]


@dataclass
class Tally:
    """What the readers found in one part."""

    # By the order of the n-grams, in a table of those; each order counts the same text.
    words: Counter[int | None] = field(default_factory=Counter)
    entries: int = 0
    # What was left out or made up for, and how often.
    remarks: Counter[str] = field(default_factory=Counter)
    ngram_orders: set[int] = field(default_factory=set)
    documents: int = 0
    # Whether any lemma was to be looked up.
    lacks_lemmas: bool = False

    def add(self, other: Tally) -> None:
        self.words.update(other.words)
        self.entries += other.entries
        self.remarks.update(other.remarks)
        self.ngram_orders |= other.ngram_orders
        self.documents += other.documents
        self.lacks_lemmas |= other.lacks_lemmas


class Importer(ExitStack):
    """Stages each input, and then runs the readers over those of a kind together."""

    def __init__(self, session: Session, options: LoadOptions, bar: Bar) -> None:
        super().__init__()
        self.session, self.options, self.bar = session, options, bar
        options.govern(session)
        self.language = Language(session, options.language)
        self._lines = Lines(session)
        self._tagsets = Tagsets(session)
        self._batches: dict[tuple[str, Layout], int] = {}
        self._layouts: dict[int, Layout] = {}
        self._files: dict[int, _File] = {}
        self._discarded: list[int] = []

    @cached_property
    def _lines_apart(self) -> Lines:
        """Outside the load's transaction, which would hold each dropped table until its end."""
        session = self.enter_context(self.session.apart(STORE))
        session.define_macros()
        self.options.govern(session)
        pool = self.enter_context(ThreadPoolExecutor(session.threads()))
        return NgramLines(session, self._layouts, pool)

    def _lines_of(self, format: str) -> Lines:
        return self._lines_apart if format == "ngrams" else self._lines

    def start(self, inputs: Sequence[Input]) -> None:
        """Announces the inputs, whose places are their file ids."""
        self.bar.step("Reading", sum(item.size for item in inputs) or None)

    def open(self, item: Input) -> TableInput | TextInput:
        opened: TableInput | TextInput
        if item.frame is not None or item.texts is not None or item.is_parquet:
            opened = TableInput(item, self.options, self._tagsets, self.session)
        else:
            opened = TextInput(item, self.options, self._tagsets, self.bar)
        if opened.format.is_running_text and not opened.is_empty:
            self.language.hear(opened.prose)
        return opened

    def stage(self, item: Input, file_id: int, part_id: int) -> Staged | None:
        """None if it is empty."""
        opened = self.open(item)
        if opened.is_empty:
            return None
        return self.take(opened, file_id, part_id, opened.copy)

    def take(
        self, opened: Opened, file_id: int, part_id: int, copy: Callable[[Lines, FileIds], str]
    ) -> Staged:
        """Stages the lines that `copy` adds, as those of the opened input."""
        format = opened.format.name
        batch = self._batches.setdefault((format, opened.layout), len(self._batches))
        self._layouts[batch] = opened.layout
        ids = FileIds(batch, part_id, file_id)
        try:
            digest = copy(self._lines_of(format), ids)
        except InputError:
            self._discarded.append(file_id)
            raise
        self._files[file_id] = _File(ids, opened.item.name, opened.place, opened.remarks)
        return Staged(format, digest)

    def discard(self, file_id: int) -> None:
        self._discarded.append(file_id)
        del self._files[file_id]

    def read(self, sources: Mapping[int, str]) -> dict[int, Tally]:
        """Stores what was staged. Both `sources` and the result are by part id."""
        for lines in {self._lines, *(self._lines_of(format) for format, _ in self._batches)}:
            lines.finish()
            if self._discarded:
                lines.session.run_script("load/discard_files", file_ids=self._discarded)
        files = self._files.values()
        staged = [{**file.ids._asdict(), "name": file.name} for file in files]
        self.session.stage("load/staged_files", files=json.dumps(staged))
        tallies: dict[int, Tally] = defaultdict(Tally)
        for file in files:
            tallies[file.ids.part_id].remarks += file.remarks
        places = {file.ids.file_id: file.place for file in files}
        filled, refusals = {file.ids.batch for file in files}, Refusals()
        for (format, layout), number in self._batches.items():
            if number in filled:
                lines = self._lines_of(format)
                shared = self.options, places, sources, self.language, lines, self.session
                batch = Batch(lines.session, self.bar, number, format, layout, *shared)
                with refusals.noted():
                    self._read(batch, tallies)
        refusals.check()
        return tallies

    def _read(self, batch: Batch, tallies: dict[int, Tally]) -> None:
        for size in FORMATS[batch.format].read(batch):
            tally = Tally(Counter({size.get("n"): size["words"]}), size["entries"])
            tally.ngram_orders = set(size.get("ngram_orders", ()))
            tally.documents, tally.lacks_lemmas = size.get("documents", 0), batch.lacks_lemmas
            tallies[size["part_id"]].add(tally)
        for remark in batch.remarks:
            tallies[remark["part_id"]].remarks[remark["remark"]] += remark["times"] or 0
