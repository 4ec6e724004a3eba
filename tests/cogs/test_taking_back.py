"""Taking back gives no advantage, and leaves everything else true."""

import re

import pytest

from tests.cogs.server import labels, options
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")


async def propose_rewind(player, label):
    """From the menu of /undo, to the latest action whose label has this text."""
    await player.slash("undo")
    return await player.pick(next(option["value"] for option in options(player.screen) if label in option["label"]))


async def rewind(server, label):
    await propose_rewind(server.players[0], label)
    await server.players[1].press("Agree", server.pings()[-1])


@pytest.fixture
async def battle(server):
    """Egypt has attacked, and Germany has played its first unit."""
    egypt = {"armies": ["K6"], "units": ["infantry2", "mounted3", "artillery1"]}
    germany = {"armies": ["L6"], "units": ["infantry1", "mounted2", "artillery2"]}
    await server.arrange(position(phase="movement", egypt=egypt, germany=germany))
    await server.players[0].slash("move", to="L6")
    await server.players[0].press("Attack L6")
    await server.players[1].slash("battle", unit="spearman")
    return server


@pytest.fixture
async def table(server):
    """Anna owes her City Management, with 48 hours."""
    await server.arrange(position(phase="city", egypt={"cities": ["F3"], "armies": ["F6"]}, germany={"armies": ["M4"]}))
    return server


async def test_neither_a_forced_card_nor_a_battles_result_can_be_undone(battle):
    anna, biel = battle.players[:2]
    await anna.slash("battle", unit="spearman", front="1")
    await biel.slash("battle", unit="archer", front="1")
    await anna.slash("battle", unit="archer", front="1")
    assert re.search(r"Germany opens front \d with a horseman", anna.text)  # its last unit, with no front to attack
    assert "nothing that you can undo freely" in await anna.slash("undo")
    assert " beats " in await anna.slash("battle", unit="horseman", front="new")
    assert "nothing that you can undo freely" in await anna.slash("undo")


async def test_a_ballot_lists_the_units_that_were_seen(battle):
    await battle.players[0].slash("battle", unit="spearman", front="new")
    await battle.players[1].slash("battle", unit="archer", front="new")
    await propose_rewind(battle.players[0], "Egypt")
    assert "an archer" in battle.pings()[-1].content.partition("Seen since then")[2]


async def test_a_battle_fought_again_has_a_new_message(battle):
    await rewind(battle, "Egypt")
    await battle.players[0].slash("move", to="L6")
    await battle.players[0].press("Attack L6")
    await battle.players[1].slash("battle", unit="archer")
    first, second = (post.content for post in battle.posts() if post.attachments and "front" in post.content)
    assert "spearman" in first and "archer" not in first.lower()
    assert "archer" in second and "spearman" not in second.lower()


@pytest.mark.parametrize(("acted_at", "left"), [(10, 38), (40, 12)])
async def test_an_undo_gives_back_the_time_that_was_left_or_a_quarter(table, acted_at, left):
    anna = table.players[0]
    await table.wait(acted_at)
    await anna.tap_done()
    await table.wait(10)
    assert table.in_hours(left) in await anna.slash("undo")
    await table.wait(left - 0.1)
    assert await table.debts() == [(0, "city")] and "missed" not in table.ever_said()


async def test_a_second_undo_in_a_phase_buys_no_time(table):
    anna = table.players[0]
    await table.wait(40)
    await anna.tap_done()
    await anna.slash("undo")
    await table.wait(10)
    await anna.tap_done()
    assert table.in_hours(2) in await anna.slash("undo")


async def test_a_rewind_gives_back_the_time_that_was_left(table):
    anna, biel = table.players[:2]
    await table.wait(20)
    await anna.tap_done()
    await table.wait(40)
    await biel.slash("city arts")
    await rewind(table, "Egypt")
    assert table.in_hours(28) in await anna.slash("turn")


