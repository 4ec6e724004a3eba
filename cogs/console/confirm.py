"""Asks a player before an action that loses something."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.console import questions
from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, Screen
from engine.effects import uses
from engine.effects.losses import losses
from engine.host.match import orders, pace
from engine.model.actions import Action
from engine.model.kinds import ActionKind, Phase
from engine.model.vocabulary import FreeHarvest
from engine.rules import city_actions
from render.text import summaries
from render.text.actions import offers_answered

_WORTHWHILE: dict[Phase, list[ActionKind]] = {
    "start": ["found"],
    "trade": ["accept"],
    "city": ["culture"],
    "research": ["research"],
}
"""What a player is asked about before ending a part without it."""


async def confirmation_screen(context: ConsoleContext, action: Action) -> Screen | None:
    """Make the screen that says what a whole action would lose, or return None if it loses nothing."""
    words = context.words
    if not (warnings := warning_lines(context, action)):
        return None
    label = words("button-done-anyway" if action == pace.DONE else "button-go-ahead")
    sure = Button(label, await context.action_address("sure", action), ButtonStyle.danger)
    lines = [f"**{summaries.action(words, action)}**", *warnings]
    lines[1:1] = offers_answered(words, context.view, context.seat, action)
    return Screen(lines, [[sure, *await questions.back_buttons(context, action)]])


def warning_lines(context: ConsoleContext, action: Action) -> list[str]:
    """Say what a whole action would lose."""
    words = context.words
    warnings = [words.say(loss) for loss in losses(context.game, context.seat, action)]
    if action == pace.DONE:
        warnings += _unused_lines(context)
    if skipped := _orders_skipped(context, action):
        warnings.append(words("lose-orders", orders=words.listed(summaries.action(words, each) for each in skipped)))
    return [f"⚠️ {warning}" for warning in warnings]


def _unused_lines(context: ConsoleContext) -> Iterator[str]:
    """Name the worthwhile actions that ending the part now would give up."""
    game, seat, words = context.game, context.seat, context.words
    if game.battle:
        return
    if game.phase == "city" and city_actions.idle_cities(game, seat):
        yield words("unused-arts")
    for kind in _WORTHWHILE.get(game.phase, []):
        if context.choices.possible(Action(kind)):
            yield words(f"unused-{kind}")
    for name, (_, ability) in uses.abilities_by_name(game, seat).items():
        if isinstance(ability.effect, FreeHarvest) and context.choices.possible(Action("ability", {"ability": name})):
            yield words("unused-ability", source=name)


def _orders_skipped(context: ConsoleContext, action: Action) -> list[Action]:
    """List the seat's orders for this part that ending it now would leave unplayed."""
    game, control, ahead = context.game, context.match.controls[context.seat], context.preview
    if game.battle or context.task != game.phase or action.kind not in ("done", "research"):
        return []
    to_come = control.orders[ahead.index :] if ahead else control.orders
    due = [order.action for order in orders.due(control, game, game.phase) if any(order is each for each in to_come)]
    return [each for each in due if each not in (action, pace.DONE)]
