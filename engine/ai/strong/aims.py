"""Value a finished use of an effect by its fields, for effects with few enough uses to try them all."""

from engine.ai.strong import attacks, investments, recruits, settling, techs, values
from engine.ai.strong.analysis import CITY_ACTION_VALUE, Analysis
from engine.ai.strong.victory_estimate import capital
from engine.model import vocabulary as effects
from engine.model.actions import split
from engine.model.catalogue import ARMS, FIGURES, WALLS
from engine.model.geometry import Square, steps_apart
from engine.model.state import NONE
from engine.rules import battle, board, goods, pieces, production, yields

TRIED_IN_FULL = (
    effects.FreeBuild | effects.DiscardCoins | effects.GiveCoin | effects.DrawCards | effects.Convert
    | effects.FillPyramid | effects.Regroup | effects.CrossTheEdge | effects.AllArts
)  # fmt: skip
"""The effects of cards and abilities that are aimed in this way. So is any effect that comes as a reward."""

_FURTHER_BUILD_SHARE = 0.6  # of the best free building's value, for each that follows it


def value(analysis: Analysis, effect: effects.Effect, fields: dict[str, str], subject: Square = "") -> float:
    """Return what this use gains. `subject` is the square that set a trigger off."""
    view, me = analysis.view, analysis.me
    match effect:
        case effects.FreeBuild():
            return _item_value(analysis, fields, subject) * (1 + _FURTHER_BUILD_SHARE * (effect.count - 1))
        case effects.Recruit():
            return _item_value(analysis, fields, subject)
        case effects.Invest():
            return investments.marker_value(analysis, fields["investment"])
        case effects.FreeTech():
            return techs.tech_value(analysis, fields["tech"])
        case effects.Wound():
            return _wound_value(analysis, fields)
        case effects.DiscardCoins():
            return _discards_value(analysis, effect, fields)
        case effects.GiveCoin():
            cost = analysis.coin_value + attacks.coin_gift_cost(analysis, int(fields["rival"]))
            return values.free_steps_value(analysis, 1) - cost
        case effects.DrawCards():
            return effect.count * values.good_value(analysis, fields["deck"])
        case effects.Convert():
            culture = int(fields["amount"]) * (1 if fields["gain"] == "culture" else -1)
            return culture * analysis.culture_value - techs.trade_cost(analysis, culture)
        case effects.FillPyramid():
            return techs.filler_value(analysis, int(fields["row"]))
        case effects.Regroup() | effects.CrossTheEdge():
            return _lift_value(analysis, fields)
        case effects.AllArts():
            culture = sum(yields.culture(view, me, city) for city in analysis.player.cities)
            return culture * analysis.culture_value - CITY_ACTION_VALUE - (fields.get("traded", NONE) != NONE)
        case _:
            return 0


def _item_value(analysis: Analysis, fields: dict[str, str], subject: Square) -> float:
    view, me, item = analysis.view, analysis.me, fields["item"]
    if item == NONE:
        return 0
    if item in ARMS:
        return recruits.new_unit_value(analysis, item)
    if item == WALLS:
        return recruits.walls_value(analysis, board.own_city(view, me, fields["city"]))
    if item in FIGURES:
        return recruits.new_figure_value(analysis, item, fields.get("square", subject))
    return values.placement_gain(analysis, production.as_built(view, me, item), fields["square"])


def _wound_value(analysis: Analysis, fields: dict[str, str]) -> float:
    """Prefer the wound that takes most off the enemy's total, and then the unit that is nearest to death."""
    fight = analysis.view.battle
    assert fight
    enemies = battle.standing(fight, 1 - battle.side_of(fight, analysis.me))
    unit, wounds = next(each for each in enemies if str(each.front) == fields["front1"]), int(fields["wounds1"])
    return battle.worth(fight, unit) - battle.worth(fight, unit, wounds) + 1 / (1 + unit.health - unit.wounds)


def _discards_value(analysis: Analysis, effect: effects.DiscardCoins, fields: dict[str, str]) -> float:
    if effect.rivals:
        victims = [int(seat) for field, seat in fields.items() if field.startswith("rival")]
    else:
        victims = [rival for rival in analysis.rivals if goods.losable_coins(analysis.view, rival)]
    sources = [source for field, source in fields.items() if field.startswith("source")]
    return sum(attacks.coin_discard_value(analysis, *each) for each in zip(victims, sources, strict=False))


def _lift_value(analysis: Analysis, fields: dict[str, str]) -> float:
    """Return the gain of bringing armies nearer to the capital that the seat means to take, or scouts to their work."""
    view, origin, to = analysis.view, fields["origin"], fields["to"]
    stack = board.figures_at(view, analysis.me, origin)
    kinds = split(fields["figures"]) if "figures" in fields else pieces.kinds(stack)
    gain = attacks.risk_at(analysis, origin, kinds.count("army")) - attacks.risk_at(analysis, to, kinds.count("army"))
    if analysis.path == "military":
        target = capital(view, analysis.conquest_target).square
        rounds = (steps_apart(origin, target) - steps_apart(to, target)) / analysis.traits.speed
        gain += attacks.ARMY_VALUE * kinds.count("army") * rounds
    if "scout" in kinds:
        worth = settling.best_site_value if settling.founders_wanted(analysis) > 0 else settling.gathering_value
        gain += worth(analysis, to) - worth(analysis, origin)
    return gain
