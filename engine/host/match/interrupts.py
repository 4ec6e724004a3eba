"""Tells which plays a seat wants to be asked about when it holds an answer to them, and which it has answered ahead."""

from typing import get_args

from engine.choices import Choices
from engine.effects import uses, windows
from engine.effects.dispatch import effect_of
from engine.host.match.change import Change
from engine.host.match.state import InterruptRule, SeatControl, Watch
from engine.model.actions import Action, split
from engine.model.catalogue import CARDS, WONDERS
from engine.model.messages import Refused, cannot
from engine.model.state import Game
from engine.model.steps import Announced, Leg, Produce, Use
from engine.model.vocabulary import Cancel, Effect, Gift, Trade
from engine.rules import board, prospects

RULES: dict[str, InterruptRule] = {rule: rule for rule in get_args(InterruptRule)}
"""What can be said ahead of a card or tech, the suggested rule first."""


def held(game: Game, seat: int) -> dict[str, Effect]:
    """Return the interrupts that a seat holds and could pay for, by their card or tech."""
    cards = {card: CARDS[card].effect for card in game.hands[seat].cards}
    abilities = {source: ability.effect for source, ability in windows.interrupt_abilities(game, seat).items()}
    return {source: effect for source, effect in (cards | abilities).items() if isinstance(effect, uses.INTERRUPTS)}


def without_a_rule(game: Game, seat: int, control: SeatControl) -> str | None:
    """Name an interrupt about which the seat has said nothing, unless its standing order covers them all."""
    unruled = (source for source in held(game, seat) if source not in control.interrupt_rules)
    return next(unruled, None) if control.interrupts == "always" else None


def set_rule(change: Change, seat: int, source: str, rule: str) -> None:
    if source not in held(change.match.require_in_play(), seat) or rule not in RULES:
        raise Refused(cannot("no-stale"))
    change.match.controls[seat].interrupt_rules[source] = RULES[rule]


def target_of(effect: Effect) -> str:
    """Name what an interrupt is used on ahead: a "wonder", a play "aimed" at its holder, or an "attack" on it."""
    if isinstance(effect, Cancel):
        return "wonder" if "city_action" in effect.what else "aimed"
    return "attack"


def _use_of(source: str) -> Action:
    return Action("card", {"card": source}) if source in CARDS else Action("ability", {"ability": source})


def answer_ahead(game: Game, seat: int, control: SeatControl) -> Action | None:
    """Return the answer to the open window that the seat has given ahead, if it has."""
    window, watch = windows.open_window(game), present_watch(game, control)
    if not window or "use" not in control.interrupt_rules.values() or (watch and watch.what != "matters"):
        return None
    for source, effect in held(game, seat).items():
        if control.interrupt_rules.get(source) == "use" and _is_target(game, window, seat, target_of(effect)):
            ways = Choices(game, seat).completions(_use_of(source))
            # A card is never given up as payment unasked.
            cheap = (way for way in ways if not any(each in CARDS for each in split(way.fields.get("pay", ""))))
            if answer := max(
                (way for way in cheap if _hits(window, way)),
                key=lambda way: way.fields.get("victim", "").count("army"),
                default=None,
            ):
                return answer
    return None


def _is_target(game: Game, window: Announced, seat: int, target: str) -> bool:
    play = window.play
    if target == "wonder":
        return _builds_wonder(window)
    if target == "aimed":
        return isinstance(play, Use) and seat in play.targets and not isinstance(effect_of(play), Gift | Trade)
    if not isinstance(play, Leg):
        return False
    city = board.city_at(game, play.path[-1])
    return bool(board.figures_at(game, seat, play.path[-1]) or (city and city[0] == seat))


def _hits(window: Announced, answer: Action) -> bool:
    """Tell whether an answer to a move is aimed at the group that moves."""
    return not isinstance(window.play, Leg) or answer.fields.get("square") in window.play.path[:-1]


def present_watch(game: Game, control: SeatControl) -> Watch | None:
    watch = control.watch
    return watch if watch and watch.round == game.round and watch.phase in (None, game.phase) else None


def wants_to_answer(game: Game, seat: int, control: SeatControl) -> bool:
    """Tell whether the seat is asked about the open window: by what it watches for now, or else its standing rules."""
    if not (window := windows.open_window(game)):
        return False
    if not (watch := present_watch(game, control)):
        if control.interrupts != "always":
            return control.interrupts == "targeted" and _touches(game, window, seat)
        return not control.interrupt_rules or _asked_by_a_rule(game, window, seat, control)
    if watch.what == "matters":
        return _matters(game, window, seat)
    return watch.what == "every" or (watch.what == "rival" and watch.rival == window.seat)


def _asked_by_a_rule(game: Game, window: Announced, seat: int, control: SeatControl) -> bool:
    choices = Choices(game, seat)
    rules = {control.interrupt_rules.get(each, "ask") for each in held(game, seat) if choices.possible(_use_of(each))}
    return "ask" in rules or ("matters" in rules and _matters(game, window, seat))


def _builds_wonder(window: Announced) -> bool:
    return isinstance(window.play, Produce) and any(order.item in WONDERS for order in window.play.orders)


def _matters(game: Game, window: Announced, seat: int) -> bool:
    return _builds_wonder(window) or _touches(game, window, seat) or bool(prospects.within_a_round(game, window.seat))


def _touches(game: Game, window: Announced, seat: int) -> bool:
    play = window.play
    if isinstance(play, Leg):
        end = play.path[-1]
        owner = board.city_at(game, end) or board.city_around(game, end)
        return bool(board.figures_at(game, seat, end) or (owner and owner[0] == seat))
    if isinstance(play, Produce):
        return any(order.square and board.figures_at(game, seat, order.square) for order in play.orders)
    return isinstance(play, Use) and seat in play.targets
