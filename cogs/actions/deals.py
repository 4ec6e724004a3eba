"""/trade."""

import re
from typing import Any

from discord import app_commands
from discord.ext import commands

from cogs.actions.command import Given, Suggestions, Typed, completer, read_value, suggestions
from cogs.console.questions import Desk
from cogs.core.client import Interaction, Visit
from cogs.core.screen import MAX_OPTION
from cogs.core.slash import text
from engine.model.actions import Action
from engine.model.state import NONE
from engine.rules import goods
from engine.rules.trade import MAX_KINDS, MAX_PROMISE
from render.text.reading import read_goods


def _terms(given: Given) -> dict[str, str]:
    """Once either side is typed, the other is taken as empty; with neither, the console asks for both."""
    fields = {"promise": given["promise"]} if given.get("promise") else {}
    if not (given.get("give") or given.get("want")):
        return fields
    for side in ("give", "want"):
        listed = read_goods(given.get(side) or "")
        for n, (good, count) in enumerate(listed, start=1):
            fields |= {f"{side}{n}": good, f"{side}{n}_count": str(count)}
        if len(listed) < MAX_KINDS:
            fields[f"{side}{len(listed) + 1}"] = NONE
    face_down = any(goods.back(good) != good for good, _ in read_goods(given.get("give") or ""))
    if face_down and given.get("show") is not None:
        fields["show"] = "shown" if given["show"] else "unseen"
    return fields


def _goods_completer(side: str) -> Any:
    """Completes the last item of a list."""

    def suggest(visit: Visit, typed: str) -> Suggestions:
        desk = Desk(visit)
        held = goods.holdings(desk.game, desk.seat)
        if side == "want":
            rivals = [str(seat) for seat in desk.game.rivals(desk.seat)]
            partner = read_value(desk, Action("offer"), "partner", visit.interaction.namespace.partner or rivals[0])
            held = goods.public_holdings(desk.game, int(partner if partner in rivals else rivals[0]))
        before, comma, last = typed.rpartition(",")
        count, name = re.fullmatch(r"\s*([0-9]{0,3})\s*(.*)", last, re.S).groups()  # type: ignore[union-attr]
        lead = f"{before}{comma} {count}".strip()
        texts = {good: f"{lead} {desk.labels.name(good)}".strip() for good in held if held[good] >= int(count or 1)}
        found = [(f"{words} · {desk.labels('note-held', count=held[good])}", words) for good, words in texts.items()]
        return suggestions([pair for pair in found if len(pair[1]) <= MAX_OPTION], name)

    return completer(suggest)


OFFER = Typed("offer", {"partner": "partner"}, _terms)
ACCEPT, DECLINE, WITHDRAW = (Typed(kind, {"offer": "offer"}) for kind in ("accept", "decline", "withdraw"))


@app_commands.guild_only
class Trade(commands.GroupCog, group_name="trade", group_description=text("command-trade")):
    @OFFER.command("trade offer")
    @app_commands.autocomplete(give=_goods_completer("give"), want=_goods_completer("want"))
    async def offer(
        self,
        interaction: Interaction,
        partner: str = "",
        give: str = "",
        want: str = "",
        promise: app_commands.Range[str, 0, MAX_PROMISE] = "",
        show: bool | None = None,
    ) -> None:
        await OFFER.run(interaction)

    @ACCEPT.command("trade accept")
    async def accept(self, interaction: Interaction, offer: str = "") -> None:
        await ACCEPT.run(interaction)

    @DECLINE.command("trade decline")
    async def decline(self, interaction: Interaction, offer: str = "") -> None:
        await DECLINE.run(interaction)

    @WITHDRAW.command("trade withdraw")
    async def withdraw(self, interaction: Interaction, offer: str = "") -> None:
        await WITHDRAW.run(interaction)
