from engine.model.actions import Action
from engine.model.ruleset import BASE_GAME
from render.text.about import about
from render.text.words import Words
from tests.cogs.limits import check_requests
from tests.cogs.server import labels, options, widgets
from tests.positions import position


async def test_it_opens_on_what_you_have_and_ends_with_what_you_owe(server):
    own = {"government": "communism", "pieces": {"D4": "library"}}
    await server.arrange(position(phase="city", squares={"B2": "F+wheat"}, egypt=own))
    text = await server.players[0].press("Play", server.pings()[-1])
    assert "**C3** (capital): 4 production, 1 trade, 1 culture from the arts. To harvest: wheat" in text
    assert "Production: B2 2, Communism 2. Culture: The arts 1, D4 1, Communism -1." in text
    assert "You owe: City Management" in text.splitlines()[-1]
    assert "You owe: City Management" in (await server.players[0].slash("rules", question="huts")).splitlines()[-1]


async def test_options_show_their_consequence_and_what_is_missing(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", squares={"B2": "F F M"}, egypt={"techs": ["writing"]}))
    await anna.slash("turn")
    await anna.press("Build C3")
    shown = {option["value"]: option for option in options(anna.screen)}
    assert shown["item=library"]["label"] == "Library · costs 5"
    assert "costs 7 and C3 has 5 production" in shown["item=workshop"]["description"]
    await anna.pick("library")
    assert (
        next(option for option in options(anna.screen) if option["label"] == "D3")["description"]
        == "+1 trade and +1 culture · Grassland"
    )
    assert anna.screen.attachments[0].filename.startswith("closeup")
    assert "What will it produce?" in await anna.press("Back")
    assert anna.screen.attachments == []
    assert "Round 1 · City Management" in await anna.press("Back")


async def test_a_tech_says_how_much_trade_is_kept_and_no_list_is_cut(server):
    anna = server.players[0]
    await server.arrange(position(phase="research", egypt={"trade": 14, "tokens": {"sheet": 2}}))
    await anna.slash("turn")
    await anna.press("Research")
    shown = {option["value"].removeprefix("tech="): option["label"] for option in options(anna.screen)}
    assert shown["currency"] == "Currency · level I; you keep 2 of 14 trade"
    assert set(shown) == set(BASE_GAME.techs) - {"construction"}


async def test_hundreds_of_squares_are_paged(server):
    anna = server.players[0]
    await server.arrange(position(egypt={"cards": ["drought"]}))
    await anna.slash("card", card="drought")
    seen = {option["value"] for option in options(anna.screen)}
    while "▶" in labels(anna.screen):
        await anna.press("▶")
        seen |= {option["value"] for option in options(anna.screen)}
    assert len(seen) == 16 * 16 - 2  # all but the two capitals
    await anna.pick("P16")
    assert (await server.game()).land["P16"] == "D"
    assert check_requests(server.env)


async def test_a_deal_is_made_without_typing(server):
    anna, biel = server.players[:2]
    own = {
        "trade": 9,
        "culture": 4,
        "cards": ["knowledge_shared", "bread_and_circuses"],
        "markers": ["village.uranium"],
    }
    await server.arrange(position(phase="trade", egypt=own, germany={"resources": ["iron"]}), pace="strict")
    goods = ["trade", "culture", "knowledge_shared", "bread_and_circuses", "village.uranium"]
    fields = {
        f"give{n}{part}": value for n, good in enumerate(goods, 1) for part, value in (("", good), ("_count", "1"))
    }
    fields |= {"partner": "1", "give6": "none", "show": "shown", "want1": "iron", "want1_count": "1", "want2": "none"}
    await anna.slash("turn")
    await anna.press("More")
    await anna.tap_through(Action("offer", fields))
    await biel.slash("turn")
    await biel.press("More")
    await biel.press("Deals (1 waiting)")
    await biel.press("Accept")
    assert [deal.accepted for deal in (await server.game()).offers] == [True]
    assert check_requests(server.env)


async def test_done_asks_only_when_something_worthwhile_is_unused(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city"))
    assert "A city has not taken its action" in await anna.slash("done")
    await anna.press("Finish anyway")
    await biel.slash("city arts")
    await biel.slash("done")
    assert (await server.game()).round == 2


async def test_a_doubled_click_does_nothing_twice_and_shows_the_present(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"culture": 9}))
    await anna.slash("turn")
    twin = anna.screen
    await anna.slash("turn")
    await anna.press("Culture space 1")
    text = await anna.press("Culture space 1", twin)
    assert "out of date" in text
    assert "Culture **6**" in text
    assert (await server.game()).players[0].track == 1


