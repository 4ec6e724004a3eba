"""Choosing an expansion for a game."""

import pytest

from tests.cogs.server import labels, options

WISDOM, FAME = "wisdom_and_warfare", "fame_and_fortune"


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
    assert set(await anna.suggestions("game new", "expansions")) == {WISDOM, FAME, f"{WISDOM},{FAME}", "none"}
    assert len(await anna.suggestions("game new", "civ")) == 1 + 6
    assert len(await anna.suggestions("game new", "civ", expansions=WISDOM)) == 1 + 12
    assert len(await anna.suggestions("game new", "civ", expansions="both")) == 1 + 16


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


@pytest.mark.parametrize("typed", ["both", f"{FAME},{WISDOM}", "Fame & Fortune + Wisdom & Warfare", "ww, ff"])
async def test_both_expansions_are_read_as_people_type_them(server, typed):
    await server.players[0].slash("game new", expansions=typed)
    assert await chosen(server) == (WISDOM, FAME)


async def test_a_fifth_seat_needs_fame_and_fortune(server):
    anna = server.players[0]
    await anna.slash("game new")
    for _ in range(3):
        await anna.slash("game add-ai", level="easy")
    assert "needs Fame and Fortune" in await anna.slash("game add-ai", level="easy")
    await anna.pick(FAME, server.posts()[0])
    assert "with 2 to 5 seated" in server.said()
    await anna.slash("game add-ai", level="easy")
    assert "needs Fame and Fortune" in await anna.pick(f"without-{FAME}", server.posts()[0])
    assert "🚫" in await anna.slash("game add-ai", level="easy")
    assert (await chosen(server), len((await server.hosted()).match.controls)) == ((FAME,), 5)


async def test_the_other_options_are_behind_a_button(server):
    anna, biel, carla = server.players[:3]
    await anna.slash("game new", expansions=FAME)
    await anna.pick("easy", server.posts()[0])
    await anna.press("Options", server.posts()[0])
    assert values(anna.screen)[:5] == [
        "draft",
        "without_investments",
        "without_person_cards",
        "advanced_arabia",
        "advanced_greece",
    ]
    assert "Remove the last computer" in labels(anna.screen)
    await anna.pick("advanced_greece")
    await anna.pick("tie_breaker")
    await anna.pick("without-tie_breaker")
    await carla.press("Options", server.posts()[0])
    assert "🚫" in await carla.pick("escorts")  # she has no seat
    await biel.pick("arabia", server.posts()[0])
    assert "Arabia cannot be played without investments" in await anna.pick("without_investments")
    assert (await server.hosted()).match.settings.variants.chosen == [FAME, "advanced_greece"]
    assert "advanced Greece" in server.said()
