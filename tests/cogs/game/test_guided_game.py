"""Learn to play."""

import pytest

from cogs.console.hints import HINTS
from engine.model.state import Variants
from render.text.words import Words
from tests.cogs.limits import check_requests
from tests.cogs.server import PRIMARY, labels, widgets
from tests.engine.host.games import post_button


@pytest.mark.parametrize("seated", [[], ["strong", "random"]])
async def test_it_starts_a_full_game_against_easy_with_no_deadline(server, seated):
    anna = server.players[0]
    await anna.slash("game new")
    for level in seated:
        await anna.slash("game add-ai", level=level)
    assert "The goal" in await anna.press("Learn to play", server.posts()[0])
    match = (await server.hosted()).match
    assert [control.computer for control in match.controls] == [None, *["easy"] * max(1, len(seated))]
    assert (match.status, match.settings.deadline, match.settings.reminders) == ("running", None, None)


async def test_it_is_not_the_printed_learning_variant(server):
    anna = server.players[0]
    await anna.slash("game new", learning=True)
    await anna.press("Learn to play", server.posts()[0])
    assert (await server.game()).variants == Variants()


async def test_it_is_for_the_lobbys_only_person(server):
    anna, biel = server.players[:2]
    await anna.slash("game new")
    assert "You have no seat" in await biel.press("Learn to play", server.posts()[0])
    await biel.slash("game join")
    assert "Learn to play" not in labels(server.posts()[0])
    assert "for one person" in await anna.press("Old", await post_button(server, "civ:learn:1"))
    assert (await server.hosted()).match.status == "lobby"


async def test_suggestions_alone_lead_to_the_end_with_each_hint_once_and_then_the_review(defaults):
    anna, words, taught, screens = defaults.players[0], Words("ca"), [], 0
    await anna.slash("game new", language="ca")
    await anna.press(words("button-learn"), defaults.posts()[0])
    while not (await defaults.hosted()).match.over:
        taught += [id for id in HINTS if words(f"hint-{id}", first=6, second=11) in anna.text]
        if words("button-suggest") in labels(anna.screen):
            await anna.press(words("button-suggest"))
            assert "🚫" not in await anna.press(words("button-do-it"))
        elif primary := [each for each in widgets(anna.screen) if each.get("style") == PRIMARY]:
            await anna.click(primary[0]["custom_id"])
        else:
            await anna.slash("turn")
        assert (screens := screens + 1) < 600, anna.text
    assert len(taught) == len(set(taught))
    assert set(taught) >= {
        "goal",
        "city",
        "production",
        "exploring",
        "huts",
        "founding",
        "sending",
        "battle",
        "research",
    }
    text = await anna.press(words("button-review"), defaults.posts()[-1])
    assert text.count("- **Ronda") >= 3 and "funda la segona ciutat" in text
    assert check_requests(defaults.env)
