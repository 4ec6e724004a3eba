"""Fewer waits: automatic passes, orders ahead, quick pace and delegated battles."""

from engine.host.match.state import Playing
from tests.cogs.server import labels, options
from tests.positions import position

UNITS = {"units": ["infantry2", "mounted2", "artillery2"]}


async def test_phases_with_nothing_to_decide_pass_by_themselves(server):
    await server.arrange(position(squares={"B2": "D"}, egypt={"scouts": ["D3"]}))
    assert await server.debts() == [(0, "city")]
    assert (await server.game()).players[0].trade == 1


async def test_a_seat_can_ask_to_stop_and_then_ends_the_phase_itself(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="research", egypt={"trade": 6, "scouts": ["D3"]}))
    await anna.slash("orders")
    await anna.pick("start+trade")
    await anna.slash("research", tech="pottery")
    assert await server.debts() == [(0, "start")]
    await anna.slash("done")
    assert await server.debts() == [(0, "trade")]
    assert "owe nothing" in await biel.slash("turn")


async def test_a_seat_that_has_acted_is_not_passed_so_it_can_undo(server):
    anna = server.players[0]
    await server.arrange(position(egypt={"scouts": ["F3"]}))
    await anna.slash("city found", square="F3")
    assert await server.debts() == [(0, "start")]
    await anna.press("Undo")
    assert len((await server.game()).players[0].cities) == 1


async def test_a_drafted_offer_stops_the_trade_phase_for_its_partner_and_then_lapses(server):
    await server.arrange(position(egypt={"trade": 3, "scouts": ["F3"]}))
    await server.players[0].slash("trade offer", give="3 trade")
    await server.players[0].tap_done()
    assert await server.debts() == [(1, "trade")]
    await server.wait(8)
    hosted = await server.hosted()
    assert (hosted.match.game.phase, hosted.match.game.offers) == ("city", [])
    assert hosted.match.controls[1].presence == Playing()


async def test_orders_are_private_listed_and_fire_in_turn_even_after_a_restart(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", germany={"trade": 6, "armies": ["M4"]}))
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Arts N3")
    await biel.press("Done")
    await biel.press("Plan ahead")
    await biel.press("Move M4")
    await biel.pick("M6")
    await biel.press("Done")
    await biel.press("Plan ahead")
    await biel.press("Research")
    await biel.pick("writing")
    listed = await biel.slash("orders")
    assert "1. Arts: N3 (expires after City Management, round 1)" in listed
    assert "5. Research: Writing (expires after Research, round 1)" in listed
    assert (await server.game()).players[1].culture == 0
    assert "Writing" not in server.ever_said() + await anna.slash("turn") + await anna.slash("log")

    await server.restart()
    await anna.tap_done()
    germany = (await server.game()).players[1]
    assert (germany.culture, germany.figures[0].square, germany.techs[-1]) == (1, "M6", "writing")


async def test_an_order_stops_with_an_explanation_when_the_position_has_changed(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="movement", egypt={"armies": ["K6"]}, germany={"armies": ["M4"]}))
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Move M4")
    await biel.pick("M6")
    await biel.press("Done")
    await anna.slash("move", to="M6")
    await anna.slash("done")
    assert await server.debts() == [(1, "movement")]
    await server.leave_consoles()
    text = await biel.press("Play", server.pings()[-1])
    assert "Your orders stopped at “Move”" in text
    assert "What stands on M6 has changed" in text
    assert not (await server.game()).battle


async def test_orders_wait_when_one_reveals_something_new_to_decide(server):
    anna, biel = server.players[:2]
    await server.arrange(position(map="tiles", phase="movement", egypt={"armies": ["E4"]}, germany={"armies": ["B13"]}))
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Explore")
    await biel.press("Done")
    await anna.tap_done()
    assert await server.debts() == [(1, "movement")]
    assert "The tile is turned over" in await biel.slash("turn")
    await biel.press("Carry on with my orders")
    assert (await server.game()).round == 2


async def test_orders_can_be_cancelled(server):
    biel = server.players[1]
    await server.arrange(position(phase="city"))
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Arts N3")
    await biel.press("Undo")
    await biel.press("Arts N3")
    await biel.slash("orders")
    assert "no orders" in await biel.press("Cancel all")


