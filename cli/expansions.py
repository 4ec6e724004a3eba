"""The `--expansions` option, which several commands take."""

from typing import Annotated, TypeAlias

import typer

from engine.model.kinds import EXPANSIONS, Expansions
from render.text.expansions import UnknownExpansion, read_expansions

ExpansionsOption: TypeAlias = Annotated[
    str, typer.Option(help=f"The expansions to use, with commas between them: {', '.join(EXPANSIONS)}.")
]


def chosen(text: str) -> Expansions:
    """Read the option's value, or stop the command with the names that it takes."""
    try:
        return read_expansions(text)
    except UnknownExpansion as error:
        message = f"there is no {error.text!r}; choose from {', '.join(EXPANSIONS)}"
        raise typer.BadParameter(message, param_hint="--expansions") from None
