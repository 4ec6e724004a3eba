"""Unit cards and ranks."""

from bisect import insort

from engine.model.catalogue import UNITS
from engine.model.state import Game, Table
from engine.rules import chance
from engine.rules.powers import traits


def rank(table: Table, seat: int, arm: str) -> int:
    return traits(table, seat).rank(arm)


def strength(table: Table, seat: int, card: str) -> int:
    """Return the unit's strength with the seat's rank and bonuses (BATTLE-7)."""
    own, unit = traits(table, seat), UNITS[card]
    return unit.strength + max(own.rank(unit.arm), 1) - 1 + own.strength


def title(table: Table, seat: int, arm: str) -> str:
    """Return the id of the name that this seat's units of the type go by: "infantry-rank2" is the Pikeman."""
    return f"{arm}-rank{max(rank(table, seat, arm), 1)}"


def recruit(game: Game, seat: int, arm: str) -> None:
    """Draw a unit of this type for the seat. Only its owner learns how strong it is (OPEN-31)."""
    if card := chance.draw(game, arm):
        insort(game.hands[seat].units, card)
        game.reveal_to([seat], "unit-drawn", unit=title(game, seat, arm), strength=strength(game, seat, card))
    else:
        game.tell("ran-out", deck=arm)
