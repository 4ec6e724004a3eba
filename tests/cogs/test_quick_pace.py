"""At a new game's defaults all are asked at once, for a whole visit, under one deadline."""

import pytest

from engine.host.match.state import HOUR, MINUTE, Playing
from tests.cogs.server import labels, options
from tests.positions import position

THREE = ["egypt", "germany", "china"]


async def owing(server):
    """The seats whose console says that they owe something."""
    return [seat for seat, player in enumerate(server.players[:3]) if "You owe:" in await player.slash("turn")]


async def hours_left(server, seat):
    with server.env.time_context():
        return round(((await server.hosted()).match.controls[seat].call.due - server.host.now()) / HOUR)


async def test_a_new_game_is_quick_unless_it_asks_for_strict(defaults):
    await defaults.players[0].slash("game new")
    assert "Quick pace" in defaults.said() and "Deadline: 48 h" in defaults.said()


@pytest.mark.parametrize(
    ("label", "pace", "deadline"),
    [
        ("A few visits a day", "quick", 48 * HOUR),
        ("Live this evening", "quick", 15 * MINUTE),
        ("One at a time, as printed", "strict", 48 * HOUR),
    ],
)
async def test_each_way_to_play_sets_pace_and_deadline(defaults, label, pace, deadline):
    anna = defaults.players[0]
    await anna.slash("game new", pace="strict", deadline="3h")
    await anna.pick(
        next(each["value"] for each in options(defaults.posts()[0]) if each["label"] == label), defaults.posts()[0]
    )
    settings = (await defaults.hosted()).match.settings
    assert (settings.pace, settings.deadline) == (pace, deadline)
    assert [each["label"] for each in options(defaults.posts()[0]) if each.get("default")] == [label, "🌐 English"]


async def test_a_bystander_cannot_choose_the_way_to_play(defaults):
    await defaults.players[0].slash("game new")
    assert "🚫" in await defaults.players[1].pick("printed", defaults.posts()[0])
    assert (await defaults.hosted()).match.settings.pace == "quick"


async def test_setup_takes_one_visit_from_each_seat_in_any_order(defaults):
    await defaults.start(("rome", "china", "russia"))
    await defaults.leave_consoles()
    assert await owing(defaults) == [0, 1, 2]
    for seat in reversed((await defaults.game()).order()):
        await defaults.players[seat].slash("turn")
        while (await defaults.game()).phase == "setup" and (move := await defaults.next_move(among=[seat]))[0]:
            await move[0].tap_through(move[1])
    assert (await defaults.game()).phase == "city"


async def test_a_phase_has_one_deadline_which_starts_when_all_are_called(defaults):
    await defaults.arrange(position(seats=THREE, phase="city"))
    assert defaults.pinged() == [0, 1, 2]
    assert [await hours_left(defaults, seat) for seat in range(3)] == [48, 48, 48]
    await defaults.wait(10)
    await defaults.players[0].tap_done()
    await defaults.leave_consoles()
    assert [await hours_left(defaults, seat) for seat in (1, 2)] == [38, 38]


async def test_a_silent_seat_gets_a_quarter_of_a_deadline_once_its_real_turn_comes(defaults):
    await defaults.arrange(position(seats=THREE, phase="city"))
    await defaults.wait(47)
    await defaults.players[0].tap_done()
    assert await hours_left(defaults, 1) == 12
    await defaults.wait(11)
    assert [control.presence for control in (await defaults.hosted()).match.controls] == [Playing()] * 3
    await defaults.players[1].tap_done()
    assert (await hours_left(defaults, 2), defaults.pinged()) == (12, [2])


