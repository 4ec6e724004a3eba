import asyncio

import pytest

from cogs.core.drawing import DrawingThread, draw_reply
from render import pictures
from tests.cogs.limits import check_requests
from tests.cogs.server import labels, options
from tests.positions import position


def shown(player):
    (picture,) = player.screen.attachments
    return picture


@pytest.fixture
def drawings(monkeypatch):
    """The names of the console's pictures, as they are drawn."""
    drawn = []

    def counted(draw):
        return lambda *args: drawn.append(draw.__name__) or draw(*args)

    for name in ("overview", "closeup", "battle"):
        monkeypatch.setattr(pictures, name, counted(getattr(pictures, name)))
    return drawn


async def test_the_home_screen_shows_the_map_with_your_own_pieces_first(server):
    await server.arrange(position(phase="research", egypt={"armies": ["F6"]}, germany={"scouts": ["K9"]}))
    anna, biel = server.players[:2]
    for player in (anna, biel):
        await player.slash("turn")
    assert shown(anna).description.startswith("The map. Cities of Egypt: C3. Armies of Egypt: F6.")
    assert shown(biel).description.startswith("The map. Cities of Germany: N3. Scouts of Germany: K9.")


async def test_the_map_is_drawn_and_sent_only_when_it_has_changed(server, drawings):
    anna = server.players[0]
    await server.arrange(position(phase="research", egypt={"trade": 6}, germany={"trade": 6}))
    drawings.clear()
    await anna.slash("turn")
    first = shown(anna)
    await anna.pick("pottery")
    assert (await server.game()).hands[0].research == "pottery"
    assert (shown(anna).id, drawings) == (first.id, ["overview"])


async def test_a_move_brings_a_new_map(server):
    anna = server.players[0]
    await server.arrange(position(phase="movement", egypt={"armies": ["F6"]}))
    await anna.slash("turn")
    await anna.pick("F8")
    assert "Armies of Egypt: F8." in shown(anna).description


async def test_a_console_that_is_replaced_gets_its_map_again(server):
    anna = server.players[0]
    await server.arrange(position(phase="research", egypt={"trade": 6}, germany={"trade": 6}))
    await anna.slash("turn")
    first = shown(anna)
    await server.players[1].actor.send(server.channel, "hurry up")
    await anna.pick("pottery")
    assert shown(anna).filename == first.filename
    assert shown(anna).id != first.id


async def test_turning_a_page_of_squares_keeps_the_closeup(server, drawings):
    anna = server.players[0]
    await server.arrange(position(egypt={"cards": ["drought"]}))
    drawings.clear()
    await anna.slash("card", card="drought")
    await anna.press("▶")
    assert shown(anna).filename.startswith("closeup")
    assert drawings == ["closeup"]


async def test_destinations_are_on_the_map_as_in_the_menu_with_the_useful_ones_first(server):
    anna = server.players[0]
    board = {"markers": {"G7": "hut.spy", "F8": "village.spy"}, "squares": {"H6": "F+silk"}}
    await server.arrange(position(phase="movement", egypt={"armies": ["F6", "K12"]}, **board))
    await anna.slash("turn")
    offered = options(anna.screen)
    assert len(offered) == 2 * 12  # the squares within two steps of each army
    assert [option["label"] for option in offered[:3]] == ["G7", "F8", "H6"]
    assert "Hut" in offered[0]["description"]
    assert offered[2]["description"] == "Forest with Silk (2 production) · 2 steps"
    marked = shown(anna).description.split(". ")[1].removeprefix("Marked: ").replace(" and ", ", ").split(", ")
    assert set(marked) == {option["label"] for option in offered}
    assert "spy" not in str(offered).lower()


async def test_a_building_is_offered_the_square_that_loses_least_first(server):
    anna = server.players[0]
    own = {"techs": ["writing"], "pieces": {"B3": "granary"}}
    await server.arrange(position(phase="city", squares={"B2": "F F F / G . M / G+wheat D G"}, egypt=own))
    await anna.slash("city build", item="library")
    assert [label.split()[0] for label in labels(anna.screen)[:3]] == ["D4", "B4", "B3"]


async def test_every_part_of_the_map_can_be_looked_at(server):
    anna = server.players[0]
    await server.arrange(
        position(seats=["egypt", "germany", "rome", "china"], phase="city", germany={"armies": ["P16"]})
    )
    await anna.slash("turn")
    await anna.press("Zoom in")
    assert "C3: Grassland, city of Egypt" in shown(anna).description
    assert labels(anna.screen)[:-1] == [
        f"{left}{top}–{right}{top + 5}" for top in (1, 6, 11) for left, right in ("AF", "FK", "KP")
    ]
    await anna.press("K11–P16")
    assert "P16: Grassland, Army of Germany" in shown(anna).description
    assert "City Management" in await anna.press("Back to my turn")


