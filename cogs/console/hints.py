"""Teaches each thing once, on the home screen, when it first matters to a person."""

from collections.abc import Callable
from typing import NamedTuple

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, address
from engine.host.match.people import ShownHints
from engine.model.actions import Action
from engine.model.geometry import AROUND, steps_apart
from engine.model.kinds import ActionKind, DebtKind
from engine.model.state import Table
from engine.rules import board, cities
from engine.rules.powers import traits

GOAL = "goal"
"""The first hint, which is shown together with the next."""


class Hint(NamedTuple):
    entry: str  # of the rulebook
    matters: Callable[[ConsoleContext], bool]


def _in(*tasks: DebtKind) -> Callable[[ConsoleContext], bool]:
    return lambda context: context.task in tasks


def _can(kind: ActionKind) -> Callable[[ConsoleContext], bool]:
    return lambda context: bool(context.task) and context.choices.possible(Action(kind))


def _is_fighting(context: ConsoleContext) -> bool:
    fight = context.view.battle
    return bool(fight and any(side.seat == context.seat and not side.barbarian for side in fight.sides))


def _could_blockade(table: Table, seat: int, other: int) -> bool:
    """Tell whether a figure of the seat's is in another's outskirts or, ignoring obstacles, one move from them."""
    outskirts = [square for city in table.players[other].cities for square in AROUND[city.square]]
    speed = traits(table, seat).speed
    return any(steps_apart(each.square, at) <= speed for each in table.players[seat].figures for at in outskirts)


def _blockade_is_near(context: ConsoleContext) -> bool:
    game, seat = context.game, context.seat
    return context.task in ("start", "city", "movement") and any(
        _could_blockade(game, seat, rival) or _could_blockade(game, rival, seat) for rival in game.rivals(seat)
    )


def _is_blockaded(context: ConsoleContext) -> bool:
    game, seat = context.game, context.seat
    return bool(context.task) and any(board.blockaded(game, seat, city) for city in game.players[seat].cities)


def _can_look_for_a_site(context: ConsoleContext) -> bool:
    game, seat = context.game, context.seat
    return context.task == "movement" and bool(cities.founders(game, seat)) and not cities.check_city_limit(game, seat)


def _has_a_square_to_send(context: ConsoleContext) -> bool:
    game, seat = context.game, context.seat
    outskirts = {square for city in game.players[seat].cities for square in AROUND[city.square]}
    away = any(each.kind == "scout" and each.square not in outskirts for each in game.players[seat].figures)
    return away and context.task in ("start", "city", "movement")


HINTS = {
    GOAL: Hint("victory", lambda context: True),
    "battle": Hint("battle", _is_fighting),
    "respond": Hint("interrupts", _in("respond")),
    "place_capital": Hint("setup-capital", _in("place_capital")),
    "place_figure": Hint("figures-and-units", _in("place_figure")),
    "start": Hint("start-of-turn", _in("start")),
    "trade": Hint("trade", _in("trade")),
    "city": Hint("city-actions", _in("city")),
    "movement": Hint("moving", _in("movement")),
    "research": Hint("research", _in("research")),
    "blockade": Hint("blockade", lambda context: _is_blockaded(context) or _blockade_is_near(context)),
    "exploring": Hint("exploring", _can("explore")),
    "huts": Hint("huts-and-villages", lambda context: context.task == "movement" and bool(context.view.markers)),
    "founding": Hint("founding", _can_look_for_a_site),
    "production": Hint("trade-and-production", _in("city")),
    "sending": Hint("gathering", _has_a_square_to_send),
    "culture": Hint("culture-track", _can("culture")),
    "ability": Hint("abilities", lambda context: context.task != "battle" and _can("ability")(context)),
    "government": Hint("changing-government", _can("government")),
    "orders": Hint("bot-pace", lambda context: bool(context.preview and context.match.quick)),
}
"""By the id that a person's preferences remember. Of those that matter at once, the first is shown."""


async def to_show(context: ConsoleContext) -> list[str]:
    """Return the hints for this screen, and remember them. They stay until the seat next acts, and never come back."""
    own, control = context.request.preferences, context.match.controls[context.seat]
    if own.hints_off or not context.match.playing or not control.present:
        return []
    position = f"{context.request.hosted.id}/{control.last_seen_entry}/{control.orders_version}/{context.task}"
    if own.shown_hints and own.shown_hints.position == position:
        return [id for id in own.shown_hints.ids if id in HINTS]
    due = (id for id, hint in HINTS.items() if id not in own.hints and hint.matters(context))
    if not (first := next(due, None)):
        return []
    ids = [first, second] if first == GOAL and (second := next(due, None)) else [first]
    own.hints += ids
    own.shown_hints = ShownHints(position, ids)
    await context.request.save_preferences()
    return ids


def lines(context: ConsoleContext, ids: list[str]) -> list[str]:
    return [f"💡 {context.words(f'hint-{id}')}" for id in ids]


def buttons(context: ConsoleContext, ids: list[str]) -> list[Button]:
    """Make the button that opens each hint's rule and, with the first hint, the one that switches them off."""
    words = context.words
    rules = [
        Button(words("button-how-to-win" if id == GOAL else "button-rule"), address("rule", HINTS[id].entry))
        for id in ids
    ]
    return [*rules, *([switch_button(context)] if GOAL in ids else [])]


def switch_button(context: ConsoleContext) -> Button:
    wanted = "on" if context.request.preferences.hints_off else "off"
    return Button(context.words(f"button-hints-{wanted}"), context.address("hints", wanted))
