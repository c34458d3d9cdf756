"""The tables that `evaluate` returns."""

from collections.abc import Sequence

lazy import pandas as pd

from distsim_db.errors import NotFoundError, UsageError, listing
from distsim_db.evaluation.comparison import Comparison, comparable_groups
from distsim_db.evaluation.models import EvaluatedModel, differences
from distsim_db.evaluation.scores import METRICS, Evaluation
from distsim_db.progress import log
from distsim_db.storage.session import Record

# What a row can stand for.
VIEWS = ("model", "metric", "word", "frequency", "attributes", "group", "judge")

# The metrics whose comparison fits in a model's one row.
HEADLINE = ("p_at_1", "map")


def table(evaluation: Evaluation, by: str, seed: int) -> pd.DataFrame:

    if by not in VIEWS:
        raise UsageError(f"unknown --by '{by}'. Choose from: {listing(VIEWS)}.")
    session, models = evaluation.session, evaluation.models
    if by in ("group", "judge"):
        return pd.DataFrame(_judged(evaluation, by))
    if not evaluation.thesauri and not evaluation.pair_sets:
        raise UsageError("name a gold standard with --gold.")
    if not evaluation.thesauri and by != "model":
        raise UsageError(f"--by {by} needs a --gold that lists synonyms, not only scored pairs.")
    evaluation.warn_of_no_match()
    if by == "word":
        return session.frame("evaluate/by_word", models=[model.name for model in models])
    rows = []
    for group in comparable_groups(models):
        if by == "model":
            rows += _by_model(evaluation, group, seed)
        elif by == "metric":
            rows += _by_metric(evaluation, group, seed)
        else:
            rows += evaluation.bands(group, by)
            if by == "frequency" and (name := evaluation.size_name(group)) != "Frequency":
                log.info("the bands go by each word's %s", name.lower())
    order = [model.name for model in models]
    return pd.DataFrame(sorted(rows, key=lambda row: order.index(row["model"])))


def _judged(evaluation: Evaluation, by: str) -> list[Record]:
    if by == "group":
        rows = evaluation.judged_precision(evaluation.models)
        lack = "no word of these models has been judged"
    else:
        rows = evaluation.session.records("judging/agreement")
        lack = "no two judges have judged the same pair"
    if not rows:
        raise NotFoundError(
            f"{lack}. `distsim judge` writes a page for that, and `distsim load` reads the file "
            "that it saves."
        )
    return rows


def common_columns(figures: dict[str, Record]) -> Record:
    """One model's headline figures on the common headwords, as columns of its row."""
    return {
        name: figures[metric][key]
        for metric in HEADLINE
        if metric in figures
        for key, name in {
            "value": f"common_{metric}",
            "low": f"common_{metric}_low",
            "high": f"common_{metric}_high",
            "gain": f"{metric}_gain",
            "gain_low": f"{metric}_gain_low",
            "gain_high": f"{metric}_gain_high",
            "p_value": f"{metric}_p_value",
        }.items()
    }


def _by_model(evaluation: Evaluation, group: Sequence[EvaluatedModel], seed: int) -> list[Record]:
    rows = [{"model": model.name, **evaluation.metrics[model.name]} for model in group]
    if len(group) == 1:
        return rows
    baseline = group[0].name
    if evaluation.thesauri:
        comparison = Comparison(evaluation.session, group, seed)
        if not comparison.words:
            log.warning("%s have no gold headword in common", listing(comparison.names))
        for row, figures in zip(rows, comparison.against(baseline).values(), strict=True):
            row |= {"baseline": baseline, "common_words": comparison.words}
            row |= common_columns(figures)
    different = differences(group)
    for place, row in enumerate(rows):
        row["differences"] = "; ".join(f"{k}={values[place]}" for k, values in different.items())
    return rows


def _by_metric(evaluation: Evaluation, group: Sequence[EvaluatedModel], seed: int) -> list[Record]:
    comparison = Comparison(evaluation.session, group, seed)
    shared = {"baseline": group[0].name, "common_words": comparison.words}
    return [
        {"model": name, "metric": metric, **figures[metric], **shared}
        for name, figures in comparison.against(group[0].name).items()
        for metric in METRICS
        if figures
    ]
