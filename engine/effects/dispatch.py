"""From an effect in the data to the code that carries it out. The type checker sees to it that none is missing."""

from typing import assert_never

from engine.effects import combat, figures, gains, strikes
from engine.effects.context import Cast
from engine.model import vocabulary as effects
from engine.model.catalogue import CARDS, COMPONENTS
from engine.model.messages import Refused, no, require, say
from engine.model.state import Game
from engine.model.steps import Leg, Play, Triggered, Use
from engine.rules import culture
from engine.rules.forms import Deed, Form
from engine.rules.powers import traits


def prepare(cast: Cast, effect: effects.Effect) -> Deed:
    match effect:
        case effects.Culture():
            return gains.culture(cast, effect)
        case effects.Trade():
            return gains.trade(cast, effect)
        case effects.Production():
            return gains.boost(cast, effect)
        case effects.Coin():
            return gains.coin(cast, effect)
        case effects.GreatPerson():
            return lambda: culture.gain_person(cast.game, cast.seat)
        case effects.CultureStep():
            return lambda: culture.step_forward(cast.game, cast.seat)
        case effects.FreeFigure():
            return gains.free_figure(cast)
        case effects.Arm():
            return gains.arm(cast)
        case effects.ExtraActions():
            return gains.extra_actions(cast)
        case effects.CopyTech():
            return gains.copy_tech(cast)
        case effects.SwapTechs():
            return gains.swap_techs(cast, effect)
        case effects.Revolt():
            return strikes.revolt(cast)
        case effects.Obsolete():
            return strikes.obsolete(cast, effect)
        case effects.KillUnit():
            return strikes.kill_unit(cast)
        case effects.Demolish():
            return strikes.demolish(cast, effect)
        case effects.Raze():
            return strikes.raze(cast)
        case effects.Nuke():
            return strikes.nuke(cast)
        case effects.Terraform():
            return strikes.terraform(cast, effect)
        case effects.Kill():
            return figures.kill(cast, effect)
        case effects.Push():
            return figures.push(cast, effect)
        case effects.Relocate():
            return figures.relocate(cast)
        case effects.Lock():
            return figures.lock(cast)
        case effects.Heal():
            return combat.heal(cast, effect)
        case effects.Wound():
            return combat.wound(cast, effect)
        case effects.Sharpen():
            return combat.sharpen(cast, effect)
        case effects.Cancel():
            return _cancel(cast, effect)
        case effects.Gift():
            raise Refused(no("N1", "no-gift-alone", card=cast.source))
        case effects.OneOf():
            named = {each.name: each for each in effect.effects}
            name = cast.form.pick(
                "effect", list(named), cast.source, label=lambda name: say("label-thing", item=f"effect-{name}")
            )
            return prepare(cast, named[name])
        case _:
            assert_never(effect)


def ability_of(source: str, timing: str) -> effects.Ability:
    return next(ability for ability in COMPONENTS[source].abilities if ability.timing == timing)


def effect_of(use: Use) -> effects.Effect:
    return CARDS[use.source].effect if use.source in CARDS else ability_of(use.source, use.timing).effect


def _kind_of(play: Play) -> str | None:
    """What a cancelling effect would call this play. An ability that costs no token is out of its reach."""
    if isinstance(play, Use):
        return "card" if play.source in CARDS else "ability" if play.paid else None
    return None if isinstance(play, Leg) else "city_action"


def _cancel(cast: Cast, effect: effects.Cancel) -> Deed:
    window = cast.window
    if not window or _kind_of(window.play) not in effect.what:
        raise Refused(no(cast.source, "no-nothing-to-cancel", source=cast.source))
    play = window.play
    if isinstance(play, Use) and play.source in CARDS:
        if traits(cast.game, window.seat).uncancellable_cards:
            raise Refused(no("R5", "no-uncancellable", other=window.seat))
        require(no("N2", "no-not-aimed-at-you") if effect.only_if_target and cast.seat not in play.targets else None)
    cast.aim_at(window.seat)

    def deed() -> None:
        window.fate = "cancelled"

    return deed


def run_trigger(game: Game, step: Triggered) -> None:
    """A trigger whose effect cannot apply (a full card, say) does nothing, and is not used up."""
    trigger, used = COMPONENTS[step.source].triggers[step.index], game.players[step.seat].used
    mark = f"{step.source}/{step.index}"
    if mark in used:
        return
    try:
        deed = prepare(Cast(game, step.seat, step.source, Form(game, {}), subject=step.subject), trigger.effect)
    except Refused:
        return
    if trigger.once_a_turn:
        used.append(mark)
    deed()
