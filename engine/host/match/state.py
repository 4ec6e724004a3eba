"""A match as it is saved: the rules' state, and how its players want it run. It names seats, never users."""

from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import field

from engine.ai.battle_sampling import Spending
from engine.model.actions import Action
from engine.model.geometry import Square
from engine.model.kinds import PHASES, DebtKind, DecisionKind, Phase
from engine.model.messages import Event, Message, Refused, cannot
from engine.model.state import Game, Offer, Record, Table, Variants
from engine.model.vocabulary import snake_case

MINUTE = 60.0
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MAX_TITLE = 60
NOTICES_KEPT = 8
GO_ON = Action("pass")
"""The early answer that lets a plan go on: past an order that fails, or past something newly seen."""

Instant: TypeAlias = float
"""A time on the host's clock, which stands still while the bot is down. A new timer must be listed in timers.py."""
Status: TypeAlias = Literal["lobby", "running", "paused", "finished", "ended"]
Pace: TypeAlias = Literal["strict", "quick"]
Boards: TypeAlias = Literal["latest", "all"]
Interrupts: TypeAlias = Literal["always", "targeted", "never"]
AutoBattles: TypeAlias = Literal["never", "barbarians", "defence", "barbarians+defence", "always"]
OrderPhase: TypeAlias = Literal[Phase, "battle"]
Topic: TypeAlias = Literal["fallback", "tile", "card", "village", DecisionKind]
"""What can be settled along with an order: its failing, a tile or card that it turns up, or what it leads to."""
InterruptRule: TypeAlias = Literal["use", "matters", "ask", "keep"]

SAVED_NAMES = {
    "auto_battles": "fights",
    "controls": "chairs",
    "delegated_battle": "delegated",
    "expected_encounter": "against",
    "last_board": "boards",
    "last_entry": "entries",
    "last_seen_entry": "seen",
    "orders_version": "plans",
    "posted_status": "standing",
    "stop_phases": "stops",
    "undo_points": "undoable",
}
"""The fields that have another name in a save."""


class Moment(NamedTuple):
    """One phase of one round."""

    round: int
    phase: Phase

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(table.round, table.phase)

    def precedes(self, other: "Moment") -> bool:
        phases = ("setup", *PHASES)
        return (self.round, phases.index(self.phase)) < (other.round, phases.index(other.phase))


class MatchSettings(Record):
    title: str = ""
    language: str | None = None  # None: the server's
    locale: str = "en"  # the creator's Discord language
    pace: Pace = "strict"  # of the saves that name none; /game new has another default
    deadline: float | None = 48 * HOUR
    reminders: float | None = 24 * HOUR
    barbarians_by_hand: bool = False
    variants: Variants = field(default_factory=Variants)
    boards: Boards = "latest"  # which of a round's boards stay in the channel
    suggestions: bool = False  # for a table of several people
    starts_with: int | None = None  # the number of seats at which the lobby starts by itself
    random_seats: bool = False  # they are shuffled at the start


# Who decides for a seat


class BasePresence(Record, tag=snake_case):
    pass


class Playing(BasePresence):
    """The seat's person decides."""


class Late(BasePresence):
    """The person has missed a deadline. A cautious computer finishes the phase or the step that it was for."""

    phase: Moment | None = None
    step: int | None = None


class TakenOver(BasePresence):
    """The person has missed two deadlines in a row, and a computer plays until they return."""


class OnHoliday(BasePresence):
    """The person has lent the seat to a computer, and still votes on what decides the game."""

    back_at: Instant


class LeftServer(BasePresence):
    """The person is no longer on the server, and a computer plays."""


class Computer(BasePresence):
    """The seat has no person."""

    agent: str


Presence: TypeAlias = Playing | Late | TakenOver | OnHoliday | LeftServer | Computer


# What a person has been asked


class Call(Record):
    """A person's debt that the channel may know of, with its deadline and its reminders."""

    step: int
    kind: DebtKind
    due: Instant | None = None
    remind_at: Instant | None = None
    warn_at: Instant | None = None
    extended: bool = False  # by the seat itself, which may do so once
    told: Literal["not_yet", "postponed", "by_reply", "by_ping"] = "not_yet"  # no change is committed with "not_yet"
    ping_at: Instant | None = None  # of a ping that waits because its person is at the console
    time_to_come: float | None = None  # a postponed call has no clock yet, and will get this many seconds
    first_ping: int = 0  # a ping with a lower number is for an earlier call
    pinged_at: Instant | None = None
    answered: bool = False  # its person has done something since the first ping


