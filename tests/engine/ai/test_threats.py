"""The terms of defence that `expert` weighs and `strong` does not."""

import pytest
from msgspec.structs import replace

from engine.ai.agent import Seat
from engine.ai.strong import attacks, settling, threats
from engine.ai.strong.analysis import STRONG, Analysis
from engine.ai.strong.weights import Weights
from tests.engine.ai.test_strong import UNITS
from tests.positions import position

ARMED = {"units": [*UNITS, *UNITS, "infantry3"]}


def without_and_with(game, **weight):
    weights = Weights(**weight)
    return (Analysis(Seat(game, 0), style=style) for style in (STRONG, replace(STRONG, peace=weights, war=weights)))


@pytest.mark.parametrize(
    ("phase", "first", "moves"),
    [("movement", "egypt", [2, 2]), ("movement", "germany", [0, 1]), ("movement", "china", [1, 0]),
     ("city", "egypt", [0, 0]), ("city", "china", [0, 1])],
)  # fmt: skip
def test_the_first_player_of_a_round_is_the_last_of_the_next_so_rivals_move_twice_between(phase, first, moves):
    game = position(seats=["egypt", "germany", "china"], phase=phase, first=first)
    assert [threats.moves_before(game, rival, 0) for rival in (1, 2)] == moves


def test_a_square_two_moves_from_an_enemy_stack_is_at_risk_only_if_it_moves_twice():
    def risks(first):
        game = position(phase="movement", first=first, germany={"armies": ["K8"] * 2, **ARMED})
        return [attacks.risk_at(analysis, "G8", 1) for analysis in without_and_with(game, turn_order=1)]

    assert risks("egypt")[1] > risks("egypt")[0] == risks("germany")[1] == 0


def test_the_largest_stack_in_reach_of_a_city_counts_besides_the_nearest():
    game = position(phase="city", egypt={"units": UNITS}, germany={"armies": ["E3", "E3", "D3"], **ARMED})
    usual, wary = without_and_with(game, assault=1)
    assert wary.defence_value(2) > usual.defence_value(2) > 0


def test_strength_is_worth_more_only_to_a_seat_that_trails_in_arms():
    def prices(own):
        game = position(phase="city", egypt=own, germany={"armies": ["H5"], "units": UNITS, "techs": ["chivalry"]})
        return [analysis.prices.strength for analysis in without_and_with(game, arms_race=5)]

    (weak, weak_racing), (strong, strong_racing) = (
        prices({}),
        prices({**ARMED, "techs": ["gunpowder", "metal_casting"]}),
    )
    assert weak_racing > weak and strong_racing == strong


def test_a_site_beside_an_enemy_stack_loses_more_than_one_far_from_it():
    game = position(phase="movement", egypt={"scouts": ["F6"]}, germany={"armies": ["J8"] * 2, **ARMED})
    usual, wary = map(settling.site_values, without_and_with(game, site_risk=1))
    assert usual["G8"] - wary["G8"] > usual["C7"] - wary["C7"] > 0
