"""The commands that measure models: evaluate, report, experiment and judge."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import distsim_db
from distsim_db.cli import options
from distsim_db.cli.options import OutputFormat
from distsim_db.cli.tables import print_frame, print_rows
from distsim_db.evaluation import METRICS, VIEWS
from distsim_db.evaluation.tables import HEADLINE
from distsim_db.progress import log

if TYPE_CHECKING:
    import pandas as pd

Gold = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="A loaded gold standard. Several are merged."),
]
Page = Annotated[Path, typer.Option(metavar="FILE.html", help="The page to write.")]
Seed = Annotated[int, typer.Option(metavar="N", help="For random samples and the bootstrap.")]

_EXPERIMENT_COLUMNS = (
    *("row", "p_at_1", "p_at_n", "map", "coverage", "common_p_at_1", "spearman", "overlap"),
    "paper_p_at_1",
)

commands = typer.Typer()


@commands.command()
def evaluate(
    db: options.Db,
    models: options.ModelNames,
    gold: Gold = None,
    by: Annotated[
        str, typer.Option(metavar="ROW", help=f"What a row stands for: {', '.join(VIEWS)}.")
    ] = "model",
    seed: Seed = 0,
    output: options.Output = OutputFormat.table,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Score models against a gold standard, and compare them."""
    with distsim_db.open(
        db, read_only=True, threads=threads, memory_limit=memory_limit
    ) as database:
        frame = database.evaluate(models, gold=gold or (), by=by, seed=seed)
    if by == "model":
        print_metrics(frame, output)
    else:
        print_frame(frame, output)


def print_metrics(frame: "pd.DataFrame", output: OutputFormat) -> None:
    """A model's row is too wide for a screen, so a table shows it in parts."""
    if output != OutputFormat.table:
        print_frame(frame, output)
        return
    parts = [
        frame.filter(["model", *METRICS, "words", "coverage"]),
        frame.filter(regex="^(model|antonym_.*|broader_.*)$"),
        frame.filter(["model", "spearman", "pairs", "pair_coverage"]),
    ]
    for place, part in enumerate(part for part in parts if len(part.columns) > 1):
        if place:
            print()
        print_frame(part, output)
    if "common_p_at_1" in frame:
        for baseline, rows in frame.dropna(subset="common_p_at_1").groupby("baseline", sort=False):
            words = rows["common_words"].iloc[0]
            print(f"\nOn {words:,.0f} common headwords (95% intervals), against {baseline}\n")
            names = [name for key in HEADLINE for name in (f"common_{key}", f"{key}_gain")]
            print_rows(
                ["model", *(name.removeprefix("common_") for name in names)],
                (
                    [row["model"], *(_interval(row, name) for name in names)]
                    for _, row in rows.iterrows()
                ),
                output,
            )
    if "differences" in frame and frame["differences"].any():
        print()
        print_frame(frame[["model", "differences"]].dropna(), output)


def _interval(row: "pd.Series", name: str) -> str:
    if name.endswith("gain") and row["model"] == row["baseline"]:
        return ""
    sign = "+" if name.endswith("gain") else ""
    value, low, high = (f"{row[name + end]:{sign}.4f}" for end in ("", "_low", "_high"))
    return f"{value} [{low}, {high}]"


@commands.command()
def report(
    db: options.Db,
    models: options.ModelNames,
    out: Page,
    gold: Gold = None,
    examples: Annotated[
        bool, typer.Option("--examples", help="Embed sentences of the corpus in the page.")
    ] = False,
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
            models, gold=gold or (), out=out, examples=examples, seed=seed, force=force
        )
    log.info("wrote %s", page)


@commands.command()
def experiment(
    db: options.Db,
    spec: Annotated[str, typer.Argument(metavar="gasperin|sarmento|SPEC.toml")],
    out: Page,
    gold: Gold = None,
    source: options.Source = None,
    words: options.Words = None,
    seed: Seed = 0,
    force: options.Force = False,
    output: options.Output = OutputFormat.table,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
) -> None:
    """Run a grid of builds, and report on it. An interrupted run resumes."""
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        frame = database.experiment(
            spec, out=out, gold=gold or (), source=source, words=words, seed=seed, force=force
        )
    if output != OutputFormat.table:
        print_frame(frame, output)
    elif not frame.empty:
        for title, rows in frame.groupby("table", sort=False):
            print(f"{title}\n")
            shown = rows.filter(_EXPERIMENT_COLUMNS).dropna(axis="columns", how="all")
            print_frame(shown, output, missing="n/a")
            print()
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
