"""Choosing an expansion for a game."""

import pytest

from tests.cogs.server import options

WISDOM = "wisdom_and_warfare"


async def chosen(server):
    return (await server.hosted()).match.settings.variants.expansions


def values(message):
    return [option["value"] for option in options(message)]


@pytest.mark.parametrize(
    "typed", [WISDOM, "Wisdom and Warfare", " wisdom & warfare ", "WW", "Saviesa i Guerra", "sabiduria y guerra",
              "wisdom and warfar"]
)  # fmt: skip
async def test_an_expansion_is_read_as_people_type_it(server, typed):
    await server.players[0].slash("game new", expansions=typed, civ="Mongols")
    assert await chosen(server) == (WISDOM,)
    assert "Wisdom and Warfare" in server.said() and "Mongol Empire" in server.said()


async def test_a_game_has_no_expansion_unless_it_is_chosen(server):
    anna = server.players[0]
    assert "comes with an expansion" in await anna.slash("game new", civ="france")
    assert "“Seafarers” is no expansion" in await anna.slash("game new", expansions="Seafarers")
    await anna.slash("game new")
    assert await chosen(server) == ()
    assert "france" not in values(server.posts()[0])


async def test_autocomplete_offers_the_civilizations_of_what_has_been_typed(server):
    anna = server.players[0]
    assert set(await anna.suggestions("game new", "expansions")) == {WISDOM, "none"}
    assert len(await anna.suggestions("game new", "civ")) == 1 + 6
    assert len(await anna.suggestions("game new", "civ", expansions=WISDOM)) == 1 + 12


async def test_the_lobby_adds_an_expansion_and_takes_it_out(server):
    anna, biel, carla = server.players[:3]
    await anna.slash("game new")
    lobby = server.posts()[0]
    await carla.pick(WISDOM, lobby)
    assert await chosen(server) == ()  # she has no seat
    assert "played with Wisdom and Warfare" in await anna.pick(WISDOM, lobby)
    assert await chosen(server) == (WISDOM,)
    await biel.pick("japan", server.posts()[0])
    assert "has chosen Japan" in await anna.pick(f"without-{WISDOM}", server.posts()[0])
    assert await chosen(server) == (WISDOM,)
    await biel.pick("rome", server.posts()[0])
    await anna.pick(f"without-{WISDOM}", server.posts()[0])
    await anna.slash("game start")
    assert (await server.game()).variants.expansions == ()


async def test_a_guided_game_keeps_the_expansion(server):
    anna = server.players[0]
    await anna.slash("game new", expansions=WISDOM, civ="zulu", tie_breaker=True)
    await anna.press("Learn to play", server.posts()[0])
    assert (await server.game()).variants.chosen == [WISDOM]
