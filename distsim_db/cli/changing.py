"""The commands that change a database: load, build, extend and drop."""

from pathlib import Path
from typing import Annotated

import typer

import distsim_db
from distsim_db.building import PRESETS
from distsim_db.cli import options
from distsim_db.errors import UsageError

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
        typer.Option(metavar="KEY=VALUE", help="A label for build --source. Repeatable."),
    ] = None,
    encoding: options.Encoding = None,
    columns: options.Columns = None,
    skip_bad_lines: options.SkipBadLines = False,
    keep_case: options.KeepCase = False,
    counts_only: options.CountsOnly = False,
    terms: options.Terms = None,
    parse: options.Parse = None,
    cluster: options.Cluster = None,
    scratch: options.Scratch = None,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Add corpora, a lexicon or a gold standard. Creates the database if need be."""
    tags = _parse_tags(tag or [])
    with distsim_db.open(db, threads=threads, memory_limit=memory_limit) as database:
        database.load(
            files,
            format=format,
            name=name,
            tags=tags,
            encoding=encoding,
            columns=columns,
            skip_bad_lines=skip_bad_lines,
            keep_case=keep_case,
            counts_only=counts_only,
            terms=terms,
            parse=parse,
            cluster=cluster,
            scratch=scratch,
        )


def _parse_tags(given: list[str]) -> dict[str, str]:
    tags: dict[str, str] = {}
    for tag in given:
        key, _, value = tag.partition("=")
        if not key or not value:
            raise UsageError(f"--tag takes KEY=VALUE, such as genre=news, not '{tag}'.")
        if tags.setdefault(key, value) != value:
            raise UsageError(f"--tag {key} has two values, and a source takes one.")
    return tags


@commands.command()
def build(
    db: options.Db,
    model: options.ModelName,
    preset: Annotated[
        str | None, typer.Option(metavar="P", help=f"{', '.join(PRESETS)}. Options override it.")
    ] = None,
    contexts: Annotated[
        str | None, typer.Option(metavar="C", help="A name from `distsim info`, or FILE.sql.")
    ] = None,
    weighting: Annotated[str | None, typer.Option(metavar="W", help="Likewise.")] = None,
    measure: Annotated[str | None, typer.Option(metavar="M", help="Likewise.")] = None,
    pos: Annotated[
        list[str] | None, typer.Option(help="Word classes, such as VERB or NOUN,PROPN; or all.")
    ] = None,
    words: options.Words = None,
    headwords: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Build lists only for these, one a line.")
    ] = None,
    source: options.Source = None,
    min_features: Annotated[
        int | None, typer.Option(metavar="N", help="Leave out words with fewer attributes.")
    ] = None,
    attributes_per_word: Annotated[
        int | None, typer.Option(metavar="N", help="Prune: keep a word's N strongest attributes.")
    ] = None,
    words_per_attribute: Annotated[
        int | None, typer.Option(metavar="N", help="Prune: drop attributes of more than N words.")
    ] = None,
    min_score: Annotated[
        float | None, typer.Option(metavar="X", help="Leave out neighbours that score less.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="K", help="Neighbours to store a word.")] = 100,
    engine: Annotated[
        str | None, typer.Option(metavar="kernel|sql", help="Same lists; by default the quicker.")
    ] = None,
    cluster: options.Cluster = None,
    scratch: options.Scratch = None,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Build a model: counts, weights and each word's neighbours."""
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        database.build(
            model,
            preset=preset,
            contexts=contexts,
            weighting=weighting,
            measure=measure,
            pos=pos,
            words=words,
            headwords=headwords,
            source=source,
            min_features=min_features,
            attributes_per_word=attributes_per_word,
            words_per_attribute=words_per_attribute,
            min_score=min_score,
            top=top,
            engine=engine,
            cluster=cluster,
            scratch=scratch,
        )


@commands.command()
def extend(
    db: options.Db,
    kind: Annotated[str, typer.Argument(metavar="contexts|weighting|measure")],
    file: Annotated[Path, typer.Argument(metavar="FILE.sql")],
    name: Annotated[str | None, typer.Option(help="Its name; by default the file's.")] = None,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Check and store your own contexts, weighting or measure."""
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        database.extend(kind, file, name=name)


@commands.command()
def drop(
    db: options.Db,
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to remove.")],
    kind: Annotated[
        str | None,
        typer.Option(
            metavar="K", help="model, source, experiment, contexts, weighting or measure."
        ),
    ] = None,
) -> None:
    """Remove a model, a source or a folder of them, an experiment or a scheme of your own."""
    with distsim_db.open(db, create=False) as database:
        database.drop(name, kind=kind)
