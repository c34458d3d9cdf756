"""The files that are read together, and the check of their lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from distsim_db.files.spreadsheets import FORMULA_PATTERN
from distsim_db.loading.language import Language
from distsim_db.loading.layout import Layout
from distsim_db.loading.lines import Lines
from distsim_db.loading.refusals import Refusals
from distsim_db.progress import Bar
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

if TYPE_CHECKING:
    from distsim_db.loading.options import LoadOptions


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
    language: Language
    lines: Lines
    # The load's own session, where `session` is one apart.
    storing: Session
    lacks_lemmas: bool = False
    remarks: list[Record] = field(default_factory=list)

    def rows(self) -> range:
        """The places in `lines` and `cells` within which the batch lies."""
        return range(*self.session.record("load/batch_rows", batch=self.number).values())

    def parse(self, *then: str, rows: range | None = None) -> None:
        """Fills the table `parsed`, and stops at its first problem unless told to skip them."""
        if is_whole := rows is None:
            self.bar.step(f"Checking {self.format}")
        rows = rows or self.rows()
        values = {
            **self.layout.parameters(),
            "batch": self.number,
            "first_row": rows.start,
            "end_row": rows.stop,
            "formula": FORMULA_PATTERN,
        }
        if table := self.layout.table:
            given = {"records": sql_text("load/tables/records")}
            self.session.stage(f"load/{self.format}/parsed", given=given, **values)
            if "frequency" in table.columns and self.layout.has_frequency:
                self.session.collect("load/tables/file_sums")
                self.remarks += self.session.records("load/tables/drop_totals")
        else:
            self.session.stage(f"load/{self.format}/parsed", **values)
        for step in then:
            self.session.run(step)
        if not self.options.skip_bad_lines:
            refusals = Refusals()
            if problems := self.session.records("load/first_problem"):
                is_partial = rows.stop < self.rows().stop
                refusals.messages += [self._message(bad, is_partial) for bad in problems]
            refusals.check()
        self.remarks += self.session.records("load/remarks")
        if is_whole:
            self.bar.step(f"Storing {self.format}")

    def expect_missing_lemmas(self) -> None:
        """Settles the language, before any word is folded."""
        self.lacks_lemmas = True
        self.language.apply()

    def _message(self, bad: Record, is_partial: bool) -> str:
        count = f"{bad['problems']:,}" + " or more" * is_partial
        others = f" (the first of {count} bad lines)" if bad["problems"] > 1 else ""
        remedy = "Fix it, or pass --skip-bad-lines."
        table = self.layout.table
        if table and not self.layout.header and bad["line"] <= 3:
            order = ", ".join(table.columns[: table.headerless] or table.required)
            remedy += f" If this is a header, or the order is not {order}, pass --columns."
        elif table and 2 * bad["problems"] > bad["lines"]:
            needed = ", ".join(table.required)
            remedy += f" If the layout is another, place {needed} with --columns."
        return f"{self.places[bad['file_id']]} {bad['line']}: {bad['problem']}{others}. {remedy}"