async def test_a_seat_may_wait_to_see_the_earlier_moves(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(
        position(
            seats=THREE,
            phase="movement",
            **{civ: {"armies": [at]} for civ, at in zip(THREE, ("F6", "K6", "K12"), strict=True)},
        )
    )
    await biel.slash("turn")
    assert "You will next be needed for Movement in round 1" in await biel.press("Wait for my turn")
    await defaults.wait(40)
    assert await owing(defaults) == [0, 2]
    await defaults.leave_consoles()
    await anna.slash("move", to="F8")
    await anna.tap_done()
    assert (defaults.pinged(), await hours_left(defaults, 1)) == ([1], 12)
    assert "F6 to F8" in await biel.slash("turn")


async def test_one_visit_covers_start_of_turn_and_cities(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(position(egypt={"scouts": ["F6"]}, germany={"scouts": ["K6"]}))
    await biel.slash("city found", square="K6")
    await biel.press("Arts N3")
    await biel.press("Arts K6")
    assert "You will next be needed" in await biel.press("Done")
    await anna.tap_done()
    await anna.tap_done()
    game = await defaults.game()
    assert (game.phase, len(game.players[1].cities), game.players[1].culture) == ("movement", 2, 2)


async def test_one_visit_covers_movement_and_research(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(position(phase="movement", egypt={"armies": ["F6"]}, germany={"armies": ["K6"], "trade": 6}))
    await biel.slash("move", to="K8")
    await biel.press("Done")
    await biel.follow_prompts(primary=True)
    await biel.pick("pottery")
    await biel.follow_prompts(primary=True)
    assert "You will next be needed for City Management in round 2" in biel.text
    await anna.tap_done()
    game = await defaults.game()
    assert (game.round, game.players[1].figures[0].square, "pottery" in game.players[1].techs) == (2, "K8", True)


async def test_a_planned_move_waits_when_an_enemy_army_has_come_in_reach(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(position(phase="movement", egypt={"armies": ["I4"]}, germany={"armies": ["M4"]}))
    await biel.slash("move", to="M6")
    await biel.press("Done")
    await biel.follow_prompts(primary=True)
    await anna.slash("move", to="K4")
    await anna.tap_done()
    assert await defaults.debts() == [(1, "movement")]
    assert "now stands on K4, within one move of your figure on M4" in await biel.slash("turn")
    await biel.press("Carry on")
    assert (await defaults.game()).players[1].figures[0].square == "M6"


@pytest.mark.parametrize(("start", "end", "waits"), [("O6", "O4", True), ("P8", "P6", False), ("K4", "K4", False)])
async def test_so_does_the_guard_of_a_city_unless_the_army_is_far_or_was_known(defaults, start, end, waits):
    """The guard is on M2, in the outskirts of N3. From O4 an army reaches that city and not the guard."""
    anna, biel = defaults.players[:2]
    await defaults.arrange(position(phase="movement", egypt={"armies": [start]}, germany={"armies": ["M2"]}))
    await biel.slash("move", to="L1")
    await biel.press("Done")
    await biel.follow_prompts(primary=True)
    if start != end:
        await anna.slash("move", to=end)
    await anna.tap_done()
    assert (await defaults.game()).players[1].figures[0].square == ("M2" if waits else "L1")


async def test_newcomers_who_come_only_when_pinged_and_take_each_suggestion_need_few_visits(defaults):
    await defaults.start(("rome", "china", "russia"))
    visits, answered, called = 0, 0, set()
    while (await defaults.game()).round <= 6:
        await defaults.leave_consoles()
        called |= set(defaults.pinged(since=answered))
        answered = len(defaults.sent_pings())
        assert called, "the game waits for someone who has not been pinged"
        seat = sorted(called)[visits % len(called)]
        player, visits = defaults.players[seat], visits + 1
        called.remove(seat)
        await player.slash("turn")
        while "That is all for now" not in player.text:
            await player.follow_prompts(primary=True)
            if "Carry on with my orders" in labels(player.screen):
                await player.press("Carry on")
            elif (move := await defaults.next_move(among=[seat]))[0]:
                await player.tap_through(move[1])
            else:
                assert "That is all for now" in player.text
    assert visits <= 3 * (1 + 6 * 2.5)
