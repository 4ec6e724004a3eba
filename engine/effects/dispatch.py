"""Maps each effect in the data to the code that carries it out. The type checker proves that none is missing."""

from functools import partial
from typing import assert_never

from engine.effects import arts, barbarians, coins, combat, figures, free_builds, gains, learning, own_moves, strikes
from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import CARDS, COMPONENTS
from engine.model.messages import Refused, no, require, say
from engine.model.state import Game
from engine.model.steps import FreeUnits, Leg, Play, Reward, TakeResource, Triggered, Use
from engine.rules import culture, harvest, investments, people, policies
from engine.rules.forms import Deed, Form, Unanswered
from engine.rules.powers import traits


def prepare(context: EffectContext, effect: effects.Effect) -> Deed:
    """Ask for the effect's targets, and return the deed that carries it out."""
    match effect:
        case effects.Culture() | effects.Trade() | effects.TradeAndCulture():
            return gains.goods_gained(context, effect)
        case effects.Production():
            return gains.boost(context, effect)
        case effects.Coin():
            return gains.coin(context, effect)
        case effects.GreatPerson():
            return lambda: people.gain_person(context.game, context.seat)
        case effects.CultureStep():
            return lambda: culture.step_forward(context.game, context.seat)
        case effects.FreeFigure():
            return gains.free_figure(context)
        case effects.Arm():
            return gains.arm(context)
        case effects.ExtraActions():
            return gains.extra_actions(context)
        case effects.ExtraAction():
            return gains.extra_action(context)
        case effects.FreeUnits():
            return lambda: context.game.push(FreeUnits(context.seat, effect.count, context.source))
        case effects.FreeHarvest():
            return harvest.harvest_free(context.game, context.seat, context.form, context.source)
        case effects.DrawCard():
            return gains.draw_card(context)
        case effects.SwitchPolicies():
            return policies.switch(context.game, context.seat, context.form, effect.count)
        case effects.FreeTech():
            return learning.free_tech(context, effect)
        case effects.BuyTech():
            return learning.buy_tech(context, effect)
        case effects.CopyTech():
            return learning.copy_tech(context)
        case effects.SwapTechs():
            return learning.swap_techs(context, effect)
        case effects.Revolt():
            return strikes.revolt(context)
        case effects.Obsolete():
            return strikes.obsolete(context, effect)
        case effects.KillUnit():
            return strikes.kill_unit(context)
        case effects.Demolish():
            return strikes.demolish(context, effect)
        case effects.Raze():
            return strikes.raze(context)
        case effects.Nuke():
            return strikes.nuke(context)
        case effects.Terraform():
            return strikes.terraform(context, effect)
        case effects.Kill():
            return figures.kill(context, effect)
        case effects.Push():
            return figures.push(context, effect)
        case effects.Relocate():
            return figures.relocate(context)
        case effects.ExtraMove():
            return own_moves.extra_move(context, effect)
        case effects.PlaceVillage():
            return barbarians.place_village(context)
        case effects.Raid():
            return barbarians.raid(context, effect)
        case effects.Lock():
            return figures.lock(context)
        case effects.Heal():
            return combat.heal(context, effect)
        case effects.Wound():
            return combat.wound(context, effect)
        case effects.Sharpen():
            return combat.sharpen(context, effect)
        case effects.Reshape():
            return strikes.reshape(context, effect)
        case effects.FreeBuild():
            return free_builds.build(context, effect)
        case effects.FreeUnit():
            return free_builds.unit(context, effect)
        case effects.Recruit():
            return free_builds.recruit(context)
        case effects.MarketResource():
            return lambda: context.game.push(TakeResource(context.seat))
        case effects.EveryResource():
            return gains.every_resource(context)
        case effects.Invest():
            return investments.pick(context.game, context.seat, context.form)
        case effects.AddCounter():
            return gains.add_counter(context)
        case effects.AssuredAction():
            return gains.assured_action(context)
        case effects.SeeMarkers():
            return gains.see_markers(context)
        case effects.DrawCards():
            return arts.draw_cards(context, effect)
        case effects.Redraw():
            return arts.redraw(context)
        case effects.StepsForCoins():
            return arts.steps_for_coins(context, effect)
        case effects.Convert():
            return arts.convert(context)
        case effects.AllArts():
            return arts.all_arts(context)
        case effects.GiveCoin():
            return coins.give(context)
        case effects.DiscardCoins():
            return coins.discard(context, effect)
        case effects.FillPyramid():
            return learning.fill_pyramid(context)
        case effects.DoubleSpeed():
            return own_moves.double_speed(context)
        case effects.Regroup():
            return own_moves.regroup(context)
        case effects.CrossTheEdge():
            return own_moves.cross_the_edge(context)
        case effects.NewHand():
            return combat.new_hand(context)
        case effects.Inspire():
            return combat.inspire(context)
        case effects.CombatBonus():
            return combat.bonus(context, effect.amount)
        case effects.HoldBack():
            return combat.hold_back(context)
        case effects.SaveAll():
            return combat.save_all(context)
        case effects.Cancel():
            return _cancel(context, effect)
        case effects.Gift():
            raise Refused(no("N1", "no-gift-alone", card=context.source))
        case effects.OneOf():
            named = {each.name: each for each in effect.effects}
            name = context.form.pick(
                "effect", list(named), context.source, label=lambda name: say("label-thing", item=f"effect-{name}")
            )
            return prepare(context, named[name])
        case _:
            assert_never(effect)


