"""The first stages: from the corpus, through the contexts, to the count table."""

from collections.abc import Sequence

from distsim_db.building.coded_contexts import with_codes
from distsim_db.building.stage import Build, Stage
from distsim_db.errors import EmptyModelError, listing
from distsim_db.progress import log
from distsim_db.storage import relations
from distsim_db.storage.session import SCRATCH, Record, Session, quoted

COUNT_TABLES = ("cell_counts", "word_frequencies", "attribute_frequencies", "contributions")
CELL_VIEWS = ("cells", "mutual_information", "contingency_tables", "global_weights")


def _select_corpus(build: Build) -> None:
    """Gives the schema its own view of the corpus."""
    build.create_table("model/inputs", source_filter=build.corpus.source_filter)
    build.create_table("model/chosen_classes", pos=list(build.recipe.pos))
    build.create_views(*(f"corpus/{name}" for name in relations.CORPUS_RELATIONS))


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
            relations.copy_table(session, schema, f"model/{table}", sibling)
    if not sibling:
        build.bar.step(f"Counting {contexts.name} contexts")
        _count(build)
    if not session.count("word_frequencies"):
        raise EmptyModelError(_explain_no_counts(build))
    build.create_views(*(f"model/{view}" for view in CELL_VIEWS))
    return session.record("build/count/count_sizes")


def classify(session: Session, pos: Sequence[str]) -> None:
    """Gives the `occurrences` without a word class the lexicon's, or drops them."""
    if session.record("build/count/lacks_class")["lacks_class"]:
        session.stage("build/count/classified", "occurrences", pos=list(pos))


def _classifies(build: Build) -> bool:
    recipe = build.recipe
    return bool(recipe.pos) and (build.corpus.has_lexicon or not recipe.spares_unclassed)


def _count(build: Build) -> None:
    session, contexts = build.session, build.recipe.scheme("contexts")
    is_coded = not _classifies(build) and _sum_codes(build)
    if not is_coded:
        with contexts.running(session):
            session.stage("build/count/occurrences", pos=list(build.recipe.pos))
        contexts.audit(session)
        if _classifies(build):
            classify(session, build.recipe.pos)
    folder = "build/count/coded" if is_coded else "build/count"
    for kind in ("word", "attribute"):
        session.define(f"{folder}/counted_{kind}s")
        session.stage(f"build/count/{kind}_ids")
    session.define(f"{folder}/numbered_cells")
    for table in COUNT_TABLES:
        build.create_table(f"model/{table}")
    session.discard("occurrences", "coded_cells", "word_ids", "attribute_ids")


def _sum_codes(build: Build) -> bool:
    """False if the contexts do not allow it."""
    session, contexts = build.session, build.recipe.scheme("contexts")
    if not (coded := with_codes(contexts.query)):
        return False
    with contexts.running(session):
        session.stage("build/count/coded/occurrences", given={"coded_contexts": coded})
        # Otherwise the audit has to name the row.
        if is_countable := all(row[-1] for row in session.rows("occurrences")):
            session.stage("build/count/coded/coded_cells", given={"coded_contexts": coded})
    return is_countable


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
    writes=("inputs", "chosen_classes", *relations.CORPUS_RELATIONS),
    run=_select_corpus,
    depends_on=lambda build: build.corpus.lexicon_parts,
)
COUNT = Stage(
    "count",
    reads=("chosen_classes", "unambiguous_forms"),
    writes=("contexts", *COUNT_TABLES, *CELL_VIEWS),
    run=_provide_counts,
    depends_on=_classifies,
)
