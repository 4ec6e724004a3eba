"""These helpers pick among legal actions for `easy`, and give its rough values of squares, pieces and battles."""

from collections.abc import Callable, Iterable
from random import Random

from engine.ai.agent import Seat
from engine.model.actions import Action
from engine.model.catalogue import BUILDINGS, GROUND_ARMS, PIECE_ICONS
from engine.model.components import Icons
from engine.model.geometry import AROUND, Square
from engine.model.state import NONE, Table, View
from engine.rules import battle, board, units, yields


def first_legal(seat: Seat, actions: Iterable[Action], rng: Random | None = None) -> Action | None:
    """Complete and return the first of these half-filled actions that can be made legal."""
    return next((whole for action in actions if (whole := seat.choices.complete(action, rng))), None)


def best_completion(seat: Seat, action: Action, score: Callable[[dict[str, str]], float]) -> Action | None:
    """Return the legal completion of the action whose fields score highest."""
    return max(seat.choices.completions(action), key=lambda whole: score(whole.fields), default=None)


def icons_value(icons: Icons) -> float:
    return icons.production + 1.2 * icons.trade + 0.8 * icons.culture + 2 * icons.coins + 0.4 * icons.combat


def square_value(table: Table, square: Square) -> float:
    icons = board.icons_at(table, square)
    return icons_value(icons) + bool(icons.resource)


def site_value(table: Table, square: Square) -> float:
    """Return the value of the outskirts of a city on this square."""
    return sum(square_value(table, at) for at in AROUND[square])


def placement_gain(table: Table, piece: str, square: Square) -> float:
    """Return the piece's value less that of the square it would cover."""
    return 0 if square == NONE else icons_value(PIECE_ICONS[piece]) - square_value(table, square)


def free_item_value(table: Table, fields: dict[str, str]) -> float:
    """Return the value of the free building, unit or figure that these fields name. It starts no attack with one."""
    item = fields["item"]
    if item in BUILDINGS:
        return placement_gain(table, item, fields["square"])
    return 0 if item == NONE else -1 if "attack" in fields else 1.5


def battle_strength(view: View, side: battle.Contender) -> float:
    """Estimate a side's strength as a hand of average units plus its combat bonus."""
    cards = min(view.backs[side.seat]["units"], yields.total(side.hand))
    middling = [deck[len(deck) // 2] for deck in map(view.ruleset.decks.__getitem__, GROUND_ARMS)]
    average = sum(units.strength(view, side.seat, card) for card in middling) / len(middling)
    return cards * average + yields.total(side.bonus)


def attack_looks_safe(view: View, seat: int, armies: int, square: Square, origin: Square | None = None) -> bool:
    """Return whether the seat is clearly stronger than whatever defends the square."""
    if not (fight := battle.matchup(view, seat, square, armies, origin)):
        return True
    needed = battle_strength(fight.table, fight.defender) + (3 if fight.city else 2) if fight.defender else 7
    return battle_strength(fight.table, fight.attacker) >= needed
