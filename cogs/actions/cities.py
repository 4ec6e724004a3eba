"""Commands for Start of Turn and City Management."""

from discord import app_commands
from discord.ext import commands

from cogs.actions.command import Given, Typed
from cogs.console.questions import Desk
from cogs.core.client import Interaction
from cogs.core.slash import text


def _build_kind(desk: Desk, given: Given) -> str:
    return (
        "build_free"
        if given.get("free")
        else "build_two"
        if given.get("second") or given.get("second_square")
        else "build"
    )


FOUND = Typed("found", {"square": "square", "figure": "figure"})
BUILD = Typed(
    _build_kind, {"city": "city", "item": "item", "square": "square", "second": "item2", "second_square": "square2"}
)
ARTS = Typed("arts", {"city": "city"})
HARVEST = Typed("harvest", {"city": "city", "resource": "resource", "second": "resource2"})
SEND = Typed("send", {"scout": "square", "city": "city"})
GOVERNMENT = Typed("government", {"government": "government"})
CULTURE = Typed("culture")


@app_commands.guild_only
class City(commands.GroupCog, group_name="city", group_description=text("command-city")):
    @FOUND.command("city found")
    async def found(self, interaction: Interaction, square: str = "", figure: str = "") -> None:
        await FOUND.run(interaction)

    @BUILD.command("city build")
    async def build(
        self,
        interaction: Interaction,
        item: str = "",
        square: str = "",
        city: str = "",
        second: str = "",
        second_square: str = "",
        free: bool = False,
    ) -> None:
        await BUILD.run(interaction)

    @ARTS.command("city arts")
    async def arts(self, interaction: Interaction, city: str = "") -> None:
        await ARTS.run(interaction)

    @HARVEST.command("city harvest")
    async def harvest(self, interaction: Interaction, resource: str = "", city: str = "", second: str = "") -> None:
        await HARVEST.run(interaction)


@app_commands.guild_only
class Scout(commands.GroupCog, group_name="scout", group_description=text("command-scout")):
    @SEND.command("scout send")
    async def send(self, interaction: Interaction, scout: str = "", city: str = "") -> None:
        await SEND.run(interaction)


class Realm(commands.Cog):
    @GOVERNMENT.command("government")
    async def government(self, interaction: Interaction, government: str = "") -> None:
        await GOVERNMENT.run(interaction)

    @CULTURE.command("culture")
    async def culture(self, interaction: Interaction) -> None:
        await CULTURE.run(interaction)
