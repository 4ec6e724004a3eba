from engine.model.ruleset import BASE_GAME
from render.text.words import Words
from tests.cogs.limits import check_requests
from tests.cogs.server import labels
from tests.positions import position


async def test_explain_answers_from_the_live_game(server):
    anna = server.players[0]
    egypt = {"scouts": ["F6"], "tokens": {"pottery": 2}, "techs": ["pottery"], "pieces": {"B2": "barracks"}, "trade": 8}
    germany = {"armies": ["D4"], "walls": ["N3"], "units": ["infantry3"]}
    await server.arrange(
        position(
            phase="city", squares={"B3 D4": "F", "F6": "M+coin"}, markers={"G7": "hut"}, egypt=egypt, germany=germany
        )
    )
    cities = await anna.slash("explain", topic="cities")
    assert "Production: B3 2" in cities
    assert "giving nothing: D4" in cities
    assert "Coins: **3** (F6 1, Pottery 2)" in await anna.slash("explain", topic="coins")
    assert "Collects **2** trade" in await anna.slash("explain", topic="trade")
    assert "G7, next to F6, has a hut" in await anna.slash("explain", topic="founding", square="f6")
    attack = await anna.slash("explain", topic="attack", square="N3", armies=2)
    assert (
        "Egypt: a battle hand of **5** (base 3, Army 2), drawn from standing forces of 0. Combat bonus **2**" in attack
    )
    assert (
        "Germany: a battle hand of **6** (base 3, city 3), drawn from standing forces of 1. Combat bonus **16**"
        in attack
    )
    techs = await anna.slash("explain", topic="techs")
    assert "**Level II** has a space, and needs 11 trade" in techs
    assert "Another level III tech needs 2 techs of level II in" in techs
    assert "**0%** to win" in await anna.slash("odds", square="N3")
    assert "Nothing on A1" in await anna.slash("odds", square="a1")


async def test_the_board_comes_as_a_close_up_and_in_words(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"armies": ["F6"]}))
    await anna.slash("board", around="c3")
    assert anna.screen.attachments[0].filename.startswith("closeup")
    assert "off the map" in await anna.slash("board", around="T20")
    text = await anna.slash("board", text=True)
    while "Next" in labels(anna.screen):
        text += await anna.press("Next")
    assert "F6" in text
    assert "N3" in text


async def test_odds_explain_and_the_attack_screen_give_back_the_bonus_that_the_attackers_blockade(server):
    anna = server.players[0]
    egypt = {"armies": ["M7"], "units": ["infantry3", "mounted3", "artillery2"]}
    await server.arrange(
        position(phase="movement", egypt=egypt, germany={"cities": ["N7"], "pieces": {"M7": "academy"}})
    )
    # 8 would beat the city's 6, but not that and the Academy's 4.
    odds = await anna.slash("odds", square="N7")
    assert "**0%** to win" in odds
    assert "the attack comes from M7" in odds
    assert "Combat bonus **10** (M7 4, city 6)" in await anna.slash("explain", topic="attack", square="N7")
    assert "**0%** to win" in await anna.slash("move", to="N7")


async def test_an_attack_that_cannot_be_made_has_no_odds(server):
    anna = server.players[0]
    egypt = {"government": "democracy", "techs": ["democracy"], "armies": ["M3"]}
    await server.arrange(position(phase="city", squares={"H9": "W"}, egypt=egypt, germany={"armies": ["H8", "H9"]}))
    for square, armies, reason in (
        ("N3", 1, "does not let armies attack the city on N3"),
        ("H8", 7, "with 2 armies at most, not 7"),
        ("H9", 1, "H9 is water"),
    ):
        assert reason in await anna.slash("odds", square=square, armies=armies)
        assert reason in await anna.slash("explain", topic="attack", square=square, armies=armies)
    assert "to win" in await anna.slash("odds", square="H8", armies=2)


async def test_a_city_is_explained_under_the_name_of_its_owner(server):
    await server.arrange(position(phase="city"))
    for player in (server.players[0], server.players[2]):
        heading, city = (await player.slash("explain", topic="cities", square="M2")).splitlines()[:2]
        assert heading == "**🟦 Germany**"
        assert city.startswith("**N3** (capital)")


async def test_a_military_victory_leaves_the_winner_its_surviving_units(server):
    anna = server.players[0]
    egypt = {"armies": ["M3", "M3"], "units": ["infantry3"] * 3 + ["mounted3"] * 3}
    play = ["egypt move figures=army+army to=N3", {"skip_to": "end_of_battle"}]
    game = position(phase="movement", egypt=egypt, play=play)
    assert game.result.victory == "military"
    await server.arrange(game)
    assert "Units: 6." in await anna.slash("board", text=True)
    assert "3 spearmen (3) and 3 horsemen (3)" in await anna.slash("hand")
    await anna.slash("turn")
    await anna.press("More")
    await anna.press("Standings")
    assert "military might 12." in anna.screen.attachments[0].description  # six units of 2 on average


async def test_the_report_of_a_tied_battle_says_why_the_defender_won(server):
    anna = server.players[0]
    await server.arrange(position(phase="movement", egypt={"armies": ["H7"]}, germany={"armies": ["H8"]}))
    await anna.slash("move", to="H8")
    text = await anna.press("Attack H8")
    assert "a tie goes to the defender.\n> 🟦 Germany beats 🔺 Egypt on H8, 0 to 0." in text


async def all_pages(player, command, **given):
    text = await player.slash(command, text=True, **given)
    while "Next" in labels(player.screen):
        text += "\n" + await player.press("Next")
    return text


async def test_the_board_in_words_gives_yields_and_keeps_to_the_squares_asked_for(server):
    anna = server.players[0]
    egypt = {"armies": ["D5"], "pieces": {"D4": "library"}}
    await server.arrange(position(phase="city", squares={"B2": "F", "P16": "D"}, tiles={"E5": "N10"}, egypt=egypt))
    whole = await all_pages(anna, "board")
    assert "B2 Forest (2 production); C2 Grassland;" in whole
    assert "P16 Desert (1 trade)" in whole
    near = await all_pages(anna, "board", around="d4")
    assert near.startswith("The map around D4.\nD4: Grassland, Library (1 trade and 1 culture).")
    assert "D5: Grassland, Army of Egypt." in near
    assert "E5: unexplored." in near
    assert sum(line[:1] in "BCDEF" and line[2] == ":" for line in near.splitlines()) == 25
    assert "P16" not in near
    assert "off the map" in await anna.slash("board", text=True, around="T20")


async def test_techs_come_a_level_at_a_time_and_in_words(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"techs": ["democracy"]}))
    await anna.slash("techs")
    await anna.press("Level II")
    alt = anna.screen.attachments[0].description
    assert alt.endswith("Techs of Egypt: Construction and Democracy.")
    assert alt.startswith("The techs of level II")
    text = await all_pages(anna, "techs")
    assert [tech for tech in BASE_GAME.techs if f"- **{Words().name(tech)}**: " not in text] == []
    assert "+1 coin (at most 4), once a turn. Known to Egypt." in text
    assert check_requests(server.env)


async def test_the_market_and_the_techs_can_be_seen_from_a_lobby(server):
    anna, biel, carla = server.players[:3]
    await anna.slash("game new")
    await anna.slash("techs")
    assert anna.screen.attachments[0].filename == "techs.png"
    assert "**Pottery**" in await anna.press("In words")
    for player in (biel, carla):
        await player.slash("game join")
    await anna.slash("market")
    assert "3 wheat" in anna.screen.attachments[0].description
