"""The expansion's box against its printed components, and how it combines with the base game's."""

import hashlib
from collections import Counter

import pytest

from engine.model import catalogue
from engine.model.catalogue import LAND, PIECE_ICONS, TILES, Lookup
from engine.model.components import Icons
from engine.model.geometry import AROUND, tile_squares
from engine.model.ruleset import BASE_GAME, EVERYTHING, ruleset_with

BOTH = ruleset_with(("wisdom_and_warfare",))


def added(kind):
    return {name: thing for name, thing in getattr(BOTH, kind).items() if name not in getattr(BASE_GAME, kind)}


@pytest.mark.proves("WW-10")
def test_the_stocks_add_up():
    assert (len(BOTH.civilizations), len(BOTH.neutral_tiles), len(BOTH.relics)) == (12, 20, 2)
    assert Counter(tech.level for tech in BOTH.techs.values()) == {1: 11, 2: 12, 3: 10, 4: 7, 5: 1}
    assert Counter(wonder.era for wonder in BOTH.wonders.values()) == {"ancient": 6, "medieval": 6, "modern": 6}
    assert [len(BOTH.decks[f"culture{level}"]) for level in (1, 2, 3)] == [23, 21, 15]
    assert sum(building.supply for building in BOTH.buildings.values()) == 54


@pytest.mark.proves("WW-3", "WW-4")
def test_the_layouts_are_the_base_games():
    assert BOTH.layouts == BASE_GAME.layouts and set(BOTH.layouts) == {2, 3, 4}


@pytest.mark.proves("WW-5", "WW-11", "WW-19")
def test_the_unit_cards_replace_the_old_ones():
    ground = {
        f"{arm}_{strength}_{health}": (arm, strength, health, 5)
        for arm in ("infantry", "mounted", "artillery")
        for strength, health in ((1, 3), (2, 2), (3, 1))
    }
    assert {name: (unit.arm, unit.strength, unit.health, BOTH.copies[name]) for name, unit in BOTH.units.items()} == {
        **ground,
        "aircraft_5_7": ("aircraft", 5, 7, 2),
        "aircraft_6_6": ("aircraft", 6, 6, 4),
        "aircraft_7_5": ("aircraft", 7, 5, 2),
    }
    assert sum(len(BOTH.decks[arm]) for arm in catalogue.ARMS) == 53


@pytest.mark.proves("WW-11", "WW-41")
def test_the_eight_governments_keep_their_names_and_get_new_cards():
    assert BOTH.governments == {name: f"government:{name}_2" for name in BASE_GAME.governments}
    assert not set(BASE_GAME.governments.values()) & set(BOTH.components)
    assert all(BOTH.techs[tech] == card for tech, card in BASE_GAME.techs.items())


@pytest.mark.proves("WW-51")
def test_the_policies_share_four_cards():
    cards = [
        ("expansionism", "urban_development"),
        ("pacifism", "military_tradition"),
        ("natural_religion", "organized_religion"),
        ("rationalism", "patronage"),
    ]
    other_sides = {one: other for card in cards for one, other in (card, card[::-1])}
    assert {name: policy.other_side for name, policy in BOTH.policies.items()} == other_sides


def test_techs():
    assert {name: (tech.level, tech.unlocks, tech.traits.coins) for name, tech in added("techs").items()} == {
        "navy": (1, ("shipyard",), 0),
        "logistics": (2, (), 0),
        "bureaucracy": (2, (), 1),
        "education": (3, (), 0),
    }


def test_wonders():
    assert {
        name: (each.era, each.cost, each.discount and (each.discount.cost, each.discount.tech), PIECE_ICONS[name])
        for name, each in added("wonders").items()
    } == {
        "great_lighthouse": ("ancient", 15, (10, "navigation"), Icons(culture=1)),
        "statue_of_zeus": ("ancient", 15, None, Icons(culture=1)),
        "leonardos_workshop": ("medieval", 20, (15, "mathematics"), Icons(culture=2)),
        "notre_dame": ("medieval", 20, (15, "education"), Icons(culture=2)),
        "internet": ("modern", 25, (15, "computers"), Icons(culture=3)),
        "pentagon": ("modern", 25, (15, "ballistics"), Icons(culture=3)),
    }


@pytest.mark.proves("WW-85")
def test_culture_cards():
    assert {
        name: (card.level, BOTH.copies[name], [use.timing for use in (card, card.otherwise) if use])
        for name, card in added("cards").items()
    } == {
        "barbarian_encampment": (1, 2, ["start"]),
        "migrants": (1, 2, ["city", "movement"]),
        "colonists": (2, 2, ["city", "movement"]),
        "roaming_horde": (2, 2, ["movement"]),
        "immigrants": (3, 2, ["city", "movement"]),
        "supply_drop": (3, 2, ["start", "city"]),
    }


