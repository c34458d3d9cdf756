"""The presets, and how options override them."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from distsim_db.errors import UsageError, listing
from distsim_db.files.textfiles import StrPath
from distsim_db.files.wordlists import read_words
from distsim_db.schemes import KINDS

ENGINES = ("kernel", "sql")
_LOWEST = {"top": 1, "min_features": 0, "attributes_per_word": 1, "words_per_attribute": 2}


@dataclass(frozen=True)
class Settings:
    preset: str
    # Each scheme is a name or a file.
    weighting: StrPath
    measure: StrPath
    # None: those that suit the data.
    contexts: StrPath | None = None
    pos: tuple[str, ...] = ()
    # None: a cut-off that follows the size of the count table.
    min_features: int | None = 1
    # Pruning, which no preset does.
    attributes_per_word: int | None = None
    words_per_attribute: int | None = None
    reranks: bool = False
    min_score: float = 0.0
    top: int = 100
    engine: str | None = None
    sources: tuple[str, ...] = ()
    words: tuple[str, ...] | None = None
    headwords: tuple[str, ...] | None = None
    # The settings that the caller named, as opposed to the preset's own.
    given: frozenset[str] = frozenset()
    # The files that options named.
    files: tuple[StrPath, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if self.engine not in (None, *ENGINES):
            raise UsageError(f"unknown --engine '{self.engine}'. Choose from: {listing(ENGINES)}.")
        for name, lowest in _LOWEST.items():
            if (value := getattr(self, name)) is not None and not lowest <= value < 2**31:
                option = name.replace("_", "-")
                raise UsageError(f"--{option} must be from {lowest} to 2^31, not {value}.")
        if not math.isfinite(self.min_score):
            raise UsageError(f"--min-score must be a finite number, not {self.min_score}.")

    @property
    def prunes(self) -> bool:
        return bool(self.attributes_per_word or self.words_per_attribute)

    @classmethod
    def from_options(cls, preset: str | None = None, **options: Any) -> "Settings":
        given = {name: value for name, value in options.items() if value is not None}
        if preset is None:
            # A trial of one's own formula should not be mixed with our tuning.
            preset = "plain" if given.keys() & {"weighting", "measure"} else "default"
        if preset not in PRESETS:
            raise UsageError(f"unknown --preset '{preset}'. Choose from: {listing(PRESETS)}.")
        if "pos" in given:
            tags = ",".join(as_tuple(given["pos"])).split(",")
            given["pos"] = () if [tag.lower() for tag in tags] == ["all"] else tuple(tags)
        if "sources" in given:
            given["sources"] = as_tuple(given["sources"])
        named = (given.get(name) for name in ("words", "headwords", *KINDS))
        files = tuple(path for path in named if isinstance(path, str | os.PathLike))
        for name in given.keys() & {"words", "headwords"}:
            given[name] = read_words(given[name], name)
        return replace(PRESETS[preset], **given, given=frozenset(given), files=files)


PRESETS = {
    settings.preset: settings
    for settings in (
        Settings("default", "discounted_ppmi", "cosine", min_features=None, reranks=True),
        Settings("plain", "ppmi", "cosine"),
        Settings("gasperin", "grefenstette", "weighted_jaccard", "syntax", ("NOUN",)),
        Settings("sarmento", "mi", "cosine", "trigram", ("VERB",), min_features=50),
    )
}


def as_tuple(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
