"""The reports on a comparison of two sides, and on a word's course through groups."""

import pandas as pd

from distsim_db.comparing.changes import DEALS, IN_BLOCKS
from distsim_db.lookup.sketch import LEGEND
from distsim_db.reporting import charts, pages
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record
lazy from distsim_db.comparison import Comparison

_LISTED_WORDS = 50
_NAMED_WORDS = 25
_EXPLAINED_WORDS = 8
_BARS_PER_SIDE = 8
_MOST_DOTS = 3000
_SQL = (
    *("comparing/sides/sides", "comparing/pool/pooled_cells", "comparing/test/distances"),
    *("comparing/test/scores", "comparing/test/discoveries", "comparing/likelihoods"),
)


def comparison_report(comparison: Comparison, word: str | None, database: str) -> str:
    found, model = overview(comparison), comparison.first.settings
    changed = [row["word"] for row in found["changes"] if row["is_significant"]]
    explained = [word] if word else changed[:_EXPLAINED_WORDS]
    return pages.render(
        "compare.html.j2",
        **found,
        database=database,
        words=[word_section(comparison, own, sentences=bool(word)) for own in explained],
        has_sentences=bool(word),
        recipe={kind: model[kind] for kind in ("contexts", "weighting", "measure", "reranking")},
        sql=[(f"sql/{file}.sql", sql_text(file)) for file in _SQL],
        deals=DEALS,
        legend=LEGEND,
    )


def overview(comparison: Comparison) -> Record:
    settings, changes = comparison.settings, comparison.changes()
    keywords, sides = comparison.keywords(_LISTED_WORDS // 2), comparison.conditions
    sizes = keywords["log_ratio"].abs()
    return {
        "settings": settings,
        "sides": sides,
        "changes": pages.records(changes[:_LISTED_WORDS]),
        "keywords": pages.records(keywords),
        "charts": {
            "changes": _changes_chart(changes, settings["changed"]),
            "keywords": _bars(keywords, "word", sizes, "Log ratio", list(sides.values())),
        },
        "in_blocks": IN_BLOCKS,
    }


def word_section(comparison: Comparison, word: str, *, sentences: bool) -> Record:
    difference = comparison.difference(word, top=5 if sentences else 3, sentences=sentences)
    sides = list(comparison.conditions.values())
    strength = difference["log_likelihood"]
    return comparison.change(word) | {
        "difference": pages.records(difference),
        "chart": _bars(difference, "attribute", strength, "Log-likelihood", sides),
    }


def _changes_chart(changes: pd.DataFrame, changed: int) -> str:
    """Of many words, a regular sample of those that changed least stands for all."""
    if len(changes) < 2:
        return ""
    step = -(-len(changes) // _MOST_DOTS)
    shown = pd.concat([changes[:changed], changes[changed::step]])
    rates = (shown["first_per_million"] + shown["second_per_million"]) / 2
    labels = list(shown["word"][: max(5, min(changed, _NAMED_WORDS))])
    return charts.changes(list(rates), list(shown["change"]), changed, labels)


def _bars(rows: pd.DataFrame, name: str, sizes: pd.Series, measure: str, sides: list[str]) -> str:
    """Those of each side with the highest log-likelihood."""
    signed = rows.assign(size=sizes.where(rows["side"] == "second", -sizes))
    strongest = signed.sort_values("log_likelihood", ascending=False, kind="stable")
    shown = strongest.groupby("side").head(_BARS_PER_SIDE).sort_values("size", kind="stable")
    bars = list(zip(shown[name], shown["size"], strict=True))
    return charts.two_sided(bars, measure, sides) if len(bars) > 1 else ""


def course_report(course: pd.DataFrame, word: str, by: str, database: str) -> str:
    groups = course.drop_duplicates("group")
    names = list(groups["group"])
    lines = {
        str(neighbour): list(own["similarity"])
        for neighbour, own in course.groupby("neighbour", sort=False)
    }
    return pages.render(
        "follow.html.j2",
        database=database,
        word=word,
        by=by,
        neighbours=list(lines),
        groups=[pages.records(own) for _, own in course.groupby("group", sort=False)],
        charts={
            "frequency": charts.by_group(
                names, {word: list(groups["per_million"])}, "Occurrences per million words"
            ),
            "similarity": lines and charts.by_group(names, lines, "Similarity"),
        },
    )
