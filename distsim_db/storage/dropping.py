"""Removes models, sources, comparisons, experiments and schemes, leaving no dropped text behind."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from distsim_db.errors import DatabaseError, NotFoundError, UsageError, listing
from distsim_db.progress import log
from distsim_db.schemes import KINDS
from distsim_db.storage import catalog, derived
from distsim_db.storage.session import Session, quoted
from distsim_db.storage.store import Store


def drop(store: Store, name: str, kind: str | None) -> None:
    with store.reading() as session:
        doomed = _find(session, name, kind)
        before = _holders(session)
        sides = session.records("catalog/comparisons", name=doomed.get("comparison", [""])[0])
    named = [(kind, names[0]) for kind, names in doomed.items()]
    named += [("model", entry["first_model"]) for entry in sides]
    erases = "source" in doomed or any(key in before for key in named)
    with store.erasing() if erases else store.writing() as session:
        for kind, names in doomed.items():
            _remove(session, kind, names)
        holders = [key for key, ids in _holders(session).items() if ids != before.get(key)]
    log.info("dropped %s", " and ".join(_described(*item) for item in doomed.items()))
    if holders:
        log.warning(
            "its words and counts are still in: %s. Rebuild or drop those to erase them.",
            listing((" ".join(key) for key in holders), 100),
        )


@contextmanager
def erasing_leftovers(store: Store) -> Iterator[None]:
    """If the block replaces a source, or the last counts of a dropped one, their bytes go too."""

    def loads() -> tuple[set[int], set[int]]:
        with store.reading() as session:
            return set(session.column("drop/part_ids")), set[int]().union(
                *_holders(session).values()
            )

    before = loads()
    yield
    if any(earlier - now for earlier, now in zip(before, loads(), strict=True)):
        store.erase_deleted()


def remove_sources(session: Session, names: Sequence[str]) -> None:
    """Also the words that only they had."""
    for script in ("sources", "unused_words", "unused_vectors"):
        session.run_script(f"drop/{script}", names=list(names))


def _holders(session: Session) -> dict[tuple[str, str], set[int]]:
    rows = session.records("drop/holders")
    return {(row["kind"], row["name"]): set(row["part_ids"]) for row in rows}


def _described(kind: str, names: Sequence[str]) -> str:
    if len(names) == 1:
        return f"{kind} {names[0]}"
    return f"{len(names):,} {kind}s: {listing(names, 3)}"


def _find(session: Session, name: str, kind: str | None) -> dict[str, list[str]]:
    """The exact names of what is meant, by kind."""
    known = {
        "model": session.column("catalog/models", name=None),
        "source": session.column("catalog/sources"),
        "comparison": session.column("catalog/comparisons", name=None),
        "experiment": session.column("experiment/names"),
        **{
            k: [row["name"] for row in session.records("catalog/stored_schemes", kind=k)]
            for k in KINDS
        },
    }
    if kind is not None:
        if kind not in known:
            raise UsageError(f"unknown --kind '{kind}'. Choose from: {listing(known)}.")
        known = {kind: known[kind]}
    # What a source held cannot be rebuilt, so a name without its extensions does not remove it.
    found = {
        kind: [own]
        for kind, names in known.items()
        for own in names
        if own == name or (kind in ("model", "comparison") and own.lower() == name.lower())
    }
    if not found and (files := catalog.in_folder(name, known.get("source", ()))):
        return {"source": files}
    if not found:
        choices = "; ".join(f"{kind} {listing(names)}" for kind, names in known.items() if names)
        raise NotFoundError(
            f"there is nothing named '{name}' to drop. There is: {choices or 'none'}."
        )
    if list(found) == ["model", "source"]:
        # One load made both, so one drop removes them.
        (model,) = catalog.find_models(session, [name])
        if model["kind"] == "vectors" and model["sources"] == [name]:
            return found
    if len(found) > 1:
        raise UsageError(f"'{name}' names more than one thing. Pass --kind {' or '.join(found)}.")
    return found


def _remove(session: Session, kind: str, names: Sequence[str]) -> None:
    if kind == "source":
        remove_sources(session, names)
        derived.refresh(session)
        return
    (name,) = names
    if kind == "experiment":
        session.run_script("experiment/forget", experiment=name, kept=[])
    elif kind == "comparison":
        entry = session.record("catalog/comparisons", name=name)
        for side in ("first_model", "second_model"):
            _remove(session, "model", [entry[side]])
    elif kind != "model":
        session.run("drop/scheme", kind=kind, name=name)
    elif others := catalog.clear_model(session, name):
        raise DatabaseError(
            f"the schema of model '{name}' also holds your {listing(others)}. "
            "Move or drop that first."
        )
    else:
        session.execute(f"drop schema if exists {quoted(name)}")
        session.run_script("catalog/forget_model", name=name)
