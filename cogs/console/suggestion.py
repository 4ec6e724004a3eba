"""Suggest a move: what the best computer player would do, what that would bring about, and a button to do it."""

from discord import ButtonStyle

from cogs.console import confirm, drawn, flow, questions
from cogs.console.context import ConsoleContext, for_origin
from cogs.core.request import Request
from cogs.core.screen import Button, Screen
from engine import outcomes
from engine.host.match import pace
from engine.model.actions import Action
from engine.model.kinds import ActionKind
from engine.model.messages import Refused, cannot
from engine.model.state import View
from engine.views import view_of
from render.text import battles, consequences, summaries

_PAID_WITH_TRADE: tuple[ActionKind, ...] = ("ability", "culture")


async def show_suggestion(request: Request, origin: str) -> None:
    context = for_origin(request, origin)
    context.match.require_running()
    if not context.match.suggests:
        raise Refused(cannot("no-suggestions"))
    if not context.task:
        await flow.open_console(request, request.words("no-nothing-to-suggest"))
        return
    # Not the console's own view, which on a preview puts back a tile that its orders explore.
    view, words = view_of(context.game, context.seat), context.words
    action = await request.host.suggest(view)
    lines = [
        words("suggestion", action=_title(context, action)),
        consequences.consequence(view, words, action),
        *consequences.description(view, words, action),
        *_rush_lines(context, action),
        *_trade_spent_lines(context, view, action),
        *await questions.attack_odds(context, action),
        # What Done leaves unused is what the computer means to leave.
        *(confirm.warning_lines(context, action) if action != pace.DONE else []),
    ]
    buttons = [
        Button(words("button-do-it"), await context.action_address("sure", action), ButtonStyle.primary),
        Button(words("button-back"), context.home_address()),
    ]
    marked = consequences.squares_of(action)
    picture = await (drawn.battle(context) if context.task == "battle" else drawn.home_map(context, marked))
    await request.show(Screen(lines, [buttons], picture))


def _rush_lines(context: ConsoleContext, action: Action) -> list[str]:
    if not (price := int(action.fields.get("rush", 0))):
        return []
    paying = context.words("label-rush", rush=price, trade=context.game.players[context.seat].trade)
    return [f"{paying}.", *questions.research_lost_lines(context, price)]


def _trade_spent_lines(context: ConsoleContext, view: View, action: Action) -> list[str]:
    """Warn if an ability or a step on the culture track takes the trade that research needs."""
    if action.kind not in _PAID_WITH_TRADE or context.task != "city":
        return []
    spent = sum(shift.before - shift.after for shift in outcomes.shifts(view, action) if shift.measure == "trade")
    return questions.research_lost_lines(context, spent)


def _title(context: ConsoleContext, action: Action) -> str:
    if action.kind == "battle":
        return battles.play_name(context.view, context.words, action)
    if action == pace.DONE and context.task == "research":
        return context.words("button-no-research")
    return summaries.action(context.words, action)
