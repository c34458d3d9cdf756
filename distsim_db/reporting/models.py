"""The report on one model or several."""

from distsim_db.building.recipe import RECIPE_OPTIONS
from distsim_db.evaluation import EvaluatedModel, Evaluation, comparable_groups
from distsim_db.evaluation.models import setting_text
from distsim_db.progress import Bar, log
from distsim_db.reporting import charts, comparison, pages, thesaurus
from distsim_db.storage.session import Record

_SAMPLE_WORDS = 10
_EXTREME_WORDS = 8


def model_report(evaluation: Evaluation, database: str, examples: bool, seed: int, bar: Bar) -> str:
    session, models = evaluation.session, evaluation.models
    evaluation.warn_of_no_match()
    bar.step("Writing the report", len(models))
    sections = []
    for model in models:
        embedded = thesaurus.embedded(session, model, len(models), examples)
        sections.append(_section(evaluation, model) | embedded)
        bar.advance(1)
    has_examples = any(own["details"]["examples"] for own in sections)
    if examples and not has_examples:
        log.warning("--examples: these models have no sentences behind them")
    judged = evaluation.judged_precision(models)
    return pages.render(
        "report.html.j2",
        database=database,
        evaluation=evaluation,
        seed=seed,
        models=sections,
        has_examples=has_examples,
        comparisons=[
            comparison.section(evaluation, {s.name: s for s in group}, seed, _SAMPLE_WORDS)
            for group in comparable_groups(models)
            if len(group) > 1
        ],
        correlations=session.rows("correlations") if evaluation.pair_sets else [],
        judged=judged,
        judging=pages.judging(evaluation),
        provenance=pages.provenance(evaluation, bool(judged)),
    )


def _section(evaluation: Evaluation, model: EvaluatedModel) -> Record:
    session, key = evaluation.session, {"model": model.name}
    section: Record = {
        **model.settings,
        "has_attributes": model.has_attributes,
        "recipe": {
            **{
                option.label: setting_text(value)
                for name, option in RECIPE_OPTIONS.items()
                if option.label
                and (value := model.settings[option.column or name]) not in (None, 0)
                and (value or name != "antonyms")
            },
            **model.settings["parameters"],
        },
        "metrics": evaluation.metrics[model.name],
        "contributions": [],
        "histogram": [],
        "bands": {},
        "size_name": evaluation.size_name([model]),
        "charts": {},
    }
    if model.has_attributes:
        model.enter(session)
        section["contributions"] = session.records("lookup/contributions")
        bands = section["histogram"] = session.records("report/histogram", **key, starts=[])
        section["charts"]["histogram"] = charts.histogram(
            [band["low"] for band in bands],
            {model.name: [band["words"] for band in bands]},
            model.settings["min_features"],
        )
    if model.has_attributes and section["metrics"].get("words"):
        section["bands"] = {by: evaluation.bands([model], by) for by in ("frequency", "attributes")}
        section["charts"]["frequency"] = comparison.size_chart(
            section["bands"]["frequency"],
            {model.name: model.name},
            f"{section['size_name']} of the word",
        )
    for name, sign in (("best", 1), ("worst", -1)):
        section[name] = session.records("report/extremes", **key, sign=sign, words=_EXTREME_WORDS)
    return section
