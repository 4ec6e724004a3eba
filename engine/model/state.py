"""A game as plain data, in three parts by who may know it.

A `Table` is what anyone can see. A `Game` adds every secret; a `View` adds only those of one seat. A rule that rests
on public facts takes a `Table`, and so answers the same for the real game, a picture and a computer player.
"""

from collections.abc import Collection
from functools import cache
from typing import Literal, Self, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from engine.model.actions import Action, Debt
from engine.model.geometry import AROUND, Square, around_both
from engine.model.kinds import EXPANSIONS, Expansions, Phase
from engine.model.messages import Event, Value
from engine.model.ruleset import BASE_GAME, Ruleset, ruleset_with
from engine.model.steps import Part, Step, Together
from engine.model.vocabulary import Feature

Victory: TypeAlias = Literal["culture", "tech", "economic", "military"]

NONE = "none"
"""The value of a field that is answered with nothing: no city, no second item, no loot."""
SHEET = "sheet"
"""Where a coin token lies when it is on no card."""
ATTACKER, DEFENDER = 0, 1


_SWITCHED_OFF: tuple[tuple[tuple[Feature, ...], ...], ...] = (
    ((), ("person_cards",)),
    (("investments",), ("investments", "person_cards")),
)


@cache
def _ruleset(expansions: Expansions, without_investments: bool, without_person_cards: bool) -> Ruleset:
    return ruleset_with(expansions, _SWITCHED_OFF[without_investments][without_person_cards])


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The base of saved state. Defaults are left out of a save, and an unknown field fails at load."""


class Variants(Record):
    """The expansions, printed variants and house rules that a game is played with."""

    learning: bool = False
    advanced_setup: bool = False
    tie_breaker: bool = False
    advanced_egypt: bool = False
    escorts: bool = False  # house rule in place of OPEN-14: a scout may go wherever its army does
    scout_battles: bool = False  # house rule in place of OPEN-21: killing lone scouts wins a battle
    sealed_interrupts: bool = False  # windows open on public facts alone
    expansions: Expansions = ()
    without_investments: bool = False
    without_person_cards: bool = False
    advanced_arabia: bool = False
    advanced_greece: bool = False
    draft: bool = False  # house rule: civilizations are picked from a dealt pool, in reverse turn order

    @property
    def ruleset(self) -> Ruleset:
        return _ruleset(self.expansions, self.without_investments, self.without_person_cards)

    @property
    def chosen(self) -> list[str]:
        """The names of the expansions and of the options that are on."""
        return [*self.expansions, *(name for name in OPTIONS if getattr(self, name))]

    @property
    def deals_civs(self) -> bool:
        """Whether civilizations are settled in setup, and so cannot be chosen before it."""
        return self.advanced_setup or self.draft

    @classmethod
    def named(cls, names: Collection[str]) -> Self:
        """Return the variants of which these are `chosen`."""
        options = {name: name in names for name in OPTIONS}
        return cls(**options, expansions=tuple(name for name in EXPANSIONS if name in names))


OPTIONS = tuple(name for name in Variants.__struct_fields__ if name != "expansions")
FEATURE_OF_OPTION: dict[str, Feature] = {
    "without_investments": "investments",
    "without_person_cards": "person_cards",
    "advanced_arabia": "investments",
    "advanced_greece": "person_cards",
}
"""The options that mean nothing without an expansion, each with a feature that its box brings."""


class Figure(Record):
    """An army or a scout on the map."""

    id: int
    kind: str
    square: Square
    moved: bool = False
    serves: str | None = None  # a scout's remembered city, or NONE; None until its owner chooses
    sending: Square | None = None  # the city that has its square this turn
    held: bool = False  # nothing that its owner does can move it again this turn
    new: bool = False  # built in this Start of Turn, so it gathers nothing until the next


class Boost(Record):
    """Production for a city's next action, with what paid for it in case that action is cancelled."""

    source: str
    amount: int
    paid: list[str] = []


class City(Record):
    square: Square
    capital: bool = False
    walls: bool = False
    pieces: dict[Square, str] = {}  # buildings, the wonder and great people in its outskirts
    actions: int = 1
    acted: int = 0
    boosts: list[Boost] = []
    granted: int = 0  # actions besides `actions`, which do not renew its resource icons
    taken: list[str] = []  # the kinds of action that it has taken this turn and may not repeat
    program: bool = False  # it has a building program
    second: Square | None = None  # the other centre of a metropolis
    marker: str | None = None  # a fortification or a caravan
    assured: int = 0  # of its next actions, those that nothing cancels

    @property
    def centres(self) -> tuple[Square, ...]:
        return (self.square, self.second) if self.second else (self.square,)

    @property
    def outskirts(self) -> tuple[Square, ...]:
        return around_both(self.square, self.second) if self.second else AROUND[self.square]


