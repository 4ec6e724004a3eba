from cogs.help import HELP_PAGES
from render.text import rulebook
from render.text.words import LANGUAGES
from tests.cogs.limits import check_requests
from tests.cogs.server import options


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
