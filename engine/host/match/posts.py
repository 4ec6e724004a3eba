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
    """Public events, in a list for each action."""

    actions: list[list[Event]]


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


class WindowPing(BasePost, tag="window"):
    """A call to every seat that might answer a play."""

    seats: list[int]
    summary: Message
    due: Instant | None


class Status(BasePost):
    """Who the game waits for has changed."""

    snapshot: StatusSnapshot = field(name="standing")


class Ballot(BasePost):
    """A vote has opened, gained a voice or closed."""

    vote: Vote
    voters: list[int]
    closed: bool = False


class Finale(BasePost):
    """The game has been played to its end."""


Post: TypeAlias = Lobby | News | Board | BattleReport | Ping | WindowPing | Status | Ballot | Finale
