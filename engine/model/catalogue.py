"""Every component of every box by its id, and the numbers that all games share.

The components can be looked up but not listed, since no game has them all. What one game has is its `table.ruleset`.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec import structs

from engine.model.boxes import BOXES, COMMON, Box
from engine.model.components import Component, Icons, Land, Space
from engine.model.vocabulary import Trigger

T = TypeVar("T")


class Lookup(dict[str, T]):
    """A table that answers `table[id]`, `table.get(id)` and `id in table`, and refuses to be iterated."""

    __iter__ = __reversed__ = keys = values = items = None  # type: ignore[assignment]


def _from_boxes(contents: Callable[[Box], Mapping[str, T]]) -> Lookup[T]:
    return Lookup({name: thing for box in BOXES.values() for name, thing in contents(box).items()})


BASE = COMMON.base
RESOURCES = COMMON.resources
FIGURES = COMMON.figures
WALLS, WALLS_COST = "city_walls", COMMON.walls_cost
PEOPLE = COMMON.people
ARMS = COMMON.arms
GROUND_ARMS = tuple(arm for arm in ARMS if BASE.rank(arm))
THRESHOLDS = dict(enumerate(COMMON.research, start=1))
CULTURE_DECKS = tuple(f"culture{level}" for level, _ in enumerate(COMMON.culture_track, start=1))
TRACK = tuple(
    Space(part.culture, part.trade, reward, deck)
    for part, deck in zip(COMMON.culture_track, CULTURE_DECKS, strict=True)
    for reward in part.rewards
)
"""`TRACK[n]` is the space that a marker on space n enters next."""
LAND = {
    f"{letter}+{extra}".rstrip("+"): Land(
        terrain.name,
        Icons(
            production=terrain.production,
            trade=terrain.trade,
            culture=int(extra == "culture"),
            coins=int(extra == "coin"),
            resource=extra if extra in RESOURCES else None,
        ),
    )
    for letter, terrain in COMMON.terrain.items()
    for extra in ("", "coin", "culture", *RESOURCES)
}
"""Squares by their code: "F", "F+wheat"."""

MAX_TRADE = 27
COINS_TO_WIN = 15
RUSH_TRADE = 3
PROGRAM = "building_program"
ANY_RESOURCE = "any"
"""The icon that is harvested as any market resource."""
FORTIFICATION, CARAVAN = "fortification", "caravan"
GREAT_PERSON, CITY_STATE, WEALTH = "great_person", "city_state", "wealth"
INSTANT_FACES = (
    *(GREAT_PERSON, CITY_STATE, WEALTH),
    *(name for box in BOXES.values() for name, face in box.faces.items() if face.triggers),
)
"""The faces of hut and village markers that take effect at once, and are never kept."""


def components_of(box: Box) -> dict[str, Component]:
    """Return those of a box's components that have traits, abilities or triggers."""
    # Three governments share their id with a tech.
    governments = {f"government:{name}": government for name, government in box.governments.items()}
    relics = {
        name: Component(triggers=tuple(Trigger(("relic_taken",), effect) for effect in relic.rewards))
        for name, relic in box.relics.items()
    }
    levels = {
        f"{name}:{markers}": structs.replace(level, needs="investments")
        for name, card in box.investments.items()
        for markers, level in card.items()
    }
    return {
        **box.techs, **box.civilizations, **box.wonders, **governments, **box.policies, **relics, **box.people,
        **box.faces, **levels,
    }  # fmt: skip


def markers_of(box: Box) -> dict[str, int]:
    """Return the copies of each hut and village marker in a box. One is named by its back and face: "hut.wheat"."""
    return {f"{back}.{face}": copies for back, faces in box.markers.items() for face, copies in faces.items()}


def deck_contents(box: Box) -> dict[str, tuple[str, int]]:
    """Return the deck and the copies of each thing in a box that is drawn."""
    return {
        **{name: (unit.arm, unit.copies) for name, unit in box.units.items()},
        **{name: (card.deck, card.copies) for name, card in box.cards.items()},
        **{name: (name.partition(".")[0], copies) for name, copies in markers_of(box).items()},
        **dict.fromkeys(box.wonders, ("wonders", 1)),
        **dict.fromkeys(box.city_states, ("city_states", 1)),
        **dict.fromkeys(box.people, ("person_cards", 1)),
    }


TECHS = _from_boxes(lambda box: box.techs)
CIVILIZATIONS = _from_boxes(lambda box: box.civilizations)
WONDERS = _from_boxes(lambda box: box.wonders)
CARDS = _from_boxes(lambda box: box.cards)
COMPONENTS = _from_boxes(components_of)
POLICIES = _from_boxes(lambda box: box.policies)
CITY_STATES = _from_boxes(lambda box: box.city_states)
RELICS = _from_boxes(lambda box: box.relics)
PERSON_CARDS = _from_boxes(lambda box: box.people)
INVESTMENTS = _from_boxes(lambda box: box.investments)
"""The levels of each, by the markers that they need. As a component a level has an id such as "infrastructure:2"."""
FACES = _from_boxes(lambda box: box.faces)
"""The faces of hut and village markers that have a trigger or an ability."""
_REPLACED = _from_boxes(lambda box: {name: card.replaces or name for name, card in box.governments.items()})
BUILDINGS = _from_boxes(lambda box: box.buildings)
UPGRADE_OF = _from_boxes(lambda box: {each.upgrades: name for name, each in box.buildings.items() if each.upgrades})
UNITS = _from_boxes(lambda box: box.units)
MARKERS = _from_boxes(lambda box: {name: name.partition(".")[2] for name in markers_of(box)})
"""The face of each hut and village marker."""
TILES = _from_boxes(lambda box: box.tiles)
PIECE_ICONS = _from_boxes(
    lambda box: {
        **{name: building.icons for name, building in box.buildings.items()},
        **{name: person.icons for name, person in PEOPLE.items()},
        **{name: Icons(culture=wonder.culture) for name, wonder in box.wonders.items()},
    }
)
DECK_OF = _from_boxes(
    lambda box: {name: deck for name, (deck, _) in deck_contents(box).items()} | dict.fromkeys(PEOPLE, "people")
)
"""The deck that a card or marker belongs to, which is also all that its back shows."""


def printed_name(id: str) -> str:
    """Return the id under which a component is named: its own, or that of its government or investment."""
    if ":" not in id:
        return id
    return _REPLACED[id.removeprefix("government:")] if id.startswith("government:") else id.partition(":")[0]


def _check_references(box: Box) -> None:
    named = [
        *(name for component in components_of(box).values() for name in component.unlocks),
        *(civ.tech for civ in box.civilizations.values()),
        *(f"government:{civ.government}" for civ in box.civilizations.values()),
        *(bonus for civ in box.civilizations.values() for bonus in civ.start),
        *(wonder.discount.tech for wonder in box.wonders.values() if wonder.discount),
        *(policy.other_side for policy in box.policies.values()),
        *(f"government:{card.replaces}" for card in box.governments.values() if card.replaces),
        *(building.upgrades for building in box.buildings.values() if building.upgrades),
    ]
    known = (COMPONENTS, BUILDINGS, ARMS, FIGURES, RESOURCES, (WALLS, "great_person", "wonder"))
    if unknown := [name for name in named if not any(name in table for table in known)]:
        raise ValueError(f"data/components names what does not exist: {', '.join(unknown)}")


for _box in BOXES.values():
    _check_references(_box)
