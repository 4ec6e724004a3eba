"""What is pending, as plain data. The last step of the stack is the one in play.

Steps are public. Whatever is secret about one (a battle hand, an answer to a window) is kept in the seats' hands.
"""

from typing import Literal, TypeAlias, cast

from msgspec import Struct

from engine.model.geometry import Square
from engine.model.kinds import DecisionKind
from engine.model.messages import Message
from engine.model.vocabulary import BattleMoment, snake_case


class Tagged(Struct, tag=snake_case, omit_defaults=True, forbid_unknown_fields=True):
    """The base of plays and steps, each of which is saved under its class name in snake case."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Order(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """One item to produce, and its square if it goes on the map."""

    item: str
    square: Square | None = None


class Produce(Tagged):
    """A city's action of producing one or two items."""

    city: Square
    orders: list[Order]
    rush: int = 0  # trade
    free: bool = False
    aids: list[str] = []  # a caravan, and a great person card that makes a wonder cheaper


class Arts(Tagged):
    """A city's action of devoting itself to the arts."""

    city: Square
    as_trade: bool = False


class Harvest(Tagged):
    """A city's action of harvesting resources."""

    city: Square
    icons: list[Square]  # one for each token
    named: list[str] = []  # the resource taken for each icon among them that stands for any


class Program(Tagged):
    """A city's action of starting a building program."""

    city: Square


class Leg(Tagged):
    """The steps of a move up to its next reveal or its end."""

    path: list[Square]  # from where the group stands
    sacrifice_for: str | None = None  # a tech
    disband_for: str | None = None  # the marker that the city gets, or NONE


class Use(Tagged):
    """A card or an ability, with everything that was chosen for it."""

    source: str
    timing: str
    fields: dict[str, str] = {}
    targets: list[int] = []  # the seats that it is aimed at
    paid: list[str] = []  # held here until it resolves, so that it can be given back


CityPlay: TypeAlias = Produce | Arts | Harvest | Program
Play: TypeAlias = CityPlay | Leg | Use


class BaseStep(Tagged, kw_only=True):
    id: int = 0  # given when it is pushed, and never used again


class Decision(BaseStep):
    """A step that one seat answers once, with the action of the same name."""

    seat: int

    @property
    def kind(self) -> DecisionKind:
        return cast(DecisionKind, self.name)  # a test checks that each tag is a DecisionKind


class Announced(BaseStep):
    """A play that others may still answer. While someone can, this is a *window*."""

    seat: int
    play: Play
    summary: Message
    consent: list[int] = []  # seats that must agree first
    fate: Literal["stands", "cancelled", "withdrawn"] = "stands"
    assured: bool = False  # nothing can cancel it


class NextPhase(BaseStep):
    """The end of the phase in play, and the start of the next."""


class Part(BaseStep):
    """One seat's part of a phase that is played in turn order."""

    seat: int
    begun: bool = False


class Together(BaseStep):
    """A phase that all seats play at once."""

    done: list[int] = []


class ChooseCiv(Decision):
    civs: list[str]


class LayOut(BaseStep):
    """The setup of the map and the starting pieces, once every seat has its civilization."""


class PlaceCapital(Decision):
    pass


class PlaceWonder(Decision):
    wonder: str


class PlacePerson(Decision):
    """The placing of a new great person, who waits in the seat's reserve meanwhile."""

    person: str


class PlaceFigure(Decision):
    figure: str


class Displace(Decision):
    """Figures must leave the square of a new city."""

    city: Square


class Deliver(BaseStep):
    """One item of a production that has been paid for."""

    seat: int
    city: Square
    order: Order


class Triggered(BaseStep):
    """A trigger that has fired: the one at `index` among those of the component `source`."""

    seat: int
    source: str
    index: int
    subject: str = ""


class Discard(Decision):
    """A seat is over its hand limit, and must discard a culture card."""


class Adopt(Decision):
    """A seat may adopt a government that was unlocked after its own Start of Turn."""

    government: str


class LearnTech(Decision):
    """The rival's half of a tech swap: it picks one of the `teacher`'s techs."""

    teacher: int
    level: int


class TakeResource(Decision):
    """A seat takes a resource of its choice from the market."""


class ArmBarbarians(Decision):
    """A unit deck is empty: the barbarians' player picks another."""


class Fight(BaseStep):
    """The battle in `Table.battle`, until its last turn ends."""


class SaveUnit(Decision):
    """A seat may save one of its units that died in the battle."""


class Spoils(BaseStep):
    """What follows a battle once its losses are known."""


class Loot(Decision):
    """The winner spends its points of loot on what the loser has."""

    loser: int
    points: int


class AdoptPolicy(Decision):
    """A seat has room for one more social policy, and must adopt one."""


class DropPolicy(Decision):
    """A seat has lost a city, and must give up a social policy."""


class SwitchPolicy(Decision):
    """Once the techs are revealed, a seat may still use the ability of `source` that switches a policy."""

    source: str


class FreeUnits(Decision):
    """A seat picks the types of up to `count` free units."""

    count: int
    source: str
    to_hand: bool = False  # they join the battle hand


class GainPerson(BaseStep):
    """A seat's starting great person, where its first policy may bear on the draw."""

    seat: int


class KeepPerson(Decision):
    """A seat has drawn several great people, and keeps one."""

    people: list[str]


class Grow(Decision):
    """A seat's capital must grow into a metropolis."""


class Researched(BaseStep):
    """What follows a seat's research once its capital has grown: the cut of its trade."""

    seat: int
    unshared: bool


class Draw(BaseStep):
    """One of several culture cards that a seat draws."""

    seat: int
    deck: str


class KeepCard(Decision):
    """A seat keeps one of the `count` culture or great person cards that it has just drawn."""

    deck: str
    count: int


class FreeStep(BaseStep):
    """One of several free steps on the culture track."""

    seat: int


class Leap(Decision):
    """A seat picks the space that its free step on the culture track lands on."""


class Reward(Decision):
    """A seat makes the choices that an effect needs: that of a trigger of `source`, or else of its only ability."""

    source: str
    index: int | None = None
    subject: str = ""
    done: int = 0  # how often the effect has been carried out so far


class Reform(Decision):
    """A seat that is immune to Anarchy has lost its government, and picks another."""


class BattleCard(Decision):
    """A side may use a card at this moment of a battle."""

    moment: BattleMoment


class DrawHands(BaseStep):
    """The drawing of the battle hands, after the cards that come before it."""


class Outnumbered(BaseStep):
    """The comparing of the battle hands, once they are final."""


Step: TypeAlias = (
    Announced | NextPhase | Part | Together | ChooseCiv | LayOut | PlaceCapital | PlaceWonder | PlacePerson
    | PlaceFigure | Displace | Deliver | Triggered | Discard | Adopt | LearnTech | TakeResource | ArmBarbarians
    | Fight | SaveUnit | Spoils | Loot | AdoptPolicy | DropPolicy | SwitchPolicy | FreeUnits | GainPerson
    | KeepPerson | Grow | Researched | Draw | KeepCard | FreeStep | Leap | Reward | Reform | BattleCard | DrawHands
    | Outnumbered
)  # fmt: skip