class WithdrawnCall(Record):
    """A call that an undo has ended. If it is made again, that brings neither new time nor a second ping."""

    moment: Moment
    kind: DebtKind
    seconds_left: float | None = None
    pinged_at: Instant | None = None


class OfferClock(Record):
    """The time that a person has for an offer."""

    offer: str
    due: Instant | None = None
    told: bool = False  # the clock starts then


class OfferPings(Record):
    """What keeps a seat from being pinged for an offer too often, or at night."""

    known: list[str] = []  # the waiting offers that need no further ping
    moment: Moment | None = None
    senders: list[int] = []  # whose offers it was pinged for in that phase
    at: Instant | None = None  # the end of the quiet hours that a ping waits for


class MadeOffer(Record):
    """An offer that a computer has made."""

    round: int
    deal: Offer


class Watch(Record):
    """Which plays a seat wants to be asked about for a while, in place of its standing order."""

    what: Literal["every", "rival", "matters", "nothing"]
    round: int
    phase: Phase | None = None  # None: the rest of the round
    rival: int | None = None


class BattleTime(NamedTuple):
    """What is left of a seat's time for a battle, which has one deadline for all its turns."""

    battle: int
    seconds: float


class PhaseClock(Record):
    """The one deadline that a phase has at quick pace."""

    moment: Moment
    due: Instant


class EarlyQuestion(Record):
    """A choice that an order will lead to. Its player can make it now, or be asked when it comes."""

    topic: Topic
    options: list[Action]  # the suggested one first


class BattlePlan(Record):
    """How a seat fights one battle."""

    battle: int  # its number
    state: Literal["draft", "sealed", "by_hand"] = "draft"
    units: list[str] = []  # to play first, in this order; the rest is left to the computer's judgement
    spend: Spending = "tokens"
    spare: str | None = None  # a unit to play last and out of harm's way, and to save if it falls
    loot: str = "best"  # a prize, "best" or "ask"
    stop: Literal["never", "loss", "last"] = "never"  # to ask: once a unit has died, or before the last is played
    replies: dict[str, Action] = {}  # by hand: the next play, by the type of the rival's next unit
    replies_at: int | None = None  # how many units had been played when replies were last settled
    replies_open: bool = False  # they are still being chosen


class PlannedOrder(Record, rename=SAVED_NAMES):
    """An action given ahead. It expires with its phase, or its battle."""

    round: int
    phase: OrderPhase
    action: Action
    expected_encounter: Message | None = None  # of an attack
    odds: float | None = None  # of an attack, when it was confirmed
    scout: int | None = None  # the figure whose square is sent, wherever it stands by then
    threats: list[int] | None = None  # of a move: the enemy armies in reach when it was confirmed
    questions: list[EarlyQuestion] = []  # yet to be answered
    answers: dict[Topic, Action] = {}  # about any other topic its player is asked when it comes up
    calls_back: bool = False  # its player has chosen to be asked about what it leads to

    @property
    def moment(self) -> Moment | None:
        """Return the phase that the order is for, or None if it is for a battle."""
        return None if self.phase == "battle" else Moment(self.round, self.phase)


