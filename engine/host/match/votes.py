"""What takes everyone's agreement: ending, rewinding, correcting, and handing on another's seat."""

from collections import Counter
from collections.abc import Iterable

from engine.host.match import corrections, orders, play, posts, seats
from engine.host.match.change import CANDIDATE, Change
from engine.host.match.state import Correction, End, Match, Motion, Played, Replace, Rewind, Vote
from engine.model.messages import Event, Message, Refused, cannot, say
from engine.model.state import Game


def voters(match: Match, motion: Motion) -> list[int]:
    """The people at the table. One who is away has no vote, and nor has one whose seat is in question."""
    return [seat for seat in match.present if motion != Replace(seat)]


def what_was_seen(events: Iterable[Event]) -> list[Message]:
    """For a rewind: what the table cannot forget. Private sights are counted, not shown."""
    events = [event for event in events if event.reveals]
    private = Counter(seat for event in events for seat in event.audience or ())
    public = [Message(event.key, event.args) for event in events if event.audience is None]
    seen = [*(say("seen-privately", seat=seat, count=count) for seat, count in sorted(private.items())), *public]
    return [say("seen-since", count=len(seen)), *seen]


def propose(change: Change, seat: int, motion: Motion, text: list[Message]) -> Vote:
    """A new vote replaces an open one, so that an ignored vote blocks nothing."""
    match = change.match
    if not isinstance(motion, End):
        match.require_in_play()
    elif match.over:
        raise Refused(cannot("no-game-over"))
    if isinstance(motion, Correction):
        corrections.corrected(match.started, motion)
    _close(change, keep_candidate=isinstance(motion, Replace))
    seats.welcome_back(change, seat)
    match.vote = Vote(change.entry, motion, text)
    change.played.append(Played([]))  # gives the next vote another id
    return match.vote


def cast(change: Change, seat: int, vote_id: int, agree: bool, earlier: Game | None = None) -> None:
    """`earlier` is the game that a rewind goes back to, if it is still kept."""
    match, vote = change.match, change.match.vote
    if not vote or vote.id != vote_id or match.over:
        raise Refused(cannot("no-vote-closed"))
    seats.welcome_back(change, seat)
    if not agree:
        _close(change)
        change.tell("vote-failed", seat=seat)
        return
    if seat not in vote.agreed:
        vote.agreed.append(seat)
    if set(voters(match, vote.motion)) - set(vote.agreed):
        change.outbox.append(posts.Ballot(vote, voters(match, vote.motion)))
        return
    candidate = change.people.get(CANDIDATE)
    _close(change)
    match vote.motion:
        case End():
            seats.end(change)
        case Replace(taken) if candidate:
            seats.replace(change, taken, candidate)
        case Correction() as correction:
            match.game, events = corrections.corrected(match.started, correction)
            match.undoable = []
            change.record(Played([Event("corrected"), Event(vote.text[0].key, vote.text[0].args), *events]))
        case Rewind(entry) if earlier:
            _rewind(change, earlier, entry)
        case _:
            raise Refused(cannot("no-vote-closed"))


def _rewind(change: Change, earlier: Game, entry: int) -> None:
    play.restore(change, earlier, entry)
    change.match.undoable, change.match.window = [], (0, None)
    for chair in change.match.chairs:
        orders.cancel(chair)
        chair.acted_in, chair.called_for, chair.covered, chair.delegated = "", "", "", 0
    change.show_board(Event("rewound", {"round": earlier.round, "phase": f"phase-{earlier.phase}"}))


def _close(change: Change, keep_candidate: bool = False) -> None:
    change.close_vote()
    if not keep_candidate:
        change.people.pop(CANDIDATE, None)
