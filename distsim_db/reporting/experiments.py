"""The report on an experiment, and its rows for programs."""

from collections.abc import Mapping, Sequence

from distsim_db.evaluation import AskedWords, Evaluation
from distsim_db.evaluation.tables import common_columns
from distsim_db.experiments import Plan, Point, Row, Table
from distsim_db.experiments.verdict import held_out
from distsim_db.progress import Bar, log
from distsim_db.reporting import charts, comparison, pages
from distsim_db.storage.session import Record, Session

_SHOWN_SETTINGS = ("contexts", "weighting", "measure", "reranking", "min_features", "min_score")


def experiment_report(
    session: Session,
    plan: Plan,
    points: Mapping[Row, Point],
    gold: Sequence[str],
    asked: AskedWords,
    database: str,
    seed: int,
    bar: Bar,
) -> tuple[str, list[Record]]:
    built = {point.name: point for point in points.values() if not point.failure}
    evaluation = Evaluation(session, list(built.values()), gold, asked._replace(split=None), bar)
    labelled = [{row.label: points[row] for row in table.rows} for table in plan.tables]
    verdicts = [
        held_out(evaluation, members, table.metric, seed) if table.kind == "comparison" else None
        for table, members in zip(plan.tables, labelled, strict=True)
    ]
    if asked.split:
        evaluation = Evaluation(session, list(built.values()), gold, asked, bar)
    if evaluation.thesauri and not any(row["words"] for row in evaluation.metrics.values()):
        log.warning("no word has an entry in %s", ", ".join(evaluation.thesauri))
    bar.step("Writing the report", len(plan.tables))
    sections, rows = [], []
    for table, members, verdict in zip(plan.tables, labelled, verdicts, strict=True):
        if table.kind == "comparison":
            section = comparison.section(
                evaluation, members, seed, table.sample, table.split, table.metric
            )
            section["verdict"] = verdict
            for row, given in zip(section["rows"], table.rows, strict=True):
                row["paper"] = given.paper
                rows.append(_flat(table, row, section))
        else:
            show = _histogram if table.kind == "histogram" else _judged
            section = {
                "parts": [
                    {"label": label, "point": point}
                    | ({} if point.failure else show(evaluation, table, point))
                    for label, point in members.items()
                ]
            }
        sections.append({"table": table, **section})
        bar.advance(1)
    has_judged = any(table.kind == "judged" for table in plan.tables)
    page = pages.render(
        "experiment.html.j2",
        database=database,
        plan=plan,
        evaluation=evaluation,
        seed=seed,
        sections=sections,
        judging=pages.judging(evaluation),
        provenance=pages.provenance(evaluation, has_judged),
    )
    return page, rows


def _flat(table: Table, row: Record, section: Record) -> Record:
    point: Point = row["model"]
    verdict = section["verdict"] or {}
    is_winner = verdict.get("winner") == row["label"]
    return {
        "table": table.title,
        "row": row["label"],
        **{name: point.settings[name] for name in _SHOWN_SETTINGS},
        **{f"set.{name}": value for name, value in point.recipe.parameters().items()},
        **(row["metrics"] or {}),
        **(
            {"baseline": section["baseline"], "common_words": section["words"]}
            if row["common"]
            else {}
        ),
        **common_columns(row["common"]),
        "overlap": section.get("overlap", {}).get(row["label"]),
        **{f"paper_{metric}": value for metric, value in row["paper"].items()},
        "is_winner": is_winner,
        **{key: value for key, value in verdict.items() if is_winner and key != "winner"},
        "failure": point.failure,
    }


def _histogram(evaluation: Evaluation, table: Table, point: Point) -> Record:
    bands = evaluation.session.records("report/histogram", model=point.name, starts=table.bands)
    counts = {"This corpus": [band["words"] for band in bands]}
    if table.paper:
        counts["The paper's corpus"] = table.paper
    return {"bands": bands, "chart": charts.histogram([band["low"] for band in bands], counts)}


def _judged(evaluation: Evaluation, table: Table, point: Point) -> Record:
    groups = {row["word_group"]: row for row in evaluation.judged_precision([point])}
    return {
        "groups": dict.fromkeys(table.paper or ()) | groups,
        "lists": evaluation.session.records("report/judged_lists", model=point.name),
        "options": point.recipe.as_options(in_full=True),
    }
