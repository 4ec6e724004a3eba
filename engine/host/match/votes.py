"""What takes everyone's agreement: ending, rewinding, correcting, a new deadline, and handing on another's seat."""

from engine.host.match import clocks, corrections, history, lobby, notices, posts, seats, undo
from engine.host.match.change import CANDIDATE, Change, HostedMatch
from engine.host.match.history import LogEntry, RewindPoint
from engine.host.match.people import Caller, Person
from engine.host.match.state import (
    DAY,
    HOUR,
    Correction,
    End,
    Instant,
    LogItem,
    Match,
    Motion,
    NewDeadline,
    OnHoliday,
    Replace,
    Rewind,
    Vote,
    duration,
)
from engine.model.messages import ORGANISER, Event, Message, Refused, cannot, say

WITHOUT_DEADLINE = 7 * DAY
REWIND_WITHOUT_DEADLINE = 8 * HOUR


def _on_holiday(match: Match) -> list[int]:
    return [seat for seat, control in enumerate(match.controls) if isinstance(control.presence, OnHoliday)]


def voters(match: Match, motion: Motion) -> list[int]:
    """List the seats that must agree. What decides the game waits for those on holiday too."""
    if isinstance(motion, Replace):
        return [seat for seat in match.present if seat != motion.seat]
    return sorted([*match.present, *_on_holiday(match)])


def undecided(match: Match) -> list[int]:
    """List the seats that have yet to agree to the open vote."""
    vote = match.vote
    return [seat for seat in voters(match, vote.motion) if seat not in vote.agreed] if vote else []


# Proposing


def can_end_alone(hosted: HostedMatch, caller: Caller, now: Instant) -> bool:
    """Tell whether `propose_end` would end the game at once."""
    return _ends_without_vote(hosted, caller, now) or set(voters(hosted.match, End())) <= {hosted.seat_of(caller.user)}


def _ends_without_vote(hosted: HostedMatch, caller: Caller, now: Instant) -> bool:
    in_lobby = hosted.match.status == "lobby"
    return caller.manages_server or (in_lobby and hosted.is_organiser(caller)) or lobby.is_idle(hosted.match, now)


def overrules_others(hosted: HostedMatch, caller: Caller) -> bool:
    """Tell whether the caller would end a game under way without asking players who are still in it."""
    others = set(voters(hosted.match, End())) - {hosted.find_seat(caller.user)}
    return bool(hosted.match.game and caller.manages_server and others)


def propose_end(change: Change, caller: Caller) -> None:
    """End the game for whoever needs no vote, and open one for any other player."""
    if _ends_without_vote(change, caller, change.now):
        if overrules_others(change, caller):
            change.ended_by = change.actor(caller)
        seats.end(change)
        return
    seat = change.seat_of(caller.user)
    change.match.require_not_over()
    _open(change, seat, End(), [say("motion-end", seat=seat)])


def propose_replacement(change: Change, caller: Caller, taken: int, newcomer: Person) -> None:
    """Hand on a seat at once for its own player or a server's manager. Other players vote, if it is abandoned.

    Someone who has held another seat knows its secrets, so they always take a vote.
    """
    actor = change.actor(caller) if caller.manages_server else change.seat_of(caller.user)
    entitled = caller.manages_server or taken == actor
    seats.check_newcomer(change, newcomer)
    others = [str(seat) for user, seat in change.former_holders if user == newcomer.user and seat != taken]
    if entitled and not others:
        seats.replace(change, taken, newcomer, willing=taken == actor)
        return
    if not entitled and not seats.abandoned(change.match.controls[taken]):
        raise Refused(cannot("no-seat-in-use", seat=taken))
    text = [say("motion-replace", seat=actor, other=taken), *[say("motion-knows-secrets", seats=others)] * bool(others)]
    _open(change, actor, Replace(taken, abandoned=not entitled), text, newcomer)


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


def propose_deadline(change: Change, actor: int, seconds: float | None) -> None:
    proposal = say("motion-deadline", seat=actor, timed=int(bool(seconds)), time=duration(seconds))
    _open(change, actor, NewDeadline(seconds), [proposal])


def propose_rewind(change: Change, seat: int, point: RewindPoint, since: list[LogEntry]) -> None:
    """Open a vote on going back to before a point. `since` is the log from that point on."""
    game, control = change.match.require_in_play(), change.match.controls[seat]
    if control.rewind_round == game.round:
        raise Refused(cannot("no-second-rewind"))
    control.rewind_round = game.round
    proposal = say("motion-go-back", seat=seat)
    _open(change, seat, Rewind(point.entry), [proposal, point.when, point.what, *history.what_was_seen(since)])


def _open(change: Change, actor: int, motion: Motion, text: list[Message], candidate: Person | None = None) -> None:
    """Open a vote to which its proposer agrees. It replaces an open one, so that an ignored vote blocks nothing."""
    match = change.match
    close(change, say("vote-superseded"))
    if candidate:
        change.people[CANDIDATE] = candidate
    match.vote = vote = Vote(change.entry, motion, text)
    change.record(LogItem([]))  # uses up the entry's number, so that the next vote has another id
    if actor != ORGANISER:
        cast(change, actor, vote.id, True)
    if not undecided(match):
        _carry_out(change, vote)


