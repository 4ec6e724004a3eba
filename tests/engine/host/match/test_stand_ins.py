"""Who plays for a person who is not there."""

import pytest

from engine.host.match import pace
from engine.host.match.state import (
    Computer,
    Late,
    LeftServer,
    Match,
    MatchSettings,
    Moment,
    OnHoliday,
    SeatControl,
    TakenOver,
)
from tests.positions import position


@pytest.mark.parametrize(
    ("presence", "agent"),
    [
        (Late(Moment(1, "city")), "cautious"),
        (TakenOver(), "strong"),
        (OnHoliday(9), "strong"),
        (LeftServer(), "strong"),
    ],
)
def test_it_is_never_an_expert_even_at_a_table_with_one(presence, agent):
    controls = [SeatControl(presence=presence), SeatControl(presence=Computer("expert"))]
    match = Match(MatchSettings(), controls, "running", position(phase="city"))
    assert pace.computer_turn(match) == (0, agent)
