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
    assert "G7, next to F6, has a marker (Hut)" in await anna.slash("explain", topic="founding", square="f6")
    attack = await anna.slash("explain", topic="attack", square="N3", armies=2)
    assert (
        "Egypt: a battle hand of **5** (base 3, Army 2), drawn from standing forces of 0. Combat bonus **2**" in attack
    )
    assert (
        "Germany: a battle hand of **6** (base 3, city 3), drawn from standing forces of 1. Combat bonus **16**"
        in attack
    )
    techs = await anna.slash("explain", topic="techs")
    assert "**Level 2** has a space, and needs 11 trade" in techs
    assert "Another level 3 tech needs 2 techs in row 2" in techs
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