class Player(Record):
    """The public state of one seat."""

    civ: str
    government: str = "despotism"
    trade: int = 0
    culture: int = 0  # tokens
    track: int = 0  # space on the culture track
    techs: list[str] = []  # in the order learned, so the starting tech is first
    tokens: dict[str, int] = {}  # coin tokens, by the card that they lie on
    resources: list[str] = []  # market tokens
    reserve: list[str] = []  # great people
    cities: list[City] = []
    figures: list[Figure] = []
    unlocked_in: dict[str, int] = {}  # the round in which each government was unlocked
    anarchy_since: int = 0
    used: list[str] = []  # what works once a turn and has been used
    harvested: list[Square] = []
    policies: list[str] = []
    investments: dict[str, int] = {}  # markers, by card
    people: list[str] = []  # the great person cards that are face up
    counters: dict[str, int] = {}  # by the card that they lie on
    lowered: list[str] = []  # techs that lie one row below their level
    fillers: dict[str, int] = {}  # cards that are no tech, with the row of the pyramid that each lies in
    relics_due: list[str] = []  # whose rewards come in the next Start of Turn
    borrowed_government: bool = False  # one that no tech of its own has unlocked
    seen_units: list[str] = []  # those of its face-down units that all have seen it keep


class Move(Record):
    """The move of the group that is under way, with the movement points that it has left."""

    seat: int
    figures: list[int]
    points: int


class Fighter(Record):
    """A unit that has been played in a battle."""

    side: int
    front: int  # from 1
    card: str
    strength: int
    wounds: int = 0
    dead: bool = False
    saved: bool = False  # dead for this battle, but it returns to its owner
    toughness: int = 0  # health less strength
    never_trumped: bool = False

    @property
    def health(self) -> int:
        """The wounds that kill it."""
        return self.strength + self.toughness


class Side(Record):
    """The attacker or the defender of a battle."""

    seat: int  # for barbarians, the seat that plays them
    bonus: int = 0
    barbarian: bool = False
    sees_hand: bool = False
    had_turn: bool = False
    used: list[str] = []
    rank: int = 1  # of barbarians
    to_draw: int = 0  # the size of its hand, until the hands are drawn
    loot_shield: int = 0
    given_up: list[str] = []  # units of its hand that died without being played


class Battle(Record):
    square: Square
    sides: list[Side]  # attacker, defender
    turn: int
    units: list[Fighter] = []  # in the order played, the dead too
    played: bool = False  # the side whose turn it is has played its unit
    sharpened: int = 0  # extra strength for the next unit played
    winner: int | None = None
    wounds_count: bool = False  # the totals go by health less wounds, and not by strength
    mustering: bool = False  # the hands have yet to be drawn


class Result(Record):
    winners: list[int]
    victory: Victory | None  # None: a learning game, which nobody wins


@cache
def _clockwise(first: int, seats: int) -> tuple[int, ...]:
    return (*range(first, seats), *range(first))


class Table(Record, kw_only=True):
    """The part of a game that everyone may know."""

    variants: Variants
    players: list[Player]
    first: int
    round: int = 0
    phase: Phase = "setup"
    steps: list[Step] = []
    serial: int = 0  # the last id given to a step or a figure
    land: dict[Square, str] = {}  # the revealed squares, as keys of catalogue.LAND
    tiles: dict[Square, str] = {}  # the revealed tiles, by north-west corner
    unexplored: list[Square] = []  # the corners of the face-down tiles
    markers: dict[Square, str] = {}  # "hut" or "village"
    locked: list[Square] = []
    market: dict[str, int] = {}  # resource tokens
    wonders: list[str] = []  # face up in the market
    obsolete: list[str] = []
    discards: dict[str, list[str]] = {}
    gone: list[str] = []  # markers, wonders and great people that have left the game
    move: Move | None = None
    battle: Battle | None = None
    last_battle: Battle | None = None
    battle_sites: list[Square] = []  # of the whole game, in order
    result: Result | None = None
    city_states: dict[Square, str] = {}
    relics: dict[Square, str] = {}
    village_icons: list[Square] = []  # the squares printed with a village, in a game where raids start from them

    @property
    def ruleset(self) -> Ruleset:
        variants = self.variants  # as `variants.ruleset`, less one call: most rules ask for this
        if not variants.expansions:
            return BASE_GAME
        return _ruleset(variants.expansions, variants.without_investments, variants.without_person_cards)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def order(self, first: int | None = None) -> list[int]:
        """Return the seats clockwise, from the first player unless another is given."""
        return list(_clockwise(self.first if first is None else first, len(self.players)))

    def rivals(self, seat: int) -> list[int]:
        """Return the other seats, clockwise from this one."""
        return list(_clockwise(seat, len(self.players))[1:])

    def part_in_play(self) -> Part | Together | None:
        """Find the part of a phase that is being played, beneath whatever has interrupted it."""
        return next((step for step in reversed(self.steps) if isinstance(step, Part | Together)), None)

    def new_id(self) -> int:
        self.serial += 1
        return self.serial

    def push(self, *steps: Step) -> None:
        """Have these steps played next, in the order given."""
        for step in reversed(steps):
            step.id = self.new_id()
            self.steps.append(step)


