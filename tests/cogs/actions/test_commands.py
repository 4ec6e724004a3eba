"""Turn actions typed as slash commands. Player n has seat n: Anna is Egypt, at C3, and Biel is Germany, at N3."""

import pytest

from tests.cogs.server import labels, options, shows_unit
from tests.positions import position


@pytest.mark.parametrize("typed", ["F3", "f3", "f 3", "3f"])
async def test_squares_are_read_as_people_type_them(server, typed):
    await server.arrange(position(egypt={"scouts": ["F3"]}))
    await server.players[0].slash("city found", square=typed)
    assert "Egypt founds a city on F3." in server.said()


@pytest.mark.parametrize(
    "typed", ["pottery", "POTTERY", "Alfarería", "alfareria", "Pottery · level I; you keep 0 of 6 trade"]
)
async def test_names_are_read_in_any_case_and_language(server, typed):
    await server.arrange(position(phase="research", egypt={"trade": 6}, germany={"trade": 6}))
    await server.players[0].slash("research", tech=typed)
    assert (await server.game()).hands[0].research == "pottery"
    assert "pottery" not in server.ever_said().lower()
    assert "pottery" not in (await server.players[1].slash("turn")).lower()


async def test_a_refusal_says_why_changes_nothing_and_opens_its_rule(server):
    anna = server.players[0]
    await server.arrange(position(egypt={"scouts": ["E5", "F3"]}))
    before = await server.game()
    assert "E5 is 2 squares from 🔺 Egypt's capital at C3; cities need 3" in await anna.slash("city found", square="E5")
    assert await server.game() == before
    assert "diagonal" in (await anna.press("Why?")).lower()
    assert "is not a square" in await anna.slash("city found", square="home")
    assert "It is 🔺 Egypt's turn" in await server.players[1].slash("done")


