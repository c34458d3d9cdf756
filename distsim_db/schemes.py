"""Contexts, weightings and measures: each is one SQL file, whether ours or an analyst's."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import duckdb

from distsim_db.errors import SchemeError, UsageError, listing
from distsim_db.files.textfiles import StrPath, read_text
from distsim_db.progress import log
from distsim_db.storage import relations, syntax
from distsim_db.storage.resources import header_comment, sql_names, sql_text
from distsim_db.storage.session import Record, Session, creation, quoted

KINDS = ("contexts", "weighting", "measure")

_COLUMNS = {
    "contexts": ("word", "attribute", "frequency"),
    "weighting": ("word_id", "attribute_id", "weight"),
}
# What a scheme's text can cause, as opposed to a full disk or too little memory.
_SQL_MISTAKES = (duckdb.ProgrammingError, duckdb.DataError, duckdb.NotSupportedError)
_MEASURE_CONTRACT = (
    "A measure is three scalar macros: norm_term(x), shared_term(x, y) and "
    "score(shared, left_norm, right_norm)."
)


@dataclass(frozen=True)
class Scheme:
    kind: str
    name: str
    sql: str
    # Where messages point: the file that the text came from.
    origin: str
    is_built_in: bool = False

    @property
    def description(self) -> str:
        return header_comment(self.sql)

    @cached_property
    def query(self) -> str:
        """The one SELECT of contexts or a weighting."""
        statements = self._statements()
        contract = f"A {self.kind} file holds exactly one SELECT."
        if not statements:
            raise self.error(f"there is no statement. {contract}")
        for place, statement in enumerate(statements):
            if place > 0 or statement.type != duckdb.StatementType.SELECT:
                raise self._refuse(statement.query, contract)
        with self.blamed():
            syntax.parse(statements[0].query)
        return statements[0].query

    @cached_property
    def macros(self) -> dict[str, syntax.Macro]:
        """The three macros of a measure, in the order of the file."""
        macros: dict[str, syntax.Macro] = {}
        for statement in self._statements():
            macro = syntax.parse_macro(statement.query)
            if (
                macro is None
                or macro.name in macros
                or len(macro.parameters) != relations.MEASURE_MACROS.get(macro.name)
            ):
                raise self._refuse(statement.query, _MEASURE_CONTRACT)
            macros[macro.name] = macro
        if missing := [name for name in relations.MEASURE_MACROS if name not in macros]:
            raise self.error(f"it does not define {listing(missing)}. {_MEASURE_CONTRACT}")
        return macros

    def check(self) -> None:
        """Refuses any statement but the contract's, without running one."""
        _ = self.macros if self.kind == "measure" else self.query

    def check_reach(self, session: Session) -> None:
        """No scheme writes files, and only one that the user has just given reads them."""
        for query in self._queries():
            with self.blamed():
                found = session.guard.reach_of(session.connection, query)
            if found.unsafe:
                raise self.error(f"a scheme may not use {listing(sorted(found.unsafe))}.")
            if found.reads and self.sql not in session.guard.trusted:
                raise self.error(
                    f"it reads files with {listing(sorted(found.reads))}, which a scheme from the "
                    f"database may not. If it is yours, pass its file: --{self.kind} FILE.sql."
                )

    def _queries(self) -> list[str]:
        if self.kind == "measure":
            return [f"select {macro.body}" for macro in self.macros.values()]
        return [self.query]

    def is_self_contained(self, session: Session) -> bool:
        """False if it reads a table, file or macro of the analyst's, which may change unseen."""
        if self.is_built_in:
            return True
        stable = {*relations.MODEL_RELATIONS, *session.column("build/stable_functions")} - {"gold"}
        return all(syntax.names_read(query) <= stable for query in self._queries())

    def install(self, session: Session, schema: str) -> None:
        """Creates the scheme's view or macros in the schema that the session uses."""
        self.check_reach(session)
        with self.blamed():
            if self.kind == "measure":
                self._install_macros(session, schema)
                return
            # Binding the text as written makes DuckDB's messages cite the file's own lines.
            described = session.execute(f"describe {self.query}").fetchall()
            columns = [row[0].lower() for row in described]
            if missing := [name for name in _COLUMNS[self.kind] if name not in columns]:
                raise self.error(
                    f"its SELECT lacks the column {listing(missing)}. It gives "
                    f"{listing(columns)}, and must give {listing(_COLUMNS[self.kind])}."
                )
            relations.create_view(session, schema, self.kind, self.query)
            session.guard.adopt(session.connection, schema, self.kind)

    def audit(self, session: Session) -> None:
        """Refuses the scheme if its audit selects a row."""
        for row in session.records(f"audit/{self.kind}"):
            problem = row.pop("problem")
            cells = (f"{name} = {'NULL' if v is None else repr(v)}" for name, v in row.items())
            raise self.error(f"{problem}, as in: {', '.join(cells)}.")

    def error(self, message: str) -> SchemeError:
        return SchemeError(f"{self.origin}: {message}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Points at the scheme's file when its SQL fails."""
        try:
            yield
        except (syntax.SqlSyntaxError, *_SQL_MISTAKES) as error:
            raise self.error(str(error)) from error

    def _install_macros(self, session: Session, schema: str) -> None:
        for macro in self.macros.values():
            body = relations.qualified(f"select {macro.body}", schema).removeprefix("SELECT ")
            name, parameters = quoted(schema, macro.name), ", ".join(map(quoted, macro.parameters))
            arguments = ", ".join("sample" for _ in macro.parameters)
            try:
                session.execute(f"{creation('macro', schema, macro.name)}({parameters}) as {body}")
                session.guard.adopt(session.connection, schema, macro.name)
                # In a WHERE clause an aggregate or a window fails to bind, as it should.
                trial = f"{name}({arguments})::double"
                session.execute(f"from (values (1::double)) as t (sample) where {trial} > 0")
            except _SQL_MISTAKES as error:
                cause = str(error).partition("\n\nLINE")[0]
                line = self._line_of(macro.body)
                raise SchemeError(f"{self.origin}, line {line}: {macro.name}: {cause}") from error

    def _statements(self) -> list[duckdb.Statement]:
        with self.blamed():
            return syntax.statements(self.sql)

    def _line_of(self, text: str) -> int:
        return self.sql.count("\n", 0, max(0, self.sql.rfind(text))) + 1

    def _refuse(self, statement: str, contract: str) -> SchemeError:
        code = syntax.skip_comments(statement)
        return SchemeError(
            f"{self.origin}, line {self._line_of(code)}: `{code.splitlines()[0][:70]}` "
            f"is not allowed here. {contract}"
        )


def built_in(kind: str, name: str) -> Scheme:
    return Scheme(
        kind, name, sql_text(f"{kind}/{name}"), f"sql/{kind}/{name}.sql", is_built_in=True
    )


def of_model(model: Record, kind: str) -> Scheme:
    """The text that a model was built with."""
    return Scheme(kind, model[kind], model[f"{kind}_sql"], f"{kind} '{model[kind]}'")


def available(session: Session, kind: str) -> dict[str, Scheme]:
    """The schemes of a kind by name. One stored in the database outranks a later built-in."""
    ours = [built_in(kind, name) for name in sql_names(kind)]
    stored = [
        Scheme(kind, row["name"], row["sql"], row["origin"])
        for row in session.records("catalog/stored_schemes", kind=kind)
    ]
    return {scheme.name: scheme for scheme in ours + stored}


def find(session: Session, kind: str, wanted: StrPath) -> Scheme:
    """The scheme of this name. A FILE.sql is stored first, so that one command tries an edit."""
    if _is_file(wanted):
        scheme = read(kind, wanted)
        store(session, scheme)
        return scheme
    schemes = available(session, kind)
    if wanted not in schemes:
        raise UsageError(f"unknown --{kind} '{wanted}'. Choose from: {listing(schemes, 100)}.")
    return schemes[str(wanted)]


def read(kind: str, given: StrPath, name: str | None = None) -> Scheme:
    """An analyst's scheme, from a file or from its text."""
    if kind not in KINDS:
        raise UsageError(f"cannot extend '{kind}'. Choose from: {listing(KINDS)}.")
    if _is_file(given):
        path = Path(given).expanduser()
        scheme = Scheme(kind, name or path.stem, read_text(path), str(given))
    elif name is None:
        raise UsageError("SQL given as text needs a name: extend(kind, sql, name='...').")
    else:
        scheme = Scheme(kind, name, str(given), f"{kind} '{name}'")
    if not scheme.name.strip() or _is_file(scheme.name):
        raise UsageError(f"'{scheme.name}' cannot name a scheme. Leave out the .sql.")
    return scheme


def store(session: Session, scheme: Scheme) -> None:
    earlier = available(session, scheme.kind).get(scheme.name)
    if earlier and earlier.is_built_in:
        raise UsageError(
            f"{scheme.origin}: '{scheme.name}' is the name of a built-in {scheme.kind}. "
            "Give yours another name."
        )
    scheme.check()
    session.guard.trusted.add(scheme.sql)
    key = {"kind": scheme.kind, "name": scheme.name}
    session.run("drop/scheme", **key)
    # The folder stays out of the database, which gets passed around.
    origin = Path(scheme.origin).name if _is_file(scheme.origin) else scheme.origin
    session.run(
        "catalog/store_scheme", **key, description=scheme.description, origin=origin, sql=scheme.sql
    )


def warn_of_older_builds(session: Session, scheme: Scheme) -> None:
    key = {"kind": scheme.kind, "name": scheme.name, "sql": scheme.sql}
    if models := session.column("catalog/built_with", **key):
        log.warning("until rebuilt, these models keep its earlier text: %s", listing(models))


def _is_file(given: StrPath) -> bool:
    return isinstance(given, os.PathLike) or (given.lower().endswith(".sql") and "\n" not in given)
