"""Finds the parts of a contexts query that can be summed as numbers, and spelled afterwards.

Such a part is a plain SELECT, alone or in a UNION ALL, whose word is word_of(...). Its attribute
and relation are expressions of a few keys: the arguments of word_of, and any other columns. Summing
by the keys and then spelling the distinct ones gives the same cells, several times faster.
"""

from collections.abc import Mapping
from copy import deepcopy
from typing import NamedTuple

from distsim_db.storage import syntax
from distsim_db.storage.syntax import Node

_NOT_PLAIN = ("modifiers", "group_expressions", "having", "qualify", "sample")
_PER_ROW = (
    *("BETWEEN", "CASE", "CAST", "COLUMN_REF", "COMPARISON"),
    *("CONJUNCTION", "CONSTANT", "OPERATOR"),
)


class CodedPart(NamedTuple):
    number: int
    # The query with word_code and key_1, key_2 and so on in place of word and attribute.
    rows: str
    # Its attribute and relation, from a relation attribute_keys.
    spelling: str
    keys: int


def split(query: str, functions: Mapping[str, bool]) -> tuple[list[CodedPart], str | None]:
    """The coded parts, and a query of the rest. `functions` are the session's stable ones."""
    tree = syntax.parse(query)
    whole = tree["statements"][0]["node"]

    def text_of(select: Node) -> str:
        own = [] if select is whole else select["cte_map"]["map"]
        tree["statements"][0]["node"] = select | {"cte_map": {"map": whole["cte_map"]["map"] + own}}
        return syntax.query_text(tree)

    coded, rest = list[CodedPart](), []
    for select in _branches(whole, is_top=True):
        if found := _coded(deepcopy(select), functions):
            keyed, spelling, keys = found
            if select is whole:
                keyed["cte_map"] = {"map": []}
            coded.append(CodedPart(len(coded), text_of(keyed), spelling, keys))
        else:
            rest.append(f"({text_of(select)})")
    return coded, " union all by name ".join(rest) or None if coded else query


def _branches(node: Node, is_top: bool = False) -> list[Node]:
    is_union = node.get("setop_all") and node["setop_type"] in ("UNION", "UNION_BY_NAME")
    if not is_union or node["modifiers"] or (node["cte_map"]["map"] and not is_top):
        return [node]
    branches = [*_branches(node["left"]), *_branches(node["right"])]
    # Without BY NAME, columns go by their places.
    is_by_name = node["setop_type"] == "UNION_BY_NAME" or syntax.has_same_names(*branches)
    return branches if is_by_name else [node]


def is_plain(select: Node) -> bool:
    """Whether it has no clause that groups, sorts or samples."""
    return (
        select["type"] == "SELECT_NODE"
        and select["aggregate_handling"] == "STANDARD_HANDLING"
        and not any(select[part] for part in _NOT_PLAIN)
    )


def is_per_row(node: Node, functions: Mapping[str, bool]) -> bool:
    """Whether this node of an expression gives one value, which depends on its operands alone."""
    if node["class"] == "FUNCTION":
        return functions.get(f"{node['function_name']}()", False) and not syntax.is_dot_call(node)
    return node["class"] in _PER_ROW


def _is_word_of(node: Node) -> bool:
    return node.get("function_name") == "word_of" and len(node["children"]) == 1


def _coded(select: Node, functions: Mapping[str, bool]) -> tuple[Node, str, int] | None:
    if not is_plain(select):
        return None
    items = {syntax.column_name(item): item for item in select["select_list"]}
    if (
        len(items) < len(select["select_list"])
        or any(node.get("class") == "STAR" for node in syntax.walk(select["select_list"]))
        or not ("attribute" in items and _is_word_of(items.get("word", {})))
    ):
        return None
    word, attribute = items.pop("word"), items.pop("attribute")
    relation = deepcopy(items.get("relation")) or syntax.parse_expression("null as relation")
    keys: dict[str, Node] = {}
    if not _take_keys([attribute, relation], keys, functions) or not keys:
        return None
    select["select_list"] = [
        *items.values(),
        word["children"][0] | {"alias": "word_code"},
        *(key | {"alias": f"key_{n}"} for n, key in enumerate(keys.values(), start=1)),
    ]
    # The rest may refer to the two columns that have gone.
    rest = syntax.walk([select["select_list"], select["where_clause"]])
    used = (node.get("column_names") or [node.get("schema", "")] for node in rest)
    if any(names[0].lower() in ("word", "attribute") for names in used):
        return None
    spelling = syntax.parse("select * from attribute_keys")
    spelling["statements"][0]["node"]["select_list"] += [
        attribute | {"alias": "attribute"},
        relation | {"alias": "relation"},
    ]
    return select, syntax.query_text(spelling), len(keys)


def _take_keys(
    expressions: list[Node], keys: dict[str, Node], functions: Mapping[str, bool]
) -> bool:
    """Replaces what the expressions read by key_1 and so on. False if they read more than a row."""
    for node in syntax.walk(expressions):
        if _is_word_of(node):
            read = node["children"][0]
        elif node.get("class") == "COLUMN_REF" and not node.get("is_key"):
            read = node
        elif "class" in node and not is_per_row(node, functions):
            return False
        else:
            continue
        text = syntax.expression_text(read | {"alias": ""})
        keys.setdefault(text, dict(read))
        read.clear()
        read.update(syntax.parse_expression(f"key_{list(keys).index(text) + 1}"), is_key=True)
    return True
