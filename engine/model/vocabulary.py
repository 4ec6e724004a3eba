"""The words in which data/components says what a component does.

An *ability* is used by choice, a *trigger* fires by itself, and both have an *effect*, as a card does. engine/effects
carries the effects out. What holds all the time is in traits.py.
"""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

BattleMoment: TypeAlias = Literal["before_hands", "battle_start", "after_battle"]
Timing: TypeAlias = Literal["start", "trade", "city", "movement", "research", "battle", "any", "own_turn", BattleMoment]
"""When something can be used. "own_turn" is one's own part of any phase, or one's own battle turn."""
TerrainCode: TypeAlias = Literal["G", "F", "M", "D", "W"]
Era: TypeAlias = Literal["ancient", "medieval", "modern"]
Terrain: TypeAlias = Literal["grassland", "forest", "mountain", "desert", "water"]
Resource: TypeAlias = Literal["wheat", "silk", "incense", "iron", "spy", "uranium"]
Occasion: TypeAlias = Literal[
    "start_of_turn",
    "hut_taken",
    "village_conquered",
    "city_founded",
    "city_conquered",
    "wonder_built",
    "battle_won",
    "unit_tech_learned",
    "battle_fought",
    "person_gained",
    "first_army_built",  # of the turn
    "relic_taken",
    "marker_taken",  # for the marker's own face
    "tile_revealed",
    "invested",
    "level_reached",  # by the investment itself
    "rival_devoted",
    "unshared_research",
    "unit_lost",
    "outnumbered",  # as the defender
]
Countable: TypeAlias = Literal[
    "army", "scout", "city", "city_state", "unit_killed", "unbuilt_army", "building", "coin", "counter"
]
"""What a gain can grow with: things of the seat's own, or the dead of its last battle."""
Feature: TypeAlias = Literal[
    "unit_health", "building_programs", "pushes_over_relics", "disbanding", "investments", "person_cards",
    "passing_blockades",
]  # fmt: skip
"""A rule that a box brings for all players."""

ERAS: tuple[Era, ...] = get_args(Era)
"""The eras, earliest first."""


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of what is read from TOML. A misspelt key fails at load instead of doing nothing."""


def snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class BaseEffect(Data, frozen=True, tag_field="do", tag=snake_case):
    """The base of effects. In TOML, `do` holds the class name in snake case."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Gain(BaseEffect, frozen=True):
    """The base of gains: `amount`, and `each` for `every` so many things of the kinds in `per`, up to `most`."""

    amount: int = 0
    per: tuple[Countable, ...] = ()
    most: int | None = None
    each: int = 1
    every: int = 1


class Culture(Gain, frozen=True):
    pass


class Trade(Gain, frozen=True):
    rival_gets: int = 0


class TradeAndCulture(Gain, frozen=True):
    pass


class Production(BaseEffect, frozen=True):
    """Give one own city more production for one action."""

    amount: int


class Coin(BaseEffect, frozen=True):
    """Put a coin token on the component itself, up to `cap`."""

    cap: int | None = None


class GreatPerson(BaseEffect, frozen=True):
    pass


class CultureStep(BaseEffect, frozen=True):
    """Advance one space on the culture track, free."""


class FreeFigure(BaseEffect, frozen=True):
    """Place an army or a scout on the wonder's own square."""


class Arm(BaseEffect, frozen=True):
    """Gain a unit of the type just improved, and a resource from the market."""


class ExtraActions(BaseEffect, frozen=True):
    """Give each own city one more action this turn."""


class ExtraAction(BaseEffect, frozen=True):
    """Give one own city other than the capital one more action this turn."""


class FreeUnits(BaseEffect, frozen=True):
    """Gain up to this many units, of types that the seat then picks."""

    count: int


class FreeHarvest(BaseEffect, frozen=True):
    """Harvest one resource that any own city can reach, without a city action."""


class DrawCard(BaseEffect, frozen=True):
    """Draw a culture card of the level that the seat has reached on the track."""


class SwitchPolicies(BaseEffect, frozen=True):
    """Exchange up to this many own social policies."""

    count: int


