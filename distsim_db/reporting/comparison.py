"""The figures, charts and sample lists with which a page compares models."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from distsim_db.evaluation import Comparison, Evaluation, Subject
from distsim_db.evaluation.subjects import differences
from distsim_db.reporting import charts
from distsim_db.storage.session import Record

# A band with fewer words is mostly noise, and is left out of a chart that has others.
_FEWEST_WORDS = 10
_MOST_CHART_ROWS = 30


def section(
    evaluation: Evaluation,
    subjects: Mapping[str, Subject],
    seed: int,
    sample: int,
    split: int | None = None,
) -> Record:
    """Compares subjects, given by label, with the first. Those without lists are n/a."""
    session = evaluation.session
    scored = {label: s for label, s in subjects.items() if s.name in evaluation.metrics}
    rows = [
        {"label": label, "subject": s, "metrics": evaluation.metrics.get(s.name), "common": {}}
        for label, s in subjects.items()
    ]
    found: Record = {"rows": rows, "differences": differences(list(subjects.values()))}
    if not scored:
        return found | {"baseline": None}
    labels = {subject.name: label for label, subject in scored.items()}
    halves = [
        _figures(Comparison(session, list(scored.values()), seed, band), labels) | {"band": band}
        for band in (((1, split - 1), (split, None)) if split else ())
    ]
    comparison = Comparison(session, list(scored.values()), seed)
    whole = _figures(comparison, labels)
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
    found["lists"] = {(labels[row["model"]], row["word"]): row["neighbours"] for row in lists}
    found["ranking"], found["charts"] = [], {}
    if comparison.words:
        value = {label: figures["p_at_1"]["value"] for label, figures in whole["figures"].items()}
        ranking = found["ranking"] = sorted(value, key=lambda label: -value[label])
        behind = comparison.against(scored[ranking[0]].name)
        found["behind"] = {labels[name]: figures["p_at_1"] for name, figures in behind.items()}
        found["charts"] = _charts(rows, ranking, labels, comparison)
    return found


def _figures(comparison: Comparison, labels: Mapping[str, str]) -> Record:
    return {
        "words": comparison.words,
        "headwords": comparison.headwords,
        "figures": {labels[k]: v for k, v in comparison.against(comparison.names[0]).items()},
        "overlap": {labels[name]: share for name, share in comparison.overlap().items()},
    }


def size_chart(bands: Sequence[Record], labels: Mapping[str, str], size: str) -> Markup | None:
    """P@1 by band, with a line for each of these models."""
    known = [band for band in bands if band["low"] and band["model"] in labels]
    series = defaultdict(list)
    for band in [band for band in known if band["words"] >= _FEWEST_WORDS] or known:
        middle = (band["low"] * (band["high"] + 1)) ** 0.5
        series[labels[band["model"]]].append((middle, band["p_at_1"], ""))
    return charts.by_size(series, size) if series else None


def _charts(
    rows: Sequence[Record],
    ranking: Sequence[str],
    labels: Mapping[str, str],
    comparison: Comparison,
) -> Record:
    best = ranking[: charts.MOST_SERIES]
    drawn = {
        "intervals": charts.intervals(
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
            "Frequency of the word",
        ),
        "grid": None,
        "is_partial": len(ranking) > len(best),
    }
    cells: dict[tuple[str, str], float | None] = {}
    for row in rows:
        key = (row["subject"].settings["weighting"], row["subject"].settings["measure"])
        values = [cells.get(key), row["common"].get("p_at_1", {}).get("value")]
        cells[key] = max((value for value in values if value is not None), default=None)
    # A single row, column or diagonal would only repeat the chart of intervals.
    if all(len(cells) > len(set(names)) for names in zip(*cells, strict=True)):
        drawn["grid"] = charts.grid(cells)
    return drawn


def _coverage_chart(rows: Sequence[Record]) -> Markup | None:
    """A line joins the rows that differ only in their cut-off."""
    coverages = [row["metrics"]["coverage"] for row in rows]
    # At one coverage the chart would only repeat that of intervals.
    if not rows or min(coverages) > 0.95 * max(coverages):
        return None
    different = differences([row["subject"] for row in rows])
    different.pop("min_features", None)
    lines = defaultdict(list)
    for place, row in enumerate(rows):
        lines[tuple(values[place] for values in different.values())].append(row)
    series: dict[str, list[tuple[float, float, str]]] = {}
    best = sorted(lines, key=lambda key: -lines[key][0]["metrics"]["p_at_1"])[: charts.MOST_SERIES]
    # In the order of the rows, which keeps their colours from chart to chart.
    for key, members in ((key, members) for key, members in lines.items() if key in best):
        members.sort(key=lambda row: row["subject"].settings["min_features"])
        is_line = len(members) > 1
        series[", ".join(key) if is_line else members[0]["label"]] = [
            (
                row["metrics"]["coverage"],
                row["metrics"]["p_at_1"],
                charts.compact(row["subject"].settings["min_features"])
                if is_line and not series
                else "",
            )
            for row in members
        ]
    return charts.by_coverage(series)
