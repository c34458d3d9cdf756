"""Builds one model and enters it in the catalog, inside the caller's transaction."""

from dataclasses import asdict

from distsim_db import schemes
from distsim_db.building import counting, opposites, steps, vectors
from distsim_db.building.settings import Settings
from distsim_db.engines import Comparer, store_neighbours
from distsim_db.progress import Bar
from distsim_db.storage import catalog, relations
from distsim_db.storage.session import Record, Session, quoted
from distsim_db.version import __version__


def build(
    session: Session, name: str, settings: Settings, bar: Bar, compare: Comparer = store_neighbours
) -> str:
    """Builds or rebuilds a model, and returns its name as the catalog spells it."""
    catalog.check_model_name(session, name)
    name = next(iter(session.column("catalog/models", name=name)), name)
    settings = steps.resolve(session, settings)
    is_dense = vectors.are_chosen(session, settings)
    create_schema(session, name, keep=() if is_dense else counting.COUNT_TABLES)
    if is_dense:
        facts = vectors.fill(session, name, settings, bar)
    else:
        facts = _fill(session, name, settings, bar, compare)

    bar.step("Saving")
    views = ("gold_pairs", "gold_words", "word_scores", "senses")
    for view in views if is_dense else (*views, "sense_attributes"):
        relations.install(session, name, f"model/{view}")
    relations.comment_columns(session, name)
    session.run("catalog/forget_model", name=name)
    session.run(
        "build/record",
        **{**asdict(settings), **facts},
        **session.record("build/word_lists", words=settings.words, headwords=settings.headwords),
        name=name,
        source_filter=list(settings.sources),
        source_names=session.column("build/source_names", part_ids=facts["part_ids"]),
        objects=sorted(relations.MODEL_RELATIONS),
        version=__version__,
    )
    return name


def create_schema(session: Session, name: str, keep: tuple[str, ...] = ()) -> None:
    """Makes or empties the model's schema, and has the session use it."""
    catalog.clear_model(session, name, keep)
    session.execute(f"create schema if not exists {quoted(name)}")
    session.use(name)
    relations.install(session, name, "corpus/gold")


def _fill(session: Session, name: str, settings: Settings, bar: Bar, compare: Comparer) -> Record:
    """Goes from the corpus to the lists. Returns what the catalog should know beyond settings."""
    weighting = schemes.find(session, "weighting", settings.weighting)
    measure = schemes.find(session, "measure", settings.measure)
    data, contexts = steps.select_corpus(session, name, settings)
    steps.count(session, name, contexts, settings, data, bar)
    settings = steps.choose_words(session, name, settings)
    bar.step(f"Weighting by {weighting.name}")
    steps.weigh(session, name, weighting, settings)
    steps.apply_measure(session, name, measure)
    engine = steps.find_neighbours(session, name, weighting, measure, settings, bar, compare)
    if not settings.reranks:
        opposites.flag(session, name, settings.pos)
    return {
        **session.record("build/count_sizes"),
        **steps.describe(settings, contexts, weighting, measure),
        "min_features": settings.min_features,
        "engine": engine,
        "part_ids": data.part_ids,
        "counts_key": counting.counts_key(contexts, settings, data),
    }
