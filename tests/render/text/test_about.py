import pytest
from msgspec import structs

from engine.model import catalogue
from engine.model.ruleset import BASE_GAME
from engine.model.vocabulary import Traits
from render.text.about import about, about_ability, about_effect
from render.text.words import LANGUAGES, Words

IDS = [
    *BASE_GAME.components,
    *BASE_GAME.cards,
    *BASE_GAME.buildings,
    catalogue.WALLS,
    *catalogue.PEOPLE,
    *catalogue.ARMS,
    *catalogue.FIGURES,
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_component_is_told_in_plain_sentences(language):
    for id in IDS:
        text = about(Words(language), id)
        assert text.endswith("."), id
        assert not text[0].islower(), id
        assert not set(text) & set("{}*_\n"), id
        assert "  " not in text, id


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("horseback_riding", "Speed 3. Trade, pay 1 silk: +9 trade, and a rival of your choice gets 6."),
        (
            "democracy",
            "Unlocks Democracy. Infantry rank 2. City Management, pay 6 trade: +1 coin (at most 4), once a turn.",
        ),
        ("government:fundamentalism", "Battle hand +1. −2 trade each turn."),
        ("despotism", "No effect."),
        ("drought", "Start of Turn: turn a square other than mountain into desert."),
        ("disaster", "Start of Turn: destroy up to 2 buildings anywhere."),
        ("academy", "2 trade and +4 combat bonus, on any land. Starred. Replaces the barracks."),
    ],
)
def test_wording(id, text):
    assert about(Words(), id) == text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_numbers_come_from_the_catalogue(language, monkeypatch):
    monkeypatch.setitem(
        catalogue.COMPONENTS, "sailing", structs.replace(catalogue.TECHS["sailing"], traits=Traits(speed=17))
    )
    assert "17" in about(Words(language), "sailing")


def test_an_ability_has_its_cost_and_an_effect_does_not():
    (ability,) = catalogue.TECHS["philosophy"].abilities
    assert about_ability(Words(), ability) == "Any 3 resources: gain a great person."
    assert about_effect(Words("ca"), ability.effect) == "Guanya un gran personatge."


@pytest.mark.parametrize("tech", ["democracy", "printing_press", "combustion"])
def test_an_ability_that_costs_no_resource_says_that_it_works_once_a_turn(tech):
    assert about(Words(), tech).endswith(", once a turn.")


def test_an_unknown_id_is_an_error():
    with pytest.raises(KeyError):
        about(Words(), "catapult")