class SeatControl(Record, rename=SAVED_NAMES):
    """A seat's situation: who decides for it, what they have been asked, and what they have ordered."""

    civ: str | None = None  # chosen in the lobby; None is random
    presence: Presence = field(default_factory=Playing)
    unconfirmed: bool = False  # in the lobby of a rematch, until its person says that they will play

    call: Call | None = None
    withdrawn_calls: list[WithdrawnCall] = []
    offer_clocks: list[OfferClock] = []
    offer_pings: OfferPings = field(default_factory=OfferPings)
    offers_made: list[MadeOffer] = []  # by an expert, the latest last
    battle_time: BattleTime | None = None

    orders: list[PlannedOrder] = []
    plan: Literal["running", "stopped"] = "running"  # a stopped plan waits for its person's word
    orders_version: int = 0  # counts changes to the orders and the plan; an older button for them is stale
    last_fired: PlannedOrder | None = None  # its answers hold until the seat's next action in a part
    waits_in: Moment | None = None  # the person gives no orders until their real turn in this phase
    interrupts: Interrupts = "always"  # which windows the person is asked about
    interrupt_rules: dict[str, InterruptRule] = {}  # by card or tech
    watch: Watch | None = None
    stop_phases: list[Phase] = []  # to stop in even with nothing to do
    reminded_in: list[Moment] = []  # likewise, since one of its person's notes is for them
    auto_battles: AutoBattles = "never"  # which battles the computer fights
    battle_plan: BattlePlan | None = None
    delegated_battle: int = 0  # the one battle, by number, that the computer fights besides
    kept_scouts: list[Square] = []  # where the scouts stood when the person last ended a Start of Turn
    keeps_policies: bool = False  # the person is not asked about switching one after each Research

    acted_in: Moment | None = None  # a part that only the person may end
    last_seen_entry: int = 0  # of the log; the console shows the news from there on
    notices: list[Event] = []  # of losses, and of answers to offers; the console keeps showing them
    notices_shown: int = 0  # how many of them the reply to the last action had

    raised_in: Moment | None = None  # when an undo last gave the seat time
    rewind_round: int | None = None  # in which the seat last called a vote to rewind

    def add_notices(self, events: list[Event]) -> None:
        """Keep these for the console, in place of the notices that it has shown."""
        self.notices, self.notices_shown = [*self.notices[self.notices_shown :], *events][-NOTICES_KEPT:], 0

    @property
    def computer(self) -> str | None:
        """Name the computer player that owns the seat, or return None if a person does."""
        return self.presence.agent if isinstance(self.presence, Computer) else None

    @property
    def present(self) -> bool:
        """Tell whether the game waits for the seat's person."""
        return isinstance(self.presence, Playing | Late)

    @property
    def absent(self) -> bool:
        """Tell whether a computer holds the seat for a person."""
        return isinstance(self.presence, TakenOver | OnHoliday | LeftServer)


class SealedPass(Record):
    """When a seat that is sure to pass on a sealed window does so."""

    seat: int
    due: Instant


class Window(Record):
    """The open interrupt window that people are waited for in, with the one clock that they share."""

    step: int
    due: Instant | None = None
    remind_at: Instant | None = None
    first_ping: int | None = None  # None: the table has yet to be told
    passes: list[SealedPass] = []
    extended_by: list[int] = []  # the seats that have given themselves more time


# Votes


class Correction(Record, tag=True):
    """A motion to add or remove an amount of something."""

    seat: int
    thing: str
    amount: int
    square: str | None = None


class Rewind(Record, tag=True):
    """A motion to go back to before an entry of the log."""

    entry: int


class Replace(Record, tag=True):
    """A motion to give a seat to the candidate."""

    seat: int
    abandoned: bool = True  # that is its reason, so it ends if the seat's player returns


class End(Record, tag=True):
    """A motion to end the game."""


class NewDeadline(Record, tag=True):
    """A motion to change the deadline."""

    seconds: float | None


Motion: TypeAlias = Correction | Rewind | Replace | End | NewDeadline


class Vote(Record):
    id: int
    motion: Motion
    text: list[Message]  # the proposal first
    agreed: list[int] = []
    awaited: list[int] | None = None  # the voters that the ballot names; None until it is posted
    pinged: list[int] = []
    due: Instant | None = None  # None until it is first counted
    remind_at: Instant | None = None


# The table


class PublicDebt(Record):
    """What a person owes, as the channel may be told it."""

    seat: int
    kind: DebtKind
    due: Instant | None = None


class StatusSnapshot(Record):
    """What the status message shows. It never names a seat that can answer a window."""

    status: Status
    round: int = 0
    phase: Phase = "setup"
    waits: list[PublicDebt] = []
    window: Message | None = None
    window_due: Instant | None = None
    absent: list[int] = []
    held_for_vote: bool = False
    board: int = 0  # the number of the present one


class UndoPoint(NamedTuple):
    seat: int
    entry: int  # of the log


class Click(Record):
    """A person's action, whose reply will show what follows from it."""

    seat: int
    at: Instant


class PauseReminder(Record):
    at: Instant
    interval: float


