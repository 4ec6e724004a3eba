"""The last step of every change, before it is committed."""

from engine.host.match import clocks, notices, pace, play, reveal, seats, timers, votes
from engine.host.match.change import Change


def settle(change: Change) -> None:
    """Work out all that follows from the match's state, so that no operation has to remember any of it.

    It counts the vote, plays whatever needs nobody, sets the clocks for what people owe, and tells them of it.
    """
    match = change.match
    votes.count(change)
    if match.status == "running" and not match.present:
        seats.pause_by_itself(change)
    if match.playing:
        play.play_automatic(change)
    if match.over:
        votes.count(change)
        reveal.count(change)
    if match.status == "lobby" and match.lobby_changed_at is None:
        match.lobby_changed_at = change.now
    seats.time_pause(change)
    change.owed = pace.owed(match)
    change.voters = votes.undecided(match)
    clocks.update(change)
    notices.tell_debts(change)
    notices.post_status(change)
    change.wake_at = timers.wake_at(match)
