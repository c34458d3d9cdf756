"""Reads and rewrites SQL through DuckDB's own parser, whose trees are JSON."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import duckdb

Node = dict[str, Any]

# The storage format of our files, which DuckDB 1.4 and 1.5 clients read too. It also fixes the
# shape of the trees, which otherwise changes with each release of DuckDB.
STORAGE_VERSION = "v1.4.0"
# DuckDB reads back JSON of up to 256 levels, and a level of SQL takes two or three.
DEEPEST_TREE = 250


class SqlSyntaxError(Exception):
    """Text that DuckDB's parser refuses."""


@dataclass(frozen=True)
class Macro:
    name: str
    parameters: tuple[str, ...]
    body: str


@cache
def _scratch() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(
        config={
            "storage_compatibility_version": STORAGE_VERSION,
            "enable_external_access": False,
            "threads": 1,
        }
    )


def _value(query: str, *parameters: str) -> Any:
    with _scratch().cursor() as cursor:
        return cursor.execute(query, parameters).fetchall()[0][0]


def statements(text: str) -> list[duckdb.Statement]:
    """Splits a script without running it."""
    try:
        with _scratch().cursor() as cursor:
            return cursor.extract_statements(text)
    except duckdb.Error as error:
        raise SqlSyntaxError(str(error)) from None


@lru_cache(maxsize=256)
def _serialized(query: str) -> str:
    return str(_value("select json_serialize_sql(?)", query))


def parse(query: str) -> Node:
    too_deep = SqlSyntaxError(
        "it is nested too deeply: the limit is about 80 levels. Split it into CTEs or columns."
    )
    try:
        tree: Node = json.loads(_serialized(query))
    except RecursionError:
        raise too_deep from None
    if tree["error"]:
        raise SqlSyntaxError(tree["error_message"])
    if _depth(tree) > DEEPEST_TREE:
        raise too_deep
    return tree


def _depth(tree: Node) -> int:
    deepest, pending = 0, list[tuple[Any, int]]([(tree, 0)])
    while pending:
        node, depth = pending.pop()
        deepest = max(deepest, depth)
        children = node.values() if isinstance(node, dict) else node
        pending += [(child, depth + 1) for child in children if isinstance(child, dict | list)]
    return deepest


def parse_expression(expression: str) -> Node:
    node: Node = parse(f"select {expression}")["statements"][0]["node"]["select_list"][0]
    return node


def query_text(tree: Node) -> str:
    return str(_value("select json_deserialize_sql(?)", json.dumps(tree)))


def expression_text(node: Node) -> str:
    tree = parse("select 1")
    tree["statements"][0]["node"]["select_list"] = [node]
    return query_text(tree).removeprefix("SELECT ")


def value_of(node: Node) -> object:
    return _value(f"select {expression_text(node)}")


def constant_value(node: Node) -> float | None:
    """What DuckDB makes of an expression without columns, whose arithmetic may be decimal."""
    value: float | None = _value(f"select ({expression_text(node)})::double")
    return value


def walk(node: Any) -> Iterator[Node]:
    """Every node of a tree."""
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from walk(child)


def nodes(query: str) -> list[Node]:
    """Every node of a query's tree, in no order. Far quicker than `walk`."""
    found: list[Node] = []
    try:
        json.loads(_serialized(query), object_hook=lambda node: found.append(node) or node)  # type: ignore[func-returns-value]
    except RecursionError:
        raise SqlSyntaxError("it is nested too deeply.") from None
    if found[-1]["error"]:
        raise SqlSyntaxError(found[-1]["error_message"])
    return found


def view_query(definition: str) -> str:
    """The SELECT of a CREATE VIEW as DuckDB spells it. Any other text is returned as it is."""
    start = re.match(r'CREATE VIEW (?:"[^"]*"|[^"])*? AS ', definition)
    return definition[start.end() :] if start else definition


def token_value(token: str) -> str:
    """A name or a string without its quotes, or any other token without what follows it."""
    if quoted := re.match(r"""(["'])((?:(?!\1).|\1\1)*)\1""", token, re.DOTALL):
        return quoted[2].replace(quoted[1] * 2, quoted[1])
    return re.split(r"\s|--|/\*", token, maxsplit=1)[0]


