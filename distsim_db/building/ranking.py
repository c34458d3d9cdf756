"""The stages from the vectors to the lists: comparing and re-ranking."""

from distsim_db.building.recipe import Recipe
from distsim_db.building.stage import Build, Stage
from distsim_db.engines import Job, store_neighbours
from distsim_db.errors import EmptyModelError
from distsim_db.storage import relations
from distsim_db.storage.session import Record

FEWEST_CANDIDATES = 200


def candidates_per_word(recipe: Recipe) -> int:
    return max(FEWEST_CANDIDATES, min(2 * recipe.top, 2**31 - 2))


def _compare(build: Build) -> Record:
    recipe, measure = build.recipe, build.recipe.scheme("measure")
    job = Job(build.engine, recipe.top, recipe.min_score)
    if recipe.reranking:
        # A re-ranking may read the candidates' own lists, and it changes the scores.
        job = Job(build.engine, candidates_per_word(recipe), min_score=0.0, every_word=True)
    build.create_table("model/candidate_ids")
    with measure.blamed():
        engine = build.workers and build.workers.compare(build, job)
        engine = engine or store_neighbours(build.session, measure, job, build.bar)
    if not build.session.count("candidate_ids"):
        raise _no_lists(_explain_no_candidates(build, job))
    return {"engine": engine}


def _rerank(build: Build) -> None:
    session, recipe, reranking = build.session, build.recipe, build.recipe.reranking
    if reranking is None:
        build.create_views("model/neighbour_ids", "model/neighbours")
        return
    build.bar.step(f"Re-ranking by {reranking.name}")
    build.create_views("model/candidates")
    reranking.install(session, build.schema)
    with reranking.running(session):
        if not reranking.is_self_contained(session):
            # What it reads may change or go, and `explain` must still match the lists.
            relations.freeze_view(session, build.schema, "reranking", reranking.query)
        session.stage("build/rerank/scored_pairs")
    reranking.audit(session)
    build.create_table("build/compare/ranked", table="neighbour_ids", **recipe.columns())
    session.discard("scored_pairs")
    build.create_views("model/neighbours")
    if not session.count("neighbour_ids"):
        raise _no_lists(
            _under_floor(recipe.min_score)
            if recipe.min_score > 0
            else f"the re-ranking '{reranking.name}' scores no pair above 0"
        )


def _no_lists(cause: str) -> EmptyModelError:
    return EmptyModelError(f"no word has a neighbour: {cause}.")


def _under_floor(min_score: float) -> str:
    return f"no pair of words scores --min-score {min_score}. Lower it"


def _explain_no_candidates(build: Build, job: Job) -> str:
    recipe = build.recipe
    weighting, measure = recipe.scheme("weighting").name, recipe.scheme("measure").name
    if recipe.prunes:
        return "pruning may have taken what they share. Raise its limits, or build without it"
    outcome = build.session.record("build/compare/outcome")
    if not outcome["weights"]:
        cause = f"the weighting '{weighting}' gives every pair the weight 0"
        if outcome["highest_frequency"] == 1:
            cause += ", in a corpus where each was seen once"
        return f"{cause}. Load more data, or choose another --weighting"
    if job.min_score > 0:
        return _under_floor(job.min_score)
    if outcome["highest_weight"] < 0:
        return (
            f"the weighting '{weighting}' has no positive weight for '{measure}' to use. "
            "Choose --measure cosine, or another --weighting"
        )
    return (
        f"no two words share weighted attributes that '{measure}' scores above 0. "
        "Load more data, or choose another --weighting or other --contexts"
    )


COMPARE = Stage(
    "compare",
    reads=("cell_weights", "norms"),
    writes=("candidate_ids",),
    run=_compare,
    depends_on=lambda build: bool(build.recipe.reranking),
)
RERANK = Stage(
    "rerank",
    ("candidate_ids",),
    ("candidates", "reranking", "neighbour_ids", "neighbours"),
    _rerank,
)
