"""The weights by which an `Analysis` values things. The defaults are `strong`'s, and `expert` loads fitted ones."""

from msgspec import Struct

from engine.model.state import Victory


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """A weight whose default is 1 scales the usual value of what it names. One whose default is 0 adds a term."""

    trade: float = 1
    culture: float = 1
    arts: float = 1
    production: float = 1
    strength: float = 1
    coin: float = 1
    horizon: float = 1
    great_person: float = 1
    harvest: float = 1
    building: float = 1
    wonder: float = 1
    unit: float = 1
    army: float = 1
    scout: float = 1
    card_kept: float = 1
    arts_for_coins: float = 1
    resource_icon: float = 1
    track: float = 1

    research_delay: float = 1  # the share of its value that a tech loses for each round of delay
    trade_spent: float = 1
    spare_trade: float = 1
    unlocks: float = 1
    coin_source: float = 1
    speed: float = 1
    ranks: float = 1

    city_delay: float = 1
    obstacle_delay: float = 1
    exposure: float = 1
    low_output: float = 1
    access: float = 1  # of a capital to the face-down tiles
    settler: float = 1
    unexplored_site: float = 1
    founding_haste: float = 1  # how much better a site must be to be worth another move
    clearing: float = 1  # of a marker that blocks a site
    third_city: float = 1
    travel: float = 1  # the share of its value that a goal loses for each round of travel
    explore: float = 1
    gather: float = 1
    hut: float = 1
    village: float = 1

    harm: float = 1
    coin_harm: float = 1
    leader_rounds: float = 1  # how near to winning a rival must be to count as the leader
    raid: float = 1
    blockade: float = 1
    city_prize: float = 1
    defeat: float = 1
    unit_lost: float = 1
    patience: float = 1  # what a failed attack on a capital wastes
    staging: float = 1
    staging_risk: float = 1
    risk: float = 1
    defence: float = 1
    distant_threat: float = 1  # the share of its stake that a threat keeps for each round of travel

    early_trade: float = 0  # points for trade while the income cannot pay for a second-level tech
    coin_growth: float = 0  # points for a coin, for each that the seat has
    leader_margin: float = 0  # rounds by which the seat may be ahead of a rival that still counts as the leader
    rush: float = 0  # the stake on a rival's full stack, from wherever its armies are now
    assault: float = 0  # the stake on the largest stack that could attack a city in its next move
    arms_race: float = 0  # points for strength while a rival has more
    turn_order: float = 0  # the share of a figure's risk that counts how often each rival moves before it does
    site_risk: float = 0  # the share of a new city's value that is lost to the chance of a rival's stack taking it
    risk_on_the_way: float = 0  # of the square where a group would stop, short of its goal
    risk_of_new_armies: float = 0  # from an army that a rival's city could build and move in one round
    detours: float = 0  # of a hut, or of safety from a rival's next move, against the delay of leaving the way
    pyramid: float = 0  # points for a place in the pyramid off the tech path, as that victory comes near
    attrition: float = 0  # points for each unit that a rival would have to risk in a battle
    strength_for_coins: float = 0  # points for strength while a battle won would earn a coin
    extras: dict[str, float] = {}  # points for a tech, government or thing to build, by its id


class Style(Struct, frozen=True, forbid_unknown_fields=True):
    """A style is how a player chooses its path, and its weights on the military path and off it."""

    peace: Weights = Weights()
    war: Weights = Weights()
    delays: dict[Victory, float] = {}  # rounds added to the estimate of each victory, when choosing the path
    war_when_behind: float = 0  # rounds off the military one, for each that a rival leads by in the other races
    war_among_many: float = 0  # rounds off the military one, for each rival after the first
    war_as: dict[str, float] = {}  # rounds off the military one, by civilization
    remembers: bool = False  # whether it counts on the units that it has seen
    coordinates: bool = False  # whether a stack marches as one, a hut draws one army, and a scout keeps a resource
