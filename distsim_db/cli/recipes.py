"""Gives a command the options of a recipe, which it takes as `**given`."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from distsim_db.building.recipe import OPTIONS, flag
from distsim_db.cli import options

type Command = Callable[..., None]

_TYPES: dict[str, Any] = {
    "text": str,
    "scheme": str,
    "names": list[str],
    "values": list[str],
    "word list": Path,
    "whole number": int,
    "number": float,
}


def taking_options(after: str) -> Callable[[Command], Command]:
    """They follow the parameter of that name. One that the command has itself stays its own."""

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        *declared, _ = signature.parameters.values()
        added = (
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
            if name not in signature.parameters
        )
        place = list(signature.parameters).index(after) + 1
        parameters = [*declared[:place], *added, *declared[place:]]
        vars(command)["__signature__"] = signature.replace(parameters=parameters)
        return command

    return decorate


def parsed(given: dict[str, Any]) -> dict[str, Any]:
    return given | {"set": given["set"] and options.pairs("--set", given["set"], "k=5")}
