"""Reads an experiment's TOML file into tables of settings."""

import difflib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from distsim_db.building import options as build_options
from distsim_db.building.recipe import OPTIONS
from distsim_db.errors import InputError, UsageError, did_you_mean, listing
from distsim_db.evaluation import METRICS
from distsim_db.files.textfiles import StrPath, read_text
from distsim_db.schemes.parameters import as_text

BUILT_IN = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
MOST_ROWS = 1000

_NUMBER = (int, float)
# What TOML may give each type of a build's option. A list of them makes an axis of the grid.
_TYPES: dict[str, Any] = {
    "text": str,
    "scheme": str,
    "word list": str,
    "names": (str, list),
    "whole number": int,
    "number": _NUMBER,
}
_FILE_KEYS = {
    "title": str,
    "about": str,
    "paper": str,
    "paper_data": str,
    "metric": str,
    "table": list,
}
_TABLE_KEYS = {
    "title": str,
    "claim": str,
    "kind": str,
    "metric": str,
    "rows": list,
    "one_table_per": str,
    "sample": int,
    "split": int,
    "bands": list,
    "paper": (list, dict),
}
_ROW_KEYS = {"label": str, "paper": dict}
_KINDS = ("comparison", "histogram", "judged")
_PUBLISHED = ("p_at_1", "p_at_5", "p_at_10", "p_at_20", "p_at_n", "map", "coverage")


@dataclass(frozen=True, eq=False)
class Row:
    label: str
    # The options of its build, checked.
    options: Mapping[str, Any]
    # The paper's figures, by metric.
    paper: Mapping[str, float]


@dataclass(frozen=True)
class Table:
    title: str
    rows: list[Row]
    kind: str = "comparison"
    claim: str = ""
    # What picks its winner, and is drawn against a parameter.
    metric: str = "map"
    # How many words' lists are shown side by side.
    sample: int = 10
    # The number of attributes at which the words are split in two.
    split: int | None = None
    # Where a histogram's bands start.
    bands: list[int] = field(default_factory=list)
    # The paper's counts by band, or its figures by group of judged words.
    paper: Any = None


@dataclass(frozen=True)
class Plan:
    name: str
    text: str
    tables: list[Table]
    # Its own file, and the options that may name others.
    files: list[object]
    title: str
    about: str = ""
    paper: str = ""
    paper_data: str = ""


def read(spec: StrPath, **overrides: Any) -> Plan:
    """A built-in experiment or a file. `overrides` are options of a build, for every row."""
    path = BUILT_IN.get(str(spec)) or Path(spec).expanduser()
    if not path.is_file():
        raise UsageError(f"unknown experiment '{spec}'. Name {listing(BUILT_IN)} or a TOML file.")
    text = read_text(path)
    overrides = build_options.checked(overrides)
    try:
        own, options = _checked(tomllib.loads(text), _FILE_KEYS)
        reader = _Reader(path.parent, overrides, own.pop("metric", Table.metric), [path])
        tables = [
            table for given in own.pop("table", [{}]) for table in reader.tables(given, options)
        ]
        if not tables:
            raise UsageError("it has no table.")
    except (tomllib.TOMLDecodeError, UsageError) as error:
        raise InputError(f"{spec}: {error}") from error
    return Plan(path.stem, text, tables, reader.files, **{"title": path.stem, **own})


def _checked(given: Any, keys: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, list[Any]]]:
    """A section's own keys, and its options with each value in a list."""
    if not isinstance(given, dict):
        raise UsageError(f"{given!r} stands where keys and values are expected.")
    own: dict[str, Any] = {}
    options: dict[str, list[Any]] = {}
    for spelling, value in given.items():
        key = spelling.lower().replace("-", "_")
        if key in keys:
            own[key] = _typed(key, value, keys[key])
        elif key == "set":
            options |= {name: _axis(name, own) for name, own in _parameters(value, "set").items()}
        elif key in OPTIONS:
            options[key] = [
                _typed(key, item, _TYPES[OPTIONS[key].type]) for item in _axis(key, value)
            ]
        else:
            known = [*OPTIONS, *keys]
            near = did_you_mean(difflib.get_close_matches(key, known, n=1))
            raise UsageError(f"unknown key '{spelling}'.{near} The keys are: {listing(known)}.")
    return own, options


def _axis(key: str, value: Any) -> list[Any]:
    if value == []:
        raise UsageError(f"{key} lists no value.")
    return value if isinstance(value, list) else [value]


def _parameters(given: Any, prefix: str) -> dict[str, Any]:
    """TOML reads set.weighting.k as tables within tables."""
    if not isinstance(given, dict):
        if prefix == "set":
            raise UsageError(f"set takes names and values, such as set.k = [1, 5], not {given!r}.")
        return {prefix: given}
    nested = (_parameters(value, f"{prefix}.{name.lower()}") for name, value in given.items())
    return {name: value for own in nested for name, value in own.items()}


