"""The commands of `civbot`."""

import typer

from cli.demo import demo
from cli.render import render
from cli.rules import rules
from cli.run import run
from cli.scenario import scenario
from cli.selfplay import selfplay

# Locals in a traceback could show the token or a hand.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """A Discord game master for Sid Meier's Civilization: The Board Game."""


for command in (run, demo, selfplay, scenario, rules, render):
    app.command()(command)
