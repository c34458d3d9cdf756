"""Runs the files of sql/. The logger `distsim_db.sql` traces them at level DEBUG."""

import errno
import logging
import os
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import duckdb
lazy import pandas as pd
lazy import pyarrow as pa

from distsim_db.errors import DatabaseError
from distsim_db.storage.guard import Guard
from distsim_db.storage.interrupts import interruptible
from distsim_db.storage.locks import Locks
from distsim_db.storage.resources import relation_name, sql_names, sql_text

Record = dict[str, Any]

# The schema of temporary objects, where a model can be built without being kept.
SCRATCH = "temp"
# The schema of what was loaded.
STORE = "_distsim"
# The largest integer, for a limit that is to leave nothing out.
NO_LIMIT = 2**31 - 1

# It would hold a copy of all n-grams, as text, to spare a second scan of them.
DISABLED_OPTIMIZERS = "common_subplan"
_JOIN_PLANNERS = "join_order,build_side_probe_side"

_trace = logging.getLogger("distsim_db.sql")


def quoted(*names: str) -> str:
    """A dotted name that is safe to put in a statement."""
    return ".".join('"' + name.replace('"', '""') + '"' for name in names)


def as_typed(*names: str) -> str:
    """A dotted name to show to a user, quoted only where a part is no plain word."""
    return ".".join(name if name.isidentifier() else quoted(name) for name in names)


def creation(kind: str, schema: str, name: str) -> str:
    """The start of a CREATE statement. Only a temporary object is ever replaced."""
    if schema == SCRATCH:
        return f"create or replace temp {kind} {quoted(name)}"
    return f"create {kind} {quoted(schema, name)}"


def literal(text: str) -> str:
    """A string literal, for the few statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"


def _reading(given: Mapping[str, str], query: str) -> str:
    """The query, in which each given name means its own query. One may read those before it."""
    ctes = (f"{name} as not materialized (\n{own}\n)" for name, own in given.items())
    return f"with {', '.join(ctes)}\nfrom (\n{query})" if given else query


@lru_cache(maxsize=1024)
def _parameter_names(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\$([a-z_]+)", text))


def _statement(file: str, values: Record) -> tuple[str, Record]:
    """A file's text with what it was given, and the values that it uses."""
    text = sql_text(file)
    used = {name: values[name] for name in _parameter_names(text)}
    text = _reading(values.get("given", {}), text)
    return text, used | {name: values[name] for name in _parameter_names(text) if name in values}


def _as_records(result: duckdb.DuckDBPyConnection) -> list[Record]:
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


