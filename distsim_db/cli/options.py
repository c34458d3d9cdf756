"""The arguments and options that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from distsim_db.errors import UsageError
from distsim_db.loading.formats import FORMATS


class OutputFormat(StrEnum):
    table = "table"
    csv = "csv"
    tsv = "tsv"
    json = "json"


Db = Annotated[Path, typer.Argument(metavar="DB", help="The DuckDB file.")]
ModelName = Annotated[str, typer.Argument(metavar="MODEL", help="The model's name.")]
ModelNames = Annotated[list[str], typer.Argument(metavar="MODEL...", help="One or more models.")]
Word = Annotated[str, typer.Argument(metavar="WORD")]
Files = Annotated[
    list[str], typer.Argument(metavar="FILE...", help="Files or folders; - is standard input.")
]
Output = Annotated[OutputFormat, typer.Option(case_sensitive=False, help="How to print the table.")]
Threads = Annotated[int | None, typer.Option(metavar="N", help="Threads to use; by default all.")]
MemoryLimit = Annotated[
    str | None, typer.Option(metavar="SIZE", help="Such as 4GB; past it, work spills to disk.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, whose workers help.")
]
Scratch = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="A folder that the cluster shares; by default the database's."
    ),
]
Format = Annotated[
    str | None,
    typer.Option(metavar="F", help=f"{', '.join(FORMATS)}. By default told from name and header."),
]
Encoding = Annotated[
    str | None, typer.Option(metavar="E", help="The files' encoding, if not UTF-8.")
]
Columns = Annotated[
    str | None,
    typer.Option(
        metavar="LIST", help="A table's columns in order, as in frequency,word,attribute."
    ),
]
SkipBadLines = Annotated[
    bool, typer.Option("--skip-bad-lines", help="Count and leave out lines that break the format.")
]
KeepCase = Annotated[
    bool, typer.Option("--keep-case", help="Tell WHO from who. Set by a database's first load.")
]
Terms = Annotated[
    str | None,
    typer.Option(metavar="FILE|auto", help="Multi-word terms to join, in this and all other text."),
]
Parse = Annotated[
    str | None, typer.Option(metavar="SPACY_MODEL", help="Parse plain text with this pipeline.")
]
TextColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="The column that holds a table's documents.")
]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE|none", help="Whose lemmas to look up; by default it is detected."),
]
Lines = Annotated[
    str | None,
    typer.Option(
        metavar="wrapped|apart", help="Whether a paragraph's lines run on; by default it is told."
    ),
]
Exclude = Annotated[
    list[str] | None, typer.Option(metavar="GLOB", help="Files to skip, as '*.pdf'. Repeatable.")
]
Source = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME|KEY=VALUE", help="Count only these sources. Repeatable."),
]
CountsOnly = Annotated[bool, typer.Option("--counts-only", help="Keep no running text.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that distsim did not write.")]


def pairs(option: str, given: list[str], example: str) -> dict[str, str]:
    """The values of a repeatable option that takes NAME=VALUE."""
    found: dict[str, str] = {}
    for pair in given:
        key, _, value = pair.partition("=")
        if not key or not value:
            raise UsageError(f"{option} takes KEY=VALUE, such as {example}, not '{pair}'.")
        if found.setdefault(key, value) != value:
            raise UsageError(f"{option} {key} has two values, and takes one.")
    return found
