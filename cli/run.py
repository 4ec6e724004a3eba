"""`civbot run`."""

import sys
from typing import Annotated

import typer

import bot
from cli.demo import demo


def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Start the demo if there is no token.")] = False,
) -> None:
    """Start the bot, with the settings of .env and the environment."""
    try:
        has_token = bool(bot.load_settings().token.get_secret_value().strip())
    except bot.CannotStart as error:
        sys.exit(str(error))
    if or_demo and not has_token:
        print("There is no DISCORD_TOKEN in .env, so this is the demo. See docs/hosting.md for the real thing.")
        demo()
    else:
        bot.main()
