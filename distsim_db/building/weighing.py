"""The stages from the count table to the vectors of the words that are compared."""

from distsim_db.building.stage import Build, Stage
from distsim_db.errors import EmptyModelError, listing
from distsim_db.progress import log
from distsim_db.storage import relations
from distsim_db.storage.session import SCRATCH, Record


def _choose_words(build: Build) -> Record:
    session, recipe = build.session, build.recipe
    cut_off = recipe.min_features
    if cut_off is None:
        cut_off = session.record("build/choose/default_cut_off")["min_features"]
    lists = {
        option: words and session.column("lookup/listed_words", words=words)
        for option, words in (("words", recipe.words), ("headwords", recipe.headwords))
    }
    build.create_table(
        "model/vocabulary", **lists, min_features=cut_off, spare_listed=recipe.spares_listed
    )
    for option, words in lists.items():
        if words and (absent := session.column("build/choose/absent_words", words=words)):
            log.warning("--%s: %s not in the corpus: %s", option, len(absent), listing(absent, 5))
    sizes = session.record("build/choose/sizes")
    if sizes["words"] < 2:
        cuts = ["--words"] if recipe.words else []
        if cut_off > 1:
            most = sizes["most_attributes"]
            cuts.append(f"--min-features {cut_off} (the richest word has {most})")
        after = f" is left after {' and '.join(cuts)}" if cuts else " has these contexts"
        words_left = "only one word" if sizes["words"] else "no word"
        raise EmptyModelError(f"{words_left}{after}, so there is nothing to compare.")
    if not sizes["headwords"]:
        raise EmptyModelError("none of the --headwords is among the words compared.")
    return {"min_features": cut_off, "words": sizes["words"]}


def _weigh(build: Build) -> None:
    session, recipe, weighting = build.session, build.recipe, build.recipe.scheme("weighting")
    build.bar.step(f"Weighting by {weighting.name}")
    weighting.install(session, build.schema)
    schema, table = (SCRATCH, "all_weights") if recipe.prunes else (build.schema, "cell_weights")
    if rows := build.workers and build.workers.weigh(build):
        relations.copy_table(session, schema, "model/cell_weights", rows, table)
    else:
        with weighting.running(session):
            relations.create_table(session, schema, "model/cell_weights", table)
    weighting.audit(session, weighed=session.relation(table))
    if recipe.prunes:
        build.create_table("build/weigh/cell_weights", **recipe.columns())
        session.discard("all_weights")
    build.create_views("model/weights")


def _apply_measure(build: Build) -> None:
    measure = build.recipe.scheme("measure")
    measure.install(build.session, build.schema)
    with measure.blamed():
        build.create_table("model/norms")
    measure.audit(build.session)
    build.create_views("model/similarities")


CHOOSE = Stage(
    "choose",
    reads=("word_frequencies",),
    writes=("vocabulary",),
    run=_choose_words,
    depends_on=lambda build: build.recipe.spares_words,
)
WEIGH = Stage("weigh", ("vocabulary",), ("weighting", "cell_weights", "weights"), _weigh)
MEASURE = Stage("measure", ("cell_weights",), ("norms", "similarities"), _apply_measure)
