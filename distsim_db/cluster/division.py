"""Decides whether a query's result is the sum of its results on the shards of what it reads.

docs/scale.md states the rule. It errs on one side only: what it cannot show, it refuses.
"""

from collections.abc import Mapping
from enum import Enum, auto

from distsim_db.storage import syntax
from distsim_db.storage.syntax import Node


class Kind(Enum):
    """What a shard has of a relation."""

    ALL = auto()
    # Some of its rows.
    ROWS = auto()
    # Some of its rows, each with a part of its frequency.
    SUMS = auto()


class IndivisibleError(Exception):
    """Its text says why, after "as it"."""


# The joins that treat each row of one side on its own, by that side.
_ROW_BY_ROW = {"left": ("INNER", "LEFT", "SEMI", "ANTI"), "right": ("INNER", "RIGHT")}
# Macros, and functions that are table functions too.
_ALSO_PER_ROW = {"word_of()", "generate_subscripts()", "unnest()", "range()", "repeat()"}
_ACROSS_ROWS = ("group_expressions", "having", "qualify", "sample", "modifiers")

type Kinds = Mapping[str, Kind]


def check(query: str, kinds: Kinds, functions: Mapping[str, bool]) -> None:
    """`kinds` has what it may read, and `functions` are the session's stable ones."""
    per_row = {name for name, is_scalar in functions.items() if is_scalar}
    for name in sorted(syntax.names_read(query) - {*kinds, *functions, "word_of()"}):
        raise IndivisibleError(f"reads {name}")
    rule = _Rule(per_row | _ALSO_PER_ROW)
    if rule.of_query(syntax.parse(query)["statements"][0]["node"], kinds) is Kind.ALL:
        raise IndivisibleError("reads nothing that could be divided")


class _Rule:
    def __init__(self, per_row: set[str]) -> None:
        self._per_row = per_row

    def of_query(self, node: Node, kinds: Kinds) -> Kind:
        for cte in node["cte_map"]["map"]:
            own = self.of_query(cte["value"]["query"]["node"], kinds)
            if own is Kind.SUMS and cte["value"]["aliases"]:
                raise _uses_frequency()
            kinds = {**kinds, cte["key"].lower(): own}
        if node["type"] == "SELECT_NODE":
            kind = self._of_select(node, kinds)
        elif node["type"] == "SET_OPERATION_NODE":
            kind = self._of_union(node, kinds)
        else:
            raise IndivisibleError("is recursive")
        self._check_subqueries(node["modifiers"], kinds)
        if kind is not Kind.ALL and any(node.get(part) for part in _ACROSS_ROWS):
            raise _across_rows()
        return kind

    def _of_union(self, node: Node, kinds: Kinds) -> Kind:
        sides = {self.of_query(node[side], kinds) for side in ("left", "right")}
        if sides == {Kind.ALL}:
            return Kind.ALL
        if Kind.ALL in sides or not (node["setop_all"] and node["setop_type"].startswith("UNION")):
            raise _across_rows()
        if Kind.SUMS not in sides:
            return Kind.ROWS
        if node["setop_type"] == "UNION" and not syntax.has_same_names(node["left"], node["right"]):
            raise _uses_frequency()
        return Kind.SUMS

    def _of_select(self, node: Node, kinds: Kinds) -> Kind:
        kind = self._of_table(node["from_table"], kinds)
        expressions = [own for part, own in node.items() if part not in ("from_table", "cte_map")]
        self._check_subqueries(expressions, kinds)
        if kind is Kind.ALL:
            return kind
        if node["aggregate_handling"] != "STANDARD_HANDLING":
            raise _across_rows()
        for own in _outside_subqueries(expressions):
            if "function_name" in own and (
                own["class"] == "WINDOW" or f"{own['function_name']}()" not in self._per_row
            ):
                raise _across_rows()
        if kind is Kind.SUMS and not _passes_frequency_on(node):
            raise _uses_frequency()
        return kind

    def _of_table(self, table: Node, kinds: Kinds) -> Kind:
        match table["type"]:
            case "BASE_TABLE":
                if (kind := kinds.get(table["table_name"].lower())) is None:
                    raise IndivisibleError(f"reads {table['table_name']}")
            case "SUBQUERY":
                kind = self.of_query(table["subquery"]["node"], kinds)
            case "JOIN":
                kind = self._of_join(table, kinds)
            case "EMPTY" | "EXPRESSION_LIST" | "TABLE_FUNCTION":
                self._check_subqueries(table, kinds)
                kind = Kind.ALL
            case _:
                raise _across_rows()
        if kind is not Kind.ALL and table["sample"]:
            raise _across_rows()
        return kind

    def _of_join(self, join: Node, kinds: Kinds) -> Kind:
        self._check_subqueries(join["condition"], kinds)
        sides = {side: self._of_table(join[side], kinds) for side in _ROW_BY_ROW}
        divided = [side for side, kind in sides.items() if kind is not Kind.ALL]
        if not divided:
            return Kind.ALL
        if (
            len(divided) > 1
            or join["join_type"] not in _ROW_BY_ROW[divided[0]]
            or join["ref_type"] not in ("REGULAR", "CROSS", "NATURAL")
        ):
            raise _across_rows()
        return sides[divided[0]]

    def _check_subqueries(self, expressions: object, kinds: Kinds) -> None:
        for own in _outside_subqueries(expressions):
            if "subquery" in own and self.of_query(own["subquery"]["node"], kinds) is not Kind.ALL:
                raise _across_rows()


def _outside_subqueries(node: object) -> list[Node]:
    if isinstance(node, dict):
        return [node, *_outside_subqueries([v for key, v in node.items() if key != "subquery"])]
    return [own for v in node for own in _outside_subqueries(v)] if isinstance(node, list) else []


def _passes_frequency_on(select: Node) -> bool:
    """Whether a SELECT from one table gives its frequency as it is, and has no other use for it."""
    table = select["from_table"]
    if table["type"] == "JOIN" or table["column_name_alias"]:
        return False
    passing = [item for item in select["select_list"] if _is_frequency(item)]
    others = [item for item in select["select_list"] if not _is_frequency(item)]
    # A table's name alone stands for its whole row.
    barred = {"frequency", table["alias"].lower(), table.get("table_name", "").lower()}
    return len(passing) == 1 and not any(
        own.get("class") in ("STAR", "POSITIONAL_REFERENCE")
        or own.get("alias", "").lower() == "frequency"
        or (syntax.is_dot_call(own) and own["schema"].lower() in barred)
        or own.get("column_names", ["?"])[-1].lower() in barred
        for own in syntax.walk([others, select["where_clause"]])
    )


def _is_frequency(item: Node) -> bool:
    if item["class"] == "STAR":
        changes = ("columns", "exclude_list", "qualified_exclude_list", "replace_list")
        return not any(item[change] for change in (*changes, "rename_list"))
    names = item.get("column_names", [""])[-1], item["alias"] or "frequency"
    return {name.lower() for name in names} == {"frequency"}


def _across_rows() -> IndivisibleError:
    return IndivisibleError("combines or compares several rows")


def _uses_frequency() -> IndivisibleError:
    return IndivisibleError("needs an n-gram's frequency in the whole corpus")