# Deciding


def cast(change: Change, seat: int, vote_id: int, agree: bool) -> None:
    """Record a seat's vote. One No ends it. Voting ends an absence, but not a holiday."""
    match, vote = change.match, change.match.vote
    if not vote or vote.id != vote_id:
        raise Refused(cannot("no-vote-closed"))
    gives_up_seat = agree and isinstance(vote.motion, Replace) and vote.motion.seat == seat
    if seat not in _on_holiday(match) and not gives_up_seat:
        seats.mark_present(change, seat)
    if not agree:
        close(change, say("vote-failed", seat=seat))
    elif seat not in vote.agreed:
        vote.agreed.append(seat)


def count(change: Change) -> None:
    """Close the vote if its reason is gone, carry it out if all agree, and otherwise keep its ballot current."""
    match, vote = change.match, change.match.vote
    if not vote:
        return
    if reason := _why_moot(change, vote):
        close(change, reason)
    elif waiting := undecided(match):
        _post_ballot(change, vote, waiting)
    else:
        _carry_out(change, vote)


def _why_moot(change: Change, vote: Vote) -> Message | None:
    match, motion = change.match, vote.motion
    if match.over:
        return say("vote-game-over")
    if not voters(match, motion):
        return say("vote-no-voters")
    if isinstance(motion, Replace):
        candidate = change.people.get(CANDIDATE)
        if not candidate or change.find_seat(candidate.user) is not None:
            return say("vote-no-candidate")
        if motion.abandoned and not seats.abandoned(match.controls[motion.seat]):
            return say("vote-seat-in-use", seat=motion.seat)
    return None


def _post_ballot(change: Change, vote: Vote, waiting: list[int]) -> None:
    """Post the ballot if it is new or its voters have changed, and ping each voter once."""
    deadline, interval = change.match.settings.deadline, change.match.settings.reminders
    if vote.due is None:
        short = clocks.answer_time(deadline) if deadline else REWIND_WITHOUT_DEADLINE
        vote.due = change.now + (short if isinstance(vote.motion, Rewind) else deadline or WITHOUT_DEADLINE)
        vote.remind_at = change.now + interval if interval else None
    unpinged = [seat for seat in waiting if seat not in vote.pinged]
    if vote.awaited is None:
        change.outbox.append(posts.Ballot(vote, waiting, pings=True))
    elif vote.awaited != waiting or unpinged:
        change.outbox.append(posts.Ballot(vote, waiting))
        if unpinged:
            change.outbox.append(posts.Ping([], "turn", change.next_ping(), voters=unpinged))
    vote.awaited, vote.pinged = waiting, [*vote.pinged, *unpinged]


def run_out(change: Change) -> None:
    """End a vote whose time is up. A new deadline passes even so, or a silent player could freeze the game."""
    match, vote = change.match, change.match.vote
    assert vote
    if isinstance(vote.motion, NewDeadline) and set(_on_holiday(match)) <= set(vote.agreed):
        _carry_out(change, vote, say("vote-passed-unopposed"))
    else:
        close(change, say("vote-lapsed", seats=[str(seat) for seat in undecided(match)]))


def _carry_out(change: Change, vote: Vote, outcome: Message | None = None) -> None:
    motion, candidate = vote.motion, change.people.get(CANDIDATE)
    if isinstance(motion, Correction):
        _correct(change, vote, motion)
    elif isinstance(motion, Rewind) and not change.rewind_target:
        close(change, say("vote-impossible"))
    else:
        close(change, outcome or say("vote-passed"), announce=False)
        match motion:
            case End():
                seats.end(change)
            case Replace(taken):
                assert candidate
                seats.replace(change, taken, candidate, willing=taken in vote.agreed)
            case NewDeadline(seconds):
                clocks.set_deadline(change, seconds)
                change.tell("deadline-changed", timed=int(bool(seconds)), time=duration(seconds))
            case Rewind():
                assert change.rewind_target
                undo.rewind(change, change.rewind_target)


def _correct(change: Change, vote: Vote, correction: Correction) -> None:
    try:
        game, events = corrections.corrected(change.match.started, correction)
    except Refused:  # the game has gone on since it was proposed
        close(change, say("vote-impossible"))
        return
    close(change, say("vote-passed"), announce=False)
    change.match.game, change.match.undo_points = game, []
    change.record(LogItem([Event("corrected"), Event(vote.text[0].key, vote.text[0].args), *events]))


def close(change: Change, outcome: Message, announce: bool = True) -> None:
    """End the open vote, if there is one, with its result and the reason."""
    held = change.match.held_for_vote
    change.close_vote(outcome, announce)
    if held:
        notices.call_again(change)