def _typed(key: str, value: Any, kind: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, kind):
        wanted = {str: "text in quotes", int: "a whole number", _NUMBER: "a number"}
        raise UsageError(f"{key} takes {wanted.get(kind, 'another kind of value')}, not {value!r}.")
    return value


def _published(figures: Any) -> dict[str, float]:
    for metric, value in _typed("paper", figures, dict).items():
        if metric not in _PUBLISHED:
            raise UsageError(f"paper has no figure '{metric}'. Choose from: {listing(_PUBLISHED)}.")
        _typed(metric, value, _NUMBER)
    return dict(figures)


@dataclass
class _Reader:
    folder: Path
    overrides: Mapping[str, Any]
    metric: str
    files: list[object]
    rows_read: int = 0

    def tables(self, given: Any, inherited: Mapping[str, list[Any]]) -> list[Table]:
        own, options = _checked(given, _TABLE_KEYS)
        options = {**inherited, **options}
        rows, key = own.pop("rows", None) or [{}], own.pop("one_table_per", None)
        table = Table(**{"title": "Results", "metric": self.metric, **own}, rows=[])
        _check_table(table)
        if key is None:
            return [replace(table, rows=self._rows(rows, options))]
        if key not in options:
            raise UsageError(f"one_table_per names '{key}', which has no values here.")
        return [
            replace(
                table,
                title=f"{table.title} ({_label(key, value)})",
                rows=self._rows(rows, {**options, key: [value]}),
            )
            for value in options[key]
        ]

    def _rows(self, given: list[Any], inherited: Mapping[str, list[Any]]) -> list[Row]:
        rows: dict[str, Row] = {}
        for section in given:
            own, options = _checked(section, _ROW_KEYS)
            axes = {**inherited, **options}
            self.rows_read += prod(map(len, axes.values()))
            if self.rows_read > MOST_ROWS:
                raise UsageError(f"its grid has over {MOST_ROWS:,} rows. Split it.")
            # A row is named by its label or its own options, and by its place on each axis.
            shown = [k for k in axes if len(axes[k]) > 1 or (k in options and "label" not in own)]
            for values in product(*axes.values()):
                chosen = dict(zip(axes, values, strict=True))
                parts = [own.get("label"), *(_label(key, chosen[key]) for key in shown)]
                label = (
                    ", ".join(filter(None, parts))
                    or chosen.get("like")
                    or chosen.get("preset", "default")
                )
                if label in rows:
                    raise UsageError(f"two rows of a table are called '{label}'.")
                rows[label] = Row(label, self._options(chosen), _published(own.get("paper", {})))
        return list(rows.values())

    def _options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        options = {key: value for key, value in chosen.items() if key in OPTIONS}
        for key, value in options.items():
            # Files are named from where the experiment's file is.
            kind = OPTIONS[key].type
            if kind == "word list" or (kind == "scheme" and value.lower().endswith(".sql")):
                options[key] = self.folder / Path(value).expanduser()
        self.files += build_options.files_named(options)
        values = {key.removeprefix("set."): v for key, v in chosen.items() if key not in OPTIONS}
        return build_options.checked({**options, "set": values or None}) | dict(self.overrides)


def _label(key: str, value: Any) -> str:
    if key == "min_score":
        return f"floor {value}" if value else "no floor"
    if key not in OPTIONS:
        return f"{key.removeprefix('set.')}={as_text(value)}"
    if isinstance(value, int) or value == "none":
        return f"{key.replace('min_features', 'cut-off')} {value}"
    return "+".join(map(str, value)) if isinstance(value, list) else str(value).removesuffix(".sql")


def _check_table(table: Table) -> None:
    if table.kind not in _KINDS:
        raise UsageError(f"unknown kind '{table.kind}'. Choose from: {listing(_KINDS)}.")
    if table.metric not in METRICS:
        raise UsageError(f"unknown metric '{table.metric}'. Choose from: {listing(METRICS)}.")
    if not 0 <= table.sample <= 1000 or not 2 <= (table.split or 2) < 2**31:
        raise UsageError("sample must be from 0 to 1000, and split from 2 to 2^31.")
    bands = [_typed("bands", start, int) for start in table.bands]
    if bands != sorted(set(bands)):
        raise UsageError("bands must rise.")
    if table.paper is None:
        return
    if table.kind == "judged":
        for figures in _typed("paper", table.paper, dict).values():
            _published(figures)
    elif table.kind != "histogram" or len(table.paper) != len(bands):
        raise UsageError("paper belongs in a row, or gives a histogram one count a band.")
    else:
        for count in table.paper:
            _typed("paper", count, int)
