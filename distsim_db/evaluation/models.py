"""What is evaluated: a model, or a point of an experiment's grid."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from distsim_db.building.recipe import RECIPE_OPTIONS, Recipe
from distsim_db.lookup import scoring
from distsim_db.storage.session import Record, Session


@dataclass(frozen=True)
class EvaluatedModel:
    """A model. `settings` is its row of `models`."""

    name: str
    settings: Record
    recipe: Recipe

    @classmethod
    def of_model(cls, session: Session, model: Record) -> EvaluatedModel:
        recipe, hidden = Recipe.of_model(session, model), session.record("catalog/recipe", **model)
        return cls(model["name"], recipe.columns() | hidden | model, recipe)

    @property
    def has_attributes(self) -> bool:
        return self.recipe.kind == "counts"

    @property
    def word_list(self) -> tuple[str, ...] | None:
        """The words for which it was asked to have lists."""
        return self.recipe.headwords or self.recipe.words

    def enter(self, session: Session) -> None:
        """Makes `neighbours`, `vocabulary` and `word_frequencies` mean this model's."""
        session.use(self.name)

    def score_pairs(self, session: Session) -> None:
        """Fills `pair_scores` for the `asked_pairs`."""
        scoring.score_pairs(session, self.recipe)


def differences(models: Sequence[EvaluatedModel]) -> dict[str, list[str]]:
    """Every setting that is not the same for all, with each model's value as text."""
    found = {}
    columns = {name: option.column or name for name, option in RECIPE_OPTIONS.items()}
    for name, column in (columns | {"version": "version"}).items():
        values = [setting_text(model.settings[column]) for model in models]
        # What tells two equal values apart: a scheme's text, a list's words, a source's content.
        keys = ("part_ids",) if name == "source" else (f"{name}_sql", f"{name}_digest")
        details = [str([model.settings.get(key) for key in keys]) for model in models]
        if name == "min_features":
            details = [
                str(own.recipe.spares_words and own.settings[name] not in (0, 1)) for own in models
            ]
        variants = set(zip(values, details, strict=True))
        if len(variants) > 1:
            found[column] = [
                f"{value} (variant {hashlib.sha256(own.encode()).hexdigest()[:6]})"
                if sum(value == other for other, _ in variants) > 1
                else value
                for value, own in zip(values, details, strict=True)
            ]
    # A default needs no mention: it differs only where the scheme does.
    for name in (n for own in models for n in own.recipe.parameters(only_changed=True)):
        values = [model.settings["parameters"].get(name, "none") for model in models]
        if len(set(values)) > 1:
            found[f"set.{name}"] = values
    return found


def setting_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(value[:8]) + f" and {len(value) - 8:,} more" * (len(value) > 8) or "all"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else str(value)
