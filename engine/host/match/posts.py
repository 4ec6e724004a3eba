"""What is owed to a game's channel. A post holds what happened; cogs/delivery decides how it looks."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from engine.host.match.state import Instant, PublicDebt, StatusSnapshot, Vote
from engine.model.messages import Event, Message
from engine.model.state import View
from engine.model.vocabulary import snake_case

PingReason: TypeAlias = Literal["turn", "reminder", "warning"]


class BasePost(Struct, tag=snake_case, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Lobby(BasePost):
    """The lobby has changed."""


class News(BasePost):
    """Public events of play, in a list for each action. Later news takes their place."""

    actions: list[list[Event]]


class Notice(BasePost):
    """An event at the table, such as a pause or a new player, which stays in the channel."""

    event: Event


class Board(BasePost):
    """The board at the end of a phase."""

    number: int  # of a stored end-of-phase view
    caption: Event


class BattleReport(BasePost, tag="fighting"):
    """The latest events of a battle, and the position after them."""

    number: int
    view: View
    actions: list[list[Event]]


class Ping(BasePost):
    """A call to the people who owe something."""

    waits: list[PublicDebt]
    reason: PingReason = "turn"
    number: int = 0
    silent: list[int] = []  # those of the waits who are at the console, and are named without being notified
    voters: list[int] = []  # the seats that have yet to vote
    repeat: bool = False  # of a call that an undo withdrew a moment ago, so it need not notify


class OfferPing(BasePost):
    """A call to a seat that has been made an offer."""

    seat: int


class Alert(BasePost):
    """An event that these seats must not overlook."""

    seats: list[int]
    event: Event


class TakenBack(BasePost):
    """An undo or a rewind has made earlier messages untrue."""


class WindowPing(BasePost, tag="window"):
    """A call to every seat that might answer a play."""

    seats: list[int]
    summary: Message
    due: Instant | None
    number: int = 0


class Status(BasePost):
    """Who the game waits for has changed."""

    snapshot: StatusSnapshot = field(name="standing")


class Ballot(BasePost):
    """A vote has opened, gained a voice or closed."""

    vote: Vote
    voters: list[int]
    closed: bool = False
    pings: bool = False
    outcome: Message | None = None


class Finale(BasePost):
    """The game has been played to its end."""


class Invitation(BasePost):
    """A call to someone who is invited to the lobby."""

    number: int


class RematchCall(BasePost):
    """A call to those who have yet to confirm a rematch."""


class RevealCall(BasePost):
    """The request to show a game's secrets has been made, has gained a voice or has ended."""

    pings: bool = False


Post: TypeAlias = (
    Lobby
    | News
    | Notice
    | Board
    | BattleReport
    | Ping
    | OfferPing
    | Alert
    | TakenBack
    | WindowPing
    | Status
    | Ballot
    | Finale
    | Invitation
    | RematchCall
    | RevealCall
)
