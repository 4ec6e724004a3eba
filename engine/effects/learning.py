"""Effects that teach a tech."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import TECHS
from engine.model.messages import Refusal, no, require, say
from engine.model.state import Game
from engine.model.steps import LearnTech
from engine.rules import research
from engine.rules.forms import Deed, Form


def fill_pyramid(context: EffectContext) -> Deed:
    """Put the card in a space of the pyramid below the top, before the seat chooses its research."""
    game, seat = context.game, context.seat
    require(no(context.source, "no-research-chosen") if game.hands[seat].research else None)
    pyramid = research.rows(game, seat)
    row = context.form.pick(
        "row",
        [str(row) for row in pyramid][:-1],
        "TECH-6",
        lambda row: research.check_space(pyramid, int(row)),
        label=lambda row: say("label-row", level=int(row)),
    )

    def deed() -> None:
        game.discards["person_cards"].remove(context.source)
        game.players[seat].fillers[context.source] = int(row)
        game.tell("pyramid-filled", seat=seat, item=context.source, level=int(row))

    return deed


def free_tech(context: EffectContext, effect: effects.FreeTech) -> Deed:
    def check(tech: str) -> Refusal | None:
        fits = not effect.level or TECHS[tech].level == effect.level
        return (
            None
            if fits
            else no(context.source, "no-tech-of-other-level", source=context.source, level=effect.level or 0)
        )

    tech = research.pick_any(context.game, context.seat, context.form, context.source, check)
    return lambda: research.learn(context.game, context.seat, tech)


def buy_tech(context: EffectContext, effect: effects.BuyTech) -> Deed:
    """Learn a tech for its level's price. Each level can be bought once a turn (P6)."""
    game, seat, source = context.game, context.seat, context.source
    player, prices = game.players[seat], dict(enumerate(effect.prices, start=1))

    def check(tech: str) -> Refusal | None:
        if (level := TECHS[tech].level) not in prices:
            return no(source, "no-tech-too-high", source=source, level=max(prices))
        if f"{source}/level {level}" in player.used:
            return no("WW-58", "no-level-bought", source=source, level=level)
        if player.trade < prices[level]:
            return no(source, "no-trade-for-tech", tech=tech, needed=prices[level], trade=player.trade)
        return None

    tech = research.pick_any(
        game,
        seat,
        context.form,
        source,
        check,
        lambda tech: say("note-tech-price", level=TECHS[tech].level, price=prices[TECHS[tech].level]),
    )

    def deed() -> None:
        level = TECHS[tech].level
        player.trade -= prices[level]
        player.used.append(f"{source}/level {level}")
        game.tell("tech-bought", seat=seat, price=prices[level], total=player.trade)
        research.learn(game, seat, tech)

    return deed


def copy_tech(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    tech = research.pick_from(game, seat, game.rivals(seat), context.form, context.source)
    return lambda: research.learn(game, seat, tech)


def swap_techs(context: EffectContext, effect: effects.SwapTechs) -> Deed:
    rival = context.pick_rival()
    tech = research.pick_from(context.game, context.seat, [rival], context.form, "N6", effect.level)

    def deed() -> None:
        context.game.push(LearnTech(rival, context.seat, effect.level))
        research.learn(context.game, context.seat, tech)

    return deed


def learn_tech(game: Game, step: LearnTech, form: Form) -> Deed:
    """Let the rival in a tech swap take its tech (N6)."""
    tech = research.pick_from(game, step.seat, [step.teacher], form, "N6", step.level)
    return lambda: research.learn(game, step.seat, tech)
