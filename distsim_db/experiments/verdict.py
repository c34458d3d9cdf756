"""Picks a table's best row on one half of the words, and tests it on the other."""

from collections.abc import Mapping

from distsim_db.evaluation import Comparison, Evaluation
from distsim_db.experiments.grid import Point
from distsim_db.storage.session import Record


def held_out(
    evaluation: Evaluation, points: Mapping[str, Point], metric: str, seed: int
) -> Record | None:
    """None where there is nothing to choose, or no gold standard to choose by.

    The winner is one comparison with the first row, however many rows it was picked from.
    """
    scored = evaluation.measured(points)
    if len(scored) < 2:
        return None
    baseline, first = next(iter(scored.items()))
    tune = Comparison(evaluation.session, list(scored.values()), seed, half="tune")
    if not tune.words:
        return None
    figures = tune.against(first.name)
    values = {label: figures[point.name][metric]["value"] for label, point in scored.items()}
    winner = max(values, key=lambda label: round(values[label], 12))
    test = Comparison(evaluation.session, list(scored.values()), seed, half="test")
    if not test.words:
        return None
    own = test.against(first.name)[scored[winner].name][metric]
    return {
        "winner": winner,
        "baseline": baseline,
        "metric": metric,
        "tune_words": tune.words,
        "tune_value": values[winner],
        "test_words": test.words,
        **{f"test_{key}": own[key] for key in ("value", "low", "high")},
        **{f"test_{key}": own[key] for key in ("gain", "gain_low", "gain_high")},
        "test_p_value": own["p_uncorrected"],
    }
