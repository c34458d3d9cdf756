"""Remakes what follows from the loaded rows, whenever those change."""

from collections.abc import Collection

from distsim_db.errors import InputError, listing
from distsim_db.storage import relations
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import STORE, Session, literal, quoted

MOST_COLUMNS = 200


def refresh(session: Session) -> None:
    _replace(session, "inflections")
    _type_documents(session)
    for model in session.records("derived/counted_models"):
        now = session.record("build/corpus/basis", given=selection(), **model)
        session.run("derived/out_of_date", name=model["name"], **now)


def selection() -> dict[str, str]:
    """The documents that $source_filter selects, to pass in `given`."""
    return {"named_documents": sql_text("build/corpus/named_documents")}


def document_columns(session: Session) -> dict[str, str]:
    """The columns of `documents`, with their types."""
    described = session.execute(f"describe {quoted(STORE, 'typed_documents')}")
    return {name: kind.lower() for name, kind, *_ in described.fetchall()}


def _replace(session: Session, table: str, **values: object) -> None:
    session.execute(f"drop table if exists {quoted(STORE, table)}")
    session.fill(STORE, table, f"derived/{table}", **values)


def _type_documents(session: Session) -> None:
    session.stage("derived/described_documents")
    _replace(session, "document_values")
    session.run_script("derived/value_macros")
    session.stage("derived/column_types")
    types = {key: kind for key, _, kind in session.rows("column_types")}
    _check_width(types)
    columns = (
        f"any_value(case key when {literal(key)} then value end)::{kind} as {quoted(key)}"
        for key, kind in types.items()
    )
    pivot = sql_text("derived/typed_values").replace("all_keys", ", ".join(columns))
    given = {"castable_values": sql_text("derived/castable_values"), "typed_values": pivot}
    _replace(session, "typed_documents", given=given)
    # A view remembers the columns that it had.
    relations.reinstall(session, "documents")


def _check_width(keys: Collection[str]) -> None:
    if len(keys) > MOST_COLUMNS:
        raise InputError(
            f"the documents would have {len(keys):,} columns of metadata, and the limit is "
            f"{MOST_COLUMNS}: {listing(keys, 5)}. Load fewer."
        )
