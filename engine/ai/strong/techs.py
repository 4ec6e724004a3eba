"""Value each tech, plan the order of research, and derive from that plan what spending trade costs."""

from engine.ai.strong import traits, values
from engine.ai.strong.analysis import CITY_ACTION_VALUE, WIN_VALUE, Analysis
from engine.ai.strong.battle_estimate import hand_size
from engine.ai.strong.victory_estimate import COIN_SOURCES
from engine.model import vocabulary as effects
from engine.model.actions import Action
from engine.model.catalogue import (
    ARMS,
    BUILDINGS,
    COMPONENTS,
    MAX_TRADE,
    TECHS,
    THRESHOLDS,
    TRACK,
    UNITS,
    WALLS,
)
from engine.model.components import Tech
from engine.model.state import NONE
from engine.rules import board, research
from engine.rules.powers import card_with, stacking_limit

_ROUNDS_PLANNED = 4
_LOSS_PER_ROUND = 0.25  # the share of its value that a tech loses for each round of delay
_SPARE_TRADE_SHARE = 0.35  # the share of its price that trade has when no planned tech needs it
_EXTRA_TECH_VALUE = 6  # a tech besides the round's research fills a place in the pyramid, and saves a round


def tech_value(analysis: Analysis, name: str) -> float:
    """Return the value of learning this tech: its place in the pyramid, traits, abilities and unlocks."""

    def compute() -> float:
        card = TECHS[name]
        if card.traits.tech_victory:
            return WIN_VALUE
        return (
            values.pyramid_place_value(analysis, card.level)
            + _traits_value(analysis, card)
            + _abilities_value(analysis, name)
            + sum(_unlock_value(analysis, thing) for thing in card.unlocks) * analysis.weights.unlocks
            + _unshared_value(analysis, name)
            + analysis.extra(name)
        )

    return analysis.cached(("tech", name), compute)


def _unshared_value(analysis: Analysis, name: str) -> float:
    """Return the value of the trade that the seat would keep by researching a tech that no rival knows."""
    if not analysis.traits.keeps_trade or any(name in analysis.view.players[each].techs for each in analysis.rivals):
        return 0
    return 0.5 * analysis.income * analysis.prices.trade


def filler_value(analysis: Analysis, row: int) -> float:
    """Return the value of a card that fills a space in this row of the pyramid. A higher space is dearer to fill."""
    return values.pyramid_place_value(analysis, row) + _EXTRA_TECH_VALUE + 2 * row


def _traits_value(analysis: Analysis, card: Tech) -> float:
    new, old, horizon, weights = card.traits, analysis.traits, analysis.horizon, analysis.weights
    at_war, cities = analysis.path == "military", len(analysis.player.cities)
    total = new.coins * analysis.coin_value + new.hand + 1.5 * horizon * new.builds_two * (1 + at_war)
    total += max(0, new.cities - old.cities) * max(0, horizon - 1) * (13 if cities == old.cities else 8)
    total += min(2, max(0, new.speed - old.speed)) * (horizon * 1.1 + 12 * at_war / (old.speed - 1)) * weights.speed
    total += (new.crosses_water > old.crosses_water) * (2 + 4 * at_war) + new.breaks_walls * 8 * at_war
    if new.coins_per_production:
        total += analysis.coins // new.coins_per_production * cities * analysis.prices.production * horizon
    if at_war and new.stacking > old.stacking:
        total += {2: 30, 3: 10}.get(stacking_limit(analysis.view, analysis.me), 0)
    total += traits.civic_value(analysis, new) + (values.growth_value(analysis) if new.grows_capital else 0)
    arming = any(isinstance(trigger.effect, effects.Arm) for trigger in COMPONENTS[analysis.player.civ].triggers)
    for arm in ARMS:
        if (ranks := new.rank(arm) - old.rank(arm)) > 0:
            held = sum(UNITS[unit].arm == arm for unit in analysis.hand.units)
            share = min(1, hand_size(analysis.view, analysis.me, 3) / max(1, len(analysis.hand.units)))
            strength = ranks * (held * share + 0.5 + at_war) * weights.ranks
            total += strength * analysis.prices.strength + analysis.defence_value(strength) + 10 * arming
    return total


