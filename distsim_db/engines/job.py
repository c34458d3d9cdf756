"""What an engine is asked for."""

from typing import NamedTuple


class Job(NamedTuple):
    # None: whichever is quicker.
    engine: str | None
    top: int
    min_score: float
    # Whether the words outside --headwords get lists too.
    every_word: bool = False
    # If given, only the pairs of a word before this one and a word from it on are listed.
    border: int | None = None