def test_the_shipyard():
    assert {
        name: (each.cost, each.terrain, each.icons, each.star, each.upgrades, each.supply)
        for name, each in added("buildings").items()
    } == {"shipyard": (5, "water", Icons(production=2, combat=2), True, None, 5)}


@pytest.mark.proves("WW-13")
def test_city_states():
    assert BOTH.city_states == {
        "city_state_trade": Icons(trade=3),
        "city_state_culture": Icons(culture=3),
        "city_state_coin": Icons(production=1, coins=1),
        "city_state_military": Icons(culture=1, combat=2),
        "city_state_resource": Icons(production=1, trade=1, resource="any"),
    }
    assert sorted(BOTH.decks["city_states"]) == sorted(BOTH.city_states)


def test_huts_and_villages():
    assert {back: Counter(marker.partition(".")[2] for marker in BOTH.decks[back]) for back in ("hut", "village")} == {
        "hut": {"wheat": 5, "silk": 5, "incense": 5, "iron": 2, "spy": 5, "uranium": 1, "city_state": 2},
        "village": {"iron": 3, "spy": 3, "uranium": 3, "great_person": 2, "city_state": 3, "wealth": 1},
    }


@pytest.mark.parametrize(
    ("tile", "capital", "sums", "resources"),
    [  # production, trade, culture, coins
        ("aztecs", "C2", [7, 3, 0, 1], set()),
        ("england", "C3", [6, 3, 1, 0], {"silk", "wheat"}),
        ("france", "B2", [5, 3, 0, 0], {"iron", "silk", "wheat"}),
        ("japan", "B3", [6, 3, 0, 1], {"iron", "silk"}),
        ("mongols", "B3", [6, 4, 0, 0], {"incense", "silk"}),
        ("zulu", "B2", [5, 3, 0, 0], {"incense", "silk"}),
    ],
)
def test_the_advised_capital_has_these_outskirts(tile, capital, sums, resources):
    squares = dict(zip(tile_squares("A1"), TILES[tile], strict=True))
    around = [LAND[squares[square]].icons for square in AROUND[capital]]
    assert [square for square, code in squares.items() if "*" in code] == [capital]
    assert [
        sum(getattr(icons, name) for icons in around) for name in ("production", "trade", "culture", "coins")
    ] == sums
    assert {icons.resource for icons in around} - {None} == resources


def test_the_twelve_tiles_add_up():
    squares = [code for tile in added("tiles").values() for code in tile]
    assert Counter(code[0] for code in squares) == {"G": 35, "F": 43, "M": 38, "D": 33, "W": 43}
    assert Counter(extra for code in squares for extra in code.split("+")[1:]) == {
        "wheat": 9, "silk": 11, "incense": 5, "iron": 5, "coin": 4, "culture": 2, "hut": 4, "village": 4,
        "ark": 1, "attila": 1,
    }  # fmt: skip


def test_every_square_is_in_its_place():
    # The digest is that of the tiles' original transcription.
    text = " ".join(" ".join([name, *TILES[name]]) for name in sorted(added("tiles")))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "ec97676c12421874"


@pytest.mark.proves("WW-1")
def test_the_base_game_has_none_of_it():
    assert (BASE_GAME.features, BASE_GAME.policies, BASE_GAME.city_states, BASE_GAME.relics) == (set(), {}, {}, ())
    assert EVERYTHING.names == BASE_GAME.names | BOTH.names | ruleset_with(("fame_and_fortune",)).names


@pytest.mark.parametrize("name", [name for name, table in vars(catalogue).items() if isinstance(table, Lookup)])
def test_the_catalogue_can_be_looked_up_but_not_listed(name):
    table = getattr(catalogue, name)
    for listing in (list, dict, reversed, lambda table: table.values(), lambda table: table.items()):
        with pytest.raises(TypeError):
            listing(table)
    assert "nothing" not in table and table.get("nothing") is None


def test_every_table_of_components_in_the_catalogue_is_such_a_lookup():
    boxed = {*EVERYTHING.names, *EVERYTHING.tiles} - set(catalogue.PEOPLE)
    tables = {name: table for name, table in vars(catalogue).items() if type(table) is dict and name.isupper()}
    assert [name for name, table in tables.items() if boxed & set(table)] == []