def _abilities_value(analysis: Analysis, name: str) -> float:
    total = 0.0
    for_coins = [each for each in TECHS[name].abilities if isinstance(each.effect, effects.Coin)]
    if name in COIN_SOURCES:
        rate, cap = COIN_SOURCES[name]
        price = sum(3 * len(each.pay) + 0.6 * (each.trade + each.culture) for each in for_coins)
        total += (
            min(cap, rate * (analysis.horizon + 0.5))
            * max(0, analysis.coin_value - price)
            * analysis.weights.coin_source
        )
    for ability in (each for each in TECHS[name].abilities if each not in for_coins):
        if isinstance(ability.effect, effects.FreeBuild):
            total += values.effect_value(analysis, ability.effect) * analysis.horizon
            continue
        if not ability.pay:
            total += 2 * analysis.prices.strength
            continue
        gain = values.effect_value(analysis, ability.effect) / len(ability.pay)
        held = sum(token.endswith(ability.pay[0]) for token in (*analysis.player.resources, *analysis.hand.markers))
        total += gain * (min(held, 2) * 0.7 + 0.3)
        if ability.pay[0] in values.harvestable_resources(analysis):
            total += max(0, gain - 0.7 * CITY_ACTION_VALUE) * 0.6 * analysis.horizon
    return total


def _unlock_value(analysis: Analysis, thing: str) -> float:
    view, cities = analysis.view, analysis.player.cities
    if thing == WALLS:
        return 1 + analysis.defence_value(4) / 2
    if thing not in BUILDINGS:
        name = thing.removeprefix("government:")
        return max(
            0, values.government_value(analysis, name) - values.government_value(analysis, analysis.player.government)
        )
    building = BUILDINGS[thing]
    upgraded, gains = 0.0, []
    for city in cities:
        basic = [at for at, piece in city.pieces.items() if piece == building.upgrades]
        upgraded += sum(values.placement_gain(analysis, thing, at) for at in basic)
        if building.star and any(piece in BUILDINGS and BUILDINGS[piece].star for piece in city.pieces.values()):
            continue
        plots = [
            values.placement_gain(analysis, thing, at)
            for at in city.outskirts
            if (terrain := board.terrain(view, at)) == building.terrain or (not building.terrain and terrain != "water")
        ]
        gains += sorted(plots)[-1 if building.star else -3 :]
    # A city that is yet to be founded will have a plot or two as well.
    gains += [0.7 * values.piece_value(analysis, thing)] * (len(cities) < 3)
    known = sum(name in analysis.powers.unlocks for name in view.ruleset.buildings)
    best = sorted(gains, reverse=True)[: min(4, board.buildings_left(view, thing))]
    return upgraded + sum(max(0, gain - 0.7 * CITY_ACTION_VALUE) for gain in best) * 0.75 * 0.8**known


def _unlearned_by_level(analysis: Analysis) -> dict[int, list[tuple[float, str]]]:
    """Return the techs still to learn with their values, by level and with the best first."""

    def compute() -> dict[int, list[tuple[float, str]]]:
        unlearned: dict[int, list[tuple[float, str]]] = {level: [] for level in THRESHOLDS}
        for name, card in analysis.view.ruleset.techs.items():
            if name not in analysis.player.techs:
                unlearned[card.level].append((tech_value(analysis, name), name))
        return {level: sorted(ranked, reverse=True) for level, ranked in unlearned.items()}

    return analysis.cached("unlearned techs", compute)


def _other_trade_spending(analysis: Analysis) -> int:
    """Return the trade that goes to other things than research each round."""
    if analysis.path == "culture":
        return 2 * TRACK[min(analysis.player.track + 1, len(TRACK) - 1)].trade
    abilities = analysis.powers.abilities if analysis.path == "economic" else ()
    return sum(
        ability.trade
        for source, ability in abilities
        if source in COIN_SOURCES and values.has_room_for_coin(analysis, source)
    )