class Hand(Record):
    """One seat's secrets."""

    cards: list[str] = []
    markers: list[str] = []
    units: list[str] = []
    battle: list[str] = []  # drawn for this battle and not yet played
    research: str | None = None
    answers: dict[int, Action] = {}  # by the id of the window that each answers
    waved: int = 0  # the id of the part of a phase whose windows this seat lets pass
    acts: int = 0  # how many actions it has taken; an older button is stale
    second_research: str | None = None
    people: list[str] = []  # the great person cards that are face down
    instructions: dict[str, str] = {}  # for those of them that can act by themselves
    drawn: list[str] = []  # cards of this hand between which it is choosing
    lowers_research: bool = False
    glimpsed: dict[Square, str] = {}  # the markers on the map that it has looked at


class Offer(Record):
    """A deal, known to its two seats until it is settled. Goods are listed one entry a piece."""

    id: str
    seat: int
    partner: int
    give: list[str]
    want: list[str]  # face-down goods by their back, until the partner accepts and picks them
    promise: str = ""
    shown: bool = False
    accepted: bool = False


class Game(Table, kw_only=True):
    """A whole game: the table and every secret."""

    seed: str
    hands: list[Hand]
    decks: dict[str, list[str]] = {}  # the top is the end of the list
    face_down: dict[Square, str] = {}  # tiles, by corner
    under: dict[Square, str] = {}  # what each hut and village marker is
    offers: list[Offer] = []
    rolls: dict[str, int] = {}  # how far each stream of chance has run
    exposed: int = 0  # counts draws and reveals; an undo never crosses one
    news: list[Event] = []  # gathered during an action and handed to its caller
    left_out: list[str] = []  # the wonders that were put aside unseen

    def tell(self, key: str, /, **args: Value) -> None:
        """Record a public event."""
        self.news.append(Event(key, args))

    def whisper(self, audience: list[int], key: str, /, **args: Value) -> None:
        """Record an event that only these seats may read."""
        self.news.append(Event(key, args, audience))

    def reveal(self, key: str, /, **args: Value) -> None:
        """Record a public event that shows something hidden."""
        self.news.append(Event(key, args, reveals=True))

    def reveal_to(self, audience: list[int], key: str, /, **args: Value) -> None:
        """Record an event that shows something hidden to these seats alone."""
        self.news.append(Event(key, args, audience, reveals=True))


class View(Table, kw_only=True):
    """What one seat, or a spectator, may know of a game."""

    seat: int | None  # None: a spectator
    hand: Hand | None
    backs: list[dict[str, int]]  # for each seat, how many it holds of "units", "battle", "hut", "culture1"...
    deck_sizes: dict[str, int]
    owed: list[Debt]  # of a window, only this seat's own
    offers: list[Offer] = []  # face-down goods by their back, unless they are this seat's or were shown
    enemy_hand: list[str] | None = None  # the other side's battle hand, for a seat that may see it


T = TypeVar("T", bound=Table)


def known_hand(table: Table, seat: int) -> Hand:
    """Return the seat's hand if this is a game or its own view, and otherwise an empty one."""
    if isinstance(table, Game):
        return table.hands[seat]
    return table.hand if isinstance(table, View) and table.seat == seat and table.hand else Hand()


def copy(table: T) -> T:
    """Return a copy that shares nothing with the original."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(table), type=type(table))
