"""The commands of `civbot`."""

import typer

# Locals in a traceback could show the token or a hand.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """A Discord game master for Sid Meier's Civilization: The Board Game."""
