"""A loaded match, and one change to it with all that must be committed together."""

from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from engine.host.match import posts
from engine.host.match.history import Checkpoint
from engine.host.match.people import Caller, Person
from engine.host.match.state import Click, Instant, LogItem, Match, Status, battle_number
from engine.model.actions import Debt
from engine.model.kinds import PHASES, Phase
from engine.model.messages import ORGANISER, Event, Message, Refused, Value, cannot
from engine.model.state import View, copy
from engine.views import view_of

CANDIDATE = -1
"""The seat under which a proposed replacement waits for the table's vote."""
PHASE_NAMED: dict[str, Phase] = {f"phase-{phase}": phase for phase in ("setup", *PHASES)}


class FormerHolder(NamedTuple):
    """Someone who has had a seat, and so knows its secrets."""

    user: int
    seat: int


@dataclass
class NewEntry:
    """An entry of the log that a change adds."""

    number: int
    items: list[LogItem] = field(default_factory=list)
    snapshot: tuple[int, bytes] | None = None  # the round and the game before its first action, to go back to


@dataclass
class HostedMatch:
    """A match with where it is played and by whom."""

    id: int
    guild: int
    channel: int
    match: Match
    people: dict[int, Person]  # by seat
    guild_language: str | None = field(default=None, kw_only=True)
    creator: int | None = field(default=None, kw_only=True)  # a user
    former_holders: list[FormerHolder] = field(default_factory=list, kw_only=True)
    invited: dict[int, int] = field(default_factory=dict, kw_only=True)  # to its lobby: users, by invitation's number

    @property
    def language(self) -> str:
        """Return the language of the channel's posts."""
        return self.match.settings.language or self.guild_language or self.match.settings.locale

    @property
    def holders(self) -> dict[int, int]:
        """Map each seated user to their seat."""
        return {person.user: seat for seat, person in self.people.items() if seat != CANDIDATE}

    def find_seat(self, user: int) -> int | None:
        return self.holders.get(user)

    def seat_of(self, user: int) -> int:
        """Return the user's seat, or refuse if they have none."""
        seat = self.find_seat(user)
        if seat is None:
            raise Refused(cannot("no-not-seated"))
        return seat

    def is_organiser(self, caller: Caller) -> bool:
        return caller.manages_server or caller.user == self.creator

    def actor(self, caller: Caller) -> int:
        """Return the caller's seat, or `ORGANISER` for an organiser without one. Refuse anyone else."""
        unseated = self.is_organiser(caller) and self.find_seat(caller.user) is None
        return ORGANISER if unseated else self.seat_of(caller.user)


