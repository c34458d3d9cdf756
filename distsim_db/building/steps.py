"""The steps from a corpus to lists, which run the files of sql/model in a schema.

A build takes each once. An experiment repeats only those that its next settings change.
"""

from dataclasses import asdict, replace

from distsim_db import engines, schemes
from distsim_db.building import counting, reranking
from distsim_db.building.counting import Data
from distsim_db.building.settings import Settings
from distsim_db.errors import EmptyModelError, listing
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.storage import catalog, relations
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import SCRATCH, Session


def resolve(session: Session, settings: Settings) -> Settings:
    """Spells the word classes and sources as the database does."""
    return replace(
        settings,
        pos=tuple(session.column("build/pos", pos=list(settings.pos))),
        sources=tuple(catalog.find_sources(session, settings.sources, gold=False)),
    )


def describe(settings: Settings, *used: Scheme) -> dict[str, str | None]:
    """The name and the text of each scheme and of the re-ranking, as the catalog keeps them."""
    return {
        **{scheme.kind: scheme.name for scheme in used},
        **{f"{scheme.kind}_sql": scheme.sql for scheme in used},
        "reranking": "hubness" if settings.reranks else None,
        "reranking_sql": "\n".join(map(sql_text, reranking.FILES)) if settings.reranks else None,
    }


def install_corpus(session: Session, schema: str, settings: Settings) -> Data:
    """Gives the schema its own view of the corpus."""
    relations.create_table(session, schema, "model/inputs", source_filter=list(settings.sources))
    relations.create_table(session, schema, "model/chosen_classes", pos=list(settings.pos))
    for relation in relations.CORPUS_RELATIONS:
        relations.install(session, schema, f"corpus/{relation}")
    return Data(**session.record("build/available_data"))


def select_corpus(session: Session, schema: str, settings: Settings) -> tuple[Data, Scheme]:
    """What the sources offer, and the contexts to take from them."""
    data = install_corpus(session, schema, settings)
    if not data.corpus:
        raise EmptyModelError(
            f"--source {listing(settings.sources)} selects no corpus."
            if settings.sources
            else "there is no corpus to build from. `distsim load` adds one."
        )
    if settings.contexts:
        return data, schemes.find(session, "contexts", settings.contexts)
    return data, schemes.built_in("contexts", data.default_contexts(settings.preset))


def count(
    session: Session, schema: str, contexts: Scheme, settings: Settings, data: Data, bar: Bar
) -> None:
    contexts.install(session, schema)
    counting.provide_counts(session, schema, contexts, settings, data, bar)
    if not session.count("word_frequencies"):
        raise EmptyModelError(counting.explain_no_counts(session, contexts, settings, data))


def choose_words(session: Session, schema: str, settings: Settings) -> Settings:
    """Fills `vocabulary`. Returns the settings with the cut-off that was applied."""
    if settings.min_features is None:
        settings = replace(settings, **session.record("build/default_cut_off"))
    spare_listed = "min_features" not in settings.given
    relations.create_table(
        session, schema, "model/vocabulary", **asdict(settings), spare_listed=spare_listed
    )
    for option, words in (("--words", settings.words), ("--headwords", settings.headwords)):
        if words and (absent := session.column("build/absent_words", words=words)):
            log.warning("%s: %s not in the corpus: %s", option, len(absent), listing(absent, 5))
    sizes = session.record("build/sizes")
    if sizes["words"] < 2:
        cuts = ["--words"] if settings.words else []
        if (settings.min_features or 1) > 1:
            most = sizes["most_attributes"]
            cuts.append(f"--min-features {settings.min_features} (the richest word has {most})")
        after = f" is left after {' and '.join(cuts)}" if cuts else " has these contexts"
        words_left = "only one word" if sizes["words"] else "no word"
        raise EmptyModelError(f"{words_left}{after}, so there is nothing to compare.")
    if not sizes["headwords"]:
        raise EmptyModelError("none of the --headwords is among the words compared.")
    return settings


def weigh(session: Session, schema: str, weighting: Scheme, settings: Settings) -> None:
    for view in ("cells", "mutual_information", "contingency_tables", "global_weights"):
        relations.install(session, schema, f"model/{view}")
    weighting.install(session, schema)
    with weighting.blamed():
        relations.create_table(
            session, SCRATCH if settings.prunes else schema, "model/cell_weights"
        )
    weighting.audit(session)
    if settings.prunes:
        session.execute("alter table temp.cell_weights rename to all_weights")
        relations.create_table(session, schema, "build/pruned/cell_weights", **asdict(settings))
        session.discard("all_weights")


def apply_measure(session: Session, schema: str, measure: Scheme) -> None:
    """From the weights to all that the engines need."""
    measure.install(session, schema)
    with measure.blamed():
        relations.create_table(session, schema, "model/norms")
    measure.audit(session)
    for view in ("weights", "similarities"):
        relations.install(session, schema, f"model/{view}")


def find_neighbours(
    session: Session,
    schema: str,
    weighting: Scheme,
    measure: Scheme,
    settings: Settings,
    bar: Bar,
    compare: engines.Comparer = engines.store_neighbours,
) -> str:
    """Fills the lists, and returns the engine that ran."""
    with measure.blamed():
        if settings.reranks:
            engine = reranking.store_neighbours(session, schema, measure, settings, bar, compare)
        else:
            relations.create_table(session, schema, "model/neighbour_ids")
            job = engines.Job(settings.engine, settings.top, settings.min_score)
            engine = compare(session, measure, job, bar)
    relations.install(session, schema, "model/neighbours")
    if not session.count("neighbour_ids"):
        cause = _explain_no_lists(session, weighting, measure, settings)
        raise EmptyModelError(f"no word has a neighbour: {cause}.")
    return engine


def _explain_no_lists(
    session: Session, weighting: Scheme, measure: Scheme, settings: Settings
) -> str:
    if settings.prunes:
        return "pruning may have taken what they share. Raise its limits, or build without it"
    outcome = session.record("build/outcome")
    if not outcome["weights"]:
        cause = f"the weighting '{weighting.name}' gives every pair the weight 0"
        if outcome["highest_frequency"] == 1:
            cause += ", in a corpus where each was seen once"
        return f"{cause}. Load more data, or choose another --weighting"
    if settings.min_score > 0:
        return f"no pair of words scores --min-score {settings.min_score}. Lower it"
    if outcome["highest_weight"] < 0:
        return (
            f"the weighting '{weighting.name}' has no positive weight for '{measure.name}' to use. "
            "Choose --measure cosine, or another --weighting"
        )
    return (
        f"no two words share weighted attributes that '{measure.name}' scores above 0. "
        "Load more data, or choose another --weighting or other --contexts"
    )