async def test_a_withdrawn_deal_stays_withdrawn(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="movement", egypt={"armies": ["F6"], "trade": 3}, germany={"armies": ["M4"]}))
    await anna.slash("trade offer", give="3 trade")
    (offer,) = (await server.game()).offers
    await biel.slash("trade accept", offer=offer.id)
    await anna.slash("move", to="F7")
    await anna.slash("trade withdraw", offer=offer.id)
    await anna.tap_done()
    await biel.slash("move", to="M5")
    await rewind(server, "F7")
    game = await server.game()
    assert (game.offers, game.players[0].figures[0].square) == ([], "F6")


async def test_an_order_that_fired_can_be_rewound_to(table):
    anna, biel = table.players[:2]
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Arts N3")
    await anna.tap_done()
    await rewind(table, "Germany")
    assert ((await table.game()).players[1].culture, await table.debts()) == (0, [(1, "city")])


async def test_the_log_marks_what_was_taken_back_and_the_console_leaves_it_out(table):
    anna, biel = table.players[:2]
    await anna.slash("city arts", city="C3")
    await anna.slash("undo")
    await anna.slash("city arts", city="F3")
    marked = {"C3" in line: "(taken back)" in line for line in (await biel.slash("log")).splitlines() if "arts" in line}
    assert marked == {True: True, False: False}
    assert ["F3" in line for line in (await biel.slash("turn")).splitlines() if line[:1] == ">" and "arts" in line] == [
        True
    ]


async def test_the_menu_and_the_ballot_name_the_squares_and_the_phase(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="movement", egypt={"armies": ["F6", "H6"]}, germany={"armies": ["M4"]}))
    await anna.slash("move", to="F8")
    await anna.slash("move", to="H8")
    await biel.slash("undo")
    latest, first = options(biel.screen)
    assert "H8" in latest["label"] and "F8" in first["label"] and first["description"] == "Round 1 · Movement"
    await biel.pick(first["value"])
    assert "Round 1 · Movement" in server.pings()[-1].content and "F8" in server.pings()[-1].content


async def test_the_menu_does_not_show_a_change_of_mind_in_research(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="research", egypt={"trade": 6}, germany={"trade": 6}))
    for tech in ("pottery", "writing"):
        await anna.slash("research", tech=tech)
    await biel.slash("undo")
    assert len(options(biel.screen)) == 1


async def test_an_undone_done_takes_its_call_away_and_repeats_notify_once(table):
    anna, biel = table.players[:2]
    sent = len(table.env.http_requests)
    for _ in range(5):
        await anna.tap_done()
        await anna.slash("undo")
        assert not any(biel.actor.mention in post.content and "Your turn" in post.content for post in table.posts())
    bodies = [request.json or {} for request in table.env.http_requests[sent:]]
    assert sum(str(biel.actor.id) in str(body.get("allowed_mentions")) for body in bodies) == 1


async def test_a_rewind_vote_holds_the_clocks_lapses_after_a_sixth_and_is_once_a_round(table):
    anna, biel = table.players[:2]
    await anna.tap_done()
    await biel.slash("city arts")
    await table.wait(44)
    await propose_rewind(anna, "Egypt")
    await table.wait(7.9)
    assert "Play waits for the vote" in await biel.slash("done")
    await table.wait(0.1)
    assert "The vote has lapsed" in table.said()
    assert table.in_hours(4) in await biel.slash("turn") and "Done" in labels(biel.screen)
    assert "already called a vote" in await propose_rewind(anna, "Egypt")


async def test_a_rewind_drops_the_notices_about_the_position_that_it_leaves(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", squares={"B2 M2": "G+silk"}, market={"silk": 1}), pace="quick")
    await biel.slash("city harvest")
    await anna.slash("city harvest")
    await anna.tap_done()
    assert "Your orders stopped" in await biel.slash("turn")
    await biel.slash("city arts")
    await rewind(server, "silk")
    assert "Your orders stopped" not in (await biel.slash("turn")).partition(">")[0]
    assert "orders included, has to be played again" in await biel.slash("log")
