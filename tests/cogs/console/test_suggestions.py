"""Suggest a move."""

import asyncio
import threading

from engine.ai.roster import AGENTS
from engine.host import thinking
from engine.model.actions import Action
from tests.cogs.server import labels
from tests.engine.host.games import post_button
from tests.positions import position

SUGGEST = "Suggest a move"


async def test_a_suggestion_says_what_it_brings_and_one_tap_does_it(server):
    anna = server.players[0]
    await server.arrange(position(phase="research", egypt={"trade": 6}), computers=["easy"])
    await anna.slash("turn")
    assert "you have 2 techs, of the 15 that a victory takes" in await anna.press(SUGGEST)
    assert len((await server.game()).players[0].techs) == 1
    await anna.press("Do it")
    assert len((await server.game()).players[0].techs) == 2


async def test_it_is_the_experts_move(server, monkeypatch):
    monkeypatch.setitem(AGENTS, "expert", lambda seat, rng: Action("research", {"tech": "masonry"}))
    await server.arrange(position(phase="research", egypt={"trade": 6}), computers=["easy"])
    await server.players[0].slash("turn")
    assert "Masonry" in await server.players[0].press(SUGGEST)


async def test_among_people_it_is_off_unless_the_lobby_allows_it(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await anna.slash("turn")
    assert SUGGEST not in labels(anna.screen)
    assert "started without suggested moves" in await anna.press("Old", await post_button(server, "civ:suggest:1:turn"))


async def test_the_lobbys_choice_is_shown_to_all_and_fixed_at_start(server):
    anna, biel, carla = server.players[:3]
    await anna.slash("game new")
    await biel.slash("game join")
    assert "🚫" in await carla.press("Allow suggestions", server.posts()[0])
    await biel.press("Allow suggestions", server.posts()[0])
    assert "suggested moves allowed" in server.posts()[0].content
    await anna.slash("game start")
    assert SUGGEST in labels(anna.screen)
    assert "The lobby is closed" in await anna.press("Old", await post_button(server, "civ:suggestions:1:off"))
    assert (await server.hosted()).match.suggests


async def test_an_order_ahead_can_be_suggested(defaults):
    biel = defaults.players[1]
    await defaults.arrange(position(phase="city"))
    async with defaults.host.change((await defaults.hosted()).id) as change:
        change.match.settings.suggestions = True
    await biel.slash("turn")
    await biel.press(SUGGEST)
    await biel.press("Do it")
    assert len((await defaults.hosted()).match.controls[1].orders) == 1


async def test_it_is_the_same_whatever_the_rival_hides_and_the_decks_hold(server, monkeypatch):
    given = []
    suggest = thinking.suggest
    monkeypatch.setattr(thinking, "suggest", lambda saved: given.append(saved) or suggest(saved))
    anna, texts = server.players[0], []
    await server.arrange(position(phase="movement"), computers=["easy"])
    for seed, units, card, marker in (
        (1, "infantry1", "drought", "hut.spy"),
        (2, "infantry3", "defection", "hut.silk"),
    ):
        game = position(
            phase="movement",
            seed=seed,
            wonders=["colossus", "oracle", "stonehenge", "hanging_gardens"],
            egypt={"armies": ["L6"], "units": ["mounted2"]},
            germany={"armies": ["L7"], "units": [units], "cards": [card], "markers": [marker]},
        )
        async with server.host.change((await server.hosted()).id) as change:
            change.match.game = game
        await anna.slash("turn")
        texts.append((await anna.press(SUGGEST)).partition("▶️")[0])
    assert texts[0] == texts[1]
    assert given[0] == given[1]


async def test_no_game_is_locked_while_it_thinks(server, monkeypatch):
    thinks, may_answer, suggest = threading.Event(), threading.Event(), thinking.suggest

    def slowly(saved):
        thinks.set()
        assert may_answer.wait(30)
        return suggest(saved)

    monkeypatch.setattr(thinking, "suggest", slowly)
    await server.arrange(position(phase="city"), computers=["easy"])
    anna = server.players[0]
    await anna.slash("turn")
    asking = asyncio.create_task(anna.press(SUGGEST))
    assert await asyncio.to_thread(thinks.wait, 30)
    async with server.host.change((await server.hosted()).id):
        assert not asking.done()
    may_answer.set()
    assert "💡" in await asking


async def test_a_suggestion_to_rush_gives_its_price(server, monkeypatch):
    monkeypatch.setattr(thinking, "suggest", lambda _: Action("build", {"city": "C3", "item": "infantry", "rush": "3"}))
    await server.arrange(position(phase="city", squares={"B2 B3": "F"}, egypt={"trade": 8}), computers=["easy"])
    await server.players[0].slash("turn")
    text = await server.players[0].press(SUGGEST)
    assert "pay 3 of your 8 trade" in text and "research needs 6" in text


async def test_a_suggested_ability_that_takes_the_trade_for_research_says_so(server):
    egypt = {"techs": ["democracy"], "trade": 8, "tokens": {"sheet": 14}}
    await server.arrange(position(phase="city", egypt=egypt), computers=["easy"])
    await server.players[0].slash("turn")
    told = await server.players[0].press("Suggest")
    assert "Democracy" in told and "That leaves you 2 trade, and research needs 6" in told
