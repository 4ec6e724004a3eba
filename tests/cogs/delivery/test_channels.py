"""A game whose channel is moved, closed or deleted: its players are told, and its clocks wait."""

import discord
import pytest

from tests.cogs.console.test_interrupts import city_phase
from tests.cogs.server import labels
from tests.cogs.test_preferences import speak
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")


@pytest.fixture
async def table(server):
    """Anna owes her City Management, with 48 hours."""
    await server.arrange(position(phase="city", egypt={"armies": ["F6"]}, germany={"armies": ["M4"]}))
    return server


async def move_to(server, player, **channel):
    """Type /game move in a new channel, which the server's helpers use from then on."""
    game, server.channel = (await server.hosted()).id, server.guild.create_text_channel("new", **channel)
    await server.env.settle()
    return await player.slash("game move", game=str(game))


async def test_a_game_is_not_moved_where_a_player_cannot_see_it(table):
    anna, biel = table.players[:2]
    text = await move_to(table, biel, overwrites={anna.actor: discord.PermissionOverwrite(view_channel=False)})
    assert f"{anna.actor.mention} cannot" in text and not table.posts()


async def test_the_old_channel_is_told_where_the_game_has_gone(table):
    anna, old = table.players[0], table.channel
    await move_to(table, anna)
    pointer, table.channel = f"has moved to {table.channel.mention}", old
    assert pointer in table.posts()[-1].content and not old.pinned_messages()
    assert pointer in await anna.slash("turn")


async def test_an_open_interrupt_is_called_again_after_a_move(server):
    await server.arrange(city_phase())
    await server.players[0].slash("city arts", city="C3")
    await move_to(server, server.players[0])
    assert any("may be able to respond" in ping.content for ping in server.pings())


async def test_the_clocks_wait_in_a_deleted_channel_and_one_call_follows_the_move(table):
    await table.wait(10)
    with table.env.time_context():
        await table.env.bot.get_channel(table.channel.id).delete()
    await table.env.settle()
    for _ in range(10):
        await table.wait(24)
    await move_to(table, table.players[1])
    assert table.pinged(0) == [0] and table.in_hours(38) in table.pings()[0].content


async def test_a_call_that_is_no_longer_true_is_not_sent(table):
    anna, biel = table.players[:2]
    pings = len(table.sent_pings())
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=50013, times=None)
    for player in (anna, biel, anna):
        await player.tap_done()
    table.env.backend.faults.clear()
    await anna.slash("game status")
    await table.leave_consoles()
    assert table.pinged(pings) == [1] and "Movement" in table.pings()[-1].content


async def test_where_the_bot_may_not_post_the_next_user_is_told_and_the_clocks_wait(table):
    anna, biel = table.players[:2]
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=50013, times=None)
    await anna.tap_done()
    await table.wait(100)
    assert "I cannot post in this channel" in await anna.slash("turn")
    table.env.backend.faults.clear()
    await anna.slash("turn")
    assert table.in_hours(48) in table.pings()[-1].content
    assert "I cannot post" not in await biel.slash("turn") and table.in_hours(48) in biel.text


async def test_an_ended_game_leaves_no_pin(table):
    boss = table.manager()
    await boss.slash("game end")
    await boss.press("End the game")
    assert not table.channel.pinned_messages()


async def test_the_status_of_a_lobby_has_its_own_buttons(server):
    anna, biel = server.players[:2]
    await anna.slash("game new")
    await biel.slash("game status")
    assert "Join" in labels(biel.screen)
    assert "You are seated" in await biel.press("Join")


async def test_a_game_posts_in_its_creators_language(server, monkeypatch):
    speak(monkeypatch, "es-ES")
    await server.players[0].slash("game new")
    assert {"Unirme", "Salir", "Empezar"} <= set(labels(server.posts()[0]))


@pytest.mark.parametrize(("civs", "computers", "advised"), [(["rome", "china"], [], True), (["rome"], ["easy"], False)])
async def test_a_game_between_people_starts_with_advice_on_notifications(server, civs, computers, advised):
    await server.start(civs, computers)
    assert ("Only Mentions" in server.said()) == advised


async def test_a_game_in_a_thread_is_not_advised_to_use_one(server):
    anna, biel = server.players[:2]
    await anna.slash("game new", thread=True)
    (server.channel,) = server.channel.threads
    await biel.slash("game join")
    await anna.slash("game start")
    assert await server.game() and "The game begins" in server.ever_said() and "Only Mentions" not in server.ever_said()


async def test_a_move_leaves_no_call_behind_and_takes_along_the_news_that_waits(table):
    anna, old = table.players[0], table.channel
    await table.wait(2)
    await anna.slash("city arts")
    await move_to(table, anna)
    await table.leave_consoles()
    assert "to the arts" in table.said()
    table.channel = old
    assert "Your turn" not in table.said()


async def test_a_game_that_is_ended_tells_its_players_how_to_play_again(table):
    boss = table.manager()
    await boss.slash("game end")
    await boss.press("End the game")
    assert table.pinged() == [0, 1] and "/game new" in table.pings()[-1].content
    assert "Your turn" not in table.said()
