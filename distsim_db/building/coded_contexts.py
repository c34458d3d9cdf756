"""Tells whether contexts can be summed as numbers, which is several times faster than as text.

They can if they take these columns straight from the two dictionaries, whatever else they do.
"""

from collections.abc import Iterator

from distsim_db.storage import syntax
from distsim_db.storage.syntax import Node

_SPELLED = [
    ("attribute", "window_attributes.attribute"),
    ("relation", "window_attributes.relation"),
    ("word", "ngram_words.word"),
]
_CODES = {"word_code": "ngram_words.code", "attribute_code": "window_attributes.attribute_code"}


def with_codes(query: str) -> str | None:
    """The query with the codes of its words and attributes added; None if it has none."""
    tree = syntax.parse(query)
    select = tree["statements"][0]["node"]
    if select["type"] != "SELECT_NODE" or select["aggregate_handling"] != "STANDARD_HANDLING":
        return None
    columns = [
        ((item["alias"] or _origin(item).rpartition(".")[2]).lower(), _origin(item))
        for item in select["select_list"]
    ]
    names = {*dict(_SPELLED), *_CODES, "pos"}
    ctes = {cte["key"].lower() for cte in select["cte_map"]["map"]}
    if (
        any(select[part] for part in ("modifiers", "group_expressions", "having", "qualify"))
        or any(node.get("class") == "STAR" for node in syntax.walk(select["select_list"]))
        or sorted(column for column in columns if column[0] in names) != _SPELLED
        or not {"ngram_words", "window_attributes"} <= {*_tables(select["from_table"])} - ctes
    ):
        return None
    for name, origin in _CODES.items():
        select["select_list"].append(syntax.parse_expression(f"{origin} as {name}"))
    _skip_dictionaries(select)
    return syntax.query_text(tree)


def _skip_dictionaries(select: Node) -> None:
    """Where they are joined last, and only to spell, the codes can come from the joins' keys."""
    source, keys = select["from_table"], {}
    while source["type"] == "JOIN" and (source["condition"] or {}).get("type") == "COMPARE_EQUAL":
        sides = {_origin(source["condition"][side]): side for side in ("left", "right")}
        table = source["right"].get("table_name")
        own = [n for n, key in _CODES.items() if key in sides and key.startswith(f"{table}.")]
        if not own or source["right"]["alias"]:
            break
        other = "left" if sides[_CODES[own[0]]] == "right" else "right"
        keys[own[0]] = source["condition"][other] | {"alias": own[0]}
        source = source["left"]
    spelling = {*dict(_SPELLED).values(), *_CODES.values()}
    kept = [item for item in select["select_list"] if _origin(item) not in spelling]
    rest = {"select_list": [*kept, *keys.values()], "from_table": source}
    used = (node.get("column_names") for node in syntax.walk([rest, select["where_clause"]]))
    theirs = {part for origin in spelling for part in origin.split(".")}
    if len(keys) == len(_CODES) and all(own[0].lower() not in theirs for own in used if own):
        select |= rest


def _origin(node: Node) -> str:
    """table.column for a plain reference, and otherwise nothing."""
    return ".".join(node.get("column_names", ()))


def _tables(node: Node) -> Iterator[str]:
    """The tables that every row of a FROM clause has a row of, and that keep their names."""
    if node["type"] == "JOIN" and node["join_type"] == "INNER" and node["ref_type"] == "REGULAR":
        yield from (*_tables(node["left"]), *_tables(node["right"]))
    elif node["type"] == "BASE_TABLE" and not (node["alias"] or node["schema_name"]):
        yield node["table_name"]
