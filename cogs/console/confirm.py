"""Asks a player before an action that loses something."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, Screen
from engine.effects.losses import losses
from engine.host.match import pace
from engine.model.actions import Action
from engine.model.kinds import ActionKind, Phase
from render.text import summaries

_WORTHWHILE: dict[Phase, list[ActionKind]] = {
    "start": ["found"],
    "trade": ["accept"],
    "city": ["arts", "culture"],
    "research": ["research"],
}
"""What a player is asked about before ending a part without it."""


async def confirmation_screen(context: ConsoleContext, action: Action) -> Screen | None:
    """Make the screen that says what a whole action would lose, or return None if it loses nothing."""
    words, finishing = context.words, action == pace.DONE
    warnings = [words.say(loss) for loss in losses(context.game, context.seat, action)]
    if finishing:
        warnings += [words(f"unused-{kind}") for kind in _unused_kinds(context)]
    if not warnings:
        return None
    label = words("button-done-anyway" if finishing else "button-go-ahead")
    sure = Button(label, await context.action_address("sure", action), ButtonStyle.danger)
    lines = [f"**{summaries.action(words, action)}**", *(f"⚠️ {warning}" for warning in warnings)]
    return Screen(lines, [[sure, Button(words("button-back"), context.home_address())]])


def _unused_kinds(context: ConsoleContext) -> list[ActionKind]:
    """List the worthwhile actions that ending the part now would give up."""
    kinds = [] if context.game.battle else _WORTHWHILE.get(context.game.phase, [])
    return [kind for kind in kinds if context.choices.possible(Action(kind))]
