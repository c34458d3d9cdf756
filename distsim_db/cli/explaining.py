"""The commands that show the reasons behind a list."""

from typing import Annotated

import typer
lazy import pandas as pd

import distsim_db
from distsim_db.cli import options
from distsim_db.cli.options import OutputFormat
from distsim_db.cli.sketches import print_by_relation, print_concordance
from distsim_db.cli.tables import print_frame, print_paragraph
from distsim_db.errors import listing
from distsim_db.lookup.examples import MOST_ATTRIBUTES
from distsim_db.progress import log

# What fits a screen or two. The other outputs are for programs, and hold everything.
_SHARED_ON_SCREEN = 20
# Of the grammatical relations, and of the others.
_RELATIONS_ON_SCREEN = {True: 8, False: 4}

_ATTRIBUTE_HELP = "A relation and a collocate, as in 'near pay'. An arrow may be left out."

commands = typer.Typer()


def _print_counts(frame: pd.DataFrame, output: OutputFormat) -> None:
    """Counts with fractions come from ambiguous forms, and on the screen are called estimates."""
    if output == OutputFormat.table and (frame["frequency"] % 1).any():
        frame = frame.rename(columns={"frequency": "estimate"})
    print_frame(frame, output)


@commands.command()
def explain(
    db: options.Db,
    model: options.ModelName,
    word: options.Word,
    other: options.Word,
    top: Annotated[
        int | None,
        typer.Option(metavar="N", help="Shared attributes to show; 20 in a table, otherwise all."),
    ] = None,
    alone: Annotated[int, typer.Option(metavar="N", help="Attributes of each word alone.")] = 10,
    output: options.Output = OutputFormat.table,
) -> None:
    """Show what two words share, and what is typical of each alone."""
    if top is None and output == OutputFormat.table:
        top = _SHARED_ON_SCREEN
    with distsim_db.open(db, read_only=True) as database:
        found = database.model(model)
        frame = found.explain(word, other, top=top, alone=alone)
        similarity = found.similarity(word, other)
    if output != OutputFormat.table:
        print_frame(frame, output)
        return
    common = frame[frame["section"] == "shared"]
    steps = frame[frame["section"] == "score"]
    # An encoder scores words that share nothing.
    if similarity or not common.empty:
        print(f"{word} ~ {other}: {similarity:.4f}")
        if not steps.empty:
            print()
            print_frame(steps[["step", "value", "factor", "score"]], output)
            print()
    if common.empty:
        print(f"{word} and {other} share no attribute.")
    else:
        whole = "it" if steps.empty else f"the {steps['step'].iloc[0]}"
        print(
            f"These {len(common)} shared attributes make {common['share'].sum():.0%} of {whole}.\n"
        )
        is_first = ~common["relation"].duplicated() & common["relation"].notna()
        rows = common[["attribute", "weight", "other_weight", "share"]].copy()
        rows["share"] = common["share"].map("{:.1%}".format)
        labels = common["relation"].astype(str) + common["relation_share"].map(" ({:.0%})".format)
        rows.insert(0, "relation", labels.where(is_first))
        print_frame(rows.set_axis(["relation", "attribute", word, other, "share"], axis=1), output)
    for name, section, prefix in ((word, "first only", ""), (other, "second only", "other_")):
        rows = frame.loc[
            frame["section"] == section, ["attribute", f"{prefix}weight", f"{prefix}frequency"]
        ]
        if not rows.empty:
            print(f"\nTypical of {name} alone\n")
            _print_counts(rows.set_axis(["attribute", "weight", "frequency"], axis=1), output)


@commands.command()
def sketch(
    db: options.Db,
    model: options.ModelName,
    word: options.Word,
    top: Annotated[int, typer.Option(metavar="N", help="Attributes per relation.")] = 10,
    relation: Annotated[
        str | None, typer.Option(metavar="R", help="Only this relation; no arrow means both.")
    ] = None,
    by: Annotated[
        str | None,
        typer.Option(
            metavar="log_dice|weight", help="The order; log_dice in a table, else weight."
        ),
    ] = None,
    phrases: Annotated[bool, typer.Option(help="Look up each pair's commonest phrase.")] = True,
    output: options.Output = OutputFormat.table,
) -> None:
    """Show a word's strongest collocates, by relation."""
    with distsim_db.open(db, read_only=True) as database:
        found = database.model(model)
        if output != OutputFormat.table:
            frame = found.sketch(
                word, top=top, relation=relation, by=by or "weight", phrases=phrases
            )
            print_frame(frame, output)
            return
        frame = found.sketch(word, top=top, relation=relation, by=by or "log_dice")
        place = (frame["rank"] == 1).groupby(frame["is_grammatical"]).cumsum()
        is_shown = place <= frame["is_grammatical"].map(_RELATIONS_ON_SCREEN)
        rarer, frame = frame.loc[~is_shown, "relation"].unique(), frame[is_shown]
        wordings = found.phrases(word, frame["attribute"][:MOST_ATTRIBUTES]) if phrases else {}
    count = "estimate" if (frame["frequency"] % 1).any() else "count"
    columns = {"collocate": "collocate", "frequency": count, "log_dice": "logDice"}
    columns |= {"weight": "weight"} | ({"phrase": "commonest phrase"} if wordings else {})
    print_by_relation(frame.assign(phrase=frame["attribute"].map(wordings)), columns)
    if len(rarer):
        log.info(
            "rarer relations, for --relation or --output csv: %s", listing(map(str, rarer), 12)
        )


@commands.command()
def senses(
    db: options.Db,
    model: options.ModelName,
    word: options.Word,
    output: options.Output = OutputFormat.table,
) -> None:
    """Group a word's neighbours by sense, and show what each group shares with it."""
    with distsim_db.open(db, read_only=True) as database:
        frame = database.model(model).senses(word)
    if output != OutputFormat.table:
        print_frame(frame, output)
        return
    for sense, neighbours, attributes in frame.itertuples(index=False):
        print_paragraph(f"{sense}.", neighbours)
        if attributes:
            print_paragraph("   by", attributes)


@commands.command()
def words_with(
    db: options.Db,
    model: options.ModelName,
    attribute: Annotated[str, typer.Argument(metavar="ATTRIBUTE", help=_ATTRIBUTE_HELP)],
    top: Annotated[int, typer.Option(metavar="N", help="How many words.")] = 20,
    output: options.Output = OutputFormat.table,
) -> None:
    """Show the words that take an attribute: the reverse of sketch."""
    with distsim_db.open(db, read_only=True) as database:
        _print_counts(database.model(model).words_with(attribute, top=top), output)


@commands.command()
def examples(
    db: options.Db,
    model: options.ModelName,
    word: options.Word,
    attribute: Annotated[
        str | None, typer.Argument(metavar="[ATTRIBUTE]", help=_ATTRIBUTE_HELP)
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", help="How many sentences.")] = 10,
    where: Annotated[
        str | None, typer.Option(metavar="SQL", help='Only in these documents, as "year < 1980".')
    ] = None,
    output: options.Output = OutputFormat.table,
) -> None:
    """Show the sentences behind a word, or a word and an attribute, as a concordance."""
    with distsim_db.open(db, read_only=True) as database:
        lines = database.model(model).examples(word, attribute, top=top, where=where)
    if output == OutputFormat.table:
        print_concordance(lines)
    else:
        print_frame(lines, output)
