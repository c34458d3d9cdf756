"""From the options that a user gave to a recipe. An option changes only what it names."""

import math
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from numbers import Integral, Real
from typing import Any

from distsim_db import schemes
from distsim_db.building import blending, opposites, vectors
from distsim_db.building.recipe import OPTIONS, RECIPE_OPTIONS, VECTOR_OPTIONS, Recipe, flag
from distsim_db.building.runner import Runner
from distsim_db.errors import EmptyModelError, UsageError, listing
from distsim_db.files.wordlists import read_words
from distsim_db.schemes import KINDS, Scheme
from distsim_db.storage import catalog
from distsim_db.storage.session import Record, Session

# A preset without contexts takes those that suit the data.
PRESETS: dict[str, Record] = {
    "default": {
        "weighting": "discounted_ppmi",
        "measure": "cosine",
        "reranking": "hubness",
        "min_features": None,
    },
    "plain": {"weighting": "ppmi", "measure": "cosine"},
    "gasperin": {
        "contexts": "syntax",
        "weighting": "grefenstette",
        "measure": "weighted_jaccard",
        "pos": ("NOUN",),
    },
    "sarmento": {
        "contexts": "trigram",
        "weighting": "mi",
        "measure": "cosine",
        "pos": ("VERB",),
        "min_features": 50,
    },
}
_CHOICES = {"preset": tuple(PRESETS), "engine": ("kernel", "sql")}


def as_tuple(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def files_named(options: Mapping[str, Any]) -> list[object]:
    kinds = ("scheme", "word list")
    named = (value for name, value in options.items() if OPTIONS[name].type in kinds)
    return [value for value in named if isinstance(value, str | os.PathLike)]


def checked(options: Mapping[str, Any]) -> Record:
    """Those that were given, each in its type and range, with word lists read."""
    given = {name: _checked(name, value) for name, value in options.items() if value is not None}
    if given.keys() >= {"preset", "like"}:
        raise UsageError("--preset and --like each say where to start. Pass one.")
    if given.keys() >= {"encoder", "vectors"}:
        raise UsageError("--encoder and --vectors each name the vectors to blend in. Pass one.")
    if "encoder" in given:
        given["encoder"] = os.fspath(given["encoder"]).strip()
        if not given["encoder"]:
            raise UsageError("--encoder is empty.")
    if "pos" in given:
        tags = ",".join(given["pos"]).split(",")
        given["pos"] = () if [tag.lower() for tag in tags] == ["all"] else tuple(tags)
    return given


def _checked(name: str, value: Any) -> Any:
    option = OPTIONS[name]
    if name in _CHOICES and value not in _CHOICES[name]:
        raise UsageError(f"unknown {flag(name)} '{value}'. Choose from: {listing(_CHOICES[name])}.")
    if option.type == "whole number":
        if not isinstance(value, Integral) or not option.lowest <= int(value) < 2**31:
            raise UsageError(f"{flag(name)} must be from {option.lowest} to 2^31, not {value}.")
        return int(value)
    if option.type == "number":
        if not isinstance(value, Real) or not math.isfinite(value):
            raise UsageError(f"{flag(name)} must be a finite number, not {value}.")
        return float(value)
    if option.type == "values" and not isinstance(value, Mapping):
        raise UsageError(f"`{name}` takes names and values, such as {{'k': 5}}, not {value!r}.")
    if option.type == "word list":
        return read_words(value, name)
    return as_tuple(value) if option.type == "names" else value


def resolve(runner: Runner, given: Mapping[str, Any]) -> Recipe:
    """The recipe for `checked` options. A scheme that is given as a file is stored."""
    session = runner.session
    own = {name: value for name, value in given.items() if name in RECIPE_OPTIONS}
    if "like" in given:
        start = _like(session, given["like"])
    else:
        start, own = Recipe(), PRESETS[given.get("preset", "default")] | own
    for kind in own.keys() & KINDS:
        own[kind] = _keeping_values(schemes.find(session, kind, own[kind]), getattr(start, kind))
    recipe = replace(
        start,
        **own,
        spares_listed=start.spares_listed and "min_features" not in given,
        spares_unclassed=start.spares_unclassed and "pos" not in given,
    )
    recipe = replace(recipe, pos=tuple(session.column("build/corpus/pos", pos=list(recipe.pos))))
    corpus = runner.corpus(recipe.source, recipe.where)
    if corpus.vectors:
        if others := [flag(name) for name in given if name not in VECTOR_OPTIONS]:
            raise UsageError(
                f"--source names vectors, which have no counts for {listing(others)} to act on."
            )
        return vectors.recipe_of(recipe)
    if recipe.kind == "vectors":
        raise UsageError("--like names a model of vectors, so --source must name vectors too.")
    if not corpus.selected_parts:
        options = [f"--source {listing(recipe.source)}"] * bool(recipe.source)
        options += [f"--where {recipe.where}"] * bool(recipe.where)
        raise EmptyModelError(
            f"{' with '.join(options)} selects no corpus. `documents` shows what there is."
            if options
            else "there is no corpus to build from. `distsim load` adds one."
        )
    if recipe.contexts is None:
        name = corpus.suited_contexts(prefers_mixed=recipe.preset == "default")
        recipe = replace(recipe, contexts=schemes.built_in("contexts")[name])
    recipe = blending.with_vectors(session, recipe, given)
    recipe = replace(recipe, antonyms=opposites.thesauri(session, recipe.antonyms))
    for name, value in given.get("set", {}).items():
        recipe = _with_parameter(recipe, str(name), value, named=given.keys())
    corpus.check_window(recipe.scheme("contexts"))
    return recipe


def _like(session: Session, name: str) -> Recipe:
    (model,) = catalog.find_models(session, [name])
    recipe = Recipe.of_model(session, model)
    if recipe.reranking and recipe.reranking.is_frozen:
        return replace(recipe, reranking=schemes.built_in("reranking")[recipe.reranking.name])
    return recipe


def _keeping_values(scheme: Scheme | None, earlier: Scheme | None) -> Scheme | None:
    """Naming a model's scheme again, as after an edit, does not reset its parameters."""
    if scheme is None or earlier is None or scheme.name != earlier.name:
        return scheme
    return scheme.with_values({k: v for k, v in earlier.changed if k in scheme.parameters})


def _with_parameter(recipe: Recipe, given: str, value: object, named: Iterable[str]) -> Recipe:
    kind, _, name = given.strip().lower().rpartition(".")
    owners = [own for own in recipe.schemes if name in own.parameters and kind in ("", own.kind)]
    # A scheme that the user named comes before a preset's.
    owners = [own for own in owners if own.kind in named] or owners
    if not owners:
        known = "; ".join(
            f"{own.name} has {listing(own.parameters)}" for own in recipe.schemes if own.parameters
        )
        raise UsageError(
            f"no scheme of this recipe has a parameter '{given}': {known or 'they have none'}. "
            "`distsim info` shows every scheme's."
        )
    if len(owners) > 1:
        choices = " or ".join(f"{own.kind}.{name}" for own in owners)
        raise UsageError(f"two schemes have a parameter '{name}'. Say which: {choices}.")
    changed: Record = {owners[0].kind: owners[0].with_values({name: value})}
    return replace(recipe, **changed)