async def test_every_rival_can_be_looked_at_without_its_secrets(server):
    anna = server.players[0]
    await server.arrange(position(seats=["egypt", "germany", "rome"], phase="city", rome={"cards": ["drought"]}))
    await anna.slash("turn")
    await anna.press("Rivals")
    assert "sheet of Germany" in shown(anna).description
    await anna.press("⭐ Rome")
    assert "sheet of Rome" in shown(anna).description
    assert "drought" not in shown(anna).description.lower()
    await anna.press("Around N14")
    assert "city of Rome" in shown(anna).description
    assert check_requests(server.env)


async def test_a_slow_map_shows_a_sign_of_work_first(server, monkeypatch):
    anna, draw = server.players[0], DrawingThread.__call__
    await server.arrange(position(phase="city"))
    await anna.slash("hand")
    sent = len(server.env.http_requests)

    async def draw_slowly(*args):
        await asyncio.sleep(2)
        return await draw(*args)

    monkeypatch.setattr(DrawingThread, "__call__", draw_slowly)
    await anna.press("Back to my turn")
    first, last = (each.json["content"] for each in server.env.http_requests[sent:] if each.method == "PATCH")
    assert first.endswith("Working on it…") and "Working" not in last
    assert shown(anna).filename.startswith("map")


async def test_a_map_that_cannot_be_drawn_leaves_the_console_working(server, monkeypatch):
    anna, server.errors_expected = server.players[0], True
    await server.arrange(position(phase="city"))
    monkeypatch.setattr(pictures, "overview", lambda *args: 1 / 0)
    await anna.slash("turn")
    assert "You owe" in await anna.press("Arts C3")
    assert (await server.game()).players[0].culture == 1


@pytest.fixture
async def free(server, monkeypatch):
    """A game in which every picture waits behind those of other games, until this event is set."""
    await server.arrange(position(phase="city"))
    free, draw = asyncio.Event(), DrawingThread.__call__

    async def draw_when_free(*args):
        await server.env.external_wait(free.wait(), reason="other games' pictures")
        return await draw(*args)

    monkeypatch.setattr(draw_reply, "unfinished", 1)
    monkeypatch.setattr(DrawingThread, "__call__", draw_when_free)
    return free


async def test_a_reply_goes_ahead_of_a_map_that_has_to_wait(server, free):
    anna = server.players[0]
    assert "You owe: City Management" in await anna.slash("turn")
    assert anna.screen.attachments == []
    buttons = labels(anna.screen)
    free.set()
    await server.settle()
    assert shown(anna).filename.startswith("map")
    assert labels(anna.screen) == buttons and "You owe: City Management" in anna.text


async def test_a_late_map_does_not_land_on_the_next_screen(server, free):
    anna = server.players[0]
    await anna.slash("turn")
    await anna.press("Hand")
    free.set()
    await server.settle()
    assert anna.screen.attachments == []


async def test_after_exploring_the_map_still_shows_where_the_other_figures_can_go(server):
    anna = server.players[0]
    await server.arrange(position(phase="movement", tiles={"E5": "N10"}, egypt={"armies": ["D5"], "scouts": ["B2"]}))
    await anna.slash("explore")
    marked = shown(anna).description.split(". ")[1]
    assert "explores" in anna.text and all(option["label"] in marked for option in options(anna.screen))


async def test_the_first_closer_look_is_at_the_home_tile(server):
    await server.start(["egypt", "germany", "rome"])
    await server.players[0].press("Zoom in")
    assert "from F1 to K6" in shown(server.players[0]).description


async def test_the_map_waits_while_the_bot_is_behind_with_its_replies(server, monkeypatch):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    monkeypatch.setattr("cogs.core.client.MANY_REQUESTS", 0)
    await anna.slash("turn")
    reply, picture = [each.json for each in server.env.http_requests if each.method == "PATCH"][-2:]
    assert "You owe" in reply["content"] and not reply["attachments"]
    assert "content" not in picture and shown(anna).filename.startswith("map")


async def test_the_oldest_of_too_many_waiting_maps_is_given_up(server, free, monkeypatch):
    anna, biel = server.players[:2]
    monkeypatch.setattr("cogs.core.late_pictures.MOST_WAITING", 1)
    await anna.slash("turn")
    await biel.slash("turn")
    free.set()
    await server.settle()
    assert [len(player.screen.attachments) for player in (anna, biel)] == [0, 1]
