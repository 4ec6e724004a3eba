"""A game's organiser is its creator, or anyone with Manage Server. Anna makes each game here."""

import pytest

from tests.cogs.server import labels

pytestmark = pytest.mark.usefixtures("no_drawing")


@pytest.fixture
async def lobby(server):
    """Anna and Biel are seated."""
    await server.players[0].slash("game new")
    await server.players[1].slash("game join")
    return server


async def match(server):
    return (await server.hosted()).match


@pytest.mark.parametrize("who", ["manager", "creator"])
async def test_an_organiser_without_a_seat_runs_the_table(lobby, who):
    anna, biel, carla = lobby.players[:3]
    await carla.slash("game join")
    await anna.slash("game leave")
    organiser = lobby.manager() if who == "manager" else anna
    await organiser.slash("game settings", deadline="10h")
    await organiser.slash("game start")
    assert "The organiser pauses" in await organiser.slash("game pause")
    await organiser.slash("game resume")
    await organiser.slash("game extend", time="2h")
    await organiser.slash("game settings", pace="quick")
    assert lobby.in_hours(12) in await biel.slash("game status")
    assert ((await match(lobby)).status, (await match(lobby)).settings.pace) == ("running", "quick")
    await organiser.slash("game settings", deadline="1h")
    assert lobby.pinged() == [1, 2]


async def test_the_creator_cannot_end_a_running_game_or_take_a_seat_away_alone(lobby):
    anna, _, carla = lobby.players[:3]
    await anna.slash("game start")
    assert "not missed a deadline" in await anna.slash("game replace", newcomer=carla.actor, player="biel")
    await anna.slash("game end")
    assert (await match(lobby)).status == "running"


async def test_start_asks_anyone_but_an_organiser_while_seats_are_free(lobby):
    biel = lobby.players[1]
    assert "2 seats are still free" in await biel.press("Start", lobby.posts()[0])
    assert (await match(lobby)).status == "lobby"
    await biel.press("Start anyway")
    assert (await match(lobby)).status == "running"


async def test_start_asks_nobody_at_a_full_table(lobby):
    for player in lobby.players[2:]:
        await player.slash("game join")
    await lobby.players[1].slash("game start")
    assert (await match(lobby)).status == "running"


async def test_only_an_organiser_removes_a_player(lobby):
    anna, biel = lobby.players[:2]
    assert "for the organiser" in await biel.slash("game kick", player="anna")
    (value,) = await anna.suggestions("game kick", "player", "biel")
    assert "out of the lobby" in await anna.slash("game kick", player=value)
    assert [person.user for person in (await lobby.hosted()).people.values()] == [anna.actor.id]
    assert biel.actor.mention not in lobby.posts()[0].content


async def test_nobody_is_removed_from_a_running_game(lobby):
    await lobby.players[0].slash("game start")
    assert "🚫" in await lobby.players[0].slash("game kick", player="biel")
    assert len((await lobby.hosted()).people) == 2


async def test_a_computer_is_removed_by_a_button(lobby):
    anna = lobby.players[0]
    await anna.slash("game add-ai")
    await anna.press("Remove the last computer", lobby.posts()[0])
    assert len((await match(lobby)).controls) == 2 and "Remove the last computer" not in labels(lobby.posts()[0])


async def test_the_organiser_cancels_a_lobby_alone(lobby):
    await lobby.players[0].slash("game end")
    await lobby.players[0].press("End the game")
    assert (await match(lobby)).status == "ended"


async def test_anyone_cancels_a_lobby_that_has_been_idle_for_30_days(lobby):
    dani = lobby.players[3]
    await lobby.wait(29 * 24)
    assert "no seat" in await dani.slash("game end")
    await lobby.wait(24)
    assert "Anyone can cancel it" in await dani.slash("game new")
    await dani.slash("game end")
    await dani.press("End the game")
    assert "lobby is in" in await dani.slash("game new")


async def test_deleting_ones_data_also_forgets_who_made_a_game_and_who_held_a_seat(lobby):
    anna, _, carla = lobby.players[:3]
    await anna.slash("game start")
    await anna.slash("game replace", newcomer=carla.actor)
    hosted = await lobby.hosted()
    assert (hosted.creator, hosted.former_holders) == (anna.actor.id, [(anna.actor.id, 0)])
    await anna.slash("privacy")
    await anna.press("Delete")
    await anna.press("Yes")
    hosted = await lobby.hosted()
    assert (hosted.creator, hosted.former_holders) == (None, [])
