"""The lists, reasons and sentences that a page holds for its search box."""

import json

from distsim_db.engines import Shares
from distsim_db.evaluation import EvaluatedModel
from distsim_db.lookup import scoring, senses
from distsim_db.lookup.examples import of_cells, pieces
from distsim_db.progress import Bar
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session, quoted

# The models of a page share these, which keep it quick to open. The database has the rest.
MOST_LISTS = 60_000
MOST_EXPLAINED_LISTS = 12_000
MOST_GROUPED_LISTS = 600
MOST_ILLUSTRATED_LISTS = 1000
NEIGHBOURS = 10
REASONS = 5
_TRIES = 3


def embedded(session: Session, model: EvaluatedModel, sharers: int, examples: bool) -> Record:
    """One model's part of a page, which so many models share."""
    model.enter(session)
    key = {"model": model.name}
    session.stage("report/page_words", **key)
    session.stage("report/page_pairs", **key, words=-(-MOST_LISTS // sharers), top=NEIGHBOURS)
    lists = session.run("report/lists").fetchall()
    explained = min(len(lists), -(-MOST_EXPLAINED_LISTS // sharers)) if model.has_attributes else 0
    words = session.column("report/spellings")
    details: Record = {"attributes": [], "reasons": [], "examples": {}, "opposites": {}}
    details["factors"] = _factors(session, explained) if model.recipe.reranking else None
    if session.record("lookup/has_opposites")["has_opposites"]:
        details["opposites"] = dict(session.run("report/opposites", words=len(lists)).fetchall())
    grouped = 0 if model.settings["listed_headwords"] else -(-MOST_GROUPED_LISTS // sharers)
    grouped = min(len(lists), grouped)
    shares = senses.shares_of(session, model.recipe)
    details["senses"] = _senses(session, shares, words[:grouped])
    if shares and explained:
        session.stage("report/reason_members", "members", words=explained)
        shares.stage(REASONS, by_size=True)
        session.stage("report/reasons")
        session.stage("report/reason_attributes")
        details["attributes"] = [row[1] for row in session.rows("reason_attributes")]
        details["reasons"] = session.column("report/reason_lists", words=explained)
    illustrated = min(explained, -(-MOST_ILLUSTRATED_LISTS // sharers)) if examples else 0
    if illustrated:
        details["examples"] = _examples(session, model, illustrated)
    return {
        "thesaurus": {
            "name": model.name,
            "words": words,
            "lists": lists,
        },
        "details": details,
        "lists": len(lists),
        "explained": explained,
        "grouped": grouped,
        "illustrated": illustrated,
        "all_lists": session.record("report/list_count")["lists"],
    }


def _factors(session: Session, words: int) -> Record:
    """The names of the re-ranking's factors, and their values by word and rank."""
    names = list(scoring.factor_places(session.run("report/reranking_columns")))
    values = ", ".join(f"{quoted(name)}::double" for name in names)
    given = {"factors": sql_text("report/factor_numbers").replace("all_factors", values)}
    lists = session.column("report/factors", given=given, words=words) if names else []
    return {"names": names, "lists": [*map(json.loads, lists)]}


def _senses(session: Session, shares: Shares | None, words: list[str]) -> list[list[object]]:
    """Each word's groups of three or more, as their first neighbours and attributes."""
    found: dict[str, list[object]] = {word: [] for word in words}
    for sense in senses.find(session, shares, words, labels=3):
        if len(sense["neighbours"]) >= 3:
            found[sense["word"]].append([sense["neighbours"][:8], sense["attributes"]])
    return list(found.values())


def _examples(session: Session, model: EvaluatedModel, words: int) -> dict[str, list[str]]:
    rows = session.run("report/reason_cells", words=words).fetchall()
    # The search shadows the corpus, which the page's other models must still see.
    with session.apart(model.name) as own:
        found = of_cells(own, model.settings, [row[1:] for row in rows], _TRIES, Bar())
    return {row[0]: pieces(own[0]["text"]) for row, own in zip(rows, found, strict=True) if own}
