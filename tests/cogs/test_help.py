import discord
import simcord

from cogs.help import HELP_PAGES
from render.text import rulebook
from render.text.words import LANGUAGES
from tests.cogs.limits import check_requests
from tests.cogs.server import labels, options
from tests.positions import position


def speak(monkeypatch, locale):
    original = simcord.interactions.base_payload

    def payload(*args, **kwargs):
        record, body = original(*args, **kwargs)
        return record, {**body, "locale": locale}

    monkeypatch.setattr(simcord.interactions, "base_payload", payload)


async def test_rules_answers_privately_with_no_game_and_can_be_shared(server):
    anna = server.players[0]
    answer = await anna.slash("rules", question="can my scout enter a hut?")
    assert "Republic" in answer
    assert "p. 20" in answer.replace("p.20", "p. 20")
    assert server.posts() == []
    await anna.press("Share")
    (shared,) = server.posts()
    assert (shared.content.startswith(answer), shared.flags.suppress_notifications) == (True, True)


async def test_a_question_that_nothing_fits_gets_the_contents(server):
    anna = server.players[0]
    assert "found no rule about “pizza \\*recipe\\*”" in await anna.slash("rules", question="pizza *recipe*")
    await anna.pick("3")
    entry = options(anna.screen)[-1]
    assert entry["label"] in await anna.pick(entry["value"])


async def test_autocomplete_leads_to_the_entry_it_names(server):
    anna = server.players[0]
    for value, title in list((await anna.suggestions("rules", "question", "ban")).items())[:3]:
        assert (await anna.slash("rules", question=value)).startswith(f"**{title}**")


async def test_the_longest_entries_and_all_help_fit_in_every_language(server):
    anna = server.players[0]
    await server.start()
    for language in LANGUAGES:
        await anna.slash("language", language=language)
        entries = [entry for _, chapter in rulebook.contents(language) for entry in chapter]
        await anna.slash("rules", question=max(entries, key=lambda entry: len(entry.text + entry.example)).id)
        await anna.slash("help")
        for page in HELP_PAGES:
            await anna.pick(page)
    assert check_requests(server.env)


async def test_private_language_is_ones_own_then_the_games_then_the_servers_then_the_locale(server, monkeypatch):
    anna = server.players[0]
    boss = server.member(
        "boss", roles=[server.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))]
    )
    await server.arrange(position(phase="city"))

    async def board_button():
        await anna.slash("turn")
        return labels(anna.screen)[-3]

    speak(monkeypatch, "es-419")
    assert await board_button() == "Tablero"
    assert "🚫" in await anna.slash("language", language="ca", **{"for": "server"})
    await boss.slash("language", language="ca", **{"for": "server"})
    assert await board_button() == "Tauler"
    await anna.slash("language", language="en", **{"for": "game"})
    assert await board_button() == "Board"
    await anna.slash("language", language="ca")
    assert await board_button() == "Tauler"
    await anna.slash("city arts")
    assert "devotes C3 to the arts" in server.said()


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
