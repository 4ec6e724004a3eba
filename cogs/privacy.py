"""/privacy: what is stored about a person, and deleting it."""

from discord import ButtonStyle
from discord.ext import commands

from cogs.core.client import Client, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import Button, Screen, address
from cogs.core.slash import command
from engine.host.upkeep import privacy


async def _show_statement(request: Request) -> None:
    words, games = request.words, await request.host.store.games_naming(request.user)
    lines = [
        words("privacy", days=privacy.DAYS_AFTER_LEAVING),
        words("privacy-what-stays"),
        words("privacy-games", count=len(games)),
    ]
    await request.show(
        Screen(lines, [[Button(words("button-forget"), address("forget", "ask")), *request.console_buttons()]])
    )


async def _forget(request: Request, stage: str) -> None:
    """Ask for confirmation, and once it is given delete the person's data."""
    words = request.words
    if stage == "sure":
        await privacy.forget(request.host, request.user)
        request.set_game(None)  # the seat that it shows is gone
        await request.say("forgotten")
    elif stage == "cancel":
        await request.say("forget-cancelled")
    else:
        sure = Button(words("button-forget-sure"), address("forget", "sure"), ButtonStyle.danger)
        cancel = Button(words("button-cancel"), address("forget", "cancel"))
        await request.show(Screen([words("confirm-forget"), words("privacy-what-stays")], [[sure, cancel]]))


class Privacy(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers["forget"] = _forget

    @command("privacy", anywhere=True)
    async def privacy(self, interaction: Interaction) -> None:
        await serve(interaction, _show_statement)
