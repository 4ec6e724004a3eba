"""A seat that can answer plays says which ones it wants to be asked about. Germany holds Writing and a spy."""

import re
from types import SimpleNamespace

import pytest

from render import pictures
from tests.cogs.server import options, running, widgets
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")

SEATS = ["egypt", "germany", "america", "china"]
PRIMARY = 1


async def first_pause(server, **seats):
    """Egypt devotes its capital to the arts, and Germany's player opens the console."""
    seats = {"egypt": {"cities": ["F3"]}, "germany": {"techs": ["writing"], "markers": ["hut.spy"]}, **seats}
    await server.arrange(position(seats=SEATS, phase="city", **seats))
    await server.players[0].slash("city arts", city="C3")
    await server.players[1].slash("turn")


async def pauses_for_arts(server):
    """Every other city takes Arts. Lists the seats whose plays Germany is asked about, and lets those pass."""
    asked = []
    for seat, player in enumerate(server.players):
        for city in (await server.game()).players[seat].cities[seat == 0 :]:
            await player.slash("city arts", city=city.square)
            if await server.debts() == [(1, "respond")]:
                asked.append(seat)
                await server.players[1].slash("done")
        await player.tap_done()
    return asked


async def test_the_one_primary_button_lets_the_play_pass_and_says_what_else_it_does(server):
    await first_pause(server)
    biel = server.players[1]
    (primary,) = (widget["label"] for widget in widgets(biel.screen) if widget.get("style") == PRIMARY)
    assert f"**{primary}** lets this play pass, and for the rest of the phase" in biel.text
    await biel.press(primary)
    assert (await server.game()).players[0].culture == 1
    assert await pauses_for_arts(server) == []


@pytest.mark.parametrize(
    ("label", "asked"),
    [("Every play", [0, 2, 3]), ("America", [2]), ("Only what matters", []), ("Nothing more", [])],
)
async def test_the_menu_lets_it_pass_and_chooses_what_to_watch_for(server, label, asked):
    await first_pause(server)
    biel = server.players[1]
    await biel.pick(next(option["value"] for option in options(biel.screen) if label in option["label"]))
    assert await pauses_for_arts(server) == asked


async def test_done_passes_once(server):
    await first_pause(server)
    await server.players[1].slash("done")
    assert await pauses_for_arts(server) == [0, 2, 3]


async def test_any_play_of_a_rival_who_could_win_this_round_matters(server):
    await first_pause(server, china={"tokens": {"sheet": 14}})
    await server.players[1].press("Only ask if it matters")
    assert await pauses_for_arts(server) == [3]


@pytest.mark.parametrize(("choice", "asked"), [("matters", True), ("nothing", False)])
async def test_a_wonder_matters(server, choice, asked):
    germany = {"techs": ["writing"], "markers": ["hut.spy"]}
    forest = {"E2 E3 E4 F2 F4 G2 G3": "F"}
    game = position(phase="city", squares=forest, egypt={"cities": ["F3"]}, germany=germany, wonders=["stonehenge"])
    await server.arrange(game)
    await server.players[0].slash("city arts", city="C3")
    await server.players[1].slash("turn")
    await server.players[1].pick(choice)
    await server.players[0].slash("city build", city="F3", item="stonehenge", square="E2")
    assert (await server.debts() == [(1, "respond")]) == asked
    assert ("stonehenge" in (await server.game()).players[0].cities[1].pieces.values()) != asked


@pytest.mark.parametrize("choice", ["matters", "nothing"])
async def test_the_choice_ends_with_the_round(server, choice):
    await first_pause(server)
    await server.players[1].pick(choice)
    while ((game := await server.game()).round, game.phase) != (2, "city") or (await server.debts())[0][0] == 1:
        await (await server.next_move())[0].tap_done()
    await (await server.next_move())[0].slash("city arts")
    assert await server.debts() == [(1, "respond")]


async def test_a_spy_held_through_a_round_causes_one_pause_in_each_phase_that_it_can_be_used_in(server):
    armies = {"egypt": "F6", "america": "M12", "china": "D12"}
    seats = {civ: {"armies": [square]} for civ, square in armies.items()}
    germany = {"techs": ["writing", "communism"], "markers": ["hut.spy"]}
    await server.arrange(position(seats=SEATS, phase="city", germany=germany, **seats))
    pauses = 0
    while (await server.game()).round == 1:
        player, action = await server.next_move()
        await player.slash("turn")
        if (await server.debts())[0] == (1, "respond"):
            pauses += 1
            await player.press("Only ask if it matters")
        elif player is server.players[1]:
            await player.tap_done()
        else:
            await player.tap_through(action)
    assert 1 <= pauses <= 2
    assert sum("may be able to respond" in ping.content for ping in server.sent_pings()) == pauses


