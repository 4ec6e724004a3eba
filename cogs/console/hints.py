"""Teaches each thing once, on the home screen, when it first matters to a person."""

from collections.abc import Callable
from typing import NamedTuple

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, address
from engine import outcomes
from engine.host.match.people import ShownHints
from engine.model.actions import Action
from engine.model.geometry import steps_apart
from engine.model.kinds import PHASES, ActionKind, DebtKind
from engine.model.state import Table
from engine.rules import board, cities, research, units, yields
from engine.rules.government import ANARCHY
from engine.rules.powers import traits

GOAL = "goal"


class Hint(NamedTuple):
    entry: str  # of the rulebook
    matters: Callable[[ConsoleContext], bool]
    with_next: bool = False  # it shares its screen, since the next hint would come too late after an action


def _in(*tasks: DebtKind) -> Callable[[ConsoleContext], bool]:
    return lambda context: context.task in tasks


def _can(kind: ActionKind) -> Callable[[ConsoleContext], bool]:
    return lambda context: bool(context.task) and context.choices.possible(Action(kind))


def _can_adopt(context: ConsoleContext) -> bool:
    """Tell whether the seat can change to a government at once. Anarchy is always open."""
    if traits(context.game, context.seat).immune_to_anarchy:  # so the hint's warning would be false
        return False
    return context.task == "start" and any(
        option.value != ANARCHY for option in context.choices.options_for(Action("government"), "government")
    )


def _could_blockade(table: Table, seat: int, other: int) -> bool:
    """Tell whether a figure of the seat's is in another's outskirts or, ignoring obstacles, one move from them."""
    outskirts = [square for city in table.players[other].cities for square in city.outskirts]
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


def _sees_markers(context: ConsoleContext, with_policies: bool) -> bool:
    """Tell whether huts are in sight, in a game where it is a policy or else a government that lets scouts in."""
    same_rule = bool(context.game.ruleset.policies) == with_policies
    return same_rule and context.task == "movement" and bool(context.view.markers)


def _could_fight(context: ConsoleContext) -> bool:
    return context.task == "movement" and ("village" in context.view.markers.values() or _blockade_is_near(context))


def _holds_a_resource(context: ConsoleContext) -> bool:
    game, seat = context.game, context.seat
    return bool(context.task and not game.battle and (game.players[seat].resources or game.hands[seat].markers))


def _can_build_a_wonder(context: ConsoleContext) -> bool:
    return context.task == "city" and any(
        context.choices.possible(Action("build", {"item": wonder})) for wonder in context.game.wonders
    )


def _can_look_for_a_site(context: ConsoleContext) -> bool:
    game, seat = context.game, context.seat
    return context.task == "movement" and bool(cities.founders(game, seat)) and not cities.check_city_limit(game, seat)


def _has_a_square_to_send(context: ConsoleContext) -> bool:
    game, seat = context.game, context.seat
    outskirts = {square for city in game.players[seat].cities for square in city.outskirts}
    away = any(each.kind == "scout" and each.square not in outskirts for each in game.players[seat].figures)
    return away and context.task in ("start", "city", "movement")


