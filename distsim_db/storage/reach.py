"""Tells from its syntax tree what a query reads, and whether it reaches outside the database."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import duckdb

from distsim_db.storage import syntax

# The lists are closed, since several table functions write files, and `query` runs any text.
_PURE = frozenset({"range", "generate_series", "unnest", "repeat", "repeat_row"})
_CATALOG = frozenset(
    f"duckdb_{kind}" for kind in ("columns", "functions", "schemas", "tables", "views")
)
_HARMLESS = _PURE | _CATALOG | {"json_each", "json_tree"}
FILE_READERS = frozenset(
    {"glob", "parquet_scan", "read_blob", "read_parquet", "read_text"}
    | {f"read_{kind}{end}" for kind in ("csv", "json", "ndjson") for end in ("", "_auto")}
)
# It binds the text that it is given, and with it that text's table functions.
PLANNER = "json_serialize_plan"


class Name(NamedTuple):
    """A relation or a function, in lower case. The schema is '' where the query gives none."""

    schema: str
    name: str
    is_function: bool = False

    @classmethod
    def of(cls, schema: str, name: str, is_function: bool = False) -> Name:
        # DuckDB ignores the case of ASCII letters only.
        return cls(schema.encode().lower().decode(), name.encode().lower().decode(), is_function)

    def __str__(self) -> str:
        return ".".join(filter(None, self[:2])) + "()" * self.is_function


@dataclass
class Reach:
    # The stored objects that it may mean.
    names: set[Name] = field(default_factory=set)
    # How it reads files, and what it does that may also write them.
    reads: set[str] = field(default_factory=set)
    unsafe: set[str] = field(default_factory=set)


def of_query(query: str, stored: Container[Name]) -> Reach:
    """`stored` are the database's relations and table macros: other dotted names may be files."""
    found = Reach()
    for node in syntax.nodes(query):
        if node.get("class") == "FUNCTION":
            name = node["function_name"]
            found.names |= {Name.of(schema, name, True) for schema in ("", node["schema"])}
            found.unsafe |= {f"{name}()"} if name.lower() == PLANNER else set()
        elif node.get("type") == "TABLE_FUNCTION":
            function = node["function"]
            macro = Name.of(
                function.get("schema") or "main", function.get("function_name", ""), True
            )
            if macro.name in FILE_READERS:
                found.reads.add(f"{macro.name}()")
            elif macro.name not in _HARMLESS and (function.get("catalog") or macro not in stored):
                found.unsafe.add(f"{macro.name}()")
        elif node.get("type") == "BASE_TABLE":
            table = Name.of(node["schema_name"], node["table_name"])
            found.names.add(table)
            # DuckDB takes a name that it cannot find for a file's, dots and all.
            path = ".".join(filter(None, (node["catalog_name"], str(table))))
            if "." in path and (node["catalog_name"] or not table.schema or table not in stored):
                found.reads.add(f"'{path}'")
        elif node.get("type") == "SHOW_REF":
            found.unsafe.add("describe or summarize")
    return found


def of_statement(statement: str) -> Reach:
    """For what is no SELECT, and so has no tree: every word in it may name something."""
    source = statement.encode()
    starts = [start for start, _ in duckdb.tokenize(statement)]
    words = ["", ""]
    for start, end in pairwise([*starts, len(source)]):
        words.append(syntax.token_value(source[start:end].decode()))
    found = Reach(unsafe={f"{PLANNER}()"} if PLANNER in statement.lower() else set())
    for before, dot, word, after in zip(
        words, words[1:], words[2:], [*words[3:], ""], strict=False
    ):
        found.names.add(Name.of(before if dot == "." else "", word))
        if after == "(":
            found.names |= {Name.of(schema, word, True) for schema in ("", before)}
    return found
