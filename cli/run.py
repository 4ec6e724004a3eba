"""`civbot run` and `civbot demo`. They import Discord only when called, so that the other commands start quickly."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Start the demo if there is no token.")] = False,
) -> None:
    """Start the bot, with the settings of .env and the environment."""
    import bot
    from engine.host import config

    try:
        has_token = bool(config.load_settings().token.get_secret_value())
    except config.CannotStart as error:
        sys.exit(str(error))
    if or_demo and not has_token and not Path(".env.txt").exists():
        print("There is no DISCORD_TOKEN in .env, so this is the demo. See docs/hosting.md for the real thing.")
        demo()
    else:
        bot.main()


def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in the browser.")] = True,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start a new game, and keep the old file.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On this machine only; 0 is any free one.")] = 0,
) -> None:
    """Play in the browser, against computer players or hot-seat. It needs no token and no Discord."""
    from cli.demo import launch

    launch.run(browser, fresh, port)
