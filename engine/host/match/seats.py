"""People coming and going, and the game pausing, resuming and ending."""

from engine.host.match import lobby, orders, pace, posts
from engine.host.match.change import CANDIDATE, Change
from engine.host.match.people import Person
from engine.host.match.state import HOUR, NO_BATTLE_TIME, SeatControl
from engine.model.messages import Refused, cannot


def mark_present(change: Change, seat: int) -> None:
    """Give a seat back to its person, and forget their missed deadlines and their holiday."""
    control = change.match.controls[seat]
    if control.absent:
        change.tell("seat-returned", seat=seat)
    control.missed_deadlines, control.stand_in_for, control.absent, control.back_at = 0, "", False, None


def set_holiday(change: Change, seat: int, days: int) -> None:
    """Lend a seat to the computer for some days. With 0 days, end the holiday."""
    if not days:
        mark_present(change, seat)
        return
    change.match.require_in_play()
    control = change.match.controls[seat]
    control.absent, control.back_at = True, change.now + days * 24 * HOUR
    orders.cancel(control)
    change.tell("seat-on-holiday", seat=seat, days=days)
    _pause_if_deserted(change)


def resign(change: Change, seat: int) -> None:
    """Give a seat to the computer for good, since the game has no elimination. The last person to go ends it."""
    change.match.require_in_play()
    _give_to_computer(change, seat)
    change.tell("seat-resigned", seat=seat)
    if any(seat != CANDIDATE for seat in change.people):
        _pause_if_deserted(change)
    else:
        end(change)


def remove_person(change: Change, seat: int) -> None:
    """Take a person out of the match, whatever its status."""
    if change.match.status == "lobby":
        lobby.leave(change, seat)
    elif change.match.over:
        _give_to_computer(change, seat)
    else:
        resign(change, seat)


def _give_to_computer(change: Change, seat: int) -> None:
    change.match.controls[seat] = SeatControl(computer=pace.STAND_IN)
    del change.people[seat]
    change.refresh_status()


def replace(change: Change, seat: int, person: Person) -> None:
    """Give a seat, with its secrets, to someone else."""
    check_newcomer(change, person)
    change.match.controls[seat] = SeatControl(orders_version=change.match.controls[seat].orders_version + 1)
    change.people[seat] = person
    change.tell("seat-replaced", seat=seat)
    change.refresh_status()


def abandoned(control: SeatControl) -> bool:
    """Tell whether the table may vote a seat away: a computer has it or its player is late, and not on holiday."""
    return bool(control.computer or control.missed_deadlines) and control.back_at is None


def check_newcomer(change: Change, person: Person) -> None:
    """Refuse unless this person could take over a seat now."""
    change.match.require_in_play()
    if change.find_seat(person.user) is not None:
        raise Refused(cannot("no-already-seated"))


def _pause_if_deserted(change: Change) -> None:
    """Pause a game in which no person is present, so that computers do not play it out."""
    if change.match.status == "running" and not change.match.present:
        pause(change)


def pause(change: Change, seat: int | None = None) -> None:
    """Stop the play and the clocks, at a seat's wish or, with None, by the host's own decision."""
    match = change.match
    match.require_running()
    match.status = "paused"
    if seat is None:
        change.tell("paused-by-itself")
    else:
        change.tell("paused", seat=seat)


def resume(change: Change, seat: int) -> None:
    """Go on with everyone's time afresh. Any player may, so that a pause cannot be used to block a game."""
    match = change.match
    if match.status != "paused":
        raise Refused(cannot("no-not-paused"))
    match.status = "running"
    match.forget_window()
    for other, control in enumerate(match.controls):
        control.clock, control.notified_of, control.battle_time = None, "", NO_BATTLE_TIME
        if other == seat or (control.back_at is not None and control.back_at <= change.now):
            mark_present(change, other)
    change.tell("resumed", seat=seat)


def end(change: Change) -> None:
    """End the match without a winner."""
    change.match.require_not_over()
    if change.match.status == "lobby":
        change.outbox.append(posts.Lobby())
    change.match.status = "ended"
    change.tell("game-ended")
