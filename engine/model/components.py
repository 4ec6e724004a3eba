"""The kinds of component, as data/components describes them."""

from engine.model.geometry import Square
from engine.model.traits import Traits
from engine.model.vocabulary import Ability, Data, Effect, Era, Feature, Terrain, Timing, Trigger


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
    needs: Feature | None = None  # it is left out of a game without this


class Tech(Component, frozen=True):
    level: int


class Government(Component, frozen=True):
    replaces: str | None = None  # the card whose name it keeps


class Policy(Component, frozen=True):
    """One side of a social policy card."""

    other_side: str


class PersonCard(Component, frozen=True):
    """A great person card. It works only with a marker of its `type` on the map."""

    type: str
    kept: bool = False


class Relic(Data, frozen=True):
    """What the army that takes a relic gets, one effect after another."""

    rewards: tuple[Effect, ...]
    next_turn: bool = False  # as its owner's next Start of Turn begins, and not at once
    admits_scouts: bool = False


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


class CardUse(Data, frozen=True):
    """What a card does, and when it can be played for that."""

    timing: Timing
    effect: Effect


class Card(CardUse, frozen=True):
    """A culture event card."""

    level: int
    copies: int
    otherwise: CardUse | None = None

    def at(self, timing: str) -> CardUse:
        """Return the use that belongs to this phase or timing, or else the first (WW-85)."""
        return self.otherwise if self.otherwise and self.otherwise.timing == timing else self

    @property
    def deck(self) -> str:
        return f"culture{self.level}"


class Building(Data, frozen=True):
    cost: int
    icons: Icons
    terrain: Terrain | None = None
    star: bool = False
    musters: bool = False  # see the trait `musters_armies`
    supply: int = 0
    upgrades: str | None = None


class Person(Data, frozen=True):
    """A kind of great person."""

    copies: int
    icons: Icons


class Arm(Data, frozen=True):
    """One type of unit: its cost at each rank, and the type that it trumps."""

    costs: tuple[int, ...]
    trumps: str | None = None


class Unit(Data, frozen=True):
    """A unit card, with its numbers at rank 1."""

    arm: str
    strength: int
    health: int
    copies: int


class Space(Data, frozen=True):
    """A space of the culture track: what entering it costs and gives."""

    culture: int
    trade: int
    reward: str
    deck: str  # of its stretch of the track


class Land(Data, frozen=True):
    """A printed square."""

    terrain: Terrain
    icons: Icons


class Layout(Data, frozen=True):
    """The map for one number of players: the corner and facing of each home tile, and the neutral tiles' corners."""

    homes: tuple[tuple[Square, str], ...]
    neutral: tuple[Square, ...]
