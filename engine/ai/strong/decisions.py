"""Answer the pending steps that one seat decides once, such as setup, loot and discards."""

from engine.ai.answers import answers_to
from engine.ai.strong import aims, attacks, people, policies, recruits, techs, values
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.battle_estimate import unit_strength
from engine.effects.dispatch import effect_of_reward
from engine.model import steps
from engine.model.actions import Action
from engine.model.catalogue import PERSON_CARDS, UNITS
from engine.model.geometry import AROUND, BESIDE, Square
from engine.model.state import NONE, View
from engine.rules import board, spoils


def choose_answer(analysis: Analysis) -> Action:
    """Choose the most valuable legal answer to the pending step."""
    step = analysis.view.steps[-1]
    assert isinstance(step, steps.Decision)
    return max(answers_to(analysis.choices, step), key=lambda whole: answer_value(analysis, step, whole.fields))


def answer_value(analysis: Analysis, step: steps.Step, fields: dict[str, str]) -> float:
    """Return the value of an answer to a pending step."""
    view = analysis.view
    match step:
        case steps.PlaceCapital() if "second" in fields:
            return values.metropolis_value(analysis, fields["square"], fields["second"])
        case steps.Grow():
            return values.metropolis_value(analysis, analysis.player.cities[0].square, fields["square"])
        case steps.PlaceCapital():
            ring = AROUND[fields["square"]]
            access = max(_exploration_access(view, at) for at in ring) * analysis.weights.access
            return values.site_value(analysis, fields["square"]) + 5 * access
        case steps.PlaceWonder(wonder=piece) | steps.PlacePerson(person=piece):
            return 0 if fields["square"] == NONE else values.placement_gain(analysis, piece, fields["square"])
        case steps.PlaceFigure():
            return _exploration_access(view, fields["square"])
        case steps.Displace():
            return -attacks.risk_at(analysis, fields["square"], 1)
        case steps.Discard():
            return -values.good_value(analysis, fields["card"], held=True)
        case steps.Adopt() | steps.Reform():
            return values.government_value(analysis, fields["government"].replace(NONE, analysis.player.government))
        case steps.LearnTech():
            return techs.tech_value(analysis, fields["tech"])
        case steps.TakeResource():
            return values.resource_value(analysis, fields["resource"])
        case steps.SaveUnit():
            return unit_strength(view, analysis.me, fields["unit"]) if fields["unit"] in UNITS else 0
        case steps.AdoptPolicy():
            return policies.policy_value(analysis, fields["policy"])
        case steps.DropPolicy():
            return -policies.policy_value(analysis, fields["policy"])
        case steps.SwitchPolicy() if analysis.cautious:
            return fields["policy"] == NONE
        case steps.SwitchPolicy():
            return policies.switch_gain(analysis, fields)
        case steps.FreeUnits():
            arms = [arm for arm in fields.values() if arm != NONE]
            # A free unit is always taken, and a mix of types is harder to trump.
            return sum(10 + recruits.new_unit_value(analysis, arm) for arm in arms) + 0.4 * len(set(arms))
        case steps.KeepPerson():
            return values.piece_value(analysis, fields["person"])
        case steps.KeepCard():
            card = fields["card"]
            marker = values.piece_value(analysis, PERSON_CARDS[card].type) if card in PERSON_CARDS else 0
            return values.good_value(analysis, card) + marker
        case steps.Leap():
            return values.space_value(analysis, int(fields["space"]))
        case steps.Reward():
            return aims.value(analysis, effect_of_reward(step), fields, step.subject)
        case steps.BattleCard():
            return people.battle_card_value(analysis, fields["card"])
        case steps.Loot():
            return _loot_value(analysis, step, fields) / spoils.PRICES.get(fields["prize"], 1)
        case _:
            return 0


def _exploration_access(view: View, at: Square) -> float:
    """Score how well a figure here is placed to walk straight onto a face-down tile and found a city on it."""
    if board.is_water(view, at):
        return 0
    tiles = [board.face_down_tile(view, beyond) for beyond in BESIDE[at]]
    ring = [board.face_down_tile(view, beyond) for beyond in AROUND[at]]
    return max((ring.count(tile) for tile in tiles if tile), default=0)


def _loot_value(analysis: Analysis, step: steps.Loot, fields: dict[str, str]) -> float:
    loser, prize = analysis.view.players[step.loser], fields["prize"]
    harm_weight = analysis.harm_weight(step.loser)
    match prize:
        case "trade":
            taken = min(spoils.LOOT_AMOUNT, loser.trade)
            return -techs.trade_cost(analysis, -taken) + taken * harm_weight * (
                1 + (analysis.path_of(step.loser) == "tech")
            )
        case "culture":
            return min(spoils.LOOT_AMOUNT, loser.culture) * (analysis.culture_value + harm_weight)
        case "resource" | "card":
            return values.good_value(analysis, fields["good"]) + values.CARD_VALUE * harm_weight
        case "tech":
            return techs.tech_value(analysis, fields["tech"]) + 6
        case "discard_coin" | "steal_coin":
            harm = attacks.coin_discard_value(analysis, step.loser, fields["source"])
            return harm + analysis.coin_value * (prize == "steal_coin")
        case _:
            return 0
