"""/rules answers for the game in its channel."""

from render.text import rulebook
from tests.cogs.core.test_clicks import post_button
from tests.cogs.limits import check_requests
from tests.cogs.server import labels, options

HUTS = "can my scout enter a hut?"
NAME = "Wisdom and Warfare"
CHANGES = "-# This changes with each expansion."
ONLY_WITH = f"-# This holds only in a game with {NAME}."


async def test_with_no_game_the_base_rule_points_to_the_expansions(server):
    anna = server.players[0]
    answer = await anna.slash("rules", question=HUTS)
    assert ("under Republic your scouts may" in answer, answer.splitlines()[-1]) == (True, CHANGES)
    await server.restart()
    heading, warning, *rest = (await anna.press(NAME)).splitlines()
    assert (f" · {NAME} · " in heading, warning, CHANGES in rest) == (True, ONLY_WITH, False)
    assert "Pacifism policy" in await anna.press("Republic")
    await anna.press("Share")
    assert ONLY_WITH in server.posts()[-1].content
    assert NAME not in await anna.slash("rules", question="Stacking limit")
    assert check_requests(server.env)


async def test_a_lobby_with_the_expansion_gets_its_rules(server):
    anna = server.players[0]
    await anna.slash("game new", expansions="wisdom_and_warfare")
    answer = await anna.slash("rules", question=HUTS)
    assert "Pacifism policy" in answer
    assert CHANGES not in answer
    assert ONLY_WITH not in answer
    assert (await anna.suggestions("rules", "question", "pacif"))["pacifism"] == "Pacifism"
    await anna.press("All rules")
    await anna.pick(next(each["value"] for each in options(anna.screen) if each["label"] == f"{NAME}: rules"))
    assert "health" in await anna.pick("unit-health")


async def test_a_shared_answer_in_another_language_keeps_the_expansions_rule(server):
    anna = server.players[0]
    await server.start(expansions="wisdom_and_warfare")
    await anna.slash("rules", question="¿Quién gana una batalla si hay empate?")
    await anna.press("Compartir")
    assert "less their wounds" in server.posts()[-1].content


async def test_a_base_games_player_hears_of_the_expansion_only_by_asking(server):
    anna = server.players[0]
    await server.start()
    assert NAME not in await anna.slash("rules", question=HUTS)
    assert NAME not in labels(anna.screen)
    assert ONLY_WITH in await anna.slash("rules", question="what does Pacifism do?")
    assert (await anna.suggestions("rules", "question", "pacif"))["pacifism"] == f"Pacifism · {NAME}"
    assert CHANGES in await server.players[2].slash("rules", question=HUTS)


async def test_why_opens_the_rule_that_the_game_is_played_by(server):
    anna = server.players[0]
    await server.start(expansions="wisdom_and_warfare")
    for cited, said in (("HEAD-4", "surviving health"), ("government:feudalism_2", "with no city action")):
        address = f"civ:rule:{rulebook.entry_for(cited, 'en').id}"
        assert said in await anna.click(address, await post_button(server, address))
