"""A game as it is saved: the rules' state, and how the people at its table want it run. It names seats, never users.

Times are on the host's clock, which stands still while the bot is down.
"""

from typing import Literal, TypeAlias

from msgspec import field

from engine.model.actions import Action
from engine.model.messages import Event, Message, Refused, cannot
from engine.model.state import Game, Record, Variants

HOUR = 3600.0

Status: TypeAlias = Literal["lobby", "running", "paused", "finished", "ended"]
Pace: TypeAlias = Literal["strict", "quick"]
Interrupts: TypeAlias = Literal["always", "targeted", "never"]
Fights: TypeAlias = Literal["never", "barbarians", "always"]


class Settings(Record):
    title: str = ""
    language: str | None = None  # None: the server's
    locale: str = "en"  # the server's Discord language when the game was made
    pace: Pace = "strict"
    deadline: float | None = 48 * HOUR
    reminders: float | None = 24 * HOUR
    barbarians_by_hand: bool = False
    variants: Variants = field(default_factory=Variants)


class Planned(Record):
    """An order given ahead. It expires with its phase, or its battle."""

    round: int
    phase: str  # or "battle"
    action: Action
    against: Message | None = None  # what an attack was expected to meet


class Clock(Record):
    """Runs while a seat owes something."""

    debt: str
    due: float | None = None
    remind_at: float | None = None
    warn_at: float | None = None
    extended: bool = False


class Chair(Record):
    """Who decides for a seat, and how."""

    civ: str | None = None  # chosen in the lobby; None is random
    computer: str | None = None  # None: a person

    orders: list[Planned] = []
    held: bool = False  # the orders wait, because one of them turned up something new
    plans: int = 0  # counts changes to the orders; an older planning button is stale
    interrupts: Interrupts = "always"
    stops: list[str] = []  # phases to stop in even with nothing to do
    fights: Fights = "never"  # which battles the computer fights
    delegated: int = 0  # the one battle, by number, that the computer fights besides

    acted_in: str = ""  # the last phase in which the person acted
    acted_at: float = 0
    seen: int = 0  # the log entry of that action
    called_for: str = ""  # the debt that the person was last told of
    pinged: bool = False  # by a ping, not just by the reply to a click
    clock: Clock | None = None
    last_clock: Clock | None = None
    lapse: Clock | None = None  # of an interrupt or an offer to answer; secret
    battle_time: tuple[int, float] = (0, 0)  # a battle's number, and the time left for it
    misses: int = 0  # deadlines in a row
    covered: str = ""  # the phase or step that a cautious computer is finishing for the person
    absent: bool = False  # a computer has the seat until the person returns
    back_at: float | None = None  # the end of a holiday


class Correction(Record, tag=True):
    seat: int
    thing: str
    amount: int
    square: str | None = None


class Rewind(Record, tag=True):
    entry: int


class Replace(Record, tag=True):
    seat: int


class End(Record, tag=True):
    pass


Motion: TypeAlias = Correction | Rewind | Replace | End


class Vote(Record):
    id: int
    motion: Motion
    text: list[Message]
    agreed: list[int] = []


class Wait(Record):
    seat: int
    kind: str
    due: float | None = None


class Standing(Record):
    """What the status message shows. It never names a responder."""

    status: Status
    round: int = 0
    phase: str = "setup"
    waits: list[Wait] = []
    window: Message | None = None
    window_due: float | None = None
    absent: list[int] = []


class Match(Record):
    settings: Settings
    chairs: list[Chair] = []
    status: Status = "lobby"
    game: Game | None = None
    entries: int = 0  # the number of the last log entry
    boards: int = 0  # the number of the last end-of-phase view
    undoable: list[tuple[int, int]] = []  # seat and log entry, the latest last
    last_actor: int | None = None  # the person who acted last
    window: tuple[int, float | None] = (0, None)  # the last window announced, and when it lapses
    window_reminder: float | None = None
    vote: Vote | None = None
    standing: Standing | None = None  # as last posted

    @property
    def started(self) -> Game:
        if not self.game:
            raise Refused(cannot("no-not-started"))
        return self.game

    def require_in_play(self) -> Game:
        if self.over:
            raise Refused(cannot("no-game-over"))
        return self.started

    def require_running(self) -> Game:
        if self.status == "paused":
            raise Refused(cannot("no-paused"))
        return self.require_in_play()

    @property
    def over(self) -> bool:
        return self.status in ("finished", "ended")

    @property
    def present(self) -> list[int]:
        """The seats that a person is playing."""
        return [seat for seat, chair in enumerate(self.chairs) if not chair.computer and not chair.absent]


class Played(Record):
    """An action and what came of it; or, without a seat, something that the host has to say."""

    events: list[Event]
    seat: int | None = None
    action: Action | None = None
    by: Literal["person", "order", "computer", "host"] = "host"


def moment(game: Game) -> str:
    return f"{game.round} {game.phase}"


def battle_number(game: Game) -> int:
    return len(game.battle_sites)
