"""What is printed on each tech, wonder and card, copied from the components and not from data/components."""

from collections import Counter

import pytest

from engine.model.catalogue import CARDS, PEOPLE, WONDERS
from engine.model.ruleset import BASE_GAME
from engine.rules import production, research
from engine.rules.powers import powers
from tests.positions import position

LEVELS = {
    1: "animal_husbandry code_of_laws currency horseback_riding masonry metalworking navigation philosophy pottery"
    " writing",
    2: "chivalry civil_service construction democracy engineering irrigation mathematics monarchy printing_press"
    " sailing",
    3: "banking biology communism gunpowder metal_casting military_science railroad steam_power theology",
    4: "atomic_theory ballistics combustion computers flight mass_media replaceable_parts",
    5: "space_flight",
}
UNLOCKS = {
    "code_of_laws": "trading_post government:republic",
    "currency": "market",
    "masonry": "city_walls",
    "metalworking": "barracks",
    "navigation": "harbor",
    "philosophy": "temple",
    "pottery": "granary",
    "writing": "library",
    "chivalry": "government:feudalism",
    "construction": "workshop",
    "democracy": "government:democracy",
    "engineering": "aqueduct",
    "monarchy": "government:monarchy",
    "printing_press": "university",
    "banking": "bank",
    "communism": "government:communism",
    "military_science": "academy",
    "railroad": "iron_mine",
    "theology": "cathedral government:fundamentalism",
}
# Each limit without any tech, then with the techs that change it.
LIMITS = {
    "speed": (2, {"horseback_riding": 3, "sailing": 4, "steam_power": 5, "flight": 6}),
    "stacking": (2, {"masonry": 3, "printing_press": 4, "biology": 5, "replaceable_parts": 6}),
    "hand_limit": (2, {"pottery": 3, "civil_service": 3, "theology": 3}),
    "city_limit": (2, {"irrigation": 3}),
    "coins": (0, {"civil_service": 1, "railroad": 1, "computers": 1}),
}
RANKS = {
    "infantry": (1, {"democracy": 2, "gunpowder": 3, "replaceable_parts": 4}),
    "mounted": (1, {"chivalry": 2, "railroad": 3, "combustion": 4}),
    "artillery": (1, {"mathematics": 2, "metal_casting": 3, "ballistics": 4}),
    "aircraft": (0, {"flight": 1}),
}
CROSS_WATER, STOP_ON_WATER = ("navigation", "sailing", "steam_power", "flight"), ("sailing", "steam_power", "flight")
# The phase of each ability, and the tokens that it costs.
ABILITIES = {
    "animal_husbandry": ["battle", "city wheat"],
    "currency": ["city incense"],
    "horseback_riding": ["trade silk"],
    "metalworking": ["battle iron"],
    "philosophy": ["city any any any"],
    "pottery": ["city any any"],
    "writing": ["city spy"],
    "chivalry": ["city incense"],
    "civil_service": ["any spy"],
    "construction": ["city wheat"],
    "democracy": ["city"],
    "mathematics": ["battle iron"],
    "monarchy": ["city silk"],
    "printing_press": ["city"],
    "banking": ["city wheat"],
    "biology": ["battle"],
    "communism": ["movement spy"],
    "gunpowder": ["city any any"],
    "metal_casting": ["city incense"],
    "steam_power": ["city silk"],
    "atomic_theory": ["city uranium", "movement uranium"],
    "ballistics": ["battle iron"],
    "combustion": ["movement"],
    "mass_media": ["any spy"],
    "hanging_gardens": ["start"],
    "statue_of_liberty": ["start"],
}
# Era, cost, the tech that lowers it and to what, culture.
WONDER_FACES = {
    "stonehenge": ("ancient", 10, None, 10, 1),
    "colossus": ("ancient", 15, "metalworking", 10, 1),
    "hanging_gardens": ("ancient", 15, "animal_husbandry", 10, 1),
    "oracle": ("ancient", 15, "code_of_laws", 10, 1),
    "angkor_wat": ("medieval", 20, "theology", 10, 2),
    "himeji_castle": ("medieval", 20, "monarchy", 15, 2),
    "louvre": ("medieval", 20, "printing_press", 15, 2),
    "porcelain_tower": ("medieval", 20, "construction", 15, 2),
    "panama_canal": ("modern", 25, "engineering", 20, 3),
    "statue_of_liberty": ("modern", 25, "metal_casting", 20, 3),
    "sydney_opera_house": ("modern", 25, None, 25, 3),
    "united_nations": ("modern", 20, None, 20, 3),
}
# Deck, copies, timing.
CARD_FACES = {
    "gift_from_afar": (1, 3, "any"),
    "bread_and_circuses": (1, 2, "any"),
    "defection": (1, 2, "movement"),
    "disoriented": (1, 1, "city"),
    "drought": (1, 2, "start"),
    "exchange_of_ideas": (1, 3, "start"),
    "sabotage": (1, 2, "start"),
    "citizens_revolt_1": (1, 1, "start"),
    "despot_day": (1, 3, "city"),
    "generous_gift": (2, 3, "any"),
    "jousting_tourney": (2, 2, "any"),
    "mass_defection": (2, 2, "movement"),
    "lost": (2, 1, "city"),
    "deforestation": (2, 2, "start"),
    "knowledge_shared": (2, 3, "start"),
    "catastrophe": (2, 1, "start"),
    "citizens_revolt_2": (2, 1, "start"),
    "queen_day": (2, 2, "city"),
    "princely_gift": (3, 2, "any"),
    "primetime_tv": (3, 2, "any"),
    "wholesale_defection": (3, 2, "movement"),
    "out_of_position": (3, 1, "city"),
    "think_tank": (3, 2, "start"),
    "disaster": (3, 1, "start"),
    "president_day": (3, 1, "city"),
}