async def test_one_seats_choice_does_not_void_anothers_buttons(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="research", egypt={"trade": 6}, germany={"trade": 6}))
    await anna.slash("research")
    await biel.slash("research", tech="writing")
    await anna.pick("masonry")
    assert [player.techs[-1] for player in (await server.game()).players] == ["masonry", "writing"]


async def test_a_turn_is_one_message_with_its_news_and_the_next_call(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", egypt={"cities": ["F3", "F6"], "techs": ["irrigation"]}))
    before = len(server.sent())
    for city in ("C3", "F3", "F6"):
        await anna.slash("city arts", city=city)
    await anna.tap_done()
    (ping,) = server.sent()[before:]
    assert (ping.content.count("to the arts"), ping.notified) == (3, [biel.actor.id])


async def test_every_button_of_the_side_screens_leads_somewhere(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await anna.slash("turn")
    await anna.press("More")
    for label in labels(anna.screen):
        await anna.slash("turn")
        await anna.press("More")
        assert "🚫" not in await anna.press(label)
        assert any(widget["custom_id"].startswith("civ:turn") for widget in widgets(anna.screen)) or label in (
            "Back to my turn",
            "Hide hints",
            "Show hints",
            "Repeat the hints",
        )


async def test_the_cities_show_a_scouts_square_as_soon_as_it_is_sent(server):
    anna = server.players[0]
    egypt = {"cities": ["F3"], "scouts": ["H7"], "reserve": ["artist"]}
    await server.arrange(position(squares={"H7": "F"}, egypt=egypt))
    text = await anna.slash("turn")
    assert "**C3** (capital): 2 production" in text
    assert "Scouts send: H7 → C3" in text
    text = await anna.slash("scout send", scout="H7", city="F3")
    assert "**C3** (capital): 0 production" in text
    assert "**F3** (city): 2 production" in text
    assert "Scouts send: H7 → F3" in text
    assert "A scout sends H7 to F3" in await anna.slash("explain", topic="cities", square="F3")
    assert "City on F3: 2 production" in await anna.slash("board", text=True)


async def test_the_civilizations_to_choose_from_are_described_in_full(server):
    await server.players[0].slash("game new", advanced_setup=True)
    await server.players[1].slash("game join")
    await server.players[0].slash("game start")
    step = (await server.game()).steps[-1]
    text = await server.players[step.seat].slash("turn")
    assert [about(Words(), civ) in text for civ in step.civs] == [True, True]


async def test_a_move_given_ahead_is_listed_from_its_start_to_its_end(server):
    biel = server.players[1]
    await server.arrange(position(phase="movement", egypt={"armies": ["D4"]}, germany={"armies": ["N10"]}))
    await biel.slash("turn")
    await biel.press("Plan ahead")
    await biel.press("Move N10")
    await biel.pick("N11")
    await biel.slash("move", to="N12")
    text = await biel.slash("orders")
    assert "Move: Army, N10 → N11" in text
    assert "Move: N11 → N12" in text


async def test_an_offer_past_the_limit_is_refused_with_its_cause(server):
    agreed = ["egypt offer give1=trade give1_count=1 want1=none", "germany accept"]
    await server.arrange(position(phase="city", egypt={"trade": 12}, play=agreed * 10))
    assert "🚫 You can have 10 offers standing" in await server.players[0].slash("trade offer", give="2 trade")
