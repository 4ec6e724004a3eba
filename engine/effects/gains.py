"""Effects that give their user something."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import FIGURES, RESOURCES
from engine.model.messages import no, require, say
from engine.model.state import Boost, Game
from engine.model.steps import LearnTech, TakeResource
from engine.rules import chance, goods, pieces, production, research, units, yields
from engine.rules.city_actions import pick_idle_city
from engine.rules.forms import Deed, Form


def culture(context: EffectContext, effect: effects.Culture) -> Deed:
    def deed() -> None:
        context.game.players[context.seat].culture += effect.amount
        context.game.tell("gained", seat=context.seat, amounts=[f"{effect.amount} culture"], source=context.source)

    return deed


def trade(context: EffectContext, effect: effects.Trade) -> Deed:
    gains = [(context.seat, effect.amount), *([(context.pick_rival(), effect.rival_gets)] if effect.rival_gets else [])]

    def deed() -> None:
        for seat, amount in gains:
            goods.gain_trade(context.game, seat, amount)
            context.game.tell("gained", seat=seat, amounts=[f"{amount} trade"], source=context.source)

    return deed


def boost(context: EffectContext, effect: effects.Production) -> Deed:
    game, seat = context.game, context.seat
    city = pick_idle_city(
        game, seat, context.form, lambda _: say("note-amounts", amounts=[f"+{effect.amount} production"])
    )

    def deed() -> None:
        city.boosts.append(Boost(context.source, effect.amount, context.paid))
        game.tell(
            "boosted", seat=seat, city=city.square, amount=effect.amount, total=yields.production(game, seat, city)
        )

    return deed


def coin(context: EffectContext, effect: effects.Coin) -> Deed:
    if effect.cap is not None and context.game.players[context.seat].tokens.get(context.source, 0) >= effect.cap:
        require(no("COIN-4", "no-coins-capped", source=context.source, cap=effect.cap))
    return lambda: gain_coin(context.game, context.seat, context.source, context.source)


def gain_coin(game: Game, seat: int, card: str, source: str) -> None:
    """Put a coin token on `card`, and announce that `source` gave it."""
    goods.add_coin(game, seat, card)
    game.tell("coin-gained", seat=seat, source=source, total=yields.coins(game, seat))


def free_figure(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    city, square = next(
        (city, square)
        for city in game.players[seat].cities
        for square, piece in city.pieces.items()
        if piece == context.source
    )
    kind = context.form.pick(
        "figure", list(FIGURES), context.source, lambda kind: production.check_supply(game, seat, city, kind)
    )
    require(pieces.check_room(game, seat, square))

    def deed() -> None:
        pieces.add_figure(game, seat, kind, square)
        game.tell("placed", seat=seat, item=kind, square=square)

    return deed


def arm(context: EffectContext) -> Deed:
    """Give a unit of the type that set the trigger off, then a resource of the seat's choice."""

    def deed() -> None:
        if chance.left_in(context.game, context.subject):
            context.game.tell("gained", seat=context.seat, amounts=[f"1 {context.subject}"], source=context.source)
        units.recruit(context.game, context.seat, context.subject)
        context.game.push(TakeResource(context.seat))

    return deed


def take_resource(game: Game, step: TakeResource, form: Form) -> Deed:
    resource = form.pick(
        "resource",
        RESOURCES,
        "OPEN-11",
        lambda resource: None if game.market[resource] else no("OPEN-11", "no-market-empty", resource=resource),
        note=lambda resource: say("note-stock", count=game.market[resource]),
    )

    def deed() -> None:
        goods.take_from_market(game, step.seat, resource)
        game.tell("resource-taken", seat=step.seat, resource=resource)

    return deed


def extra_actions(context: EffectContext) -> Deed:
    def deed() -> None:
        for city in context.game.players[context.seat].cities:
            city.actions += 1
        context.game.tell("extra-actions", seat=context.seat)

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
