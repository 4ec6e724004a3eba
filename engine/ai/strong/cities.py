"""City Management: each city's action, and the culture track."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.ai.strong import attacks, cards, settling, techs, values
from engine.ai.strong.analysis import WIN, Idea, Outlook
from engine.ai.strong.battle_estimate import average_strength, hand_size
from engine.ai.strong.victory_estimate import MINTS, capital
from engine.model.actions import Action
from engine.model.catalogue import ARMS, BUILDINGS, COMPONENTS, FIGURES, TRACK, UNITS, WALLS, WONDERS
from engine.model.geometry import AROUND, Square, steps_apart
from engine.model.state import NONE, City
from engine.rules import battle, board, city_actions, culture, production, units, yields
from engine.rules.powers import figures_left, stacking_limit


@dataclass(frozen=True, slots=True)
class Purchase:
    worth: float
    item: str
    cost: int
    square: Square | None = None

    def fields(self, suffix: str = "") -> dict[str, str]:
        return {f"item{suffix}": self.item, **({f"square{suffix}": self.square} if self.square else {})}


def manage(outlook: Outlook) -> Action | None:
    """Cards, abilities and the track come first, since what they give may serve a city; then the best action."""
    if not outlook.cautious and (action := outlook.first_legal([*cards.ideas(outlook), *_advance(outlook)])):
        return action
    idle = city_actions.idle_cities(outlook.view, outlook.me)
    options = [sorted(_ideas(outlook, city), key=lambda idea: -idea[0]) for city in idle]
    # The city with most to lose by waiting goes first: another might take its token, its trade or its wonder.
    options.sort(key=lambda ideas: _fallback(ideas) - ideas[0][0])
    return next((action for ideas in options if (action := outlook.first_legal(ideas, floor=-1))), None)


def _fallback(ideas: list[Idea]) -> float:
    return max((merit for merit, action in ideas if action.kind != ideas[0][1].kind), default=0)


def _minting(outlook: Outlook) -> list[tuple[int, bool]]:
    """The culture that each coin-making ability asks for, and whether it is still to be used this round."""
    return [
        (ability.culture, f"{source}/{ability.timing}" not in outlook.player.used)
        for source, ability in outlook.powers.abilities
        if ability.culture and source in MINTS and values.has_room(outlook, source) and outlook.path == "economic"
    ]


def _advance(outlook: Outlook) -> Iterator[Idea]:
    player = outlook.player
    if culture.check_advance(outlook.view, outlook.me):
        return
    space = TRACK[player.track]
    rest = TRACK[player.track :]
    if player.culture >= sum(each.culture for each in rest) and player.trade >= sum(each.trade for each in rest):
        yield WIN, Action("culture")
    elif player.culture - space.culture >= sum(price for price, _ in _minting(outlook)):
        # Worth next to nothing, so that the cards in hand are played before another is drawn.
        yield min(0.01, values.step(outlook) - techs.trade_cost(outlook, space.trade)), Action("culture")


def _arts(outlook: Outlook, amount: int) -> float:
    player, total = outlook.player, amount * outlook.culture
    for price, fresh in _minting(outlook):
        wanted = price * (1 + fresh) - player.culture
        total += 0.2 * outlook.coin * max(0, min(amount, wanted)) / price
        if fresh and player.culture < price:
            total += 0.6 * outlook.coin * min(1, amount / (price - player.culture)) ** 2
    return total


def _ideas(outlook: Outlook, city: City) -> Iterator[Idea]:
    view, me, where = outlook.view, outlook.me, {"city": city.square}
    yield _arts(outlook, yields.culture(view, me, city)), Action("arts", where)
    shown = [name for name in dict.fromkeys(city_actions.resource_icons(view, me, city).values()) if view.market[name]]
    for name in shown:
        merit, harvest = values.resource(outlook, name), Action("harvest", {**where, "resource": name})
        if outlook.traits.harvests_two and "harvests_two" not in outlook.player.used:
            for other in shown:
                yield merit + 0.8 * values.resource(outlook, other), harvest.with_("resource2", other)
            harvest = harvest.with_("resource2", NONE)
        yield merit, harvest

    purchases = [each for item in production.on_offer(view, me) if (each := _appraise(outlook, city, item))]
    made = yields.production(view, me, city)
    orders = [(each.worth, each.cost, Action("build", where | each.fields())) for each in purchases]
    if outlook.traits.builds_two and "builds_two" not in outlook.player.used:
        best = sorted(purchases, key=lambda each: -each.worth)[:6]
        orders += [
            (
                one.worth + 0.8 * two.worth,
                one.cost + two.cost,
                Action("build_two", where | one.fields() | two.fields("2")),
            )
            for one in best
            for two in best
            if one.worth >= two.worth and (not one.square or one.square != two.square)
        ]
    boosts = [] if outlook.cautious else cards.boosts(outlook, city)
    for merit, cost, action in orders:
        if (rush := production.rush_price(view, me, cost - made)) <= outlook.player.trade:
            yield merit - techs.trade_cost(outlook, rush), action
        for amount, price, boost in boosts if cost > made else ():
            rush = production.rush_price(view, me, cost - made - amount)
            if rush <= outlook.player.trade:
                yield merit - price - techs.trade_cost(outlook, rush), boost
    if outlook.traits.builds_free and "builds_free" not in outlook.player.used:
        for each in purchases:
            if each.item in BUILDINGS or each.item == WALLS:
                # Best kept for a city that could not pay.
                yield each.worth + (0.1 if each.cost > made else -0.1), Action("build_free", where | each.fields())


def _appraise(outlook: Outlook, city: City, item: str) -> Purchase | None:
    view, me = outlook.view, outlook.me
    cost = production.cost(view, me, item)
    if item in ARMS:
        left = view.deck_sizes[item] + len(view.discards.get(item, ()))
        return Purchase(_unit(outlook, item), item, cost) if left else None
    if item == WALLS:
        return None if city.walls else Purchase(1 + city.capital + outlook.safety(battle.WALLS_BONUS, city), item, cost)
    if (item in FIGURES and not figures_left(view, me, item)) or (
        item in BUILDINGS and board.buildings_left(view, item) <= 0
    ):
        return None
    if item in FIGURES:
        plots = [(figure(outlook, item, at), at) for at in AROUND[city.square]]
    else:
        plots = [(values.placing(outlook, item, at), at) for at in AROUND[city.square]]
    extra = _fanfare(outlook) if item in WONDERS else 0
    for merit, at in sorted(plots, reverse=True):
        if merit > 0 and not production.check_site(view, me, city, item, at):
            return Purchase(merit + extra, item, cost, at)
    return None


def _fanfare(outlook: Outlook) -> float:
    triggers = COMPONENTS[outlook.player.civ].triggers
    return sum(values.gain(outlook, trigger.effect) for trigger in triggers if "wonder_built" in trigger.on)


def _unit(outlook: Outlook, arm: str) -> float:
    view, me, held = outlook.view, outlook.me, outlook.hand.units
    deck = ARMS[arm].strengths
    strength = units.strength(view, me, f"{arm}{deck[len(deck) // 2]}")
    # Beyond a full hand, a unit only helps by being better than the rest, or by replacing losses.
    surplus = max(0.3, (strength - average_strength(view, me)) * 0.8 + 0.3)
    stack = stacking_limit(view, me) + 1 if outlook.path == "military" else 1
    in_attack = strength if len(held) < hand_size(view, me, min(stack, 4)) else surplus
    in_defence = strength if len(held) < hand_size(view, me, 1, capital(view, me)) else surplus
    merit = in_attack * max(outlook.prices.strength, min(4.5, outlook.horizon)) + 1.5 * in_defence
    return merit + outlook.safety(in_defence) - 0.4 * sum(UNITS[unit].arm == arm for unit in held)


def figure(outlook: Outlook, kind: str, at: Square) -> float:
    """Of a new figure on this square."""
    view, player = outlook.view, outlook.player
    count = sum(each.kind == kind for each in player.figures)
    if at in outlook.enemies:
        if kind == "scout" or outlook.cautious:
            return 0
        return 4 + attacks.attack(outlook, at, 1 + battle.armies_at(view, outlook.me, at), origin=at)
    if kind == "scout" or (outlook.traits.armies_found and settling.founders_wanted(outlook) > count):
        merit, goal = outlook.once("new scout", lambda: settling.new_scout(outlook, count))
        if kind == "scout" or merit > 10:
            return merit - 0.4 * steps_apart(at, goal) - attacks.risk(outlook, at, 0)
    if outlook.path == "military":
        needed = min(4, stacking_limit(view, outlook.me) + 1)
        merit = 20 if count < needed - 1 else 12 if count < needed else 3
        return merit - 0.4 * steps_apart(at, capital(view, outlook.victim).square)
    if outlook.leader is not None and not outlook.cautious and count < 3 and (raid := attacks.raid(outlook, at)) > 0:
        return raid / (1 + count / 2)
    errands = [*view.markers, *view.unexplored]
    busy = min(1, outlook.horizon / 5) * (1 if errands else 0.5)
    sacrifices = outlook.traits.sacrifices and outlook.path == "tech"
    merit = (17, 9, 4, 1)[min(count, 3)] * busy + 10 * (sacrifices and count < 4)
    return merit - 0.2 * min((steps_apart(at, errand) for errand in errands), default=0)
