"""Everything in the box, loaded from data/components and checked as it loads."""

from typing import TypeVar

import msgspec

from data import ROOT
from engine.model.geometry import Square
from engine.model.vocabulary import Ability, Data, Effect, Era, Terrain, Timing, Traits, Trigger

T = TypeVar("T")


class Icons(Data, frozen=True):
    """What a square, building, wonder or great person shows."""

    production: int = 0
    trade: int = 0
    culture: int = 0
    coins: int = 0
    combat: int = 0
    resource: str | None = None


class Component(Data, frozen=True, kw_only=True):
    """Something that a player has and that does something: a tech, government, wonder or civilization."""

    traits: Traits = Traits()
    unlocks: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Tech(Component, frozen=True):
    level: int


class Civilization(Component, frozen=True):
    tech: str
    government: str = "despotism"
    start: tuple[str, ...] = ()


class Discount(Data, frozen=True):
    """The lower cost of a wonder for a seat that knows the tech."""

    tech: str
    cost: int


class Wonder(Component, frozen=True):
    era: Era
    cost: int
    culture: int
    discount: Discount | None = None


class Card(Data, frozen=True):
    """A culture event card."""

    level: int
    copies: int
    timing: Timing
    effect: Effect

    @property
    def deck(self) -> str:
        return f"culture{self.level}"


class Building(Data, frozen=True):
    cost: int
    icons: Icons
    terrain: Terrain | None = None
    star: bool = False
    supply: int = 0
    upgrades: str | None = None


class Person(Data, frozen=True):
    """A kind of great person."""

    copies: int
    icons: Icons


class ArmDeck(Data, frozen=True):
    """One type of unit: its cost at each rank, the strength of each card, and the type that it trumps."""

    costs: tuple[int, ...]
    strengths: tuple[int, ...]
    trumps: str | None = None


class Unit(Data, frozen=True):
    arm: str
    strength: int  # at rank 1


class Space(Data, frozen=True):
    """A space of the culture track: what entering it costs and gives."""

    culture: int
    trade: int
    reward: str


class Land(Data, frozen=True):
    """A printed square."""

    terrain: Terrain
    icons: Icons


class Layout(Data, frozen=True):
    """The map for one number of players: the corner and facing of each home tile, and the neutral tiles' corners."""

    homes: tuple[tuple[Square, str], ...]
    neutral: tuple[Square, ...]


class _Stretch(Data, frozen=True):
    """Consecutive spaces of the culture track that have the same price."""

    culture: int
    rewards: tuple[str, ...]
    trade: int = 0


class _Market(Data, frozen=True):
    resources: tuple[str, ...]
    walls_cost: int
    research: tuple[int, ...]
    culture_track: tuple[_Stretch, ...]
    base: Traits
    figures: dict[str, int]
    arms: dict[str, ArmDeck]
    buildings: dict[str, Building]
    people: dict[str, Person]
    markers: dict[str, dict[str, int]]


class _Terrain(Data, frozen=True):
    name: Terrain
    production: int = 0
    trade: int = 0


class _Map(Data, frozen=True):
    terrain: dict[str, _Terrain]
    layouts: dict[int, Layout]
    tiles: dict[str, str]


def _load(name: str, shape: type[T]) -> T:
    try:
        return msgspec.toml.decode((ROOT / "components" / name).read_bytes(), type=shape)
    except msgspec.DecodeError as error:
        raise ValueError(f"data/components/{name}: {error}") from error


_market = _load("market.toml", _Market)
_map = _load("map.toml", _Map)

TECHS = _load("techs.toml", dict[str, Tech])
GOVERNMENTS = _load("governments.toml", dict[str, Component])
CIVILIZATIONS = _load("civilizations.toml", dict[str, Civilization])
WONDERS = _load("wonders.toml", dict[str, Wonder])
CARDS = _load("cards.toml", dict[str, Card])
COMPONENTS: dict[str, Component] = {
    **TECHS,
    **CIVILIZATIONS,
    **WONDERS,
    # Three governments share their id with a tech.
    **{f"government:{name}": government for name, government in GOVERNMENTS.items()},
}

BASE = _market.base
RESOURCES = _market.resources
FIGURES = _market.figures
BUILDINGS = _market.buildings
UPGRADE_OF = {building.upgrades: name for name, building in BUILDINGS.items() if building.upgrades}
WALLS, WALLS_COST = "city_walls", _market.walls_cost
PEOPLE = _market.people
ARMS = _market.arms
GROUND_ARMS = tuple(arm for arm in ARMS if BASE.rank(arm))
UNITS = {f"{arm}{strength}": Unit(arm, strength) for arm, deck in ARMS.items() for strength in deck.strengths}
"""A unit card is named by its type and its strength at rank 1: "infantry2"."""
THRESHOLDS = dict(enumerate(_market.research, start=1))
TRACK = tuple(Space(part.culture, part.trade, reward) for part in _market.culture_track for reward in part.rewards)
"""`TRACK[n]` is the space that a marker on space n enters next."""
CULTURE_DECKS = tuple(dict.fromkeys(card.deck for card in CARDS.values()))
MARKERS = {f"{back}.{face}": copies for back, faces in _market.markers.items() for face, copies in faces.items()}
"""A hut or village marker is named by its back and its face: "hut.wheat"."""

MAX_TRADE = 27
COINS_TO_WIN = 15
RUSH_TRADE = 3

PIECE_ICONS = {
    **{name: building.icons for name, building in BUILDINGS.items()},
    **{name: person.icons for name, person in PEOPLE.items()},
    **{name: Icons(culture=wonder.culture) for name, wonder in WONDERS.items()},
}
DECKS: dict[str, tuple[str, ...]] = {
    **{arm: tuple(f"{arm}{strength}" for strength in deck.strengths) for arm, deck in ARMS.items()},
    **{
        deck: tuple(name for name, card in CARDS.items() if card.deck == deck for _ in range(card.copies))
        for deck in CULTURE_DECKS
    },
    **{
        back: tuple(name for name, copies in MARKERS.items() if name.startswith(back) for _ in range(copies))
        for back in _market.markers
    },
    "people": tuple(name for name, person in PEOPLE.items() for _ in range(person.copies)),
    "wonders": tuple(WONDERS),
}
"""The whole of every deck and pool."""
DECK_OF = {name: deck for deck, names in DECKS.items() for name in names}
"""The deck that a card or marker belongs to, which is also all that its back shows."""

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
    for letter, terrain in _map.terrain.items()
    for extra in ("", "coin", "culture", *RESOURCES)
}
"""Squares by their code: "F", "F+wheat"."""
TILES = {name: tuple(grid.split()) for name, grid in _map.tiles.items()}
NEUTRAL_TILES = tuple(name for name in TILES if name not in CIVILIZATIONS)
LAYOUTS = _map.layouts


def _check_references() -> None:
    named = [
        *(name for component in COMPONENTS.values() for name in component.unlocks),
        *(civ.tech for civ in CIVILIZATIONS.values()),
        *(f"government:{civ.government}" for civ in CIVILIZATIONS.values()),
        *(bonus for civ in CIVILIZATIONS.values() for bonus in civ.start),
        *(wonder.discount.tech for wonder in WONDERS.values() if wonder.discount),
        *UPGRADE_OF,
    ]
    known = {*COMPONENTS, *BUILDINGS, *ARMS, *FIGURES, WALLS, "great_person", "wonder"}
    if unknown := [name for name in named if name not in known]:
        raise ValueError(f"data/components names what does not exist: {', '.join(unknown)}")


_check_references()
