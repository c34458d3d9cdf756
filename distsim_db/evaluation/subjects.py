"""What is evaluated: a model, or a point of an experiment's grid."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from distsim_db.building import vectors
from distsim_db.lookup import scoring
from distsim_db.storage.session import Record, Session

# The settings that can differ, and for some the detail that tells two equal values apart.
_SETTINGS = {
    "preset": None,
    "contexts": "contexts_sql",
    "weighting": "weighting_sql",
    "measure": "measure_sql",
    "reranking": "reranking_sql",
    "pos": None,
    "sources": "part_ids",
    "listed_words": "words_digest",
    "listed_headwords": "headwords_digest",
    "min_features": None,
    "attributes_per_word": None,
    "words_per_attribute": None,
    "min_score": None,
    "top": None,
    "engine": None,
    "version": None,
}


@dataclass(frozen=True)
class Subject:
    """A model. `settings` is its row of `models`."""

    name: str
    settings: Record

    @property
    def has_attributes(self) -> bool:
        return bool(self.settings["preset"] != vectors.PRESET)

    @property
    def has_word_list(self) -> bool:
        return bool(self.settings["listed_words"] or self.settings["listed_headwords"])

    def enter(self, session: Session) -> None:
        """Makes `neighbours`, `vocabulary` and `word_frequencies` mean this subject's."""
        session.use(self.name)

    def score_pairs(self, session: Session) -> None:
        """Fills `pair_scores` for the `asked_pairs`."""
        scoring.score_pairs(session, self.settings)


def model_subjects(session: Session, models: Sequence[Record]) -> list[Subject]:
    hidden = {row["name"]: row for row in session.records("evaluate/hidden_settings")}
    return [Subject(model["name"], model | hidden[model["name"]]) for model in models]


def differences(subjects: Sequence[Subject]) -> dict[str, list[str]]:
    """Every setting that is not the same for all, with each subject's value as text."""
    found = {}
    for setting, detail in _SETTINGS.items():
        values = [_text(subject.settings.get(setting)) for subject in subjects]
        details = [str(subject.settings[detail]) if detail else "" for subject in subjects]
        variants = set(zip(values, details, strict=True))
        if len(variants) > 1:
            found[setting] = [
                f"{value} (variant {hashlib.sha256(own.encode()).hexdigest()[:6]})"
                if sum(value == other for other, _ in variants) > 1
                else value
                for value, own in zip(values, details, strict=True)
            ]
    return found


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(value) or "all"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else str(value)
