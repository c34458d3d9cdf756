"""The page on which a scheme is tried, and the jobs that preview, save and build it."""

import re
from collections.abc import Mapping

import flask
from flask import request

from distsim_db.database import Database
from distsim_db.errors import EmptyModelError, UsageError
from distsim_db.experiments.preview import KINDS, Preview
from distsim_db.explorer.views import in_job, reading, render
from distsim_db.loading.formats import GOLD_FORMATS
from distsim_db.reporting.pages import records
from distsim_db.schemes import Scheme
from distsim_db.storage.session import Record

_FIRST_WORDS = 4
_MOST_WORDS = 12

views = flask.Blueprint("previews", __name__)


@views.get("/try")
def editor() -> str:
    asked = request.args
    kind = asked["kind"] if asked.get("kind") in KINDS else KINDS[0]
    with reading() as db:
        info = db.info()
        models = [own["name"] for own in info["models"] if own["kind"] == "counts"]
        if not models:
            raise EmptyModelError(
                "there is no model with counts to try a scheme on. `distsim build` makes one."
            )
        model = db.model(asked.get("m", models[0]))
        settings, words = model.settings, model.completions("", _FIRST_WORDS)
    schemes = {own["name"]: own for own in info["schemes"] if own["kind"] == kind}
    thesauri = [
        own["name"]
        for own in info["sources"]
        if own["format"] in GOLD_FORMATS and own["format"] != "word-pairs"
        if own["name"] not in (settings["antonyms"] or ())
    ]
    start = schemes.get(asked.get("from", "")) or {"sql": None}
    text = (
        asked.get("sql") or start["sql"] or _as_built(settings, kind) or schemes["hubness"]["sql"]
    )
    return render(
        "try",
        kinds=KINDS,
        kind=kind,
        models=models,
        model=settings,
        schemes=schemes,
        text=text,
        words=asked.get("words", ", ".join(words)),
        thesauri=thesauri,
    )


def _as_built(model: Record, kind: str) -> str | None:
    """The model's own scheme, with its parameters as they were set."""
    if not model[kind]:
        return None
    scheme = Scheme(kind, model[kind], model[f"{kind}_sql"], f"the {kind}")
    values = {name.removeprefix(f"{kind}."): value for name, value in model["parameters"].items()}
    return _with_values(scheme, values).as_defaults().sql


def _with_values(scheme: Scheme, values: Mapping[str, str]) -> Scheme:
    """A value is passed over if its parameter has been edited away."""
    return scheme.with_values({k: v for k, v in values.items() if k in scheme.parameters})


def _scheme() -> Scheme:
    asked = request.values
    if (kind := asked.get("kind")) not in KINDS:
        raise UsageError("choose a weighting, a measure or a re-ranking.")
    # With a line break, no text can be taken for a file's name.
    text = asked.get("sql", "").replace("\r\n", "\n").rstrip() + "\n"
    values = {key.removeprefix("set."): asked[key] for key in asked if key.startswith("set.")}
    return _with_values(Scheme(kind, "preview", text, f"the {kind}"), values)


@views.get("/try/result")
def result() -> str:
    asked, scheme = request.args, _scheme()
    words = [word for word in re.split(r"\s*[,;]\s*", asked.get("words", "").strip()) if word]
    if len(words) > _MOST_WORDS:
        raise UsageError(f"choose up to {_MOST_WORDS} words.")
    gold = [name for name in asked.getlist("gold") if name]
    found = in_job(look, asked["m"], scheme, words, gold, "reranked" in asked)
    return render(
        "preview",
        preview=found,
        lists=records(found.lists),
        metrics=records(found.metrics),
        scheme=scheme,
        comments=dict(
            re.findall(r'(?im)^set variable "?(\w+).*?;\s*--\s*(.*?)(?: -- noqa.*)?$', scheme.sql)
        ),
    )


def look(
    db: Database, model: str, scheme: Scheme, words: list[str], gold: list[str], reranked: bool
) -> Preview:
    return db.model(model).preview(
        scheme.kind, scheme.sql, set=dict(scheme.changed), words=words, gold=gold, reranked=reranked
    )


@views.post("/try/keep")
def keep() -> str:
    name, scheme = request.form.get("name", "").strip(), _scheme().as_defaults()
    like = request.form["m"] if request.form.get("action") == "build" else None
    in_job(store, scheme, name, like)
    word = re.split("[,;]", request.form.get("words", ""))[0].strip()
    return render("kept", name=name, kind=scheme.kind, like=like, word=word)


def store(db: Database, scheme: Scheme, name: str, like: str | None) -> None:
    """Replaces nothing: a click is too little to lose a scheme or a model by."""
    info = db.info()
    same_name = [
        own for own in info["schemes"] if (own["kind"], own["name"]) == (scheme.kind, name)
    ]
    if any(own["sql"] != scheme.sql for own in same_name):
        raise UsageError(f"there is already another {scheme.kind} '{name}'. Choose another name.")
    if like and name.lower() in (own["name"].lower() for own in info["models"]):
        raise UsageError(f"there is already a model '{name}'. Choose another name.")
    if not same_name:
        db.extend(scheme.kind, scheme.sql, name=name)
    if like:
        option: Record = {scheme.kind: name}
        db.build(name, like=like, **option)
