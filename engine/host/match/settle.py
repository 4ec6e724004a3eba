"""The last step of every change, before it is committed."""

from engine.host.match import clocks, notices, pace, play, timers
from engine.host.match.change import Change


def settle(change: Change) -> None:
    """Play whatever needs nobody, then set the clocks for what people owe and tell them of it."""
    if change.match.status == "running":
        play.play_automatic(change)
    change.owed = pace.owed(change.match)
    if window := clocks.update(change):
        notices.ping_window(change, window)
    notices.ping_new_debts(change)
    notices.post_status(change)
    change.wake_at = timers.wake_at(change.match)
