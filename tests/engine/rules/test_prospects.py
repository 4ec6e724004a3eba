"""Who could win within a round, by public facts."""

import pytest

from engine.rules import prospects
from tests.positions import position

# With Egypt's Construction, which counts as level I, this is the pyramid that Space Flight needs (TECH-8).
PYRAMID = [
    *("masonry", "writing", "philosophy", "navigation"),
    *("chivalry", "irrigation", "monarchy", "sailing"),
    *("biology", "theology", "steam_power"),
    *("ballistics", "mass_media"),
]


@pytest.mark.parametrize(
    ("egypt", "victories"),
    [
        ({}, []),
        ({"techs": PYRAMID, "trade": 26}, ["tech"]),
        ({"techs": PYRAMID, "trade": 0}, []),
        ({"techs": PYRAMID[:-1], "trade": 26}, []),
        ({"track": 20, "culture": 7, "trade": 6}, ["culture"]),
        ({"track": 20, "culture": 0, "trade": 6}, []),
        ({"track": 18, "culture": 14, "trade": 27}, []),
        ({"tokens": {"sheet": 13}}, ["economic"]),
        ({"tokens": {"sheet": 12}}, []),
        ({"tokens": {"sheet": 12}, "techs": ["pottery"]}, ["economic"]),
        ({"armies": ["L3"]}, ["military"]),
        ({"armies": ["K3"]}, []),
        ({"cities": ["K3"]}, ["military"]),
        ({"cities": ["J3"]}, []),
        ({"scouts": ["L3"]}, []),
    ],
)
def test_the_victories_within_a_round(egypt, victories):
    """Germany's capital is on N3. The last steps of the culture track cost 7 culture and 6 trade each."""
    assert prospects.within_a_round(position(egypt=egypt), 0) == victories


def test_only_techs_that_fill_the_winning_pyramid_count():
    level_one = ["masonry", "writing", "philosophy", "navigation", "pottery", "currency"]
    assert prospects.progress(position(egypt={"techs": level_one}), 0)["tech"] == 5
