"""Effects that give their user something."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.actions import split
from engine.model.catalogue import FIGURES, RESOURCES, TRACK
from engine.model.messages import Refused, no, require, say
from engine.model.state import Boost, Game
from engine.model.steps import TakeResource
from engine.rules import board, chance, culture, goods, income, markers, pieces, production, units, yields
from engine.rules.city_actions import pick_idle_city
from engine.rules.forms import Deed, Form
from engine.rules.powers import coin_cap, fire, is_full


def goods_gained(context: EffectContext, effect: effects.Gain) -> Deed:
    """Give trade or culture, and for some trade a share to a rival."""
    game, seat = context.game, context.seat
    gains = {seat: income.amount(game, seat, effect)}
    require(None if gains[seat] else no(context.source, "no-nothing-to-gain", source=context.source))
    if isinstance(effect, effects.Trade) and effect.rival_gets:
        gains[context.pick_rival()] = effect.rival_gets

    def deed() -> None:
        for taker, amount in gains.items():
            for good in income.goods_of(effect):
                income.pay(game, taker, good, amount, context.source)

    return deed


def boost(context: EffectContext, effect: effects.Production) -> Deed:
    game, seat = context.game, context.seat
    city = pick_idle_city(
        game, seat, context.form, "produce", lambda _: say("note-amounts", amounts=[f"+{effect.amount} production"])
    )

    def deed() -> None:
        city.boosts.append(Boost(context.source, effect.amount, context.paid))
        game.tell(
            "boosted", seat=seat, city=city.square, amount=effect.amount, total=yields.production(game, seat, city)
        )

    return deed


def coin(context: EffectContext, effect: effects.Coin) -> Deed:
    game, seat, source = context.game, context.seat, context.source
    if effect.cap and is_full(game, seat, source, effect):
        raise Refused(no("COIN-4", "no-coins-capped", source=source, cap=coin_cap(game, seat, effect.cap)))
    return lambda: markers.gain_coin(game, seat, source, source)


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
        if kind == "army" and pieces.note_army_built(game, seat):
            fire(game, seat, "first_army_built")

    return deed


def arm(context: EffectContext) -> Deed:
    """Give a unit of each type that set the trigger off, then one resource of the seat's choice."""

    def deed() -> None:
        for improved in split(context.subject):
            units.gain(context.game, context.seat, improved, context.source)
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


def extra_action(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    others = [city.square for city in game.players[seat].cities if not city.capital]
    square = context.form.square(
        "city",
        others,
        context.source,
        why=lambda square: board.check_own_city(game, seat, square) or no(context.source, "no-not-for-capital"),
        empty=no(context.source, "no-not-for-capital"),
    )

    def deed() -> None:
        board.own_city(game, seat, square).granted += 1
        game.tell("extra-action", seat=seat, city=square)

    return deed


def assured_action(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    centres = [city.square for city in game.players[seat].cities]
    square = context.form.square("city", centres, context.source, why=lambda at: board.check_own_city(game, seat, at))

    def deed() -> None:
        city = board.own_city(game, seat, square)
        city.granted += 1
        city.assured += 1
        game.tell("extra-action", seat=seat, city=square)

    return deed


def every_resource(context: EffectContext) -> Deed:
    def deed() -> None:
        for resource in (resource for resource in RESOURCES if context.game.market[resource]):
            goods.take_from_market(context.game, context.seat, resource)
            context.game.tell("resource-taken", seat=context.seat, resource=resource)

    return deed


def add_counter(context: EffectContext) -> Deed:
    def deed() -> None:
        counters = context.game.players[context.seat].counters
        counters[context.source] = counters.get(context.source, 0) + 1
        context.game.tell("counter-added", item=context.source, count=counters[context.source])

    return deed


def see_markers(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    holders = [rival for rival in game.rivals(seat) if game.hands[rival].markers]
    require(None if game.under or holders else context.no_target())

    def deed() -> None:
        game.exposed += 1
        game.hands[seat].glimpsed = dict(game.under)
        for square, marker in game.under.items():
            game.reveal_to([seat], "marker-glimpsed", square=square, item=marker)
        for rival in holders:
            game.reveal_to([seat], "hand-glimpsed", other=rival, items=list(game.hands[rival].markers))

    return deed


def draw_card(context: EffectContext) -> Deed:
    """Draw from the deck of the stretch of the culture track that the seat's marker is on (P7)."""
    game, seat = context.game, context.seat
    if not (space := game.players[seat].track):
        raise Refused(no(context.source, "no-track-not-begun", source=context.source))
    deck = TRACK[space - 1].deck
    require(None if chance.left_in(game, deck) else no(context.source, "no-deck-empty", deck=deck))
    return lambda: culture.draw_card(game, seat, deck)
