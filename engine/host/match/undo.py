"""Goes back to an earlier position: freely for one's own last action, and further after a vote."""

from engine.host.match import orders
from engine.host.match.change import Change
from engine.host.match.state import Match, phase_key
from engine.model.messages import Event, Refused, cannot
from engine.model.state import Game


def free_entry(match: Match, seat: int) -> int | None:
    """Return the log entry that this seat can take back without a vote, if there is one."""
    last = match.undo_points[-1] if match.status == "running" and match.undo_points else None
    return last.entry if last and last.seat == seat else None


def entry_to_undo(change: Change, user: int, expected: int | None) -> int | None:
    """Return the user's `free_entry`. Refuse if their button was made for another."""
    change.match.require_running()
    entry = free_entry(change.match, change.seat_of(user))
    if expected is not None and entry != expected:
        raise Refused(cannot("no-stale"))
    return entry


def undo(change: Change, seat: int, earlier: Game) -> None:
    """Take back the seat's last action. `earlier` is the game before it."""
    match = change.match
    earlier.offers = match.require_running().offers  # drafted apart from the turn, so they stay as they are
    _restore(change, earlier, match.undo_points.pop().entry)
    control = match.controls[seat]
    # The seat is here and thinking again: neither an automatic pass nor its old orders may play for it.
    control.acted_in, control.acted_at, control.last_seen_entry = phase_key(earlier), change.now, change.entry
    match.last_actor = seat
    orders.drop_phase(control, earlier, earlier.phase)
    change.tell("undone", seat=seat)


def rewind(change: Change, earlier: Game, entry: int) -> None:
    """Go back to `earlier`, the game before a log entry, and drop everyone's orders."""
    _restore(change, earlier, entry)
    change.match.undo_points = []
    change.match.forget_window()
    for control in change.match.controls:
        orders.cancel(control)
        control.acted_in, control.notified_of, control.stand_in_for, control.delegated_battle = "", "", "", 0
    change.post_board(Event("rewound", {"round": earlier.round, "phase": f"phase-{earlier.phase}"}))


def _restore(change: Change, earlier: Game, entry: int) -> None:
    """Put an earlier game in place. Chance goes back too, so the same draws come again; ids and tickets do not."""
    game = change.match.started
    earlier.serial = game.serial
    for old, hand in zip(earlier.hands, game.hands, strict=True):
        old.acts = hand.acts + 1
    change.match.game, change.rewound_to = earlier, entry
