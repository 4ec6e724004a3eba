"""Choose each city's action and the steps on the culture track in City Management."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from msgspec.structs import replace

from engine.ai.strong import attacks, cards, recruits, techs, values
from engine.ai.strong.analysis import WIN_VALUE, Analysis, ScoredAction
from engine.ai.strong.victory_estimate import COIN_SOURCES
from engine.model.actions import Action, joined
from engine.model.catalogue import ARMS, BUILDINGS, CARAVAN, FIGURES, TRACK, WALLS, WONDERS
from engine.model.geometry import Square
from engine.model.state import NONE, City
from engine.rules import board, city_actions, culture, pieces, production, yields
from engine.rules.harvest import resources_in_reach
from engine.rules.powers import figures_left

_PROGRAM_DISCOUNT = 0.75  # the share of its gain that a building program keeps when it serves a later round
_CARAVAN_PRICE = 0.5  # enough to keep it when rushing is free


@dataclass(frozen=True, slots=True)
class Purchase:
    """A purchase is an item that a city could build, with its value in points and its cost in production."""

    value: float
    item: str
    cost: int
    square: Square | None = None

    def fields(self, suffix: str = "") -> dict[str, str]:
        """Return the action fields that order it. The suffix "2" makes it the second item of `build_two`."""
        return {f"item{suffix}": self.item, **({f"square{suffix}": self.square} if self.square else {})}


def choose_city_action(analysis: Analysis) -> Action | None:
    """Choose the next action. Cards, abilities and the track come first, since what they give may serve a city."""
    if not analysis.cautious and (
        action := analysis.best_legal([*cards.scored_actions(analysis), *_culture_track_actions(analysis)])
    ):
        return action
    idle = city_actions.idle_cities(analysis.view, analysis.me)
    options = [sorted(open_city_actions(analysis, city), key=lambda option: -option[0]) for city in idle]
    options = [scored for scored in options if scored]  # a second action may have nothing left that it can be
    # The city with most to lose by waiting goes first: another might take its token, its trade or its wonder.
    options.sort(key=lambda scored: _fallback_value(scored) - scored[0][0])
    return next((action for scored in options if (action := analysis.best_legal(scored, floor=-1))), None)


def _fallback_value(scored: list[ScoredAction]) -> float:
    """Return the value of the best action of another kind than the first."""
    return max((value for value, action in scored if action.kind != scored[0][1].kind), default=0)


def _culture_coin_abilities(analysis: Analysis) -> list[tuple[int, bool]]:
    """Return the price of each ability that buys a coin with culture, and whether it is unused this round.

    The list is empty unless the seat pursues the economic victory.
    """
    return [
        (ability.culture, f"{source}/{ability.timing}" not in analysis.player.used)
        for source, ability in analysis.powers.abilities
        if ability.culture
        and source in COIN_SOURCES
        and values.has_room_for_coin(analysis, source)
        and analysis.path == "economic"
    ]


def _culture_track_actions(analysis: Analysis) -> Iterator[ScoredAction]:
    player = analysis.player
    if culture.check_advance(analysis.view, analysis.me):
        return
    rest = [culture.price(analysis.view, analysis.me, space + 1) for space in range(player.track, len(TRACK))]
    step = max(
        analysis.choices.completions(Action("culture")),
        key=lambda whole: values.space_value(analysis, int(whole.fields["space"])),
    )
    tokens, trade = rest[int(step.fields["space"]) - 1 - player.track]
    if player.culture >= sum(each for each, _ in rest) and player.trade >= sum(each for _, each in rest):
        yield WIN_VALUE, step
    elif player.culture - tokens >= sum(price for price, _ in _culture_coin_abilities(analysis)):
        # The score is tiny so that the cards in hand are played before another is drawn.
        yield min(0.01, values.culture_step_value(analysis) - techs.trade_cost(analysis, trade)), step


def _arts_value(analysis: Analysis, amount: int) -> float:
    player, total = analysis.player, amount * analysis.culture_value
    for price, unused in _culture_coin_abilities(analysis):
        coin = analysis.coin_value * analysis.weights.arts_for_coins
        wanted = price * (1 + unused) - player.culture
        total += 0.2 * coin * max(0, min(amount, wanted)) / price
        if unused and player.culture < price:
            total += 0.6 * coin * min(1, amount / (price - player.culture)) ** 2
    return total


def open_city_actions(analysis: Analysis, city: City) -> list[ScoredAction]:
    """Return the city's scored actions, with a building program if it can start one."""
    view, me = analysis.view, analysis.me
    scored = list(_scored_city_actions(analysis, city))
    if "building_programs" not in view.ruleset.features:
        return scored
    scored = [(value, action) for value, action in scored if _play_of(action) not in city.taken]
    if city_actions.check_idle(view, me, city, "program"):
        return scored
    plain, doubled = (_best_order_value(analysis, each) for each in (city, replace(city, program=True)))
    program = Action("program", {"city": city.square})
    other = max((value for value, action in scored if _play_of(action) != "produce"), default=0)
    if city_actions.actions_left(view, me, city) > 1 and "produce" not in city.taken:
        # It goes first, if it adds more to this turn's production than another action would bring.
        return [*scored, (doubled + 0.01, program)] if doubled - plain > other else scored
    later = _PROGRAM_DISCOUNT * (doubled - max(plain, other)) if analysis.horizon > 1.5 else 0
    return [*scored, (later, program)]


