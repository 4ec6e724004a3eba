"""Value social policies, and find the switches that are worth making."""

from collections.abc import Iterator

from engine.ai.strong import traits, values
from engine.ai.strong.analysis import Analysis
from engine.model import vocabulary as effects
from engine.model.catalogue import POLICIES
from engine.model.state import NONE
from engine.rules import income

CLEAR_GAIN = 5.0
"""A switch must gain more than this many points, so that policies do not go to and fro with the estimates."""


def policy_value(analysis: Analysis, name: str) -> float:
    """Return the value of holding this policy from now on."""

    def compute() -> float:
        card, horizon = POLICIES[name], analysis.horizon
        per_round = sum(_ability_value(analysis, ability) for ability in card.abilities)
        frequency = 0.6 if analysis.path == "military" else 0.2
        per_round += frequency * sum(values.effect_value(analysis, trigger.effect) for trigger in card.triggers)
        # A coin counts towards victory just as well if it comes with a later city.
        can_wait = traits.expected_cities(analysis) > len(analysis.player.cities) + 0.4
        coin = 0.6 * horizon if can_wait else analysis.coin_value
        huts = card.traits.scouts_take_huts * horizon / 3
        return per_round * horizon + card.traits.coins * coin + huts + traits.situational_value(analysis, card.traits)

    return analysis.cached(("policy", name), compute)


def _ability_value(analysis: Analysis, ability: effects.Ability) -> float:
    """Return what a policy's ability brings in an average round."""
    view, player = analysis.view, analysis.player
    match effect := ability.effect:
        case effects.Gain():
            coming = (traits.expected_cities(analysis) - len(player.cities)) * ("city" in effect.per)
            # Scouts come and go, so it counts on one for half of the time whatever it has now.
            amount = effect.amount + 0.5 if "scout" in effect.per else income.amount(view, analysis.me, effect) + coming
            return amount * sum(values.good_value(analysis, good) for good in income.goods_of(effect))
        case effects.BuyTech():
            # It is paid for with the trade that coins have kept from the last research.
            kept = analysis.coins + 0.5 * analysis.horizon
            levels = sum(price <= kept for price in effect.prices)
            return levels * (10 if analysis.path == "tech" else 2.5) * min(1, analysis.horizon / 3)
        case effects.DrawCard():
            gain = values.CARD_VALUE - ability.culture * analysis.culture_value
            return gain * (0.8 if player.track else 0.4)
        case _:
            return values.effect_value(analysis, effect)


def switch_gain(analysis: Analysis, fields: dict[str, str]) -> float:
    """Return what the switches in these fields gain, beyond the `CLEAR_GAIN` that each must."""
    return sum(
        policy_value(analysis, into) - policy_value(analysis, fields[f"policy{field[4:]}"]) - CLEAR_GAIN
        for field, into in fields.items()
        if field.startswith("into")
    )


def best_switches(analysis: Analysis, most: int) -> Iterator[tuple[float, dict[str, str]]]:
    """Yield the gain and the fields of up to `most` switches, each the best that is left, if any is worth making."""
    held, untouched = list(analysis.player.policies), list(analysis.player.policies)
    fields: dict[str, str] = {}
    for n in range(1, min(most, len(held)) + 1):
        suffix = str(n) if fields else ""
        gain, old, new = max(
            (switch_gain(analysis, {"policy": old, "into": new}), old, new)
            for old in untouched
            for new, card in analysis.view.ruleset.policies.items()
            if new not in held and (card.other_side == old or card.other_side not in held)
        )
        if gain <= 0:
            fields[f"policy{suffix}"] = NONE
            break
        fields |= {f"policy{suffix}": old, f"into{suffix}": new}
        untouched.remove(old)
        held[held.index(old)] = new
    if "into" in fields:
        yield switch_gain(analysis, fields) + CLEAR_GAIN, fields
