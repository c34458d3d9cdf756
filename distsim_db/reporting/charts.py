"""Draws charts with Matplotlib, as SVG to stand inside a page and take its colours."""

import io
import re
import threading
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from itertools import pairwise, takewhile
from typing import Any, Concatenate

import matplotlib.style
import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, NullFormatter, PercentFormatter

# A point's x, y and note.
Series = Mapping[str, Sequence[tuple[float, float, str]]]

MOST_SERIES = 10

# Stands for the page's text colour until the SVG is written.
_INK = "#010203"
_COLOURS = (
    *("#2f7ac6", "#e0801f", "#2a9d6f", "#d1495b", "#8b6bc4"),
    *("#8c6d46", "#d772b5", "#7f8a96", "#a3a31c", "#1fb0c2"),
)
_MARKERS = "osD^vP<X>*"
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "distsim",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.prop_cycle": f"cycler(color={_COLOURS})",
    "grid.alpha": 0.13,
    "legend.frameon": False,
    "legend.fontsize": 8,
    "lines.markersize": 4.5,
    "lines.linewidth": 1.4,
    **dict.fromkeys(
        ("text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"), _INK
    ),
    "grid.color": _INK,
}

# Matplotlib's style is the whole process's.
_drawing = threading.Lock()


def _chart[**Arguments](
    draw: Callable[Concatenate[Axes, Arguments], None],
) -> Callable[Arguments, Markup]:
    @wraps(draw)
    def as_svg(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Markup:
        text = io.StringIO()
        with _drawing, matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
            # The browser draws the text, with fonts of its own.
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            figure = Figure(figsize=(4.6, 3.0), layout="constrained")
            draw(figure.subplots(), *args, **kwargs)
            _untangle(figure)
            metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
            figure.savefig(text, format="svg", transparent=True, metadata=metadata)
        box = re.search(r'<svg [^>]*(viewBox="[^"]*")[^>]*>', text.getvalue())
        assert box
        # The groups' ids would repeat on a page, and the style sheet would apply to all of it.
        body = re.sub(r'(?<=<g) id="[^"]*"|<style.*?</style>', "", text.getvalue()[box.end() :])
        return Markup(f"<svg {box[1]}>{body.replace(_INK, 'currentColor')}")

    return as_svg


def _short(label: str, most: int = 30) -> str:
    label = "".join(letter if letter.isprintable() else " " for letter in label)
    return label if len(label) <= most else f"{label[: most // 2]}…{label[1 - most // 2 :]}"


def _distinct(labels: Iterable[str], most: int = 30) -> list[str]:
    """Shortened around the place where they first differ, and numbered if some are still alike."""
    labels = list(labels)
    shared = list(takewhile(lambda own: len(set(own)) == 1, zip(*labels, strict=False)))
    start = max(0, len(shared) - 4) if max(map(len, labels)) > most else 0
    short = [_short(f"…{own[start:]}" if start else own, most) for own in labels]
    return [
        f"{own} ({short[:place].count(own) + 1})" if short.count(own) > 1 else own
        for place, own in enumerate(short)
    ]


def _untangle(figure: Figure) -> None:
    """Slants the labels of the horizontal axis if they would touch."""
    figure.draw_without_rendering()
    labels = [own for own in figure.axes[0].get_xticklabels() if own.get_text()]
    boxes = [own.get_window_extent().padded(2) for own in labels]
    if any(one.overlaps(other) for one, other in pairwise(boxes)):
        for label in labels:
            label.set(rotation=50, ha="right", rotation_mode="anchor")


def compact(value: float, _: object = None) -> str:
    for size, unit in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{unit}"
    return f"{value:g}"


def _legend(axes: Axes, handles: Sequence[Any], labels: Sequence[str]) -> None:
    if len(labels) > 1:
        longest = max(map(len, labels))
        columns = 1 if longest > 30 else 2 if longest > 14 else 3
        figure: Any = axes.figure
        figure.legend(
            handles,
            _distinct(labels, 60),
            loc="outside lower center",
            ncols=columns,
        )
        figure.set_figheight(2.9 + 0.17 * -(-len(labels) // columns))


def _plot(axes: Axes, series: Series) -> None:
    handles = []
    for (_, points), marker in zip(series.items(), _MARKERS, strict=False):
        xs, ys, _notes = zip(*points, strict=True)
        handles += axes.plot(xs, ys, marker=marker, clip_on=False)
        for x, y, note in points:
            if note:
                axes.annotate(note, (x, y), (3, 4), textcoords="offset points", fontsize=7)
    axes.set_ylim(0, 1.05 * axes.get_ylim()[1])
    axes.set_ylabel("P@1")
    axes.grid()
    _legend(axes, handles, list(series)[:MOST_SERIES])


@_chart
def histogram(
    axes: Axes, starts: Sequence[int], counts: Mapping[str, Sequence[int]], cut_off: int = 0
) -> None:
    """Words by band. Several corpora are shown as shares; bands under the cut-off are pale."""
    width, handles = 0.9 / len(counts), []
    for number, words in enumerate(counts.values()):
        heights = np.array(words) / (max(1, sum(words)) if len(counts) > 1 else 1)
        bars = axes.bar(
            np.arange(len(starts)) + 0.05 + number * width, heights, width, align="edge"
        )
        for bar, next_start in zip(bars, starts[1:], strict=False):
            bar.set_alpha(0.35 if next_start <= cut_off else 1)
        handles.append(bars)
    axes.set_xticks(range(len(starts)), map(compact, starts), fontsize=7.5)
    axes.set(xlabel="Distinct attributes", ylabel="Words", xlim=(-0.1, len(starts)))
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0) if len(counts) > 1 else compact)
    axes.grid(axis="y")
    _legend(axes, handles, list(counts))


@_chart
def intervals(axes: Axes, rows: Mapping[str, tuple[float, float, float]]) -> None:
    """A value with its lower and upper bound, one line a row."""
    values, lows, highs = zip(*rows.values(), strict=True)
    axes.hlines(range(len(rows)), lows, highs, linewidth=2)
    axes.plot(values, range(len(rows)), "o")
    axes.set_yticks(range(len(rows)), _distinct(rows))
    axes.set(xlabel="P@1", ylim=(len(rows) - 0.4, -0.6))
    axes.set_xlim(left=0)
    axes.locator_params("x", nbins=5)
    axes.grid(axis="x")
    _set_height(axes, len(rows))


@_chart
def by_size(axes: Axes, series: Series, size: str) -> None:
    _plot(axes, series)
    axes.set(xscale="log", xlabel=size)
    axes.xaxis.set_major_formatter(FuncFormatter(compact))
    axes.xaxis.set_minor_formatter(NullFormatter())


@_chart
def by_parameter(
    axes: Axes, series: Mapping[str, Sequence[tuple[float, ...]]], name: str, metric: str
) -> None:
    """A point is an x, a value and its interval, which is drawn around the first line."""
    handles: list[Any] = []
    for points, marker in zip(series.values(), _MARKERS, strict=False):
        xs, values, lows, highs = zip(*points, strict=True)
        if not handles:
            axes.fill_between(xs, lows, highs, color=_COLOURS[0], alpha=0.15, linewidth=0)
        handles += axes.plot(xs, values, marker=marker, clip_on=False)
    ticks = sorted({point[0] for points in series.values() for point in points})
    if ticks[-1] >= 16 * ticks[0] > 0:
        axes.set_xscale("log")
        axes.minorticks_off()
    if len(ticks) <= 10:
        axes.set_xticks(ticks, (f"{tick:g}" for tick in ticks))
    axes.set(xlabel=_short(name), ylabel=metric)
    axes.grid()
    _legend(axes, handles, list(series))


@_chart
def by_coverage(axes: Axes, series: Series) -> None:
    _plot(axes, series)
    axes.set_xlim(0, 1.06 * axes.get_xlim()[1])
    axes.set_xlabel("Coverage of the gold standard")
    axes.locator_params("x", nbins=5)
    axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")


@_chart
def grid(axes: Axes, cells: Mapping[tuple[str, str], float | None]) -> None:
    """A value for each row and column name; None is n/a."""
    rows, columns = (list(dict.fromkeys(names)) for names in zip(*cells, strict=True))
    values = np.array([[cells.get((row, column)) for column in columns] for row in rows], float)
    highest = np.nanmax(values) or 1
    axes.pcolormesh(values, cmap="Blues", vmin=0, vmax=highest * 1.15, edgecolors="none")
    for (row, column), value in np.ndenumerate(values):
        if (rows[row], columns[column]) in cells:
            colour = _INK if np.isnan(value) else "white" if value > 0.65 * highest else "black"
            text = "n/a" if np.isnan(value) else f"{value:.3f}"
            axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", color=colour)
    axes.set_xticks(np.arange(len(columns)) + 0.5, _distinct(columns, 20))
    axes.set_yticks(np.arange(len(rows)) + 0.5, _distinct(rows))
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    _set_height(axes, len(rows))


def _set_height(axes: Axes, rows: int, more: float = 0) -> None:
    figure: Any = axes.figure
    figure.set_figheight(max(1.9, 0.8 + more + 0.22 * rows))


@_chart
def changes(
    axes: Axes,
    rates: Sequence[float],
    changes: Sequence[float],
    changed: int,
    labels: Sequence[str],
) -> None:
    """Words from the most changed down, of which so many exceed chance and the first are named."""
    kinds = (slice(changed), slice(changed, None))
    handles = [
        axes.plot(rates[kind], changes[kind], ".", color=colour, markersize=size)[0]
        for kind, colour, size in zip(kinds, (_COLOURS[3], _COLOURS[7]), (5, 2), strict=True)
    ]
    axes.set(xscale="log", xlabel="Occurrences per million words", ylabel="Change of use")
    axes.xaxis.set_major_formatter(FuncFormatter(compact))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.margins(x=0.1)
    _legend(axes, handles, ["beyond chance", "within chance"])
    name_points(axes, zip(labels, rates, changes, strict=False))


def name_points(axes: Axes, points: Iterable[tuple[str, float, float]]) -> None:
    """Each name goes where it covers no earlier one, or is left out."""
    figure: Any = axes.figure
    figure.draw_without_rendering()
    taken: list[Any] = []
    for name, x, y in points:
        for offset, side in (((3, 1), "left"), ((-3, 1), "right"), ((3, -7), "left")):
            label = axes.annotate(
                _short(name, 18), (x, y), offset, textcoords="offset points", fontsize=7.5, ha=side
            )
            label.set_in_layout(False)
            box = label.get_window_extent()
            if not box.count_overlaps(taken) and axes.bbox.x0 < box.x0 < box.x1 < figure.bbox.x1:
                taken.append(box)
                break
            label.remove()


@_chart
def two_sided(
    axes: Axes, rows: Sequence[tuple[str, float]], measure: str, sides: Sequence[str]
) -> None:
    """A bar for each name: to the left for the first side, to the right for the second."""
    names, values = zip(*rows, strict=True)
    axes.barh(range(len(rows)), values, color=[_COLOURS[value > 0] for value in values])
    axes.set_yticks(range(len(rows)), _distinct(names))
    axes.set(xlabel=measure, ylim=(len(rows) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(lambda value, _: f"{abs(value):g}")
    axes.grid(axis="x")
    _legend(axes, [Patch(color=colour) for colour in _COLOURS[:2]], sides)
    _set_height(axes, len(rows), 0.2)


@_chart
def by_group(
    axes: Axes, groups: Sequence[str], series: Mapping[str, Sequence[float]], measure: str
) -> None:
    """A line for each name, with a gap where it has no value."""
    handles: list[Any] = []
    for values, marker in zip(series.values(), _MARKERS, strict=False):
        handles += axes.plot(range(len(groups)), values, marker=marker, clip_on=False)
    axes.set_xticks(range(len(groups)), _distinct(groups, 20))
    bottom, top = axes.get_ylim()
    axes.set(ylabel=measure, ylim=(min(0, bottom), 1.05 * top), xlim=(-0.3, len(groups) - 0.7))
    axes.grid()
    _legend(axes, handles, list(series)[:MOST_SERIES])
