"""The first stages: from the corpus, through the contexts, to the count table."""

from collections.abc import Sequence

from distsim_db.building import coded_contexts, selection
from distsim_db.building.coded_sums import Portions, sum_parts, tables_of
from distsim_db.building.stage import Build, Stage
from distsim_db.errors import EmptyModelError, listing
from distsim_db.progress import log
from distsim_db.schemes import Scheme
from distsim_db.storage import relations
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import SCRATCH, Record, Session, quoted

COUNT_TABLES = ("cell_counts", "word_frequencies", "attribute_frequencies", "contributions")
CELL_VIEWS = ("cells", "mutual_information", "contingency_tables", "global_weights")
COLLECTED = ("counted_words", "counted_attributes", "source_totals")


def _select_corpus(build: Build) -> None:
    """Gives the schema its own view of the corpus."""
    corpus = build.corpus
    for name in selection.RELATIONS:
        build.create_table(
            f"model/{name}", given=corpus.selection, source_filter=corpus.source_filter
        )
    build.create_table("model/chosen_classes", pos=list(build.recipe.pos))
    relations.install_corpus(build.session, build.schema)


def _provide_counts(build: Build) -> Record:
    """Fills the count tables, or takes them from a model that has the same ones."""
    session, schema, contexts = build.session, build.schema, build.recipe.scheme("contexts")
    contexts.install(session, schema)
    sibling = next(
        iter(session.column("build/count/sibling", name=schema, counts_key=build.keys["count"])),
        None,
    )
    if sibling and schema.isprintable() and schema != SCRATCH:
        origin = "its last build" if sibling == schema else sibling
        log.info("%s: reusing the counts of %s", schema, origin)
    for table in COUNT_TABLES if sibling != schema else ():
        session.execute(f"drop table if exists {quoted(schema, table)}")
        if sibling:
            relations.copy_table(
                session, schema, f"model/{table}", session.relation(sibling, table)
            )
    if not sibling:
        build.bar.step(f"Counting {contexts.name} contexts")
        _count(build)
    if not session.count("word_frequencies"):
        raise EmptyModelError(_explain_no_counts(build))
    build.create_views(*(f"model/{view}" for view in (*CELL_VIEWS, "word_forms")))
    return session.record("build/count/count_sizes")


def classify(session: Session, pos: Sequence[str]) -> None:
    """Gives the `occurrences` without a word class the lexicon's, or drops them."""
    if session.record("build/count/lacks_class")["lacks_class"]:
        session.stage("build/count/classified", "occurrences", pos=list(pos))


def _classifies(build: Build) -> bool:
    recipe = build.recipe
    return bool(recipe.pos) and (build.corpus.has_lexicon or not recipe.spares_unclassed)


def settings(build: Build) -> Record:
    """The values that the files of sql/build/count take, and the engine that was asked for."""
    return {"pos": list(build.recipe.pos), "classifies": _classifies(build), "engine": build.engine}


def _count(build: Build) -> None:
    if not (build.workers and build.workers.count(build)):
        count_cells(build)
    for table in COUNT_TABLES[1:]:
        build.create_table(f"model/{table}")
    build.session.discard("word_ids", "attribute_ids", "attribute_margins", *COLLECTED)


def count_cells(build: Build) -> None:
    """Makes `cell_counts`, and the temporary tables that the other count tables are made from."""
    session = build.session
    parts = sum_contexts(session, build.recipe.scheme("contexts"), settings(build))
    number_words_and_attributes(session)
    number_cells(session, parts)
    if parts and session.record("build/count/cells_repeat")["cells_repeat"]:
        session.stage("build/count/summed_cells", "numbered_cells")
    build.create_table("model/cell_counts")
    session.discard("numbered_cells")
    session.stage("build/count/attribute_margins")


def sum_contexts(session: Session, contexts: Scheme, values: Record) -> list[dict[str, str]]:
    """As `_run_contexts`, and fills the `COLLECTED` tables."""
    parts = _run_contexts(session, contexts, values, [{}])
    session.discard(*COLLECTED)
    for name in COLLECTED:
        session.collect(f"build/count/{name}")
        for part in parts:
            session.collect(f"build/count/coded/{name}", given=part)
    return parts


def number_words_and_attributes(session: Session) -> None:
    for name in ("word_ids", "attribute_ids", "word_occurrences"):
        session.stage(f"build/count/{name}")


def count_portions(build: Build, portions: Portions) -> None:
    """Fills `numbered_cells` for `word_ids` and `attribute_ids`. A cell may take several rows."""
    session, contexts = build.session, build.recipe.scheme("contexts")
    session.discard("numbered_cells")
    number_cells(session, _run_contexts(session, contexts, settings(build), portions))


def _run_contexts(
    session: Session, contexts: Scheme, values: Record, portions: Portions
) -> list[dict[str, str]]:
    """Returns the coded parts, and leaves the rest in `occurrences`."""
    coded, rest = coded_contexts.split(contexts.query, session.stable_functions)
    with contexts.running(session):
        parts = sum_parts(session, coded, portions, values)
        if not all(session.column("build/count/coded/is_countable", given=p)[0] for p in parts):
            # The audit has to name the row.
            parts, rest = [], contexts.query
        given = {"contexts": rest or sql_text("build/count/no_contexts")}
        each = [{**corpus, **given} for corpus in portions]
        session.stage_each("build/count/occurrences", "occurrences", each, **values)
    contexts.audit(session)
    if values["classifies"]:
        classify(session, values["pos"])
    return parts


def number_cells(session: Session, parts: Sequence[dict[str, str]]) -> None:
    session.collect("build/count/numbered_cells")
    session.discard("occurrences")
    for number, part in enumerate(parts):
        session.collect("build/count/coded/numbered_cells", given=part)
        session.discard(*tables_of(number).values())


def _explain_no_counts(build: Build) -> str:
    contexts, pos = build.recipe.scheme("contexts"), build.recipe.pos
    if lack := build.corpus.lack_for(contexts):
        return f"the contexts '{contexts.name}' find nothing, as the corpus has no {lack}."
    if not pos:
        return f"the contexts '{contexts.name}' find nothing in this corpus."
    wanted, known = listing(pos), build.session.column("build/corpus/word_classes")
    if not known:
        return (
            f"--pos {wanted} needs word classes, and the corpus has none. Load a lexicon, "
            "or leave out --pos."
        )
    if not set(pos) & set(known):
        return f"no word has the class {wanted}. The corpus has: {listing(known)}."
    return (
        f"the contexts '{contexts.name}' give no attribute to any word of class {wanted}. "
        "Choose another --pos or other --contexts."
    )


CORPUS = Stage(
    "corpus",
    reads=(),
    writes=(*selection.RELATIONS, "chosen_classes", *relations.CORPUS_RELATIONS),
    run=_select_corpus,
    depends_on=lambda build: (build.corpus.lexicon_parts, build.corpus.terms_digest),
)
COUNT = Stage(
    "count",
    reads=("chosen_classes", "unambiguous_forms"),
    writes=("contexts", *COUNT_TABLES, *CELL_VIEWS, "word_forms"),
    run=_provide_counts,
    depends_on=_classifies,
)
