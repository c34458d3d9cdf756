"""The commands that read a database, which they open read-only."""

from collections import deque
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

import distsim_db
from distsim_db.cli import options
from distsim_db.cli.options import OutputFormat
from distsim_db.cli.tables import print_records, print_rows, printable
from distsim_db.errors import DatabaseError, UsageError
from distsim_db.exporting.export import FORMATS
from distsim_db.files.textfiles import STDIN, read_text
from distsim_db.progress import log
from distsim_db.schemes.parameters import as_text
from distsim_db.storage import syntax

# The kinds of statement that give a result worth printing. One with a PIVOT is MULTI.
_QUERIES = ("SELECT", "MULTI", "EXPLAIN", "CALL", "EXECUTE", "PRAGMA")
_INFO_COLUMNS = {
    "sources": ("name", "format", "words", "entries", "tags"),
    "models": ("name", "contexts", "weighting", "measure", "pos", "words", "status"),
    "schemes": ("kind", "name", "parameters", "description"),
    "comparisons": ("name", "first_condition", "second_condition"),
}

commands = typer.Typer()


@commands.command()
def similar(
    db: options.Db,
    model: options.ModelName,
    word: options.Word,
    top: Annotated[int, typer.Option(metavar="N", help="How many neighbours.")] = 10,
    output: options.Output = OutputFormat.table,
) -> None:
    """Print the words used most like a word, and the evidence that any is its opposite."""
    with distsim_db.open(db, read_only=True) as database:
        found = database.model(model)
        neighbours, opposites = found.most_similar(word, topn=top), found.opposites(word)
    if not neighbours:
        log.warning("'%s' has no neighbours: no word scores above the model's floor with it", word)
    rows = (
        (rank, neighbour, score, opposites.get(neighbour))
        for rank, (neighbour, score) in enumerate(neighbours, start=1)
    )
    print_rows(("rank", "neighbour", "score", "opposite"), rows, output)
    if lower := [f"{w}: {why}" for w, why in opposites.items() if w not in dict(neighbours)][:3]:
        log.info("likely opposites further down:\n  %s", "\n  ".join(map(printable, lower)))


@commands.command()
def sql(
    db: options.Db,
    query: Annotated[
        str, typer.Argument(metavar="[QUERY]", help="By default, a script on standard input.")
    ] = STDIN,
    output: options.Output = OutputFormat.table,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Run a query or a script, read-only. CSV, TSV and JSON hold a script's last result."""
    try:
        script = syntax.statements(read_text(STDIN) if query == STDIN else query)
    except syntax.SqlSyntaxError as error:
        raise DatabaseError(str(error)) from None
    if not script:
        raise UsageError("the query is empty.")
    shown = [place for place, statement in enumerate(script) if statement.type.name in _QUERIES]
    if output != OutputFormat.table and len(shown) > 1:
        log.warning("printing the last of %s results; --output table prints all", len(shown))
        shown = shown[-1:]
    with distsim_db.open(
        db, read_only=True, threads=threads, memory_limit=memory_limit
    ) as database:
        for place, statement in enumerate(script):
            if cost := database.forecast(statement.query):
                log.warning("%s", cost)
            with database.cursor(statement.query) as result:
                rows = chain.from_iterable(iter(partial(result.fetchmany, 10_000), []))
                if place not in shown:
                    deque(rows, maxlen=0)  # a statement runs only as far as it is read
                    continue
                if place != shown[0]:
                    print()
                print_rows([column[0] for column in result.description], rows, output)


@commands.command()
def info(db: options.Db, output: options.Output = OutputFormat.table) -> None:
    """List the sources, models and schemes, with the schemes' parameters."""
    with distsim_db.open(db, read_only=True) as database:
        sections = database.info()
    for model in sections["models"]:
        model["status"] = "out of date" if model["out_of_date"] else "current"
    if output == OutputFormat.table:
        for scheme in sections["schemes"]:
            scheme["parameters"] = {k: as_text(v) for k, v in scheme["parameters"].items()}
        for section, columns in _INFO_COLUMNS.items():
            if section == "comparisons" and not sections[section]:
                continue
            print(section.capitalize() + ("" if sections[section] else ": none"))
            if sections[section]:
                print_records(columns, sections[section], output)
            print()
    else:
        records = [{"kind": key[:-1], **row} for key, rows in sections.items() for row in rows]
        print_records(
            list(dict.fromkeys(chain(["kind"], *_INFO_COLUMNS.values()))), records, output
        )


@commands.command()
def export(
    db: options.Db,
    model: options.ModelName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Its extension names the format.")],
    top: Annotated[
        int | None,
        typer.Option(metavar="N", help="Neighbours a word: all in a table, 2 if filtered."),
    ] = None,
    min_score: Annotated[float, typer.Option(metavar="X", help="Leave out lower scores.")] = 0.0,
    format: Annotated[str | None, typer.Option(metavar="F", help=", ".join(FORMATS))] = None,
    accepted: Annotated[
        bool, typer.Option("--accepted", help="Only the pairs that were judged synonyms.")
    ] = False,
    filtered: Annotated[
        bool | None,
        typer.Option(
            "--filtered/--unfiltered", help="Only safe pairs; the default for .txt and .dat."
        ),
    ] = None,
    min_frequency: Annotated[
        int | None, typer.Option(metavar="N", help="Filter out words seen less often; 20.")
    ] = None,
    precision: Annotated[
        float | None, typer.Option(metavar="X", help="Cut where this share are synonyms, as 0.5.")
    ] = None,
    gold: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="What --precision goes by; by default every thesaurus."),
    ] = None,
    dimensions: Annotated[
        int | None, typer.Option(metavar="N", help="Of the vectors in a .vec file; 300.")
    ] = None,
    force: options.Force = False,
) -> None:
    """Write the lists as .tsv, .csv, .parquet, .jsonl, Solr's .txt or MyThes' .dat; or .vec."""
    with distsim_db.open(db, read_only=True) as database:
        written = database.model(model).export(
            file,
            format=format,
            top=top,
            min_score=min_score,
            accepted=accepted,
            filtered=filtered,
            min_frequency=min_frequency,
            precision=precision,
            gold=gold or (),
            dimensions=dimensions,
            force=force,
        )
    log.info("wrote %s", " and ".join(map(str, written)))
