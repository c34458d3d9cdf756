"""Takes inputs into the corpus tables. What they are called is for load.py to settle."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from distsim_db.loading import terms
from distsim_db.loading.batch import Batch
from distsim_db.loading.contents import Tagsets
from distsim_db.loading.formats import FORMATS
from distsim_db.loading.inputs import Input
from distsim_db.loading.layout import Layout
from distsim_db.loading.options import LoadOptions
from distsim_db.loading.staging import TableInput, TextInput
from distsim_db.progress import Bar
from distsim_db.storage.session import Session

JOINED = "occurrences of terms joined"


class Staged(NamedTuple):
    format: str
    digest: str


@dataclass
class Tally:
    """What the readers found in one part."""

    # By the order of the n-grams, in a table of those; each order counts the same text.
    words: Counter[int | None] = field(default_factory=Counter)
    entries: int = 0
    # What was left out or made up for, and how often.
    remarks: Counter[str] = field(default_factory=Counter)
    ngram_orders: set[int] = field(default_factory=set)

    def add(self, other: "Tally") -> None:
        self.words.update(other.words)
        self.entries += other.entries
        self.remarks.update(other.remarks)
        self.ngram_orders |= other.ngram_orders


class Importer:
    """Stages each input, and then runs the readers over those of a kind together."""

    def __init__(self, session: Session, options: LoadOptions, bar: Bar) -> None:
        self.session, self.options, self.bar = session, options, bar
        session.run("catalog/set_keep_case", keep_case=options.keep_case or None)
        session.run("load/lines")
        session.run("load/cells")
        self._tagsets = Tagsets(session)
        if options.terms:
            terms.prepare(session, options.terms)
        self._batches: dict[tuple[str, Layout], int] = {}
        # By file id: its batch, its part, and how to name a place in it.
        self._files: dict[int, tuple[int, int, str]] = {}

    def start(self, inputs: Sequence[Input]) -> None:
        """Announces the inputs, whose places are their file ids."""
        self.bar.step("Reading", sum(item.size for item in inputs) or None)

    def open(self, item: Input) -> TableInput | TextInput:
        if item.frame is not None or item.is_parquet:
            return TableInput(item, self.options, self._tagsets, self.session)
        return TextInput(item, self.options, self._tagsets, self.bar)

    def stage(self, item: Input, file_id: int, part_id: int) -> Staged | None:
        """None if it is empty."""
        opened = self.open(item)
        if opened.is_empty:
            return None
        format = opened.format.name
        batch = self._batches.setdefault((format, opened.layout), len(self._batches))
        self._files[file_id] = batch, part_id, f"{item.label}, {opened.unit}"
        digest = opened.copy(self.session, batch=batch, part_id=part_id, file_id=file_id)
        return Staged(format, digest)

    def discard(self, file_id: int) -> None:
        self.session.run_script("load/discard_file", file_id=file_id)
        del self._files[file_id]

    def read(self, sources: Mapping[int, str]) -> dict[int, Tally]:
        """Stores what was staged. Both `sources` and the result are by part id."""
        tallies: dict[int, Tally] = defaultdict(Tally)
        places = {file_id: place for file_id, (_, _, place) in self._files.items()}
        filled = {batch for batch, _, _ in self._files.values()}
        for (format, layout), number in self._batches.items():
            if number not in filled:
                continue
            batch = Batch(
                self.session, self.bar, number, format, layout, self.options, places, sources
            )
            for size in FORMATS[format].read(batch):
                words = Counter({size.get("n"): size["words"]})
                orders = set(size.get("ngram_orders", ()))
                tallies[size["part_id"]].add(Tally(words, size["entries"], ngram_orders=orders))
            for remark in batch.remarks:
                tallies[remark["part_id"]].remarks[remark["remark"]] += remark["times"] or 0
            for file_id, times in batch.terms_found.items():
                tallies[self._files[file_id][1]].remarks[JOINED] += times
        return tallies
