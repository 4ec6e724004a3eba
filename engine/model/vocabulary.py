"""The words in which data/components says what a component does.

*Traits* hold for as long as a player has the component. An *ability* is used by choice, a *trigger* fires by itself,
and both have an *effect*, as a card does. engine/effects carries the effects out.
"""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct, structs

Timing: TypeAlias = Literal["start", "trade", "city", "movement", "battle", "any"]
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
]

ERAS: tuple[Era, ...] = get_args(Era)
"""The earliest first."""


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    """Read from TOML: a misspelt key fails at load instead of doing nothing."""


class Traits(Data, frozen=True):
    # The highest value applies.
    speed: int = 0
    stacking: int = 0
    cities: int = 0
    rush: int = 0  # production for each lot of trade
    infantry: int = 0  # this and the next three are ranks; 0 is locked
    mounted: int = 0
    artillery: int = 0
    aircraft: int = 0
    # These add up.
    extra_stacking: int = 0
    armies: int = 0
    scouts: int = 0
    hand: int = 0
    battle_hand: int = 0
    coins: int = 0
    production: int = 0  # in every city
    trade: int = 0  # once in each Trade phase
    capital_culture: int = 0
    strength: int = 0
    research_discount: int = 0
    coins_per_production: int = 0
    coins_per_card: int = 0  # in the culture hand and in the battle hand
    # One source is enough.
    crosses_water: bool = False
    stops_on_water: bool = False
    flies: bool = False
    armies_found: bool = False
    scouts_take_huts: bool = False
    spares_cities: bool = False
    capital_idle: bool = False
    shared_harvest: bool = False
    breaks_walls: bool = False
    saves_unit: bool = False
    sees_battle_hand: bool = False
    uncancellable_cards: bool = False
    needs_consent: bool = False
    lasting_wonders: bool = False  # only under the Advanced Egypt option
    tech_victory: bool = False
    # Once a turn each.
    builds_two: bool = False
    builds_free: bool = False
    harvests_two: bool = False
    sacrifices: bool = False

    def rank(self, arm: str) -> int:
        rank: int = getattr(self, arm)
        return rank


_HIGHEST = {"speed", "stacking", "cities", "rush", "infantry", "mounted", "artillery", "aircraft"}


def combined(parts: Iterable[Traits]) -> Traits:
    columns = zip(*map(structs.astuple, parts), strict=True)
    values: list[Any] = [
        max(column) if name in _HIGHEST or isinstance(column[0], bool) else sum(column)
        for name, column in zip(Traits.__struct_fields__, columns, strict=True)
    ]
    return Traits(*values)


def snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class BaseEffect(Data, frozen=True, tag_field="do", tag=snake_case):
    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Culture(BaseEffect, frozen=True):
    amount: int


class Trade(BaseEffect, frozen=True):
    amount: int
    rival_gets: int = 0


class Production(BaseEffect, frozen=True):
    """One own city gets more production for one action."""

    amount: int


class Coin(BaseEffect, frozen=True):
    """A coin token on the component itself."""

    cap: int | None = None


class GreatPerson(BaseEffect, frozen=True):
    pass


class CultureStep(BaseEffect, frozen=True):
    pass


class FreeFigure(BaseEffect, frozen=True):
    """An army or a scout on the wonder's own square."""


class Arm(BaseEffect, frozen=True):
    """A unit of the type just improved, and a resource from the market."""


class ExtraActions(BaseEffect, frozen=True):
    pass


class CopyTech(BaseEffect, frozen=True):
    pass


class SwapTechs(BaseEffect, frozen=True):
    level: int


class Revolt(BaseEffect, frozen=True):
    pass


class Obsolete(BaseEffect, frozen=True):
    eras: tuple[Era, ...]


class KillUnit(BaseEffect, frozen=True):
    pass


class Demolish(BaseEffect, frozen=True):
    buildings: int = 1
    range: int | None = None


class Raze(BaseEffect, frozen=True):
    """Destroy the building on which an own army ends its move."""


class Nuke(BaseEffect, frozen=True):
    pass


class Terraform(BaseEffect, frozen=True):
    terrain: tuple[Terrain, ...]
    into: Literal["G", "F", "M", "D", "W"]


class Kill(BaseEffect, frozen=True):
    figures: int
    whole_square: bool = False  # aimed at a square, so a great person there may die instead
    range: int | None = None


class Push(BaseEffect, frozen=True):
    steps: int


class Relocate(BaseEffect, frozen=True):
    pass


class Lock(BaseEffect, frozen=True):
    pass


class Heal(BaseEffect, frozen=True):
    wounds: int | None = None  # None heals them all


class Wound(BaseEffect, frozen=True):
    wounds: int


class Sharpen(BaseEffect, frozen=True):
    """The next unit played is stronger for the whole battle."""

    strength: int


class Cancel(BaseEffect, frozen=True):
    what: tuple[Literal["city_action", "card", "ability"], ...]
    only_if_target: bool = False


class Gift(BaseEffect, frozen=True):
    pays_as: tuple[Resource, ...]
    rival_coin: bool = False


class OneOf(BaseEffect, frozen=True):
    effects: "tuple[Effect, ...]"


Effect: TypeAlias = (
    Culture | Trade | Production | Coin | GreatPerson | CultureStep | FreeFigure | Arm | ExtraActions
    | CopyTech | SwapTechs | Revolt | Obsolete | KillUnit | Demolish | Raze | Nuke | Terraform
    | Kill | Push | Relocate | Lock | Heal | Wound | Sharpen | Cancel | Gift | OneOf
)  # fmt: skip


class Ability(Data, frozen=True):
    timing: Timing
    effect: Effect
    pay: tuple[Resource | Literal["any"], ...] = ()
    trade: int = 0
    culture: int = 0
    per: Literal["turn", "battle"] = "turn"


class Trigger(Data, frozen=True):
    on: tuple[Occasion, ...]
    effect: Effect
    once_a_turn: bool = False
