"""Asks a player before an action that loses something."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, Screen
from engine.host.match import pace
from engine.model.actions import Action
from engine.model.kinds import ActionKind, Phase

_WORTHWHILE: dict[Phase, list[ActionKind]] = {
    "start": ["found"],
    "trade": ["accept"],
    "city": ["arts", "culture"],
    "research": ["research"],
}
"""What a player is asked about before ending a part without it."""


async def confirmation_screen(context: ConsoleContext, action: Action) -> Screen | None:
    """Make the screen that says what a whole action would lose, or return None if it loses nothing."""
    words = context.words
    if action != pace.DONE or not (kinds := _unused_kinds(context)):
        return None
    sure = Button(words("button-done-anyway"), await context.action_address("sure", action), ButtonStyle.danger)
    warnings = [words(f"unused-{kind}") for kind in kinds]
    return Screen(warnings, [[sure, Button(words("button-back"), context.home_address())]])


def _unused_kinds(context: ConsoleContext) -> list[ActionKind]:
    """List the worthwhile actions that ending the part now would give up."""
    game = context.game
    if game.battle:
        return []
    moved = any(figure.moved for figure in game.players[context.seat].figures)
    kinds = _WORTHWHILE.get(game.phase) or ["explore" if moved else "move"]
    return [kind for kind in kinds if context.choices.possible(Action(kind))]