@contextmanager
def translated_errors(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """Turns the errors of this connection into ours."""
    try:
        with interruptible(connection):
            yield
    except MemoryError as error:
        raise DatabaseError(
            "the process ran out of memory. Lower --memory-limit, which leaves room for the rest, "
            "or take fewer words or a lower --top."
        ) from error
    except duckdb.InterruptException:
        raise KeyboardInterrupt from None
    except RuntimeError as error:
        # This is how DuckDB reports Ctrl-C, while its other threads work on.
        if str(error) == "Query interrupted":
            connection.interrupt()
            raise KeyboardInterrupt from None
        raise
    except duckdb.OutOfMemoryException as error:
        cause = str(error).splitlines()[0]
        raise DatabaseError(f"{cause}. Raise --memory-limit, or lower --threads.") from error
    except duckdb.Error as error:
        raise database_error(error) from error


def database_error(error: Exception, context: str = "") -> DatabaseError:
    for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        if os.strerror(code) in str(error):
            return DatabaseError(
                f"the disk has no room left ({os.strerror(code)}). Free some space, and run the "
                "command again."
            )
    return DatabaseError(f"{context}{error}")


class Session:
    """A connection of its own for one operation, so that its temporary objects are private.

    Methods take the name of a file under sql/, and values for its $parameters. Values that the
    file does not use are ignored, so one set serves several files. Under `given` they also take
    queries, by the names under which the file reads them.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection, guard: Guard, locks: Locks) -> None:
        self.connection = connection
        self.guard = guard
        self._locks, self._planner = locks, locks.planner
        self._keeps_join_order = False
        self._collections: set[str] = set()
        self._loans: dict[str, dict[str, Any]] = {}

    def execute(
        self, statement: str, parameters: Record | None = None, label: str = ""
    ) -> duckdb.DuckDBPyConnection:
        with self._running(statement, label):
            return self.connection.execute(statement, parameters)

    @contextmanager
    def _running(self, statement: str, label: str) -> Iterator[None]:
        started = time.perf_counter()
        self.guard.check(self.connection, statement, is_ours=True)
        try:
            with self._join_order_kept() if self._keeps_join_order else self._planner.shared():
                yield
        except duckdb.InterruptException:
            # Lets the pending KeyboardInterrupt be raised here, not amid the callers' clean-up.
            time.sleep(0)
            raise
        _trace.debug("%7.3f s  %s", time.perf_counter() - started, label or statement[:70])

    def run(self, file: str, /, **values: Any) -> duckdb.DuckDBPyConnection:
        return self._run("", file, values)

    def run_script(self, file: str, /, **values: Any) -> None:
        """Runs a file of several statements."""
        for statement in self.connection.extract_statements(sql_text(file)):
            used = {name: values[name] for name in statement.named_parameters}
            self.execute(statement.query, used, file)

    def stage(self, file: str, table: str = "", /, **values: Any) -> None:
        """Keeps a query's result as a temporary table, by default named like its file."""
        name = table or relation_name(file)
        self._run(f"{creation('table', SCRATCH, name)} as\n", file, values)

    def stage_each(
        self, file: str, table: str, portions: Sequence[Mapping[str, str]], /, **values: Any
    ) -> None:
        """As `stage`, once for each `given`, which the column `portion` numbers from 0.

        It is one statement, so that the threads can share the portions out.
        """
        text = " union all ".join(
            f"select {number}::tinyint as portion, * from ({_reading(given, sql_text(file))})"
            for number, given in enumerate(portions)
        )
        used = {name: values[name] for name in _parameter_names(text) if name in values}
        self.execute(f"{creation('table', SCRATCH, table)} as\n{text}", used, file)

    def insert(self, table: str, file: str, /, **values: Any) -> None:
        self._run(f"insert into {quoted(table)} by name\n", file, values)

    def store(self, table: str, file: str, /, **values: Any) -> int:
        """As `insert`, into a table of the store. Returns how many rows it added."""
        result = self._run(f"insert into {quoted(STORE, table)} by name\n", file, values)
        return int(result.fetchall()[0][0])

    @staticmethod
    def relation(*name: str) -> str:
        """A table or a view, as a query to pass in `given`."""
        return f"from {quoted(*name)}"

    @cached_property
    def stable_functions(self) -> dict[str, bool]:
        """By their names with brackets, whether each gives one value a row."""
        return dict(self.run("audit/stable_functions").fetchall())

    def collect(self, file: str, table: str = "", /, **values: Any) -> None:
        """Adds a query's result to a temporary table, by default named like its file."""
        name = table or relation_name(file)
        if name in self._collections:
            self._run(f"insert into {quoted(SCRATCH, name)}\n", file, values)
        else:
            self.stage(file, name, **values)
            self._collections.add(name)

    def define(self, file: str, view: str = "") -> None:
        """Makes a query a temporary view, by default named like its file."""
        self.view(view or relation_name(file), sql_text(file))

    def view(self, name: str, query: str) -> None:
        """Makes a temporary view of a query that is given as text."""
        self.execute(f"{creation('view', SCRATCH, name)} as\n{query}")

    def undefine(self, view: str) -> None:
        self.execute(f"drop view if exists {quoted(SCRATCH, view)}")

    def fill(self, schema: str, table: str, file: str, /, **values: Any) -> None:
        self._run(f"{creation('table', schema, table)} as\n", file, values)

    def copy(self, file: str, path: Path, options: str, /, **values: Any) -> None:
        """Writes a query's result to a file, or by partition to a folder."""
        in_place = "" if "partition_by" in options else ", use_tmp_file false"
        target = f"{literal(str(path))} ({options}{in_place})"
        self._run("copy (\n", file, values, f"\n) to {target}")

    def discard(self, *tables: str) -> None:
        """Drops temporary tables. In a transaction their memory is freed at its end, or spilled."""
        for table in tables:
            if table in self._loans:
                self.connection.unregister(table)
                # DuckDB holds on to what was registered until the transaction ends.
                self._loans.pop(table).clear()
            else:
                self.execute(f"drop table if exists {quoted(SCRATCH, table)}")
                self._collections.discard(table)

    def lend(self, table: str, columns: Mapping[str, Any]) -> None:
        """Lets SQL read arrays as a table, whose memory `discard` frees at once."""
        self._loans[table] = dict(columns)
        self.connection.register(table, self._loans[table])

    @contextmanager
    def lent(self, **tables: Mapping[str, Any]) -> Iterator[None]:
        for table, columns in tables.items():
            self.lend(table, columns)
        yield
        self.discard(*tables)

    @contextmanager
    def streamed(self, name: str, **columns: Any) -> Iterator[None]:
        """Lets SQL read Arrow's arrays once, after which DuckDB keeps nothing of them."""
        table = pa.Table.from_arrays([*columns.values()], [*columns])
        self.connection.register(name, table.__arrow_c_stream__())
        yield
        self.connection.unregister(name)

    def save(self) -> None:
        """Commits what the transaction has done so far, and starts the next."""
        self.execute("commit; begin")

    @contextmanager
    def joins_as_written(self) -> Iterator[None]:
        """Holds the right side of each join in memory, and streams the left.

        For queries that unnest sentences, which DuckDB takes to give one row each.
        """
        before, self._keeps_join_order = self._keeps_join_order, True
        try:
            yield
        finally:
            self._keeps_join_order = before

    @contextmanager
    def _join_order_kept(self) -> Iterator[None]:
        # The setting is the database's, and a cursor of its own can restore it after a failure.
        with self._planner.alone(), self.connection.cursor() as settings:
            change = "set disabled_optimizers = ?"
            try:
                settings.execute(change, [f"{DISABLED_OPTIMIZERS},{_JOIN_PLANNERS}"])
                yield
            finally:
                settings.execute(change, [DISABLED_OPTIMIZERS])

    def records(self, file: str, /, **values: Any) -> list[Record]:
        return _as_records(self.run(file, **values))

    def table(self, name: str) -> list[Record]:
        return _as_records(self.execute(self.relation(name)))

    def record(self, file: str, /, **values: Any) -> Record:
        (only,) = self.records(file, **values)
        return only

    def column(self, file: str, /, **values: Any) -> list[Any]:
        return [row[0] for row in self.run(file, **values).fetchall()]

    def rows(self, table: str) -> list[tuple[Any, ...]]:
        return self.execute(f"from {quoted(table)}").fetchall()

    def count(self, table: str) -> int:
        ((rows,),) = self.execute(f"select count(*) from {quoted(table)}").fetchall()
        return int(rows)

    def frame(self, file: str, /, **values: Any) -> pd.DataFrame:
        return self.run(file, **values).df()

    def arrow(self, file: str, /, **values: Any) -> pa.Table:
        query, used = _statement(file, values)
        with self._running(query, file):
            return self.connection.sql(query, params=used).to_arrow_table()

    def threads(self) -> int:
        return int(self.execute("select current_setting('threads')").fetchall()[0][0])

    def memory_limit(self) -> int:
        """In bytes; 0 if there is none."""
        return self.record("catalog/memory_limit")["bytes"] or 0

    def own_files(self) -> list[Path]:
        """The database's file and its log."""
        return [
            Path(f"{path}{end}") for path in self.column("catalog/own_file") for end in ("", ".wal")
        ]

    def use(self, schema: str) -> None:
        """Makes unqualified names mean the relations of this schema."""
        ((catalog,),) = self.execute("select current_database()").fetchall()
        self.execute(f"use {quoted(catalog, schema)}")

    def prepare(self, schema: str) -> None:
        """Uses a schema, and defines what any step may call."""
        self.use(schema)
        self.run("catalog/set_keep_case", keep_case=None)
        self.run("catalog/set_language", language=None)
        self.run("macros/fold")

    def define_macros(self) -> None:
        """All that a load or a build may call."""
        for macro in sql_names("macros"):
            self.run(f"macros/{macro}")

    @contextmanager
    def apart(self, schema: str) -> Iterator[Session]:
        """Another session on what has been committed, with temporary objects of its own."""
        with self.connection.cursor() as cursor, translated_errors(cursor):
            other = Session(cursor, self.guard, self._locks)
            other.prepare(schema)
            yield other

    def _run(
        self, prefix: str, file: str, values: Record, suffix: str = ""
    ) -> duckdb.DuckDBPyConnection:
        text, used = _statement(file, values)
        return self.execute(prefix + text + suffix, used, file)
