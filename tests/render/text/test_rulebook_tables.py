"""The overviews are generated from the catalogue. The values here are those of the printed components."""

import pytest

from engine.model import catalogue
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import BASE_GAME
from engine.rulebook import book, editions
from render.text import rulebook
from render.text.words import Words

FACTS = {
    "buildings-by-terrain": [
        "any terrain but water: Market, Bank, Temple, Cathedral, Barracks and Academy.",
        "On grassland you can build: Library, University, Granary and Aqueduct.",
        "On a mountain you can build: Workshop and Iron Mine.",
        "On a desert you can build: Trading Post.",
        "On water you can build only: Harbor.",
    ],
    "buildings-compared": [
        "Harbor (7): 1 production and 2 trade.",
        "University (8): 2 trade and 2 culture.",
        "Bank (10): 1 production, 1 trade, 1 culture and 1 coin.",
        "Academy (10): 2 trade and +4 combat bonus.",
    ],
    "coin-sources": [
        "a printed coin: Civil Service, Railroad and Computers.",
        "up to 4 coins each, one a turn: Code of Laws, Pottery, Democracy and Printing Press.",
        "show a coin: Bank, Builder, Humanitarian and Industrialist.",
    ],
    "culture-sources": [
        "Trading Post, Library, University, Market, Bank, Temple, Cathedral, Artist, Humanitarian and Industrialist.",
        "Currency (3), Chivalry (5) and Metal Casting (7).",
        "Stonehenge (1) and The Louvre (3).",
    ],
    "governments-compared": [
        "Republic (tech: Code of Laws)",
        "Democracy (tech: Democracy) gives 2 more trade",
        "Monarchy (tech: Monarchy) adds 1 to the capital's arts and 1 to your culture hand.",
        "Feudalism (tech: Chivalry) gives 1 coin",
        "Communism (tech: Communism) adds 2 production in every city, but takes 1 from",
        "Fundamentalism (tech: Theology) adds 1 to your battle hand, but costs 2 trade",
    ],
    "civilizations-compared": ["America gets 2 production for every 3 trade", "China gains 3 culture"],
    "civilization-starts": [
        "America starts with Currency",
        "China starts with Writing",
        "Egypt starts with Construction",
        "Germany starts with Metalworking",
        "Rome starts with Code of Laws",
        "Russia starts with Communism",
    ],
    "wonders-by-era": [
        "There are 12 wonders",
        "Stonehenge (10), The Colossus (15), The Hanging Gardens (15) and The Oracle (15).",
        "Angkor Wat (20), Himeji Samurai Castle (20), The Louvre (20) and Porcelain Tower (20).",
        "Panama Canal (25), Statue of Liberty (25), Sydney Opera House (25) and United Nations (20).",
    ],
    "techs-by-level": [
        "There are 37 techs",
        "level I techs need 6 trade: Animal Husbandry, Code of Laws,",
        "level IV techs need 21 trade: Atomic Theory, Ballistics, Combustion, Computers, Flight, Mass Media and Repl",
        "level V tech needs 26 trade: Space Flight.",
    ],
    "resource-uses": [
        "to a city, with Animal Husbandry, Construction and Banking.",
        "culture, with Currency, Chivalry and Metal Casting.",
        "battle, with Metalworking, Mathematics and Ballistics.",
        "water, with Horseback Riding, Monarchy and Steam Power.",
        "move, with Writing, Civil Service, Communism and Mass Media.",
        "a city, with Atomic Theory.",
        "any kind pay for Philosophy, Pottery and Gunpowder.",
    ],
    "units-by-rank": [
        "Rank 1 units cost 5 and have strength 1–3: Spearman, Horseman and Archer.",
        "cost 7 and have strength 2–4: Pikeman (Democracy), Knight (Chivalry) and Catapult (Mathematics).",
        "cost 11 and have strength 4–6: Modern Infantry (Replaceable Parts), Tank (Combustion)",
        "cost 12 and have strength 5–7.",
    ],
    "cards-by-deck": ["There are 47 culture cards", "level III deck holds: A Princely Gift, Primetime TV,"],
}

WISDOM_AND_WARFARE_FACTS = {
    "buildings-by-terrain": ["On water you can build only: Harbor and Shipyard."],
    "coin-sources": ["Civil Service, Bureaucracy, Railroad and Computers.", "Printing Press and Education."],
    "governments-compared": ["Despotism needs no tech and adds 1 production", "a combat bonus of +4"],
    "wonders-by-era": ["There are 18 wonders", "The Internet (25)", "only 4 wonders of each era"],
    "techs-by-level": ["There are 41 techs"],
    "resource-uses": ["to a city, with Animal Husbandry, Construction and Banking."],
    "units-by-rank": ["cost 7 and are 2/4, 3/3, 4/2: Pikeman (Democracy, Logistics)", "are 5/7, 6/6, 7/5."],
    "cards-by-deck": ["There are 59 culture cards"],
    "running-out": ["25 huts and 15 villages"],
    "huts": ["5 spies, 1 uranium and 2 city-states"],
}


@pytest.mark.parametrize("id", WISDOM_AND_WARFARE_FACTS)
def test_with_wisdom_and_warfare_an_overview_has_its_values(id):
    text = rulebook.entry(id, "en", ("wisdom_and_warfare",)).text
    assert [fact for fact in WISDOM_AND_WARFARE_FACTS[id] if fact not in text] == []


@pytest.mark.parametrize("id", FACTS)
def test_an_overview_has_the_printed_values(id):
    text = rulebook.entry(id, "en").text
    assert [fact for fact in FACTS[id] if fact not in text] == []


@pytest.mark.parametrize("language", book.LANGUAGES)
@pytest.mark.parametrize("expansions", [(), EXPANSIONS])
def test_an_overview_names_each_component_that_it_lists(language, expansions):
    for id in book.TOPICS:
        topic, text = editions.topic(id, expansions), rulebook.entry(id, language, expansions).text.lower()
        named = [each for each in topic.lists if each not in catalogue.ARMS]  # these are written in the plural
        assert [each for each in named if Words(language).name(each).lower() not in text] == [], id


def test_an_overview_leaves_out_no_component_of_its_kind():
    whole = {
        "buildings-by-terrain": BASE_GAME.buildings,
        "buildings-compared": BASE_GAME.buildings,
        "governments-compared": [f"government:{id}" for id in BASE_GAME.governments],
        "civilizations-compared": BASE_GAME.civilizations,
        "resource-uses": book.RESOURCES,
        "units-by-rank": catalogue.ARMS,
    }
    for id, components in whole.items():
        assert set(book.TOPICS[id].lists) == set(components), id
    for id, wonder in BASE_GAME.wonders.items():
        assert id in book.TOPICS[f"{wonder.era}-wonders"].also


def test_what_the_overviews_say_in_words_holds_in_the_catalogue():
    assert all(building.star == (building.terrain is None) for building in BASE_GAME.buildings.values())
    assert all(building.terrain != "forest" for building in BASE_GAME.buildings.values())
    assert len({(catalogue.ARMS[arm].costs, *BASE_GAME.strengths(arm)) for arm in catalogue.GROUND_ARMS}) == 1
