"""/notes, and a holiday from all of one's games."""

import pytest

from engine.host.match.notes import MAX_LENGTH, MAX_NOTES
from engine.host.match.state import OnHoliday
from tests.cogs.club.endings import begin
from tests.cogs.limits import check_requests
from tests.cogs.server import options

pytestmark = pytest.mark.usefixtures("no_drawing")


async def test_a_note_shows_on_its_owners_console_and_nowhere_else(server):
    anna, biel, carla, _ = server.players
    await begin(server)
    await anna.slash("notes", add="take Berlin")
    await server.restart()
    assert "take Berlin" in await anna.slash("turn")
    for name in ("turn", "notes", "log", "game status", "replay", "privacy"):
        assert "take Berlin" not in await biel.slash(name), name
    assert "no seat" in await carla.slash("notes")
    assert "take Berlin" not in server.ever_said()
    await anna.slash("game replace", newcomer=carla.actor)
    assert "take Berlin" not in await carla.slash("turn") + await carla.slash("notes")


async def test_notes_belong_to_one_game(server):
    anna = server.players[0]
    await begin(server)
    await anna.slash("notes", add="take Berlin")
    server.channel = server.guild.create_text_channel("second")
    await begin(server)
    assert "no notes" in await anna.slash("notes")


async def test_a_note_is_added_by_a_form_and_deleted_by_a_button(server):
    anna = server.players[0]
    await begin(server)
    await anna.slash("turn")
    await anna.press("More")
    await anna.press("Notes")
    await anna.press("Add a note")
    assert "first second" in await anna.submit(note="  first\nsecond ")
    earlier = anna.screen
    await anna.slash("notes", add="stays")
    await anna.press("Delete the note", earlier)
    await anna.slash("notes")
    assert [option["label"] for option in options(anna.screen)] == ["stays"]


async def test_a_reminder_stops_the_game_in_a_phase_that_would_have_been_skipped(defaults):
    server, (anna, biel, *_) = defaults, defaults.players
    await begin(server)
    assert "Round 2" in await anna.slash("notes", add="ask for silk", remind="trade")
    assert "Reminder" not in await anna.slash("turn")
    seen = []
    for _ in range(8):
        for player in (anna, biel):
            await player.slash("turn")
            await player.follow_prompts()
            seen += [(player, player.text)] * ("Reminder" in player.text)
            await player.tap_done()
    assert {player.actor.id for player, _ in seen} == {anna.actor.id}
    assert all("Round 2" in text and "Trade" in text and "ask for silk" in text for _, text in seen)


async def test_the_forecast_after_setup_allows_for_a_reminder(defaults):
    anna = defaults.players[0]
    await defaults.start()
    await anna.slash("notes", add="ask for silk", remind="trade")
    while (action := (await defaults.next_move(among=[0]))[1]) and (await defaults.game()).phase == "setup":
        await anna.slash("turn")
        await anna.tap_through(action)
    assert "needed for Trade in round 1" in await anna.slash("turn")


async def test_a_note_stays_text_and_a_refused_one_is_given_back(server):
    anna = server.players[0]
    await begin(server)
    assert r"\*\*bold\*\*" in await anna.slash("notes", add="**bold** @everyone") and "@everyone" not in anna.text
    assert "x" * (MAX_LENGTH + 1) in await anna.slash("notes", add="x" * (MAX_LENGTH + 1))
    assert "empty" in await anna.slash("notes", add="\N{ZERO WIDTH SPACE} ")
    assert "Write the note too" in await anna.slash("notes", remind="city")


async def test_the_most_and_longest_notes_fit_every_screen(server):
    anna = server.players[0]
    await begin(server)
    for number in range(MAX_NOTES - 1):
        await anna.slash("notes", add=f"{number}".ljust(MAX_LENGTH, "*"), remind="movement")
    await anna.slash("notes", add="last")
    assert "add this again: too many" in await anna.slash("notes", add="too many")
    await anna.slash("notes")
    assert len(options(anna.screen)) == MAX_NOTES
    await anna.tap_done()
    await server.players[1].tap_done()
    assert "Reminder" in await anna.slash("turn") and "more notes" in anna.text
    check_requests(server.env)


async def test_one_holiday_covers_all_of_ones_games_and_ends_in_all(server):
    anna, channels = server.players[0], [server.guild.create_text_channel(name) for name in ("a", "b", "lobby", "c")]
    for server.channel in channels[:2]:
        await begin(server)
    server.channel = channels[2]
    await anna.slash("game new")

    async def away():
        matches = [(await server.host.game_in(channel.id)).match for channel in channels[:2]]
        return [[isinstance(control.presence, OnHoliday) for control in match.controls] for match in matches]

    server.channel = channels[3]
    assert "your 2 games" in await anna.slash("game holiday", days=5, all_games=True)
    assert await away() == [[True, False]] * 2
    assert (await anna.slash("games")).count(f"on holiday, and back {server.in_hours(5 * 24)}") == 2
    await anna.slash("game holiday", days=0, all_games=True)
    assert await away() == [[False, False]] * 2
