"""Sums parts of the contexts over the sentences, with the window counter in place of SQL."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

lazy import numpy as np

from distsim_db.building.window_parts import WindowPart
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session
lazy from distsim_db.engines import windows

# SQL counts this many tokens in the time that Numba takes to load.
STARTING_TOKENS = 300_000
# The counter holds the sums of a batch of text: at most about so much for each pair of tokens.
BATCH_PAIRS = 400_000_000
BYTES_PER_PAIR = 8
# Each slot takes a table of the middle words.
MOST_SLOTS = 100

_FOLDER = "build/count/windows"


class Rules(NamedTuple):
    part: WindowPart
    # A temporary table of sql/build/count/windows/rules.sql.
    table: str
    lacks_class: bool
    # How many others a token is paired with.
    places: int


def is_worthwhile(session: Session, engine: str | None) -> bool:
    tokens = 0 if engine == "sql" else session.record(f"{_FOLDER}/size")["tokens"]
    return bool(tokens > (0 if engine else STARTING_TOKENS))


def rules_of(session: Session, part: WindowPart, table: str, values: Record) -> Rules | None:
    """Runs the part on one row of each kind. None if the counter could not do as it does."""
    session.stage(f"{_FOLDER}/kinds", "window_kinds")
    given = {
        "conditions": sql_text(f"{_FOLDER}/conditions"),
        "cooccurrences": sql_text(f"{_FOLDER}/probes"),
        "coded_rows": part.rows,
        "coded_occurrences": sql_text("build/count/coded/occurrences"),
    }
    session.stage(f"{_FOLDER}/rules", table, given=given, **values)
    found = session.record(f"{_FOLDER}/outcome", given={"rules": session.relation(table)}, **values)
    if not found["is_fit"] or (part.middle_key and found["slots"] > MOST_SLOTS):
        return None
    return Rules(part, table, found["lacks_class"], found["places"])


def without_sentences(
    session: Session, portions: Sequence[Mapping[str, str]]
) -> list[dict[str, str]]:
    """The portions with only the n-grams in their `cooccurrences`; none if there are no such."""
    rest = {
        "selected_sentences": sql_text(f"{_FOLDER}/no_sentences"),
        "cooccurrences": sql_text("corpus/cooccurrences"),
    }
    has_pairs = session.record(f"{_FOLDER}/has_pairs", given=rest)["has_pairs"]
    return [{**corpus, **rest} for corpus in portions] if has_pairs else []


def batches(
    session: Session, portions: Sequence[Mapping[str, str]], rules: Iterable[Rules]
) -> Iterator[windows.Text]:
    # A plain table is read in the order of its rows, and a view need not be.
    session.stage_each(f"{_FOLDER}/rows", "window_rows", portions)
    rows = session.run(f"{_FOLDER}/sizes").fetchnumpy()
    pairs = min(BATCH_PAIRS, session.memory_limit() // BYTES_PER_PAIR or BATCH_PAIRS)
    # The tokens themselves take as much as two pairs each.
    size = pairs // (2 + max(own.places for own in rules))
    starts = np.flatnonzero(np.diff(np.cumsum(rows["tokens"]) // size, prepend=-1))
    for first, last in zip(starts, np.append(starts, len(rows["tokens"]))[1:], strict=True):
        own = {name: np.asarray(column[first:last]) for name, column in rows.items()}
        own["end"] = np.cumsum(own["tokens"])
        ends_run = np.diff(own["portion"], append=-1) | np.diff(own["part_id"], append=-1) != 0
        runs = {name: own[name][ends_run] for name in ("portion", "part_id", "end")}
        span = {"first": int(own["stored_row"][0]), "last": int(own["stored_row"][-1])}
        tokens = session.run(f"{_FOLDER}/tokens", **span).fetchnumpy()["token"]
        yield windows.Text(np.asarray(tokens), runs, last == len(rows["tokens"]), session.threads())
    session.discard("window_rows")


@contextmanager
def summed(
    session: Session, text: windows.Text, rules: Rules, tables: Mapping[str, str], values: Record
) -> Iterator[dict[str, str]]:
    """Fills a part's `sums` and `totals`, and lends its keys, as queries to pass in `given`."""
    part, own_words = rules.part, {"word": rules.part.word, "lacks_class": rules.lacks_class}
    given = {
        "coded_occurrences": sql_text(f"{_FOLDER}/own_words"),
        "wanted": wanted(session, values),
    }
    types = session.run(f"{_FOLDER}/types", given=given, **values, **own_words).fetchnumpy()
    columns = session.execute(session.relation(rules.table)).fetchnumpy()
    found = windows.count(text, types, columns, part.other, has_middle=bool(part.middle_key))
    cells = {**found.cells, "is_cell": np.ones(len(found.cells["total"]), bool)}
    if text.is_last:
        session.lend(tables["sums"], cells)
    else:
        # A table can spill, to make room for the next batch.
        with session.lent(found_cells=cells):
            session.stage(f"{_FOLDER}/sums", tables["sums"])
    with session.lent(found_runs=found.runs, found_keys=found.keys):
        session.stage(f"{_FOLDER}/totals", tables["totals"], has_source=part.has_source)
        codes = {"other": part.other_key, "middle": part.middle_key}
        replaced = ", ".join(f"{code} as {key}" for code, key in codes.items() if key)
        yield {
            "rules": session.relation(rules.table),
            "attribute_keys": sql_text(f"{_FOLDER}/keys").replace("own_codes", replaced),
        }


def wanted(session: Session, values: Record) -> str:
    """The `coded_occurrences` in the model's word classes."""
    if values["classifies"]:
        return sql_text("build/count/coded/classified")
    return session.relation("coded_occurrences")
