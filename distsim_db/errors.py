"""What can go wrong. Each message gives the bad value, the likely cause and the remedy."""

from collections.abc import Iterable


class DistsimError(Exception):
    """The base of every error that this package raises."""


class UsageError(DistsimError, ValueError):
    """An option has a value that can never work."""


class InputError(DistsimError, ValueError):
    """A file cannot be read, or breaks its format."""


class DatabaseError(DistsimError):
    """The database cannot be opened or written, or a query failed."""


class ClusterError(DistsimError):
    """The scheduler, a worker or their shared folder cannot be used."""


class SchemeError(DistsimError, ValueError):
    """A scheme's SQL breaks its contract."""


class BusyError(DatabaseError):
    """Another process has the database's file locked."""


class EmptyModelError(DistsimError):
    """A build would give no neighbours."""


class NotFoundError(DistsimError, KeyError):
    """The database has no model, source or attribute of that name."""

    def __str__(self) -> str:
        # KeyError would print the message in quotes.
        return str(self.args[0])


class UnknownWordError(NotFoundError):
    """The model lacks the word. `suggestions` holds its near spellings."""

    def __init__(self, message: str, suggestions: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)


def listing(names: Iterable[str], most: int = 30) -> str:
    """Names for a message, cut short when there are many."""
    names = list(names)
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return (", ".join(names[:most]) or "none") + more


def did_you_mean(suggestions: Iterable[str]) -> str:
    """A sentence to end a message with, or nothing."""
    quoted = " or ".join(f"'{suggestion}'" for suggestion in suggestions)
    return f" Did you mean {quoted}?" if quoted else ""