def each(names):
    return [pytest.param(name, marks=pytest.mark.proves(name)) for name in names]


def test_the_box_has_these_components_and_no_others():
    assert {tech: card.level for tech, card in BASE_GAME.techs.items()} == {
        tech: level for level, row in LEVELS.items() for tech in row.split()
    }
    assert set(BASE_GAME.wonders) == set(WONDER_FACES) and set(BASE_GAME.cards) == set(CARD_FACES)
    assert [len(BASE_GAME.decks[f"culture{level}"]) for level in (1, 2, 3)] == [19, 17, 11]
    assert Counter(BASE_GAME.decks["people"]) == dict.fromkeys(PEOPLE, 3) and len(PEOPLE) == 6


@pytest.mark.proves("MOVE-6", "UNIT-4", "FAQ-2")
@pytest.mark.parametrize("tech", each(tech for tech in BASE_GAME.techs if tech != "space_flight"))
def test_a_tech_changes_its_limits_and_ranks_and_no_others(tech):
    facts = {name: changed.get(tech, base) for name, (base, changed) in LIMITS.items()}
    facts["ranks"] = {arm: changed.get(tech, base) for arm, (base, changed) in RANKS.items()}
    own = powers(position(egypt={"techs": [tech]}, play=[{"egypt": facts}]), 0)
    assert own.unlocks == {"workshop", *UNLOCKS.get(tech, "").split()}
    assert (own.traits.crosses_water, own.traits.stops_on_water) == (tech in CROSS_WATER, tech in STOP_ON_WATER)


@pytest.mark.proves("RES-1")
def test_each_ability_has_its_phase_and_its_price():
    assert {
        source: [" ".join([ability.timing, *ability.pay]) for ability in component.abilities]
        for source, component in BASE_GAME.components.items()
        if component.abilities
    } == ABILITIES


@pytest.mark.proves("WOND-1")
@pytest.mark.parametrize("wonder", each(WONDER_FACES))
def test_a_wonder_has_its_era_cost_and_culture(wonder):
    era, cost, discounted_by, lower, culture = WONDER_FACES[wonder]
    facts = {"arts": {"C3": 1 + culture}, "production": {"C3": 0}, "income": 0}
    game = position(phase="city", egypt={"pieces": {"B2": wonder}}, play=[{"egypt": facts}])
    assert WONDERS[wonder].era == era
    for tech in BASE_GAME.techs:
        game.players[1].techs = [tech]
        assert production.cost(game, 1, wonder) == (lower if tech == discounted_by else cost), tech


@pytest.mark.proves("FAQ-49", "porcelain_tower")
def test_the_porcelain_tower_lowers_every_threshold():
    game = position(egypt={"pieces": {"B2": "porcelain_tower"}})
    assert [research.threshold(game, 0, level) for level in LEVELS] == [1, 6, 11, 16, 21]


@pytest.mark.proves("CARD-3")
@pytest.mark.parametrize("card", each(CARD_FACES))
def test_a_card_has_its_deck_copies_and_timing(card):
    level, copies, timing = CARD_FACES[card]
    assert (BASE_GAME.decks[f"culture{level}"].count(card), CARDS[card].timing) == (copies, timing)


@pytest.mark.proves("N1")
@pytest.mark.parametrize("gift", each(["gift_from_afar", "generous_gift", "princely_gift"]))
def test_a_gift_pays_as_what_it_shows(gift):
    assert set(CARDS[gift].effect.pays_as) == {"iron", "wheat", "silk", "spy", *["uranium"] * (gift == "princely_gift")}
    assert CARDS[gift].effect.rival_coin == (gift == "gift_from_afar")


@pytest.mark.proves("germany", "FAQ-22")
@pytest.mark.parametrize("tech", [tech for tech in BASE_GAME.techs if tech not in ("metalworking", "space_flight")])
def test_germany_is_armed_by_the_ten_unit_techs_alone(tech):
    game = position()
    research.learn(game, 1, tech)
    armed = [step.subject for step in game.steps if step.name == "triggered"]
    assert armed == [arm for arm, (_, techs) in RANKS.items() if tech in techs]
