"""A scheme's parameters: `set variable k = 1;` declares one; `$k` or getvariable('k') uses it."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import duckdb

from distsim_db.errors import UsageError
from distsim_db.storage import syntax
from distsim_db.storage.session import literal
from distsim_db.storage.syntax import Node, SqlSyntaxError

Value = bool | int | float | str

_DECLARATION = re.compile(r'set\s+variable\s+"?([a-z_]\w*)"?\s*(?:=|to\b)(.*?);?\s*', re.I | re.S)
_TRUTHS = {"true": True, "false": False}


@dataclass(frozen=True)
class Parameter:
    name: str
    default: Value
    # Whether the default was cast to an integer. Any other number may be set to a fraction.
    is_whole: bool

    def value_of(self, given: object) -> Value:
        """A value in the default's type, from Python, TOML or the command line's text."""
        value: Value | None
        if isinstance(self.default, bool):
            wanted, value = "true or false", _TRUTHS.get(str(given).lower())
        elif isinstance(self.default, str):
            wanted, value = "text", given if isinstance(given, str) else None
        else:
            wanted, value = "a whole number" if self.is_whole else "a number", self._number(given)
        if value is None:
            raise UsageError(f"the parameter {self.name} takes {wanted}, not {given!r}.")
        return value

    def _number(self, given: Any) -> float | None:
        try:
            is_number = isinstance(given, Real | str) and not isinstance(given, bool)
            number = float(given) if is_number else math.nan
        except ValueError, OverflowError:
            return None
        if number.is_integer() and isinstance(self.default, int) and abs(number) < 2**53:
            return int(number)
        return number if math.isfinite(number) and not self.is_whole else None


def as_text(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def declared_by(statement: str) -> Parameter | None:
    """None if the statement is no `set variable`."""
    if not (match := _DECLARATION.fullmatch(syntax.skip_comments(statement))):
        return None
    name, node = match[1].lower(), syntax.parse_expression(match[2])
    default = None
    if all(part.get("class") != "SUBQUERY" for part in syntax.walk(node)):
        try:
            default = syntax.value_of(node)
        except duckdb.Error as error:
            raise SqlSyntaxError(f"the default of {name}: {error}") from None
    if not isinstance(default, Value | Decimal):
        raise SqlSyntaxError(f"the default of {name} must be a number, a text, true or false.")
    is_whole = node["class"] == "CAST" and type(default) is int
    return Parameter(name, float(default) if isinstance(default, Decimal) else default, is_whole)


def with_default(sql: str, parameter: Parameter, value: Value) -> str:
    """The text with another default, which is declared below its opening comment if it has none."""
    text = literal(value) if isinstance(value, str) else as_text(value)
    line = f'set variable "{parameter.name}" = {text}{"::integer" * parameter.is_whole};'
    old = rf"""(?im)^[ \t]*set\s+variable\s+"?{parameter.name}\b(?:'[^']*'|[^;'])*;"""
    changed, count = re.subn(old, lambda _: line, sql)
    return changed if count else re.sub(r"\A(--.*\n)*", lambda top: f"{top[0]}{line}\n", sql)


def bound(query: str, values: Mapping[str, Value]) -> str:
    """The query with the values in its syntax tree, so that a stored view needs no session."""
    tree = syntax.parse(query)
    uses = [(node, name) for node in syntax.walk(tree) if (name := _name_used(node))]
    for node, name in uses:
        if name not in values:
            raise SqlSyntaxError(
                f"it has no parameter {name}. Declare it: set variable {name} = 1;"
            )
        constant = _constant(values[name]) | {"alias": node["alias"]}
        node.clear()
        node.update(constant)
    tree["statements"][0]["named_param_map"] = []
    return syntax.query_text(tree)


def _name_used(node: Node) -> str | None:
    if node.get("class") == "PARAMETER":
        return str(node["identifier"]).lower()
    if node.get("class") != "FUNCTION" or node["function_name"].lower() != "getvariable":
        return None
    if [child["class"] for child in node["children"]] != ["CONSTANT"]:
        raise SqlSyntaxError("getvariable takes a parameter's name in quotes.")
    return str(node["children"][0]["value"].get("value")).lower()


def _constant(value: Value) -> Node:
    """Text cast to the value's type: a bare number could mean a column's place, or a decimal."""
    kind = {bool: "boolean", int: "bigint", float: "double", str: "varchar"}[type(value)]
    node = syntax.parse_expression(f"''::{kind}")
    node["child"]["value"]["value"] = as_text(value)
    return node
