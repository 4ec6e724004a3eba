import json
import re
import tomllib
from pathlib import Path

import pytest
import typer
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from benchmarks.lookup import questions, rank
from cli.rules import rules
from engine.model import catalogue
from engine.rulebook import book
from engine.rulebook.lexicon import words_of
from render.text import lookup, rulebook, words

EXAMPLES = Path(__file__).parents[2] / "scenarios" / "examples"
each_language = pytest.mark.parametrize("language", book.LANGUAGES)


def entries(language):
    return [entry for _, chapter in rulebook.contents(language) for entry in chapter]


def ids(found):
    return [entry.id for entry in found]


def test_every_language_of_the_bot_has_a_rulebook():
    assert book.LANGUAGES == words.LANGUAGES


@each_language
def test_entries_fit_discord(language):
    chapters = rulebook.contents(language)
    assert len(chapters) <= 25
    assert all(0 < len(title) <= 100 and 0 < len(chapter) <= 25 for title, chapter in chapters)
    for entry in entries(language):
        assert re.fullmatch(r"[a-z0-9_:-]{1,40}", entry.id)
        assert 0 < len(entry.title) <= 80, entry.id
        assert 0 < len(entry.text) <= 900, entry.id
        assert rulebook.entry(entry.id, language) == entry


@each_language
def test_every_title_finds_its_own_entry(language):
    for entry in entries(language):
        assert lookup.search(entry.title, language)[0] == entry


def test_every_rule_and_component_opens_an_entry_that_covers_it():
    for id in book.ENTRY_FOR:
        assert id in rulebook.entry_for(id, "en").covers
    assert rulebook.entry_for("republic", "en").id == "republic"
    assert rulebook.entry_for("", "en") is rulebook.entry("CITY-9", "en") is None


def test_a_tech_and_its_government_share_one_entry_and_title():
    assert rulebook.entry_for("government:democracy", "es") == rulebook.entry_for("democracy", "es")
    assert rulebook.entry_for("democracy", "es").title == "Democracia"


def test_an_entry_says_what_is_our_own_ruling():
    assert "Our ruling" in rulebook.entry_for("OPEN-14", "en").text
    assert "Criteri nostre" in rulebook.entry_for("OPEN-14", "ca").text
    assert "Our ruling" not in rulebook.entry_for("BATTLE-18", "en").text


def test_component_entries_show_the_catalogues_numbers():
    louvre = catalogue.WONDERS["louvre"]
    assert f"costs {louvre.cost}, or {louvre.discount.cost} with Printing Press" in rulebook.entry("louvre", "en").text
    assert f"Sailing {catalogue.TECHS['sailing'].traits.speed}" in rulebook.entry("moving", "en").text


@each_language
def test_a_translation_has_the_numbers_of_the_english(language):
    for english, entry in zip(entries("en"), entries(language), strict=True):
        for part in ("text", "example"):
            numbers = [set(re.findall(r"\d\d+|[2-9]", getattr(each, part))) for each in (english, entry)]
            assert numbers[0] == numbers[1], (entry.id, part)


def test_each_example_is_the_title_of_a_scenario_that_proves_its_rule():
    scenarios = {file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in EXAMPLES.glob("*.toml")}
    examples = {entry.id: entry.example for entry in entries("en") if entry.example}
    assert examples == {id: scenario["title"] for id, scenario in scenarios.items()}
    for id, scenario in scenarios.items():
        assert set(scenario["proves"]) & set(rulebook.entry(id, "en").covers), id
    assert all(entry.example for entry in rulebook.contents("en")[0][1])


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
    ranks = [rank(question, language) for question in questions(language) if question.rules and not question.held_out]
    assert ranks.count(1) >= 0.9 * len(ranks)
    assert sum(place in (1, 2, 3) for place in ranks) >= 0.97 * len(ranks)


@pytest.mark.parametrize("language", ["en", "es", "ca"])
def test_no_benchmark_question_is_among_the_phrasings(language):
    wordings = [each for name in book.OUTLINE for each in book.chapter(name, language).entries.values()]
    phrasings = {tuple(words_of(ask)) for wording in wordings for ask in wording.asks}
    assert [question.text for question in questions(language) if tuple(words_of(question.text)) in phrasings] == []


def test_suggestions_follow_what_is_typed():
    assert ids(lookup.suggest("", "en"))[:2] == ["founding", "trade-and-production"]
    assert ids(lookup.suggest("porc", "en"))[0] == "porcelain_tower"
    assert ids(lookup.suggest("limit d'api", "ca"))[0] == "stacking"
    assert "defection-cards" in ids(lookup.suggest("wholes", "es"))
    assert ids(lookup.suggest("who wins a tie in combat", "en"))[0] == "battle-result"
    assert len(lookup.suggest("a", "en")) == 25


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


def test_the_command_refuses_an_unknown_language():
    assert run("huts", "--lang", "xx").exit_code == 2
