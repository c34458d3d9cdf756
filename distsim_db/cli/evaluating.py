"""The commands that measure models: evaluate, report, experiment and judge."""

from pathlib import Path
from typing import Annotated

import typer

import distsim_db
from distsim_db.cli import options
from distsim_db.cli.metrics import print_experiment, print_metrics
from distsim_db.cli.options import OutputFormat
from distsim_db.cli.tables import print_frame
from distsim_db.evaluation import VIEWS
from distsim_db.progress import log

Gold = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="A loaded gold standard. Several are merged."),
]
Page = Annotated[Path, typer.Option(metavar="FILE.html", help="The page to write.")]
Seed = Annotated[int, typer.Option(metavar="N", help="For random samples and the bootstrap.")]

Words = Annotated[Path | None, typer.Option(metavar="FILE", help="Only these words, one a line.")]
Split = Annotated[
    str | None, typer.Option(metavar="tune|test", help="Only this half of the words.")
]

commands = typer.Typer()


@commands.command()
def evaluate(
    db: options.Db,
    models: options.ModelNames,
    gold: Gold = None,
    by: Annotated[
        str, typer.Option(metavar="ROW", help=f"What a row stands for: {', '.join(VIEWS)}.")
    ] = "model",
    words: Words = None,
    split: Split = None,
    seed: Seed = 0,
    output: options.Output = OutputFormat.table,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Score models against a gold standard, and compare them."""
    with distsim_db.open(
        db, read_only=True, threads=threads, memory_limit=memory_limit
    ) as database:
        frame = database.evaluate(
            models, gold=gold or (), by=by, words=words, split=split, seed=seed
        )
    if by == "model":
        print_metrics(frame, output)
    else:
        print_frame(frame, output)


@commands.command()
def report(
    db: options.Db,
    models: options.ModelNames,
    out: Page,
    gold: Gold = None,
    examples: Annotated[
        bool, typer.Option("--examples", help="Embed sentences of the corpus in the page.")
    ] = False,
    words: Words = None,
    split: Split = None,
    seed: Seed = 0,
    force: options.Force = False,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Write one self-contained HTML page about a model, or comparing several."""
    with distsim_db.open(
        db, read_only=True, threads=threads, memory_limit=memory_limit
    ) as database:
        page = database.report(
            models,
            gold=gold or (),
            out=out,
            examples=examples,
            words=words,
            split=split,
            seed=seed,
            force=force,
        )
    log.info("wrote %s", page)


@commands.command()
def experiment(
    db: options.Db,
    spec: Annotated[str, typer.Argument(metavar="gasperin|sarmento|SPEC.toml")],
    out: Page,
    gold: Gold = None,
    source: options.Source = None,
    words: Words = None,
    split: Split = None,
    cluster: options.Cluster = None,
    scratch: options.Scratch = None,
    seed: Seed = 0,
    force: options.Force = False,
    output: options.Output = OutputFormat.table,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Run a grid of builds, and report on it. An interrupted run resumes."""
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        frame = database.experiment(
            spec,
            out=out,
            gold=gold or (),
            source=source,
            words=words,
            split=split,
            cluster=cluster,
            scratch=scratch,
            seed=seed,
            force=force,
        )
    print_experiment(frame, output)
    log.info("wrote %s", out)


@commands.command()
def judge(
    db: options.Db,
    models: options.ModelNames,
    out: Page,
    words: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE|GROUP",
            help="One word a line, or declarative, psychological or sarmento (both). Repeatable.",
        ),
    ] = None,
    sample: Annotated[
        int | None, typer.Option(metavar="N", help="Words to draw at random; 50 without --words.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", help="Neighbours from each model.")] = 20,
    seed: Seed = 0,
    force: options.Force = False,
) -> None:
    """Write a page on which to judge the models' neighbours, pooled and shuffled."""
    stems = [Path(given).stem for given in words or ()]
    groups = {
        stem if stems.count(stem) == 1 else given: given
        for stem, given in zip(stems, words or (), strict=True)
    }
    with distsim_db.open(db, read_only=True) as database:
        page = database.judge(
            models, out=out, words=groups or None, sample=sample, top=top, seed=seed, force=force
        )
    log.info("wrote %s; `distsim load` reads the file that it saves", page)
