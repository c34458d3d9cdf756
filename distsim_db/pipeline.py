"""From files to a database and a report in one step: `run`, and `demo` on the data that we ship."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from distsim_db import database
from distsim_db.errors import EmptyModelError, InputError, listing
from distsim_db.files import outputs
from distsim_db.files.textfiles import StrPath
from distsim_db.loading import LoadedSource
from distsim_db.loading.formats import CORPUS_FORMATS, GOLD_FORMATS
from distsim_db.progress import log

if TYPE_CHECKING:
    import pandas as pd

Paths = StrPath | Iterable[StrPath]

DEMO_DATA = Path(__file__).with_name("demo_data")
OPEN_CLASSES = {
    "nouns": "NOUN",
    "verbs": "VERB",
    "adjectives": "ADJ",
    "adverbs": "ADV",
    "proper_nouns": "PROPN",
}
# Even a full lexicon lacks names and slips. Past this share, all words get a model too.
MOST_UNCLASSED = 0.2


@dataclass(frozen=True)
class Run:
    """What a run left behind."""

    database: Path
    report: Path
    models: list[str]
    # None without a gold standard.
    metrics: "pd.DataFrame | None"  # noqa: UP037


def run(
    *files: Paths,
    out: StrPath,
    lexicon: Paths = (),
    gold: Paths = (),
    encoder: StrPath | None = None,
    threads: int | None = None,
    memory_limit: str | None = None,
    force: bool = False,
    **load_options: Any,
) -> Run:
    """Loads the files, builds one model per open word class, evaluates, and writes the report.

    `encoder` is that of `Database.build`. Further options are those of `Database.load`, and
    apply to `files`.
    """
    shared = {"keep_case": load_options.get("keep_case", False), "replace": True}
    shared["language"] = load_options.get("language")
    with _open(out, threads, memory_limit, force) as db:
        # The small files first, so that a mistake in one shows at once.
        given = [
            source
            for path in _paths(gold)
            for source in db.load(path, format=GOLD_FORMATS, **shared)
        ]
        if lexicons := _paths(lexicon):
            given += db.load(lexicons, format="lexicon", **shared)
        given += db.load(*files, **shared | load_options)
        gold_names = [source.name for source in given if source.format in GOLD_FORMATS]
        models = _build_open_classes(db, _selection(db, given), encoder)
        return _finish(db, models, gold_names, force)


def demo(
    out: StrPath = "distsim-demo",
    *,
    threads: int | None = None,
    memory_limit: str | None = None,
    force: bool = False,
) -> Run:
    """Builds nouns and verbs from counts of the works of Machado de Assis."""
    with _open(out, threads, memory_limit, force) as db:
        sources = db.load(sorted(DEMO_DATA.glob("*.xz")), DEMO_DATA / "model-labelled-synonyms.tsv")
        names = {source.format: source.name for source in sources}
        # The trigrams are those around verbs.
        db.build("nouns", pos="NOUN", source=names["triples"])
        db.build("verbs", pos="VERB", source=[names["triples"], names["ngrams"]])
        return _finish(db, ["nouns", "verbs"], [names["synonyms"]], force)


def _paths(given: Paths) -> list[StrPath]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def _open(
    out: StrPath, threads: int | None, memory_limit: str | None, force: bool
) -> database.Database:
    folder = Path(out).expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}.") from error
    outputs.check_page(folder / "report.html", force)
    return database.open(folder / "thesaurus.duckdb", threads=threads, memory_limit=memory_limit)


def _selection(db: database.Database, given: Sequence[LoadedSource]) -> list[str] | None:
    """What to build from: only the files given, if an earlier run left others in the database."""
    names = {source.name for source in given}
    earlier = [
        source
        for source in db.info()["sources"]
        if source["name"] not in names and source["format"] != "encoder"
    ]
    if not earlier:
        return None
    log.warning(
        "%s also holds %s: no earlier corpus is counted, but an earlier lexicon applies",
        db.path,
        listing((source["name"] for source in earlier), 5),
    )
    return [source.name for source in given if source.format in CORPUS_FORMATS]


def _build_open_classes(
    db: database.Database, source: list[str] | None, encoder: StrPath | None
) -> list[str]:
    classes, built = db.word_classes(), []
    for name, pos in OPEN_CLASSES.items():
        try:
            if pos in classes:
                built.append(db.build(name, pos=pos, source=source, encoder=encoder).name)
        except EmptyModelError as reason:
            log.warning("no model of %s: %s", name, reason)
    if not built or db.unclassed_share(source or ()) > MOST_UNCLASSED:
        built.append(db.build("words", source=source, encoder=encoder).name)
    return built


def _finish(db: database.Database, models: list[str], gold: Sequence[str], force: bool) -> Run:
    metrics = db.evaluate(models, gold=gold) if gold else None
    report = db.report(models, gold=gold, out=db.path.with_name("report.html"), force=force)
    return Run(db.path, report, models, metrics)
