"""Unit cards and ranks."""

from bisect import insort

from engine.model.catalogue import UNITS
from engine.model.state import Game, Table, View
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


def in_play(table: Table, seat: int) -> list[str]:
    """Return the units that the seat has played in the battle under way, and has not lost."""
    if not (battle := table.battle):
        return []
    own = [n for n, side in enumerate(battle.sides) if side.seat == seat and not side.barbarian]
    return [unit.card for unit in battle.units if unit.side in own and (not unit.dead or unit.saved)]


def _commands_barbarians(table: Table, seat: int) -> bool:
    return bool(table.battle and any(side.seat == seat and side.barbarian for side in table.battle.sides))


def owned(view: View, seat: int) -> int:
    """Count the seat's units, with those that are in a battle. A military victory leaves its battle open."""
    drawn = 0 if _commands_barbarians(view, seat) else view.backs[seat]["battle"]
    return view.backs[seat]["units"] + drawn + len(in_play(view, seat))


def own_cards(view: View) -> list[str]:
    """Return the units that `owned` counts for the seat whose view this is."""
    assert view.seat is not None and view.hand
    drawn = [] if _commands_barbarians(view, view.seat) else view.hand.battle
    return sorted([*view.hand.units, *drawn, *in_play(view, view.seat)])


def recruit(game: Game, seat: int, arm: str) -> None:
    """Draw a unit of this type for the seat. Only its owner learns how strong it is (OPEN-31)."""
    if card := chance.draw(game, arm):
        insort(game.hands[seat].units, card)
        game.reveal_to([seat], "unit-drawn", unit=title(game, seat, arm), strength=strength(game, seat, card))
    else:
        game.tell("ran-out", deck=arm)
