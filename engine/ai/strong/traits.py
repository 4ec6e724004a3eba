"""Value the traits whose worth depends on the map and the forces, on whatever component they are printed."""

from engine.ai.strong.analysis import CITY_ACTION_VALUE, Analysis
from engine.ai.strong.victory_estimate import COIN_SOURCES
from engine.model.catalogue import ARMS, GROUND_ARMS, THRESHOLDS
from engine.model.components import Icons
from engine.model.traits import Traits
from engine.rules import board, yields


def expected_cities(analysis: Analysis) -> float:
    """Return the mean number of cities that the seat will have over its horizon."""
    cities = max(1, len(analysis.player.cities))
    return cities + max(0, 3 - cities) * min(0.65, max(0, analysis.horizon - 2) / 10)


def situational_value(analysis: Analysis, own: Traits) -> float:
    """Return the value of having these traits from now on, for those that no simple price covers."""
    return _per_round(analysis, own) * analysis.horizon + _lasting(analysis, own)


def card_value(analysis: Analysis, own: Traits) -> float:
    """Return the value of the traits of a great person card or a level of an investment."""
    plain = own.coins * analysis.coin_value + own.hand + 3 * own.extra_stacking
    return plain + situational_value(analysis, own) + civic_value(analysis, own)


def civic_value(analysis: Analysis, own: Traits) -> float:
    """Return the value of the traits that ease the culture track, the cities' work or the choice of a government."""
    steps = 1.5 if analysis.path == "culture" else 0.4  # in a round
    trade_off = analysis.coins // own.coins_per_step_trade if own.coins_per_step_trade else 0
    per_step = own.step_discount * analysis.culture_value + 0.7 * trade_off + 1.5 * own.extra_cards + 2 * own.leaps
    per_round = steps * per_step + own.production * expected_cities(analysis) * analysis.prices.production
    per_round += 1.1 * own.extra_speed + 1.5 * own.any_government + 0.8 * own.arts_for_trade + 0.5 * own.two_for_a_spy
    per_round += 0.3 * (own.immune_to_anarchy + own.uncancellable_actions + own.loot_shield) + own.closes_outskirts
    return per_round * analysis.horizon


def _per_round(analysis: Analysis, own: Traits) -> float:
    view, prices, cities = analysis.view, analysis.prices, analysis.player.cities
    at_war = analysis.path == "military"
    total = 0.9 * CITY_ACTION_VALUE * own.capital_actions + own.lone_army_speed * (0.5 if at_war else 1)
    if own.shared_production:
        outputs = [
            sum(icons.production for icons in yields.working_squares(view, analysis.me, city).values())
            for city in cities
        ]
        total += sum(max(outputs) - output for output in outputs) * prices.production
    if own.developed_production or own.developed_culture:
        each = own.developed_production * prices.production
        each += own.developed_culture * analysis.culture_value * prices.arts
        developed = sum(yields.is_developed(view, analysis.me, city) for city in cities)
        total += each * (developed + (expected_cities(analysis) - developed) * analysis.horizon / 25)
    if own.trade_per_open_water:
        outskirts = [at for city in cities for at in city.outskirts]
        waters = sum(board.is_water(view, at) and board.is_empty(view, at) for at in outskirts)
        total += own.trade_per_open_water * waters * prices.trade
    if own.unit_cost_cap:
        dearest = max(ARMS[arm].costs[analysis.traits.rank(arm) - 1] for arm in GROUND_ARMS)
        total += max(0, dearest + 1 - own.unit_cost_cap) * prices.production * (1.2 if at_war else 0.4)
    if own.second_tech_price:
        spare = analysis.income + analysis.coins - THRESHOLDS[2] - own.second_tech_price
        total += max(0.2, min(1, spare / 6)) * (25 if analysis.path == "tech" else 6)
    return total


def _lasting(analysis: Analysis, own: Traits) -> float:
    total = 0.0
    if own.combat:
        total += analysis.icons_value(Icons(combat=own.combat))
    if own.never_trumped:
        total += analysis.icons_value(Icons(combat=3))
    if own.coin_cap:
        rates = [COIN_SOURCES[source][0] for source in analysis.powers.sources if source in COIN_SOURCES]
        total += 0.4 * analysis.coin_value * sum(min(own.coin_cap, rate * analysis.horizon) for rate in rates)
    # The better of two great people is worth about a third more, and one comes every five rounds or so.
    return total + own.extra_people * 0.1 * analysis.horizon**2
