"""Producing figures, units, buildings and wonders."""

from itertools import combinations

from msgspec.structs import replace

from engine.model.actions import joined, split
from engine.model.catalogue import (
    ARMS,
    BUILDINGS,
    CARAVAN,
    COMPONENTS,
    FIGURES,
    RUSH_TRADE,
    UPGRADE_OF,
    WALLS,
    WALLS_COST,
    WONDERS,
)
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, Refused, no, say
from engine.model.state import NONE, City, Figure, Game, Table
from engine.model.steps import Deliver, Order, Produce
from engine.rules import board, chance, encounters, goods, income, people, pieces, units, yields
from engine.rules.city_actions import declare, pick_idle_city
from engine.rules.forms import Check, Deed, Form, Wording
from engine.rules.powers import card_with, figures_left, fire, powers, sources_of, traits
from engine.rules.timing import in_part, once_a_turn

CARAVAN_PRODUCTION = 2


def cost(table: Table, seat: int, item: str) -> int:
    if item in BUILDINGS:
        return BUILDINGS[item].cost
    if item in ARMS:
        own = traits(table, seat)
        price = ARMS[item].costs[max(own.rank(item), 1) - 1]
        return min(price, own.unit_cost_cap or price)
    if item in WONDERS:
        discount = WONDERS[item].discount
        return discount.cost if discount and discount.tech in table.players[seat].techs else WONDERS[item].cost
    return WALLS_COST if item == WALLS else FIGURES[item]


