import json

import pytest
import typer
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from benchmarks.lookup import FORUM, HELD_OUT, ON_EXPANSIONS, POSTS, TIDY, rank
from cli.rules import rules
from engine.rulebook import book
from engine.rulebook.lexicon import words_of
from render.text import lookup, rulebook

each_language = pytest.mark.parametrize("language", book.LANGUAGES)


def ids(found):
    return [entry.id for entry in found]


@each_language
def test_every_title_finds_its_own_entry(language):
    for entry in rulebook.entries_in(language).values():
        assert lookup.search(entry.title, language)[0] == entry


@pytest.mark.parametrize(
    ("question", "covered"),
    [
        ("Quan puc construir una ciutat?", "HEAD-1"),
        ("se puede guardar la produccion para el turno siguiente", "HEAD-2"),
        ("do wounded units hit for less", "BATTLE-21"),
        ("can my setler enter a vilage", "HEAD-3"),
        ("cuantos martillos da el bosque", "TERM-3"),
        ("què fa Horseback Riding", "horseback_riding"),
        ("wonder for +1 strength", "himeji_castle"),
        ("curar", "FAQ-46"),
        ("empate", "BATTLE-25"),
        ("Moneda", "currency"),
        ("lost", "lost"),
        ("democracy", "government:democracy"),
        ("battle-27", "BATTLE-27"),
    ],
)
@each_language
def test_a_question_in_any_language_is_answered_in_the_one_set(question, covered, language):
    best = lookup.search(question, language)[0]
    assert covered in best.covers
    assert best == rulebook.entry(best.id, language)


@pytest.mark.parametrize("question", ["", " ?! ", "how do I castle in chess", "receta de paella", "on és el lavabo"])
def test_nothing_fits_a_question_on_something_else(question):
    assert lookup.search(question, "en") == []


@pytest.mark.parametrize("language", ["en", "es", "ca"])
def test_the_tuning_questions_stay_answered(language):
    questions = [question for each in TIDY for question in each.read(language)]
    ranks = [rank(question) for question in questions if question.deciding and not question.held_out]
    assert ranks.count(1) >= 0.9 * len(ranks)
    assert sum(place in (1, 2, 3) for place in ranks) >= 0.97 * len(ranks)


def test_the_tuning_posts_stay_answered_and_those_off_topic_get_nothing():
    questions = [question for each in (FORUM, POSTS) for question in each.questions() if not question.held_out]
    ranks = [rank(question) for question in questions if question.deciding]
    assert ranks.count(1) >= 0.9 * len(ranks)
    assert sum(place in (1, 2, 3) for place in ranks) >= 0.97 * len(ranks)
    for each, share in ((FORUM, 0.93), (POSTS, 0.84)):  # most of those in posts/ are made of the game's words
        found = [lookup.search(stray.text, stray.language) for stray in each.questions() if not stray.deciding]
        assert found.count([]) >= share * len(found)


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("can I undo?", "bot-undo"),
        ("¿puedo deshacer?", "bot-undo"),
        ("ho puc desfer?", "bot-undo"),
        ("how do I change the deadline?", "bot-deadline"),
        ("¿cómo se cambia el plazo?", "bot-deadline"),
        ("com es canvia el termini?", "bot-deadline"),
        ("I'm on vacation next week", "bot-holiday"),
        ("demasiados avisos", "bot-pings"),
        ("puc afegir una IA?", "bot-computers"),
    ],
)
def test_a_question_on_the_bot_is_answered(question, entry):
    assert ids(lookup.search(question, "en"))[0] == entry


def test_another_game_is_off_topic_as_the_subject_but_not_as_a_comparison():
    assert lookup.search("In Civ 5, can a scout enter a village?", "en") == []
    assert "HEAD-3" in lookup.search("Unlike in Civ 5, can a scout enter a village?", "en")[0].covers


def test_daily_life_is_off_topic_in_the_question_but_not_in_the_story():
    assert lookup.search("Which army has the best pension and insurance?", "en") == []
    story = "We had pizza and beer, and the dog ate a token. Can my scout enter a village?"
    assert "HEAD-3" in lookup.search(story, "en")[0].covers


def test_the_video_game_as_a_comparison_is_on_topic():
    assert lookup.search("Can we trade on turn 1? In the PC version you need contact with the other player.", "en")


@pytest.mark.parametrize(
    ("printed", "earlier"),
    [
        ("¿Puede un colono entrar en una cabaña?", "¿Puede un explorador entrar en una cabaña?"),
        ("¿Cuántos acontecimientos culturales puedo tener en la mano?", "¿Cuántos eventos puedo tener en la mano?"),
        ("¿Cuándo avanzo en el medidor de Cultura?", "¿Cuándo avanzo en el marcador de cultura?"),
    ],
)
def test_the_spanish_editions_words_and_their_synonyms_find_the_same(printed, earlier):
    assert lookup.search(printed, "es")[0] == lookup.search(earlier, "es")[0]


@pytest.mark.parametrize("language", ["en", "es", "ca"])
def test_no_benchmark_question_is_among_the_phrasings(language):
    wordings = [each for name in book.OUTLINE for each in book.chapter(name, language).entries.values()]
    sets = (HELD_OUT, FORUM, POSTS, *TIDY, *ON_EXPANSIONS)
    phrasings = {tuple(words_of(ask)) for wording in wordings for ask in wording.asks}
    questions = [question for each in sets for question in each.read(language)]
    assert [question.text for question in questions if tuple(words_of(question.text)) in phrasings] == []


