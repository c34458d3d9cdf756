"""Finds the coded parts of a contexts query that the window counter can sum.

Such a part reads `cooccurrences` alone, a row at a time. It only passes the source and the codes
on, or asks whether they are NULL. So it treats all words alike, and one row of each kind shows
what it would do with the whole corpus.
"""

from collections.abc import Mapping
from typing import NamedTuple

from distsim_db.building.coded_contexts import CodedPart, is_per_row, is_plain
from distsim_db.storage import syntax
from distsim_db.storage.syntax import Node

_OWN = ("form_code", "lemma_code")
_OTHER = ("other_form_code", "other_lemma_code")
_MIDDLE = "middle_lemma_code"
# By name, the column of `cooccurrences` that each column only passes on. None for any other.
type Origins = Mapping[str, str | None]
_COOCCURRENCES: Origins = {
    **{name: name for name in ("source", *_OWN, *_OTHER, _MIDDLE)},
    **dict.fromkeys(("pos", "share", "distance", "is_rightward", "frequency")),
}


class WindowPart(NamedTuple):
    rows: str
    # The columns of `cooccurrences` that are its word and the other word.
    word: str
    other: str
    # Its keys that are the other word and the one between. Any further key is no code.
    other_key: str
    middle_key: str | None
    has_source: bool


class _UnfitError(Exception):
    pass


def of(part: CodedPart, functions: Mapping[str, bool]) -> WindowPart | None:
    """`functions` are the session's stable ones."""
    try:
        origins = _origins(syntax.parse(part.rows)["statements"][0]["node"], {}, functions)
    except _UnfitError:
        return None
    codes = {name: own for name, own in origins.items() if name.startswith("key_") and own}
    others = [name for name, own in codes.items() if own in _OTHER]
    middle = next((name for name, own in codes.items() if own == _MIDDLE), None)
    word = origins["word_code"]
    if (
        word is None
        or word not in _OWN
        or len(others) != 1
        or len(codes) > 1 + bool(middle)
        or origins.get("source", "source") != "source"
        or origins.get("pos")
        or origins.get("frequency")
    ):
        return None
    return WindowPart(part.rows, word, codes[others[0]], others[0], middle, "source" in origins)


def _origins(select: Node, ctes: Mapping[str, Node], functions: Mapping[str, bool]) -> Origins:
    if not is_plain(select):
        raise _UnfitError
    own_ctes = {cte["key"].lower(): cte["value"] for cte in select["cte_map"]["map"]}
    if own_ctes.keys() & ctes.keys():
        raise _UnfitError
    ctes = {**ctes, **own_ctes}
    given = _of_table(select["from_table"], ctes, functions)
    items = [own for item in select["select_list"] for own in _without_stars(item, given)]
    found: dict[str, str | None] = {}
    for name, item in items:
        # A call on a column of that name could not be told from a function of the schema.
        if name in (*found, "main"):
            raise _UnfitError
        # A name means a column before it means an earlier item.
        found[name] = _origin(item, found | dict(given), functions)
    if select["where_clause"] and _origin(select["where_clause"], found | dict(given), functions):
        raise _UnfitError
    return found


def _of_table(table: Node, ctes: Mapping[str, Node], functions: Mapping[str, bool]) -> Origins:
    if table["sample"] or table.get("column_name_alias") or table.get("schema_name"):
        raise _UnfitError
    if table["type"] == "SUBQUERY":
        return _origins(table["subquery"]["node"], ctes, functions)
    name = table.get("table_name", "").lower()
    if name in ctes and not ctes[name]["aliases"]:
        earlier = dict([*ctes.items()][: [*ctes].index(name)])
        return _origins(ctes[name]["query"]["node"], earlier, functions)
    if name != "cooccurrences" or name in ctes:
        raise _UnfitError
    return _COOCCURRENCES


def _without_stars(item: Node, given: Origins) -> list[tuple[str, Node]]:
    if item["class"] != "STAR":
        return [(syntax.column_name(item), item)]
    if item["columns"] or item["qualified_exclude_list"] or item["rename_list"]:
        raise _UnfitError
    replaced = {own["key"].lower(): own["value"] for own in item["replace_list"]}
    return [
        (name, replaced.get(name, {"class": "COLUMN_REF", "column_names": [name]}))
        for name in given
        if name not in map(str.lower, item["exclude_list"])
    ]


def _origin(node: Node, columns: Origins, functions: Mapping[str, bool]) -> str | None:
    """Raises if the expression computes with a code."""
    if node["class"] == "COLUMN_REF":
        *tables, name = map(str.lower, node["column_names"])
        if name not in columns or any(table in columns for table in tables):
            raise _UnfitError
        return columns[name]
    if not is_per_row(node, functions):
        raise _UnfitError
    inner = [_origin(own, columns, functions) for own in _operands([*node.values()])]
    if any(inner) and node["type"] not in ("OPERATOR_IS_NULL", "OPERATOR_IS_NOT_NULL"):
        raise _UnfitError
    return None


def _operands(within: object) -> list[Node]:
    if isinstance(within, dict):
        return [within] if "class" in within else _operands([*within.values()])
    return [own for item in within for own in _operands(item)] if isinstance(within, list) else []
