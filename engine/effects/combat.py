"""Effects used in a battle."""

from collections.abc import Callable

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.messages import no, require
from engine.model.state import DEFENDER, NONE, Battle, Fighter, Side
from engine.model.steps import FreeUnits
from engine.rules import battle as battles
from engine.rules import spoils, units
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
    enemies = battles.standing(battle, 1 - battles.side_of(battle, context.seat))
    require(None if enemies else context.no_target())
    shares = _pick_wound_shares(context, effect.wounds, enemies, lambda unit: unit.health - unit.wounds)

    def deed() -> None:
        for unit, wounds in shares:
            context.game.tell("wounded", seat=context.seat, front=unit.front, wounds=wounds)
            battles.wound(context.game, unit, wounds)
        battles.avenge(context.game, [unit for unit, _ in shares])

    return deed


def sharpen(context: EffectContext, effect: effects.Sharpen) -> Deed:
    require(None if battles.owes_unit(context.game) else no("R3", "no-unit-to-sharpen"))

    def deed() -> None:
        _battle(context).sharpened += effect.strength

    return deed


def _own_side(context: EffectContext) -> Side:
    battle = _battle(context)
    return battle.sides[battles.side_of(battle, context.seat)]


def bonus(context: EffectContext, amount: int) -> Deed:
    def deed() -> None:
        _own_side(context).bonus += amount
        context.game.tell("gained", seat=context.seat, amounts=[f"+{amount} combat"], source=context.source)

    return deed


def inspire(context: EffectContext) -> Deed:
    culture = context.game.players[context.seat].culture
    require(None if _own_side(context) is _battle(context).sides[DEFENDER] else no(context.source, "no-not-defending"))
    require(None if culture else no(context.source, "no-nothing-to-gain", source=context.source))
    return bonus(context, culture)


def new_hand(context: EffectContext) -> Deed:
    game, seat, side = context.game, context.seat, _own_side(context)
    hand = game.hands[seat]
    require(None if hand.battle else context.no_target())

    def deed() -> None:
        side.given_up, hand.battle = hand.battle, []
        game.exposed += 1
        for card in side.given_up:
            units.turn_up(game, seat, card)
            game.reveal(
                "unit-lost", seat=seat, unit=battles.title(game, side, card), strength=battles.numbers(game, side, card)
            )
        game.push(FreeUnits(seat, len(side.given_up), context.source, to_hand=True))

    return deed


def hold_back(context: EffectContext) -> Deed:
    game, battle = context.game, _battle(context)
    other = battle.sides[1 - battle.turn]
    require(None if battles.owes_unit(game) else no(context.source, "no-unit-played"))
    require(None if game.hands[other.seat].battle or not other.had_turn else no(context.source, "no-turns-left"))

    def deed() -> None:
        battle.played = True

    return deed


def save_all(context: EffectContext) -> Deed:
    game, side = context.game, _own_side(context)
    lost = spoils.lost_units(_battle(context), context.seat)
    require(None if lost else context.no_target())

    def deed() -> None:
        for unit in lost:
            unit.saved = True
            game.tell("unit-saved", seat=context.seat, unit=battles.title(game, side, unit.card))

    return deed
