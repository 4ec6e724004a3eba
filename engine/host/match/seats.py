"""People coming and going, and the game stopping for them."""

from engine.host.match import orders, pace, posts
from engine.host.match.change import CANDIDATE, Change
from engine.host.match.people import Person
from engine.host.match.state import HOUR, Chair
from engine.model.messages import Refused, cannot


def welcome_back(change: Change, seat: int) -> None:
    chair = change.match.chairs[seat]
    if chair.absent:
        change.tell("seat-returned", seat=seat)
    chair.misses, chair.covered, chair.absent, chair.back_at = 0, "", False, None


def go_on_holiday(change: Change, seat: int, days: int) -> None:
    change.match.require_in_play()
    chair = change.match.chairs[seat]
    chair.absent, chair.back_at = True, change.now + days * 24 * HOUR
    orders.cancel(chair)
    change.tell("seat-on-holiday", seat=seat, days=days)
    pause_if_deserted(change)


def resign(change: Change, seat: int) -> None:
    """The game has no elimination, so a computer plays the seat on."""
    change.match.require_in_play()
    change.match.chairs[seat] = Chair(computer=pace.STAND_IN)
    del change.people[seat]
    change.tell("seat-resigned", seat=seat)
    change.redraw()
    if any(seat != CANDIDATE for seat in change.people):
        pause_if_deserted(change)
    else:
        end(change)


def replace(change: Change, seat: int, person: Person) -> None:
    """The newcomer gets the seat's secrets, and its former player loses them."""
    check_newcomer(change, person)
    change.match.chairs[seat] = Chair(plans=change.match.chairs[seat].plans + 1)
    change.people[seat] = person
    change.tell("seat-replaced", seat=seat)
    change.redraw()


def abandoned(chair: Chair) -> bool:
    """May the table give this seat to someone else? Not while its player is on a declared holiday."""
    return bool(chair.computer or chair.misses) and chair.back_at is None


def check_newcomer(change: Change, person: Person) -> None:
    change.match.require_in_play()
    if change.find_seat(person.user) is not None:
        raise Refused(cannot("no-already-seated"))


def pause_if_deserted(change: Change) -> None:
    """A game never plays itself."""
    if change.match.status == "running" and not change.match.present:
        pause(change)


def pause(change: Change, seat: int | None = None) -> None:
    match = change.match
    match.require_running()
    match.status = "paused"
    if seat is None:
        change.tell("paused-by-itself")
    else:
        change.tell("paused", seat=seat)


def resume(change: Change, seat: int) -> None:
    """Any player may, so a pause cannot be used to block a game. Everyone's time starts afresh."""
    match = change.match
    if match.status != "paused":
        raise Refused(cannot("no-not-paused"))
    match.status, match.window = "running", (0, None)
    for other, chair in enumerate(match.chairs):
        chair.clock, chair.called_for, chair.battle_time = None, "", (0, 0)
        if other == seat or (chair.back_at is not None and chair.back_at <= change.now):
            welcome_back(change, other)
    change.tell("resumed", seat=seat)


def end(change: Change) -> None:
    if change.match.over:
        raise Refused(cannot("no-game-over"))
    if change.match.status == "lobby":
        change.outbox.append(posts.Lobby())
    change.match.status = "ended"
    change.tell("game-ended")
