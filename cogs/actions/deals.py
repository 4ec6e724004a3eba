"""The commands under /trade."""

from discord import app_commands

from cogs.actions.command import ActionCommand, Given, Option
from cogs.actions.values import read_value
from cogs.console.context import ConsoleContext
from cogs.console.terms import read_sides, shown_by
from cogs.core.autocomplete import Completer, Suggestions, completer, suggestions
from cogs.core.options import without_note
from cogs.core.request import Request
from cogs.core.screen import MAX_OPTION
from engine.model.actions import Action
from engine.rules import goods
from engine.rules.trade import MAX_PROMISE
from render.text.reading import leading_count


def _terms(context: ConsoleContext, action: Action, given: Given) -> dict[str, str]:
    """Read an offer's fields. Once either side is typed the other is empty; with neither, the console asks for both."""
    fields = {"promise": given["promise"]} if given.get("promise") else {}
    if not (given.get("give") or given.get("want")):
        return fields
    partner = int(action.fields["partner"]) if "partner" in action.fields else None
    return fields | read_sides(context, partner, given.get("give") or "", given.get("want") or "", given.get("show"))


def _goods_completer(side: str) -> Completer:
    """Make the autocomplete for the last item of a list of goods to give, or to want."""

    def suggest(request: Request, typed: str) -> Suggestions:
        context = ConsoleContext(request)
        labels, held = context.labels, goods.holdings(context.game, context.seat)
        if side == "want":
            named = request.interaction.namespace.partner
            held = shown_by(context, int(read_value(context, Action("offer"), "partner", named)) if named else None)
        *before, last = (without_note(piece).strip() for piece in typed.split(","))
        count, name = leading_count(last)
        enough = [(labels.name(good), good) for good in held if held[good] >= (count or 1)]
        found = []
        for each in suggestions(enough, name):
            text = ", ".join([*before, f"{count or ''} {each.name}".strip()])
            noted = f"{text} · {labels('note-held', count=held[each.value])}"
            # A label that Discord's limit cut short could not be read back.
            if len(text) <= MAX_OPTION:
                found.append((noted if len(noted) <= MAX_OPTION else text, text))
        return suggestions(found, "")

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
