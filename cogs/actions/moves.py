"""Commands for Movement and battles."""

from discord.ext import commands

from cogs.actions.command import Typed
from cogs.core.client import Interaction

MOVE = Typed(
    lambda desk, given: "sacrifice" if given.get("sacrifice_for") else "move",
    {"from": "origin", "figures": "figures", "to": "to", "via": "via", "sacrifice_for": "tech"},
)
EXPLORE = Typed("explore", {"from": "origin", "figures": "figures", "toward": "to"})
BATTLE = Typed("battle", {"unit": "unit", "front": "front"})


class Moves(commands.Cog):
    @MOVE.command("move")
    async def move(
        self,
        interaction: Interaction,
        to: str = "",
        from_: str = "",
        figures: str = "",
        via: str = "",
        sacrifice_for: str = "",
    ) -> None:
        await MOVE.run(interaction)

    @EXPLORE.command("explore")
    async def explore(self, interaction: Interaction, toward: str = "", from_: str = "", figures: str = "") -> None:
        await EXPLORE.run(interaction)

    @BATTLE.command("battle")
    async def battle(self, interaction: Interaction, unit: str = "", front: str = "") -> None:
        await BATTLE.run(interaction)
