"""The report on one model or several."""

from distsim_db.building.recipe import RECIPE_OPTIONS
from distsim_db.evaluation import Evaluation, Subject, comparable_groups
from distsim_db.evaluation.subjects import setting_text
from distsim_db.progress import Bar, log
from distsim_db.reporting import charts, comparison, pages, thesaurus
from distsim_db.storage.session import Record

_SAMPLE_WORDS = 10
_EXTREME_WORDS = 8


def model_report(evaluation: Evaluation, database: str, examples: bool, seed: int, bar: Bar) -> str:
    session, subjects = evaluation.session, evaluation.subjects
    evaluation.warn_of_no_match()
    bar.step("Writing the report", len(subjects))
    models = []
    for subject in subjects:
        embedded = thesaurus.embedded(session, subject, len(subjects), examples)
        models.append(_section(evaluation, subject) | embedded)
        bar.advance(1)
    has_examples = any(model["details"]["examples"] for model in models)
    if examples and not has_examples:
        log.warning("--examples: these models have no sentences behind them")
    judged = evaluation.judged_precision(subjects)
    return pages.render(
        "report.html.j2",
        database=database,
        evaluation=evaluation,
        seed=seed,
        models=models,
        has_examples=has_examples,
        comparisons=[
            comparison.section(evaluation, {s.name: s for s in group}, seed, _SAMPLE_WORDS)
            for group in comparable_groups(subjects)
            if len(group) > 1
        ],
        correlations=session.rows("correlations") if evaluation.pair_sets else [],
        judged=judged,
        judging=pages.judging(evaluation),
        provenance=pages.provenance(evaluation, bool(judged)),
    )


def _section(evaluation: Evaluation, subject: Subject) -> Record:
    session, key = evaluation.session, {"model": subject.name}
    section: Record = {
        **subject.settings,
        "has_attributes": subject.has_attributes,
        "recipe": {
            **{
                option.label: setting_text(value)
                for name, option in RECIPE_OPTIONS.items()
                if option.label
                and (value := subject.settings[option.column or name]) not in (None, 0)
            },
            **subject.settings["parameters"],
        },
        "metrics": evaluation.metrics[subject.name],
        "contributions": [],
        "histogram": [],
        "bands": {},
        "charts": {},
    }
    if subject.has_attributes:
        subject.enter(session)
        section["contributions"] = session.records("lookup/contributions")
        bands = section["histogram"] = session.records("report/histogram", **key, starts=[])
        section["charts"]["histogram"] = charts.histogram(
            [band["low"] for band in bands],
            {subject.name: [band["words"] for band in bands]},
            subject.settings["min_features"],
        )
    if subject.has_attributes and section["metrics"].get("words"):
        section["bands"] = {
            by: evaluation.bands([subject], by) for by in ("frequency", "attributes")
        }
        section["charts"]["frequency"] = comparison.size_chart(
            section["bands"]["frequency"], {subject.name: subject.name}, "Frequency of the word"
        )
    for name, sign in (("best", 1), ("worst", -1)):
        section[name] = session.records("report/extremes", **key, sign=sign, words=_EXTREME_WORDS)
    return section
