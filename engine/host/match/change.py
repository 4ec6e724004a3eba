"""One change to a match, with all that must be committed together with it."""

from dataclasses import dataclass, field

from engine.host.match import posts
from engine.host.match.people import Person
from engine.host.match.state import Match, Played, battle_number
from engine.model.kinds import PHASES
from engine.model.messages import Event, Refused, Value, cannot
from engine.model.state import View, copy
from engine.views import view_of

CANDIDATE = -1
"""The seat under which a proposed replacement waits for the table's vote."""
_NEW_LINE = {"phase-ended", "battle-begun", "trade-collected", "tech-learned", "researched-nothing", "won"}


@dataclass
class Hosted:
    """A match as loaded, with where it is played and by whom."""

    id: int
    guild: int
    channel: int
    match: Match
    people: dict[int, Person]
    guild_language: str | None = field(default=None, kw_only=True)

    def find_seat(self, user: int) -> int | None:
        return next((seat for seat, person in self.people.items() if person.user == user and seat != CANDIDATE), None)

    def seat_of(self, user: int) -> int:
        seat = self.find_seat(user)
        if seat is None:
            raise Refused(cannot("no-not-seated"))
        return seat


@dataclass
class Change(Hosted):
    now: float  # on the host's clock
    wall: float
    played: list[Played] = field(default_factory=list)
    outbox: list[posts.Post] = field(default_factory=list)
    boards: list[tuple[int, View]] = field(default_factory=list)
    before: tuple[int, bytes] | None = None  # the round and the game before a person's action, to undo or rewind to
    rewound_to: int | None = None
    moved: bool = False  # to another channel

    @property
    def entry(self) -> int:
        """The number that this change has in the log."""
        return self.match.entries + 1

    def tell(self, key: str, /, **args: Value) -> None:
        self.record(Played([Event(key, args)]))

    def record(self, played: Played) -> None:
        """Log what has just been played, and owe the channel its public part."""
        self.played.append(played)
        game = self.match.game
        public = [event for event in played.events if event.audience is None]
        keys = [event.key for event in public]
        fighting = bool(played.action and game and game.battle) or "battle-won" in keys
        fighting = fighting and "battle-begun" not in keys
        line: list[Event] = []
        for event in public:
            if event.key in _NEW_LINE:
                self._say(line, fighting)
                line, fighting = [], event.key == "battle-begun"
            if event.key == "phase-ended":
                self.show_board(event)
            else:
                line.append(event)
            if event.key == "battle-won":
                self._say(line, fighting)
                line, fighting = [], False
        self._say(line, fighting)
        if game and game.result and self.match.status != "finished":
            self.match.status = "finished"
            self.show_board(Event("final-board"))
            self.outbox.append(posts.Finale())

    def _say(self, line: list[Event], fighting: bool = False) -> None:
        if not line:
            return
        last = self.outbox[-1] if self.outbox else None
        if fighting:
            game = self.match.started
            post = posts.Fighting(battle_number(game), copy(view_of(game, None)), [line])
            if isinstance(last, posts.Fighting) and last.number == post.number:
                post.actions[:0] = last.actions
                self.outbox.pop()
            self.outbox.append(post)
        elif isinstance(last, posts.News):
            last.actions.append(line)
        else:
            self.outbox.append(posts.News([line]))

    def close_vote(self) -> None:
        if vote := self.match.vote:
            self.match.vote = None
            self.outbox.append(posts.Ballot(vote, [], closed=True))

    def redraw(self) -> None:
        """Have the lobby or the status message written afresh."""
        self.match.standing = None
        if self.match.status == "lobby":
            self.outbox.append(posts.Lobby())

    def show_board(self, caption: Event) -> None:
        self.match.boards += 1
        view = copy(view_of(self.match.started, None))
        if caption.key == "phase-ended":
            # The game has already opened the next phase; the picture is headed with the one that it sums up.
            view.round = int(str(caption.args["round"]))
            view.phase = next(phase for phase in ("setup", *PHASES) if caption.args["phase"] == f"phase-{phase}")
        self.boards.append((self.match.boards, view))
        self.outbox.append(posts.Board(self.match.boards, caption))
