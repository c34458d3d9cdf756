"""What an engine is asked for."""

from typing import NamedTuple


class Job(NamedTuple):
    engine: str
    top: int
    min_score: float
    # Whether the words outside --headwords get lists too.
    every_word: bool = False
