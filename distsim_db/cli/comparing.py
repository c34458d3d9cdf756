"""The command `compare`."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import typer
lazy import pandas as pd

import distsim_db
from distsim_db.cli import options, recipes
from distsim_db.cli.options import OutputFormat
from distsim_db.cli.sketches import print_by_relation, shortened
from distsim_db.cli.tables import print_frame, print_paragraph, print_rows, printable
from distsim_db.comparing.sides import SIDES
from distsim_db.comparison import Comparison
from distsim_db.errors import UsageError
from distsim_db.model import limit
from distsim_db.progress import log

_ON_SCREEN = 20
_NEIGHBOURS_ON_SCREEN = 3

commands = typer.Typer()


@commands.command()
@recipes.taking_options(after="force")
def compare(
    db: options.Db,
    conditions: Annotated[
        list[str] | None,
        typer.Argument(metavar="WHERE", help='One for each of two sides, as "year < 1980".'),
    ] = None,
    *,
    word: Annotated[
        str | None, typer.Option(metavar="W", help="Show how this word's use differs.")
    ] = None,
    by: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="Follow --word through the groups of this metadata."),
    ] = None,
    keywords: Annotated[
        bool, typer.Option("--keywords", help="List only the words that are just more frequent.")
    ] = False,
    top: Annotated[
        int | None, typer.Option(metavar="N", help="Words to list; 20 in a table, otherwise all.")
    ] = None,
    min_frequency: Annotated[
        int, typer.Option(metavar="N", help="Test the words seen so often on each side.")
    ] = 30,
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="What to store the result as.")
    ] = "comparison",
    seed: Annotated[int, typer.Option(metavar="N", help="For the random deals.")] = 0,
    out: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a report.")] = None,
    output: options.Output = OutputFormat.table,
    force: options.Force = False,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
    **given: Any,
) -> None:
    """Show which words are used differently in two periods or groups, and how."""
    conditions, given = conditions or [], recipes.parsed(given)
    if len(conditions) != (0 if by else 2) or (by and not word) or (word and keywords):
        raise UsageError(
            'compare takes two conditions, as in "year < 1980" "year >= 1980", with --word or '
            "--keywords if you like; or else --by COLUMN --word W."
        )
    limits: dict[str, Any] = {} if top is None else {"top": limit(top)}
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        if by and word:
            course = database.follow(word, by=by, **limits, out=out, force=force, **given)
            _print_course(course, by, output)
        else:
            found = database.compare(
                *conditions, name=name, min_frequency=min_frequency, seed=seed, **given
            )
            if out:
                found.report(out, word=word, force=force)
            if word:
                _print_difference(found, found.difference(word, **limits), word, output)
                command = shlex.join(["distsim", "examples", str(db), found.second.name, word])
                log.info("for more passages: %s ATTRIBUTE", command)
            else:
                _print_words(found, top, keywords, output)
                log.info("next: add --word WORD to see how one changed, with sentences")
    if out:
        log.info("wrote %s", out)


def _print_words(found: Comparison, top: int | None, keywords: bool, output: OutputFormat) -> None:
    if output != OutputFormat.table:
        print_frame(found.keywords(top) if keywords else found.changes(top), output)
        return
    top = top or _ON_SCREEN
    if not keywords:
        print("Used differently. Frequencies are per million words, and change is in standard")
        print("deviations above chance. A word gained and lost these neighbours.\n")
        columns = ["word", "change", "beyond chance", *SIDES, "gained", "lost"]
        print_rows(
            columns, map(_change_row, found.changes(top).to_dict("records")), output, digits=1
        )
    frequent = found.keywords(top if keywords else -(-top // 2))
    for side, rows in frequent.groupby("side"):
        condition = printable(found.conditions[str(side)])
        print(f"\nOnly more frequent where {condition}\n")
        shown = rows[
            ["word", "first_per_million", "second_per_million", "log_ratio", "log_likelihood"]
        ]
        print_frame(
            shown.set_axis(["word", *SIDES, "log ratio", "log-likelihood"], axis=1),
            output,
            digits=1,
        )
    if frequent.empty:
        print("\nNo word is only more frequent on one side.")


def _change_row(row: dict[Any, Any]) -> list[object]:
    return [
        row["word"],
        row["change"],
        "yes" if row["is_significant"] else "no",
        *(round(row[f"{side}_per_million"]) for side in SIDES),
        *(row[moved][:_NEIGHBOURS_ON_SCREEN] for moved in ("gained", "lost")),
    ]


def _print_difference(
    found: Comparison, frame: pd.DataFrame, word: str, output: OutputFormat
) -> None:
    if output != OutputFormat.table:
        print_frame(frame, output)
        return
    own = found.change(word)
    verdict = "too rare to test"
    if own["change"] is not None:
        verdict = (
            f"change {own['change']:.1f}, {'beyond' if own['is_significant'] else 'within'} chance"
        )
    print(f"{printable(own['word'])}: {verdict}")
    for side in SIDES:
        if own[f"{side}_frequency"]:
            times, rate = own[f"{side}_frequency"], own[f"{side}_per_million"]
            print(f"{side}: {times:,} times, {rate:,.0f} per million")
        if neighbours := own[f"{side}_neighbours"]:
            print_paragraph("  like", neighbours)
    if frame.empty:
        print("\nNo attribute is typical of either side.")
    columns = {
        "side": "typical of",
        "collocate": "collocate",
        "first_frequency": "first",
        "second_frequency": "second",
        "log_likelihood": "LL",
        "document": "document",
        "sentence": "sentence",
    }
    print_by_relation(
        frame.assign(sentence=frame["sentence"].map(shortened, na_action="ignore")), columns
    )


def _print_course(course: pd.DataFrame, by: str, output: OutputFormat) -> None:
    if output != OutputFormat.table:
        print_frame(course, output)
        return
    rows = (
        [
            group,
            *own.iloc[0][["frequency", "per_million"]].map(round),
            *own["similarity"].astype(object).where(own["similarity"].notna(), None),
        ]
        for group, own in course.groupby("group", sort=False)
    )
    print_rows(
        [by, "frequency", "per million", *course["neighbour"].fillna("").unique()],
        rows,
        output,
        digits=3,
    )
