"""/privacy: what is stored about a person, and deleting it."""

from discord import ButtonStyle
from discord.ext import commands

from cogs.core.client import Client, Interaction, Visit, serve
from cogs.core.screen import Button, Screen, address
from cogs.core.slash import command
from engine.host.upkeep import privacy


async def explain(visit: Visit) -> None:
    words, games = visit.words, await privacy.games_naming(visit.host, visit.user)
    lines = [words("privacy", days=privacy.DAYS_AFTER_LEAVING), words("privacy-games", count=len(games))]
    await visit.show(Screen(lines, [[Button(words("button-forget"), address("forget", "ask")), *visit.way_back()]]))


async def forget(visit: Visit, stage: str) -> None:
    if stage != "sure":
        sure = Button(visit.words("button-forget-sure"), address("forget", "sure"), ButtonStyle.danger)
        await visit.show(Screen([visit.words("confirm-forget")], [[sure, *visit.way_back()]]))
        return
    await privacy.forget(visit.host, visit.user)
    visit.found = None  # the seat that it shows is gone
    await visit.say("forgotten")


class Privacy(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers["forget"] = forget

    @command("privacy", anywhere=True)
    async def privacy(self, interaction: Interaction) -> None:
        await serve(interaction, explain)
