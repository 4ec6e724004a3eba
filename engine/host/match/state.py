"""A match as it is saved: the rules' state, and how its players want it run. It names seats, never users."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import field

from engine.model.actions import Action
from engine.model.kinds import DebtKind, Phase
from engine.model.messages import Event, Message, Refused, cannot
from engine.model.state import Game, Record, Variants

HOUR = 3600.0
MAX_TITLE = 60

Instant: TypeAlias = float
"""A time on the host's clock, which stands still while the bot is down. A new timer must be listed in timers.py."""
Status: TypeAlias = Literal["lobby", "running", "paused", "finished", "ended"]
Pace: TypeAlias = Literal["strict", "quick"]
Interrupts: TypeAlias = Literal["always", "targeted", "never"]
AutoBattles: TypeAlias = Literal["never", "barbarians", "always"]
OrderPhase: TypeAlias = Literal[Phase, "battle"]

SAVED_NAMES = {
    "auto_battles": "fights",
    "controls": "chairs",
    "delegated_battle": "delegated",
    "expected_encounter": "against",
    "last_board": "boards",
    "last_entry": "entries",
    "last_seen_entry": "seen",
    "missed_deadlines": "misses",
    "notified_of": "called_for",
    "orders_held": "held",
    "orders_version": "plans",
    "posted_status": "standing",
    "secret_clock": "lapse",
    "stand_in_for": "covered",
    "stop_phases": "stops",
    "undo_points": "undoable",
}
"""The fields that have another name in a save."""


class MatchSettings(Record):
    title: str = ""
    language: str | None = None  # None: the server's
    locale: str = "en"  # the server's Discord language when the game was made
    pace: Pace = "strict"
    deadline: float | None = 48 * HOUR
    reminders: float | None = 24 * HOUR
    barbarians_by_hand: bool = False
    variants: Variants = field(default_factory=Variants)


class PlannedOrder(Record, rename=SAVED_NAMES):
    """An action given ahead. It expires with its phase, or its battle."""

    round: int
    phase: OrderPhase
    action: Action
    expected_encounter: Message | None = None  # of an attack


class Clock(Record):
    """The deadline and reminders of one debt."""

    debt: str  # its `debt_key`
    due: Instant | None = None
    remind_at: Instant | None = None
    warn_at: Instant | None = None
    extended: bool = False  # by the seat itself, which may do so once


class WindowClock(Record, array_like=True):
    """The last interrupt window that was announced, and when its silent seats are taken to pass."""

    step: int
    due: Instant | None


class BattleTime(NamedTuple):
    """What is left of a seat's time for a battle, which has one deadline for all its turns."""

    battle: int
    seconds: float


NO_BATTLE_TIME = BattleTime(0, 0)


class SeatControl(Record, rename=SAVED_NAMES):
    """Who decides for a seat, with that seat's orders and clocks."""

    civ: str | None = None  # chosen in the lobby; None is random
    computer: str | None = None  # None: a person

    orders: list[PlannedOrder] = []
    orders_held: bool = False  # because one of them turned up something new
    orders_version: int = 0  # counts changes to the orders; an older planning button is stale
    interrupts: Interrupts = "always"  # which windows the person is asked about
    stop_phases: list[Phase] = []  # to stop in even with nothing to do
    auto_battles: AutoBattles = "never"  # which battles the computer fights
    delegated_battle: int = 0  # the one battle, by number, that the computer fights besides

    acted_in: str = ""  # the `phase_key` of the person's last action in their own part
    acted_at: Instant = 0
    last_seen_entry: int = 0  # of the log; the console shows the news from there on
    notified_of: str = ""  # the `debt_key` of what the person was last told they owe
    pinged: bool = False  # told by a ping, not just by the reply to a click
    clock: Clock | None = None
    last_clock: Clock | None = None  # put back by an undo
    secret_clock: Clock | None = None  # of an interrupt or an offer to answer
    battle_time: BattleTime = NO_BATTLE_TIME
    missed_deadlines: int = 0  # in a row
    stand_in_for: str = ""  # the `phase_key` or `step_key` that a cautious computer is finishing for the person
    absent: bool = False  # a computer has the seat until the person returns
    back_at: Instant | None = None  # the end of a holiday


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


class End(Record, tag=True):
    """A motion to end the game."""


Motion: TypeAlias = Correction | Rewind | Replace | End


class Vote(Record):
    id: int
    motion: Motion
    text: list[Message]  # the proposal first
    agreed: list[int] = []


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


class UndoPoint(NamedTuple):
    seat: int
    entry: int  # of the log


class Match(Record, rename=SAVED_NAMES):
    """A game with its table: the settings, who controls each seat, the clocks and the open vote."""

    settings: MatchSettings
    controls: list[SeatControl] = []  # by seat
    status: Status = "lobby"
    game: Game | None = None
    last_entry: int = 0  # of the log
    last_board: int = 0  # the number of the last end-of-phase view
    undo_points: list[UndoPoint] = []  # the latest last
    last_actor: int | None = None  # the seat of the person who acted last
    window: WindowClock = field(default_factory=lambda: WindowClock(0, None))
    window_reminder: Instant | None = None
    vote: Vote | None = None
    posted_status: StatusSnapshot | None = None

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
    def present(self) -> list[int]:
        """List the seats that a person is playing, and is not away from."""
        return [seat for seat, control in enumerate(self.controls) if not control.computer and not control.absent]

    def require_not_over(self) -> None:
        if self.over:
            raise Refused(cannot("no-game-over"))

    def require_in_play(self) -> Game:
        """Return the game if it is running or paused, and refuse otherwise."""
        self.require_not_over()
        return self.started

    def require_running(self) -> Game:
        """Return the game if it is running, and refuse otherwise."""
        if self.status == "paused":
            raise Refused(cannot("no-paused"))
        return self.require_in_play()

    def forget_window(self) -> None:
        """Have an open window announced and timed afresh."""
        self.window = WindowClock(0, None)


class LogItem(Record):
    """An action and its events; or, without a seat, events of the host's own."""

    events: list[Event]
    seat: int | None = None
    action: Action | None = None
    by: Literal["person", "order", "computer", "host"] = "host"


def phase_key(game: Game) -> str:
    """Return a string that tells the present phase from every other of the game."""
    return f"{game.round} {game.phase}"


def step_key(step: int) -> str:
    """Return a string that tells a step from every other step and phase."""
    return f"step {step}"


def debt_key(step: int, kind: DebtKind) -> str:
    """Return a string that tells a seat's debt from its others."""
    return f"{step} {kind}"


def battle_number(game: Game) -> int:
    """Return the number of the present or the last battle, from 1."""
    return len(game.battle_sites)
