"""An expert's offer reaches a person, and never holds up the game."""

import pytest

from engine.ai.roster import AGENTS
from engine.host.match import expert_offers
from engine.host.match.state import Computer, OnHoliday
from engine.model.actions import Action
from tests.cogs.server import labels
from tests.engine.ai.test_offers import table

pytestmark = pytest.mark.usefixtures("no_drawing")

OFFER = "Germany offers"


@pytest.fixture(autouse=True)
def passive(monkeypatch):
    """The offers are the host's to ask for, so a player that only ends its parts will do, and is quick."""
    for name in ("expert", "expert:merchant", "strong"):
        monkeypatch.setitem(AGENTS, name, lambda seat, rng: Action("done"))


async def begin(server, level="expert", **settings):
    """Let Germany end City Management, so that Egypt's person is to move. Return that person."""
    await server.players[0].slash("game new", civ="egypt", **server.new_game | settings)
    await server.players[0].slash("game add-ai", level="easy")
    await server.players[0].slash("game start")
    await put(server, table({"armies": ["F6"]}), level)
    return server.players[0]


async def put(server, game, level="expert"):
    with server.env.time_context():
        async with server.host.change((await server.hosted()).id) as change:
            game.serial += 1000
            change.match.game, change.match.controls[1].presence.agent = game, level
    await server.settle()


async def play_to_city(server, person):
    """End the person's parts until the next round's City Management, and list the phases that stopped for them."""
    stops = []
    while (game := await server.game()).round == 1 or game.phase != "city":
        stops.append(game.phase)
        await person.tap_done()
        await server.settle()
    return stops


@pytest.mark.parametrize("pace", ["strict", "quick"])
async def test_a_person_sees_it_and_accepts_and_it_settles_in_the_next_trade(server, pace):
    anna = await begin(server, "expert:merchant", pace=pace)
    home = await anna.slash("turn")
    assert f"🤝 🟦 {OFFER}" in home and "lapses when the next Trade phase begins" in home
    assert "lapses when" in await anna.press("Deals")
    await anna.press("Accept")
    assert "lapses when" not in await anna.slash("turn")
    assert "trade" not in await play_to_city(server, anna)
    game = await server.game()
    assert [player.resources for player in game.players] == [["incense"], []]
    assert "make a deal" in server.ever_said()


@pytest.mark.parametrize("pace", ["strict", "quick"])
async def test_unanswered_it_lapses_without_a_stop_a_clock_or_a_ping_and_does_not_come_again(server, pace):
    anna = await begin(server, pace=pace)
    await server.wait(9)
    assert (await server.game()).offers and not (await server.hosted()).match.controls[0].offer_clocks
    assert "trade" not in await play_to_city(server, anna)
    assert "has lapsed" in await anna.slash("turn")
    match = (await server.hosted()).match
    assert "offer" not in server.ever_said()
    # Germany is first in this round, so it has ended City Management again.
    assert (match.game.offers, len(match.controls[1].offers_made), await server.debts()) == ([], 1, [(0, "city")])


async def test_it_lapses_when_the_persons_own_action_opens_trade(server):
    await begin(server)
    game = table({"scouts": ["H7"]}, phase="start", first="germany", turn="egypt")
    game.offers = (await server.game()).offers
    await put(server, game)
    assert (await server.debts(), len((await server.game()).offers)) == ([(0, "start")], 1)
    await server.players[0].tap_done()
    await server.settle()
    assert (await server.game()).phase == "city"


async def test_a_round_that_is_played_again_after_a_restart_brings_no_second_offer(server):
    anna = await begin(server)
    await anna.slash("trade decline", offer=(await server.game()).offers[0].id)
    await server.restart()
    other_goods = table({"armies": ["F6"], "techs": ["pottery"]}, {"resources": ["wheat"]})
    await put(server, other_goods)
    match = (await server.hosted()).match
    assert (match.game.phase, match.game.offers) == ("movement", [])
    match.game, match.controls[1].offers_made = other_goods, []
    match.game.phase = "city"
    assert expert_offers.before_ending_part(match, 1).kind == "offer"


async def test_it_is_withdrawn_once_the_expert_cannot_cover_it(server):
    anna = await begin(server)
    game = await server.game()
    game.players[1].resources.clear()
    await put(server, game)
    await anna.tap_done()
    await server.settle()
    assert "withdraws its offer" in await anna.slash("turn")
    assert (await server.game()).offers == [] and "Deals" in labels(anna.screen)


async def test_other_computers_make_none(server):
    await begin(server, "strong")
    assert ((game := await server.game()).phase, game.offers) == ("movement", [])


async def test_it_goes_to_no_computer_and_to_nobody_who_is_away(server):
    await begin(server)
    match = (await server.hosted()).match
    match.game, match.controls[1].offers_made = table(), []
    assert expert_offers.before_ending_part(match, 1)
    for presence in (Computer("strong"), OnHoliday(9)):
        match.controls[0].presence = presence
        assert expert_offers.before_ending_part(match, 1) is None
