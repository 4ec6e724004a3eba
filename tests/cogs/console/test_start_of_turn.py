"""Start of Turn is skipped when it holds no choice, and its choices can be made at any time before it."""

import pytest

from engine.rules import yields
from tests.cogs.server import labels
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")


@pytest.fixture
async def table(server):
    """Egypt is moving. It has the cities C3 and G3, and its scout is one step from a forest, which gives 2."""
    egypt = {"cities": ["G3"], "scouts": ["E6"]}
    await server.arrange(position(phase="movement", squares={"E7": "F"}, egypt=egypt))
    return server


async def production(server):
    game = await server.game()
    return {city.square: yields.production(game, 0, city) for city in game.players[0].cities}


async def test_the_screen_of_a_scouts_move_asks_where_it_sends_and_start_of_turn_then_needs_no_visit(table):
    anna, before = table.players[0], await production(table)
    text = await anna.slash("move", to="E7")
    assert "To which city will the scout on E7 send its square?" in text
    assert "No city can be founded where your scout stands. You already have 2 cities" in text
    assert "Ordered for your Start of Turn in round 2" in await anna.press("Send E7 to G3")
    assert "E7 → G3 (from next turn)" in anna.text
    await anna.tap_done()
    assert ((await table.game()).round, await table.debts()) == (2, [(1, "city")])
    assert await production(table) == {"C3": before["C3"], "G3": before["G3"] + 2}
    assert "E7 → G3" in await anna.slash("turn")


async def test_start_of_turn_stops_once_for_a_scout_whose_choice_was_not_made(table):
    anna, biel = table.players[:2]
    await anna.slash("move", to="E7")
    await anna.tap_done()
    assert await table.debts() == [(0, "start")]
    assert {"Send E7 to C3", "Send E7 to G3"} <= set(labels(anna.screen))
    await anna.tap_done()
    for player in (biel, anna, anna):
        await player.tap_done()
    assert ((await table.game()).round, await table.debts()) == (3, [(0, "city")])


async def test_a_send_shows_in_the_cities_lines_at_once(table):
    anna, before = table.players[0], await production(table)
    await anna.slash("move", to="E7")
    await anna.tap_done()
    assert f"**G3** (city): {before['G3'] + 2} production" in await anna.press("Send E7 to G3")


async def test_a_send_typed_out_of_phase_is_an_order_that_follows_its_scout(table):
    anna = table.players[0]
    await anna.slash("move", to="E7")
    assert "Ordered for your Start of Turn in round 2" in await anna.slash("scout send", city="G3")
    await anna.tap_done()
    assert (await table.game()).players[0].figures[0].serves == "G3"


async def test_anarchy_can_be_ordered_by_command_or_from_the_console(table):
    anna = table.players[0]
    await anna.slash("turn")
    await anna.press("Scouts and government")
    assert "Government" in " ".join(labels(anna.screen)).title()
    assert "Ordered for your Start of Turn in round 2" in await anna.slash("government", government="anarchy")
    assert (await table.game()).players[0].government == "despotism"
    await anna.tap_done()
    assert (await table.game()).players[0].government == "anarchy"


async def test_a_city_ordered_ahead_is_founded(server):
    await server.arrange(position(phase="movement", egypt={"scouts": ["G3"]}))
    assert "Ordered for your Start of Turn" in await server.players[0].slash("city found", square="G3")
    await server.players[0].tap_done()
    assert [city.square for city in (await server.game()).players[0].cities] == ["C3", "G3"]


async def test_founding_next_to_a_hut_is_refused_for_the_hut_in_any_phase(server):
    await server.arrange(position(markers={"H4": "hut"}, egypt={"scouts": ["G3"]}))
    assert await server.debts() == [(0, "city")]
    text = await server.players[0].slash("city found", square="G3")
    assert "🚫" in text and "H4" in text and "hut" in text.lower() and "phase" not in text


async def test_a_start_of_turn_that_stops_says_why_no_city_can_be_founded(server):
    await server.arrange(position(markers={"H4": "hut"}, egypt={"scouts": ["G3"], "cards": ["citizens_revolt_1"]}))
    line = next(line for line in (await server.players[0].slash("turn")).splitlines() if "No city can be" in line)
    assert "G3" in line and "H4" in line


@pytest.mark.parametrize("card", ["citizens_revolt_1", "despot_day"])
async def test_with_sealed_interrupts_a_stop_does_not_tell_which_card_is_held(server, card):
    await server.arrange(position(variants=["sealed_interrupts"], egypt={"cards": [card]}))
    assert await server.debts() == [(0, "start")]


async def test_a_question_says_that_it_is_for_the_coming_turn(table):
    assert (await table.players[0].slash("government")).startswith("🗓️ **Your Start of Turn in round 2.**")


async def test_a_listed_send_names_the_square_on_which_its_scout_now_stands(table):
    anna = table.players[0]
    await anna.slash("scout send", city="G3")
    await anna.slash("move", to="E7")
    assert "E7 → G3" in await anna.slash("orders")
