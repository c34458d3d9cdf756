"""Keeps the SQL that a database holds from touching files.

A view, a macro or a stored scheme runs with the rights of whoever opens the file, and anyone may
have written it. DuckDB can forbid files only for a whole process, which would also take read_csv
from the user's own queries. So what the file holds is read when it is opened, and a statement
that would run a part of it which reaches outside is refused.
"""

import re
from collections import deque
from collections.abc import Collection, Container, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

import duckdb

from distsim_db.errors import DatabaseError
from distsim_db.storage import reach, syntax
from distsim_db.storage.reach import Name, Reach
from distsim_db.storage.resources import sql_text

_OWN_SCHEMA = "its own schema"
_RUNS_NOTHING = r"(?i)(drop|comment on view)\b"

# Of files that hold nothing to bar. The explorer opens its file for every request and every job.
harmless_states = deque[Hashable](maxlen=8)
# The state of a database that has just been made.
EMPTY = ()


@dataclass(frozen=True)
class _Object:
    kind: str
    name: Name
    definition: str | None

    @property
    def spellings(self) -> set[Name]:
        return {self.name, self.name._replace(schema="")}

    def reach(self, known: Container[Name]) -> Reach:
        if self.kind == "trigger on":
            return Reach(unsafe={"a trigger"})
        text = self.definition or ""
        if self.kind == "table":
            found = reach.of_statement(text)
            return replace(found, names={name for name in found.names if name.is_function})
        try:
            query = f"select {text}" if self.kind == "macro" else syntax.view_query(text)
            return reach.of_query(query, known)
        except syntax.SqlSyntaxError:
            return Reach(unsafe={"SQL that cannot be checked"})

    def without_schema(self) -> _Object:
        """The same for the store's view and for each copy of it."""
        if self.kind != "view" or not self.name.schema.isidentifier():
            return self
        own = rf'(?<=[ (])({self.name.schema}|_distsim)\.(?=[\w"])'
        text = re.sub(own, f'"{_OWN_SCHEMA}".', syntax.view_query(self.definition or ""))
        return _Object(self.kind, Name("", ""), text)


class _Known:
    """The names that are not files. One of ours may have been dropped, and still means none."""

    def __init__(self, objects: Collection[_Object], ours: Collection[str]) -> None:
        self._ours = ours
        self._names = {item.name for item in objects if item.kind != "macro"}
        self._schemas = {_OWN_SCHEMA, *(item.name.schema for item in objects)}

    def __contains__(self, name: object) -> bool:
        return name in self._names or (
            isinstance(name, Name)
            and not name.is_function
            and name.schema in self._schemas
            and name.name in self._ours
        )


class Guard:
    def __init__(
        self, connection: duckdb.DuckDBPyConnection, ours: Collection[str], state: Hashable = None
    ) -> None:
        """`ours` are the names of the relations that the product installs.

        A file is not read again if it was found harmless in the same `state`.
        """
        self._ours = ours
        # The texts of the schemes that the user gave since the file was opened.
        self.trusted: set[str] = set()
        objects = [] if state in (EMPTY, *harmless_states) else _objects(connection)
        self._foreign = _reaching_outside(objects, _Known(objects, ours))
        self._barred = _with_users(self._foreign, objects)
        if state and not self.is_needed:
            harmless_states.append(state)
        if self.is_needed:
            built_in = {name for (name,) in _rows(connection, "guard/built_in_names")}
            for item, how in self._barred.items():
                # These run where no statement names them: DuckDB calls its own functions by name,
                # and binds a view in order to list the database's columns.
                if item.name.name in built_in or item.kind == "unbound view":
                    raise _refusal(item, how, "Drop it in a DuckDB shell.")

    @property
    def is_needed(self) -> bool:
        return bool(self._foreign)

    def adopt(self, connection: duckdb.DuckDBPyConnection, schema: str, name: str) -> None:
        """Lets run what was just made from the user's file, though the like was here before."""
        for item in _objects(connection) if self.is_needed else ():
            if item.name[:2] == Name.of(schema, name)[:2]:
                self._foreign.pop(item, None)

    def check(
        self, connection: duckdb.DuckDBPyConnection, statement: str, *, is_ours: bool
    ) -> None:
        """Refuses a statement that names something barred, unless it drops that."""
        if not self.is_needed or re.match(_RUNS_NOTHING, syntax.skip_comments(statement)):
            return
        try:
            found = reach.of_query(statement, ())
        except syntax.SqlSyntaxError:
            found = Reach(unsafe={"no SELECT"})
        names = found.names
        if found.unsafe:
            # Some table functions take a relation's name, or a whole query, as text.
            for text in (statement, statement.replace("'", " ")):
                names |= reach.of_statement(text).names
        if is_ours:
            # Our other words are columns or temporary tables, whatever the analyst calls a view.
            names = {n for n in names if n.is_function or n.schema or n.name in self._ours}
        self._check_names(connection, names)

    def reach_of(self, connection: duckdb.DuckDBPyConnection, query: str) -> Reach:
        """What a scheme's query touches by itself. It may not read anything barred."""
        found = reach.of_query(query, ())
        if found.reads or found.unsafe:
            found = reach.of_query(query, _Known(_objects(connection), self._ours))
        self._check_names(connection, found.names)
        return found

    def _check_names(self, connection: duckdb.DuckDBPyConnection, names: set[Name]) -> None:
        if not any(item.spellings & names for item in self._barred):
            return
        searched = {schema for (schema,) in _rows(connection, "guard/searched_schemas")}
        # Some may have been dropped or replaced since the file was opened.
        for item, how in _with_users(self._foreign, _objects(connection)).items():
            if item.name in names or (item.spellings & names and item.name.schema in searched):
                raise _refusal(item, how, "If it is yours, keep its rows in a table instead.")


def _refusal(item: _Object, how: str, remedy: str) -> DatabaseError:
    return DatabaseError(
        f"the {item.kind} {item.name} uses {how}, and SQL that a database holds may not touch "
        f"files. {remedy}"
    )


def _rows(connection: duckdb.DuckDBPyConnection, file: str) -> list[tuple[str, ...]]:
    return connection.execute(sql_text(file)).fetchall()


def _objects(connection: duckdb.DuckDBPyConnection) -> list[_Object]:
    return [
        _Object(kind, Name.of(schema, name, "macro" in kind), definition)
        for kind, schema, name, definition in _rows(connection, "guard/stored_sql")
    ]


def _reaching_outside(objects: Iterable[_Object], known: _Known) -> dict[_Object, str]:
    """The objects that do so by themselves, and how."""

    @cache
    def how(item: _Object) -> str:
        found = item.reach(known)
        return ", ".join(sorted(found.reads | found.unsafe))

    # This runs at every opening, so most objects are ruled out cheaply first.
    suspects = (
        item
        for item in objects
        if (item.kind != "table" or reach.PLANNER in str(item.definition).lower())
        and how(item.without_schema())
    )
    return {item: how(item) for item in suspects if how(item)}


def _with_users(found: Mapping[_Object, str], objects: Collection[_Object]) -> dict[_Object, str]:
    """Those of the found objects that still exist, and all that use them."""
    barred = {item: found[item] for item in objects if item in found}
    names = {item: item.reach(()).names for item in objects} if barred else {}
    pending = list(barred)
    while pending:
        used = pending.pop()
        for item in objects:
            if item not in barred and used.spellings & names[item]:
                barred[item] = f"{barred[used].partition(' through ')[0]} through {used.name}"
                pending.append(item)
    return barred
