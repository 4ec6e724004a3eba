"""What people type into a turn action is understood, or refused for its real cause. Anna is Egypt, Biel Germany."""

import pytest

from cogs.core.screen import MAX_TYPED
from tests.cogs.server import options
from tests.positions import position

RICH_CITY = {"phase": "city", "squares": {"B2": "F F F / F . F / F F G"}}


async def test_a_unit_of_a_higher_rank_is_refused_with_the_rank_needed(server):
    anna = server.players[0]
    await server.arrange(position(**RICH_CITY))
    assert "A tank needs rank 4 in mounted units, and you have rank 1 (horseman)" in await anna.slash(
        "city build", item="tank"
    )
    assert (await server.game()).hands[0].units == []
    assert "produces a mounted unit" in await anna.slash("city build", item="horseman")


async def test_a_unit_of_a_lower_rank_is_refused_with_the_present_one(server):
    anna = server.players[0]
    await server.arrange(position(**RICH_CITY, egypt={"techs": ["chivalry"]}))
    assert "You now build a knight instead of a horseman" in await anna.slash("city build", item="horseman")
    assert "produces a mounted unit" in await anna.slash("city build", item="mounted")


async def test_a_move_with_no_origin_is_measured_from_the_nearest_figure(server):
    await server.arrange(position(phase="movement", egypt={"armies": ["D4", "J8"]}))
    assert "M8 is 3 steps from J8" in await server.players[0].slash("move", to="M8")


async def test_a_building_with_no_city_is_judged_in_the_city_beside_its_square(server):
    await server.arrange(position(**RICH_CITY, egypt={"cities": ["G3"], "techs": ["writing"]}))
    reply = await server.players[0].slash("city build", item="library", square="H4")
    assert "A library costs 5 and G3 has 0 production" in reply


async def test_a_battle_refusal_quotes_what_was_typed(server):
    anna = server.players[0]
    egypt = {"armies": ["F6"], "units": ["infantry1", "infantry3", "mounted3"]}
    await server.arrange(position(phase="movement", markers={"F7": "village.spy"}, egypt=egypt))
    await anna.slash("move", to="F7")
    await anna.press("Attack F7")
    assert "“tank” is not one of the choices here" in await anna.slash("battle", unit="tank")
    reply = await anna.slash("battle", unit="spearman")
    assert "“spearman” fits more than one: Spearman 1 (Infantry) and Spearman 3 (Infantry)" in reply
    await anna.slash("battle", unit="jinete", front="new")
    assert "mounted3" not in (await server.game()).hands[0].battle


async def test_an_option_that_does_not_apply_is_quoted_as_typed(server):
    await server.arrange(position(**RICH_CITY))
    assert "“b 2” does not apply" in await server.players[0].slash("city build", item="infantry", square="b 2")


@pytest.mark.parametrize(
    ("phase", "command", "given", "meant"),
    [
        ("city", "city build", {"item": "libary"}, "Library"),
        ("research", "research", {"tech": "writting"}, "Writing"),
        ("city", "trade offer", {"give": "2 trade, weat"}, "Wheat"),
    ],
)
async def test_a_misspelling_gets_a_suggestion(server, phase, command, given, meant):
    await server.arrange(position(phase=phase, egypt={"trade": 6}, germany={"trade": 6}))
    before = await server.game()
    assert f"Did you mean {meant}?" in await server.players[0].slash(command, **given)
    assert await server.game() == before


async def test_autocomplete_suggests_what_a_misspelling_means(server):
    await server.arrange(position(phase="research", egypt={"trade": 6}, germany={"trade": 6}))
    assert list(await server.players[0].suggestions("research", "tech", "writting")) == ["writing"]


async def test_a_menu_has_no_refusal_under_it_but_keeps_each_reason(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", squares={"B2": "F F F"}))
    assert "Rushing the rest" not in await anna.slash("city build")
    assert any("Rushing the rest" in option.get("description", "") for option in options(anna.screen))


async def test_over_long_text_gets_no_suggestions(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"trade": 5}))
    assert list(await anna.suggestions("trade offer", "give", "trade".rjust(MAX_TYPED))) == ["Trade"]
    assert await anna.suggestions("trade offer", "give", "trade".rjust(MAX_TYPED + 1)) == {}
    assert await anna.suggestions("trade offer", "give", partner=" " * (MAX_TYPED + 1)) == {}


async def test_a_payment_may_name_a_marker_by_its_face(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"techs": ["currency"], "markers": ["hut.incense"]}))
    assert "Did you mean Incense?" in await anna.slash("ability", ability="currency", pay="insense")
    await anna.slash("ability", ability="currency", pay="incense")
    assert "paying 1 incense (hut)" in server.said()


HOLDER = {"trade": 5, "resources": ["iron"], "markers": ["hut.silk", "hut.spy", "hut.iron"], "cards": ["drought"]}


@pytest.mark.parametrize(
    ("given", "give", "want"),
    [
        ({"give": "3trade", "want": "nothing"}, ["trade"] * 3, []),
        ({"give": "nothing", "want": "culture card"}, [], ["culture2"]),
        ({"give": "culture card", "show": False}, ["drought"], []),
        ({"give": "silk, spy", "show": False}, ["hut.silk", "hut.spy"], []),
        ({"give": "iron, 0 spy"}, ["iron"], []),
        ({"give": "2 iron", "show": False}, ["iron", "hut.iron"], []),
        ({"give": "2 Trade · 5 held, Iron · 1 held"}, ["trade", "trade", "iron"], []),
    ],
)
async def test_goods_are_named_as_people_think_of_them(server, given, give, want):
    await server.arrange(position(phase="city", egypt=HOLDER, germany={"cards": ["lost"]}))
    await server.players[0].slash("trade offer", **given)
    (offer,) = (await server.game()).offers
    assert (offer.give, offer.want) == (give, want)


async def test_goods_are_refused_for_their_real_cause(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", egypt=HOLDER | {"cards": ["drought", "lost"]}))
    for player, given, cause in [
        (anna, {"give": "nothing"}, "A deal needs something on one side"),
        (anna, {"give": "culture card"}, "“culture card” fits more than one: Drought and Lost"),
        (anna, {"give": "uranium"}, "Egypt has no uranium to give"),
        (anna, {"give": "3 iron"}, "You hold only 2"),
        (anna, {"give": "gizmos"}, "I do not know “gizmos”"),
        (anna, {"want": "culture card", "partner": "biel"}, "Germany has no culture card to give"),
        (anna, {"want": "spy"}, "No other player has a spy to give"),
        (biel, {"give": "culture card"}, "You hold no culture card"),
        (biel, {"want": "spy"}, "Ask for a back (hut)"),
    ]:
        assert cause in await player.slash("trade offer", **given)
    assert (await server.game()).offers == []


async def test_asking_for_a_face_does_not_tell_whether_it_is_held(server):
    await server.arrange(position(phase="city", germany={"markers": ["hut.silk"]}))
    held, lacking = [await server.players[0].slash("trade offer", want=good) for good in ("silk", "wheat")]
    assert "You cannot ask for “Silk” by name" in held
    assert held.replace("Silk", "Wheat") == lacking


async def test_an_earlier_name_is_suggested_from_its_first_letters(server):
    await server.arrange(position(phase="city", squares={"B2 B3 B4": "F"}), language="es")
    suggested = await server.players[0].suggestions("city build", "item", "expl")
    assert list(suggested) == ["scout"] and suggested["scout"].startswith("Colono")