HINTS = {
    GOAL: Hint("victory", lambda context: True, with_next=True),
    "battle": Hint("battle", lambda context: context.fighting and not units.has_health(context.game)),
    "wounds": Hint("wounds", lambda context: context.task == "battle" and not units.has_health(context.game)),
    "health": Hint("unit-health", lambda context: context.fighting and units.has_health(context.game)),
    "engaged": Hint("engaged-fronts", lambda context: context.task == "battle" and units.has_health(context.game)),
    "policies": Hint("social-policies", _in("adopt_policy")),
    "metropolis": Hint("metropolis", _in("grow")),
    "person_cards": Hint(
        "person_cards", lambda context: bool(context.task and context.game.hands[context.seat].people)
    ),
    "respond": Hint("interrupts", _in("respond")),
    "place_capital": Hint("setup-capital", _in("place_capital")),
    "place_figure": Hint("figures", _in("place_figure")),
    "city": Hint("city-actions", _in("city")),
    "round": Hint("phases", _in("place_figure", "start", "trade")),
    "start": Hint("start-of-turn", _in("start")),
    "trade": Hint("trade", _in("trade")),
    "movement": Hint("moving", _in("movement"), with_next=True),
    "research": Hint("research", _in("research")),
    "pyramid": Hint("pyramid", _in("research")),
    "blockade": Hint("blockade", lambda context: _is_blockaded(context) or _blockade_is_near(context)),
    "exploring": Hint("exploring", _can("explore")),
    "huts": Hint("huts-and-villages", lambda context: _sees_markers(context, with_policies=False)),
    "markers": Hint("huts-and-villages", lambda context: _sees_markers(context, with_policies=True)),
    "city_states": Hint("city-states", lambda context: context.task in PHASES and bool(context.view.city_states)),
    "relics": Hint("relics", lambda context: context.task == "movement" and bool(context.view.relics)),
    "units": Hint("figures-and-units", _could_fight),
    "founding": Hint("founding", _can_look_for_a_site),
    "program": Hint("building-programs", _can("program")),
    "investments": Hint("investments", _can("invest")),
    "disbanding": Hint("disbanding", _can("disband")),
    "production": Hint("trade-and-production", _in("city")),
    "sending": Hint("gathering", _has_a_square_to_send),
    "culture": Hint("culture-track", _can("culture")),
    "coins": Hint("coins", lambda context: bool(context.task and yields.coins(context.game, context.seat))),
    "ability": Hint("abilities", _holds_a_resource),
    "cards": Hint("culture-cards", lambda context: bool(context.task and context.game.hands[context.seat].cards)),
    "sheet": Hint("setup-civilizations", _in("city")),
    "government": Hint("changing-government", _can_adopt),
    "wonders": Hint("wonders", _can_build_a_wonder),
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
    ids = [first, second] if HINTS[first].with_next and (second := next(due, None)) else [first]
    own.hints += ids
    own.shown_hints = ShownHints(position, ids)
    await context.request.save_preferences()
    return ids


def lines(context: ConsoleContext, ids: list[str]) -> list[str]:
    first, second = (research.threshold(context.game, context.seat, level) for level in (1, 2))
    return [f"💡 {context.words(f'hint-{id}', first=first, second=second)}" for id in ids]


def guidance_lines(context: ConsoleContext, kinds: list[ActionKind]) -> list[str]:
    """Unless hints are off, say that only Done is left, or else where a second city could go."""
    game, seat, words = context.game, context.seat, context.words
    if context.request.preferences.hints_off or not context.task or game.battle:
        return []
    if kinds == ["done"]:
        return [words("only-done-left")] if context.task != "research" else []
    if not _can_look_for_a_site(context) or len(game.players[seat].cities) > 1:
        return []
    if not (site := outcomes.nearest_site(game, seat)):
        return [words("no-site-yet")]
    steps, square = site
    return [words("nearest-site", square=square, steps=steps)] if steps else []


def buttons(context: ConsoleContext, ids: list[str]) -> list[Button]:
    """Make the button that opens each hint's rule and, with the first hint, the one that switches them off."""
    words = context.words
    rules = [Button(f"📖 {words(f'button-rule-{id}')}", address("rule", HINTS[id].entry)) for id in ids]
    return [*rules, *([switch_button(context)] if GOAL in ids else [])]


def switch_button(context: ConsoleContext) -> Button:
    wanted = "on" if context.request.preferences.hints_off else "off"
    return Button(context.words(f"button-hints-{wanted}"), context.address("hints", wanted))


def repeat_buttons(context: ConsoleContext) -> list[Button]:
    """Make the button that forgets which hints were seen, if any were."""
    seen = context.request.preferences.hints
    return [Button(context.words("button-hints-again"), context.address("hints", "again"))] if seen else []