class FreeTech(BaseEffect, frozen=True):
    """Learn any tech that fits the pyramid, or any of one level."""

    level: int | None = None


class BuyTech(BaseEffect, frozen=True):
    """Learn a tech for trade. The prices go by level."""

    prices: tuple[int, ...]


class CopyTech(BaseEffect, frozen=True):
    """Learn a tech that a rival knows."""


class SwapTechs(BaseEffect, frozen=True):
    """Learn a rival's tech of at most this level, and let the rival learn one in return."""

    level: int


class Revolt(BaseEffect, frozen=True):
    """Put a rival into Anarchy."""


class Obsolete(BaseEffect, frozen=True):
    """Make a wonder of one of these eras obsolete."""

    eras: tuple[Era, ...]


class KillUnit(BaseEffect, frozen=True):
    """Kill a random unit of a rival's standing forces."""


class Demolish(BaseEffect, frozen=True):
    """Destroy up to this many of the rivals' buildings."""

    buildings: int = 1
    range: int | None = None


class Raze(BaseEffect, frozen=True):
    """Destroy the building on which an own army ends its move."""


class Nuke(BaseEffect, frozen=True):
    """Destroy a city that is not a capital, and every figure in it and its outskirts."""


class Terraform(BaseEffect, frozen=True):
    """Change a square that has one of these terrains into another."""

    terrain: tuple[Terrain, ...]
    into: TerrainCode
    unoccupied: bool = False  # not under figures or a city-state


class Reshape(BaseEffect, frozen=True):
    """Change an empty square that has one of these terrains into one of the user's choice."""

    terrain: tuple[Terrain, ...]
    into: tuple[TerrainCode, ...]


class Kill(BaseEffect, frozen=True):
    """Kill up to this many of a rival's figures on one square."""

    figures: int
    whole_square: bool = False  # aimed at a square, so a great person there may die instead
    range: int | None = None


class Push(BaseEffect, frozen=True):
    """Move a rival's figures on one square by up to this many steps."""

    steps: int


class Relocate(BaseEffect, frozen=True):
    """Move the own figures on one square to any open water."""


class ExtraMove(BaseEffect, frozen=True):
    """Move one own figure by up to this many steps to an empty square, besides its usual move."""

    steps: int


class PlaceVillage(BaseEffect, frozen=True):
    """Put a village on an empty square outside all outskirts."""


class Raid(BaseEffect, frozen=True):
    """Have barbarians of this rank attack a rival's army or city within range of a village."""

    rank: int
    range: int


class Lock(BaseEffect, frozen=True):
    """Keep figures from leaving a square for the rest of the turn."""


class Heal(BaseEffect, frozen=True):
    """Remove wounds from own units in a battle."""

    wounds: int | None = None  # None heals them all


class Wound(BaseEffect, frozen=True):
    """Deal wounds to enemy units in a battle."""

    wounds: int


class Sharpen(BaseEffect, frozen=True):
    """Make the next unit played stronger for the whole battle."""

    strength: int


class FreeBuild(BaseEffect, frozen=True):
    """Build without production or a city action, up to `count` times."""

    what: str  # "unlocked" or "basic" buildings, "anything" unlocked, or one building's id
    count: int = 1


class FreeUnit(BaseEffect, frozen=True):
    """Gain a unit of this type, locked or not."""

    arm: str


class Recruit(BaseEffect, frozen=True):
    """Gain a free unit, or a figure on the square that set the trigger off."""


class MarketResource(BaseEffect, frozen=True):
    """Take a resource of one's choice from the market."""


class EveryResource(BaseEffect, frozen=True):
    """Take one of each resource that the market has."""


class Invest(BaseEffect, frozen=True):
    """Put a marker on an investment, without paying a coin."""


class AddCounter(BaseEffect, frozen=True):
    """Put a counter on the component itself."""


class DrawCards(BaseEffect, frozen=True):
    """Draw this many culture cards from one deck of one's choice."""

    count: int


class Redraw(BaseEffect, frozen=True):
    """Discard any culture cards, and draw up to the hand limit."""