def plan_research(analysis: Analysis, trade: int) -> tuple[float, str | None]:
    """Plan the next rounds of research, starting with `trade`. Return the plan's value and its tech for this round."""
    view, me, unlearned = analysis.view, analysis.me, _unlearned_by_level(analysis)
    known = analysis.cached("rows", lambda: [len(row) for row in research.rows(view, me).values()])
    needed = analysis.cached("thresholds", lambda: {level: research.threshold(view, me, level) for level in THRESHOLDS})
    income = analysis.cached("spare income", lambda: max(0, analysis.income - _other_trade_spending(analysis)))
    spare_trade_price = _SPARE_TRADE_SHARE * analysis.prices.trade * analysis.weights.spare_trade
    discount = max(0.1, 1 - _LOSS_PER_ROUND * analysis.weights.research_delay)

    def later_value(ahead: int, trade: int, learned: tuple[int, ...]) -> float:
        if ahead == _ROUNDS_PLANNED:
            return 0
        trade = min(MAX_TRADE, trade + income + ahead)
        return discount * analysis.cached((ahead, trade, learned), lambda: best(ahead, trade, learned))[0]

    def best(ahead: int, trade: int, learned: tuple[int, ...]) -> tuple[float, str | None]:
        found: tuple[float, str | None] = (
            later_value(ahead + 1, trade, learned) + spare_trade_price * trade * (not ahead),
            None,
        )
        for row, (level, ranked) in enumerate(unlearned.items()):
            room = not row or known[row - 1] + learned[row - 1] >= known[row] + learned[row] + 2
            if room and trade >= needed[level] and learned[row] < len(ranked):
                value, name = ranked[learned[row]]
                kept, more = min(trade, analysis.coins), (*learned[:row], learned[row] + 1, *learned[row + 1 :])
                if (
                    total := value + later_value(ahead + 1, kept, more) + spare_trade_price * kept * (not ahead)
                ) > found[0]:
                    found = total, name
        return found

    return analysis.cached(("plan", trade), lambda: best(0, trade, (0,) * len(unlearned)))


def trade_cost(analysis: Analysis, amount: int) -> float:
    """Return the cost of spending this much trade before this round's research. A negative amount is a gain.

    Trade that research would use up anyway is nearly free.
    """
    if not amount:
        return 0
    trade = analysis.player.trade
    left = max(0, min(MAX_TRADE, trade - amount))
    lost = plan_research(analysis, trade)[0] - plan_research(analysis, left)[0] + 0.15 * (trade - left)
    return lost * analysis.weights.trade_spent


def purchase_cost(analysis: Analysis, amount: int) -> float:
    """Return the cost of spending this much trade in Start of Turn, with this round's trade still to come."""
    before, after = (min(MAX_TRADE, analysis.player.trade + analysis.income - spent) for spent in (0, amount))
    return plan_research(analysis, before)[0] - plan_research(analysis, after)[0] + 0.15 * (before - after)


def choose_research(analysis: Analysis) -> Action | None:
    """Choose the tech that the plan has for this round, or return None to save the trade."""
    name = plan_research(analysis, analysis.player.trade)[1]
    name = _better_when_lowered(analysis, name) or name
    if not name:
        return None
    action, price = Action("research", {"tech": name}), analysis.traits.second_tech_price
    if not price:
        return analysis.choices.complete(action)
    trade, coins = analysis.player.trade, analysis.coins
    cost = (min(trade, coins) - min(trade - price, coins)) * analysis.prices.trade

    def gain(whole: Action) -> float:
        second = whole.fields.get("tech2", NONE)
        return 0 if second == NONE else tech_value(analysis, second) + _EXTRA_TECH_VALUE - cost

    return max(analysis.choices.completions(action), key=gain)


def _better_when_lowered(analysis: Analysis, planned: str | None) -> str | None:
    """Return a tech that fits the pyramid only with a card that lowers it, if it is worth that card."""
    view, me = analysis.view, analysis.me
    if analysis.cautious or not card_with(view, me, "lowers_tech"):
        return None
    bar = values.one_use_price(analysis) + (tech_value(analysis, planned) if planned else 0)
    lowered = [
        (tech_value(analysis, name), name)
        for name in view.ruleset.techs
        if research.check_learn(view, me, name) and not research.check_research(view, me, name)
    ]
    return max((each for each in lowered if each[0] > bar), default=(0, None))[1]


def learnable(analysis: Analysis) -> list[tuple[float, str]]:
    """Return the value and name of each tech that fits the pyramid, if it were learned besides the research."""
    return [
        (tech_value(analysis, name) + _EXTRA_TECH_VALUE, name)
        for name in analysis.view.ruleset.techs
        if not research.check_learn(analysis.view, analysis.me, name)
    ]


def best_free_tech(analysis: Analysis, rivals: list[int], level: int = max(THRESHOLDS)) -> tuple[float, str] | None:
    """Return the value and name of the best tech, up to `level`, that could be learned free from these rivals."""
    view = analysis.view
    options = [
        (tech_value(analysis, name) + _EXTRA_TECH_VALUE, name)
        for rival in rivals
        for name in view.players[rival].techs
        if TECHS[name].level <= level and not research.check_learn(view, analysis.me, name)
    ]
    return max(options, default=None)
