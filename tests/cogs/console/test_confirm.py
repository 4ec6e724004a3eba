from tests.cogs.server import labels, widgets
from tests.positions import position

ONE_GRASSLAND = {"B2": "F F F / F . F / F F G"}
FACE_DOWN = {"I5": "N10", "A9": "N01"}


async def test_a_building_with_one_site_asks_before_it_destroys_a_wonder(server):
    anna = server.players[0]
    egypt = {"techs": ["writing"], "pieces": {"D4": "stonehenge"}}
    await server.arrange(position(phase="city", squares=ONE_GRASSLAND, egypt=egypt))
    await anna.slash("turn")
    await anna.press("Build C3")
    assert "You lose Stonehenge on D4 for good." in await anna.pick("library")
    await anna.press("Back")
    assert (await server.game()).players[0].cities[0].pieces == {"D4": "stonehenge"}
    await anna.slash("city build", item="library")
    await anna.press("Do it anyway")
    assert (await server.game()).players[0].cities[0].pieces == {"D4": "library"}


async def test_a_second_wonder_asks_before_it_replaces_the_first(server):
    egypt = {"trade": 9, "pieces": {"D4": "colossus"}}
    await server.arrange(position(phase="city", squares=ONE_GRASSLAND, wonders=["stonehenge"], egypt=egypt))
    assert "Colossus on D4 for good." in await server.players[0].slash("city build", item="stonehenge")
    assert (await server.game()).wonders == ["stonehenge"]


async def test_an_order_given_ahead_is_confirmed_as_it_is_given(server):
    anna, biel = server.players[:2]
    germany = {"techs": ["writing"], "pieces": {"O4": "stonehenge"}}
    await server.arrange(position(phase="city", squares={"M2": "F F F / F . F / F F G"}, germany=germany))
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Build N3")
    assert "You lose Stonehenge on O4 for good." in await biel.pick("library")
    await biel.press("Do it anyway")
    await anna.tap_done()
    assert (await server.game()).players[1].cities[0].pieces == {"O4": "library"}


async def test_exploring_with_another_figure_asks_while_the_first_has_a_point(server):
    anna = server.players[0]
    await server.arrange(position(phase="movement", tiles=FACE_DOWN, egypt={"armies": ["H6"], "scouts": ["B8"]}))
    assert "Yet to move (speed 2): an army on H6 · a scout on B8" in await anna.slash("turn")
    text = await anna.slash("explore", toward="I6")
    assert "explores the tile at I6 with an army from H6" in text
    assert "Under way: an army on H6, with **1** point left\nYet to move (speed 2): a scout on B8" in text
    assert "Move H6 · Army (points left: 1)" in labels(anna.screen)
    text = await anna.press("Explore")
    assert "**Explore: Scout, B8 → B9**\n⚠️ You give up the last movement point of the army on H6." in text
    assert (await server.game()).move.points == 1
    assert "with a scout from B8" in await anna.press("Do it anyway")


async def test_done_names_the_unmoved_scout_after_the_only_army_has_died(server):
    egypt, germany = {"armies": ["H7"], "scouts": ["D4"]}, {"armies": ["H8"]}
    play = ["egypt move origin=H7 to=H8", "germany loot prize=none"]
    await server.arrange(position(phase="movement", egypt=egypt, germany=germany, play=play))
    text = await server.players[0].slash("done")
    assert [line for line in text.splitlines() if "⚠️" in line] == ["⚠️ You give up this turn's move of the scout on D4."]
    assert labels(server.players[0].screen) == ["Finish anyway", "Back"]


async def test_done_asks_until_every_figure_has_moved(server):
    anna = server.players[0]
    await server.arrange(position(phase="movement", egypt={"armies": ["H7"], "scouts": ["D4"]}))
    await anna.slash("move", to="H9")
    assert "move of the scout on D4" in await anna.slash("done")
    assert "You have no figure left to move." in await anna.slash("move", to="D6")
    await anna.slash("done")
    assert (0, "movement") not in await server.debts()


async def test_a_second_offer_asks_before_it_replaces_the_first(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"trade": 9}, germany={"resources": ["iron"]}))
    await anna.slash("trade offer", partner="germany", give="3 trade", want="iron")
    text = await anna.slash("trade offer", partner="germany", give="2 trade", promise="peace")
    assert "This replaces your earlier offer to 🟦 Germany. It was 3 trade for 1 iron." in text
    assert [deal.want for deal in (await server.game()).offers] == [["iron"]]
    await anna.press("Do it anyway")
    assert [(deal.want, deal.promise) for deal in (await server.game()).offers] == [([], "peace")]


async def test_accepting_more_trade_than_the_dial_holds_asks_first(server):
    anna, biel = server.players[:2]
    game = position(phase="city", egypt={"trade": 9}, germany={"trade": 25, "resources": ["iron"]})
    await server.arrange(game)
    await anna.slash("trade offer", partner="germany", give="6 trade", want="iron")
    await biel.slash("trade accept")
    assert "The dial stops at 27, so you would lose 4." in await biel.press("🔺 Egypt")
    assert [deal.accepted for deal in (await server.game()).offers] == [False]
    await biel.press("Do it anyway")
    assert [deal.accepted for deal in (await server.game()).offers] == [True]


async def test_back_from_a_warning_asks_the_last_question_again(server):
    anna = server.players[0]
    egypt = {"techs": ["writing"], "pieces": {"B2": "stonehenge"}}
    await server.arrange(position(phase="city", squares={"D2 D3 D4": "F"}, egypt=egypt))
    await anna.slash("city build", item="library")
    assert "You lose Stonehenge" in await anna.pick("B2")
    assert "Which square?" in await anna.press("Back")


async def test_a_citys_build_button_shows_what_would_be_built_even_without_a_choice(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", squares={"B2": "M"}))
    await anna.slash("turn")
    await anna.press("Build free")
    assert "Workshop" in str(widgets(anna.screen)) and not (await server.game()).players[0].cities[0].pieces
