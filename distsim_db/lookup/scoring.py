"""Scores pairs of words that need not be in any list, as their model would."""

import math
import re

import duckdb

from distsim_db.building.ranking import candidates_per_word
from distsim_db.building.recipe import Recipe
from distsim_db.schemes.scheme import COLUMNS
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

_NUMERIC = re.compile(r"u?(tiny|small|big|huge)int|u?integer|float|double|decimal")
_MEASURED = {"counts": "lookup/pair_scores", "vectors": "vectors/pair_scores"}


def score_pairs(session: Session, recipe: Recipe) -> None:
    """Fills `pair_scores` for the `asked_pairs`.

    With a re-ranking, `measured` has the same before it, and `reranked_pairs` its rows.
    """
    if recipe.kind == "counts":
        session.stage("lookup/numbered_pairs")
    if recipe.reranking is None:
        session.stage(_MEASURED[recipe.kind], "pair_scores")
        return
    session.stage(_MEASURED[recipe.kind], "measured")
    listed = (
        sql_text("blending/listed_pairs") if recipe.vectors else session.relation("candidate_ids")
    )
    session.stage(
        "lookup/unlisted_pairs",
        given={"listed": listed},
        rank=candidates_per_word(recipe) + 1,
        has_vectors=bool(recipe.vectors),
    )
    given = {"reranked": session.relation("reranking")}
    if session.count("unlisted_pairs"):
        recipe.reranking.check_reach(session)
        given = {"candidates": sql_text("lookup/more_candidates")}
        if recipe.vectors:
            given["vector_pairs"] = sql_text("blending/more_vector_pairs")
        given["reranked"] = recipe.reranking.query
    with recipe.reranking.blamed():
        session.stage("lookup/reranked_pairs", given=given)
    session.stage("lookup/reranked_scores", "pair_scores")


def factor_places(result: duckdb.DuckDBPyConnection) -> dict[str, int]:
    """Where a result has a re-ranking's further numeric columns, by name."""
    return {
        name: place
        for place, (name, kind, *_) in enumerate(result.description)
        if name.lower() not in COLUMNS["reranking"] and _NUMERIC.fullmatch(kind.id)
    }


def score_steps(session: Session, recipe: Recipe) -> list[Record]:
    """From the measure to the re-ranked score of the one pair that was scored."""
    measured, score = (session.rows(table)[0][-1] for table in ("measured", "pair_scores"))
    places = factor_places(result := session.run("lookup/factors"))
    steps = [(recipe.scheme("measure").name, measured)] + [
        (name, None if row[place] is None else float(row[place]))
        for row in result.fetchall()
        for name, place in places.items()
    ]
    found = [{"section": "score", "step": step, "value": value} for step, value in steps]
    # The factors multiply the measure; or else the first of them stands for what the corpus gave.
    start = next(
        (
            n
            for n in (0, 1)
            if steps[n:] and math.isclose(math.prod(v or 0 for _, v in steps[n:]), score)
        ),
        None,
    )
    running = 1.0
    for step in found[:1] if start is None else found[start:]:
        running *= step["value"] or 0
        step |= {"factor": step["value"], "score": running}
    last = {"section": "score", "step": recipe.scheme("reranking").name, "score": score}
    return [*found, last] if start is None else found
