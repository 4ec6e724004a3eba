"""The commands under /trade."""

import re

from discord import app_commands

from cogs.actions.command import ActionCommand, Given, Option, read_value
from cogs.console.context import ConsoleContext
from cogs.core.autocomplete import Completer, Suggestions, completer, suggestions
from cogs.core.request import Request
from cogs.core.screen import MAX_OPTION
from engine.model.actions import Action
from engine.model.state import NONE
from engine.rules import goods
from engine.rules.trade import MAX_KINDS, MAX_PROMISE
from render.text.reading import read_goods


def _terms(given: Given) -> dict[str, str]:
    """Read an offer's fields. Once either side is typed the other is empty; with neither, the console asks for both."""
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


def _goods_completer(side: str) -> Completer:
    """Make the autocomplete for the last item of a list of goods to give, or to want."""

    def suggest(request: Request, typed: str) -> Suggestions:
        context = ConsoleContext(request)
        game, labels = context.game, context.labels
        held = goods.holdings(game, context.seat)
        if side == "want":
            rivals = [str(seat) for seat in game.rivals(context.seat)]
            named = request.interaction.namespace.partner or rivals[0]
            partner = read_value(context, Action("offer"), "partner", named)
            held = goods.public_holdings(game, int(partner if partner in rivals else rivals[0]))
        before, comma, last = typed.rpartition(",")
        count, name = re.fullmatch(r"\s*([0-9]{0,3})\s*(.*)", last, re.S).groups()  # type: ignore[union-attr]
        lead = f"{before}{comma} {count}".strip()
        texts = {good: f"{lead} {labels.name(good)}".strip() for good in held if held[good] >= int(count or 1)}
        found = [(f"{text} · {labels('note-held', count=held[good])}", text) for good, text in texts.items()]
        return suggestions([pair for pair in found if len(pair[1]) <= MAX_OPTION], name)

    return completer(suggest)


COMMANDS = [
    ActionCommand(
        "trade offer",
        [
            Option("partner", "partner"),
            Option("give", suggest=_goods_completer("give")),
            Option("want", suggest=_goods_completer("want")),
            Option("promise", type=app_commands.Range[str, 0, MAX_PROMISE]),
            Option("show", type=bool, default=None),
        ],
        more_fields=_terms,
    ),
    ActionCommand("trade accept", [Option("offer", "offer")]),
    ActionCommand("trade decline", [Option("offer", "offer")]),
    ActionCommand("trade withdraw", [Option("offer", "offer")]),
]