def test_suggestions_follow_what_is_typed():
    assert ids(lookup.suggest("", "en"))[:2] == ["founding", "trade-and-production"]
    assert ids(lookup.suggest("porc", "en"))[0] == "porcelain_tower"
    assert ids(lookup.suggest("limit d'api", "ca"))[0] == "stacking"
    assert "defection-cards" in ids(lookup.suggest("wholes", "es"))
    assert ids(lookup.suggest("who wins a tie in combat", "en"))[0] == "battle-result"
    assert len(lookup.suggest("a", "en")) == 25


def test_the_questions_on_expansions_stay_answered():
    ranks = [rank(question) for each in ON_EXPANSIONS for question in each.questions()]
    assert ranks.count(1) >= 0.85 * len(ranks)
    assert sum(place in (1, 2, 3) for place in ranks) >= 0.97 * len(ranks)


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("what does Education do", "education"),
        ("¿puedo fundar sobre una ciudad-estado?", "city-state-founding"),
        ("what does the expansion change", "wisdom-and-warfare"),
        ("What does Republic do in Wisdom and Warfare?", "republic"),
        ("government:feudalism_2", "feudalism"),
        ("WW-30", "battle-hand"),
    ],
)
def test_a_question_on_an_expansion_gets_its_rules_in_a_base_game(question, entry):
    best = lookup.search(question, "en")[0]
    assert (best.id, best.expansions) == (entry, ("wisdom_and_warfare",))


@pytest.mark.parametrize(
    "story",
    [
        "",
        "Base game, no expansions.",
        "We don't own Wisdom and Warfare.",
        "I searched the internet.",
        "Discusión gorda.",  # one letter from "horda"
    ],
)
def test_a_question_on_the_base_game_gets_nothing_of_an_expansion(story):
    found = lookup.search(f"{story} Can a scout enter a hut?", "en")
    assert found[0].changed_by == ("wisdom_and_warfare", "fame_and_fortune")
    assert not any(each.expansions for each in found)


def test_a_relic_is_that_of_the_expansion_in_play():
    found = lookup.search("can a scout enter a relic?", "en", ("fame_and_fortune",))
    assert found[0].id == "ff-relics"
    assert not any("wisdom_and_warfare" in each.expansions for each in found)


def test_a_rule_for_both_expansions_is_read_only_with_both():
    assert "city-state" not in lookup.search("disbanding", "en", ("fame_and_fortune",))[0].text
    assert "cannot disband on a city-state" in lookup.search("WW-108", "en")[0].text


def test_the_tech_pyramid_is_not_the_wonder():
    assert lookup.search("how does the pyramid work", "en", ("fame_and_fortune",))[0].id == "pyramid"
    assert lookup.search("what do the Pyramids do", "en", ("fame_and_fortune",))[0].id == "pyramids"


def test_an_expansions_titles_are_suggested_last_where_it_is_not_played():
    assert ids(lookup.suggest("statue of", "en"))[:2] == ["statue_of_liberty", "statue_of_zeus"]
    assert ids(lookup.suggest("building pro", "en", ("wisdom_and_warfare",)))[0] == "building-programs"


def test_an_unknown_language_reads_english():
    assert lookup.search("huts", "../xx") == lookup.search("huts", "en") != []


@settings(deadline=None, max_examples=150)
@given(st.text(st.characters()), st.integers(1, 3000), st.sampled_from(["", "scout ", "{0} \x00 \ud800 l·"]))
def test_any_text_is_safe(text, repeats, prefix):
    typed = (prefix + text) * repeats
    for found in (lookup.search(typed, "es"), lookup.suggest(typed, "ca")):
        assert len(set(ids(found))) == len(found) <= 25


def run(*arguments):
    app = typer.Typer()
    app.command()(rules)
    return CliRunner().invoke(app, arguments)


def test_the_command_prints_json_best_first():
    found = json.loads(run("Quan puc construir una ciutat?", "--lang", "ca", "--json").output)
    assert found[0].keys() >= {"id", "title", "text", "pages", "covers"}
    assert (found[0]["title"], found[0]["pages"]) == ("Fundar una ciutat", ["p. 13"])
    assert json.loads(run("pizza", "--json").output) == []


def test_the_command_prints_the_best_entry_or_suggests_topics():
    answer = run("rushing production").output
    assert answer.startswith("Rushing production (p. ")
    assert "Example: " in answer
    assert "Founding a city" in run("pizza").output


def test_the_command_answers_for_the_expansions_given():
    base, changed = (run("Republic", *option).output for option in ((), ("--expansions", "wisdom_and_warfare")))
    assert "your scouts can enter and take huts" in base
    assert "This changes with Wisdom and Warfare. (--expansions wisdom_and_warfare)" in base
    assert changed.startswith("Republic (Wisdom and Warfare, p. ")
    assert "does not let your scouts enter huts" in changed
    assert "only in a game with" not in changed
    assert "only in a game with Wisdom and Warfare" in run("Pacifism").output
    assert run("huts", "--expansions", "chess").exit_code == 2


def test_the_json_says_whose_rules_an_entry_gives_and_who_changes_them():
    base, changed = (json.loads(run("Republic", "--json", *each).output)[0] for each in ((), ("--expansions", "ww")))
    assert (base["expansions"], base["changed_by"]) == ([], ["wisdom_and_warfare"])
    assert (changed["expansions"], changed["changed_by"]) == (["wisdom_and_warfare"], [])
    assert ("government:republic" in base["covers"], "government:republic_2" in changed["covers"]) == (True, True)


def test_the_command_refuses_an_unknown_language():
    assert run("huts", "--lang", "xx").exit_code == 2
