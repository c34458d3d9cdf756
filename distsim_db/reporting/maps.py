"""Places a word's neighbours on a small map, so that those which are alike stand together."""

from collections.abc import Sequence

lazy import numpy as np
lazy import pandas as pd

from distsim_db.storage.session import Record

# Each can be read as text on white and on black.
COLOURS = ("#3580cc", "#c26a0f", "#24905f", "#d1495b", "#8b6bc4", "#9a7b4f")
WIDTH, LINE = 320, 15
_LETTER, _MOST_LETTERS = 7.2, 18


def lay_out(pairs: pd.DataFrame, senses: Sequence[Record]) -> Record | None:
    """From `Model.neighbourhood`, by the two main axes of the neighbours' scores with each other.

    Each word takes the nearest line on which it covers no other.
    """
    words = list(pairs["neighbour"][pairs["word"] == pairs["word"].iloc[0]]) if len(pairs) else []
    if len(words) < 4:
        return None
    table = pairs.pivot_table("score", "word", "neighbour").reindex(index=words, columns=words)
    scores = table.fillna(0).to_numpy()
    scores = np.maximum(scores, scores.T)
    profiles = scores + np.diag(scores.max(axis=1).clip(1e-9))
    profiles /= np.linalg.norm(profiles, axis=1, keepdims=True)
    axes = np.linalg.svd(profiles - profiles.mean(axis=0))[0][:, :2].round(6)
    axes *= np.sign(axes[0] + 1e-9)
    xs, ys = ((axes - axes.min(axis=0)) / np.ptp(axes, axis=0).clip(1e-9)).T
    sense_of = {word: number for number, own in enumerate(senses) for word in own["neighbours"]}
    lines = range(len(words))
    points: list[Record] = []
    for word, x, y in zip(words, xs, ys, strict=True):
        label = word if len(word) <= _MOST_LETTERS else f"{word[: _MOST_LETTERS - 1]}…"
        half = _LETTER * len(label) / 2 + 4
        x = half + x * (WIDTH - 2 * half)
        taken = {own["line"] for own in points if abs(own["x"] - x) < own["half"] + half}
        line = min((abs(n - y * 0.7 * len(words)), n) for n in lines if n not in taken)[1]
        point = {"word": word, "label": label, "x": round(x), "half": half, "line": line}
        points.append(point | {"y": LINE * (line + 1), "sense": sense_of.get(word)})
    links = {tuple(sorted((one, int(row.argmax())))) for one, row in enumerate(scores) if row.any()}
    return {
        "points": points,
        "links": [(points[one], points[other]) for one, other in sorted(links)],
        "width": WIDTH,
        "height": max(own["y"] for own in points) + LINE // 2,
    }
