"""Seats people and computers, and starts the game. Only a seated person may add or remove a computer, or start."""

from engine import referee
from engine.ai.roster import AGENTS
from engine.host.match import posts
from engine.host.match.change import Change
from engine.host.match.people import Person
from engine.host.match.state import LogItem, SeatControl
from engine.model.messages import Event, Refused, cannot, require
from engine.rules.setup import check_civs


def _edit_seats(change: Change) -> list[SeatControl]:
    """Return the lobby's seats to be changed, and have it posted again. Refuse once the game has started."""
    if change.match.status != "lobby":
        raise Refused(cannot("no-already-started"))
    change.outbox.append(posts.Lobby())
    return change.match.controls


def _check_civs(change: Change) -> None:
    require(check_civs([control.civ for control in change.match.controls], change.match.settings.variants))


def join(change: Change, person: Person, civ: str | None) -> None:
    """Seat a person, or change the civilization of their seat. With None it is dealt at random."""
    controls = _edit_seats(change)
    if (seat := change.find_seat(person.user)) is None:
        change.people[len(controls)] = person
        controls.append(SeatControl(civ))
    else:
        controls[seat].civ = civ
    _check_civs(change)


def join_without_choosing(change: Change, person: Person) -> None:
    """Seat a person with a random civilization, but leave a choice that they have already made."""
    if change.find_seat(person.user) is None or change.match.status != "lobby":
        join(change, person, None)


def leave(change: Change, seat: int) -> None:
    """Remove a seat and close the gap. The last person to leave ends the match."""
    del _edit_seats(change)[seat]
    change.people = {other - (other > seat): person for other, person in change.people.items() if other != seat}
    if not change.people:
        change.match.status = "ended"


def add_computer(change: Change, user: int, agent: str, civ: str | None) -> None:
    change.seat_of(user)
    if agent not in AGENTS:
        raise Refused(cannot("no-not-an-option", text=agent[:40]))
    _edit_seats(change).append(SeatControl(civ, agent))
    _check_civs(change)


def remove_computer(change: Change, user: int) -> None:
    """Remove the computer that was added last."""
    change.seat_of(user)
    computers = [seat for seat, control in enumerate(change.match.controls) if control.computer]
    if not computers:
        raise Refused(cannot("no-computer-seated"))
    leave(change, computers[-1])


def start(change: Change, user: int, seed: str) -> None:
    change.seat_of(user)
    match = change.match
    civs = [control.civ for control in _edit_seats(change)]
    match.game, events = referee.new_game(seed, civs, match.settings.variants)
    match.status = "running"
    change.record(LogItem(events))
    change.post_board(Event("opening-board"))
