"""The start page, a word's page and its parts, and the page of a comparison."""

from typing import Any

import flask
from flask import request

from distsim_db.comparing.sides import SIDES
from distsim_db.database import Database
from distsim_db.errors import NotFoundError, UnknownWordError
from distsim_db.explorer.views import reading, render
from distsim_db.lookup.sketch import LEGEND
from distsim_db.model import Model
from distsim_db.reporting import maps
from distsim_db.reporting.pages import records
from distsim_db.storage.session import Record
lazy from distsim_db.reporting import changes

_NEIGHBOURS = 20
_MOST_MODELS = 3
_MOST_RELATIONS = 12

views = flask.Blueprint("words", __name__)


def _word() -> str:
    return request.args.get("w", "").strip()


def _models(db: Database) -> list[Model]:
    """Those that the address names, the sides of its comparison, or all."""
    if name := request.args.get("c"):
        comparison = db.comparison(name)
        return [comparison.first, comparison.second]
    return [db.model(name) for name in dict.fromkeys(request.args.getlist("m"))] or db.models()


@views.get("/")
def start() -> str:
    with reading() as db:
        models = [own.settings | {"first_words": own.completions("", 12)} for own in db.models()]
        return render("start", models=models, comparisons=db.comparisons())


@views.get("/completions")
def completions() -> flask.Response:
    with reading() as db:
        found = (word for model in _models(db) for word in model.completions(_word()))
        return flask.jsonify(list(dict.fromkeys(found))[:12])


@views.get("/word")
def word() -> tuple[str, int] | str:
    if not _word():
        return start()
    with reading() as db:
        comparisons, is_chosen = db.comparisons(), "m" in request.args or "c" in request.args
        sides = {
            own[f"{side}_model"]: own[f"{side}_condition"] for own in comparisons for side in SIDES
        }
        entries: list[Record] = []
        for model in sorted(_models(db), key=lambda model: model.name in sides):
            having = [own for own in entries if "neighbours" in own]
            if not is_chosen and (len(having) == _MOST_MODELS or (having and model.name in sides)):
                break
            entries.append(_entry(model) | {"model": model.name, "side": sides.get(model.name)})
        having = [own for own in entries if "neighbours" in own]
        page = render(
            "word",
            word=having[0]["word"] if having else _word(),
            entries=entries if is_chosen or not having else having,
            models=[model.name for model in db.models() if model.name not in sides],
            comparisons=comparisons,
        )
    return page, 200 if having else 404


def _entry(model: Model) -> Record:
    try:
        neighbours = model.most_similar(_word(), _NEIGHBOURS)
    except NotFoundError as error:
        near = error.suggestions if isinstance(error, UnknownWordError) else []
        cause = str(error).partition(" Did you mean")[0]
        return {"problem": cause, "near": dict.fromkeys([*model.completions(_word(), 3), *near])}
    word = model.lemma(_word())
    return {
        "word": word,
        "neighbours": neighbours,
        "opposites": model.opposites(word),
        "settings": model.settings,
    }


@views.get("/word/senses")
def senses() -> str:
    with reading() as db:
        model = db.model(request.args["in"])
        groups = [] if model.settings["listed_headwords"] else records(model.senses(_word()))
        pairs = model.neighbourhood(_word(), _NEIGHBOURS)
    groups = [own for own in groups if len(own["neighbours"]) > 1]
    return render("senses", groups=groups, map=maps.lay_out(pairs, groups), colours=maps.COLOURS)


@views.get("/word/sketch")
def sketch() -> str:
    with reading() as db:
        model = db.model(request.args["in"])
        rows = model.sketch(_word(), top=8, by="log_dice")
        place = (rows["rank"] == 1).cumsum()
        # The rarer prepositions would push out the window.
        rows = rows[
            (place <= _MOST_RELATIONS) | (~rows["is_grammatical"] & (place > place.max() - 4))
        ]
        phrases = model.phrases(_word(), rows["attribute"]) if "phrases" in request.args else {}
    return render("sketch", rows=records(rows), phrases=phrases, legend=LEGEND)


@views.get("/word/detail")
def detail() -> str:
    """The reasons for a neighbour, or the sentences of an attribute, or both."""
    other, attribute = request.args.get("other"), request.args.get("a")
    values: dict[str, Any] = {"other": other, "attribute": attribute, "reasons": [], "lines": {}}
    with reading() as db:
        model = db.model(request.args["in"])
        has_attributes = model.settings["kind"] == "counts"
        if other:
            values["score"] = model.similarity(_word(), other)
            values["evidence"] = model.opposites(_word()).get(other)
        if other and has_attributes:
            values["reasons"] = records(model.explain(_word(), other, top=12, alone=5))
        if attribute is not None:
            for own in filter(None, (_word(), other)):
                values["lines"][own] = _lines(model, own, attribute or None, 5 if other else 15)
    return render("detail", **values, has_attributes=has_attributes)


def _lines(model: Model, word: str, attribute: str | None, top: int) -> list[Record] | str:
    """Or why there are none."""
    try:
        return records(model.examples(word, attribute, top=top))
    except NotFoundError as error:
        return str(error)


@views.get("/word/difference")
def difference() -> str:
    with reading() as db:
        comparison = db.comparison(request.args["c"])
        section = changes.word_section(comparison, _word(), sentences=True)
        return render("difference", word=section, sides=comparison.conditions, legend=LEGEND)


@views.get("/comparison")
def comparison() -> str:
    with reading() as db:
        found = db.comparison(request.args["c"])
        return render("comparison", **changes.overview(found))
