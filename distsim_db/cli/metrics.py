"""Prints the results of an evaluation or an experiment, whose rows are too wide for a screen."""

lazy import pandas as pd

from distsim_db.cli.options import OutputFormat
from distsim_db.cli.tables import print_frame, print_rows, printable
from distsim_db.evaluation import METRICS
from distsim_db.evaluation.comparison import p_value_text
from distsim_db.evaluation.tables import HEADLINE

_EXPERIMENT_COLUMNS = (
    *("row", "p_at_1", "p_at_n", "map", "coverage", "spearman", "overlap", "paper_p_at_1"),
)


def print_metrics(frame: pd.DataFrame, output: OutputFormat) -> None:
    if output != OutputFormat.table:
        print_frame(frame, output)
        return
    parts = [
        frame.filter(["model", *METRICS, "words", "coverage"]),
        frame.filter(regex="^(model|antonym_.*|broader_.*)$"),
        frame.filter(["model", "spearman", "pairs", "pair_coverage"]),
    ]
    for place, part in enumerate(part for part in parts if len(part.columns) > 1):
        if place:
            print()
        print_frame(part, output)
    _print_comparisons(frame, "model")
    if "differences" in frame and frame["differences"].any():
        print()
        print_frame(frame[["model", "differences"]].dropna(), output)


def print_experiment(frame: pd.DataFrame, output: OutputFormat) -> None:
    if output != OutputFormat.table:
        print_frame(frame, output)
        return
    for title, rows in () if frame.empty else frame.groupby("table", sort=False):
        print(f"{printable(str(title))}\n")
        shown = rows.filter(_EXPERIMENT_COLUMNS).dropna(axis="columns", how="all")
        print_frame(shown, output, missing="n/a")
        _print_comparisons(rows, "row")
        for _, row in rows[rows["is_winner"]].iterrows():
            print(f"\n{_verdict(row)}")
        print()


def _print_comparisons(frame: pd.DataFrame, key: str) -> None:
    if "common_p_at_1" not in frame:
        return
    for baseline, rows in frame.dropna(subset="common_p_at_1").groupby("baseline", sort=False):
        words, against = rows["common_words"].iloc[0], printable(str(baseline))
        print(f"\nOn {words:,.0f} common headwords (95% intervals), against {against}\n")
        names = [name for metric in HEADLINE for name in (metric, f"{metric}_gain", "p")]
        cells = ([row[key], *_compared(row)] for _, row in rows.iterrows())
        print_rows([key, *names], cells, OutputFormat.table)


def _compared(row: pd.Series) -> list[str]:
    cells = []
    for metric in HEADLINE:
        cells.append(_interval(row, f"common_{metric}", f"common_{metric}"))
        p_value, gain = _known(row, f"{metric}_p_value"), f"{metric}_gain"
        cells += (
            ["", ""] if p_value is None else [_interval(row, gain, gain), p_value_text(p_value)]
        )
    return cells


def _verdict(row: pd.Series) -> str:
    text = (
        f"Winner by {row['metric']} on the tuning half ({row['tune_words']:,.0f} words): "
        f"{printable(row['row'])}, with {row['tune_value']:.4f}\n"
        f"On the held-out test half ({row['test_words']:,.0f} words): "
        f"{_interval(row, 'test_value', 'test')}"
    )
    if (p_value := _known(row, "test_p_value")) is None:
        return text
    gain = _interval(row, "test_gain", "test_gain")
    return f"{text}; gain over {printable(row['baseline'])} {gain}, p {p_value_text(p_value)}"


def _known(row: pd.Series, name: str) -> float | None:
    value: float | None = row.dropna().get(name)
    return value


def _interval(row: pd.Series, name: str, stem: str) -> str:
    sign = "+" if name.endswith("gain") else ""
    value, low, high = (f"{row[key]:{sign}.4f}" for key in (name, f"{stem}_low", f"{stem}_high"))
    return f"{value} [{low}, {high}]"