def names_read(query: str) -> set[str]:
    """The relations, other than its own CTEs, and the functions that a query names."""
    names, ctes = set(), set()
    for node in walk(parse(query)):
        ctes |= {cte["key"].lower() for cte in node.get("cte_map", {}).get("map", [])}
        if node.get("type") == "BASE_TABLE":
            names.add(".".join(filter(None, [node["schema_name"], node["table_name"]])).lower())
        elif node.get("class") == "FUNCTION":
            names.add(node["function_name"] + "()")
    return names - ctes


def column_name(item: Node) -> str:
    """That of an item in a select list; empty if DuckDB would make one up."""
    return str(item.get("alias") or item.get("column_names", [""])[-1]).lower()


def is_dot_call(node: Node) -> bool:
    """Whether it may be a call such as pos.lower(), whose column the tree has as a schema."""
    return node.get("class") == "FUNCTION" and node["schema"] not in ("", "main")


def has_same_names(*selects: Node) -> bool:
    """Whether each names its columns, and alike."""
    names = [[*map(column_name, select.get("select_list", [{}]))] for select in selects]
    return all(own == names[0] and all(own) for own in names)


def skip_comments(statement: str) -> str:
    """A statement from its first keyword on."""
    tokens = duckdb.tokenize(statement)
    start = next((start for start, kind in tokens if kind != duckdb.token_type.comment), 0)
    return statement.encode()[start:].decode().strip()


def parse_macro(statement: str) -> Macro | None:
    """The parts of `create macro name(a, b) as body`; None for any other statement."""
    source = statement.encode()
    starts = duckdb.tokenize(statement)
    ends = [start for start, _ in starts[1:]] + [len(source)]
    tokens = [
        (source[start:end].decode().strip().strip('"').lower(), start, end)
        for (start, kind), end in zip(starts, ends, strict=True)
        if kind != duckdb.token_type.comment
    ]
    while tokens and tokens[-1][0] == ";":
        tokens.pop()
    words = [word for word, _, _ in tokens]
    if "(" not in words or ")" not in words:
        return None
    opening, closing = words.index("("), words.index(")")
    keywords = set(words[1 : opening - 1]) - {"or", "replace", "temp", "temporary"}
    inside = words[opening + 1 : closing]
    if (
        words[0] != "create"
        or keywords not in ({"macro"}, {"function"})
        or words[closing + 1 : closing + 2] != ["as"]
        or words[closing + 2 : closing + 3] in ([], ["table"])
    ):
        return None
    # A parameter's name may be followed by a type; the engines always pass doubles.
    names = [word for before, word in zip([",", *inside], inside, strict=False) if before == ","]
    body = source[tokens[closing + 2][1] : tokens[-1][2]].decode().strip()
    return Macro(words[opening - 1], tuple(names), body)


@lru_cache(maxsize=256)
def qualify(query: str, schema: str, relations: frozenset[str], macros: frozenset[str]) -> str:
    """Pins these relations and macros to a schema, so that no temporary object can replace them."""
    tree = parse(query)
    _qualify(tree, schema, relations, macros)
    return query_text(tree)


def _qualify(node: Any, schema: str, relations: frozenset[str], macros: Collection[str]) -> None:
    if isinstance(node, list):
        for item in node:
            _qualify(item, schema, relations, macros)
        return
    if not isinstance(node, dict):
        return
    # A CTE hides a relation from what follows it, and from its own body only if it is recursive.
    for cte in node.get("cte_map", {}).get("map", []):
        _qualify(cte["value"], schema, relations, macros)
        relations -= {cte["key"].lower()}
    if node.get("type") == "RECURSIVE_CTE_NODE":
        relations -= {node["cte_name"].lower()}
    elif node.get("type") == "BASE_TABLE":
        if not node["schema_name"] and node["table_name"].lower() in relations:
            node["schema_name"] = schema
    elif node.get("class") == "FUNCTION" and not node["schema"] and node["function_name"] in macros:
        node["schema"] = schema
    for key, child in node.items():
        if key != "cte_map":
            _qualify(child, schema, relations, macros)
