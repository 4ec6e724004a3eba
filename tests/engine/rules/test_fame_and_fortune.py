"""What no single position shows of Fame and Fortune: its tiles, the map for five, and what setup deals."""

from collections import Counter

import pytest

from engine import referee
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import LAND, TILES, WONDERS
from engine.model.geometry import AROUND, AT, BESIDE, XY, around_both, tile_squares
from engine.model.messages import Refused
from engine.model.ruleset import BASE_GAME
from engine.model.state import Variants
from engine.rules import board, setup, victory
from tests.positions import position

FAME = Variants.named(["fame_and_fortune"])
NEW_TILES = [tile for tile in FAME.ruleset.tiles if tile not in BASE_GAME.tiles]
# The map for five, with one character for each two squares by two: a seat's number, or n for a neutral tile.
FIVE = """
......nn......
....nnnnnn....
....nn11nn....
55nnnn11nnnn22
55nnnn..nnnn22
nnnnnn..nnnnnn
nnnnnn..nnnnnn
.nn44nnnn33nn.
.nn44nnnn33nn.
"""


def variants(*options):
    return Variants.named(["fame_and_fortune", *options])


def printed(tiles):
    return Counter(part for tile in tiles for square in TILES[tile] for part in square.replace("*", "").split("+"))


@pytest.mark.proves("FF-2", "FF-3")
def test_the_box_adds_components_and_replaces_none():
    ruleset = FAME.ruleset
    assert (len(ruleset.civilizations), len(ruleset.neutral_tiles), len(ruleset.wonders)) == (10, 21, 21)
    assert Counter(tech.level for name, tech in ruleset.techs.items() if name not in BASE_GAME.techs) == {
        1: 1, 2: 1, 3: 1, 4: 1,
    }  # fmt: skip
    assert (len(ruleset.relics), len(ruleset.investments)) == (3, 4)
    assert all(ruleset.components[name] == component for name, component in BASE_GAME.components.items())


@pytest.mark.proves("FF-2", "FF-95")
def test_the_tiles_add_up_to_the_printed_totals():
    assert printed(NEW_TILES) == {
        "G": 28, "F": 39, "M": 33, "D": 15, "W": 61, "wheat": 8, "silk": 6, "incense": 7, "iron": 4, "coin": 3,
        "culture": 3, "hut": 4, "village": 4, "atlantis": 1, "school_of_confucius": 1, "seven_cities_of_gold": 1,
    }  # fmt: skip
    neutral = printed(FAME.ruleset.neutral_tiles)
    assert (neutral["hut"], neutral["village"]) == (24, 12)


@pytest.mark.parametrize(
    ("tile", "centres", "production", "trade", "resources"),
    [
        ("arabia", ["C3"], 6, 3, ["incense", "silk"]),
        ("greece", ["C2"], 6, 3, ["incense", "silk"]),
        ("spain", ["C2"], 6, 3, ["incense", "iron", "wheat"]),
        ("india", ["B2", "C2"], 7, 3, ["incense"]),
        ("india", ["B3", "C3"], 6, 5, []),
        ("india", ["B2", "B3"], 8, 4, []),
        ("india", ["C2", "C3"], 7, 3, ["incense"]),
    ],
)
def test_a_home_tile_gives_its_capital_the_printed_icons(tile, centres, production, trade, resources):
    codes = dict(zip(tile_squares("A1"), TILES[tile], strict=True))
    outskirts = around_both(*centres) if centres[1:] else AROUND[centres[0]]
    icons = [LAND[codes[square].replace("*", "")].icons for square in outskirts]
    assert (sum(each.production for each in icons), sum(each.trade for each in icons)) == (production, trade)
    assert sorted(each.resource for each in icons if each.resource) == resources


