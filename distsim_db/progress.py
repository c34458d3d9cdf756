"""Progress bars and notices. Both go to stderr, and bars only when it is a terminal."""

import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

lazy from rich import progress
lazy from rich.console import Console
lazy from rich.progress import Progress

log = logging.getLogger("distsim_db")

_MOST_LINES = 8
_LINES_OF_MANY = 3


def log_some(level: int, lines: Sequence[str], what: str) -> None:
    """One line each for a few things, but not for the thousands of files in a folder."""
    shown = lines if len(lines) <= _MOST_LINES else lines[:_LINES_OF_MANY]
    for line in shown:
        log.log(level, "%s", line)
    if rest := len(lines) - len(shown):
        log.log(level, "  and %s more %s", f"{rest:,}", what)


class Bar:
    """One line of progress, which shows the current step of a longer job."""

    def __init__(self, progress: Progress | None = None) -> None:
        self._progress = progress

    def step(self, description: str, total: float | None = None) -> None:
        """Starts a step. Without a total, the bar pulses."""
        if self._progress is not None:
            for task in self._progress.task_ids:
                self._progress.remove_task(task)
            self._progress.add_task(description, total=total)

    def advance(self, amount: float) -> None:
        if self._progress is not None:
            self._progress.advance(self._progress.task_ids[0], amount)


@contextmanager
def progress_bar() -> Iterator[Bar]:
    if not sys.stderr.isatty():
        yield Bar()
        return

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as display:
        yield Bar(display)
