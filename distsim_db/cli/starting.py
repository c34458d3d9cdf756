"""The commands to start with: demo, run and serve."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

import distsim_db
from distsim_db import explorer, pipeline
from distsim_db.building.recipe import OPTIONS
from distsim_db.cli import options
from distsim_db.cli.metrics import print_metrics
from distsim_db.cli.options import OutputFormat
from distsim_db.cli.tables import print_frame
from distsim_db.progress import log

_DEMO_WORDS = {"nouns": ("alegria", "casa", "carta"), "verbs": ("responder", "esconder")}
_HEADLINE_METRICS = ["model", "p_at_1", "p_at_n", "map", "words", "coverage"]

OutFolder = Annotated[
    Path, typer.Option(metavar="DIR", help="The folder for thesaurus.duckdb and report.html.")
]

commands = typer.Typer()


@commands.command()
def demo(
    out: OutFolder = Path("distsim-demo"),
    force: options.Force = False,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Build a thesaurus from the works of Machado de Assis, offline."""
    result = distsim_db.demo(out, force=force, threads=threads, memory_limit=memory_limit)
    lines = (pipeline.DEMO_DATA / "glosses.tsv").read_text(encoding="utf-8").splitlines()
    glosses = dict(line.split("\t") for line in lines)

    def glossed(word: str) -> str:
        return f"{word} ({glosses[word]})" if word in glosses else word

    print("\nThe words that Machado de Assis uses most like these:\n")
    with distsim_db.open(result.database, read_only=True) as db:
        for name, words in _DEMO_WORDS.items():
            model = db.model(name)
            for word in words:
                neighbours = (glossed(neighbour) for neighbour, _ in model.most_similar(word, 5))
                print(f"  {glossed(word)}\n      {', '.join(neighbours)}")
    if result.metrics is not None:
        print("\nAgainst a small model-labelled synonym list (an illustration, not a benchmark):\n")
        print_frame(result.metrics[_HEADLINE_METRICS], OutputFormat.table)
    path = shlex.quote(str(result.database))
    print(
        f"\nOpen {result.report} in a browser. Then try:\n\n"
        f"  distsim similar {path} nouns medo\n"
        f"  distsim sql {path} \"from verbs.neighbours where word = 'amar' limit 5\"\n"
        "  distsim run YOUR_CORPUS.txt --out my-thesaurus\n"
        f"  distsim serve {path}    # explore it in a browser"
    )


@commands.command()
def run(
    files: options.Files,
    out: OutFolder,
    lexicon: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Forms, lemmas and word classes.")
    ] = None,
    gold: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A thesaurus to evaluate against.")
    ] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar=OPTIONS["encoder"].metavar, help=OPTIONS["encoder"].help)
    ] = None,
    format: options.Format = None,
    encoding: options.Encoding = None,
    columns: options.Columns = None,
    skip_bad_lines: options.SkipBadLines = False,
    keep_case: options.KeepCase = False,
    counts_only: options.CountsOnly = False,
    terms: options.Terms = None,
    parse: options.Parse = None,
    text_column: options.TextColumn = None,
    language: options.Language = None,
    lines: options.Lines = None,
    exclude: options.Exclude = None,
    output: options.Output = OutputFormat.table,
    force: options.Force = False,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Go from files to a database and a report in one step."""
    result = distsim_db.run(
        *files,
        out=out,
        lexicon=lexicon or (),
        gold=gold or (),
        encoder=encoder,
        format=format,
        encoding=encoding,
        columns=columns,
        skip_bad_lines=skip_bad_lines,
        keep_case=keep_case,
        counts_only=counts_only,
        terms=terms,
        parse=parse,
        text_column=text_column,
        language=language,
        lines=lines,
        exclude=exclude or (),
        force=force,
        threads=threads,
        memory_limit=memory_limit,
    )
    if result.metrics is not None:
        print_metrics(result.metrics, output)
    log.info("wrote %s and %s", result.database, result.report)
    look_up = shlex.join(["distsim", "similar", str(result.database), result.models[0], "WORD"])
    log.info("next: %s", look_up)


@commands.command()
def serve(
    db: options.Db,
    port: Annotated[int, typer.Option(metavar="N", help="By default any that is free.")] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="For one query or preview.")
    ] = explorer.TIME_LIMIT,
    memory_limit: Annotated[
        str, typer.Option(metavar="SIZE", help="For one query or preview.")
    ] = explorer.MEMORY_LIMIT,
) -> None:
    """Explore a database in the browser: words, SQL, and schemes to try."""
    distsim_db.serve(
        db, port=port, browser=not no_browser, time_limit=time_limit, memory_limit=memory_limit
    )
