"""Unit cards and ranks."""

from bisect import insort

from engine.model.catalogue import ARMS, UNITS
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import NONE, Game, Table, View
from engine.model.steps import FreeUnits
from engine.rules import chance
from engine.rules.forms import Deed, Form
from engine.rules.powers import traits


def rank(table: Table, seat: int, arm: str) -> int:
    return traits(table, seat).rank(arm)


def strength(table: Table, seat: int, card: str) -> int:
    """Return the unit's strength with the seat's rank and bonuses (BATTLE-7)."""
    own, unit = traits(table, seat), UNITS[card]
    bonus = own.strength + (own.infantry_strength if unit.arm == "infantry" else 0)
    return unit.strength + max(own.rank(unit.arm), 1) - 1 + bonus


def has_health(table: Table) -> bool:
    """Return whether this game's units have a health apart from their strength."""
    return "unit_health" in table.ruleset.features


def health(table: Table, seat: int, card: str) -> int:
    """Return the wounds that kill the seat's unit. Where that is a number of its own, no bonus adds to it (WW-25)."""
    if not has_health(table):
        return strength(table, seat, card)
    return UNITS[card].health + max(rank(table, seat, UNITS[card].arm), 1) - 1


def written(table: Table, strength: int, health: int) -> int | str:
    """Return a unit's numbers as players read them: 3, or in a game with health "3/5"."""
    return f"{strength}/{health}" if has_health(table) else strength


def numbers(table: Table, seat: int, card: str) -> int | str:
    """Return the `written` numbers of one of the seat's units."""
    return written(table, strength(table, seat, card), health(table, seat, card))


def title(table: Table, seat: int, arm: str) -> str:
    """Return the id of the name that this seat's units of the type go by: "infantry-rank2" is the Pikeman."""
    return f"{arm}-rank{max(rank(table, seat, arm), 1)}"


def in_play(table: Table, seat: int) -> list[str]:
    """Return the units that the seat has played in the battle under way, and has not lost."""
    if not (battle := table.battle):
        return []
    own = [n for n, side in enumerate(battle.sides) if side.seat == seat and not side.barbarian]
    return [unit.card for unit in battle.units if unit.side in own and (not unit.dead or unit.saved)]


def commands_barbarians(table: Table, seat: int) -> bool:
    return bool(table.battle and any(side.seat == seat and side.barbarian for side in table.battle.sides))


def owned(view: View, seat: int) -> int:
    """Count the seat's units, with those that are in a battle. A military victory leaves its battle open."""
    drawn = 0 if commands_barbarians(view, seat) else view.backs[seat]["battle"]
    return view.backs[seat]["units"] + drawn + len(in_play(view, seat))


def own_cards(view: View) -> list[str]:
    """Return the units that `owned` counts for the seat whose view this is."""
    assert view.seat is not None and view.hand
    drawn = [] if commands_barbarians(view, view.seat) else view.hand.battle
    return sorted([*view.hand.units, *drawn, *in_play(view, view.seat)])


def keep_seen(game: Game, seat: int, card: str) -> None:
    """Return a face-up unit to the seat's standing forces, where all know it to be."""
    insort(game.hands[seat].units, card)
    insort(game.players[seat].seen_units, card)


def turn_up(table: Table, seat: int, card: str) -> None:
    """Note that one of the seat's face-down units is played or lost. Any copy may be the one that was seen before."""
    if card in (seen := table.players[seat].seen_units):
        seen.remove(card)


def recruit(game: Game, seat: int, arm: str, to_hand: bool = False) -> None:
    """Draw a unit of this type for the seat. Only its owner learns how strong it is (OPEN-31)."""
    if card := chance.draw(game, arm):
        insort(game.hands[seat].battle if to_hand else game.hands[seat].units, card)
        game.reveal_to([seat], "unit-drawn", unit=title(game, seat, arm), strength=numbers(game, seat, card))
    else:
        game.tell("ran-out", deck=arm)


def gain(game: Game, seat: int, arm: str, source: str, to_hand: bool = False) -> None:
    """Recruit a unit that a component gives, and announce its source."""
    if chance.left_in(game, arm):
        game.tell("gained", seat=seat, amounts=[f"1 {arm}"], source=source)
    recruit(game, seat, arm, to_hand)


def take_free(game: Game, step: FreeUnits, form: Form) -> Deed:
    """Ask for the type of each free unit before any is drawn, in the fields arm, arm2... until one is NONE (WW-9)."""
    picked: list[str] = []

    def check(arm: str) -> Refusal | None:
        if arm == NONE:
            return None
        if not rank(game, step.seat, arm):
            return no("WW-9", "no-arm-locked", item=arm)
        return None if chance.left_in(game, arm) > picked.count(arm) else no("OPEN-11", "no-unit-left", item=arm)

    def label(arm: str) -> Message | None:
        return say("label-no-more", count=len(picked)) if arm == NONE else None

    for n in range(1, step.count + 1):
        if (arm := form.pick(f"arm{n}" if picked else "arm", [*ARMS, NONE], "WW-9", check, label=label)) == NONE:
            break
        picked.append(arm)

    def deed() -> None:
        for arm in picked:
            gain(game, step.seat, arm, step.source, step.to_hand)

    return deed
