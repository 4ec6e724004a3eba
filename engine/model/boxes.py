"""Reads data/components: what is common to all games, and what the base game's box and each expansion's hold."""

from typing import TypeVar

import msgspec
from msgspec import structs

from data import ROOT
from engine.model.components import (
    Arm,
    Building,
    Card,
    Civilization,
    Component,
    Government,
    Icons,
    Layout,
    Person,
    PersonCard,
    Policy,
    Relic,
    Tech,
    Unit,
    Wonder,
)
from engine.model.kinds import EXPANSIONS
from engine.model.traits import Traits
from engine.model.vocabulary import Data, Feature, Terrain

T = TypeVar("T")

BASE_BOX = "base"


class _Stretch(Data, frozen=True):
    """Consecutive spaces of the culture track that have the same price."""

    culture: int
    rewards: tuple[str, ...]
    trade: int = 0


class _Terrain(Data, frozen=True):
    name: Terrain
    production: int = 0
    trade: int = 0


class _Common(Data, frozen=True):
    resources: tuple[str, ...]
    walls_cost: int
    research: tuple[int, ...]
    culture_track: tuple[_Stretch, ...]
    base: Traits
    figures: dict[str, int]
    arms: dict[str, Arm]
    people: dict[str, Person]
    terrain: dict[str, _Terrain]


class _Market(Data, frozen=True, kw_only=True):
    features: frozenset[Feature] = frozenset()
    units: dict[str, Unit] = {}
    buildings: dict[str, Building] = {}
    markers: dict[str, dict[str, int]] = {}  # copies, by back and face
    city_states: dict[str, Icons] = {}
    relics: dict[str, Relic] = {}
    faces: dict[str, Component] = {}


class _Map(Data, frozen=True):
    tiles: dict[str, str]
    layouts: dict[int, Layout] = {}


class Box(_Market, frozen=True, kw_only=True):
    """The components that come with the base game, or with one expansion."""

    techs: dict[str, Tech]
    governments: dict[str, Government]
    civilizations: dict[str, Civilization]
    wonders: dict[str, Wonder]
    cards: dict[str, Card]
    policies: dict[str, Policy]
    people: dict[str, PersonCard]
    investments: dict[str, dict[int, Component]]
    tiles: dict[str, tuple[str, ...]]
    layouts: dict[int, Layout]


def _load(name: str, shape: type[T]) -> T:
    try:
        return msgspec.toml.decode((ROOT / "components" / name).read_bytes(), type=shape)
    except msgspec.DecodeError as error:
        raise ValueError(f"data/components/{name}: {error}") from error


def _load_box(folder: str) -> Box:
    land = _load(f"{folder}/map.toml", _Map)
    return Box(
        **structs.asdict(_load(f"{folder}/market.toml", _Market)),
        techs=_load(f"{folder}/techs.toml", dict[str, Tech]),
        governments=_load(f"{folder}/governments.toml", dict[str, Government]),
        civilizations=_load(f"{folder}/civilizations.toml", dict[str, Civilization]),
        wonders=_load(f"{folder}/wonders.toml", dict[str, Wonder]),
        cards=_load(f"{folder}/cards.toml", dict[str, Card]),
        policies=_load(f"{folder}/policies.toml", dict[str, Policy]),
        people=_load(f"{folder}/people.toml", dict[str, PersonCard]),
        investments=_load(f"{folder}/investments.toml", dict[str, dict[int, Component]]),
        tiles={name: tuple(grid.split()) for name, grid in land.tiles.items()},
        layouts=land.layouts,
    )


COMMON = _load("common.toml", _Common)
BOXES = {name: _load_box(name) for name in (BASE_BOX, *EXPANSIONS)}
