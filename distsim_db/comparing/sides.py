"""From two conditions to two sets of documents that can be compared."""

from collections.abc import Sequence
from dataclasses import replace

from distsim_db.building.recipe import Recipe
from distsim_db.building.runner import Runner
from distsim_db.errors import EmptyModelError, UsageError
from distsim_db.storage.session import Record

SIDES = ("first", "second")


def counted(recipe: Recipe) -> Recipe:
    if recipe.kind != "counts":
        raise UsageError("--source names vectors, which have no documents to compare.")
    return recipe


def narrowed(recipe: Recipe, condition: str) -> Recipe:
    """The recipe for those of its documents that meet the condition too."""
    both = f"{enclosed(recipe.where)} and {enclosed(condition)}" if recipe.where else condition
    return replace(recipe, where=both)


def enclosed(condition: str) -> str:
    # It may end in a comment.
    return f"({condition}\n)" if "--" in condition else f"({condition})"


def select(runner: Runner, recipe: Recipe, conditions: Sequence[str]) -> list[Record]:
    """Fills `side_documents` and `sides`, and returns the rows of the latter."""
    session = runner.session
    for side, condition in enumerate(conditions):
        corpus = runner.corpus(recipe.source, narrowed(recipe, condition).where)
        session.collect(
            "comparing/sides/side_documents",
            given=corpus.selection,
            source_filter=corpus.source_filter,
            side=side,
        )
    problems = session.record("comparing/sides/problems")
    if source := problems["source_without_sentences"]:
        raise UsageError(
            f"'{source}' has only counts, and telling a change from chance needs sentences. Leave "
            "it out with --source, or load its text without --counts-only."
        )
    if shared := problems["shared_documents"]:
        raise UsageError(
            f"the sides overlap: {shared:,} of the documents meet both conditions, such as "
            f"'{problems['shared_name']}'. Give conditions that exclude each other."
        )
    session.stage("comparing/sides/sides")
    sides = {row["side"]: row for row in session.table("sides")}
    for side, condition in enumerate(conditions):
        if not sides.get(side, {}).get("words"):
            raise EmptyModelError(
                f"the {SIDES[side]} side is empty: no document with any text meets "
                f"{narrowed(recipe, condition).where}. `documents` shows what there is."
            )
    return list(sides.values())