def ability_of(source: str, timing: str) -> effects.Ability:
    return next(ability for ability in COMPONENTS[source].abilities if ability.timing == timing)


def effect_of(use: Use) -> effects.Effect:
    return (CARDS[use.source].at(use.timing) if use.source in CARDS else ability_of(use.source, use.timing)).effect


def _cancellable_kind(play: Play) -> str | None:
    """Return what a cancelling effect calls this play, or None for a move or an ability that costs no token."""
    if isinstance(play, Use):
        return "card" if play.source in CARDS else "ability" if ability_of(play.source, play.timing).pay else None
    return None if isinstance(play, Leg) else "city_action"


def can_answer(effect: effects.Effect, play: Play) -> bool:
    """Return whether the effect is of a kind that answers this kind of play, whatever its targets and price."""
    if type(effect) is effects.Cancel:
        return _cancellable_kind(play) in effect.what
    return type(effect) in (effects.Kill, effects.Lock) and type(play) is Leg


def _cancel(context: EffectContext, effect: effects.Cancel) -> Deed:
    window = context.window
    if not window or not can_answer(effect, window.play):
        raise Refused(no(context.source, "no-nothing-to-cancel", source=context.source))
    play = window.play
    if isinstance(play, Use) and play.source in CARDS:
        if traits(context.game, window.seat).uncancellable_cards:
            raise Refused(no("R5", "no-uncancellable", other=window.seat))
        require(no("N2", "no-not-aimed-at-you") if effect.only_if_target and context.seat not in play.targets else None)
    if not isinstance(play, Use) and (window.assured or traits(context.game, window.seat).uncancellable_actions):
        raise Refused(no("FF-93", "no-uncancellable-action", other=window.seat))
    context.aim_at(window.seat)

    def deed() -> None:
        window.fate = "cancelled"

    return deed


def effect_of_reward(step: Reward) -> effects.Effect:
    component = COMPONENTS[step.source]
    return (component.abilities[0] if step.index is None else component.triggers[step.index]).effect


def reward(game: Game, step: Reward, form: Form) -> Deed:
    """Ask for the choices of an effect that its seat has not asked for: a trigger's, or the repeat of an ability's."""
    context = EffectContext(game, step.seat, step.source, form, subject=step.subject, optional=True, done=step.done)
    return prepare(context, effect_of_reward(step))


def run_trigger(game: Game, step: Triggered) -> None:
    """Carry out a trigger. One whose effect cannot apply (a full card, say) does nothing, and is not used up."""
    trigger, used = COMPONENTS[step.source].triggers[step.index], game.players[step.seat].used
    mark = f"{step.source}/{step.index}"
    if mark in used:
        return
    asking = Reward(step.seat, step.source, step.index, step.subject)
    try:
        deed = reward(game, asking, Form(game, {}))
    except Refused:
        return
    except Unanswered:
        deed = partial(game.push, asking)
    if trigger.once_a_turn:
        used.append(mark)
    deed()
