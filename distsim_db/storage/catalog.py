"""Finds the models and sources of a database."""

from collections.abc import Collection, Iterable, Sequence

from distsim_db.errors import NotFoundError, UsageError, listing
from distsim_db.loading.formats import GOLD_FORMATS
from distsim_db.storage.session import Record, Session, quoted

_NO_CORPUS = ("judgements", "metadata")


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
        if model["kind"] == "vectors":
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
        if (source["format"] in GOLD_FORMATS) == gold and source["format"] not in _NO_CORPUS
    ]
    names = dict.fromkeys(source["name"] for source in sources)
    tags = {f"{key}={value}" for source in sources for key, value in source["tags"].items()}
    pairs = [name for name in wanted if "=" in name and not gold]
    selectors = tags.union(session.column("catalog/tags", selectors=pairs) if pairs else ())
    found = []
    for name in wanted:
        matches = [name] if name in selectors and not gold else matching_names(name, names)
        if not matches:
            kind = "gold standard" if gold else "source"
            known = listing(names if gold else [*names, *sorted(tags)])
            raise NotFoundError(f"there is no {kind} '{name}'. Loaded: {known}.")
        found += matches
    return list(dict.fromkeys(found))


def in_folder(folder: str, names: Iterable[str]) -> list[str]:
    """The sources that were loaded from a folder, which a shell may spell ./texts/."""
    start = folder.removeprefix("./").rstrip("/") + "/"
    return [name for name in names if name.startswith(start)]


def matching_names(wanted: str, names: Collection[str]) -> list[str]:
    if wanted in names:
        return [wanted]
    if files := in_folder(wanted, names):
        return files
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
