"""Finds and removes the models, sources and schemes of a database."""

from collections.abc import Collection, Sequence

from distsim_db.errors import DatabaseError, NotFoundError, UsageError, listing
from distsim_db.loading.formats import GOLD_FORMATS
from distsim_db.schemes import KINDS
from distsim_db.storage.session import Record, Session, quoted


def find_models(session: Session, names: Sequence[str]) -> list[Record]:
    """The rows of `models` for these names; all of them for no name."""
    models = {row["name"].lower(): row for row in session.records("catalog/models", name=None)}
    if not models:
        raise NotFoundError(
            f"there is no model {listing(names) if names else 'yet'}. `distsim build` makes one."
        )
    if not names:
        return list(models.values())
    # Vectors also answer to their source's name, which is the file's.
    for model in list(models.values()):
        if model["preset"] == "vectors":
            models.setdefault(model["sources"][0].lower(), model)
    for name in names:
        if name.lower() not in models:
            known = listing(dict.fromkeys(row["name"] for row in models.values()))
            raise NotFoundError(f"there is no model '{name}'. The models are: {known}.")
    found = (models[name.lower()] for name in names)
    return list({model["name"]: model for model in found}.values())


def find_gold(session: Session, wanted: Sequence[str]) -> tuple[list[str], list[str]]:
    """The exact names of these gold standards: those of synonyms, and those of scored pairs."""
    formats = {source["name"]: source["format"] for source in session.records("catalog/sources")}
    names = find_sources(session, wanted, gold=True)
    pair_sets = [name for name in names if formats[name] == "word-pairs"]
    return [name for name in names if name not in pair_sets], pair_sets


def find_sources(session: Session, wanted: Sequence[str], *, gold: bool) -> list[str]:
    """The exact names of gold standards, or else of corpus sources; tags stay as KEY=VALUE.

    A name may leave out its file extensions, and a folder's name stands for the files in it.
    """
    sources = [
        source
        for source in session.records("catalog/sources")
        if (source["format"] in GOLD_FORMATS) == gold and source["format"] != "judgements"
    ]
    names = [source["name"] for source in sources]
    tags = {f"{key}={value}" for source in sources for key, value in source["tags"].items()}
    found = []
    for name in wanted:
        matches = [name] if name in tags and not gold else _matching_names(name, names)
        if not matches:
            kind = "gold standard" if gold else "source"
            known = listing(names if gold else [*names, *sorted(tags)])
            raise NotFoundError(f"there is no {kind} '{name}'. Loaded: {known}.")
        found += matches
    return list(dict.fromkeys(found))


def _matching_names(wanted: str, names: Collection[str]) -> list[str]:
    if wanted in names:
        return [wanted]
    if in_folder := [name for name in names if name.startswith(wanted.rstrip("/") + "/")]:
        return in_folder
    longer = [name for name in names if name.startswith(wanted + ".")]
    if len(longer) > 1:
        raise UsageError(f"'{wanted}' may mean {listing(longer)}. Give the whole name.")
    return longer


def check_model_name(session: Session, name: str) -> None:
    if not name.strip() or not name.isprintable():
        raise UsageError(f"{name!r} cannot name a model. Choose a name such as 'nouns'.")
    for owner in session.column("catalog/name_owner", name=name):
        raise UsageError(
            f"'{name}' cannot name a model: {owner} has that name, and SQL could not tell them "
            "apart. Choose another."
        )


def clear_model(session: Session, name: str, keep: Collection[str] = ()) -> list[str]:
    """Drops what the build put in a model's schema. Returns what the analyst put there."""
    objects = session.records("catalog/schema_objects", name=name)
    for item in objects:
        if item["is_ours"] and item["name"] not in keep:
            session.execute(f"drop {item['kind']} if exists {quoted(name, item['name'])}")
    return [item["name"] for item in objects if not item["is_ours"]]


def drop(session: Session, name: str, kind: str | None) -> str:
    """Drops a model, a source or a stored scheme, and says which it was."""
    names = {
        "model": session.column("catalog/models", name=None),
        "source": session.column("catalog/sources"),
        "experiment": session.column("experiment/names"),
        **{
            k: [row["name"] for row in session.records("catalog/stored_schemes", kind=k)]
            for k in KINDS
        },
    }
    if kind is not None:
        if kind not in names:
            raise UsageError(f"unknown --kind '{kind}'. Choose from: {listing(names)}.")
        names = {kind: names[kind]}
    # What a source held cannot be rebuilt, so only its whole name removes it.
    matches = [
        (kind, known)
        for kind, all_known in names.items()
        for known in all_known
        if known == name or (kind == "model" and known.lower() == name.lower())
    ]
    if not matches:
        choices = "; ".join(f"{kind} {listing(known)}" for kind, known in names.items() if known)
        raise NotFoundError(
            f"there is nothing named '{name}' to drop. There is: {choices or 'none'}."
        )
    if [kind for kind, _ in matches] == ["model", "source"]:
        # One load made both, so one drop removes them.
        (model,) = find_models(session, [name])
        if model["preset"] == "vectors" and model["sources"] == [name]:
            return f"{drop(session, name, 'model')} and {drop(session, name, 'source')}"
    if len(matches) > 1:
        kinds = " or ".join(kind for kind, _ in matches)
        raise UsageError(f"'{name}' names more than one thing. Pass --kind {kinds}.")
    ((kind, name),) = matches
    if kind == "model":
        _drop_model(session, name)
    elif kind == "source":
        session.run_script("catalog/drop_source", name=name)
    elif kind == "experiment":
        session.run_script("experiment/forget", experiment=name, kept=[])
    else:
        session.run("catalog/drop_scheme", kind=kind, name=name)
    return f"{kind} {name}"


def _drop_model(session: Session, name: str) -> None:
    if others := clear_model(session, name):
        raise DatabaseError(
            f"the schema of model '{name}' also holds your {listing(others)}. "
            "Move or drop that first."
        )
    session.execute(f"drop schema if exists {quoted(name)}")
    session.run("catalog/forget_model", name=name)