def _play_of(action: Action) -> str:
    """Return the kind of city action that this is, or that it is a boost for."""
    return action.kind if action.kind in ("arts", "harvest") else "produce"


def _best_order_value(analysis: Analysis, city: City) -> float:
    """Return the most that the city gains by producing, without a boost."""
    view, me = analysis.view, analysis.me
    output = yields.production(view, me, city)
    rushes = [(value, production.rush_price(view, me, cost - output)) for value, cost, _ in _orders(analysis, city)]
    trade = analysis.player.trade
    return max((value - techs.trade_cost(analysis, rush) for value, rush in rushes if rush <= trade), default=0)


def _purchases(analysis: Analysis, city: City) -> list[Purchase]:
    def compute() -> list[Purchase]:
        items = production.on_offer(analysis.view, analysis.me)
        return [_weighted(analysis, each) for item in items if (each := _best_purchase(analysis, city, item))]

    return analysis.cached(("purchases", city.square), compute)


def _weighted(analysis: Analysis, purchase: Purchase) -> Purchase:
    """Return the purchase with its value changed by the weights for its kind and for the item itself."""
    weights, item = analysis.weights, purchase.item
    if item in FIGURES:
        scale = weights.army if item == "army" else weights.scout
    else:
        scale = weights.unit if item in ARMS else weights.wonder if item in WONDERS else weights.building
    return Purchase(purchase.value * scale + analysis.extra(item), item, purchase.cost, purchase.square)


def _orders(analysis: Analysis, city: City) -> list[tuple[float, int, Action]]:
    """Return the value, the cost and the action of each thing, or pair of things, that the city could produce."""
    purchases, where = _purchases(analysis, city), {"city": city.square}
    orders = [(each.value, each.cost, Action("build", where | each.fields())) for each in purchases]
    if analysis.traits.builds_two and "builds_two" not in analysis.player.used:
        best = sorted(purchases, key=lambda each: -each.value)[:6]
        orders += [
            (
                one.value + 0.8 * two.value,
                one.cost + two.cost,
                Action("build_two", where | one.fields() | two.fields("2")),
            )
            for one in best
            for two in best
            if one.value >= two.value and (not one.square or one.square != two.square)
        ]
    return orders


