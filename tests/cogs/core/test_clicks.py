"""Clicks that come twice, at once, late, from the wrong person or too fast; and what people type."""

import asyncio
import re

import discord
import pytest

from cogs.core.request import Request
from cogs.game.cog import Game
from engine import referee
from engine.choices import Choices
from engine.host import host as hosting
from engine.host import thinking
from engine.host.match import play, tickets
from engine.host.match.people import Person
from engine.host.match.state import MatchSettings
from engine.model.actions import Action
from engine.model.messages import Refused
from tests.cogs.server import labels, running
from tests.engine.host.games import begin, move, play_on, post_button

pytestmark = pytest.mark.usefixtures("no_drawing")

NASTY = "@everyone <@1> **b** [x](https://a.b) `c` ||d|| <t:1:R>"


async def deciding_button(server):
    """Who is to move, and the id of the click that takes the action."""
    player, action = await server.next_move()
    hosted = await server.hosted()
    ticket = tickets.for_action(hosted.match.game, hosted.seat_of(player.actor.id))
    fields = ",".join(f"{field}={value}" for field, value in action.fields.items())
    return player, f"civ:sure:{hosted.id}:{ticket}:0:{action.kind}:{fields}"


async def acts(server):
    return [hand.acts for hand in (await server.game()).hands]


async def test_a_doubled_click_acts_once_and_so_does_one_from_last_week(table):
    player, custom_id = await deciding_button(table)
    message = await post_button(table, custom_id)
    assert "out of date" not in await player.click(custom_id, message)
    after = await acts(table)
    assert "out of date" in await player.click(custom_id, message)
    await table.restart(down_for=7 * 24)
    assert "out of date" in await player.click(custom_id, message)
    assert await acts(table) == after and sum(after) == 1


async def test_simultaneous_clicks_act_once(table):
    player, custom_id = await deciding_button(table)
    message = await post_button(table, custom_id)
    # Every click has read the game before any may change it.
    arrived, change, clicks = asyncio.Event(), table.host.change, []

    class Gate:
        def __init__(self, number):
            self.inner = change(number)

        async def __aenter__(self):
            clicks.append(self)
            if len(clicks) == 3:
                arrived.set()
            await table.env.external_wait(arrived.wait(), reason="the other clicks")
            return await self.inner.__aenter__()

        async def __aexit__(self, *error):
            return await self.inner.__aexit__(*error)

    table.host.change = Gate
    results = [await player.actor.click(message, custom_id=custom_id) for _ in range(3)]
    assert sorted("out of date" in result.response.content for result in results) == [False, True, True]
    assert sum(await acts(table)) == 1


async def test_seats_that_act_at_once_lose_nothing(host):
    number = await begin(host, 1, people=4)
    while len(referee.debts(game := (await play_on(host, number)).game)) < 3:
        pass
    seats = [debt.seat for debt in referee.debts(game)]

    async def finish(seat):
        async with host.change(number) as change:
            await asyncio.sleep(0)
            play.act(change, seat, thinking.safe_move(change.match.game, seat))

    await asyncio.gather(*map(finish, seats))
    log = await host.store.log(number, limit=len(seats))
    assert sorted(entry[0].seat for _, entry in log) == sorted(seats)


async def test_two_new_games_at_once_make_one(host):
    made = await asyncio.gather(
        *(host.create(1, 1, MatchSettings(), Person(user, "x"), None) for user in (1, 2)), return_exceptions=True
    )
    assert [each.refusal.key for each in made if isinstance(each, Refused)] == ["no-channel-has-game"]


async def test_another_persons_button_does_nothing(table):
    player, custom_id = await deciding_button(table)
    message = await post_button(table, custom_id)
    rival = next(each for each in table.players[:2] if each is not player)
    assert "🚫" in await rival.click(custom_id, message)
    assert "no seat" in await table.players[3].click(custom_id, message)
    assert sum(await acts(table)) == 0


async def test_a_button_of_a_replaced_game_does_not_touch_the_new_one(table):
    player, custom_id = await deciding_button(table)
    message = await post_button(table, custom_id)
    await table.players[0].slash("game end")
    await table.players[1].press("Agree", next(post for post in table.posts() if "Agree" in labels(post)))
    await table.start()
    assert "no longer here" in await player.click(custom_id, message)
    assert sum(await acts(table)) == 0


@pytest.mark.parametrize("custom_id", ["civ:abolished:1", "civ:turn:1:2:3:4", "civ:do:1"])
async def test_a_button_of_another_version_is_out_of_date(table, custom_id):
    assert "out of date" in await table.players[0].click(custom_id, await post_button(table, custom_id))


def assert_inert(text):
    assert "everyone" in text
    assert not re.search(r"@everyone|<@1>|<t:1:|\*\*b|https://|(?<!\\)`c|\|\|d", text), text


async def test_a_title_and_a_question_stay_text(server):
    anna = server.players[0]
    await server.start(title=NASTY)
    assert_inert(server.posts()[0].content)
    assert_inert(await anna.slash("game status"))
    assert_inert(await anna.slash("game settings", deadline=NASTY))
    assert not re.search("@everyone|<@1>", await anna.slash("rules", question='@everyone <@1> " NEAR( * zzz'))
    sent = [request.json for request in server.env.http_requests if request.path.endswith("/messages")]
    assert sent and all(each["allowed_mentions"]["parse"] == [] for each in sent)


async def test_a_promise_and_a_name_stay_text(server):
    server.players[1] = server.member("biel", nick="@everyone **b**")
    await server.start()
    while (await server.game()).phase != "city":
        await move(server)
    async with server.host.change(1) as change:
        offer = Action("offer", {"partner": "1", "promise": NASTY})
        play.act(change, 0, Choices(change.match.game, 0).complete(offer))
    await server.settle()
    assert_inert(await server.players[1].click("civ:deals:1", await post_button(server, "civ:deals:1")))
    assert "@everyone" not in server.ever_said()


def test_a_title_has_a_stated_length():
    (title,) = (option for option in Game.new.parameters if option.name == "title")
    assert (title.type, title.max_value) == (discord.AppCommandOptionType.string, 60)


async def test_a_server_has_a_limit_of_games(server, monkeypatch):
    monkeypatch.setattr(hosting, "MAX_GAMES_A_SERVER", 1)
    await server.players[0].slash("game new")
    server.channel = server.guild.create_text_channel("second")
    assert "limit of games in progress, which is 1" in await server.players[0].slash("game new")


async def test_commands_a_minute_are_limited_for_each_person(tmp_path):
    async with running(tmp_path, commands_a_minute=3) as server:
        anna, biel, *_ = server.players
        for _ in range(3):
            assert "🚫" not in await anna.slash("games")
        assert "more than 3 commands" in await anna.slash("game new")
        assert await server.host.store.game_in(server.channel.id) is None
        assert "🚫" not in await biel.slash("games")
        await server.wait(1 / 60)
        assert "🚫" not in await anna.slash("game new")


async def test_a_slow_click_shows_that_it_is_being_worked_on(table, monkeypatch):
    anna = table.players[0]
    await anna.slash("turn")
    load, sent = Request.load, len(table.env.http_requests)

    async def load_slowly(request):
        await asyncio.sleep(2)
        await load(request)

    monkeypatch.setattr(Request, "load", load_slowly)
    await anna.press("Hand")
    first, last = (request.json["content"] for request in table.env.http_requests[sent:] if request.method == "PATCH")
    assert first.endswith("Working on it…") and "Working" not in last == anna.text
