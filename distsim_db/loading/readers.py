"""One reader a format: the order in which the files of sql/load take `lines` into the corpus."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from itertools import chain, groupby

from distsim_db.errors import InputError
from distsim_db.loading import parsing, terms
from distsim_db.loading.headers import TABLES
from distsim_db.loading.layout import Layout
from distsim_db.loading.options import LoadOptions
from distsim_db.progress import Bar
from distsim_db.session import Record, Session
from distsim_db.spreadsheets import FORMULA_PATTERN

_PAGE_LINES = 2000
# N-grams are checked and coded this many at a time, so that only their codes pile up.
STRETCH_ROWS = 1 << 22


@dataclass
class Batch:
    """The files of one load that have the same format and layout."""

    session: Session
    bar: Bar
    number: int
    format: str
    layout: Layout
    options: LoadOptions
    # How to name a place in each file, by file id: 'news.tsv, line'.
    places: Mapping[int, str]
    # The source of each part, by part id.
    sources: Mapping[int, str]
    remarks: list[Record] = field(default_factory=list)
    # The occurrences of --terms, by file id.
    terms_found: dict[int, int] = field(default_factory=dict)

    def read(self) -> list[Record]:
        """Stores the batch, and returns the size of each of its parts."""
        return _READERS[self.format](self)

    def rows(self) -> range:
        """The places in `lines` within which the batch lies."""
        return range(*self.session.record("load/batch_rows", batch=self.number).values())

    def parse(self, *then: str, rows: range | None = None) -> None:
        """Fills the table `parsed`, and stops at its first problem unless told to skip them."""
        if is_whole := rows is None:
            self.bar.step(f"Checking {self.format}")
        rows = rows or self.rows()
        values = {
            **asdict(self.layout),
            "batch": self.number,
            "first_row": rows.start,
            "end_row": rows.stop,
            "field_pattern": self.layout.field_pattern,
            "padding_pattern": self.layout.padding_pattern,
            "formula": FORMULA_PATTERN,
        }
        if self.format in TABLES:
            self.session.stage_over("load/tables/records", f"load/{self.format}/parsed", **values)
        else:
            self.session.stage(f"load/{self.format}/parsed", **values)
        for step in then:
            self.session.run(step)
        if not self.options.skip_bad_lines:
            for bad in self.session.records("load/first_problem"):
                raise InputError(self._message(bad, is_partial=rows.stop < self.rows().stop))
        self.remarks += self.session.records("load/remarks")
        if is_whole:
            self.bar.step(f"Storing {self.format}")

    def _message(self, bad: Record, is_partial: bool) -> str:
        count = f"{bad['problems']:,}" + " or more" * is_partial
        others = f" (the first of {count} bad lines)" if bad["problems"] > 1 else ""
        remedy = "Fix it, or pass --skip-bad-lines."
        if self.format in TABLES and not self.layout.positions and bad["line"] <= 3:
            columns = TABLES[self.format].columns[: TABLES[self.format].headerless]
            order = ", ".join(columns or TABLES[self.format].required)
            remedy += f" If this is a header, or the order is not {order}, pass --columns."
        elif self.format in TABLES and 2 * bad["problems"] > bad["lines"]:
            needed = ", ".join(TABLES[self.format].required)
            remedy += f" If the layout is another, place {needed} with --columns."
        return f"{self.places[bad['file_id']]} {bad['line']}: {bad['problem']}{others}. {remedy}"


def _text(batch: Batch) -> list[Record]:
    session = batch.session
    if batch.options.parser:
        _run_parser(batch, batch.options.parser)
        batch.format = "conllu"
        return _conllu(batch)
    batch.bar.step("Cutting text into words")
    session.stage("load/text/new_types", batch=batch.number)
    session.run("load/text/form_codes")
    session.stage("load/text/new_sentences", batch=batch.number)
    if batch.options.terms:
        batch.bar.step("Joining terms")
        batch.terms_found = terms.find(session, "load/terms/text_words")
        with session.joins_as_written():
            session.run_script("load/terms/join_text")
    return _running_text(batch)


def _run_parser(batch: Batch, model: str) -> None:
    """Replaces the batch's lines of text by the parser's lines of CoNLL-U."""
    session = batch.session
    session.stage("load/parsing/raw_lines", batch=batch.number)
    session.run("load/parsing/clear", batch=batch.number)
    batch.bar.step("Parsing", session.record("load/parsing/size")["characters"])
    lines = chain.from_iterable(
        session.run("load/parsing/page", after=after, size=_PAGE_LINES).fetchall()
        for after in range(0, session.count("raw_lines"), _PAGE_LINES)
    )
    written = 0
    for pieces in parsing.parse(model, lines, session.threads()):
        for (part_id, file_id), own in groupby(pieces, lambda piece: piece[0]):
            text = "".join(conllu for _, conllu, _ in own)
            ids = {"batch": batch.number, "part_id": part_id, "file_id": file_id}
            session.run("load/add_chunk", text=text, lines_before=written, **ids)
            written += text.count("\n")
        batch.bar.advance(sum(length for _, _, length in pieces))
    session.discard("raw_lines")


def _conllu(batch: Batch) -> list[Record]:
    session = batch.session
    batch.bar.step("Finding sentences")
    session.stage("load/conllu/places", batch=batch.number)
    batch.parse()
    session.discard("places")
    session.run("load/conllu/drop_bad_sentences")
    if batch.options.terms:
        batch.terms_found = terms.find(session, "load/terms/treebank_words")
        session.stage("load/terms/joined_treebank", "parsed")
    for step in ("new_types", "treebank_words", "new_sentences"):
        session.stage(f"load/conllu/{step}")
    session.discard("parsed")
    session.run("load/conllu/store_lexicon")
    batch.bar.step("Counting dependencies")
    stage_treebank_links(session)
    session.run("load/dependencies/store_triples")
    for part_id in session.column("load/conllu/without_dependencies"):
        remark = "it has no dependencies, so it gives n-grams and a lexicon only"
        batch.remarks.append({"part_id": part_id, "remark": remark, "times": None})
    session.discard("units", "treebank_words")
    return _running_text(batch)


def stage_treebank_links(session: Session) -> None:
    """Derives `mapped_links` from `treebank_words`."""
    session.stage("load/conllu/units")
    _map_links(session, "load/conllu/links")


def _map_links(session: Session, links: str) -> None:
    session.define(links)
    session.define("load/dependencies/relation_labels")
    session.define("load/dependencies/mapped_links")


def _running_text(batch: Batch) -> list[Record]:
    session = batch.session
    session.stage("load/running_text/new_words")
    session.run("load/store_words")
    session.stage("load/running_text/type_words")
    if not batch.options.counts_only:
        batch.bar.step("Storing sentences")
        values = session.record("load/running_text/first_type_id")
        values.update(part_ids=list(batch.sources), sources=list(batch.sources.values()))
        with session.joins_as_written():
            session.run("load/running_text/store_sentences", **values)
        session.run("load/running_text/store_types", **values)
    batch.bar.step("Counting n-grams")
    with session.joins_as_written():
        session.stage("load/running_text/continuations")
    session.run("load/running_text/store_ngrams")
    session.discard("continuations")
    return session.records("load/running_text/sizes")


def _ngrams(batch: Batch) -> list[Record]:
    session, rows = batch.session, batch.rows()
    session.discard("coded_rows")
    batch.bar.step("Checking ngrams", len(rows))
    for start in range(0, len(rows), STRETCH_ROWS):
        batch.parse(rows=(stretch := rows[start : start + STRETCH_ROWS]))
        session.stage("load/ngrams/new_words")
        session.run("load/store_words")
        session.collect("load/ngrams/coded_rows")
        batch.bar.advance(len(stretch))
    session.discard("parsed")
    batch.bar.step("Storing ngrams")
    session.run("load/ngrams/store")
    return session.records("load/ngrams/sizes")


def _triples(batch: Batch) -> list[Record]:
    batch.parse()
    _map_links(batch.session, "load/triples/links")
    batch.session.run("load/dependencies/store_triples")
    return batch.session.records("load/tables/sizes")


def _counts(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.run("load/counts/store")
    return batch.session.records("load/tables/sizes")


def _lexicon(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.run("load/lexicon/store")
    return batch.session.records("load/lexicon/sizes")


def _gold(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.stage(f"load/{batch.format}/pairs")
    batch.session.run("load/gold/store")
    batch.remarks += batch.session.records("load/gold/remarks")
    return batch.session.records("load/gold/sizes")


def _rows(batch: Batch, *then: str) -> list[Record]:
    batch.parse(*then)
    batch.session.run(f"load/{batch.format}/store")
    return batch.session.records("load/tables/row_sizes")


def _vectors(batch: Batch) -> list[Record]:
    return _rows(batch, "load/word2vec/mark_repeats")


_READERS: dict[str, Callable[[Batch], list[Record]]] = {
    "text": _text,
    "conllu": _conllu,
    "ngrams": _ngrams,
    "triples": _triples,
    "counts": _counts,
    "lexicon": _lexicon,
    "mythes": _gold,
    "synonyms": _gold,
    "wordnet": _gold,
    "word-pairs": _rows,
    "judgements": _rows,
    "word2vec": _vectors,
    "patterns": _rows,
}
