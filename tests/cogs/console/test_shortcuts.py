import pytest

from engine.choices import Choices
from engine.model.actions import Action
from tests.cogs.limits import check_requests
from tests.cogs.server import labels, options, widgets
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")
ARMIES = ["F6", "F9", "F12", "I6", "I9", "I12"]


def menus(player):
    return [widget["placeholder"] for widget in widgets(player.screen) if widget["type"] == 3]


async def opened(server, **body):
    body.setdefault("germany", {"armies": ["N6"]})  # so that the next seat has a reason to stop in Movement
    await server.arrange(position(**body), pace="strict")
    await server.players[0].slash("turn")
    return server.players[0]


async def test_one_choice_builds_a_piece_on_its_square(server):
    anna = await opened(server, phase="city", squares={"B2": "F F F / G . D / D D G"}, egypt={"techs": ["writing"]})
    assert "Library → D4 · costs 5" in [option["label"] for option in options(anna.screen)]
    await anna.pick("city=C3,item=library,square=D4")
    assert (await server.game()).players[0].cities[0].pieces == {"D4": "library"}
    assert await server.debts() == [(0, "city")]


async def test_a_shortcut_still_warns_of_what_it_would_destroy(server):
    own = {"techs": ["writing"], "pieces": {"D4": "stonehenge"}}
    squares = {"B2": "F F F / G . D / D D G"}
    anna = await opened(server, seats=["america", "germany"], phase="city", squares=squares, america=own)
    assert "You lose Stonehenge" in await anna.pick("city=C3,item=library,square=D4,then=done")
    assert (await server.game()).players[0].cities[0].pieces == {"D4": "stonehenge"}
    await anna.press("Do it anyway")
    assert await server.debts() == [(1, "city")]


async def test_the_last_action_can_end_the_part_and_is_still_told(server):
    anna = await opened(server, phase="city", squares={"B2": "F F F"}, decks={"infantry": ["infantry3"]})
    assert "You draw a spearman of strength 3" in await anna.pick("city=C3,item=infantry,then=done")
    assert await server.debts() == [(1, "city")]


async def test_both_steps_of_a_last_action_can_be_taken_back(server):
    anna = await opened(server, phase="city")
    await anna.pick("kind=arts,city=C3,then=done")
    assert ((await server.game()).players[0].culture, await server.debts()) == (1, [(1, "city")])
    await anna.press("Undo")
    await anna.press("Undo")
    assert ((await server.game()).players[0].culture, await server.debts()) == (0, [(0, "city")])


async def test_a_last_action_that_opens_a_choice_leaves_the_part_open(server):
    anna = await opened(server, phase="city", egypt={"culture": 2})  # the first space costs 3
    assert "You are not done yet" in await anna.pick("kind=arts,city=C3,then=done")
    assert await server.debts() == [(0, "city")]


async def test_no_action_is_called_the_last_while_another_city_can_act(server):
    anna = await opened(server, phase="city", squares={"B2": "F F F"}, egypt={"cities": ["G3"]})
    assert "Last action, then Done…" not in menus(anna)
    await anna.press("Arts G3")
    assert "Last action, then Done…" in menus(anna)


async def test_a_last_move_warns_of_the_point_that_is_left(server):
    anna = await opened(server, phase="movement", egypt={"armies": ["F6"]})
    assert "You give up the last movement point" in await anna.pick("origin=F6,figures=army,to=F7,then=done")
    assert await server.debts() == [(0, "movement")]
    await anna.press("Finish anyway")
    assert await server.debts() == [(1, "movement")]


async def test_an_attack_or_a_hut_is_no_last_move(server):
    markers = {"F7": "village.spy", "G6": "hut.spy"}
    anna = await opened(server, phase="movement", markers=markers, egypt={"armies": ["F6"]})
    plain, last = ({each["label"] for each in w["options"]} for w in widgets(anna.screen) if w["type"] == 3)
    assert plain - last == {"F7", "G6"}


