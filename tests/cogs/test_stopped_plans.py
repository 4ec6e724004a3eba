"""A plan that no longer fits waits for its player, says why, and loses nothing unasked."""

import pytest

from engine.host.match.orders import MAX_ORDERS
from tests.cogs.server import labels, options
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")


async def planned(server, seat):
    return [order.action.kind for order in (await server.hosted()).match.controls[seat].orders]


async def plan(player, *steps):
    """Press these buttons and pick these lower-case or square values, going on to the next phase when needed."""
    await player.slash("turn")
    for step in steps:
        if "Plan ahead" in labels(player.screen):
            await player.press("Plan ahead")
        await (player.pick(step) if step.islower() or step[1:].isdigit() else player.press(step))
        if "Finish anyway" in labels(player.screen):
            await player.press("Finish anyway")
        await player.follow_prompts()


async def test_a_planned_attack_waits_when_its_odds_have_fallen(server):
    anna, biel = server.players[:2]
    egypt = {"armies": ["H8"], "units": ["infantry1"], "techs": ["metalworking"]}
    germany = {"armies": ["J8"], "units": ["infantry2", "infantry2"]}
    await server.arrange(position(phase="city", squares={"B2 B3 B4 C2": "F"}, egypt=egypt, germany=germany))
    await plan(biel, "Arts N3", "Done", "Move J8", "H8")
    assert "100%" in biel.text
    await biel.press("Attack H8")
    await anna.slash("city build", item="barracks", square="D2")
    await anna.tap_done()
    await anna.tap_done()
    await server.leave_consoles()
    assert (await server.debts(), server.pinged()) == ([(1, "movement")], [1])
    assert "on H8 has fallen from 100%" in await biel.slash("turn")
    assert await planned(server, 1) == ["move"]
    await biel.press("Carry on")
    assert "attacks" in server.said() and await planned(server, 1) == []


@pytest.fixture
async def stopped(server):
    """Germany has planned Stonehenge, Done, a move and Done, and Egypt has bought the wonder."""
    anna, biel = server.players[:2]
    rich = {
        "squares": {"B2 B3 B4 C2 C4 M2 M3 M4 N2 N4": "F"},
        "wonders": ["stonehenge", "oracle", "colossus", "hanging_gardens"],
    }
    await server.arrange(position(phase="city", germany={"armies": ["K6"], "trade": 6}, **rich))
    await plan(biel, "Build N3", "stonehenge", "O4", "Done", "Move K6", "K8", "Done")
    await anna.slash("city build", item="stonehenge", square="D2")
    await anna.tap_done()
    return server


async def test_a_stopped_plan_keeps_its_other_orders_and_fires_none_until_told_to(stopped):
    biel = stopped.players[1]
    assert await planned(stopped, 1) == ["done", "move", "done"]
    text = await biel.slash("turn")
    assert "Your orders stopped at “Build”" in text and "Stonehenge" in text
    await biel.slash("city arts")
    await biel.tap_done()
    assert (await stopped.debts(), await planned(stopped, 1)) == ([(1, "movement")], ["move", "done"])
    await biel.press("Carry on with my orders")
    assert (await stopped.game()).players[1].figures[0].square == "K8"


async def test_ending_a_part_by_hand_asks_before_it_skips_orders(stopped):
    biel = stopped.players[1]
    await biel.slash("city arts")
    await biel.tap_done()
    assert "These orders of yours will not be played: Move" in await biel.slash("done")
    assert await planned(stopped, 1) == ["move", "done"]


async def test_a_move_that_is_refused_leaves_another_armys_order(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="movement", egypt={"armies": ["K6"]}, germany={"armies": ["M4", "P8"]}))
    await plan(biel, "Move M4", "M6", "Move P8", "P10", "Done")
    await anna.slash("move", to="M6")
    await anna.tap_done()
    assert await planned(server, 1) == ["move", "done"]
    await biel.slash("turn")
    await biel.press("Carry on")
    assert [figure.square for figure in (await server.game()).players[1].figures] == ["M4", "P10"]


async def test_an_order_that_no_longer_fits_is_flagged_and_a_new_one_erases_none(server):
    anna, carla = server.players[0], server.players[2]
    china = {"cities": ["K14"], "armies": ["K10"], "trade": 6}
    seats = ["egypt", "germany", "china"]
    game = position(seats=seats, phase="city", squares={"B2 M13": "G+silk"}, market={"silk": 1}, china=china)
    await server.arrange(game, pace="quick")
    await plan(carla, "Harvest N14", "Arts K14", "Done", "Move K10", "K8", "Done", "Research", "pottery")
    six = await planned(server, 2)
    assert six == ["harvest", "arts", "done", "move", "done", "research"]
    await anna.slash("city harvest")
    listed = await carla.slash("orders")
    assert "Order 1" in listed and "The market has no silk left" in listed
    await carla.press("Plan ahead")
    await carla.press("Arts N14")
    assert await planned(server, 2) == ["arts", *six]
    await carla.press("Cancel order 2")
    assert await planned(server, 2) == ["arts", *six[1:]]


async def test_taking_back_a_queued_card_leaves_the_other_orders(server):
    anna, biel = server.players[:2]
    units = {"units": ["infantry2", "mounted2", "artillery2"]}
    germany = {"armies": ["L6", "P8"], "trade": 6, **units}
    await server.arrange(position(phase="movement", egypt={"armies": ["K6"], **units}, germany=germany))
    await plan(biel, "Move P8", "P10", "Done", "Research", "pottery")
    await anna.slash("move", to="L6")
    await anna.press("Attack L6")
    await biel.slash("battle", unit="horseman")
    await biel.press("Plan ahead")
    assert "Undo" not in labels(biel.screen)
    await biel.press("Archer")
    assert sorted(await planned(server, 1)) == ["battle", "done", "move", "research"]


async def test_a_list_of_orders_goes_stale_when_some_of_them_fire(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", egypt={"armies": ["F6"]}, germany={"armies": ["M4"], "trade": 6}))
    await plan(biel, "Arts N3", "Done", "Move M4", "M6", "Done", "Research", "pottery")
    await biel.slash("orders")
    (third,) = (option for option in options(biel.screen) if option["label"].startswith("3. Move"))
    await anna.tap_done()
    text = await biel.pick(third["value"])
    assert "out of date" in text and "1. Move" in text
    assert await planned(server, 1) == ["move", "done", "research"]


async def test_a_tile_is_explored_once_in_a_plan(server):
    biel, germany = server.players[1], {"armies": ["B13"], "scouts": ["C13"]}
    await server.arrange(position(map="tiles", phase="movement", egypt={"armies": ["E4"]}, germany=germany))
    await plan(biel, "Explore", "B13 · Army")
    assert await planned(server, 1) == ["explore"] and "Explore" not in labels(biel.screen)


async def test_orders_past_the_limit_are_refused_and_the_others_kept(server, monkeypatch):
    biel = server.players[1]
    assert MAX_ORDERS == 60
    monkeypatch.setattr("engine.host.match.orders.MAX_ORDERS", 1)
    await server.arrange(position(phase="city"))
    await plan(biel, "Arts N3", "Done")
    assert "🚫" in biel.text and await planned(server, 1) == ["arts"]
