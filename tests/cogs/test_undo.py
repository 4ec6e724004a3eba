import pytest

from tests.cogs.server import labels, options
from tests.positions import position


async def test_own_actions_are_undone_one_by_one(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"cities": ["F3"]}))
    await anna.slash("city arts", city="C3")
    await anna.slash("city arts", city="F3")
    await anna.slash("done")
    for culture, debts in ((2, [(0, "city")]), (1, [(0, "city")]), (0, [(0, "city")])):
        await anna.slash("undo")
        assert ((await server.game()).players[0].culture, await server.debts()) == (culture, debts)
    assert "nothing to undo" in await anna.slash("undo")
    assert "takes back" in server.said()


async def test_a_button_from_before_an_undo_stays_stale(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await anna.slash("turn")
    old = anna.screen
    await anna.slash("city arts")
    await anna.slash("undo")
    assert "out of date" in await anna.press("Arts C3", old)


async def test_another_seats_action_closes_undo(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city"))
    await anna.tap_done()
    await biel.slash("city arts")
    assert "nothing that you can undo freely" in await anna.slash("undo")


async def test_a_draw_closes_undo_and_a_rewind_by_vote_tells_what_was_seen_and_draws_the_same(server):
    anna, biel = server.players[:2]
    await server.arrange(
        position(
            phase="city",
            egypt={"culture": 3},
            exhausted=["culture1"],
            discards={"culture1": ["drought", "sabotage", "defection", "despot_day"]},
        )
    )
    await anna.slash("culture")
    (card,) = (await server.game()).hands[0].cards
    assert "Undo" not in labels(anna.screen)
    await anna.slash("undo")
    await anna.pick(options(anna.screen)[0]["value"])
    ballot = server.posts()[-1]
    assert "Egypt has privately seen 1 card or marker" in ballot.content
    await biel.press("Agree", ballot)
    assert ((await server.game()).hands[0].cards, (await server.game()).players[0].culture) == ([], 3)
    await anna.slash("city arts")
    await anna.slash("culture")
    assert (await server.game()).hands[0].cards == [card]


async def test_a_correction_needs_everyone_and_is_announced(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city"))
    await anna.slash("game correct", player="germany", thing="Library", amount=1, square="m2")
    assert (await server.game()).players[1].cities[0].pieces == {}
    await biel.press("Agree", server.posts()[-1])
    assert (await server.game()).players[1].cities[0].pieces == {"M2": "library"}
    assert "agrees to a correction" in server.said()


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"thing": "trade", "amount": 28}, "cannot have"),
        ({"thing": "culture", "amount": -1}, "has no culture"),
        ({"thing": "wheat", "amount": 3}, "cannot have"),
        ({"thing": "army", "amount": 3, "square": "F6"}, "cannot have"),
        ({"thing": "army", "amount": 1, "square": "N3"}, "cannot have"),
        ({"thing": "army", "amount": 1}, "which square"),
        ({"thing": "temple", "amount": -1, "square": "B2"}, "does not have a temple on B2"),
        ({"thing": "pottery", "amount": 1}, "cannot have"),
    ],
)
async def test_a_correction_cannot_break_an_invariant(server, given, reason):
    await server.arrange(position(phase="city"))
    assert reason in await server.players[0].slash("game correct", player="egypt", **given)
    assert (await server.hosted()).match.vote is None


async def test_a_rewind_vote_is_in_the_console_and_holds_play_so_that_no_more_is_seen(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", egypt={"culture": 6}))
    await anna.slash("culture")
    await anna.slash("undo")
    await anna.pick(options(anna.screen)[0]["value"])
    await biel.slash("turn")
    assert "privately seen 1" in await biel.press("🗳️")
    assert "Play waits for the vote" in await anna.slash("culture")
    assert "has passed" in await biel.press("Agree")


async def test_the_rewind_menu_does_not_tell_who_researches(server):
    seats = {"seats": ["egypt", "germany", "china"], **{civ: {"trade": 6} for civ in ("egypt", "germany", "china")}}
    await server.arrange(position(phase="research", **seats))
    await server.players[0].slash("research", tech="pottery")
    await server.players[1].tap_done()
    await server.players[2].slash("undo")
    assert [option["label"] for option in options(server.players[2].screen)] == ["🟦 Germany: Done", "🔺 Egypt: Done"]
