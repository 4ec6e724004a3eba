"""The commands of `civbot`."""

from importlib import metadata
from typing import Annotated

import typer

from cli.render import render
from cli.rules import rules
from cli.run import demo, run
from cli.scenario import scenario
from cli.selfplay import selfplay
from cli.upkeep import backup, doctor, export, import_, restore

# Locals in a traceback could show the token or a hand.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"civbot {metadata.version('civbot')}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """A Discord game master for Sid Meier's Civilization: The Board Game."""


for command in (run, demo, selfplay, scenario, rules, render):
    app.command()(command)
for upkeep in (backup, restore, export, import_, doctor):
    app.command(upkeep.__name__.rstrip("_"), rich_help_panel="Upkeep")(upkeep)
