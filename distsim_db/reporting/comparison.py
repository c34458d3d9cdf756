"""The figures, charts and sample lists with which a page compares models."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from distsim_db.evaluation import Comparison, EvaluatedModel, Evaluation
from distsim_db.evaluation.models import differences
from distsim_db.evaluation.scores import METRIC_NAMES
from distsim_db.reporting import charts
from distsim_db.storage.session import Record

# A band with fewer words is mostly noise, and is left out of a chart that has others.
_FEWEST_WORDS = 10
_MOST_CHART_ROWS = 30
_MOST_PARAMETER_LINES = 6


def section(
    evaluation: Evaluation,
    models: Mapping[str, EvaluatedModel],
    seed: int,
    sample: int,
    split: int | None = None,
    metric: str = "map",
) -> Record:
    """Compares models, given by label, with the first. Those without lists are n/a."""
    session = evaluation.session
    scored = evaluation.measured(models)
    rows = [
        {"label": label, "model": s, "metrics": evaluation.metrics.get(s.name), "common": {}}
        for label, s in models.items()
    ]
    found: Record = {"rows": rows, "differences": differences(list(models.values()))}
    found["unmeasured"] = {
        label: getattr(own, "failure", None) or "no word with gold synonyms has a list."
        for label, own in models.items()
        if label not in scored
    }
    if not scored:
        return found | {"baseline": None}
    labels = {model.name: label for label, model in reversed(scored.items())}
    halves = [
        _figures(Comparison(session, list(scored.values()), seed, band), scored) | {"band": band}
        for band in (((1, split - 1), (split, None)) if split else ())
    ]
    comparison = Comparison(session, list(scored.values()), seed)
    whole = _figures(comparison, scored)
    for row in rows:
        row["common"] = whole["figures"].get(row["label"], {})
    found |= {**whole, "halves": halves, "baseline": next(iter(scored)), "split": split}

    session.run("macros/sample_order")
    words = session.records(
        "report/sample", models=comparison.names, words=sample, split=split, seed=seed
    )
    lists = session.records(
        "report/side_by_side", models=comparison.names, words=[row["word"] for row in words]
    )
    found["sample"] = words
    found["lists"] = {
        (label, row["word"]): row["neighbours"]
        for row in lists
        for label, own in scored.items()
        if own.name == row["model"]
    }
    found["ranking"], found["charts"] = [], {}
    if comparison.words:
        value = {label: figures["p_at_1"]["value"] for label, figures in whole["figures"].items()}
        ranking = found["ranking"] = sorted(value, key=lambda label: -value[label])
        behind = comparison.against(scored[ranking[0]].name)
        found["behind"] = {label: behind[own.name]["p_at_1"] for label, own in scored.items()}
        found["charts"] = _charts(rows, ranking, labels, comparison)
        found["charts"]["parameters"] = _parameter_charts([r for r in rows if r["common"]], metric)
        found["metric"] = metric
    return found


def _figures(comparison: Comparison, scored: Mapping[str, EvaluatedModel]) -> Record:
    figures, overlap = comparison.against(comparison.names[0]), comparison.overlap()
    return {
        "words": comparison.words,
        "headwords": comparison.headwords,
        "figures": {label: figures[own.name] for label, own in scored.items()},
        "overlap": {label: overlap[own.name] for label, own in scored.items()},
    }


def size_chart(bands: Sequence[Record], labels: Mapping[str, str], size: str) -> Markup | None:
    """P@1 by band, with a line for each of these models."""
    known = [band for band in bands if band["low"] and band["model"] in labels]
    series = defaultdict(list)
    for band in [band for band in known if band["words"] >= _FEWEST_WORDS] or known:
        middle = (band["low"] * (band["high"] + 1)) ** 0.5
        series[labels[band["model"]]].append((middle, band["p_at_1"], ""))
    return charts.by_size(series, size) if any(len(own) > 1 for own in series.values()) else None


def _charts(
    rows: Sequence[Record],
    ranking: Sequence[str],
    labels: Mapping[str, str],
    comparison: Comparison,
) -> Record:
    best = ranking[: charts.MOST_SERIES]
    drawn: Record = {
        "intervals": len(ranking) > 1
        and charts.intervals(
            {
                row["label"]: tuple(row["common"]["p_at_1"][k] for k in ("value", "low", "high"))
                for row in rows
                if row["label"] in ranking[:_MOST_CHART_ROWS]
            }
        ),
        "coverage": _coverage_chart([row for row in rows if (row["metrics"] or {}).get("words")]),
        "frequency": size_chart(
            comparison.bands("frequency"),
            {name: label for name, label in labels.items() if label in best},
            f"{comparison.size_name()} of the word",
        ),
        "grid": None,
        "is_partial": len(ranking) > len(best),
    }
    cells: dict[tuple[str, str], float | None] = {}
    for row in rows:
        key = (row["model"].settings["weighting"], row["model"].settings["measure"])
        values = [cells.get(key), row["common"].get("p_at_1", {}).get("value")]
        cells[key] = max((value for value in values if value is not None), default=None)
    # A single row, column or diagonal would only repeat the chart of intervals.
    if all(len(cells) > len(set(names)) for names in zip(*cells, strict=True)):
        drawn["grid"] = charts.grid(cells)
    return drawn


def _lines(rows: Sequence[Record], along: str) -> dict[str, list[Record]]:
    """The rows that differ only in one setting, by what they have of the others."""
    different = differences([row["model"] for row in rows])
    different.pop(along, None)
    lines = defaultdict(list)
    for place, row in enumerate(rows):
        own = (
            f"{key.removeprefix('set.')}={values[place]}"
            if key.startswith("set.")
            else values[place]
            for key, values in different.items()
        )
        lines[", ".join(own)].append(row)
    return lines


def _parameter_charts(rows: Sequence[Record], metric: str) -> dict[str, Markup]:
    """The metric against each parameter that takes several numbers."""
    drawn = {}
    for key in differences([row["model"] for row in rows]):
        name = key.removeprefix("set.")
        values = {row["label"]: row["model"].recipe.parameters().get(name) for row in rows}
        having = [row for row in rows if type(values[row["label"]]) in (int, float)]
        series = {
            line: sorted(
                (
                    values[row["label"]],
                    *(row["common"][metric][k] for k in ("value", "low", "high")),
                )
                for row in members
            )
            for line, members in _lines(having, key).items()
            if len(members) > 1
        }
        best = sorted(series, key=lambda line: -max(point[1] for point in series[line]))
        if series:
            shown = {line: series[line] for line in best[:_MOST_PARAMETER_LINES]}
            drawn[name] = charts.by_parameter(shown, name, METRIC_NAMES[metric])
    return drawn


def _coverage_chart(rows: Sequence[Record]) -> Markup | None:
    """A line joins the rows that differ only in their cut-off."""
    coverages = [row["metrics"]["coverage"] for row in rows]
    # At one coverage the chart would only repeat that of intervals.
    if not rows or min(coverages) > 0.95 * max(coverages):
        return None
    lines = _lines(rows, "min_features")
    series: dict[str, list[tuple[float, float, str]]] = {}
    best = sorted(lines, key=lambda key: -lines[key][0]["metrics"]["p_at_1"])[: charts.MOST_SERIES]
    # In the order of the rows, which keeps their colours from chart to chart.
    for key, members in ((key, members) for key, members in lines.items() if key in best):
        members.sort(key=lambda row: row["model"].settings["min_features"])
        is_line = len(members) > 1
        series[key if is_line else members[0]["label"]] = [
            (
                row["metrics"]["coverage"],
                row["metrics"]["p_at_1"],
                charts.compact(row["model"].settings["min_features"])
                if is_line and not series
                else "",
            )
            for row in members
        ]
    return charts.by_coverage(series)
