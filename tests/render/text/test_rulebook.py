import re
import tomllib
from pathlib import Path

import pytest

from engine.model import catalogue
from engine.model.kinds import EXPANSIONS
from engine.rulebook import book, editions
from render.text import rulebook, words

EXAMPLES = Path(__file__).parents[2] / "scenarios" / "examples"
each_language = pytest.mark.parametrize("language", book.LANGUAGES)
each_edition = pytest.mark.parametrize("expansions", [(), EXPANSIONS, *((each,) for each in EXPANSIONS)])


def entries(language, expansions=()):
    return [entry for _, chapter in rulebook.contents(language, expansions) for entry in chapter]


def test_every_language_of_the_bot_has_a_rulebook():
    assert book.LANGUAGES == words.LANGUAGES


@each_language
@each_edition
def test_entries_fit_discord(language, expansions):
    chapters = rulebook.contents(language, expansions)
    assert len(chapters) <= 25
    assert all(0 < len(title) <= 100 and 0 < len(chapter) <= 25 for title, chapter in chapters)
    for entry in entries(language, expansions):
        assert re.fullmatch(r"[a-z0-9_:-]{1,40}", entry.id)
        assert 0 < len(entry.title) <= 80, entry.id
        assert 0 < len(entry.text) <= 900, entry.id
        assert sum(map(book.is_rule, entry.covers)) <= 8, entry.id
        assert rulebook.entry(entry.id, language, expansions) == entry


def test_every_rule_and_component_opens_an_entry_that_covers_it():
    for id in book.ENTRY_FOR:
        assert id in rulebook.entry_for(id, "en").covers
    assert rulebook.entry_for("republic", "en").id == "republic"
    assert rulebook.entry_for("public_education:3", "en").id == "public_education"
    assert rulebook.entry_for("hut.teacher", "en").id == "kept-markers"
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


@pytest.mark.parametrize(
    "id", ["currency", "chivalry", "metal_casting", "construction", "banking", "stonehenge", "colossus", "louvre"]
)
def test_a_written_yield_is_the_catalogues(id):
    generated, written = rulebook.entry(id, "en").text.split("\n")[:2]
    amount = re.search(r"\d+ (culture|production|trade)", written)[0]
    assert f"+{amount}" in generated


@each_language
@each_edition
def test_a_translation_has_the_numbers_of_the_english(language, expansions):
    for english, entry in zip(entries("en", expansions), entries(language, expansions), strict=True):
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


def sentences(text):
    return [each for each in re.split(r"(?<=\.)\s+", text) if each]


def written(language):
    """Return the sentences of each entry's text and ruling, from the chapter on civilizations on."""
    later = [id for name, topics in book.OUTLINE.items() if name >= "11" for id in topics]
    wordings = {id: editions.wording(id, language) for id in later}
    return {(id, part): sentences(getattr(wordings[id], part)) for id in later for part in ("text", "ruling")}


@each_language
def test_a_translation_has_as_many_whole_sentences_as_the_english(language):
    english = written("en")
    for key, theirs in written(language).items():
        assert len(theirs) == len(english[key]), key
        assert all(each.endswith((".", "}")) for each in theirs), key


def test_every_entry_has_written_sentences_that_name_their_subject():
    for (id, part), english in written("en").items():
        assert english or part == "ruling", id
        assert [each for each in english if re.match(r"(?i)(its?|this|that|they|their|yes)\b", each)] == []


@each_language
def test_levels_are_roman_and_the_spanish_has_the_printed_words(language):
    unwanted = r"\b(levels?|nivel(es)?|nivells?) \d" + (r"|explorador|marcador de cultura" if language == "es" else "")
    assert [each for part in written(language).values() for each in part if re.search(unwanted, each)] == []
