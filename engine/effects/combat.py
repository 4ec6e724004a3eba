"""Effects used in a battle turn."""

from collections.abc import Callable

from engine.effects.context import Cast
from engine.model import vocabulary as effects
from engine.model.messages import no, require
from engine.model.state import NONE, Battle, Fighter
from engine.rules import battle as battles
from engine.rules.forms import Deed


def _battle(cast: Cast) -> Battle:
    assert cast.game.battle
    return cast.game.battle


def _share(cast: Cast, wounds: int, units: list[Fighter], room: Callable[[Fighter], int]) -> list[tuple[Fighter, int]]:
    """Share out up to so many wounds: fields front1, wounds1, front2... until none are left or a front is NONE."""
    left = {str(unit.front): unit for unit in units}
    shares: list[tuple[Fighter, int]] = []
    while wounds and left:
        n = len(shares) + 1
        front = cast.form.pick(
            f"front{n}",
            [*left, *([NONE] if shares else [])],
            "R1",
            label=lambda front: battles.front_label(cast.game, left[front]) if front in left else None,
        )
        if front == NONE:
            break
        unit = left.pop(front)
        shares.append((unit, cast.form.number(f"wounds{n}", min(wounds, room(unit)), "R1")))
        wounds -= shares[-1][1]
    return shares


def heal(cast: Cast, effect: effects.Heal) -> Deed:
    battle = _battle(cast)
    hurt = [unit for unit in battles.standing(battle, battle.turn) if unit.wounds]
    require(None if hurt else no("R1", "no-wounds"))
    if effect.wounds is None or sum(unit.wounds for unit in hurt) <= effect.wounds:
        shares = [(unit, unit.wounds) for unit in hurt]
    else:
        shares = _share(cast, effect.wounds, hurt, lambda unit: unit.wounds)

    def deed() -> None:
        for unit, wounds in shares:
            unit.wounds -= wounds
            cast.game.tell("healed", seat=cast.seat, front=unit.front, wounds=wounds)

    return deed


def wound(cast: Cast, effect: effects.Wound) -> Deed:
    battle = _battle(cast)
    enemies = battles.standing(battle, 1 - battle.turn)
    require(None if enemies else cast.no_target())
    shares = _share(cast, effect.wounds, enemies, lambda unit: unit.strength - unit.wounds)

    def deed() -> None:
        for unit, wounds in shares:
            cast.game.tell("wounded", seat=cast.seat, front=unit.front, wounds=wounds)
            battles.wound(cast.game, unit, wounds)

    return deed


def sharpen(cast: Cast, effect: effects.Sharpen) -> Deed:
    require(None if battles.owes_unit(cast.game) else no("R3", "no-unit-to-sharpen"))

    def deed() -> None:
        _battle(cast).sharpened += effect.strength

    return deed
