"""The presets, and how options override them."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from distsim_db.errors import InputError, UsageError, listing
from distsim_db.textfiles import StrPath, read_text

ENGINES = ("kernel", "sql")

# A file of one word a line, or the words themselves.
WordList = StrPath | Iterable[str]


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
    min_score: float = 0.0
    top: int = 100
    engine: str = "kernel"
    sources: tuple[str, ...] = ()
    words: tuple[str, ...] | None = None
    headwords: tuple[str, ...] | None = None
    # The settings that the caller named, as opposed to the preset's own.
    given: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if self.engine not in ENGINES:
            raise UsageError(f"unknown --engine '{self.engine}'. Choose from: {listing(ENGINES)}.")
        if not 1 <= self.top < 2**31:
            raise UsageError(f"--top must be from 1 to 2^31, not {self.top}.")
        if not 0 <= (self.min_features or 0) < 2**31:
            raise UsageError(f"--min-features must be from 0 to 2^31, not {self.min_features}.")
        if not math.isfinite(self.min_score):
            raise UsageError(f"--min-score must be a finite number, not {self.min_score}.")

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
        for name in given.keys() & {"words", "headwords"}:
            given[name] = read_words(given[name], name)
        return replace(PRESETS[preset], **given, given=frozenset(given))


PRESETS = {
    settings.preset: settings
    for settings in (
        Settings("default", "discounted_ppmi", "cosine", min_features=None),
        Settings("plain", "ppmi", "cosine"),
        Settings("gasperin", "grefenstette", "weighted_jaccard", "syntax", ("NOUN",)),
        Settings("sarmento", "mi", "cosine", "trigram", ("VERB",), min_features=50),
    )
}


def as_tuple(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def read_words(given: WordList, option: str) -> tuple[str, ...]:
    if isinstance(given, str | os.PathLike):
        # A spreadsheet pads its one column, and a frequency list has a second after a tab.
        lines = (line.strip().partition("\t")[0] for line in read_text(given).split("\n"))
        words = tuple(line.rstrip(";, ") or line[:1] for line in lines if line)
    elif hasattr(given, "columns"):
        raise UsageError(f"{option} takes one column of a DataFrame, such as frame['word'].")
    else:
        words = tuple(str(word) for word in given)
    if not words:
        raise InputError(f"the list for --{option} is empty.")
    return words
