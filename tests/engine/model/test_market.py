"""The numbers of the market against those of the printed components."""

from collections import Counter

import pytest

from engine.model import catalogue
from engine.model.catalogue import ARMS, PEOPLE, PIECE_ICONS, TECHS, TRACK
from engine.model.components import Icons
from engine.model.ruleset import BASE_GAME


def test_figures_and_walls():
    assert (catalogue.FIGURES, catalogue.WALLS_COST) == ({"army": 4, "scout": 6}, 7)


@pytest.mark.proves("LIMIT-2", "BUILD-2", "BUILD-5")
def test_buildings():
    # Icons are production, trade, culture, coins and combat. An upgrade names its basic form in place of a supply.
    assert {
        name: (each.cost, each.terrain, each.icons, each.star, each.upgrades or each.supply)
        for name, each in BASE_GAME.buildings.items()
    } == {
        "harbor": (7, "water", Icons(1, 2, 0, 0, 0), False, 10),
        "trading_post": (7, "desert", Icons(0, 2, 1, 0, 0), False, 6),
        "workshop": (7, "mountain", Icons(3, 0, 0, 0, 0), False, 6),
        "iron_mine": (10, "mountain", Icons(4, 0, 0, 0, 0), False, "workshop"),
        "library": (5, "grassland", Icons(0, 1, 1, 0, 0), False, 6),
        "university": (8, "grassland", Icons(0, 2, 2, 0, 0), False, "library"),
        "granary": (5, "grassland", Icons(1, 1, 0, 0, 0), False, 6),
        "aqueduct": (8, "grassland", Icons(2, 2, 0, 0, 0), False, "granary"),
        "market": (7, None, Icons(1, 1, 1, 0, 0), True, 5),
        "bank": (10, None, Icons(1, 1, 1, 1, 0), True, "market"),
        "temple": (7, None, Icons(0, 0, 2, 0, 0), True, 5),
        "cathedral": (10, None, Icons(0, 0, 3, 0, 0), True, "temple"),
        "barracks": (7, None, Icons(0, 2, 0, 0, 2), True, 5),
        "academy": (10, None, Icons(0, 2, 0, 0, 4), True, "barracks"),
    }
    assert sum(each.supply for each in BASE_GAME.buildings.values()) == 49


@pytest.mark.proves("LIMIT-4", "UNIT-2")
@pytest.mark.parametrize("arm", ["infantry", "mounted", "artillery"])
def test_ground_units(arm):
    assert Counter(BASE_GAME.decks[arm]) == {f"{arm}1": 3, f"{arm}2": 9, f"{arm}3": 3}
    assert ARMS[arm].costs == (5, 7, 9, 11)


@pytest.mark.proves("LIMIT-4")
def test_aircraft():
    assert Counter(BASE_GAME.decks["aircraft"]) == {"aircraft5": 3, "aircraft6": 3, "aircraft7": 2}
    assert ARMS["aircraft"].costs == (12,)


@pytest.mark.proves("WOND-1", "LIMIT-5")
def test_wonders():
    assert {
        name: (each.era, each.cost, each.discount and (each.discount.cost, each.discount.tech), PIECE_ICONS[name])
        for name, each in BASE_GAME.wonders.items()
    } == {
        "stonehenge": ("ancient", 10, None, Icons(culture=1)),
        "colossus": ("ancient", 15, (10, "metalworking"), Icons(culture=1)),
        "hanging_gardens": ("ancient", 15, (10, "animal_husbandry"), Icons(culture=1)),
        "oracle": ("ancient", 15, (10, "code_of_laws"), Icons(culture=1)),
        "angkor_wat": ("medieval", 20, (10, "theology"), Icons(culture=2)),
        "himeji_castle": ("medieval", 20, (15, "monarchy"), Icons(culture=2)),
        "louvre": ("medieval", 20, (15, "printing_press"), Icons(culture=2)),
        "porcelain_tower": ("medieval", 20, (15, "construction"), Icons(culture=2)),
        "panama_canal": ("modern", 25, (20, "engineering"), Icons(culture=3)),
        "statue_of_liberty": ("modern", 25, (20, "metal_casting"), Icons(culture=3)),
        "sydney_opera_house": ("modern", 25, None, Icons(culture=3)),
        "united_nations": ("modern", 20, None, Icons(culture=3)),
    }
    assert len(BASE_GAME.decks["wonders"]) == 12


@pytest.mark.proves("LIMIT-6", "HARV-4")
def test_huts_and_villages():
    faces = {back: Counter(marker.partition(".")[2] for marker in BASE_GAME.decks[back]) for back in ("hut", "village")}
    assert faces == {
        "hut": {"wheat": 5, "silk": 5, "incense": 5, "iron": 2, "spy": 3},
        "village": {"iron": 3, "spy": 3, "uranium": 2, "great_person": 2},
    }
    assert catalogue.RESOURCES == ("wheat", "silk", "incense", "iron")


@pytest.mark.proves("LIMIT-6", "GP-5")
def test_great_people():
    assert {name: each.icons for name, each in PEOPLE.items()} == {
        "artist": Icons(0, 1, 2, 0, 0),
        "builder": Icons(2, 0, 0, 1, 0),
        "general": Icons(0, 0, 0, 0, 4),
        "humanitarian": Icons(1, 1, 1, 1, 0),
        "industrialist": Icons(0, 0, 2, 1, 0),
        "scientist": Icons(1, 2, 0, 0, 0),
    }
    assert Counter(BASE_GAME.decks["people"]) == dict.fromkeys(PEOPLE, 3)


@pytest.mark.proves("CULT-6")
def test_the_culture_track():
    spaces = {
        (3, 0, "culture1"): [1, 2, 4, 5, 6],
        (3, 0, "great_person"): [3, 7],
        (5, 3, "culture2"): [8, 9, 10, 11, 13, 14],
        (5, 3, "great_person"): [12],
        (7, 6, "culture3"): [15, 16, 17, 19, 20],
        (7, 6, "great_person"): [18],
        (7, 6, "victory"): [21],
    }
    assert {n: (space.culture, space.trade, space.reward) for n, space in enumerate(TRACK, start=1)} == {
        n: space for space, numbers in spaces.items() for n in numbers
    }
    assert (sum(space.culture for space in TRACK), sum(space.trade for space in TRACK)) == (105, 63)


@pytest.mark.proves("SETUP-2", "TECH-8")
def test_there_are_36_techs_and_space_flight():
    assert Counter(tech.level for tech in BASE_GAME.techs.values()) == {1: 10, 2: 10, 3: 9, 4: 7, 5: 1}
    assert TECHS["space_flight"].level == 5
