"""Gathers what is wrong with the files of a load, so that one attempt shows all of it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from distsim_db.errors import InputError

_MOST_PLACES = 20


def _some(places: list[str]) -> str:
    rest = len(places) - _MOST_PLACES
    return "; ".join(places[:_MOST_PLACES]) + f"; and {rest:,} more" * (rest > 0)


class Refusals:
    def __init__(self) -> None:
        self.messages: list[str] = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except _SeveralError as several:
            self.messages += several.args[1]
        except InputError as error:
            self.messages.append(str(error))
        except duckdb.Error:
            # An earlier refusal may have ended the transaction, or left out what this step needs.
            self.check()
            raise

    def check(self) -> None:
        if len(self.messages) == 1:
            raise InputError(self.messages[0])
        if self.messages:
            raise _SeveralError(self._summary(), self.messages)

    def _summary(self) -> str:
        """Each cause once, after the files that have it."""
        places = defaultdict(list)
        for message in self.messages:
            place, _, cause = message.partition(": ")
            places[cause].append(place)
        lines = [f"{_some(own)}: {cause}".removesuffix(": ") for cause, own in places.items()]
        start = (
            f"{len(self.messages):,} files were refused. Mend them, or leave them out by name or "
            "pattern, as in --exclude '*.pdf'."
        )
        return "\n  ".join([start, *lines])


class _SeveralError(InputError):
    def __str__(self) -> str:
        return str(self.args[0])
