import pytest

from engine.rules import battle
from tests.cogs.server import options, shows_unit
from tests.positions import position

PLAYS = {
    # Infantry strikes first against mounted, and artillery against infantry.
    "unit=infantry3,front=1": ("kills it", 3, 0),
    "unit=infantry3,front=new": ("", 3, 2),
    "unit=artillery1,front=1": ("yours dies, without a blow", 0, 2),
    "unit=artillery1,front=new": ("", 1, 2),
    "unit=mounted2,front=1": ("both die", 0, 0),
    "unit=mounted2,front=new": ("", 2, 2),
}
"""What each play does against a mounted unit of strength 2, and the two totals after it."""


@pytest.fixture
async def anna(server):
    """The attacker, about to play her first unit."""
    egypt = {"armies": ["F6"], "units": ["infantry3", "artillery1", "mounted2"]}
    germany = {"armies": ["F7"], "units": ["mounted2", "artillery3", "infantry1"]}
    play = ["egypt move to=F7", "germany battle unit=mounted2 front=new"]
    await server.arrange(position(phase="movement", egypt=egypt, germany=germany, play=play))
    await server.players[0].slash("turn")
    return server.players[0]


async def test_it_shows_both_sides_and_only_your_own_hand(anna):
    assert "Egypt: **0** so far (bonus 0), units in hand: 3" in anna.text
    assert "Germany: **2** so far (bonus 0), units in hand: 2\n-# Front 1: Horseman 2" in anna.text
    (hand,) = [line for line in anna.text.splitlines() if "Battle hand" in line]
    assert all(shows_unit(hand, *unit) for unit in (("spearman", 3), ("archer", 1), ("horseman", 2)))
    (picture,) = anna.screen.attachments
    assert picture.description.startswith("Battle at F7.")
    # The news tells of the units that she drew in the game that this position replaced.
    shown = [line for line in anna.text.splitlines() if not line.startswith("> You draw")]
    seen = f"{shown} {options(anna.screen)} {picture.description}"
    assert not shows_unit(seen, "archer", 3) and not shows_unit(seen, "spearman", 1)


@pytest.mark.parametrize("play", PLAYS)
async def test_a_play_does_what_the_screen_said(server, anna, play):
    effect, own, theirs = PLAYS[play]
    offered = {option["value"]: option["description"] for option in options(anna.screen)}
    assert set(offered) == set(PLAYS)
    assert offered[play].startswith(effect)
    assert offered[play].endswith(f"then you {own}, they {theirs}")
    assert offered[play] in anna.text
    await anna.pick(play)
    assert battle.totals((await server.game()).battle) == [own, theirs]


async def test_the_battlefield_stays_in_view_while_the_rival_is_to_play(server, anna):
    await anna.pick("unit=infantry3,front=1")
    assert await server.debts() == [(1, "battle")]
    assert anna.screen.attachments[0].description.startswith("Battle at F7.")


async def test_the_call_to_play_a_unit_has_the_rivals_last_play(server, anna):
    await anna.pick("unit=infantry3,front=1")
    await server.players[1].slash("battle", unit="artillery3", front="new")
    assert "Germany opens front 2 with an archer of strength 3" in server.posts()[-1].content
    assert anna.actor.mention in server.posts()[-1].content


async def test_a_bystander_is_not_shown_the_hand_of_barbarians_that_the_computer_plays(server):
    anna, biel = server.players[:2]
    egypt = {"armies": ["F5"], "units": ["infantry1", "mounted2", "artillery3"]}
    await server.arrange(position(phase="movement", egypt=egypt, markers={"F6": "village"}))
    await anna.slash("move", to="F6")
    await anna.press("Attack")
    assert "(strength)" in anna.text
    assert "(strength)" not in await biel.slash("turn")
