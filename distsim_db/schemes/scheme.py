"""One scheme: its text, its parameters' values, and the contract that it must keep."""

import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property

import duckdb

from distsim_db.errors import SchemeError, listing
from distsim_db.schemes import parameters
from distsim_db.schemes.parameters import Parameter, Value
from distsim_db.storage import relations, syntax
from distsim_db.storage.resources import header_comment, sql_names, sql_text
from distsim_db.storage.session import Session, creation, quoted

KINDS = ("contexts", "weighting", "measure", "reranking")

COLUMNS = {
    "contexts": ("word", "attribute", "frequency"),
    "weighting": ("word_id", "attribute_id", "weight"),
    "reranking": ("word_id", "neighbour_id", "score"),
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
    origin: str = field(compare=False)
    # The parameters that were set to something other than their default.
    changed: tuple[tuple[str, Value], ...] = ()
    # Whether the text reads tables of the one model that has it, and so can build no other.
    is_frozen: bool = False

    @property
    def description(self) -> str:
        return header_comment(self.sql)

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        found = {name: own for base in self._bases for name, own in base.parameters.items()}
        return found | {own.name: own for own in self._statements if isinstance(own, Parameter)}

    @property
    def values(self) -> dict[str, Value]:
        return {name: own.default for name, own in self.parameters.items()} | dict(self.changed)

    def with_values(self, given: Mapping[str, object]) -> Scheme:
        known = self.parameters
        values = self.values | {name: known[name].value_of(value) for name, value in given.items()}
        changed = (item for item in values.items() if item[1] != known[item[0]].default)
        return replace(self, changed=tuple(changed))

    def as_defaults(self) -> Scheme:
        """The same scheme, with the values that were set written into its text."""
        sql = self.sql
        for name, value in self.changed:
            sql = parameters.with_default(sql, self.parameters[name], value)
        return replace(self, sql=sql, changed=())

    @cached_property
    def query(self) -> str:
        """The one SELECT of any kind but a measure, with the parameters' values in it."""
        return self._bound(self._with_bases(self._select.query))

    @cached_property
    def macros(self) -> dict[str, syntax.Macro]:
        """The three macros of a measure, likewise, in the order of the file."""
        macros: dict[str, syntax.Macro] = {}
        for statement in self._code:
            macro = syntax.parse_macro(statement.query)
            if (
                macro is None
                or macro.name in macros
                or len(macro.parameters) != relations.MEASURE_MACROS.get(macro.name)
            ):
                raise self._refuse(statement.query, _MEASURE_CONTRACT)
            body = self._bound(f"select {macro.body}")[len("select ") :]
            macros[macro.name] = replace(macro, body=body)
        if missing := [name for name in relations.MEASURE_MACROS if name not in macros]:
            raise self.error(f"it does not define {listing(missing)}. {_MEASURE_CONTRACT}")
        return macros

    def queries(self) -> list[str]:
        if self.kind == "measure":
            return [f"select {macro.body}" for macro in self.macros.values()]
        return [self.query]

    @cached_property
    def names_read(self) -> set[str]:
        return set[str]().union(*map(syntax.names_read, self.queries()))

    def is_self_contained(self, session: Session) -> bool:
        """False if it reads a table, file or macro of the analyst's, which may change unseen."""
        ours = relations.MODEL_RELATIONS - {"gold"} | {"word_of()"}
        return self.names_read <= ours.union(session.stable_functions)

    def check_reach(self, session: Session) -> None:
        """No scheme writes files, and only one that the user has just given reads them."""
        for query in self.queries():
            found = session.guard.reach_of(session.connection, query)
            if found.unsafe:
                raise self.error(f"a scheme may not use {listing(sorted(found.unsafe))}.")
            if found.reads and self.sql not in session.guard.trusted:
                raise self.error(
                    f"it reads files with {listing(sorted(found.reads))}, which a scheme from the "
                    f"database may not. If it is yours, pass its file: --{self.kind} FILE.sql."
                )

    def install(self, session: Session, schema: str) -> None:
        """Creates its view or macros in the schema that the session uses."""
        self.check_reach(session)
        if self.kind == "measure":
            self._install_macros(session, schema)
            return
        with self.blamed():
            columns = self._columns(session)
            if missing := [name for name in COLUMNS[self.kind] if name not in columns]:
                raise self.error(
                    f"its SELECT lacks the column {listing(missing)}. It gives "
                    f"{listing(columns)}, and must give {listing(COLUMNS[self.kind])}."
                )
            relations.create_view(session, schema, self.kind, self.query, self.description)
        session.guard.adopt(session.connection, schema, self.kind)

    @contextmanager
    def running(self, session: Session) -> Iterator[None]:
        """For the statements that compute its rows."""
        plan: AbstractContextManager[None] = nullcontext()
        if re.search(r"(?im)^-- *hint: *joins as written", self.sql):
            plan = session.joins_as_written()
        with self.blamed(), plan:
            yield

    def audit(self, session: Session, **given: str) -> None:
        """Refuses the scheme if its audit selects a row."""
        for row in session.records(f"audit/{self.kind}", given=given):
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
            raise self.error(str(error) + self._hint(str(error))) from error

    def _hint(self, message: str) -> str:
        if found := re.search(r"'(max|min)\([^')]*,", message):
            better = "greatest" if found[1] == "max" else "least"
            return f"\nTo choose between two values, SQL has {better}(a, b)."
        if "not found in FROM clause" in message:
            return (
                '\n`distsim sql DB "describe MODEL.RELATION"` lists the columns of what it reads.'
            )
        return ""

    def _columns(self, session: Session) -> list[str]:
        try:
            described = session.execute(f"describe {self.query}").fetchall()
        except _SQL_MISTAKES:
            # Binding the text as written makes DuckDB's message cite the file's own lines.
            written = syntax.skip_comments(self._select.query)
            values = {name: self.values[name.lower()] for name in self._select.named_parameters}
            lines = "\n" * (self._line_of(written) - 1)
            session.execute(f"describe {self._with_bases(lines + written)}", values)
            raise
        return [row[0].lower() for row in described]

    def _install_macros(self, session: Session, schema: str) -> None:
        for macro, statement in zip(self.macros.values(), self._code, strict=True):
            body = relations.qualified(f"select {macro.body}", schema).removeprefix("SELECT ")
            name, arguments = quoted(schema, macro.name), ", ".join(map(quoted, macro.parameters))
            trial = f"{name}({', '.join('sample' for _ in macro.parameters)})::double"
            try:
                session.execute(f"drop macro if exists {name}")
                session.execute(f"{creation('macro', schema, macro.name)}({arguments}) as {body}")
                session.guard.adopt(session.connection, schema, macro.name)
                # In a WHERE clause an aggregate or a window fails to bind, as it should.
                session.execute(f"from (values (1::double)) as t (sample) where {trial} > 0")
            except _SQL_MISTAKES as error:
                cause = str(error).partition("\n\nLINE")[0]
                line = self._line_of(syntax.skip_comments(statement.query))
                raise SchemeError(f"{self.origin}, line {line}: {macro.name}: {cause}") from error

    @cached_property
    def _statements(self) -> list[duckdb.Statement | Parameter]:
        with self.blamed():
            return [parameters.declared_by(own.query) or own for own in syntax.statements(self.sql)]

    @cached_property
    def _bases(self) -> list[Scheme]:
        """The built-in re-rankings that a re-ranking reads as relations."""
        if self.kind != "reranking":
            return []
        with self.blamed():
            read = syntax.names_read(self._select.query)
        return [
            Scheme(self.kind, name, sql_text(f"{self.kind}/{name}"), self.origin)
            for name in sql_names(self.kind)
            if name in read
        ]

    def _with_bases(self, query: str) -> str:
        """They take no line of their own, so that messages still cite the right one."""
        bases = (
            f"{own.name} as ({own.with_values({k: self.values[k] for k in own.parameters}).query})"
            for own in self._bases
        )
        return (
            f"with {', '.join(bases)} from ({query.rstrip().rstrip(';')}\n)"
            if self._bases
            else query
        )

    @property
    def _code(self) -> list[duckdb.Statement]:
        return [own for own in self._statements if not isinstance(own, Parameter)]

    @property
    def _select(self) -> duckdb.Statement:
        contract = f"A {self.kind} file holds exactly one SELECT, and any `set variable`."
        if not self._code:
            raise self.error(f"there is no statement. {contract}")
        for place, statement in enumerate(self._code):
            if place > 0 or statement.type != duckdb.StatementType.SELECT:
                raise self._refuse(statement.query, contract)
        return self._code[0]

    def _bound(self, query: str) -> str:
        with self.blamed():
            return parameters.bound(query, self.values)

    def _line_of(self, text: str) -> int:
        return self.sql.count("\n", 0, max(0, self.sql.rfind(text))) + 1

    def _refuse(self, statement: str, contract: str) -> SchemeError:
        code = syntax.skip_comments(statement)
        return SchemeError(
            f"{self.origin}, line {self._line_of(code)}: `{code.splitlines()[0][:70]}` "
            f"is not allowed here. {contract}"
        )

    def __reduce__(self) -> tuple[type[Scheme], tuple[object, ...]]:
        # A worker parses it anew, as DuckDB's statements cannot be sent.
        return Scheme, (self.kind, self.name, self.sql, self.origin, self.changed)
