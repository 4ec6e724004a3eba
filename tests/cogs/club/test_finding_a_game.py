"""Open lobbies in /games, invitations, starting by itself, the draft, the seat order and a server's defaults."""

from itertools import count
from types import SimpleNamespace

import discord
import pytest

from engine.host.match.lobby import MAX_INVITATIONS
from engine.host.match.state import HOUR, TakenOver
from tests.cogs.club.endings import begin, play, post_with
from tests.cogs.server import labels, options

pytestmark = pytest.mark.usefixtures("no_drawing")

HIDDEN = discord.PermissionOverwrite(view_channel=False)


async def users(server):
    people = (await server.hosted()).people
    return [people[seat].user for seat in sorted(people)]


async def open_options(player):
    await player.pick("options", post_with(player.server, "Join"))


async def test_a_lobby_in_another_channel_is_listed_and_joined(server):
    anna, biel, *_ = server.players
    await anna.slash("game new", title="Friday", players=3)
    table, server.channel = server.channel, server.guild.create_text_channel("general")
    assert f"<#{table.id}> **Friday**: 1 of 3 seated, with <@{anna.actor.id}>" in await biel.slash("games")
    assert f"You are seated in <#{table.id}>" in await biel.press("Join #table")
    assert "Open lobbies" not in await biel.slash("games")
    server.channel = table
    assert await users(server) == [anna.actor.id, biel.actor.id]


async def test_a_lobby_is_not_listed_to_one_who_cannot_see_it_nor_joined_by_an_old_button(server):
    anna, biel, *_ = server.players
    general, table = server.channel, server.guild.create_text_channel("secret")
    server.channel = table
    await anna.slash("game new", title="Plot")
    server.channel = general
    await biel.slash("games")
    earlier = biel.screen
    with server.env.time_context():
        channel = server.env.bot.get_channel(table.id)
        await channel.set_permissions(await channel.guild.fetch_member(biel.actor.id), overwrite=HIDDEN)
    await server.env.settle()
    assert "Plot" not in await biel.slash("games") and not labels(biel.screen)
    assert "🚫" in await biel.press("Join #secret", earlier)
    assert len((await server.host.game_in(table.id)).people) == 1


async def test_full_lobbies_and_those_of_other_servers_are_not_listed(server):
    anna, biel, *_ = server.players
    await anna.slash("game new")
    for _ in range(3):
        await anna.slash("game add-ai")
    other = server.env.create_guild()
    await other.add_member(server.env.create_user("far")).slash(other.create_text_channel("away"), "game new")
    assert "Open lobbies" not in await biel.slash("games")


async def test_many_lobbies_come_in_pages_with_none_left_out(server):
    anna, biel, *_ = server.players
    for number in range(9):
        server.channel = server.guild.create_text_channel(f"room-{number}")
        await anna.slash("game new")
    await biel.slash("games")
    found = labels(biel.screen)
    while "More lobbies" in labels(biel.screen):
        await biel.press("More lobbies")
        found += labels(biel.screen)
    assert [label for label in found if "#" in label] == [f"Join #room-{8 - n} ({n + 1})" for n in range(9)]


async def test_an_invitation_pings_once_and_seats_by_its_button(server):
    anna, biel, carla, _ = server.players
    await anna.slash("game new")
    await carla.slash("game join")
    await anna.slash("game invite", player=biel.actor)
    for asker in (anna, carla):
        assert "pinged only once" in await asker.slash("game invite", player=biel.actor)
    await server.restart()
    assert server.pinged(0) == [1]
    await biel.press("Join", server.pings()[-1])
    assert "already" in await anna.slash("game invite", player=biel.actor)
    await biel.slash("game leave")
    assert "pinged only once" in await anna.slash("game invite", player=biel.actor)
    await anna.slash("game start")
    assert "You are invited" not in server.said()


async def test_only_a_player_invites_and_only_someone_who_can_see_the_channel(server):
    anna, biel, carla, _ = server.players
    server.channel = server.guild.create_text_channel("secret", overwrites={biel.actor: HIDDEN})
    await anna.slash("game new")
    assert "must be able to see" in await anna.slash("game invite", player=biel.actor)
    assert "no seat" in await carla.slash("game invite", player=server.players[3].actor)
    assert not server.sent_pings()


async def test_a_lobby_cannot_ping_a_whole_server(server):
    anna = server.players[0]
    await anna.slash("game new")
    for number in range(MAX_INVITATIONS + 1):
        await anna.slash("game invite", player=server.member(f"guest{number}").actor)
    assert "limit of invitations" in anna.text and len(server.sent_pings()) == MAX_INVITATIONS


async def test_a_lobby_starts_by_itself_when_full_and_its_last_player_still_chooses(server):
    anna, biel, *_ = server.players
    await anna.slash("game new", players=3)
    await anna.slash("game add-ai")
    assert "last seat" in await biel.press("Join", post_with(server, "Join"))
    assert not await server.game()
    await biel.pick("rome")
    assert (await server.game()).players[2].civ == "rome"


async def test_starting_by_itself_is_chosen_in_the_lobby_and_a_computer_fills_it(server):
    anna = server.players[0]
    await anna.slash("game new")
    await open_options(anna)
    await anna.pick("2")
    assert "starts by itself with 2" in server.said()
    await anna.slash("game add-ai")
    assert len((await server.game()).players) == 2


