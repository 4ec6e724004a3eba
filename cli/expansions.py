"""The `--expansions` option, which several commands take."""

from typing import Annotated, TypeAlias

import typer

from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.ruleset import EVERYTHING, ruleset_with
from engine.rules.setup import expansion_for
from render.text.expansions import UnknownExpansion, read_expansions

ExpansionsOption: TypeAlias = Annotated[
    str, typer.Option(help=f"The expansions to use, with commas between them: {', '.join(EXPANSIONS)}.")
]


PLAYERS = typer.Option(min=min(EVERYTHING.layouts), max=max(EVERYTHING.layouts), help="How many seats.")


def chosen(text: str, players: int | None = None) -> Expansions:
    """Read the option's value, or stop the command if it is unknown or has no map for this many players."""
    try:
        expansions = read_expansions(text)
    except UnknownExpansion as error:
        message = f"there is no {error.text!r}; choose from {', '.join(EXPANSIONS)}"
        raise typer.BadParameter(message, param_hint="--expansions") from None
    if players and players not in ruleset_with(expansions).layouts:
        raise typer.BadParameter(
            f"{players} players need --expansions {expansion_for(players)}", param_hint="--players"
        )
    return expansions
