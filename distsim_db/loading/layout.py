"""Works out from a table's first lines how it is separated and which column is which."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from distsim_db.errors import InputError, UsageError, listing
from distsim_db.files.delimited import NUMBER, SEPARATORS, Delimiting
from distsim_db.loading.contents import SKIP, YEARLY_COUNTS, Sample, Tagsets
from distsim_db.loading.headers import (
    NUMBER_COLUMNS,
    Table,
    are_default_names,
    column_names,
    find_header,
    heads_words,
    missing_columns,
)
from distsim_db.progress import log


@dataclass(frozen=True)
class Layout:
    """Where a file has the columns of its format."""

    # None if the format is no table.
    table: Table | None = None
    delimiting: Delimiting = field(default_factory=Delimiting)
    # The lines up to this one hold no data.
    header_line: int = 0
    # The header, which files that were joined end to end repeat.
    header: tuple[str, ...] = ()
    # Where each of the reader's columns stands, from 1; 0 if absent. Empty: as in the file.
    positions: tuple[int, ...] = ()
    width: int = 0
    open_ended: bool = True
    has_frequency: bool = True
    dialect: str = "plain"

    @property
    def word_places(self) -> list[int]:
        """The places, from 0, of the cells that hold one word or n-gram."""
        words = self.table.words if self.table else 0
        return [position - 1 for position in self.positions[:words] or range(1, words + 1)]

    def parameters(self) -> dict[str, object]:
        """Those of sql/load/tables/records.sql, and of each format's parsed.sql."""
        separator = self.delimiting.separator
        mark = f"\\x{ord(separator):02x}"
        # Matches a line that has white space around a field, or an empty last one.
        padding = rf"(^|{mark})\p{{Z}}|\p{{Z}}{mark}|[\p{{Z}}{mark}]$" + r"|\t" * (separator == " ")
        return {**vars(self), "separator": separator, "padding_pattern": padding}


def _separator(lines: Sequence[str], table: Table, columns: Sequence[str] | None) -> str:
    """Tab where lines have one; otherwise what makes the most lines look like the format's rows."""
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return "\t"

    def fits(row: Sequence[str]) -> bool:
        if columns:
            return len(row) == len(columns)
        return table.is_row(row) or (row[0].isdigit() and table.is_row(row[1:]))

    def fit(separator: str) -> tuple[int, bool]:
        if not any(separator in line for line in lines):
            return sum(fits([line]) for line in lines), False
        rows = [row.cells for row in Delimiting.of(lines, separator).rows(lines)]
        fitting = sum(map(fits, rows))
        if separator == " " and 2 * fitting <= len(rows):
            return 0, False
        # Where none fits, the message should at least speak of the file's own columns.
        return fitting, not fitting and all(len(row) > 1 for row in rows)

    return max(SEPARATORS, key=fit)


def _named(layout: Layout, table: Table, cells: Sequence[str]) -> Layout:
    names = column_names(cells, table)
    if repeated := {name for name in names if name and names.count(name) > 1} - {"synonym"}:
        raise InputError(
            f"more than one column may be the {listing(sorted(repeated))}. "
            "Name the columns with --columns."
        )
    positions = [names.index(column) + 1 if column in names else 0 for column in table.columns]
    if table.open_ended:
        positions[-1:] = [place for place, name in enumerate(names, 1) if name == table.columns[-1]]
    if "ngram" in names:
        positions = [positions[0], positions[-1]]
    return replace(
        layout,
        positions=tuple(positions),
        width=len(cells),
        open_ended=table.open_ended,
        has_frequency="frequency" in names,
        dialect="google_2012" if "year" in (cell.lower() for cell in cells) else "plain",
    )


def _headerless(layout: Layout, table: Table, sample: Sample) -> Layout:
    rest = sample.without_first()
    if table.headerless:
        is_too_wide = sample.width > table.headerless and sample.numbers[:1] == [0]
        has_index = is_too_wide or (sample.is_numbered and rest.width >= len(table.required))
    else:
        has_index = table.open_ended and sample.is_numbered and rest.width > 1
    if has_index and rest.width <= (table.headerless or rest.width):
        if not sample.is_numbered and not any(
            rest.numbers and name in NUMBER_COLUMNS for name in table.required
        ):
            raise sample.doubt(0, "numbers", [SKIP, *table.columns[: rest.width]])
        names = table.arrange(rest) or table.columns[: max(map(len, rest.rows))]
        return _named(layout, table, [SKIP, *names])
    if names := table.arrange(sample):
        return _named(layout, table, names)
    if width := table.headerless:
        # If the first rows have a count, a row without one is cut short.
        return replace(layout, width=width, open_ended=False, has_frequency=sample.width == width)
    if "ngram" in table.columns and sample.matches(1, YEARLY_COUNTS):
        return replace(layout, dialect="google_2020")
    return layout


def _check_columns(columns: Sequence[str], table: Table) -> None:
    if missing := missing_columns(column_names(columns, table), table):
        raise UsageError(
            f"--columns lacks {listing(missing)}. The columns of this format are "
            f"{listing(table.columns)}; any other name skips a column."
        )


