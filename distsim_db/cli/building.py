"""The command `build`, whose options are those of a recipe."""

from typing import Any

import typer

import distsim_db
from distsim_db.cli import options, recipes

commands = typer.Typer()


@commands.command()
@recipes.taking_options(after="model")
def build(
    db: options.Db,
    model: options.ModelName,
    *,
    cluster: options.Cluster = None,
    scratch: options.Scratch = None,
    threads: options.Threads = None,
    memory_limit: options.MemoryLimit = None,
    **given: Any,
) -> None:
    """Build a model: counts, weights and each word's neighbours."""
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        database.build(model, **recipes.parsed(given), cluster=cluster, scratch=scratch)
