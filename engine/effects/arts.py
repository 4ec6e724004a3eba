"""Effects on culture: cards, steps on the track, and the arts."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import CULTURE_DECKS, MAX_TRADE, TRACK
from engine.model.messages import no, require, say
from engine.model.state import NONE
from engine.model.steps import Arts, Draw, FreeStep
from engine.rules import chance, city_actions, culture, goods, income, yields
from engine.rules.forms import Deed


def draw_cards(context: EffectContext, effect: effects.DrawCards) -> Deed:
    game = context.game
    deck = context.form.pick(
        "deck",
        CULTURE_DECKS,
        context.source,
        lambda deck: None if chance.left_in(game, deck) else no(context.source, "no-deck-empty", deck=deck),
    )
    return lambda: game.push(*(Draw(context.seat, deck) for _ in range(effect.count)))


def redraw(context: EffectContext) -> Deed:
    """Discard any cards, then draw up to the hand limit from the deck of the seat's stretch of the track."""
    game, seat = context.game, context.seat
    kept, discards, limit = list(game.hands[seat].cards), list[str](), yields.hand_limit(game, seat)
    while kept:
        enough = [NONE] if len(kept) < limit else []
        card = context.form.pick(
            f"discard{len(discards) + 1}",
            [*dict.fromkeys(kept), *enough],
            context.source,
            label=lambda card: say("label-no-more", count=len(discards)) if card == NONE else None,
        )
        if card == NONE:
            break
        kept.remove(card)
        discards.append(card)

    def deed() -> None:
        for card in discards:
            culture.discard_card(game, seat, card)
        deck = TRACK[max(game.players[seat].track, 1) - 1].deck
        game.push(*(Draw(seat, deck) for _ in range(limit - len(kept))))

    return deed


def steps_for_coins(context: EffectContext, effect: effects.StepsForCoins) -> Deed:
    count = yields.coins(context.game, context.seat) // effect.every
    require(None if count else no(context.source, "no-nothing-to-gain", source=context.source))
    return lambda: context.game.push(*(FreeStep(context.seat) for _ in range(count)))


def convert(context: EffectContext) -> Deed:
    game, seat, player = context.game, context.seat, context.game.players[context.seat]
    most = {"culture": player.trade, "trade": min(player.culture, MAX_TRADE - player.trade)}
    nothing = no(context.source, "no-nothing-to-gain", source=context.source)
    gained = context.form.pick(
        "gain",
        [good for good in most if most[good]],
        context.source,
        empty=nothing,
        label=lambda good: say(f"label-convert-to-{good}"),
    )
    amount = context.form.number("amount", most[gained], context.source)

    def deed() -> None:
        for _ in range(amount):
            goods.take(game, seat, "trade" if gained == "culture" else "culture")
        income.pay(game, seat, gained, amount, context.source)

    return deed


def all_arts(context: EffectContext) -> Deed:
    """Spend the capital's action, and give what each city's own arts action would."""
    game, seat = context.game, context.seat
    own = game.players[seat].cities
    require(city_actions.check_idle(game, seat, own[0], "arts"))
    converted = NONE
    if city_actions.trade_converter(game, seat):
        converted = context.form.square("traded", [NONE, *(city.square for city in own)], "FF-85")

    def deed() -> None:
        city_actions.spend_action(game, seat, own[0], "arts")
        if converted != NONE:
            city_actions.use_trade_converter(game, seat)
        for city in own:
            city_actions.resolve_arts(game, seat, Arts(city.square, city.square == converted))

    return deed
