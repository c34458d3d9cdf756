"""Translates a measure's SQL macros into Python source for the kernel.

Only the templates in this file, parameter names of our own and the repr of floats reach that
source: no text of the macro does. The helpers that the templates call are in loops/arithmetic.py.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

import duckdb

from distsim_db.storage import syntax
from distsim_db.storage.syntax import Macro, Node

# Each level of SQL nests a few levels of Python, whose parser stops at 200.
DEEPEST_EXPRESSION = 40
# `between` and `case x when` repeat their input, so the source could grow exponentially.
LONGEST_SOURCE = 20_000

_SUMS = ("shared", "left_norm", "right_norm")
_FUNCTIONS = {
    ("+", 1): "{}",
    ("-", 1): "(-{})",
    ("+", 2): "({} + {})",
    ("-", 2): "({} - {})",
    ("*", 2): "({} * {})",
    ("/", 2): "np.divide({}, {})",
    ("^", 2): "np.power({}, {})",
    ("**", 2): "np.power({}, {})",
    ("pow", 2): "np.power({}, {})",
    ("power", 2): "np.power({}, {})",
    ("abs", 1): "abs({})",
    ("sign", 1): "sign({})",
    ("sqrt", 1): "np.sqrt({})",
    ("exp", 1): "np.exp({})",
    ("ln", 1): "np.log({})",
    ("log", 1): "np.log10({})",
    ("log10", 1): "np.log10({})",
    ("log2", 1): "np.log2({})",
    ("log", 2): "np.divide(np.log10({1}), np.log10({0}))",
    ("floor", 1): "np.floor({})",
    ("ceil", 1): "np.ceil({})",
    ("tanh", 1): "np.tanh({})",
    ("pi", 0): "np.pi",
}
_FOLDS = {"least": "least({}, {})", "greatest": "greatest({}, {})"}
_COMPARISONS = {
    "COMPARE_EQUAL": "equal({0}, {1})",
    "COMPARE_NOTEQUAL": "(not equal({0}, {1}))",
    "COMPARE_LESSTHAN": "less({0}, {1})",
    "COMPARE_GREATERTHAN": "less({1}, {0})",
    "COMPARE_LESSTHANOREQUALTO": "(not less({1}, {0}))",
    "COMPARE_GREATERTHANOREQUALTO": "(not less({0}, {1}))",
}
_CONJUNCTIONS = {"CONJUNCTION_AND": " and ", "CONJUNCTION_OR": " or "}
_CONDITIONS = {*_COMPARISONS, *_CONJUNCTIONS, "OPERATOR_NOT", "COMPARE_BETWEEN"}
_COMMUTATIVE = {"+", "*", "least", "greatest", "COMPARE_EQUAL", "COMPARE_NOTEQUAL", *_CONJUNCTIONS}


class UntranslatableError(Exception):
    """The macro steps outside the closed list. The message completes a sentence."""


@dataclass(frozen=True)
class Formulas:
    # Defines IS_SLOW, shared_term, score and may_reach, as loops declares them.
    source: str
    # Whether shared_term(x, y) is shared_term(y, x), so that one sum serves both words.
    is_symmetric: bool


def translate(shared_term: Macro, score: Macro) -> Formulas:
    term = _function(shared_term, "shared_term", ("x", "y"))
    is_slow = "np.divide" in term or "np.sqrt" in term
    source = f"IS_SLOW = {is_slow}\n{term}{_function(score, 'score', _SUMS)}"
    source += _definition("may_reach", (*_SUMS, "floor"), _may_reach(score))
    tree = syntax.parse_expression(shared_term.body)
    x, y = shared_term.parameters
    return Formulas(source, _shape(tree, {x: "x", y: "y"}) == _shape(tree, {x: "y", y: "x"}))


def _function(macro: Macro, name: str, parameters: tuple[str, ...]) -> str:
    translator = _Translator(dict(zip(macro.parameters, parameters, strict=True)))
    try:
        body = translator.number(syntax.parse_expression(macro.body), 0)
    except UntranslatableError as reason:
        raise UntranslatableError(f"{name} {reason}") from None
    return _definition(name, parameters, body)


def _definition(name: str, parameters: tuple[str, ...], body: str) -> str:
    return f"\n\n@jit\ndef {name}({', '.join(parameters)}):\n    return {body}\n"


def _may_reach(score: Macro) -> str:
    """A test that every score at or above a positive floor passes.

    For a quotient it is multiplied out, as division and roots are slow, with room for rounding.
    """
    number = _Translator(dict(zip(score.parameters, _SUMS, strict=True))).number
    tree = syntax.parse_expression(score.body)
    if tree.get("function_name") != "/" or not _has_variable(tree):
        return f"{number(tree, 0)} >= floor"
    above, below = tree["children"]
    if below.get("function_name") == "sqrt" and _has_variable(below):
        size = f"{number(above, 0)} * abs({number(above, 0)})"
        bound = f"{number(below['children'][0], 0)} * floor * floor"
    else:
        size, bound = f"abs({number(above, 0)})", f"abs({number(below, 0)}) * floor"
    return f"{size} >= {bound} * (1 - 1e-14) - 1e-300"


def _has_variable(node: Node) -> bool:
    return any(part.get("class") == "COLUMN_REF" for part in syntax.walk(node))


class _Translator:
    def __init__(self, variables: Mapping[str, str]) -> None:
        self._variables = variables

    def number(self, node: Node, depth: int) -> str:
        """Source that gives a float."""
        source = self._number(node, _deeper(depth))
        return _bounded(source) if _has_variable(node) else _constant(node)

    def condition(self, node: Node, depth: int) -> str:
        """Source that gives a bool."""
        kind, depth = node["type"], _deeper(depth)
        if kind in _COMPARISONS:
            sides = (self.number(node[side], depth) for side in ("left", "right"))
            return _COMPARISONS[kind].format(*sides)
        if kind in _CONJUNCTIONS:
            parts = (self.condition(child, depth) for child in node["children"])
            return _bounded(f"({_CONJUNCTIONS[kind].join(parts)})")
        if kind == "OPERATOR_NOT":
            return f"(not {self.condition(node['children'][0], depth)})"
        if kind == "COMPARE_BETWEEN":
            value, low, high = (
                self.number(node[key], depth) for key in ("input", "lower", "upper")
            )
            return f"(not (less({value}, {low}) or less({high}, {value})))"
        return f"({self.number(node, depth)} != 0.0)"

    def _number(self, node: Node, depth: int) -> str:
        kind = node["class"]
        if kind == "CONSTANT":
            return ""  # number() has DuckDB evaluate it
        if kind == "COLUMN_REF" and (name := ".".join(node["column_names"]).lower()):
            if name in self._variables:
                return self._variables[name]
        elif node["type"] in _CONDITIONS:
            return f"(1.0 if {self.condition(node, depth)} else 0.0)"
        elif kind == "CASE":
            checks = [(check["when_expr"], check["then_expr"]) for check in node["case_checks"]]
            return self._choice(checks, node["else_expr"], depth)
        elif kind == "CAST" and node["child"]["class"] == "CONSTANT":
            return ""
        elif kind == "CAST" and self._is_exact_cast(node):
            return self.number(node["child"], depth)
        elif kind == "FUNCTION" and not node["schema"]:
            return self._call(node["function_name"], node["children"], depth)
        raise UntranslatableError(
            f"uses `{syntax.expression_text(node)[:60]}`, which the kernel lacks"
        )

    def _call(self, name: str, children: list[Node], depth: int) -> str:
        if any(child["alias"] for child in children):
            raise UntranslatableError(f"names an argument of {name}(), which the kernel cannot")
        if name == "if" and len(children) == 3:
            return self._choice([(children[0], children[1])], children[2], depth)
        if name in _FOLDS and children:
            arguments = [self.number(child, depth + len(children) - 2) for child in children]
            return reduce(_FOLDS[name].format, arguments)
        if template := _FUNCTIONS.get((name, len(children))):
            return template.format(*(self.number(child, depth) for child in children))
        what = f"{name}()" if name.isidentifier() else f"the operator {name}"
        raise UntranslatableError(f"uses {what}, which the kernel lacks")

    def _choice(self, checks: list[tuple[Node, Node]], otherwise: Node, depth: int) -> str:
        branches = (
            f"{self.number(value, depth)} if {self.condition(test, depth)} else "
            for test, value in checks
        )
        return f"({''.join(branches)}{self.number(otherwise, depth + len(checks) - 1)})"

    @staticmethod
    def _is_exact_cast(node: Node) -> bool:
        target = node["cast_type"]["id"]
        is_condition = node["child"]["type"] in _CONDITIONS
        return target == "DOUBLE" or (is_condition and target in ("INTEGER", "BIGINT", "FLOAT"))


def _deeper(depth: int) -> int:
    if depth >= DEEPEST_EXPRESSION:
        raise UntranslatableError(f"is nested more than {DEEPEST_EXPRESSION} deep")
    return depth + 1


def _bounded(source: str) -> str:
    if len(source) > LONGEST_SOURCE:
        raise UntranslatableError("is too long to compile")
    return source


def _constant(node: Node) -> str:
    try:
        value = syntax.constant_value(node)
    except duckdb.Error:
        raise UntranslatableError("has a constant that is not a number") from None
    if value is None:
        raise UntranslatableError("can be NULL (a CASE needs its ELSE)")
    text = repr(float(value))
    return {"inf": "np.inf", "-inf": "(-np.inf)", "nan": "np.nan"}.get(text, f"({text})")


def _shape(node: Any, variables: Mapping[str, str]) -> str:
    """A text that two trees share if they differ only in the order of commutative operands."""
    if isinstance(node, list):
        return f"[{', '.join(_shape(item, variables) for item in node)}]"
    if not isinstance(node, dict):
        return json.dumps(node)
    if node.get("class") == "COLUMN_REF":
        return variables[node["column_names"][0].lower()]
    if (operator := node.get("function_name", node.get("type"))) in tuple(_COMMUTATIVE):
        operands = node.get("children") or [node["left"], node["right"]]
        return f"{operator}({', '.join(sorted(_shape(item, variables) for item in operands))})"
    parts = (
        f"{key}: {_shape(value, variables)}"
        for key, value in node.items()
        if not key.startswith("query_location")
    )
    return f"{{{', '.join(parts)}}}"