def rush_price(table: Table, seat: int, shortfall: int) -> int:
    """Return the trade that makes up this much production: whole lots, and no more than needed (OPEN-8)."""
    return RUSH_TRADE * -(-shortfall // traits(table, seat).rush) if shortfall > 0 else 0


def unlocked_buildings(table: Table, seat: int) -> list[str]:
    """Return the buildings that the seat has unlocked, without those that an upgrade has replaced."""
    unlocks = powers(table, seat).unlocks
    return [
        name for name in (*table.ruleset.buildings, WALLS) if name in unlocks and UPGRADE_OF.get(name) not in unlocks
    ]


def on_offer(table: Table, seat: int) -> list[str]:
    """Return what the seat knows how to produce, whether or not it can now."""
    own = traits(table, seat)
    return [*FIGURES, *(arm for arm in ARMS if own.rank(arm)), *unlocked_buildings(table, seat), *table.wonders]


def _why_not_on_offer(table: Table, seat: int, item: str) -> Refusal | None:
    if item in WONDERS:
        return no("WOND-1", "no-wonder-not-in-market", item=item)
    if item in ARMS:
        return no("UNIT-3", "no-arm-locked", item=item)
    if (upgrade := UPGRADE_OF.get(item)) and upgrade in powers(table, seat).unlocks:
        return no("BUILD-7", "no-building-upgraded", item=item, into=upgrade)
    if item in BUILDINGS or item == WALLS:
        tech = next(name for name, card in table.ruleset.techs.items() if item in card.unlocks)
        return no("BUILD-12" if item == WALLS else "BUILD-1", "no-building-locked", item=item, tech=tech)
    return None


def check_supply(game: Game, seat: int, city: City, item: str) -> Refusal | None:
    """Check that a figure, card or marker is left for the item, and that walls are not built twice."""
    if item in FIGURES and not figures_left(game, seat, item):
        return no("FIG-1", "no-figure-left", item=item)
    if item in ARMS and not chance.left_in(game, item):
        return no("LIMIT-4", "no-unit-left", item=item)
    if item in BUILDINGS and board.buildings_left(game, item) <= 0:
        return no("LIMIT-2", "no-building-left", item=item)
    if item == WALLS and city.walls:
        return no("BUILD-12", "no-second-walls", city=city.square)
    return None


def check_site(table: Table, seat: int, city: City, item: str, square: Square) -> Refusal | None:
    check = pieces.check_figure_site if item in FIGURES else pieces.check_piece_site
    return check(table, seat, city, item, square)


def _pick_order(
    game: Game, seat: int, city: City, form: Form, items: list[str], price: Check, note: Wording, suffix: str = ""
) -> Order:
    item = form.pick(
        f"item{suffix}",
        items,
        "PROD-2",
        lambda item: check_supply(game, seat, city, item) or price(item),
        why=lambda item: None if item in on_offer(game, seat) else _why_not_on_offer(game, seat, item),
        note=note,
    )
    if item in ARMS or item == WALLS:
        return Order(item)

    def site_note(square: Square) -> Message | None:
        if item not in FIGURES:
            return pieces.change_note(game, item, square)
        return encounters.note(game, seat, square)

    square = form.square(
        f"square{suffix}",
        pieces.figure_squares(game, seat, city, item) if item in FIGURES else city.outskirts,
        "PROD-2",
        lambda square: check_site(game, seat, city, item, square),
        empty=no(
            "FIG-2" if item in FIGURES else "WOND-2" if item in WONDERS else "BUILD-2",
            "no-site",
            item=item,
            city=city.square,
        ),
        note=site_note,
    )
    if item in FIGURES and square in board.enemy_squares(game, seat):
        form.confirm(f"attack{suffix}", square, "FIG-5", say("label-attack", square=square))
    return Order(item, square)


def _pick_city(game: Game, seat: int, form: Form) -> City:
    in_part(game, seat, "city", "ACT-1")

    def note(square: Square) -> Message:
        amount = yields.production(game, seat, board.own_city(game, seat, square))
        return say("note-amounts", amounts=[f"{amount} production"])

    return pick_idle_city(game, seat, form, "produce", note)


def aids_for(table: Table, seat: int, city: City, items: list[str]) -> dict[str, int]:
    """Return what the seat may give up to help this city pay for these items, each with what it is worth."""
    aids = {CARAVAN: CARAVAN_PRODUCTION} if city.marker == CARAVAN else {}
    if (card := card_with(table, seat, "wonder_discount")) and any(item in WONDERS for item in items):
        aids[card] = COMPONENTS[card].traits.wonder_discount
    return aids


def _pick_aids(game: Game, seat: int, form: Form, aids: dict[str, int], shortfall: int) -> list[str]:
    """Ask which aids make up for production that is short, with rushing for the rest (FF-68)."""

    def rush(chosen: str) -> int:
        return rush_price(game, seat, shortfall - sum(aids.get(aid, 0) for aid in split(chosen)))

    def check(chosen: str) -> Refusal | None:
        trade = game.players[seat].trade
        return no("PROD-2", "no-trade-to-rush", rush=rush(chosen), trade=trade) if rush(chosen) > trade else None

    def label(chosen: str) -> Message:
        if chosen == NONE:
            return say("label-no-aid", rush=rush(chosen))
        return say("label-aid", items=split(chosen), rush=rush(chosen))

    ways = [joined(way) for count in range(1, len(aids) + 1) for way in combinations(aids, count)]
    chosen = form.pick(
        "aid",
        [*ways, NONE],
        "FF-68",
        check,
        label=label,
    )
    return [] if chosen == NONE else split(chosen)


def _pick_purchase(game: Game, seat: int, city: City, form: Form, left: int, *earlier: str) -> Order:
    """Ask for an item that `left` production and the seat's rushing can pay for, and for its square.

    `earlier` has the first item, when this is the second.
    """
    trade = game.players[seat].trade

    def check_price(item: str) -> Refusal | None:
        price = cost(game, seat, item)
        if price <= left:
            return None
        aid = sum(aids_for(game, seat, city, [item, *earlier]).values())
        if (rush := rush_price(game, seat, price - left - aid)) > trade:
            return no(
                "PROD-2",
                "no-too-costly",
                item=item,
                cost=price,
                city=city.square,
                production=max(left, 0),
                rush=rush,
                trade=trade,
            )
        return None

    def note(item: str) -> Message:
        price = cost(game, seat, item)
        if price > left and (aids := aids_for(game, seat, city, [item, *earlier])):
            rush = rush_price(game, seat, price - left - sum(aids.values()))
            return say("note-cost-aided", cost=price, items=list(aids), rush=rush)
        return say("note-cost", cost=price, rush=rush_price(game, seat, price - left))

    return _pick_order(game, seat, city, form, on_offer(game, seat), check_price, note, "2" if earlier else "")


def _production(game: Game, seat: int, city: City, form: Form) -> int:
    return form.once(city.square, lambda: yields.production(game, seat, city))


def _order(game: Game, seat: int, city: City, form: Form, orders: list[Order], power: str | None = None) -> Deed:
    free = power == "builds_free"
    shortfall = (
        0 if free else sum(cost(game, seat, order.item) for order in orders) - _production(game, seat, city, form)
    )
    aids = aids_for(game, seat, city, [order.item for order in orders]) if shortfall > 0 else {}
    used = _pick_aids(game, seat, form, aids, shortfall) if aids else []
    if rush := rush_price(game, seat, shortfall - sum(aids[aid] for aid in used)):
        form.confirm("rush", str(rush), "OPEN-8", say("label-rush", rush=rush, trade=game.players[seat].trade))

    def deed() -> None:
        if power:
            game.players[seat].used.append(power)
        for card in (aid for aid in used if aid != CARAVAN):
            people.spend(game, seat, card)
        summary = say("about-to-produce", seat=seat, city=city.square, items=[order.item for order in orders])
        declare(game, seat, city, Produce(city.square, orders, rush, free, used), summary)

    return deed


def build(game: Game, seat: int, form: Form) -> Deed:
    city = _pick_city(game, seat, form)
    return _order(game, seat, city, form, [_pick_purchase(game, seat, city, form, _production(game, seat, city, form))])


def _require_power(game: Game, seat: int, power: str, lacking: Refusal) -> None:
    in_part(game, seat, "city", "ACT-1")
    if not getattr(traits(game, seat), power):
        raise Refused(lacking)
    source = sources_of(game, seat, power)[0][0]
    once_a_turn(game, seat, power, source, source)


def build_two(game: Game, seat: int, form: Form) -> Deed:
    """Produce two items in one action.

    Production is counted once, and the second item must be legal once the first is placed (OPEN-9).
    """
    _require_power(game, seat, "builds_two", no("PROD-2", "no-second-item"))
    city = _pick_city(game, seat, form)
    production = _production(game, seat, city, form)
    first = _pick_purchase(game, seat, city, form, production)
    later = form.once((city.square, first.item, first.square), lambda: _as_if_delivered(game, seat, city, first))
    left = production - cost(game, seat, first.item)
    second = _pick_purchase(later, seat, board.own_city(later, seat, city.square), form, left, first.item)
    return _order(game, seat, city, form, [first, second], "builds_two")


def _as_if_delivered(game: Game, seat: int, city: City, order: Order) -> Game:
    """Return a shallow copy of the game with the item in place. Nothing is drawn, so nothing hidden shows."""
    player, item = game.players[seat], order.item
    if item in ARMS:
        pile = "decks" if game.decks[item] else "discards"
        return replace(game, **{pile: {**getattr(game, pile), item: getattr(game, pile)[item][1:]}})
    if item in FIGURES and order.square:
        player = replace(player, figures=[*player.figures, Figure(0, item, order.square)])
    else:
        built = replace(city, pieces={**city.pieces, order.square: item}) if order.square else replace(city, walls=True)
        player = replace(player, cities=[built if each is city else each for each in player.cities])
    players = [player if other == seat else each for other, each in enumerate(game.players)]
    return replace(game, players=players, wonders=[wonder for wonder in game.wonders if wonder != item])


def build_free(game: Game, seat: int, form: Form) -> Deed:
    """Spend a city's action on an unlocked building that costs no production."""
    _require_power(game, seat, "builds_free", no("PROD-2", "no-free-building"))
    city = pick_idle_city(game, seat, form, "produce")
    order = _pick_order(game, seat, city, form, unlocked_buildings(game, seat), lambda _: None, lambda _: None)
    return _order(game, seat, city, form, [order], "builds_free")


def resolve(game: Game, seat: int, play: Produce) -> None:
    """Pay for a production that was not cancelled, and have its items delivered."""
    city = board.own_city(game, seat, play.city)
    if not play.free:
        city.boosts.clear()
    if CARAVAN in play.aids:
        city.marker = None
        game.tell("city-marker-used", seat=seat, item=CARAVAN, city=city.square)
    if city.program:
        city.program = False
        game.tell("program-used", seat=seat, city=city.square)
    if play.rush:
        game.players[seat].trade -= play.rush
        game.tell("rushed", seat=seat, city=play.city, rush=play.rush)
    game.push(*(Deliver(seat, play.city, order) for order in play.orders))


def refund(game: Game, seat: int, play: Produce) -> None:
    """Give back the boosts of a cancelled production. Their abilities count as unused again (FAQ-38)."""
    if play.free:
        return
    player, boosts = game.players[seat], board.own_city(game, seat, play.city).boosts
    for card in (aid for aid in play.aids if aid != CARAVAN):
        goods.recover(game, seat, card)
    while boosts:
        boost = boosts.pop()
        income.take_back_for_payment(game, seat, boost.paid)
        for token in boost.paid:
            goods.recover(game, seat, token)
        player.used = [mark for mark in player.used if mark != f"{boost.source}/city"]


def as_built(table: Table, seat: int, item: str) -> str:
    """Return the item, or its upgrade if the seat knows that."""
    upgrade = UPGRADE_OF.get(item)
    return upgrade if upgrade and upgrade in powers(table, seat).unlocks else item


def deliver(game: Game, step: Deliver) -> None:
    """Put one paid item into play. It is lost if it no longer has a supply or a legal square."""
    seat, item, square = step.seat, step.order.item, step.order.square
    city = board.own_city(game, seat, step.city)
    # The first of two items may have started a battle, and its loot may have taught an upgrade.
    item = as_built(game, seat, item)
    if check_supply(game, seat, city, item) or (square and check_site(game, seat, city, item, square)):
        game.tell("item-lost", seat=seat, item=item, city=city.square)
    elif not square:
        game.tell("produced", seat=seat, item=item, city=city.square)
        if item == WALLS:
            city.walls = True
        else:
            units.recruit(game, seat, item)
    elif item in FIGURES:
        _deliver_figure(game, step, square)
    else:
        game.tell("built", seat=seat, item=item, city=city.square, square=square)
        pieces.place_piece(game, seat, city, item, square)
        if item in WONDERS:
            pieces.replace_market_wonder(game, item)
            fire(game, seat, "wonder_built")


def _deliver_figure(game: Game, step: Deliver, square: Square) -> None:
    seat, kind = step.seat, step.order.item
    first_army = kind == "army" and pieces.note_army_built(game, seat)
    if first_army and square in board.enemy_squares(game, seat):
        # What the army brings comes before the battle that placing it starts (P3).
        game.push(step)
    else:
        game.tell("built", seat=seat, item=kind, city=step.city, square=square)
        pieces.add_figure(game, seat, kind, square).new = game.phase == "start"
        encounters.enter(game, seat, square)
    if first_army:
        fire(game, seat, "first_army_built")
