import pytest
from msgspec import structs

from engine.model import catalogue
from engine.model.ruleset import BASE_GAME, EVERYTHING, ruleset_with
from engine.model.traits import Traits
from render.text.about import about, about_ability, about_effect
from render.text.words import LANGUAGES, Words

WISDOM_AND_WARFARE = ruleset_with(("wisdom_and_warfare",))
MENU_LENGTH = 100
IDS = [
    *EVERYTHING.components,
    *EVERYTHING.governments,
    *EVERYTHING.cards,
    *EVERYTHING.buildings,
    *EVERYTHING.city_states,
    *EVERYTHING.relics,
    *EVERYTHING.investments,
    catalogue.WALLS,
    catalogue.FORTIFICATION,
    catalogue.CARAVAN,
    catalogue.PROGRAM,
    *catalogue.PEOPLE,
    *catalogue.ARMS,
    *catalogue.FIGURES,
]


@pytest.mark.parametrize("ruleset", [BASE_GAME, WISDOM_AND_WARFARE], ids=["base", "wisdom_and_warfare"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_component_is_told_in_plain_sentences(language, ruleset):
    for id in IDS:
        text = about(Words(language), id, ruleset)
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


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("despotism", "+1 production in every city."),
        ("pacifism", "Scouts may take huts. Each Start of Turn: +1 culture, or +2 if you have a scout."),
        ("rationalism", "Start of Turn: buy a level I tech for 6 trade and a level II tech for 11 trade."),
        (
            "supply_drop",
            "Start of Turn: +7 trade. Or in City Management: one more action for a city other than the capital.",
        ),
        ("ark", "For the first army to end its move on it: a free step on the culture track, twice."),
        ("aircraft", "Strength/health 5/7, 6/6 or 7/5."),
    ],
)
def test_wording_with_wisdom_and_warfare(id, text):
    assert about(Words(), id, WISDOM_AND_WARFARE) == text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_menu_shows_the_whole_of_each_policy_and_new_government(language):
    ids = [*WISDOM_AND_WARFARE.policies, *WISDOM_AND_WARFARE.governments.values()]
    assert [id for id in ids if len(about(Words(language), id, WISDOM_AND_WARFARE)) > MENU_LENGTH] == []


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("infrastructure", "1, 2 or 3 markers: +1, +2 or +3 production in every city."),
        ("public_education", "3, 6 or 9 markers: learn any tech, free."),
        (
            "endowment_for_the_arts",
            "1 marker: culture hand +1. 2 or 4 markers: each culture step costs 1 or 2 less culture.",
        ),
    ],
)
def test_an_investments_like_levels_are_told_together(id, text):
    assert about(Words(), id) == text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_menu_shows_the_whole_of_each_investment(language):
    assert [id for id in EVERYTHING.investments if len(about(Words(language), id)) > MENU_LENGTH] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_menu_shows_what_each_great_person_card_does(language):
    """The last sentence, which gives the card's type, may be cut. Two cards do too much to fit in a translation."""
    effects = {id: about(Words(language), id).rpartition(". ")[0] for id in EVERYTHING.person_cards}
    too_long = {id for id, effect in effects.items() if len(effect) >= MENU_LENGTH}
    assert too_long <= (set() if language == "en" else {"mark_twain", "jim_henson"})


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
