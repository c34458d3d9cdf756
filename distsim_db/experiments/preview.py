"""Shows what another scheme would make of a model, for some of its words, and stores nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

lazy import pandas as pd

from distsim_db.building.recipe import Recipe
from distsim_db.building.runner import Runner
from distsim_db.errors import UsageError, listing
from distsim_db.evaluation import AskedWords, Comparison, EvaluatedModel, Evaluation
from distsim_db.progress import Bar
from distsim_db.schemes import Scheme
from distsim_db.storage import catalog
from distsim_db.storage.session import SCRATCH, Record, Session

SAMPLED_WORDS = 300
# By the kind of scheme, the stages that it leaves as the model has them.
_UNCHANGED = {
    "weighting": ("corpus", "count"),
    "measure": ("corpus", "count", "weigh"),
    "reranking": ("corpus", "count", "weigh", "measure"),
}
_CANDIDATES = ("compare", "vectors", "opposites")
KINDS = tuple(_UNCHANGED)


@dataclass(frozen=True)
class Preview:
    # word, version (baseline or preview), rank, neighbour, score, other_rank, kind.
    lists: pd.DataFrame
    # By metric: the baseline's value, the preview's, and its gain with an interval and a p-value.
    metrics: pd.DataFrame
    # The size of the sample, and how much of the baseline's first ten its lists keep.
    words: int
    overlap: float
    # Whether both versions are the measure's lists, though the model has a re-ranking.
    is_before_reranking: bool


@dataclass(frozen=True)
class _Version(EvaluatedModel):
    def enter(self, session: Session) -> None:
        session.view("neighbours", session.relation(f"{self.name}_lists"))


def preview(
    session: Session,
    model: Record,
    scheme: Scheme,
    words: Sequence[str],
    gold: Sequence[str],
    reranked: bool,
    bar: Bar,
) -> Preview:
    """The session must use the model."""
    if scheme.kind not in KINDS:
        raise UsageError(f"cannot preview '{scheme.kind}'. Choose from: {listing(KINDS)}.")
    stored = Recipe.of_model(session, model)
    thesauri, _ = catalog.find_gold(session, gold)
    session.define_macros()
    sample = session.column("preview/sample", gold=thesauri, words=SAMPLED_WORDS)
    asked: Record = {"words": [*words, *sample], "top": stored.top}
    # A re-ranking may read every word's list, and those take as long as a build.
    is_early = bool(stored.reranking) and scheme.kind != "reranking" and not reranked
    listed = {"listed": session.relation("candidates" if is_early else "neighbours")}
    session.stage("preview/lists", "baseline_lists", given=listed, **asked)

    changes: Record = {"reranking": None, "vectors": None, "min_score": 0.0} if is_early else {}
    changes |= {scheme.kind: scheme, "headwords": tuple(asked["words"]) or None}
    recipe = replace(stored, **changes, min_features=model["min_features"])
    runner = Runner(session, SCRATCH, bar)
    build = runner.prepare(recipe)
    keeps_candidates = scheme.kind == "reranking" and stored.reranking
    runner.adopt(
        build, model["name"], _UNCHANGED[scheme.kind] + _CANDIDATES * bool(keeps_candidates)
    )
    runner.run(build, ["neighbours"])
    session.stage(
        "preview/lists", "preview_lists", given={"listed": session.relation("neighbours")}, **asked
    )
    # The evaluation makes a table of this name.
    session.undefine("chosen_classes")

    lists = session.frame("preview/side_by_side", words=list(words), gold=thesauri)
    versions = [_Version(name, model, stored) for name in ("baseline", "preview")]
    Evaluation(session, versions, thesauri, AskedWords(tuple(sample or words)), Bar())
    comparison = Comparison(session, versions, seed=0)
    figures = comparison.against("baseline")
    metrics = [
        {"metric": metric, "baseline": figures["baseline"][metric]["value"], **own}
        for metric, own in figures["preview"].items()
    ]
    overlap = comparison.overlap()["preview"]
    size = comparison.words or comparison.headwords
    return Preview(lists, pd.DataFrame(metrics), size, overlap, is_early)
