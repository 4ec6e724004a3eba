"""What takes everyone's agreement: ending, rewinding, correcting, and handing on another's seat."""

from engine.host.match import corrections, history, posts, seats, undo
from engine.host.match.change import CANDIDATE, Change, HostedMatch
from engine.host.match.history import LogEntry, RewindPoint
from engine.host.match.people import Caller, Person
from engine.host.match.state import Correction, End, LogItem, Match, Motion, Replace, Rewind, Vote
from engine.model.messages import Event, Message, Refused, cannot, say
from engine.model.state import Game


def voters(match: Match, motion: Motion) -> list[int]:
    """List the seats that must agree. One who is away has no vote, and nor has one whose seat is in question."""
    return [seat for seat in match.present if motion != Replace(seat)]


def undecided(match: Match, vote: Vote) -> set[int]:
    """Return the seats that have yet to agree."""
    return set(voters(match, vote.motion)) - set(vote.agreed)


def can_end_alone(hosted: HostedMatch, caller: Caller) -> bool:
    """Tell whether `propose_end` would end the game at once."""
    return caller.manages_server or hosted.match.present in ([], [hosted.seat_of(caller.user)])


def propose_end(change: Change, caller: Caller) -> None:
    """End the game for a server's manager, and open a vote for a player."""
    if caller.manages_server:
        seats.end(change)
        return
    seat = change.seat_of(caller.user)
    change.match.require_not_over()
    _open(change, seat, End(), [say("motion-end", seat=seat)])


def propose_replacement(change: Change, caller: Caller, taken: int, newcomer: Person) -> None:
    """Hand on a seat at once for its own player or a server's manager. Other players vote, if it is abandoned."""
    if caller.manages_server or taken == (seat := change.seat_of(caller.user)):
        seats.replace(change, taken, newcomer)
        return
    if not seats.abandoned(change.match.controls[taken]):
        raise Refused(cannot("no-seat-in-use", seat=taken))
    seats.check_newcomer(change, newcomer)
    change.people[CANDIDATE] = newcomer
    _open(change, seat, Replace(taken), [say("motion-replace", seat=seat, other=taken)])


def propose_correction(change: Change, seat: int, correction: Correction) -> None:
    """Open a vote on a correction, which is refused at once if it could not be made."""
    corrections.corrected(change.match.require_in_play(), correction)
    proposal = say(
        "motion-correct",
        seat=seat,
        other=correction.seat,
        item=correction.thing,
        count=abs(correction.amount),
        adding=int(correction.amount > 0),
        placed=int(bool(correction.square)),
        squares=[correction.square] if correction.square else [],
    )
    _open(change, seat, correction, [proposal])


def propose_rewind(change: Change, seat: int, point: RewindPoint, since: list[LogEntry], earlier: Game | None) -> None:
    """Open a vote on going back to `earlier`, the game before a point. `since` is the log from that point on."""
    action = f"action-{point.public_kind(change.match.require_in_play())}"
    proposal = say("motion-rewind", seat=seat, other=point.seat, action=action, round=point.round)
    _open(change, seat, Rewind(point.entry), [proposal, *history.what_was_seen(since)], earlier)


def _open(change: Change, seat: int, motion: Motion, text: list[Message], earlier: Game | None = None) -> None:
    """Open a vote to which its proposer agrees. It replaces an open one, so that an ignored vote blocks nothing."""
    _close(change, keep_candidate=isinstance(motion, Replace))
    seats.mark_present(change, seat)
    change.match.vote = Vote(change.entry, motion, text)
    change.logged.append(LogItem([]))  # uses up the entry's number, so that the next vote has another id
    cast(change, seat, change.entry, True, earlier)


def cast(change: Change, seat: int, vote_id: int, agree: bool, earlier: Game | None = None) -> None:
    """Count a seat's vote, and carry the motion out once all agree. For a rewind, `earlier` is the game it restores."""
    match, vote = change.match, change.match.vote
    if not vote or vote.id != vote_id or match.over:
        raise Refused(cannot("no-vote-closed"))
    seats.mark_present(change, seat)
    if not agree:
        _close(change)
        change.tell("vote-failed", seat=seat)
        return
    if seat not in vote.agreed:
        vote.agreed.append(seat)
    if undecided(match, vote):
        post_ballot(change, vote)
    else:
        _carry_out(change, vote, earlier)


def post_ballot(change: Change, vote: Vote) -> None:
    change.outbox.append(posts.Ballot(vote, voters(change.match, vote.motion)))


def _carry_out(change: Change, vote: Vote, earlier: Game | None) -> None:
    candidate = change.people.get(CANDIDATE)
    _close(change)
    match vote.motion:
        case End():
            seats.end(change)
        case Replace(taken) if candidate:
            seats.replace(change, taken, candidate)
        case Correction() as correction:
            change.match.game, events = corrections.corrected(change.match.started, correction)
            change.match.undo_points = []
            change.record(LogItem([Event("corrected"), Event(vote.text[0].key, vote.text[0].args), *events]))
        case Rewind(entry) if earlier:
            undo.rewind(change, earlier, entry)
        case _:
            raise Refused(cannot("no-vote-closed"))


def withdraw_candidate(change: Change, user: int) -> None:
    """Close the vote on a replacement, if this user is its candidate."""
    if (candidate := change.people.get(CANDIDATE)) and candidate.user == user:
        _close(change)


def _close(change: Change, keep_candidate: bool = False) -> None:
    change.close_vote()
    if not keep_candidate:
        change.people.pop(CANDIDATE, None)