@pytest.mark.parametrize(("card", "owing"), [("bread_and_circuses", 1), ("disoriented", 0)])
async def test_a_last_culture_space_stops_for_a_card_that_can_be_played(server, card, owing):
    anna = await opened(server, phase="city", egypt={"culture": 2}, decks={"culture1": [card]})
    await anna.press("Arts C3")
    await anna.press("Space 1, then Done")
    assert await server.debts() == [(owing, "city")]


async def test_a_last_move_given_ahead_orders_done_too(server):
    await server.arrange(position(phase="movement", egypt={"armies": ["F6"]}, germany={"armies": ["N6"]}), pace="quick")
    biel = server.players[1]
    await biel.slash("turn")
    await biel.pick("origin=N6,figures=army,to=N8,then=done")
    assert [order.action.kind for order in (await server.hosted()).match.controls[1].orders] == ["move", "done"]


async def test_a_long_list_of_destinations_leads_to_all_of_them(server):
    anna = await opened(server, phase="movement", egypt={"armies": ["H8"], "techs": ["steam_power"]})
    move = Action("move", {"origin": "H8", "figures": "army"})
    _, legal = Choices(await server.game(), 0).values(move)
    assert len(legal) > 25
    await anna.pick("origin=H8,figures=army")
    assert {option["label"] for option in options(anna.screen)} == set(legal)


async def test_buttons_that_do_not_fit_are_on_another_page(server):
    own = {"armies": ARMIES, "scouts": ["G3", "K12"], "cities": ["C7", "C11"], "techs": ["irrigation"]}
    own["cards"] = ["defection"]
    play = ["egypt move origin=G3 to=I3", "egypt move origin=K12 to=K13"]
    anna = await opened(
        server, phase="movement", egypt=own, play=play, germany={"armies": ["I7"]}, squares={"I3 K13": "F"}
    )
    seen = labels(anna.screen)
    while "▶" in labels(anna.screen):
        await anna.press("▶")
        assert "Done" in labels(anna.screen)
        seen += labels(anna.screen)
    assert "◀" in seen
    assert {f"Move {square} · Army" for square in ARMIES} <= set(seen)
    assert {f"Send {square} to {city}" for square in ("I3", "K13") for city in ("C3", "C7", "C11")} <= set(seen)
    assert {"Zoom in", "Rivals", "Scouts and government"} <= set(seen)
    assert check_requests(server.env)


async def test_the_choice_of_a_capital_fits_one_page(table):
    seat, _ = (await table.debts())[0]
    await table.players[seat].slash("turn")
    assert "▶" not in labels(table.players[seat].screen)
    assert "Zoom in" in labels(table.players[seat].screen)


async def test_an_ability_that_is_all_that_is_left_can_end_the_part(server):
    anna = await opened(server, phase="city", egypt={"techs": ["democracy"], "trade": 6})
    await anna.press("Arts C3")
    await anna.pick("ability=democracy,then=done")
    assert ((await server.game()).players[0].trade, await server.debts()) == (0, [(1, "city")])


async def test_done_follows_a_last_action_that_has_to_wait_for_an_answer(server):
    anna = await opened(server, phase="city", germany={"techs": ["writing"], "markers": ["hut.spy"]})
    await anna.pick("kind=arts,city=C3,then=done")
    assert await server.debts() == [(1, "respond")]
    await server.players[1].slash("done")
    assert await server.debts() == [(1, "city")]


async def test_the_answer_to_an_offer_is_shown_and_does_not_keep_the_part_open(server):
    anna = await opened(server, phase="city", egypt={"trade": 1})
    await anna.slash("trade offer", give="1 trade")
    await server.players[1].slash("trade decline", offer=(await server.game()).offers[0].id)
    assert "Germany declines" in await anna.pick("kind=arts,city=C3,then=done")
    assert await server.debts() == [(1, "city")]