@dataclass
class Change(HostedMatch):
    """A match that is being changed. It collects the log's items, the posts and the views that the change makes."""

    now: Instant
    wall: float  # Unix time
    entries: list[NewEntry] = field(default_factory=list)
    outbox: list[posts.Post] = field(default_factory=list)
    boards: list[tuple[int, int, View]] = field(default_factory=list)  # by number and entry
    rewind_target: Checkpoint | None = None  # of the open vote, if that is on a rewind
    earlier_click: Click | None = None  # its reply may still be waiting, but only for the computers' moves
    console_clicks: dict[int, Instant] = field(default_factory=dict)  # the last one of each seat that is there now
    may_have_answered: list[int] = field(default_factory=list)  # the window that was open when it began
    vote_outcome: Message | None = None  # of the last vote that it has ended
    rewound_to: int | None = None
    moved_from: int | None = None  # a channel
    messages_lost: bool = False  # the channel no longer has those that the bot was editing
    owed: list[Debt] = field(default_factory=list)  # by people; this and the next two are set by `settle`
    voters: list[int] = field(default_factory=list)  # who have yet to vote
    wake_at: Instant | None = None
    ended_by: int | None = None  # the seat, or `ORGANISER`, that has ended the game without the others' agreement
    removed: list[int] = field(default_factory=list)  # users whose seats it has taken while they were playing them
    status_before: Status = field(init=False)
    holders_before: dict[int, int] = field(init=False)

    def __post_init__(self) -> None:
        self.status_before, self.holders_before = self.match.status, self.holders

    @property
    def entry(self) -> int:
        """Return the number of the log entry that is being written."""
        return self.entries[-1].number if self.entries else self.match.last_entry + 1

    def _begin_entry(self) -> NewEntry:
        self.match.last_entry += 1
        self.entries.append(NewEntry(self.match.last_entry))
        return self.entries[-1]

    def keep_snapshot(self) -> None:
        """Begin an entry of the log that the game can be taken back to."""
        game = self.match.started
        self._begin_entry().snapshot = (game.round, msgspec.json.encode(game))

    def log(self, item: LogItem) -> None:
        """Log an item without posting it."""
        (self.entries[-1] if self.entries else self._begin_entry()).items.append(item)

    def alert(self, seats: list[int], event: Event) -> None:
        """Log a public event, and post it with a ping for these seats."""
        self.log(LogItem([event]))
        self.outbox.append(posts.Alert(seats, event))

    def next_ping(self) -> int:
        self.match.last_ping += 1
        return self.match.last_ping

    def unseat(self, seat: int) -> None:
        """Remove a seat's person, if it has one, and remember that they have held it."""
        self.console_clicks.pop(seat, None)
        if (person := self.people.pop(seat, None)) and (person.user, seat) not in self.former_holders:
            self.former_holders.append(FormerHolder(person.user, seat))

    def tell(self, key: str, /, **args: Value) -> None:
        """Log and post a public event of the host's own."""
        self.log(LogItem([event := Event(key, args)]))
        self.outbox.append(posts.Notice(event))

    def record(self, item: LogItem) -> None:
        """Log an item and post its public events. If it has won the game, finish the match."""
        self.log(item)
        self._post_events(item)
        game = self.match.game
        if game and game.result and self.match.status != "finished":
            self.match.status = "finished"
            self.post_board(Event("final-board"))
            self.outbox.append(posts.Finale())

    def _post_events(self, item: LogItem) -> None:
        """Sort the item's public events into news, a battle's report and boards, in their order."""
        public = [event for event in item.events if event.audience is None]
        keys = [event.key for event in public]
        game = self.match.game
        in_battle = "battle-begun" not in keys and ("battle-won" in keys or bool(item.action and game and game.battle))
        run: list[Event] = []
        for event in public:
            if event.key in ("phase-ended", "battle-begun", "won"):
                self._post_run(run, in_battle)
                run, in_battle = [], event.key == "battle-begun"
            if event.key == "phase-ended":
                self.post_board(event)
            else:
                run.append(event)
            if event.key == "battle-won":
                self._post_run(run, in_battle)
                run, in_battle = [], False
        self._post_run(run, in_battle)

    def _post_run(self, events: list[Event], in_battle: bool) -> None:
        """Add events to the last post if it is on the same subject, and otherwise to a new one."""
        if not events:
            return
        last = self.outbox[-1] if self.outbox else None
        if in_battle:
            game = self.match.started
            post = posts.BattleReport(battle_number(game), copy(view_of(game, None)), [events])
            if isinstance(last, posts.BattleReport) and last.number == post.number:
                post.actions[:0] = last.actions
                self.outbox.pop()
            self.outbox.append(post)
        elif isinstance(last, posts.News):
            last.actions.append(events)
        else:
            self.outbox.append(posts.News([events]))

    def post_board(self, caption: Event) -> None:
        """Keep the public view as it is now, and post it."""
        self.match.last_board += 1
        view = copy(view_of(self.match.started, None))
        if caption.key == "phase-ended":
            # The game has already opened the next phase; the view is of the one that it sums up.
            view.round, view.phase = int(str(caption.args["round"])), PHASE_NAMED[str(caption.args["phase"])]
        self.boards.append((self.match.last_board, self.entry, view))
        self.outbox.append(posts.Board(self.match.last_board, caption))

    def refresh_status(self) -> None:
        """Have the lobby or the status message written afresh."""
        self.match.posted_status = None
        if self.match.status == "lobby":
            self.outbox.append(posts.Lobby())

    def close_vote(self, outcome: Message, announce: bool = True) -> None:
        """End the open vote, if there is one. Its ballot shows the outcome, and so does the news if asked."""
        if vote := self.match.vote:
            self.match.vote, self.vote_outcome = None, outcome
            self.people.pop(CANDIDATE, None)
            self.outbox.append(posts.Ballot(vote, [], closed=True, outcome=outcome))
            if announce:
                self.tell(outcome.key, **outcome.args)
