"""Turns --source and --where into the documents that a model counts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from distsim_db.errors import UsageError, listing
from distsim_db.storage import derived, syntax
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Session

# The files of sql/model that read `chosen_documents`, and through which it reaches the corpus.
RELATIONS = ("inputs", "left_out_documents")


def queries(session: Session, where: str | None) -> dict[str, str]:
    """`chosen_documents` and what it reads, to pass in `given` with $source_filter."""
    with blamed(session, where):
        matching = _query("true") if where is None else _matching(session, where)
    chosen = sql_text("build/corpus/chosen_documents")
    return derived.selection() | {"matching": matching, "chosen_documents": chosen}


def with_relations(queries: dict[str, str]) -> dict[str, str]:
    """These `queries`, and the `RELATIONS` over them."""
    return queries | {name: sql_text(f"model/{name}") for name in RELATIONS}


def check(session: Session, where: str, label: str) -> None:
    """Refuses a bad condition that was not given as --where, under its own label."""
    with blamed(session, where, f"{label},"):
        session.execute(_matching(session, where, label))
    if not re.search(r"[^\W\d]", where):
        raise UsageError(
            f'{label} names no column: {where}. Write it as in "year between 1789 and 1900".'
        )


def _query(condition: str) -> str:
    return sql_text("build/corpus/matching").replace("the_condition", f"\n{condition}\n")


def _matching(session: Session, where: str, label: str = "--where") -> str:
    tree, plain = (syntax.parse(_query(text)) for text in (where, "true"))
    node = tree["statements"][0]["node"]
    plain["statements"][0]["node"]["where_clause"] = node.get("where_clause")
    if (query := syntax.query_text(plain)) != syntax.query_text(tree):
        raise UsageError(f"{label} takes one condition, such as \"year < 1980 and party = 'D'\".")
    # A recipe travels with the database, and --like runs it again.
    found = session.guard.reach_of(session.connection, query)
    if outside := found.reads | found.unsafe:
        raise UsageError(
            f"{label} may not use {listing(sorted(outside))}. Load the file as --format metadata."
        )
    return query


@contextmanager
def blamed(session: Session, where: str | None, label: str = "--where") -> Iterator[None]:
    if where is None:
        yield
        return
    # A failure ends the transaction, and with it the chance to ask.
    columns = listing((" ".join(item) for item in derived.document_columns(session).items()), 40)
    try:
        yield
    except (syntax.SqlSyntaxError, duckdb.ProgrammingError, duckdb.DataError) as error:
        cause = str(error).splitlines()[0].rstrip(".!")
        raise UsageError(
            f"{label} {where}: {cause}. It is a condition on a row of `documents`, which has: "
            f"{columns}. To add a column, load a table of metadata."
        ) from error