def _scored_city_actions(analysis: Analysis, city: City) -> Iterator[ScoredAction]:
    view, me, where = analysis.view, analysis.me, {"city": city.square}
    yield _arts_value(analysis, yields.culture(view, me, city)), Action("arts", where)
    if not analysis.cautious and city_actions.trade_converter(view, me):
        yield -techs.trade_cost(analysis, -yields.culture(view, me, city)), Action("arts", {**where, "yield": "trade"})
    shown = [name for name in dict.fromkeys(resources_in_reach(view, me, city)) if view.market[name]]
    for name in shown:
        value = values.resource_value(analysis, name) * analysis.weights.harvest
        harvest = Action("harvest", {**where, "resource": name})
        if analysis.traits.harvests_two and "harvests_two" not in analysis.player.used:
            for other in shown:
                yield value + 0.8 * values.resource_value(analysis, other), harvest.with_("resource2", other)
            harvest = harvest.with_("resource2", NONE)
        yield value, harvest

    output = yields.production(view, me, city)
    boosts = [] if analysis.cautious else cards.production_boosts(analysis, city)
    for value, cost, action in _orders(analysis, city):
        for amount, price, aided in _with_aids(analysis, city, action) if cost > output else [(0, 0.0, action)]:
            if (rush := production.rush_price(view, me, cost - output - amount)) <= analysis.player.trade:
                yield value - price - techs.trade_cost(analysis, rush), aided
        for amount, price, boost in boosts if cost > output else ():
            rush = production.rush_price(view, me, cost - output - amount)
            if rush <= analysis.player.trade:
                yield value - price - techs.trade_cost(analysis, rush), boost
    if analysis.traits.builds_free and "builds_free" not in analysis.player.used:
        for each in _purchases(analysis, city):
            if each.item in BUILDINGS or each.item == WALLS:
                # The free building is best kept for a city that could not pay for it.
                yield each.value + (0.1 if each.cost > output else -0.1), Action("build_free", where | each.fields())


def _with_aids(analysis: Analysis, city: City, order: Action) -> list[tuple[int, float, Action]]:
    """Return the production, the cost and the action of each way to help an order with a caravan or a card, or not."""
    items = [item for field, item in order.fields.items() if field.startswith("item")]
    if not (aids := production.aids_for(analysis.view, analysis.me, city, items)):
        return [(0, 0, order)]
    ways = [] if analysis.cautious else [way for size in range(len(aids)) for way in combinations(aids, size + 1)]
    prices = {aid: _CARAVAN_PRICE if aid == CARAVAN else values.one_use_price(analysis) / 2 for aid in aids}
    return [
        (sum(aids[aid] for aid in way), sum(prices[aid] for aid in way), order.with_("aid", joined(way) or NONE))
        for way in ((), *ways)
    ]


def _best_purchase(analysis: Analysis, city: City, item: str) -> Purchase | None:
    """Return the item as a purchase on its best square, or None if it is unavailable or no square gains by it."""
    view, me = analysis.view, analysis.me
    cost = production.cost(view, me, item)
    if item in ARMS:
        left = view.deck_sizes[item] + len(view.discards.get(item, ()))
        return Purchase(recruits.new_unit_value(analysis, item), item, cost) if left else None
    if item == WALLS:
        return None if city.walls else Purchase(recruits.walls_value(analysis, city), item, cost)
    if (item in FIGURES and not figures_left(view, me, item)) or (
        item in BUILDINGS and board.buildings_left(view, item) <= 0
    ):
        return None
    if item in FIGURES:
        squares = pieces.figure_squares(view, me, city, item)
        plots = [(recruits.new_figure_value(analysis, item, at), at) for at in squares]
    else:
        plots = [(values.placement_gain(analysis, item, at), at) for at in city.outskirts]
    extra = attacks.trigger_value(analysis, "wonder_built") if item in WONDERS else 0
    if item == "army" and "army built" not in analysis.player.used:
        extra = attacks.trigger_value(analysis, "first_army_built")
    for value, at in sorted(plots, reverse=True):
        if value > 0 and not production.check_site(view, me, city, item, at):
            return Purchase(value + extra, item, cost, at)
    return None
