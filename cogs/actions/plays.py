"""Commands for research, cards, abilities, and whatever else is pending."""

from discord.ext import commands

from cogs.actions.command import NEXT, Given, Typed
from cogs.console.home import task_of
from cogs.console.questions import Desk
from cogs.core.client import Interaction
from engine.model.kinds import DECISIONS
from engine.model.messages import Refused, cannot


def _pending(desk: Desk, given: Given) -> str:
    task = task_of(desk)
    if task in (*DECISIONS, "consent"):
        return str(task)
    if task == "start":
        return "person"
    raise Refused(cannot("no-nothing-to-answer"))


RESEARCH = Typed("research", {"tech": "tech"})
CARD = Typed("card", {"card": "card", "target": NEXT})
ABILITY = Typed("ability", {"ability": "ability", "target": NEXT, "pay": "pay"})
CHOOSE = Typed(_pending, {"answer": NEXT})
DONE = Typed(lambda desk, given: "pass" if task_of(desk) == "respond" else "done")


class Plays(commands.Cog):
    @RESEARCH.command("research")
    async def research(self, interaction: Interaction, tech: str = "") -> None:
        await RESEARCH.run(interaction)

    @CARD.command("card")
    async def card(self, interaction: Interaction, card: str = "", target: str = "") -> None:
        await CARD.run(interaction)

    @ABILITY.command("ability")
    async def ability(self, interaction: Interaction, ability: str = "", target: str = "", pay: str = "") -> None:
        await ABILITY.run(interaction)

    @CHOOSE.command("choose")
    async def choose(self, interaction: Interaction, answer: str = "") -> None:
        await CHOOSE.run(interaction)

    @DONE.command("done")
    async def done(self, interaction: Interaction) -> None:
        await DONE.run(interaction)
