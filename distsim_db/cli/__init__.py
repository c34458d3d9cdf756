"""The `distsim` command. Data goes to stdout; progress and notices go to stderr."""

import io
import logging
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from distsim_db.cli import building, changing, comparing, evaluating, explaining, querying, starting
from distsim_db.errors import DistsimError, UsageError
from distsim_db.progress import log
from distsim_db.version import __version__

_JOBS = {
    "Start": ("demo", "run", "serve"),
    "Load and build": ("load", "terms", "build", "extend", "info", "drop"),
    "Look words up": ("similar", "senses", "explain", "sketch", "words-with", "examples", "sql"),
    "Compare and evaluate": ("compare", "evaluate", "experiment", "judge"),
    "Publish": ("report", "export"),
}


class _ByJob(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for job, names in _JOBS.items():
            with formatter.section(job):
                formatter.write_dl(
                    [(f"{name:10}", self.commands[name].get_short_help_str(90)) for name in names]
                )


app = typer.Typer(
    cls=_ByJob,
    help="Turn a corpus into a thesaurus: for each word, the words used most like it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for module in (starting, changing, building, querying, explaining, comparing, evaluating):
    app.add_typer(module.commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"distsim {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time, since a progress bar puts a stream of its own there.
        print(record.getMessage(), file=sys.stderr)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    log.handlers = [_Notices()]
    log.setLevel(logging.DEBUG if os.environ.get("DISTSIM_TRACE") else logging.INFO)
    # Dask logs a traceback for each failure, which then reaches us as an error anyway.
    logging.getLogger("distributed.client").disabled = True
    try:
        app(prog_name="distsim")
    except DistsimError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
