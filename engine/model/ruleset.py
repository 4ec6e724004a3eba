"""Which components a game is played with, and how many of each."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TypeVar

from engine.model.boxes import BASE_BOX, BOXES, Box
from engine.model.catalogue import (
    ARMS,
    CIVILIZATIONS,
    COMPONENTS,
    CULTURE_DECKS,
    PEOPLE,
    components_of,
    deck_contents,
    markers_of,
)
from engine.model.components import (
    Building,
    Card,
    Civilization,
    Component,
    Icons,
    Layout,
    PersonCard,
    Policy,
    Tech,
    Unit,
    Wonder,
)
from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.traits import Traits, combined
from engine.model.vocabulary import Feature, Occasion, Raid

K = TypeVar("K")
T = TypeVar("T")

_DECK_ORDER = (*ARMS, *CULTURE_DECKS, "hut", "village", "people", "wonders", "city_states", "person_cards")


@dataclass(frozen=True, eq=False)
class Ruleset:
    """The contents of some boxes together. Setup, menus, pictures and computer players list components from here."""

    boxes: tuple[Box, ...]
    keeps_replaced: bool = False  # holds a card along with the one that replaces it, which no game does
    without: tuple[Feature, ...] = ()  # the optional decks that are switched off

    def _merged(self, contents: Callable[[Box], Mapping[K, T]]) -> dict[K, T]:
        return {name: thing for box in self.boxes for name, thing in contents(box).items() if self._has(thing)}

    def _has(self, thing: object) -> bool:
        if isinstance(thing, PersonCard) and "person_cards" in self.without:
            return False
        return not (isinstance(thing, Component) and thing.needs in self.without)

    @cached_property
    def expansions(self) -> Expansions:
        return tuple(name for name in EXPANSIONS if any(box is BOXES[name] for box in self.boxes))

    @cached_property
    def features(self) -> frozenset[Feature]:
        return frozenset(feature for box in self.boxes for feature in box.features).difference(self.without)

    @cached_property
    def techs(self) -> dict[str, Tech]:
        """The techs, lowest level first."""
        return dict(sorted(self._merged(lambda box: box.techs).items(), key=lambda pair: pair[1].level))

    @cached_property
    def governments(self) -> dict[str, str]:
        """The id of the card in play for each government's name."""
        return self._merged(
            lambda box: {card.replaces or name: f"government:{name}" for name, card in box.governments.items()}
        )

    @cached_property
    def civilizations(self) -> dict[str, Civilization]:
        return self._merged(lambda box: box.civilizations)

    @cached_property
    def wonders(self) -> dict[str, Wonder]:
        return self._merged(lambda box: box.wonders)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return self._merged(lambda box: box.cards)

    @cached_property
    def policies(self) -> dict[str, Policy]:
        return self._merged(lambda box: box.policies)

    @cached_property
    def city_states(self) -> dict[str, Icons]:
        return self._merged(lambda box: box.city_states)

    @cached_property
    def relics(self) -> tuple[str, ...]:
        return tuple(self._merged(lambda box: box.relics))

    @cached_property
    def person_cards(self) -> dict[str, PersonCard]:
        return self._merged(lambda box: box.people)

    @cached_property
    def investments(self) -> dict[str, dict[int, Component]]:
        return self._merged(lambda box: box.investments) if "investments" in self.features else {}

    @cached_property
    def components(self) -> dict[str, Component]:
        """Everything that has traits, abilities or triggers."""
        return {
            name: component
            for name, component in self._merged(components_of).items()
            if self.keeps_replaced or not name.startswith("government:") or name in self.governments.values()
        }

    @cached_property
    def buildings(self) -> dict[str, Building]:
        return self._merged(lambda box: box.buildings)

    @cached_property
    def pieces(self) -> tuple[str, ...]:
        """All that can be placed in a city's outskirts."""
        return (*self.buildings, *PEOPLE, *self.wonders)

    @cached_property
    def units(self) -> dict[str, Unit]:
        """The unit cards. A box that has any replaces all the earlier ones."""
        if self.keeps_replaced:
            return self._merged(lambda box: box.units)
        return next(box.units for box in reversed(self.boxes) if box.units)

    @cached_property
    def markers(self) -> tuple[str, ...]:
        """The kinds of hut and village marker."""
        return tuple(self._merged(markers_of))

    @cached_property
    def decks(self) -> dict[str, tuple[str, ...]]:
        """The whole of every deck and pool."""
        things = [("people", name, person.copies) for name, person in PEOPLE.items()]
        things += [
            (deck, name, copies)
            for box in self.boxes
            for name, (deck, copies) in deck_contents(box).items()
            if (deck not in ARMS or name in self.units) and self._has(COMPONENTS.get(name))
        ]
        decks = {
            deck: tuple(name for own, name, copies in things if own == deck for _ in range(copies))
            for deck in _DECK_ORDER
        }
        return {deck: names for deck, names in decks.items() if names}

    @cached_property
    def copies(self) -> Counter[str]:
        """How many there are of each thing in the decks and pools."""
        return Counter(thing for things in self.decks.values() for thing in things)

    @cached_property
    def names(self) -> frozenset[str]:
        """The id of every component, and the name of every government."""
        return frozenset([*self.components, *self.governments, *self.investments, *self.buildings, *self.copies])

    @cached_property
    def tiles(self) -> dict[str, tuple[str, ...]]:
        return self._merged(lambda box: box.tiles)

    @cached_property
    def neutral_tiles(self) -> tuple[str, ...]:
        return tuple(name for name in self.tiles if name not in CIVILIZATIONS)

    @cached_property
    def layouts(self) -> dict[int, Layout]:
        """The map for each number of players."""
        return self._merged(lambda box: box.layouts)

    @cached_property
    def traits(self) -> Traits:
        """The traits of all the components together, by which a rule can skip what nobody could have."""
        return combined(component.traits for component in self.components.values())

    @cached_property
    def winning_techs(self) -> frozenset[str]:
        return frozenset(name for name, tech in self.techs.items() if tech.traits.tech_victory)

    @cached_property
    def occasions(self) -> frozenset[Occasion]:
        """The occasions on which some component has a trigger."""
        triggers = (trigger for component in self.components.values() for trigger in component.triggers)
        return frozenset(occasion for trigger in triggers for occasion in trigger.on)

    @cached_property
    def has_raids(self) -> bool:
        return any(isinstance(card.effect, Raid) for card in self.cards.values())

    @cached_property
    def lapsing_stacking(self) -> int:
        """How far a stack can be over its limit, once a card that raised the limit has stopped working (FF-40)."""
        return sum(card.traits.extra_stacking for card in self.person_cards.values())

    def strengths(self, arm: str) -> list[int]:
        """Return the strength at rank 1 of each card in a unit deck, lowest first."""
        return sorted(self.units[card].strength for card in self.decks[arm])


@cache
def ruleset_with(expansions: Sequence[str], without: tuple[Feature, ...] = ()) -> Ruleset:
    """Return the ruleset of a game that is played with these expansions."""
    return _ruleset(tuple(name for name in BOXES if name == BASE_BOX or name in expansions), without)


@cache
def _ruleset(boxes: tuple[str, ...], without: tuple[Feature, ...]) -> Ruleset:
    return Ruleset(tuple(BOXES[name] for name in boxes), without=without)


BASE_GAME = ruleset_with(())
EVERYTHING = Ruleset(tuple(BOXES.values()), keeps_replaced=True)
"""Every component there is, for what belongs to no one game: reading a name, or a test that sweeps them all."""
