"""The connection for the user's own queries, which keeps their temporary objects."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import duckdb

from distsim_db.errors import UsageError
from distsim_db.storage.session import translated_errors
from distsim_db.storage.store import Store

Parameters = Sequence[Any] | Mapping[str, Any] | None


class AnalystConnection:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._connection = store.connection.cursor()
        # A connection has one result at a time.
        self._turn = threading.RLock()
        store.locks.analysts.add(self._connection)

    @contextmanager
    def result(
        self, query: str, parameters: Parameters, frames: Mapping[str, Any]
    ) -> Iterator[duckdb.DuckDBPyConnection]:
        """That of a query, or of a script's last statement."""
        connection, locks = self._connection, self._store.locks
        with locks.file.shared(), self._turn, translated_errors(connection), ExitStack() as stack:
            if not (script := connection.extract_statements(query)):
                raise UsageError("the query is empty.")
            for name, frame in frames.items():
                connection.register(name, frame)
                stack.callback(connection.unregister, name)
            # Each is checked only in its turn, as an earlier one may change what its names mean.
            for statement in script if self._store.guard.is_needed else ():
                self._store.guard.check(connection, statement.query, is_ours=False)
                query = statement.query
                if statement is not script[-1]:
                    connection.execute(statement).fetchall()
            with locks.planner.shared():
                result = connection.execute(query, parameters)
            yield result