async def test_a_stale_choice_changes_nothing(server):
    await first_pause(server)
    biel = server.players[1]
    old = biel.screen
    await biel.slash("done")
    await server.players[0].slash("city arts", city="F3")
    await biel.pick("nothing", old)
    assert await server.debts() == [(1, "respond")]
    assert (await server.hosted()).match.controls[1].watch is None


async def test_sealed_interrupts_pause_whatever_the_holder_watches_for(server):
    germany = {"techs": ["writing"], "markers": ["hut.spy"]}
    game = position(phase="city", variants=["sealed_interrupts"], egypt={"cities": ["F3"]}, germany=germany)
    await server.arrange(game)
    await server.players[0].slash("city arts", city="C3")
    await server.players[1].slash("turn")
    await server.players[1].pick("nothing")
    await server.players[0].slash("city arts", city="F3")
    assert (await server.game()).players[0].culture == 1
    await server.wait(2)
    assert (await server.game()).players[0].culture == 2


async def test_the_ping_stays_as_it_is_until_the_window_closes(server):
    holds = {"techs": ["writing"], "markers": ["hut.spy"]}
    await first_pause(server, america=holds, china={"techs": ["writing"], "markers": ["hut.silk"]})
    assert server.pinged() == [1, 2, 3]
    before = [(post.id, post.content) for post in server.posts()]
    await server.players[1].press("Only ask if it matters")
    await server.wait(1)
    assert [(post.id, post.content) for post in server.posts()] == before
    await server.players[2].slash("done")
    assert "may be able to respond" not in server.said()


async def test_the_holder_is_shown_its_answers_and_where_the_play_is_and_the_actor_why_it_waits(server, monkeypatch):
    marked, blank = [], pictures.overview
    monkeypatch.setattr(pictures, "overview", lambda view, language, *squares: marked.append(squares[0]) or blank())
    await first_pause(server)
    assert "You could answer with: **Writing**" in server.players[1].text and marked[-1] == ["C3"]
    assert "waiting for someone else's answer" in server.players[0].text


async def test_the_primary_button_does_not_cut_short_the_same_choice_for_the_round(server):
    await first_pause(server, america={"tokens": {"sheet": 14}})
    anna, biel, carla, _ = server.players
    await biel.pick("matters")
    await anna.tap_done()
    await biel.tap_done()
    await carla.slash("city arts")
    await biel.slash("turn")
    await biel.press("Only ask if it matters")
    assert (await server.hosted()).match.controls[1].watch.phase is None


async def test_every_chance_is_one_tap_away_in_the_orders(server):
    await first_pause(server)
    biel = server.players[1]
    await biel.pick("nothing")
    await biel.slash("orders")
    assert not next(option for option in options(biel.screen) if option["value"] == "always").get("default")
    await biel.pick("always")
    assert await pauses_for_arts(server) == [0, 2, 3]


async def test_the_call_after_an_interrupt_does_not_show_who_held_the_answer(tmp_path, monkeypatch):
    monkeypatch.setattr("cogs.game.lobby.secrets", SimpleNamespace(token_hex=lambda size: "5eed"))

    async def channel_if_held_by(holder):
        (folder := tmp_path / str(holder)).mkdir()
        async with running(folder) as server:
            hands = [{"techs": ["writing"], "markers": ["hut.spy" if n == holder else "hut.silk"]} for n in (1, 2)]
            await server.arrange(position(seats=SEATS[:3], phase="city", germany=hands[0], america=hands[1]))
            await server.players[0].slash("city arts")
            await server.players[0].tap_done()
            await server.wait(1)
            await server.players[holder].slash("done")
            shown = server.said()
            await server.leave_consoles()
            assert server.pinged() == [1]
            return re.sub(r"\d{17,}", "", shown), [len(message.notified) for message in server.sent()]

    assert await channel_if_held_by(1) == await channel_if_held_by(2)
