"""Effects used in a battle turn."""

from collections.abc import Callable

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.messages import no, require
from engine.model.state import NONE, Battle, Fighter
from engine.rules import battle as battles
from engine.rules.forms import Deed


def _battle(context: EffectContext) -> Battle:
    assert context.game.battle
    return context.game.battle


def _pick_wound_shares(
    context: EffectContext, wounds: int, units: list[Fighter], room: Callable[[Fighter], int]
) -> list[tuple[Fighter, int]]:
    """Ask how to share up to `wounds` among the units, each taking at most its `room`.

    The fields are front1, wounds1, front2... until no wounds are left or a front is NONE.
    """
    left = {str(unit.front): unit for unit in units}
    shares: list[tuple[Fighter, int]] = []
    while wounds and left:
        n = len(shares) + 1
        front = context.form.pick(
            f"front{n}",
            [*left, *([NONE] if shares else [])],
            "R1",
            label=lambda front: battles.front_label(context.game, left[front]) if front in left else None,
        )
        if front == NONE:
            break
        unit = left.pop(front)
        shares.append((unit, context.form.number(f"wounds{n}", min(wounds, room(unit)), "R1")))
        wounds -= shares[-1][1]
    return shares


def heal(context: EffectContext, effect: effects.Heal) -> Deed:
    battle = _battle(context)
    hurt = [unit for unit in battles.standing(battle, battle.turn) if unit.wounds]
    require(None if hurt else no("R1", "no-wounds"))
    if effect.wounds is None or sum(unit.wounds for unit in hurt) <= effect.wounds:
        shares = [(unit, unit.wounds) for unit in hurt]
    else:
        shares = _pick_wound_shares(context, effect.wounds, hurt, lambda unit: unit.wounds)

    def deed() -> None:
        for unit, wounds in shares:
            unit.wounds -= wounds
            context.game.tell("healed", seat=context.seat, front=unit.front, wounds=wounds)

    return deed


def wound(context: EffectContext, effect: effects.Wound) -> Deed:
    battle = _battle(context)
    enemies = battles.standing(battle, 1 - battle.turn)
    require(None if enemies else context.no_target())
    shares = _pick_wound_shares(context, effect.wounds, enemies, lambda unit: unit.health - unit.wounds)

    def deed() -> None:
        for unit, wounds in shares:
            context.game.tell("wounded", seat=context.seat, front=unit.front, wounds=wounds)
            battles.wound(context.game, unit, wounds)

    return deed


def sharpen(context: EffectContext, effect: effects.Sharpen) -> Deed:
    require(None if battles.owes_unit(context.game) else no("R3", "no-unit-to-sharpen"))

    def deed() -> None:
        _battle(context).sharpened += effect.strength

    return deed
