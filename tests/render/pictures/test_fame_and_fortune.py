"""What the pictures show of Fame and Fortune, and of its map for five."""

import pytest
from PIL import ImageChops

from engine.model.geometry import COLUMNS
from engine.model.state import Battle, Figure, Side
from engine.views import view_of
from render import pictures
from render.pictures.canvas import Canvas
from render.pictures.map_changes import MapChanges, changes_between
from render.pictures.map_painter import MapPainter, map_squares, whole_map
from render.pictures.pages.maps import map_parts
from render.pictures.picture import size_of
from tests.positions import position
from tests.render.pictures.samples import (
    BOTH,
    FAME,
    NAMES,
    assert_fit_to_post,
    crowded_game,
    decode,
    new_game,
    public_view,
)


def with_egypt(**egypt):
    return position(variants=list(FAME), egypt=egypt)


def test_the_largest_pictures_of_five_seats_fit_discords_limits():
    game = crowded_game(5, BOTH)
    assert_fit_to_post(pictures.board(public_view(game), "en"))
    assert_fit_to_post(pictures.sheet(view_of(game, 0), "en", NAMES, 0))
    assert_fit_to_post(pictures.legend("en", game.ruleset))


def test_the_parts_of_the_widest_map_cover_it_and_fit_the_buttons():
    view = public_view(new_game(5, FAME))
    rows = map_parts(view)
    assert len(rows) <= 4
    assert max(map(len, rows)) <= 5
    assert all(any(area.contains(square) for row in rows for area in row) for square in map_squares(view))
    assert "W13 to AB18" in pictures.map_part(view, "en", rows[-1][-1]).alt


def test_every_column_and_row_of_the_widest_map_is_named(monkeypatch):
    view, drawn = public_view(new_game(5, FAME)), set()
    monkeypatch.setattr(Canvas, "text", lambda _, text, *__, **___: drawn.add(text))
    MapPainter(Canvas(1, 1), view, whole_map(view), 0, 0, 80).draw_coordinates(74, 52)
    assert drawn == {*COLUMNS, *map(str, range(1, 19))}


def test_the_console_shows_only_a_part_of_the_widest_map():
    game = crowded_game(5, FAME)
    player = game.players[0]
    player.cities, player.figures = player.cities[:1], []
    assert size_of(pictures.overview(view_of(game, 0), "en").data) == (14 * 60 + 92, 10 * 60 + 92)
    player.figures = [Figure(game.new_id(), "army", "A9")]
    assert size_of(pictures.overview(view_of(game, 0), "en", ["AB9"]).data) == (7 * 100 + 92, 5 * 100 + 92)


@pytest.mark.parametrize(
    ("egypt", "told", "square"),
    [
        ({"second_centre": "D3"}, "Metropolis on C3 and D3.", "D3"),
        ({"second_centre": "C2"}, "Metropolis on C3 and C2.", "C2"),
        ({"city_markers": {"C3": "fortification"}}, "Fortification on C3.", "C3"),
        ({"city_markers": {"C3": "caravan"}}, "Caravan on C3.", "C3"),
    ],
)
def test_what_a_city_gains_is_drawn_and_is_news(egypt, told, square):
    plain, view = view_of(with_egypt(), 0), view_of(with_egypt(**egypt), 0)
    picture = pictures.overview(view, "en")
    assert told in picture.alt
    assert picture.data != pictures.overview(plain, "en").data
    assert pictures.overview_contents(view) != pictures.overview_contents(plain)
    assert changes_between(plain, view) == MapChanges([], [square], [], [])


def test_a_used_marker_is_no_loss_and_a_flood_is_news():
    before, after = with_egypt(city_markers={"C3": "caravan"}), with_egypt()
    after.land["F5"] = "W"
    assert changes_between(before, after) == MapChanges([], ["F5"], [], [])


def test_a_closeup_of_either_centre_shows_the_whole_metropolis():
    view = public_view(with_egypt(second_centre="D3"))
    one, other = (pictures.closeup(view, "en", centre, ["B2", "E4"]) for centre in ("C3", "D3"))
    assert all(f"{square}:" in one.alt for square in view.players[0].cities[0].outskirts)
    assert ImageChops.difference(decode(one), decode(other)).getbbox()[3] < 160  # only the caption differs


def test_only_its_owner_learns_which_card_lies_face_down():
    game, other = (with_egypt(people=[card], reserve=["artist"]) for card in ("frida_kahlo", "mark_twain"))
    assert "Frida Kahlo" in pictures.sheet(view_of(game, 0), "en", NAMES, 0).alt
    seen = pictures.sheet(view_of(game, 1), "en", NAMES, 0)
    assert seen == pictures.sheet(view_of(other, 1), "en", NAMES, 0)
    assert seen != pictures.sheet(view_of(with_egypt(reserve=["artist"]), 1), "en", NAMES, 0)
    assert pictures.standings(view_of(game, 0), "en", NAMES) == pictures.standings(view_of(other, None), "en", NAMES)


def test_investments_and_face_up_cards_are_public():
    view = public_view(
        with_egypt(investments={"infrastructure": 2}, face_up_people=["jim_henson"], reserve=["humanitarian"])
    )
    for picture in (pictures.sheet(view, "en", NAMES, 0), pictures.standings(view, "en", NAMES)):
        assert "Infrastructure 2" in picture.alt
        assert "Jim Henson" in picture.alt


def test_a_battle_tells_what_the_city_adds_and_that_no_hand_is_drawn_yet():
    view = public_view(with_egypt(second_centre="D3", city_markers={"C3": "fortification"}))
    view.battle = Battle("D3", [Side(1, to_draw=3), Side(0, 16, to_draw=6)], 1, mustering=True)
    alt = pictures.battle(view, "en").alt
    assert "Hands not yet drawn." in alt
    assert "Metropolis: Bonus +2. Fortification: Bonus +2." in alt