class Reveal(Record):
    """The request to show the secrets of a game that is over."""

    state: Literal["asked", "refused", "granted"] = "asked"
    agreed: list[int] = []
    gone: list[int] = []  # the seats whose people have left the server, and are not waited for


class Match(Record, rename=SAVED_NAMES):
    """A game with its table: the settings, who controls each seat, the clocks and the open vote."""

    settings: MatchSettings
    controls: list[SeatControl] = []  # by seat
    status: Status = "lobby"
    game: Game | None = None
    last_entry: int = 0  # of the log
    last_board: int = 0  # the number of the last end-of-phase view
    last_ping: int = 0  # its number
    last_click: Click | None = None
    undo_points: list[UndoPoint] = []  # the latest last
    refused_offers: list[str] = []  # the latest that ended without a deal, which no rewind brings back
    phase_clocks: list[PhaseClock] = []  # the latest few, since an undo may go back to one
    window: Window | None = None
    vote: Vote | None = None
    posted_status: StatusSnapshot | None = None
    channel: Literal["open", "refusing"] = "open"  # whether it takes the bot's posts
    held_since: Instant | None = None  # while the players' clocks stand still
    pause_reminder: PauseReminder | None = None
    lobby_changed_at: Instant | None = None
    last_invitation: int = 0  # its number
    rematch_of: int | None = None  # a game's id
    rated: bool = False
    reveal: Reveal | None = None

    @property
    def started(self) -> Game:
        """Return the game, or refuse if the match is still in its lobby."""
        if not self.game:
            raise Refused(cannot("no-not-started"))
        return self.game

    @property
    def over(self) -> bool:
        return self.status == "finished" or self.status == "ended"

    @property
    def held_for_vote(self) -> bool:
        return bool(self.vote and isinstance(self.vote.motion, Rewind))

    @property
    def playing(self) -> bool:
        """Tell whether actions can be taken."""
        return self.status == "running" and not self.held_for_vote

    @property
    def quick(self) -> bool:
        return self.settings.pace == "quick"

    @property
    def alone_with_computers(self) -> bool:
        return len(self.controls) > 1 and sum(not control.computer for control in self.controls) == 1

    @property
    def suggests(self) -> bool:
        """Tell whether the console may suggest moves."""
        return self.settings.suggestions or self.alone_with_computers

    @property
    def clocks_run(self) -> bool:
        return self.playing and self.channel == "open"

    @property
    def present(self) -> list[int]:
        """List the seats that a person is playing, and is not away from."""
        return [seat for seat, control in enumerate(self.controls) if control.present]

    @property
    def unconfirmed(self) -> list[int]:
        """List the seats that the lobby of a rematch waits for."""
        return [seat for seat, control in enumerate(self.controls) if control.unconfirmed and self.status == "lobby"]

    def require_lobby(self) -> None:
        if self.status != "lobby":
            raise Refused(cannot("no-already-started"))

    def require_not_over(self) -> None:
        if self.over:
            raise Refused(cannot("no-game-over"))

    def require_in_play(self) -> Game:
        """Return the game if it is running or paused, and refuse otherwise."""
        self.require_not_over()
        return self.started

    def require_running(self) -> Game:
        """Return the game if actions can be taken in it, and refuse otherwise."""
        if self.status == "paused":
            raise Refused(cannot("no-paused"))
        if self.held_for_vote:
            raise Refused(cannot("no-held-for-vote"))
        return self.require_in_play()


class LogItem(Record):
    """An action and its events; or, without a seat, events of the host's own."""

    events: list[Event]
    seat: int | None = None
    action: Action | None = None
    by: Literal["person", "order", "answer", "computer", "host"] = "host"
    phase: Phase | None = None  # this and the next are kept for an action that can be taken back
    time_left: dict[int, float] = {}  # on each running clock, by seat
    took_back: int | None = None  # the entries from this one on


def battle_number(game: Game) -> int:
    """Return the number of the present or the last battle, from 1."""
    return len(game.battle_sites)


def duration(seconds: float | None) -> str:
    """Return a length of time as a message's argument: an amount of hours or minutes."""
    minutes = round((seconds or 0) / MINUTE)
    return f"{minutes} minutes" if minutes % 60 else f"{minutes // 60} hours"
