import pytest

from cogs.help import HELP_PAGES
from engine.rulebook.lexicon import MAX_CHARACTERS
from render.text import answers, rulebook
from render.text.words import LANGUAGES
from tests.cogs.core.test_clicks import post_button
from tests.cogs.limits import check_requests
from tests.cogs.server import labels, options

CATALAN = "Qui guanya una batalla si hi ha empat?"
SPANISH = "¿Quién gana una batalla si hay empate?"
ENGLISH = "Who wins a battle if there is a tie?"
STORY = "We played until very late last night, and everybody had a lovely time. "


def title(language):
    return f"**{rulebook.entry('battle-result', language).title}**"


def lead(question, language):
    (found,) = answers.answers_from([rulebook.entry("battle-result", language)], question, language)
    return f"> **{found.lead}**"


async def test_rules_answers_privately_with_no_game_and_can_be_shared(server):
    anna = server.players[0]
    answer = await anna.slash("rules", question="can my scout enter a hut?")
    assert "Republic" in answer
    assert "p. 20" in answer.replace("p.20", "p. 20")
    assert server.posts() == []
    await anna.press("Share")
    (shared,) = server.posts()
    assert (shared.content.startswith(answer.partition("\n-# ")[0]), shared.flags.suppress_notifications) == (
        True,
        True,
    )


async def test_a_question_that_nothing_fits_gets_the_contents(server):
    anna = server.players[0]
    assert "found no rule about “pizza \\*recipe\\*”" in await anna.slash("rules", question="pizza *recipe*")
    await anna.pick("3")
    entry = options(anna.screen)[-1]
    assert entry["label"] in await anna.pick(entry["value"])


async def test_autocomplete_leads_to_the_entry_it_names(server):
    anna = server.players[0]
    for value, title in list((await anna.suggestions("rules", "question", "ban")).items())[:3]:
        assert (await anna.slash("rules", question=value)).startswith(f"**{title.partition(' · ')[0]}**")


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


async def test_an_answer_opens_with_its_pages_and_the_sentence_that_answers(server):
    heading, first, *_ = (await server.players[0].slash("rules", question=ENGLISH)).splitlines()
    assert heading.startswith(f"{title('en')} · p. ")
    assert first.startswith("> **")
    assert "tie" in first
    assert server.players[0].text.count(first.strip(">* ")) == 1


async def test_a_title_gets_the_entry_as_written(server):
    entry = rulebook.entry("battle-result", "en")
    assert f"\n{entry.text}" in await server.players[0].slash("rules", question=entry.title)


async def test_a_long_question_is_read_to_its_end(server):
    question = (STORY * 40 + ENGLISH)[-MAX_CHARACTERS:]
    assert (await server.players[0].slash("rules", question=question)).startswith(title("en"))
    assert "Try other words" in await server.players[0].slash("rules", question="*" * MAX_CHARACTERS)
    assert check_requests(server.env)


@pytest.mark.parametrize(("question", "language"), [(CATALAN, "ca"), (SPANISH, "es")])
async def test_a_question_is_answered_in_its_language_without_changing_the_persons(server, question, language):
    anna = server.players[0]
    assert (await anna.slash("rules", question=question)).startswith(title(language))
    assert (await anna.slash("rules", question="battle-result")).startswith(title("en"))


async def test_the_buttons_of_an_answer_stay_in_its_language_after_a_restart(server):
    anna = server.players[0]
    await anna.slash("rules", question=CATALAN)
    await server.restart()
    other = labels(anna.screen)[0]
    assert (await anna.press(other)).startswith(f"**{other}**")
    await anna.press("Totes les regles")
    await anna.pick("3")
    entry = options(anna.screen)[-1]
    assert rulebook.entry(entry["value"], "ca").text in await anna.pick(entry["value"])
    assert "Sempre en català" in labels(anna.screen)
    assert check_requests(server.env)


@pytest.mark.parametrize("question", [CATALAN, "Quina és la millor recepta per fer una paella?"])
async def test_a_button_keeps_the_questions_language(server, question):
    anna = server.players[0]
    await server.start()
    await anna.slash("rules", question=question)
    assert "et respondré en català" in await anna.press("Sempre en català")
    assert "Sempre en català" not in labels(anna.screen)
    assert (await anna.slash("rules", question=ENGLISH)).startswith(title("ca"))
    assert (await server.players[1].slash("rules", question=ENGLISH)).startswith(title("en"))


@pytest.mark.parametrize("question", ["Caballería", "Biblioteca", "empate", "la batalla", "BATTLE-25"])
async def test_a_name_or_an_unclear_question_keeps_the_readers_language(server, question):
    await server.players[0].slash("rules", question=question)
    assert labels(server.players[0].screen)[-2:] == ["Share", "All rules"]


async def test_a_shared_answer_is_in_the_games_language(server):
    anna = server.players[0]
    await server.start()
    await anna.slash("language", language="ca")
    await anna.slash("rules", question=SPANISH)
    await anna.press("Compartir")
    heading, first, *_, who = server.posts()[-1].content.splitlines()
    assert (heading.startswith(title("en")), first) == (True, lead(SPANISH, "en"))
    assert "Shared by" in who


@pytest.mark.parametrize(("setting", "language"), [("es", "es"), ("auto", "ca")])
async def test_with_no_game_a_shared_answer_is_in_the_servers_language_or_as_it_was_read(server, setting, language):
    anna = server.players[0]
    await server.manager().slash("language", language=setting, **{"for": "server"})
    await anna.slash("rules", question=CATALAN)
    await anna.press("Comparteix")
    assert server.posts()[-1].content.startswith(title(language))
    assert lead(CATALAN, language) in server.posts()[-1].content


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ("rule:loot", "**Loot**"),
        ("rule:loot:0", "**Loot**"),
        ("rule:loot+gone", "**Loot**"),
        ("rule:pacifism", "**Pacifism**"),
        ("read-in:xx:rule:loot", "**Loot**"),
        ("read-in:ca:rule:gone", "🚫"),
        ("read-in:ca:gone", "🚫"),
        ("keep-language:xx:contents", "🚫"),
    ],
)
async def test_a_button_of_another_version_works_or_is_refused(server, route, expected):
    message = await post_button(server, f"civ:{route}")
    assert (await server.players[0].click(f"civ:{route}", message)).startswith(expected)
