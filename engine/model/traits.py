"""The traits of data/components: what holds for as long as a player has a component."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import structs

from engine.model.vocabulary import Data


class Traits(Data, frozen=True):
    """The limits, bonuses and permissions that a component gives for as long as a player has it."""

    # The highest value applies.
    speed: int = 0
    stacking: int = 0
    cities: int = 0
    rush: int = 0  # production for each lot of trade
    infantry: int = 0  # this and the next three are ranks; 0 is locked
    mounted: int = 0
    artillery: int = 0
    aircraft: int = 0
    unit_cost_cap: int = 0
    second_tech_price: int = 0  # the trade that buys a second tech in Research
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
    combat: int = 0
    infantry_strength: int = 0
    attack_loot: int = 0
    lone_army_speed: int = 0
    policies: int = 0  # beyond one for each city
    capital_actions: int = 0
    extra_people: int = 0  # drawn with each great person, to choose from
    coin_cap: int = 0  # on each tech
    trade_per_open_water: int = 0  # for each empty water square in the outskirts
    developed_production: int = 0  # in each city with two kinds of building or wonder
    developed_culture: int = 0
    extra_speed: int = 0
    extra_cards: int = 0  # drawn with each culture card, to choose from
    culture_per_payment: int = 0  # for each resource spent
    culture_per_resource: int = 0  # for each square with one, in a city devoted to the arts
    step_discount: int = 0  # culture, on each step of the track
    coins_per_step_trade: int = 0  # that take 1 trade off each step
    loot_shield: int = 0  # taken off the loot of whoever wins a battle against the seat
    wonder_discount: int = 0
    # These hold if any component gives them.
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
    armies_gather: bool = False  # they send squares to cities, as scouts do
    musters_armies: bool = False  # a new army may go to any city with a building that musters
    takes_villages: bool = False  # without a battle
    settles_by_huts: bool = False
    shared_production: bool = False  # every city's outskirts produce as much as the best one's
    capital_varies: bool = False  # it takes no kind of action twice in a turn
    policies_idle: bool = False
    never_trumped: bool = False
    grows_capital: bool = False
    keeps_trade: bool = False  # on researching an unshared tech
    pays_with_anything: bool = False  # in place of a market resource
    anything_for_uranium: bool = False
    any_government: bool = False
    immune_to_anarchy: bool = False
    uncancellable_actions: bool = False
    closes_outskirts: bool = False  # no enemy figure may stop in them
    leaps: bool = False  # over rivals on the culture track
    lowers_tech: bool = False  # by one row of the pyramid
    goes_first: bool = False
    # So do these, which can each be used once a turn.
    builds_two: bool = False
    builds_free: bool = False
    harvests_two: bool = False
    sacrifices: bool = False
    two_for_a_spy: bool = False
    arts_for_trade: bool = False

    @property
    def stacking_limit(self) -> int:
        return self.stacking + self.extra_stacking

    def rank(self, arm: str) -> int:
        """Return the rank of this type of unit, or 0 if it is locked."""
        rank: int = getattr(self, arm)
        return rank


_HIGHEST = {
    "speed", "stacking", "cities", "rush", "infantry", "mounted", "artillery", "aircraft", "unit_cost_cap",
    "second_tech_price",
}  # fmt: skip


@cache
def _given(traits: Traits) -> tuple[tuple[str, int], ...]:
    """Return the few traits that one component has, with their values."""
    return tuple((name, value) for name, value in structs.asdict(traits).items() if value)


def combined(parts: Iterable[Traits]) -> Traits:
    """Return the traits of a player who has all of these."""
    values: dict[str, Any] = {}
    for part in parts:
        for name, value in _given(part):
            so_far = values.get(name, 0)
            values[name] = max(so_far, value) if name in _HIGHEST or isinstance(value, bool) else so_far + value
    traits = Traits(**values)
    return structs.replace(traits, speed=traits.speed + traits.extra_speed)
