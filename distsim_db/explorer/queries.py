"""The SQL page: its editor, and the jobs that run a query."""

import io
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import Any

import duckdb
import flask
from flask import request

from distsim_db.database import Database
from distsim_db.errors import DatabaseError, UsageError
from distsim_db.explorer.views import in_job, reading, render
from distsim_db.files.spreadsheets import as_json, write_table
from distsim_db.storage import reach, syntax
from distsim_db.storage.resources import folder
from distsim_db.storage.session import Record, as_typed

PAGE_ROWS = 100
MOST_DOWNLOADED_ROWS = 1_000_000
_MOST_CHARACTERS = 500
# A pivot is MULTI. The file is open for reading, so only a temporary object can be created.
_ALLOWED = ("SELECT", "MULTI", "EXPLAIN", "SET", "CREATE")

views = flask.Blueprint("queries", __name__)


@views.get("/sql")
def editor() -> str:
    with reading() as db:
        names = [model.name for model in db.models()]
        relations = [own | {"spelled": _spelled(own)} for own in db.relations()]
    return render("sql", relations=relations, recipes=_cookbook(names))


def _spelled(relation: Record) -> str:
    names = [relation["schema"]] * (relation["schema"] != "main") + [relation["name"]]
    return as_typed(*names)


def _cookbook(models: list[str]) -> dict[str, str]:
    """Its queries by their questions, on a model of this database where theirs is missing."""
    text = (folder("docs") / "cookbook.md").read_text(encoding="utf-8")
    own = next((name for name in models if name.isidentifier()), None)

    def renamed(match: re.Match[str]) -> str:
        return match[0] if match[0] in models or not own else own

    return {
        section.partition("\n")[0]: re.sub(r"\b(nouns|verbs)(?=\.)", renamed, query)
        for section in text.split("\n### ")[1:]
        for query in re.findall(r"```sql\n(.*?)```", section, re.DOTALL)
    }


@views.get("/sql/rows")
def rows() -> str:
    page, sort = (
        max(1, request.args.get("page", 1, type=int)),
        request.args.get("sort", 0, type=int),
    )
    found = in_job(read_page, request.args.get("q", ""), sort, min(page, 2**40))
    return render("rows", **found, page=page, sort=sort, first=(page - 1) * PAGE_ROWS + 1)


@views.get("/sql/csv")
def download() -> flask.Response:
    text = in_job(read_all, request.args.get("q", ""), request.args.get("sort", 0, type=int))
    headers = {"Content-Disposition": "attachment; filename=result.csv"}
    return flask.Response(text, mimetype="text/csv", headers=headers)


def read_page(db: Database, query: str, sort: int, page: int) -> Record:
    with _result(db, query, sort, page * PAGE_ROWS + 1) as (columns, rows):
        found = list(islice(rows, (page - 1) * PAGE_ROWS, page * PAGE_ROWS + 1))
    return {
        "columns": columns,
        "rows": [[_shown(value) for value in row] for row in found[:PAGE_ROWS]],
        "has_more": len(found) > PAGE_ROWS,
    }


def read_all(db: Database, query: str, sort: int) -> str:
    text = io.StringIO()
    with _result(db, query, sort, MOST_DOWNLOADED_ROWS + 1) as (columns, rows):
        write_table(text, columns, islice(rows, MOST_DOWNLOADED_ROWS))
        if next(rows, None) is not None:
            raise UsageError(
                f"a download holds up to {MOST_DOWNLOADED_ROWS:,} rows. For more, use "
                "`distsim sql --output csv`."
            )
    return text.getvalue()


@contextmanager
def _result(
    db: Database, script: str, sort: int, most: int
) -> Iterator[tuple[list[str], Iterator[tuple[Any, ...]]]]:
    """That of the last statement. `sort` is a column's number, and negative for descending."""
    *earlier, query = _statements(script)
    if cost := db.forecast(query):
        raise UsageError(cost)
    if sort:
        order = f"#{abs(sort)} {'desc' if sort < 0 else 'asc'} nulls last, columns(*)"
        query = f"from ({query}\n) order by {order} limit {most}"
    # A query may neither raise its limits, nor fill the disk instead of the memory.
    for statement in (
        "set max_temp_directory_size = '0B'",
        "set lock_configuration = true",
        *earlier,
    ):
        with db.cursor(statement) as result:
            deque(iter(result.fetchone, None), maxlen=0)
    with db.cursor(query) as result:
        rows = chain.from_iterable(iter(partial(result.fetchmany, PAGE_ROWS + 1), []))
        yield [column[0] for column in result.description], rows


def _statements(script: str) -> list[str]:
    """Each after as many line breaks as stand before it, so that an error cites the right line."""
    try:
        statements = syntax.statements(script)
    except syntax.SqlSyntaxError as error:
        raise DatabaseError(str(error)) from None
    if not statements:
        raise UsageError("the query is empty.")
    found, start = [], 0
    for statement in statements:
        _check(statement)
        start = max(start, script.find(statement.query, start))
        found.append("\n" * script.count("\n", 0, start) + statement.query.rstrip().rstrip(";"))
    return found


def _check(statement: duckdb.Statement) -> None:
    """The database is sealed anyway, but for its own folder of spilled data."""
    kind, names = statement.type.name, reach.of_statement(statement.query).names
    # EXPLAIN ANALYZE runs whatever it explains.
    if kind == "EXPLAIN" and {"copy", "export", "attach"} & {own.name for own in names}:
        kind = "EXPLAIN of such a"
    if kind not in _ALLOWED:
        raise UsageError(f"this page only reads the database, and runs no {kind} statement.")
    if reach.FILE_READERS & {own.name for own in names if own.is_function}:
        raise UsageError("SQL from this page reads no file. `distsim sql` can.")


def _shown(value: object) -> tuple[str | None, bool]:
    """Its text, and whether it is a number."""
    if value is None:
        return None, False
    text = as_json(value) if isinstance(value, bool | list | dict) else str(value)
    is_number = type(value).__name__ in ("int", "float", "Decimal")
    if isinstance(value, float):
        text = f"{value:.0f}" if value.is_integer() and abs(value) < 1e15 else f"{value:.6g}"
    return text[:_MOST_CHARACTERS] + "…" * (len(text) > _MOST_CHARACTERS), is_number
