"""The command `build`, whose options are those of a recipe."""

import inspect
from pathlib import Path
from typing import Annotated, Any

import typer

import distsim_db
from distsim_db.building.recipe import OPTIONS, flag
from distsim_db.cli import options

_TYPES: dict[str, Any] = {
    "text": str,
    "scheme": str,
    "names": list[str],
    "values": list[str],
    "word list": Path,
    "whole number": int,
    "number": float,
}

commands = typer.Typer()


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
    given["set"] = given["set"] and options.pairs("--set", given["set"], "k=5")
    with distsim_db.open(db, create=False, threads=threads, memory_limit=memory_limit) as database:
        database.build(model, **given, cluster=cluster, scratch=scratch)


def _with_recipe_options(signature: inspect.Signature) -> inspect.Signature:
    db, model, *shared, _ = signature.parameters.values()
    own = (
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[
                _TYPES[option.type] | None,
                typer.Option(flag(name), metavar=option.metavar, help=option.help),
            ],
        )
        for name, option in OPTIONS.items()
    )
    return signature.replace(parameters=[db, model, *own, *shared])


vars(build)["__signature__"] = _with_recipe_options(inspect.signature(build))
commands.command()(build)
