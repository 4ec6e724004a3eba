"""Effects that give their user something."""

from engine.effects.context import Cast
from engine.model import vocabulary as effects
from engine.model.catalogue import FIGURES, RESOURCES
from engine.model.messages import no, require, say
from engine.model.state import Boost, Game
from engine.model.steps import LearnTech, TakeResource
from engine.rules import chance, goods, pieces, production, research, units, yields
from engine.rules.city_actions import pick_idle_city
from engine.rules.forms import Deed, Form


def culture(cast: Cast, effect: effects.Culture) -> Deed:
    def deed() -> None:
        cast.game.players[cast.seat].culture += effect.amount
        cast.game.tell("gained", seat=cast.seat, amounts=[f"{effect.amount} culture"], source=cast.source)

    return deed


def trade(cast: Cast, effect: effects.Trade) -> Deed:
    gains = [(cast.seat, effect.amount), *([(cast.pick_rival(), effect.rival_gets)] if effect.rival_gets else [])]

    def deed() -> None:
        for seat, amount in gains:
            goods.gain_trade(cast.game, seat, amount)
            cast.game.tell("gained", seat=seat, amounts=[f"{amount} trade"], source=cast.source)

    return deed


def boost(cast: Cast, effect: effects.Production) -> Deed:
    game, seat = cast.game, cast.seat
    city = pick_idle_city(
        game, seat, cast.form, lambda _: say("note-amounts", amounts=[f"+{effect.amount} production"])
    )

    def deed() -> None:
        city.boosts.append(Boost(cast.source, effect.amount, cast.paid))
        game.tell(
            "boosted", seat=seat, city=city.square, amount=effect.amount, total=yields.production(game, seat, city)
        )

    return deed


def coin(cast: Cast, effect: effects.Coin) -> Deed:
    if effect.cap is not None and cast.game.players[cast.seat].tokens.get(cast.source, 0) >= effect.cap:
        require(no("COIN-4", "no-coins-capped", source=cast.source, cap=effect.cap))
    return lambda: gain_coin(cast.game, cast.seat, cast.source, cast.source)


def gain_coin(game: Game, seat: int, card: str, source: str) -> None:
    goods.add_coin(game, seat, card)
    game.tell("coin-gained", seat=seat, source=source, total=yields.coins(game, seat))


def free_figure(cast: Cast) -> Deed:
    game, seat = cast.game, cast.seat
    city, square = next(
        (city, square)
        for city in game.players[seat].cities
        for square, piece in city.pieces.items()
        if piece == cast.source
    )
    kind = cast.form.pick(
        "figure", list(FIGURES), cast.source, lambda kind: production.check_supply(game, seat, city, kind)
    )
    require(pieces.check_room(game, seat, square))

    def deed() -> None:
        pieces.add_figure(game, seat, kind, square)
        game.tell("placed", seat=seat, item=kind, square=square)

    return deed


def arm(cast: Cast) -> Deed:
    def deed() -> None:
        if chance.left_in(cast.game, cast.subject):
            cast.game.tell("gained", seat=cast.seat, amounts=[f"1 {cast.subject}"], source=cast.source)
        units.recruit(cast.game, cast.seat, cast.subject)
        cast.game.push(TakeResource(cast.seat))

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


def extra_actions(cast: Cast) -> Deed:
    def deed() -> None:
        for city in cast.game.players[cast.seat].cities:
            city.actions += 1
        cast.game.tell("extra-actions", seat=cast.seat)

    return deed


def copy_tech(cast: Cast) -> Deed:
    tech = research.pick_from(cast.game, cast.seat, cast.game.rivals(cast.seat), cast.form, cast.source)
    return lambda: research.learn(cast.game, cast.seat, tech)


def swap_techs(cast: Cast, effect: effects.SwapTechs) -> Deed:
    rival = cast.pick_rival()
    tech = research.pick_from(cast.game, cast.seat, [rival], cast.form, "N6", effect.level)

    def deed() -> None:
        cast.game.push(LearnTech(rival, cast.seat, effect.level))
        research.learn(cast.game, cast.seat, tech)

    return deed


def learn_tech(game: Game, step: LearnTech, form: Form) -> Deed:
    tech = research.pick_from(game, step.seat, [step.teacher], form, "N6", step.level)
    return lambda: research.learn(game, step.seat, tech)