class StepsForCoins(BaseEffect, frozen=True):
    """Advance one space on the culture track, free, for every so many coins."""

    every: int


class GiveCoin(BaseEffect, frozen=True):
    """Move a coin token to a rival's sheet, and advance one space on the culture track."""


class DiscardCoins(BaseEffect, frozen=True):
    """Make up to this many rivals discard a coin token each."""

    rivals: int | None = None  # None: all


class Convert(BaseEffect, frozen=True):
    """Turn trade into culture, or culture into trade."""


class AllArts(BaseEffect, frozen=True):
    """As the capital's action, devote every own city to the arts."""


class AssuredAction(BaseEffect, frozen=True):
    """Give one own city an action that nothing cancels, in Anarchy too."""


class FillPyramid(BaseEffect, frozen=True):
    """Put the card itself in a space of the pyramid."""


class SeeMarkers(BaseEffect, frozen=True):
    """Look at every hut and village marker on the map and in rivals' hands."""


class DoubleSpeed(BaseEffect, frozen=True):
    """Double the seat's speed for the rest of the turn."""


class Regroup(BaseEffect, frozen=True):
    """Move own figures from one square to another that has some."""


class CrossTheEdge(BaseEffect, frozen=True):
    """Lift the own figures on one square of the map's outer edge to an empty one."""


class NewHand(BaseEffect, frozen=True):
    """Lose the whole battle hand, and take as many free units in its place."""


class Inspire(BaseEffect, frozen=True):
    """In a defence, add one's culture tokens to the combat bonus."""


class CombatBonus(BaseEffect, frozen=True):
    """Add to the combat bonus for this battle."""

    amount: int


class HoldBack(BaseEffect, frozen=True):
    """Play no unit in this battle turn."""


class SaveAll(BaseEffect, frozen=True):
    """Bring back all own units that died in the battle."""


class Cancel(BaseEffect, frozen=True):
    """Cancel another seat's play of one of these kinds."""

    what: tuple[Literal["city_action", "card", "ability"], ...]
    only_if_target: bool = False


class Gift(BaseEffect, frozen=True):
    """Stand in for one resource token in the payment of an ability."""

    pays_as: tuple[Resource, ...]
    rival_coin: bool = False


class OneOf(BaseEffect, frozen=True):
    """Use one of these effects, at the user's choice."""

    effects: "tuple[Effect, ...]"


Effect: TypeAlias = (
    Culture | Trade | Production | Coin | GreatPerson | CultureStep | FreeFigure | Arm | ExtraActions
    | CopyTech | SwapTechs | Revolt | Obsolete | KillUnit | Demolish | Raze | Nuke | Terraform
    | Kill | Push | Relocate | Lock | Heal | Wound | Sharpen | Cancel | Gift | OneOf
    | ExtraAction | FreeUnits | FreeHarvest | DrawCard | SwitchPolicies | FreeTech | BuyTech | ExtraMove
    | PlaceVillage | Raid | TradeAndCulture | Reshape | FreeBuild | FreeUnit | Recruit | MarketResource | EveryResource
    | Invest | AddCounter | DrawCards | Redraw | StepsForCoins | GiveCoin | DiscardCoins | Convert | AllArts
    | AssuredAction | FillPyramid | SeeMarkers | DoubleSpeed | Regroup | CrossTheEdge | NewHand | Inspire
    | CombatBonus | HoldBack | SaveAll
)  # fmt: skip


class Ability(Data, frozen=True):
    """An effect that its owner may use once a turn or once a battle, at a price."""

    timing: Timing
    effect: Effect
    pay: tuple[Resource | Literal["any"], ...] = ()
    trade: int = 0
    culture: int = 0
    per: Literal["turn", "battle", "level"] = "turn"  # "level": once a turn for each level of tech
    automatic: bool = False  # a gain that its owner gets at the end of their part, unless they take it sooner


class Trigger(Data, frozen=True):
    """An effect that takes place by itself on these occasions."""

    on: tuple[Occasion, ...]
    effect: Effect
    once_a_turn: bool = False
