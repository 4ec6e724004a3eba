"""Every component must do something, and a scenario must show it."""

from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.model.catalogue import CIVILIZATIONS, COMPONENTS, PEOPLE, printed_name
from engine.model.components import Icons
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import BASE_GAME, EVERYTHING, ruleset_with
from engine.model.state import Variants
from engine.model.traits import Traits
from engine.model.vocabulary import Effect, OneOf
from engine.rules import powers
from engine.scenario.reading import Failure, Mistake, read
from engine.scenario.runner import run

FOLDER = Path(__file__).parent / "scenarios"
SCENARIOS = {path: read(path.read_bytes()) for path in sorted(FOLDER.rglob("*.toml"))}
ALL_SCENARIOS = [each for listed in SCENARIOS.values() for each in listed]
COMPONENT_SCENARIOS = [
    each for path, listed in SCENARIOS.items() if path.parent.name in ("components", *EXPANSIONS) for each in listed
]
RULESETS = [BASE_GAME, *(ruleset_with((expansion,)) for expansion in EXPANSIONS)]
# The base game's buildings are proved with the rules of building.
NEW_BUILDINGS = [name for name in EVERYTHING.buildings if name not in BASE_GAME.buildings]
WITHOUT_EFFECT = {"government:despotism"}


@pytest.mark.parametrize("name", [*EVERYTHING.components, *PEOPLE])
def test_a_component_has_an_effect(name):
    if name in PEOPLE:
        assert PEOPLE[name].icons != Icons()
    else:
        card = COMPONENTS[name]
        does = card.traits != Traits() or card.unlocks or card.abilities or card.triggers
        assert bool(does) != (name in WITHOUT_EFFECT)


@pytest.mark.parametrize(
    "name", [*EVERYTHING.components, *EVERYTHING.cards, *EVERYTHING.city_states, *NEW_BUILDINGS, *PEOPLE]
)
def test_a_scenario_proves_the_component_and_has_it_in_play(name):
    def in_play(scenario):
        body = {key: value for key, value in scenario.body.value.items() if key not in ("title", "proves")}
        starting_techs = [CIVILIZATIONS[civ].tech for civ in body.get("seats", ["egypt", "germany"])]
        in_box = name in Variants.named(body.get("variants", [])).ruleset.names
        return in_box and (name in starting_techs or printed_name(name) in str(body))

    assert any(name in scenario.proves and in_play(scenario) for scenario in COMPONENT_SCENARIOS)


@pytest.mark.parametrize("name", [name for name in EVERYTHING.components if name.partition(":")[2].isdigit()])
def test_a_scenario_reaches_the_level_of_the_investment(name):
    investment, needed = name.split(":")

    def reaches(scenario):
        return any(player.investments.get(investment, 0) >= int(needed) for player in run(scenario).players)

    assert any(name in scenario.proves and reaches(scenario) for scenario in COMPONENT_SCENARIOS)


def test_every_kind_of_effect_belongs_to_a_component():
    # That each kind is carried out is the type checker's to prove, in engine/effects/dispatch.py.
    effects = [use.effect for card in EVERYTHING.cards.values() for use in (card, card.otherwise) if use]
    effects += [
        use.effect
        for component in EVERYTHING.components.values()
        for use in (*component.abilities, *component.triggers)
    ]
    effects += [inner for effect in effects if isinstance(effect, OneOf) for inner in effect.effects]
    assert set(map(type, effects)) == set(Effect.__args__)


def clear_trait_caches():
    powers._powers.cache_clear()
    for ruleset in RULESETS:
        vars(ruleset).pop("winning_techs", None)


@contextmanager
def switched_off(trait):
    """Take the trait from every component that has it, and yield their ids."""

    def without(traits):
        return replace(traits, **{trait: getattr(Traits(), trait)})

    holders = [name for name, component in EVERYTHING.components.items() if getattr(component.traits, trait)]
    try:
        with pytest.MonkeyPatch.context() as patch:
            for table in (COMPONENTS, *(ruleset.techs for ruleset in RULESETS)):
                for name, component in list(dict.items(table)):
                    patch.setitem(table, name, replace(component, traits=without(component.traits)))
            if not holders:  # only the base that every player starts from has it
                patch.setattr(powers, "BASE", without(powers.BASE))
            clear_trait_caches()
            yield holders
    finally:
        clear_trait_caches()


def fails(scenario):
    try:
        run(scenario)
    except Mistake as mistake:
        # A field that is no longer asked for shows something about play. A position that cannot be set up does not.
        return "unknown field" in str(mistake)
    except Failure:
        return True
    return False


@pytest.mark.parametrize("trait", Traits.__struct_fields__)
def test_a_scenario_fails_without_the_trait(trait):
    with switched_off(trait) as holders:
        likeliest_first = sorted(ALL_SCENARIOS, key=lambda scenario: set(holders).isdisjoint(scenario.proves))
        failing = next(filter(fails, likeliest_first), None)
    assert failing, f"no scenario notices that {trait} is switched off"
    run(failing)  # it must pass with the trait, or its failure proves nothing