async def test_quick_pace_asks_everyone_at_once_and_being_first_online_wins_nothing(server):
    anna, biel = server.players[:2]
    await server.arrange(
        position(phase="city", squares={"B2 M2": "G+silk"}, market={"silk": 1}, seats=["egypt", "germany"]),
        pace="quick",
    )
    assert {user.id for user in server.pings()[-1].mentions} == {anna.actor.id, biel.actor.id}
    await biel.slash("city harvest")
    await biel.slash("done")
    assert "One more answer" in biel.text
    await anna.slash("city harvest")
    await anna.slash("done")
    assert [player.resources for player in (await server.game()).players] == [["silk"], []]
    await server.leave_consoles()
    assert [user.id for user in server.pings()[-1].mentions] == [biel.actor.id]
    assert "The market has no silk left" in await biel.slash("turn")


async def start_battle(server, **settings):
    await server.arrange(
        position(phase="movement", egypt={"armies": ["K6"], **UNITS}, germany={"armies": ["L6"], **UNITS}), **settings
    )
    await server.players[0].slash("move", to="L6")
    await server.players[0].press("Attack L6")


async def test_a_next_play_can_be_queued(server):
    anna, biel = server.players[:2]
    await start_battle(server)
    await anna.press("Plan ahead")
    await anna.press("Archer")
    await biel.slash("battle", unit="horseman")
    battle = (await server.game()).battle
    assert ([unit.card for unit in battle.units], await server.debts()) == (["mounted2", "artillery2"], [(1, "battle")])


async def test_fight_for_me_can_be_switched_on_in_the_other_sides_turn(server):
    anna, biel = server.players[:2]
    await start_battle(server)
    await anna.press("Fight for me")
    assert "Fight for me" not in labels(anna.screen)
    await biel.slash("battle", unit="horseman")
    assert (len((await server.game()).battle.units), await server.debts()) == (2, [(1, "battle")])


async def test_each_side_has_one_time_budget_for_the_whole_battle(server):
    anna, biel = server.players[:2]
    await start_battle(server)
    await server.wait(30)
    await biel.slash("battle", unit="horseman")
    await server.wait(10)
    await anna.slash("battle", unit="archer", front="new")
    await server.wait(17)
    assert await server.debts() == [(1, "battle")]
    await server.wait(1)
    assert await server.debts() == [(0, "battle")]


async def test_the_printed_rule_gives_the_barbarians_to_the_next_player(server):
    village = position(phase="movement", markers={"F7": "village"}, egypt={"armies": ["F6"], **UNITS})
    await server.arrange(village, barbarians_by_hand=True)
    await server.players[0].slash("move", to="F7")
    await server.players[0].press("Attack F7")
    assert await server.debts() == [(1, "battle")]
    await server.players[1].press("Play", server.pings()[-1])
    await server.players[1].press("Archer")
    assert "The barbarians open front 1 with an archer" in server.said()


async def test_research_can_be_typed_ahead_once_one_has_moved(server):
    await server.arrange(position(phase="movement", egypt={"armies": ["F6"], "trade": 6}, germany={"armies": ["M4"]}))
    await server.players[0].tap_done()
    assert "Research: Pottery" in await server.players[0].slash("research", tech="pottery")
    await server.players[1].tap_done()
    assert (await server.game()).players[0].techs[-1] == "pottery"


async def test_a_seat_that_left_its_orders_unfinished_is_pinged_when_its_turn_comes(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", germany={"cities": ["K3"]}), pace="quick")
    await biel.slash("city arts", city="N3")
    pings = len(server.sent_pings())
    await anna.tap_done()
    await server.leave_consoles()
    assert server.pinged(pings) == [1]


async def test_the_earliest_of_many_orders_can_be_cancelled_from_another_page(server):
    await server.arrange(position(phase="city", germany={"armies": ["N6"]}), pace="strict")
    biel = server.players[1]
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Arts")
    with server.env.time_context():
        async with server.host.change((await server.hosted()).id) as change:
            change.match.controls[1].orders *= 30
    await biel.slash("orders")
    await biel.press("Earlier")
    assert [each["value"] for each in options(biel.screen) if each["value"].isdecimal()] == list("01234")
    await biel.pick("4")
    assert len((await server.hosted()).match.controls[1].orders) == 4
