"""Gathering the players."""

from engine import referee
from engine.ai.roster import AGENTS
from engine.host.match import posts
from engine.host.match.change import Change
from engine.host.match.people import Person
from engine.host.match.state import Chair, Played
from engine.model.messages import Event, Refused, cannot, require
from engine.rules.setup import check_civs


def _open(change: Change) -> list[Chair]:
    if change.match.status != "lobby":
        raise Refused(cannot("no-already-started"))
    change.outbox.append(posts.Lobby())
    return change.match.chairs


def _check(change: Change) -> None:
    require(check_civs([chair.civ for chair in change.match.chairs], change.match.settings.variants))


def join(change: Change, person: Person, civ: str | None) -> None:
    """Take a seat, or change the civilization of one's own."""
    chairs = _open(change)
    if (seat := change.find_seat(person.user)) is None:
        change.people[len(chairs)] = person
        chairs.append(Chair(civ))
    else:
        chairs[seat].civ = civ
    _check(change)


def add_computer(change: Change, agent: str, civ: str | None) -> None:
    if agent not in AGENTS:
        raise Refused(cannot("no-not-an-option", text=agent[:40]))
    _open(change).append(Chair(civ, agent))
    _check(change)


def leave(change: Change, seat: int) -> None:
    del _open(change)[seat]
    change.people = {other - (other > seat): person for other, person in change.people.items() if other != seat}
    if not change.people:
        change.match.status = "ended"


def remove_computer(change: Change) -> None:
    seats = [seat for seat, chair in enumerate(change.match.chairs) if chair.computer]
    if not seats:
        raise Refused(cannot("no-computer-seated"))
    leave(change, seats[-1])


def start(change: Change, seed: str) -> None:
    match = change.match
    match.game, events = referee.new_game(seed, [chair.civ for chair in _open(change)], match.settings.variants)
    match.status = "running"
    change.record(Played(events))
    change.show_board(Event("opening-board"))
