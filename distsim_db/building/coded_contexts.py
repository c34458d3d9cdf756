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
    # The name and the origin of each column, which only a plain reference has.
    columns = [
        ((item["alias"] or origin.rpartition(".")[2]).lower(), origin)
        for item in select["select_list"]
        for origin in [".".join(item.get("column_names", ()))]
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
    return syntax.query_text(tree)


def _tables(node: Node) -> Iterator[str]:
    """The tables that every row of a FROM clause has a row of, and that keep their names."""
    if node["type"] == "JOIN" and node["join_type"] == "INNER" and node["ref_type"] == "REGULAR":
        yield from (*_tables(node["left"]), *_tables(node["right"]))
    elif node["type"] == "BASE_TABLE" and not (node["alias"] or node["schema_name"]):
        yield node["table_name"]
