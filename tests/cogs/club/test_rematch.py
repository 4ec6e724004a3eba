"""/game rematch and its button."""

import pytest

from tests.cogs.club.endings import CIVS, begin, play, post_with, resign, win

pytestmark = pytest.mark.usefixtures("no_drawing")


async def test_a_rematch_has_the_same_people_and_settings_and_starts_when_each_has_confirmed(server):
    anna, biel, carla, dani = server.players
    await play(server, 0, 3, title="Cup", deadline="12h", tie_breaker=True)
    earlier = await server.host.game(1)
    assert "those who played" in await dani.press("Rematch", post_with(server, "Rematch"))
    await biel.press("Rematch", post_with(server, "Rematch"))
    assert server.pinged() == [0, 2]
    assert "waits for its players" in await biel.slash("game start")
    assert "waits for its players" in await dani.slash("game join")
    await anna.press("I'm in", server.pings()[-1])
    assert not await server.game() and "waiting for you" in await carla.slash("games")
    await carla.slash("game rematch")
    hosted = await server.hosted()
    assert hosted.holders == earlier.holders and hosted.match.status == "running"
    settings, before = hosted.match.settings, earlier.match.settings
    assert (settings.title, settings.deadline, settings.variants) == ("Cup", before.deadline, before.variants)
    assert {player.civ for player in hosted.match.game.players} == {"america", "rome", "russia"}
    assert "A rematch?" not in server.said()


async def test_with_too_few_civilizations_left_nobody_has_their_own_again(server):
    await play(server, 0, 4)
    for player in server.players:
        await player.slash("game rematch")
    civs = [player.civ for player in (await server.game()).players]
    assert {"america", "russia"} < set(civs) and all(new != old for new, old in zip(civs, CIVS, strict=True))


async def test_a_refusal_frees_the_seat_and_the_others_decide_whether_to_start(server):
    anna, biel, carla, dani = server.players
    await play(server, 0, 3)
    await anna.slash("game rematch")
    call = server.pings()[-1]
    await biel.press("Not this time", call)
    await carla.press("I'm in", call)
    assert not await server.game()
    await dani.slash("game join")
    await anna.slash("game start")
    assert "will not start by itself" not in anna.text + await anna.slash("replay")
    assert list((await server.hosted()).holders) == [anna.actor.id, carla.actor.id, dani.actor.id]


async def test_one_who_resigned_is_asked_and_computers_keep_their_seats(server):
    anna, biel, *_ = server.players
    await begin(server, 3, computers=["easy"])
    await resign(biel)
    await win(server, 0)
    await anna.slash("game rematch")
    await biel.press("I'm in", server.pings()[-1])
    hosted = await server.hosted()
    assert [control.computer for control in hosted.match.controls] == [None, None, "easy"] and hosted.match.game


async def test_a_rematch_needs_a_game_that_is_over_and_a_free_channel(server):
    anna = server.players[0]
    assert "🚫" in await anna.slash("game rematch")
    await play(server, 0)
    closing = post_with(server, "Rematch")
    await anna.slash("game new")
    assert "already has a game" in await anna.press("Rematch", closing)
    await anna.press("Where it turned", closing)
    assert "🚫" not in anna.text
