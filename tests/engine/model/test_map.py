"""The tiles and layouts against figures taken from the printed ones."""

import hashlib
from collections import Counter

import pytest

from engine.model.catalogue import LAND, TILES
from engine.model.components import Icons
from engine.model.geometry import AROUND, XY, tile_squares
from engine.model.ruleset import BASE_GAME


def laid(tile, facing="N"):
    """Return the tile's codes by square, when it lies at A1 with this facing."""
    return dict(zip(tile_squares("A1", facing), TILES[tile], strict=True))


def extras(squares):
    return Counter(code.partition("+")[2] for code in squares if "+" in code)


def test_terrain_has_its_standard_icons():
    assert {code: (LAND[code].terrain, LAND[code].icons) for code in "GFMDW"} == {
        "G": ("grassland", Icons()),
        "F": ("forest", Icons(production=2)),
        "M": ("mountain", Icons(production=1)),
        "D": ("desert", Icons(trade=1)),
        "W": ("water", Icons(trade=1)),
    }


def test_an_extra_adds_to_the_standard_icons():
    assert LAND["F+wheat"].icons == Icons(production=2, resource="wheat")
    assert LAND["M+coin"].icons == Icons(production=1, coins=1)
    assert LAND["W+culture"].icons == Icons(trade=1, culture=1)


@pytest.mark.parametrize(
    ("tile", "capital", "production", "trade", "resources"),
    [
        ("america", "C2", 5, 3, {"incense", "silk"}),
        ("china", "B2", 5, 3, {"iron"}),
        ("egypt", "B2", 5, 4, {"wheat"}),
        ("germany", "C2", 5, 3, {"iron"}),
        ("rome", "C3", 6, 3, {"iron"}),
        ("russia", "C2", 6, 3, set()),
    ],
)
def test_the_advised_capital_has_these_outskirts(tile, capital, production, trade, resources):
    squares = laid(tile)
    around = [LAND[squares[square]].icons for square in AROUND[capital]]
    assert [square for square, code in squares.items() if "*" in code] == [capital]
    assert sum(icons.production for icons in around) == production
    assert sum(icons.trade for icons in around) == trade
    assert {icons.resource for icons in around} - {None} == resources


@pytest.mark.proves("HARV-4")
def test_the_twenty_tiles_add_up():
    squares = [code for tile in BASE_GAME.tiles.values() for code in tile]
    assert Counter(code[0] for code in squares) == {"G": 58, "F": 61, "M": 75, "D": 59, "W": 67}
    assert extras(squares) == {
        "wheat": 10, "silk": 9, "incense": 7, "iron": 8, "coin": 2, "culture": 6, "hut": 20, "village": 8,
    }  # fmt: skip


def test_every_square_is_in_its_place():
    # Totals miss two squares that are swapped. The digest is that of the tiles' original transcription.
    text = " ".join(" ".join([name, *TILES[name]]) for name in sorted(BASE_GAME.tiles))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "7575accfafe4acb0"


def test_only_neutral_tiles_have_markers_and_each_has_two():
    found = {name: (extras(tile)["hut"], extras(tile)["village"]) for name, tile in BASE_GAME.tiles.items()}
    assert len(BASE_GAME.neutral_tiles) == 14
    assert {found[name] for name in BASE_GAME.neutral_tiles} == {(2, 0), (1, 1)}
    assert {found[name] for name in BASE_GAME.civilizations} == {(0, 0)}


@pytest.mark.proves("EXPL-3")
@pytest.mark.parametrize(
    ("facing", "north"),
    [("N", "M+iron M W G"), ("E", "W D F M+iron"), ("S", "F+wheat W D W"), ("W", "G W F F+wheat")],
)
def test_turning_a_tile(facing, north):
    squares = laid("america", facing)
    assert [squares[f"{column}1"] for column in "ABCD"] == north.split()
    assert len(squares) == 16


@pytest.mark.proves("SETUP-9")
@pytest.mark.parametrize(
    ("players", "homes", "neutral"),
    [
        (2, [(4, 0, "S"), (0, 12, "N")], {0: [0], 4: [0, 4], 8: [0, 4], 12: [4]}),
        (3, [(6, 0, "S"), (12, 12, "W"), (0, 12, "E")], {4: [4, 8], 8: [2, 6, 10], 12: [4, 8]}),
        (
            4,
            [(0, 0, "S"), (12, 0, "S"), (12, 12, "N"), (0, 12, "N")],
            {0: [4, 8], 4: [0, 4, 8, 12], 8: [0, 4, 8, 12], 12: [4, 8]},
        ),
    ],
)
def test_layouts(players, homes, neutral):
    layout = BASE_GAME.layouts[players]
    assert [(*XY[corner], facing) for corner, facing in layout.homes] == homes
    assert sorted(XY[corner] for corner in layout.neutral) == sorted((x, y) for y, row in neutral.items() for x in row)
