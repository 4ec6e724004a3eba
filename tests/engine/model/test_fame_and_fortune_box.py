"""The box of Fame and Fortune against its printed components."""

from collections import Counter

import pytest

from engine.model.ruleset import BASE_GAME, ruleset_with

FAME = ruleset_with(("fame_and_fortune",))


def added(kind):
    return {name: thing for name, thing in getattr(FAME, kind).items() if name not in getattr(BASE_GAME, kind)}


def test_the_civilizations_start_with_these():
    assert {name: (civ.tech, civ.government) for name, civ in added("civilizations").items()} == {
        "arabia": ("mathematics", "despotism"),
        "greece": ("democracy", "democracy"),
        "india": ("agriculture", "despotism"),
        "spain": ("navigation", "despotism"),
    }


def test_each_level_has_a_new_tech_that_unlocks_nothing_and_has_no_coin():
    techs = added("techs")
    assert {name: tech.level for name, tech in techs.items()} == {
        "agriculture": 1,
        "mysticism": 2,
        "ecology": 3,
        "plastics": 4,
    }
    assert not any(tech.unlocks or tech.traits.coins for tech in techs.values())


def test_the_culture_cards():
    assert {name: (card.deck, FAME.copies[name]) for name, card in added("cards").items()} == {
        "counterfeiters": ("culture1", 2),
        "duty_and_honor": ("culture1", 2),
        "depression": ("culture2", 1),
        "nationalism": ("culture2", 2),
        "flooding": ("culture2", 1),
        "bank_scandal": ("culture3", 1),
        "patriotism": ("culture3", 1),
    }
    assert [len(FAME.decks[f"culture{level}"]) for level in (1, 2, 3)] == [23, 21, 13]


def test_the_wonders():
    def printed(wonder):
        return wonder.era, wonder.cost, wonder.discount and (wonder.discount.tech, wonder.discount.cost), wonder.culture

    assert {name: printed(wonder) for name, wonder in added("wonders").items()} == {
        "chichen_itza": ("ancient", 15, ("currency", 10), 1),
        "great_wall": ("ancient", 15, ("masonry", 10), 1),
        "pyramids": ("ancient", 15, ("pottery", 10), 1),
        "brandenburg_gate": ("medieval", 15, None, 2),
        "machu_picchu": ("medieval", 20, ("irrigation", 15), 2),
        "taj_mahal": ("medieval", 20, ("chivalry", 15), 2),
        "big_ben": ("modern", 25, ("banking", 20), 3),
        "cristo_redentor": ("modern", 25, ("mass_media", 15), 3),
        "kremlin": ("modern", 25, ("communism", 20), 3),
    }


def test_the_investments_have_these_thresholds():
    assert {name: sorted(levels) for name, levels in FAME.investments.items()} == {
        "endowment_for_the_arts": [1, 2, 4],
        "infrastructure": [1, 2, 3],
        "military_industrial_complex": [2, 4, 6],
        "public_education": [3, 6, 9],
    }


@pytest.mark.parametrize(
    ("kind", "kept", "discarded"),
    [
        ("artist", "akira_kurosawa valmiki william_shakespeare", "frida_kahlo jerry_garcia mark_twain michelangelo"),
        (
            "builder",
            "archimedes henry_ford",
            "ada_lovelace frank_lloyd_wright nikola_tesla orville_wright thomas_edison",
        ),
        ("general", "georgy_zhukov leonidas sun_tzu", "gustavus_adolphus hannibal joan_of_arc khalid_ibn_al_walid"),
        (
            "humanitarian",
            "jim_henson martin_luther_king mother_teresa susan_b_anthony",
            "florence_nightingale francis_of_assisi jacques_cousteau",
        ),
        ("industrialist", "adam_smith ap_giannini lorenzo_de_medici", "andrew_carnegie james_cook marco_polo zheng_he"),
        (
            "scientist",
            "alan_turing charles_darwin louis_pasteur",
            "albert_einstein galileo_galilei isaac_newton marie_curie",
        ),
    ],
)
def test_each_type_of_great_person_has_seven_cards(kind, kept, discarded):
    cards = {name: card.kept for name, card in FAME.person_cards.items() if card.type == kind}
    assert cards == dict.fromkeys(kept.split(), True) | dict.fromkeys(discarded.split(), False)
    assert [FAME.copies[name] for name in cards] == [1] * 7


def test_the_huts_and_villages():
    def faces(back):
        return Counter(marker.removeprefix(f"{back}.") for marker in FAME.decks[back])

    resources = {"wheat": 7, "silk": 6, "incense": 6, "iron": 3, "spy": 4}
    assert faces("hut") == resources | {"friendly_barbarian": 2, "native_art_3": 1, "teacher": 1}
    old = {"iron": 3, "spy": 4, "uranium": 3, "great_person": 2}
    assert faces("village") == old | {"native_art_6": 1, "friendly_workers": 1, "wealth": 1}
