"""The commands that add to a database or take from it: load, terms, extend and drop."""

from pathlib import Path
from typing import Annotated

import typer

import distsim_db
from distsim_db.cli import options
from distsim_db.cli.tables import print_frame
from distsim_db.errors import listing
from distsim_db.progress import log
from distsim_db.schemes import KINDS

_SHOWN_TERMS = 20

commands = typer.Typer()


@commands.command()
def load(
    db: options.Db,
    files: options.Files,
    format: options.Format = None,
    name: Annotated[
        str | None, typer.Option(help="The source's name; by default each file's.")
    ] = None,
    tag: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Metadata for its documents. Repeatable."),
    ] = None,
    encoding: options.Encoding = None,
    columns: options.Columns = None,
    skip_bad_lines: options.SkipBadLines = False,
    keep_case: options.KeepCase = False,
    counts_only: options.CountsOnly = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Load anew the files that have changed.")
    ] = False,
    terms: options.Terms = None,
    parse: options.Parse = None,
    text_column: options.TextColumn = None,
    language: options.Language = None,
    lines: options.Lines = None,
    exclude: options.Exclude = None,
    cluster: options.Cluster = None,
    scratch: options.Scratch = None,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Add corpora, a lexicon or a gold standard. Creates the database if need be."""
    tags = options.pairs("--tag", tag or [], "genre=news")
    with distsim_db.open(db, threads=threads, memory_limit=memory_limit) as database:
        database.load(
            *files,
            format=format,
            name=name,
            tags=tags,
            encoding=encoding,
            columns=columns,
            skip_bad_lines=skip_bad_lines,
            keep_case=keep_case,
            counts_only=counts_only,
            replace=replace,
            terms=terms,
            parse=parse,
            text_column=text_column,
            language=language,
            lines=lines,
            exclude=exclude or (),
            cluster=cluster,
            scratch=scratch,
        )


@commands.command()
def terms(
    db: options.Db,
    top: Annotated[int | None, typer.Option(metavar="N", help="How many terms; 100.")] = None,
    join: Annotated[
        str | None,
        typer.Option(metavar="FILE|auto", help="Make these single words in all text."),
    ] = None,
    unjoin: Annotated[
        str | None, typer.Option(metavar="FILE|all", help="Take joined terms apart again.")
    ] = None,
    output: options.Output = options.OutputFormat.table,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Find the corpus's multi-word terms, or join them into single words."""
    only_finds = join is None and unjoin is None
    with distsim_db.open(
        db, read_only=only_finds, create=False, threads=threads, memory_limit=memory_limit
    ) as database:
        found = database.terms(top, join=join, unjoin=unjoin)
        outdated = [model["name"] for model in database.info()["models"] if model["out_of_date"]]
    if only_finds or output != options.OutputFormat.table:
        print_frame(found, output)
    elif len(found):
        print_frame(found[:_SHOWN_TERMS], output)
    if not only_finds:
        sizes = f"{len(found):,}", f"{found['frequency'].sum():,}"
        log.info("%s terms are joined, in %s places; `joined_terms` lists them", *sizes)
        if outdated:
            log.info("to count them so, build again: %s", listing(outdated))


@commands.command()
def extend(
    db: options.Db,
    kind: Annotated[str, typer.Argument(metavar="|".join(KINDS))],
    file: Annotated[Path, typer.Argument(metavar="FILE.sql")],
    name: Annotated[str | None, typer.Option(help="Its name; by default the file's.")] = None,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Check and store your own contexts, weighting, measure or re-ranking."""
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        database.extend(kind, file, name=name)


@commands.command()
def drop(
    db: options.Db,
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to remove.")],
    kind: Annotated[
        str | None,
        typer.Option(
            metavar="K", help=f"model, source, comparison, experiment, {', '.join(KINDS)}."
        ),
    ] = None,
) -> None:
    """Remove a model, sources, a comparison, an experiment or a scheme of your own."""
    with distsim_db.open(db, create=False) as database:
        database.drop(name, kind=kind)
