"""The sweep: every component does something, and a scenario shows it."""

from pathlib import Path

import pytest

from engine.model.catalogue import CARDS, CIVILIZATIONS, COMPONENTS, PEOPLE, Icons
from engine.model.vocabulary import Effect, OneOf, Traits
from engine.scenario.reading import read

ROOT = Path(__file__).parent.parent
SCENARIOS = [each for path in (ROOT / "tests/scenarios/components").glob("*.toml") for each in read(path.read_bytes())]
WITHOUT_EFFECT = {"government:despotism"}


@pytest.mark.parametrize("name", [*COMPONENTS, *PEOPLE])
def test_a_component_has_an_effect(name):
    if name in PEOPLE:
        assert PEOPLE[name].icons != Icons()
    else:
        card = COMPONENTS[name]
        does = card.traits != Traits() or card.unlocks or card.abilities or card.triggers
        assert bool(does) != (name in WITHOUT_EFFECT)


@pytest.mark.parametrize("name", [*COMPONENTS, *CARDS, *PEOPLE])
def test_a_scenario_proves_the_component_and_has_it_in_play(name):
    def in_play(scenario):
        body = {key: value for key, value in scenario.body.value.items() if key not in ("title", "proves")}
        starting_techs = [CIVILIZATIONS[civ].tech for civ in body.get("seats", ["egypt", "germany"])]
        return name in starting_techs or name.removeprefix("government:") in str(body)

    assert any(name in scenario.proves and in_play(scenario) for scenario in SCENARIOS)


def test_every_kind_of_effect_belongs_to_a_component():
    # That each kind is carried out is the type checker's to prove, in engine/effects/dispatch.py.
    effects = [card.effect for card in CARDS.values()]
    effects += [use.effect for component in COMPONENTS.values() for use in (*component.abilities, *component.triggers)]
    effects += [inner for effect in effects if isinstance(effect, OneOf) for inner in effect.effects]
    assert set(map(type, effects)) == set(Effect.__args__)


@pytest.mark.parametrize("trait", Traits.__struct_fields__)
def test_a_rule_reads_the_trait(trait):
    source = "".join(
        path.read_text(encoding="utf-8")
        for folder in ("rules", "effects")
        for path in (ROOT / "engine" / folder).glob("*.py")
    )
    assert f".{trait}" in source or f'"{trait}"' in source or trait in ("infantry", "mounted", "artillery", "aircraft")
