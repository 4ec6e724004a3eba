"""What is owed to a game's channel. A post holds all that it shows, so it reads the same however late it leaves."""

from typing import TypeAlias

from msgspec import Struct

from engine.host.match.state import Standing, Vote, Wait
from engine.model.messages import Event, Message
from engine.model.state import View
from engine.model.vocabulary import snake_case


class BasePost(Struct, tag=snake_case, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Lobby(BasePost):
    """The lobby has changed."""


class News(BasePost):
    actions: list[list[Event]]  # a line each


class Board(BasePost):
    number: int  # of an end-of-phase view
    caption: Event


class Fighting(BasePost):
    number: int
    view: View
    actions: list[list[Event]]


class Ping(BasePost):
    waits: list[Wait]
    reason: str = "turn"  # or "reminder", or "warning"


class Window(BasePost):
    seats: list[int]
    summary: Message
    due: float | None


class Status(BasePost):
    standing: Standing


class Ballot(BasePost):
    vote: Vote
    voters: list[int]
    closed: bool = False


class Finale(BasePost):
    pass


Post: TypeAlias = Lobby | News | Board | Fighting | Ping | Window | Status | Ballot | Finale
