"""Finds a scheme by its name or its file, and keeps an analyst's in the database."""

import os
import re
import tomllib
from functools import cache
from pathlib import Path

from distsim_db.errors import UsageError, listing
from distsim_db.files.textfiles import StrPath, read_text
from distsim_db.progress import log
from distsim_db.schemes.scheme import KINDS, Scheme
from distsim_db.storage.resources import folder, sql_names, sql_text
from distsim_db.storage.session import Session

# What --reranking takes for no scheme.
NONE = "none"


@cache
def built_in(kind: str) -> dict[str, Scheme]:
    found = {
        name: Scheme(kind, name, sql_text(f"{kind}/{name}"), f"sql/{kind}/{name}.sql")
        for name in sql_names(kind)
    }
    variants = tomllib.loads((folder("sql") / "variants.toml").read_text(encoding="utf-8"))
    for name, variant in variants.get(kind, {}).items():
        original = found[variant["of"]]
        text = f"-- {variant['description']}\n" + re.sub(r"\A(--.*\n)*", "", original.sql)
        for parameter, default in variant["set"].items():
            text = re.sub(f"(?<=set variable {parameter} = )[^;]*", default, text)
        found[name] = Scheme(kind, name, text, original.origin)
    return dict(sorted(found.items()))


def available(session: Session, kind: str) -> dict[str, Scheme]:
    """The schemes of a kind by name. One stored in the database outranks a later built-in."""
    return built_in(kind) | {
        row["name"]: Scheme(kind, row["name"], row["sql"], row["origin"])
        for row in session.records("catalog/stored_schemes", kind=kind)
    }


def find(session: Session, kind: str, wanted: StrPath) -> Scheme | None:
    """The scheme of this name. A FILE.sql is stored first, so that one command tries an edit."""
    if _is_file(wanted):
        scheme = read(kind, wanted)
        store(session, scheme)
        return scheme
    schemes: dict[str, Scheme | None] = {NONE: None} if kind == "reranking" else {}
    schemes |= available(session, kind)
    if wanted not in schemes:
        raise UsageError(f"unknown --{kind} '{wanted}'. Choose from: {listing(schemes, 100)}.")
    return schemes[str(wanted)]


def read(kind: str, given: StrPath, name: str | None = None) -> Scheme:
    """An analyst's scheme, from a file or from its text."""
    if kind not in KINDS:
        raise UsageError(f"cannot extend '{kind}'. Choose from: {listing(KINDS)}.")
    if _is_file(given):
        path = Path(given).expanduser()
        scheme = Scheme(kind, name or path.stem, read_text(path), str(given))
    elif name is None:
        raise UsageError("SQL given as text needs a name: extend(kind, sql, name='...').")
    else:
        scheme = Scheme(kind, name, str(given), f"{kind} '{name}'")
    if not scheme.name.strip() or _is_file(scheme.name):
        raise UsageError(f"'{scheme.name}' cannot name a scheme. Leave out the .sql.")
    return scheme


def store(session: Session, scheme: Scheme) -> None:
    ours = built_in(scheme.kind).get(scheme.name)
    is_none = (scheme.kind, scheme.name) == ("reranking", NONE)
    if is_none or (ours and ours is available(session, scheme.kind)[scheme.name]):
        raise UsageError(
            f"{scheme.origin}: '{scheme.name}' is the name of a built-in {scheme.kind}. "
            "Give yours another name."
        )
    # This refuses any statement but the contract's, without running one.
    scheme.queries()
    session.guard.trusted.add(scheme.sql)
    key = {"kind": scheme.kind, "name": scheme.name}
    session.run("drop/scheme", **key)
    # The folder stays out of the database, which gets passed around.
    origin = Path(scheme.origin).name if _is_file(scheme.origin) else scheme.origin
    session.run(
        "catalog/store_scheme", **key, description=scheme.description, origin=origin, sql=scheme.sql
    )


def warn_of_older_builds(session: Session, scheme: Scheme) -> None:
    key = {"kind": scheme.kind, "name": scheme.name, "sql": scheme.sql}
    if models := session.column("catalog/built_with", **key):
        log.warning("until rebuilt, these models keep its earlier text: %s", listing(models))


def _is_file(given: StrPath) -> bool:
    return isinstance(given, os.PathLike) or (given.lower().endswith(".sql") and "\n" not in given)