async def test_autocomplete_offers_only_what_is_legal_with_its_price(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", squares={"B2 B3": "F", "D4": "M"}, egypt={"trade": 3}))
    items = await anna.suggestions("city build", "item")
    assert items == {
        "army": "Army · costs 4",
        "scout": "Scout · costs 6, rush for 3 trade",
        "infantry": "Infantry · costs 5",
        "mounted": "Mounted · costs 5",
        "artillery": "Artillery · costs 5",
    }
    assert list(await anna.suggestions("city build", "item", "explic")) == []
    assert list(await anna.suggestions("city build", "item", "explorador")) == ["scout"]
    assert await anna.suggestions("city build", "square", item="workshop", free=True) == {"D4": "D4 · +2 production"}
    assert await server.players[1].suggestions("city build", "item") == {}
    assert await server.players[3].suggestions("city build", "item") == {}


async def test_rushing_is_offered_with_its_price_and_waits_for_a_yes(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", squares={"B2 B3": "F"}, egypt={"trade": 7}))
    await anna.slash("city build", item="scout", square="c2")
    assert (await server.game()).players[0].figures == []
    await anna.press("Rush: pay 6 of your 7 trade")
    egypt = (await server.game()).players[0]
    assert (egypt.trade, [(figure.kind, figure.square) for figure in egypt.figures]) == (1, [("scout", "C2")])


async def test_two_items_can_be_typed_at_once(server):
    await server.arrange(position(phase="city", squares={"B2": "F F F / F . F"}, egypt={"techs": ["engineering"]}))
    await server.players[0].slash("city build", item="army", square="B4", second="scout", second_square="C4")
    assert [figure.square for figure in (await server.game()).players[0].figures] == ["B4", "C4"]


async def test_move_asks_which_of_a_stack_go_and_takes_a_route(server):
    anna = server.players[0]
    await server.arrange(position(phase="movement", egypt={"armies": ["F6"], "scouts": ["F6"]}))
    assert "Something is in the way" not in await anna.slash("move", to="g7", via="f7")
    assert labels(anna.screen)[:3] == ["Army and Scout", "Army", "Scout"]
    await anna.press("Scout")
    assert {figure.kind: figure.square for figure in (await server.game()).players[0].figures} == {
        "army": "F6",
        "scout": "G7",
    }
    assert "🚫" in await anna.slash("move", to="g7", via="e6")
    assert "3 steps from F6" in await anna.slash("move", to="F9")


async def test_an_attack_is_confirmed_with_its_odds_and_fought_in_one_message(server):
    anna = server.players[0]
    units = ["infantry3", "mounted3", "artillery3"]
    await server.arrange(
        position(phase="movement", markers={"F7": "village.spy"}, egypt={"armies": ["F6"], "units": units})
    )
    assert "% to win" in (await anna.slash("move", to="F7")).replace("*", "")
    assert not (await server.game()).battle
    await anna.press("Attack F7")
    assert len((await server.game()).battle.units) == 1  # the computer has played for the barbarians
    assert "Spearman 3 (Infantry)" in labels(anna.screen)
    await anna.slash("battle", unit="spearman", front="new")
    await anna.press("Fight for me")
    (battle,) = [post for post in server.posts() if "attacks the barbarians on F7" in post.content]
    assert "Egypt beats the barbarians on F7" in battle.content
    assert [file.filename for file in battle.attachments] == ["battle.png"]


async def test_explore_shows_the_tile_and_leaves_the_move_open(server):
    anna = server.players[0]
    await server.arrange(position(map="tiles", phase="movement", tiles={"E5": "N10"}, egypt={"armies": ["E4"]}))
    await anna.slash("explore", toward="e5")
    assert "E5" in (await server.game()).tiles
    assert "F4" in anna.screen.attachments[0].description
    await anna.slash("move", to="F4")
    assert (await server.game()).players[0].figures[0].square == "F4"


async def test_an_offer_is_private_until_settled_and_faces_show_only_by_choice(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", egypt={"trade": 5, "markers": ["hut.spy"]}, germany={"culture": 2}))
    assert "Spy (hut) · 1 held" in (await anna.suggestions("trade offer", "give")).values()
    await anna.slash("trade offer", give="3 trade, spy (hut)", want="culture 2", promise="**peace** @everyone")
    await anna.press("Keep them face down")
    seen = await biel.slash("turn")
    assert "a hut and 3 trade for 2 culture" in seen
    assert "\\*\\*peace\\*\\* @\u200beveryone" in seen
    assert "spy" not in seen.lower()

    await anna.slash("trade offer", partner="germany", give="spy (hut)", want="2 culture", show=True)
    await anna.press("Do it anyway")
    assert "a spy (hut) for 2 culture" in await biel.slash("turn")
    (offer,) = await biel.suggestions("trade accept", "offer")
    assert "settles in the Trade phase" in await biel.slash("trade accept", offer=offer)
    assert "deal" not in server.ever_said()

    while (await server.game()).round == 1:
        player, _ = await server.next_move()
        await player.tap_done()
    assert "make a deal: a hut for 2 culture" in server.said()
    assert "spy" not in server.ever_said().lower()
    assert (await server.game()).hands[1].markers == ["hut.spy"]


async def test_offers_can_be_declined_and_withdrawn(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", egypt={"trade": 5}))
    for player, command in ((biel, "trade decline"), (anna, "trade withdraw")):
        await anna.slash("trade offer", give="1 trade")
        await player.slash(command)
        assert (await server.game()).offers
        await player.press("🔺 Egypt → 🟦 Germany")
        assert not (await server.game()).offers
    assert "no such offer" in await biel.slash("trade accept")
    assert "Only trade, culture tokens" in await anna.slash("trade offer", give="pottery")
    assert "number from 1 to 5" in await anna.slash("trade offer", give="9 trade")


async def test_payment_is_picked_when_there_is_one_way_and_asked_when_there_are_more(server):
    anna = server.players[0]
    own = {
        "techs": ["currency"],
        "resources": ["incense", "wheat"],
        "markers": ["hut.wheat"],
        "cards": ["generous_gift"],
    }
    await server.arrange(position(phase="city", egypt=own))
    await anna.slash("ability", ability="currency")
    assert (await server.game()).players[0].culture == 3
    await anna.slash("ability", ability="construction", target="c3")
    assert {option["value"] for option in options(anna.screen)} == {"pay=wheat", "pay=hut.wheat", "pay=generous_gift"}
    await anna.pick("hut.wheat")
    assert "paying 1 wheat (hut)" in server.said()


async def test_a_card_takes_its_target(server):
    await server.arrange(position(squares={"H8": "F"}, egypt={"cards": ["drought", "citizens_revolt_1"]}))
    await server.players[0].slash("card", card="Drought", target="h8")
    await server.players[0].slash("card", card="citizens_revolt_1", target="Germany")
    game = await server.game()
    assert (game.land["H8"], game.players[1].government) == ("D", "anarchy")


async def test_a_bare_command_never_does_something_drastic_by_itself(server):
    await server.arrange(position(egypt={"scouts": ["F3"]}))
    await server.players[0].slash("government")
    assert (await server.game()).players[0].government == "despotism"


async def test_a_hand_reaches_only_its_owner(server):
    def secrets_in(text):
        return ["sabotage" in text.lower(), "uranium" in text.lower(), shows_unit(text, "horseman", 3)]

    secrets = {"cards": ["sabotage"], "markers": ["village.uranium"], "units": ["mounted3"]}
    await server.arrange(position(phase="city", egypt=secrets))
    mine = await server.players[0].slash("hand")
    assert secrets_in(mine) == [True] * 3
    biel = server.players[1]
    theirs = [await biel.slash(name) for name in ("hand", "turn", "log", "game status")]
    theirs += [await biel.slash("board", text=True), server.said()]
    await biel.slash("sheet", player="egypt")
    theirs.append(biel.screen.attachments[0].description)
    assert secrets_in("\n".join(theirs)) == [False] * 3


async def test_an_unexpected_error_gives_a_reference_and_leaves_the_game_as_it_was(server, monkeypatch, caplog):
    def broken(game, seat, play):
        game.players[seat].culture = 99
        raise ZeroDivisionError

    await server.arrange(position(phase="city"))
    before, server.errors_expected = await server.game(), True
    monkeypatch.setattr("engine.rules.city_actions.resolve_arts", broken)
    reply = await server.players[0].slash("city arts")
    assert reply.startswith("Sorry")
    assert reply.split("`")[1] in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert await server.game() == before


async def test_the_names_that_the_bot_prints_can_be_typed(server):
    anna, biel = server.players[:2]
    egypt = {"trade": 2, "resources": ["wheat"], "armies": ["F6", "F6"]}
    await server.arrange(position(phase="city", squares={"B2": "F F F"}, egypt=egypt))
    assert "1 to 2" in await anna.slash("trade offer", partner="germany", give="3 trade")
    assert "2 trade and 1 wheat" in await anna.slash(
        "trade offer", partner=biel.actor.mention, give="2 trade and 1 wheat"
    )
    assert "produces an infantry unit" in await anna.slash("city build", item="spearman")
    await anna.slash("done")
    await biel.tap_done()
    assert "moves 2 armies" in await anna.slash("move", to="F7", figures="2 armies")