@pytest.mark.proves("FF-22")
def test_the_map_for_five_is_the_printed_one():
    layout = FAME.ruleset.layouts[5]
    tiles = [
        *((corner, "n") for corner in layout.neutral),
        *((at, str(n + 1)) for n, (at, _) in enumerate(layout.homes)),
    ]
    laid = sorted((square, mark) for corner, mark in tiles for square in tile_squares(corner))
    rows = FIVE.split()
    drawn = ((AT[x, y], rows[y // 2][x // 2]) for x in range(28) for y in range(18))
    assert laid == sorted((square, mark) for square, mark in drawn if mark != ".")
    assert [facing for _, facing in layout.homes] == ["S", "W", "N", "N", "E"]


@pytest.mark.proves("FF-23")
@pytest.mark.parametrize(("players", "on_the_edge"), [(2, 44), (3, 54), (4, 60), (5, 82)])
def test_the_outer_edge_leaves_out_the_rim_of_the_hole(players, on_the_edge):
    edge = board.outer_edge_of(referee.new_game("edge", [None] * players, FAME)[0])
    assert len(edge) == on_the_edge
    if players == 5:
        hole = [square for square, (x, y) in XY.items() if 12 <= x <= 15 and 8 <= y <= 13]
        assert edge.isdisjoint(beside for square in hole for beside in BESIDE[square])


@pytest.mark.proves("FF-22")
def test_smaller_maps_draw_from_all_the_neutral_tiles():
    games = [referee.new_game(str(seed), [None] * 4, FAME)[0] for seed in range(8)]
    assert {tile for game in games for tile in game.face_down.values()} == set(FAME.ruleset.neutral_tiles)


@pytest.mark.proves("FF-10", "FF-11", "WW-93")
@pytest.mark.parametrize(("options", "left_out"), [([], 9), (["wisdom_and_warfare"], 15)])
@pytest.mark.parametrize(("civ", "ancient_on_sale"), [("china", 4), ("egypt", 3)])
def test_the_wonder_deck_has_four_of_each_era(options, left_out, civ, ancient_on_sale):
    game = referee.new_game("wonders", [civ, "rome"], variants(*options))[0]
    eras = [WONDERS[wonder].era for wonder in (*game.wonders, *reversed(game.decks["wonders"]))]
    assert eras == ["ancient"] * ancient_on_sale + ["medieval"] * 4 + ["modern"] * 4
    assert (len(game.wonders), len(game.left_out)) == (4, left_out)


@pytest.mark.proves("FF-4", "FF-5")
def test_without_investments_there_is_no_arabia_or_machu_picchu():
    without = variants("without_investments")
    with pytest.raises(Refused, match="no-civ-needs-investments"):
        referee.new_game("arabia", ["arabia", "rome"], without)
    assert "arabia" not in setup.playable(without)
    assert "machu_picchu" not in without.ruleset.decks["wonders"]


@pytest.mark.proves("FF-8", "FF-21")
def test_five_seats_need_the_expansion_and_for_the_advanced_setup_all_ten_civilizations():
    assert setup.check_civs([None] * 5, Variants())
    assert not setup.check_civs([None] * 5, variants("advanced_setup"))
    assert setup.check_civs([None] * 5, variants("advanced_setup", "without_investments"))
    assert setup.check_civs([None] * 6, FAME)


@pytest.mark.proves("FF-8")
def test_investments_and_newton_score_nothing_in_a_tie():
    game = position(
        variants=["fame_and_fortune", "tie_breaker"],
        phase="research",
        egypt={"pieces": {"B2": "scientist"}, "people": ["isaac_newton"], "investments": {"infrastructure": 3}},
        germany={"pieces": {"M2": "scientist"}},
        play=["egypt ability row=1"],
    )
    assert victory.score(game, 0) == victory.score(game, 1)


@pytest.mark.proves("FF-35", "FIG-5")
def test_a_free_army_asks_for_confirmation_only_where_it_attacks():
    game = position(variants=["fame_and_fortune"], egypt={"techs": ["plastics"]}, germany={"armies": ["B2"]})
    attack, peaceful = (
        Choices(game, 0).question(Action("ability", {"ability": "plastics", "item": "army", "square": square}))
        for square in ("B2", "B3")
    )
    assert (attack.field, attack.confirm, peaceful) == ("attack", True, None)