def layout_of_text(
    lines: Sequence[str], table: Table, columns: Sequence[str] | None, tagsets: Tagsets
) -> Layout:
    header = find_header(lines, table)
    header_line = header.line if header else 0
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \t;,")]
    if not header and len(filled) > 1:
        number, line = filled[0]
        # Some tools begin with the number of n-grams, and Excel with the separator.
        if ("ngram" in table.columns and line.strip().isdigit()) or line[:-1] == "sep=":
            header_line = number
    data = [line for number, line in filled if number > header_line]
    separator = header.separator if header else _separator(data, table, columns)
    delimiting = Delimiting.of(data, separator)
    if header and not delimiting.quoted:
        delimiting = Delimiting.of([lines[header_line - 1]], separator)
    layout = Layout(table, delimiting, header_line, tuple(header.cells if header else ()))
    rows = [row for row in delimiting.rows(lines) if row.line > header_line and not row.problem]
    rows = [row for row in rows if not row.cells[0].startswith("#")] or rows
    sample = Sample([row.cells for row in rows], tagsets)
    if not header and _starts_with_default_names(sample, separator):
        layout = replace(layout, header_line=rows.pop(0).line)
        sample = replace(sample, rows=sample.rows[1:])
    if columns:
        _check_columns(columns, table)
        if not header and rows and _is_own_header(sample, column_names(columns, table), table):
            layout = replace(layout, header_line=rows[0].line, header=tuple(rows[0].cells))
            if not any(name in NUMBER_COLUMNS for name in column_names(columns, table)):
                log.warning(
                    "line %s was taken for a header: %s", rows[0].line, listing(layout.header)
                )
        return _named(layout, table, columns)
    if header:
        # R's write.table gives the column of row names no name.
        is_short = sample.width == len(header.cells) + 1 and sample.is_numbered
        return _named(layout, table, [SKIP] * is_short + header.cells)
    if rows:
        sample = _below_unknown_header(sample, table, rows[0].line)
    return _headerless(layout, table, sample)


def _starts_with_default_names(sample: Sample, separator: str) -> bool:
    if len(sample.rows) < 2 or not are_default_names(first := sample.rows[0]):
        return False
    rest = replace(sample, rows=sample.rows[1:])
    # A sorted list may well begin with the word 0, seen once, and a table of ids with 0, 1, 2.
    is_like_rest = 0 in rest.numbers or (len(first) == 2 and separator not in ",;")
    return first[0] != "1" and not (first[0] == "0" and is_like_rest)


def _below_unknown_header(sample: Sample, table: Table, line: int) -> Sample:
    """Refuses a first row that would pass for data, and leaves the reader to refuse any other."""
    first, rest = sample.rows[0], replace(sample, rows=sample.rows[1:])
    has_number = any(map(NUMBER.fullmatch, first))
    if not table.open_ended and sum(map(bool, column_names(first, table))) >= 2 and not has_number:
        raise _missing_column(first, table)
    if rest.numbers and not has_number:
        return rest
    names = table.columns[: table.headerless or None]
    if not has_number and _is_own_header(sample, names, table):
        raise InputError(
            f"line {line} seems to be a header in names of its own: {listing(first, 8)}. Name the "
            f"columns with --columns, from {listing(names)}; or, if it is data, put such a header "
            "above it."
        )
    return sample


def _is_own_header(sample: Sample, names: Sequence[str], table: Table) -> bool:
    """Whether the first row is unlike the others where a column's contents can be told."""
    first, rest = replace(sample, rows=sample.rows[:1]), replace(sample, rows=sample.rows[1:])
    spelled = column_names(sample.rows[0], table)
    # A heading has a capital, where the words below it have none.
    stands_out = (
        len(rest.rows) > 1
        and all(cell[:1].isupper() for cell in first.rows[0])
        and not rest.share(0, lambda cell: cell[0].isupper())
    )
    if table.open_ended and (stands_out or heads_words(first.rows[0][0])):
        return len(first.rows[0]) > 1
    for place, (name, cell) in enumerate(zip(names, sample.rows[0], strict=False)):
        if name in NUMBER_COLUMNS and name in table.required:
            return cell[:1].isalpha()
        if cell in rest.column(place) or not cell[:1].isalpha():
            continue
        if name in NUMBER_COLUMNS and place in rest.numbers:
            return True
        if name in ("synonym", "relation", "pos", "verdict") and spelled[place] == name:
            return True
        if name == "pos" and stands_out and not sample.tagsets.word_classes([cell]):
            return rest.word_classes(place) == 1
        if name == "pos" and rest.rows and rest.tags(place) == 1 and not first.tags(place):
            return rest.share(place, str.isupper) == 1 or len(rest.rows) > 2
        is_odd = name == "relation" and rest.relations(place) == 1 and not first.relations(place)
        if is_odd and len(rest.rows) > 1 and not first.numbers:
            return True
    return False


def _missing_column(header: Sequence[str], table: Table) -> InputError:
    missing = missing_columns(column_names(header, table), table)
    return InputError(
        f"the header has no column {listing(missing)} among {listing(header)}. "
        "Name the columns with --columns."
    )


def layout_of_frame(
    names: Sequence[str], sample: Sample, table: Table, columns: Sequence[str] | None
) -> Layout:
    layout = Layout(table)
    if columns:
        _check_columns(columns, table)
        return _named(layout, table, columns)
    found = column_names(names, table)
    if not missing_columns(found, table):
        return _named(layout, table, names)
    # Taking the columns by position could swap them, if those that we know stand elsewhere.
    expected = table.columns
    if any(name and (name,) != expected[place : place + 1] for place, name in enumerate(found)):
        raise _missing_column(names, table)
    return _headerless(layout, table, sample)
