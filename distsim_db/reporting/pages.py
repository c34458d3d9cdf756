"""What all pages share: the template environment, and the account of where a page comes from."""

import platform
import shlex
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from typing import Any

import duckdb
import jinja2
from markupsafe import Markup
lazy import matplotlib
lazy import numpy
lazy import pandas as pd

from distsim_db.evaluation import Evaluation
from distsim_db.evaluation.comparison import RESAMPLES, p_value_text
from distsim_db.evaluation.scores import METRIC_NAMES
from distsim_db.files.spreadsheets import FORMULA_PATTERN
from distsim_db.lookup import examples
from distsim_db.schemes import KINDS
from distsim_db.storage import resources
from distsim_db.storage.session import Record
from distsim_db.version import __version__

_LIST_SQL = ("model/similarities", "build/compare/ranked")
_METRIC_SQL = (
    *("model/gold_pairs", "model/gold_words", "model/word_scores", "evaluate/summary"),
    *("evaluate/common_words", "evaluate/paired_t", "evaluate/intervals"),
)


def _formatter(pattern: str) -> Callable[[float | None], str]:
    return lambda value: "n/a" if value is None else pattern.format(value).replace("-", "−")


def band_name(band: Record) -> str:
    low, high = band["low"], band["high"]
    if low is None:
        return "unknown"
    return f"{low:,}+" if high is None else f"{low:,}" if low == high else f"{low:,}–{high:,}"


def _marked(text: str | None) -> Markup:
    """An excerpt, with its [[marks]] in bold."""
    return Markup().join(
        Markup("<b>{}</b>").format(piece) if place % 2 else piece
        for place, piece in enumerate(examples.pieces(text or ""))
    )


def records(frame: pd.DataFrame) -> list[Record]:
    """Its rows, with None for what is missing."""
    rows = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
    return [dict(zip(frame.columns, row, strict=True)) for row in rows]


@cache
def environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resources.folder("reports")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals["METRIC_NAMES"] = METRIC_NAMES
    environment.filters.update(
        p_value=p_value_text,
        thousands=_formatter("{:,.0f}"),
        metric=_formatter("{:z.3f}"),
        fine=_formatter("{:z.4f}"),
        percent=_formatter("{:z.1%}"),
        points=lambda share: _formatter("{:z.1f}")(100 * share),
        tenths=_formatter("{:z,.1f}"),
        counted=lambda value: _formatter("{:,.1f}" if value % 1 else "{:,.0f}")(value),
        marked=_marked,
        quoted=shlex.quote,
        band=band_name,
    )
    return environment


def render(template: str, /, **values: Any) -> str:
    return (
        environment()
        .get_template(template)
        .render(
            **values,
            formula_pattern=FORMULA_PATTERN,
            resamples=RESAMPLES,
            version=__version__,
            date=datetime.now(UTC).date(),
        )
    )


def provenance(evaluation: Evaluation, has_judgements: bool) -> Record:
    """The versions, the inputs and the SQL behind a page."""

    settings = [model.settings for model in evaluation.models]
    gold = evaluation.thesauri + evaluation.pair_sets
    sources = {name for own in settings for name in own["sources"]}
    inputs = evaluation.session.records("report/inputs", names=[*sources, *gold])
    files = [
        *_LIST_SQL,
        *(_METRIC_SQL if evaluation.thesauri else ()),
        *(["evaluate/marked"] if evaluation.marked_kinds else ()),
        *(["evaluate/correlations"] if evaluation.pair_sets else ()),
        *(f"judging/{n}" for n in ("consensus", "precision", "agreement") if has_judgements),
    ]
    used = [(f"{kind} {own[kind]}", own[f"{kind}_sql"]) for kind in KINDS for own in settings]
    return {
        "versions": {
            "distsim-db": __version__,
            "DuckDB": duckdb.__version__,
            "Python": platform.python_version(),
            "NumPy": numpy.__version__,
            "Matplotlib": matplotlib.__version__,
        },
        "inputs": inputs,
        "dropped": sorted(sources - {source["name"] for source in inputs}),
        "sql": [
            *(scheme for scheme in dict.fromkeys(used) if scheme[1]),
            *((f"sql/{file}.sql", resources.sql_text(file)) for file in files),
        ],
    }


def judging(evaluation: Evaluation) -> Record:
    session = evaluation.session
    return {
        "judges": session.records("judging/judges"),
        "agreement": session.records("judging/agreement"),
    }