async def test_a_lobby_that_waits_for_five_needs_the_expansion(server):
    assert "Fame and Fortune" in await server.players[0].slash("game new", players=5)
    assert not await server.host.store.game_in(server.channel.id)


async def test_a_draft_goes_in_reverse_turn_order_from_a_pool_that_shrinks(server):
    anna, *others = server.players[:3]
    await anna.slash("game new", draft=True)
    assert "picked after the start" in await others[0].slash("game join", civ="rome")
    for player in others:
        await player.slash("game join")
    await anna.slash("game start")
    order, picked, sizes = (await server.game()).order()[::-1], {}, []
    for seat in order:
        assert await server.debts() == [(seat, "choose_civ")]
        player, waiting = server.players[seat], server.players[seat - 1]
        assert "next be needed" not in await waiting.slash("turn")
        assert f"Seat {seat + 1}" in await player.slash("turn")
        offered = [
            civ
            for civ in ("America", "China", "Egypt", "Germany", "Rome", "Russia")
            if civ in labels(player.screen) or any(each["label"] == civ for each in options(player.screen))
        ]
        assert not set(offered) & set(picked.values())
        sizes.append(len(offered))
        picked[seat] = offered[-1]
        await (player.press(offered[-1]) if offered[-1] in labels(player.screen) else player.pick(offered[-1].lower()))
    assert sizes == [4, 3, 2]
    assert [player.civ for player in (await server.game()).players] == [picked[seat].lower() for seat in range(3)]


async def test_the_seat_order_can_be_chosen(server):
    anna, biel, carla, _ = server.players
    await anna.slash("game new", civ="rome", random_seats=True)
    await biel.slash("game join")
    await carla.slash("game join", civ="china")
    await open_options(anna)
    await anna.pick(f"2-{carla.actor.id}")
    await anna.pick(f"1-{carla.actor.id}")
    await anna.slash("game start")
    assert await users(server) == [carla.actor.id, anna.actor.id, biel.actor.id]
    assert [player.civ for player in (await server.game()).players[:2]] == ["china", "rome"]


async def test_random_seats_vary_and_each_keeps_their_civilization(server, monkeypatch):
    seeds, orders = count(), set()
    monkeypatch.setattr("cogs.game.lobby.secrets", SimpleNamespace(token_hex=lambda size: str(next(seeds))))
    for number in range(6):
        server.channel = server.guild.create_text_channel(f"room-{number}")
        await server.start(random_seats=True)
        seated = dict(zip(await users(server), (player.civ for player in (await server.game()).players), strict=True))
        assert seated == {server.players[0].actor.id: "america", server.players[1].actor.id: "china"}
        orders.add(tuple(seated))
    assert len(orders) == 2


async def test_a_channel_whose_game_is_over_points_to_ones_thread_and_keeps_its_end_out_of_other_replies(server):
    anna, biel, carla, _ = server.players
    await play(server, 0)
    await anna.slash("game new", thread=True, players=2)
    (thread,) = server.channel.threads
    over = (await biel.slash("game status")).splitlines()[-1]
    assert "over" in over
    assert over not in await anna.slash("games") + await anna.slash("privacy")
    assert over not in await biel.slash("games") + await biel.press("Join")
    assert over not in await biel.slash("game holiday", days=1, all_games=True)
    assert f"<#{thread.id}>" in await anna.slash("game invite", player=carla.actor) and over not in anna.text
    assert "Your games" not in await carla.slash("game invite", player=biel.actor)


async def test_games_says_where_a_computer_has_taken_over(server):
    await begin(server)
    with server.env.time_context():
        async with server.host.change((await server.hosted()).id) as change:
            change.match.controls[0].presence = TakenOver()
    await server.settle()
    assert "a computer plays for you" in await server.players[0].slash("games")
    assert "computer" not in await server.players[1].slash("games")


async def test_new_games_start_from_the_servers_defaults(server):
    anna, boss = server.players[0], server.manager()
    await boss.slash("server defaults", way="printed", deadline="12h", expansions="wisdom_and_warfare", thread=True)
    await boss.slash("server defaults", language="ca")
    await server.restart()
    await anna.slash("game new", civ="japan")
    (thread,) = server.channel.threads
    hosted = await server.host.game_in(thread.id)
    settings = hosted.match.settings
    assert (settings.pace, settings.deadline, hosted.language) == ("strict", 12 * HOUR, "ca")
    assert settings.variants.expansions == ("wisdom_and_warfare",)

    await anna.slash("game new", thread=False, pace="quick", deadline="none", expansions="none", language="es")
    hosted = await server.hosted()
    settings = hosted.match.settings
    assert (settings.pace, settings.deadline, settings.variants.expansions, hosted.language) == (
        "quick",
        None,
        (),
        "es",
    )


async def test_a_bad_default_changes_nothing_and_a_player_can_change_none(server):
    boss = server.manager()
    before = await boss.slash("server defaults")
    assert "soon" in await boss.slash("server defaults", thread=True, deadline="soon")
    assert "Manage Server" in await server.players[0].slash("server defaults", thread=True)
    assert await boss.slash("server defaults") == before
