"""Seats people and computers, and starts the game. A player or an organiser may add computers and start."""

from msgspec.structs import replace

from engine import referee
from engine.ai.roster import CHOOSABLE
from engine.host.match import posts
from engine.host.match.change import Change, HostedMatch
from engine.host.match.people import Caller, Person
from engine.host.match.state import DAY, Computer, Instant, LogItem, Match, SeatControl
from engine.model.kinds import EXPANSIONS
from engine.model.messages import Event, Refused, cannot, require, say
from engine.model.state import OPTIONS, Variants
from engine.rules.setup import check_civs, most_players

TEACHING_AGENT = "easy"
IDLE_DAYS = 30
"""After this long without a change, anyone may cancel a lobby."""


def _edit_seats(change: Change) -> list[SeatControl]:
    """Return the lobby's seats to be changed, and have it posted again. Refuse once the game has started."""
    change.match.require_lobby()
    change.outbox.append(posts.Lobby())
    change.match.lobby_changed_at = change.now
    change.close_vote(say("vote-seats-changed"))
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


def kick(change: Change, caller: Caller, seat: int, user: int | None) -> None:
    """Remove a person, or with no `user` a computer, for the organiser. Refuse if another has that seat by now."""
    if not change.is_organiser(caller):
        raise Refused(cannot("no-needs-organiser"))
    if seat >= len(change.match.controls) or (change.people[seat].user if seat in change.people else None) != user:
        raise Refused(cannot("no-stale"))
    leave(change, seat)


def add_computer(change: Change, caller: Caller, agent: str, civ: str | None) -> None:
    change.actor(caller)
    if agent not in CHOOSABLE:
        raise Refused(cannot("no-not-an-option", text=agent[:40]))
    _edit_seats(change).append(SeatControl(civ, Computer(agent)))
    _check_civs(change)


def remove_computer(change: Change, caller: Caller) -> None:
    """Remove the computer that was added last."""
    change.actor(caller)
    computers = [seat for seat, control in enumerate(change.match.controls) if control.computer]
    if not computers:
        raise Refused(cannot("no-computer-seated"))
    leave(change, computers[-1])


def set_variant(change: Change, caller: Caller, name: str, wanted: bool) -> None:
    """Add an expansion or an option, or take it out. Refuse if a chosen civilization would go with it."""
    change.actor(caller)
    controls, settings = _edit_seats(change), change.match.settings
    if name not in (*EXPANSIONS, *OPTIONS):
        raise Refused(cannot("no-stale"))
    others = [each for each in settings.variants.chosen if each != name]
    settings.variants = Variants.named([*others, name] if wanted else others)
    for civ in (control.civ for control in controls):
        if civ and name in EXPANSIONS and civ not in settings.variants.ruleset.civilizations:
            raise Refused(cannot("no-expansion-in-use", civ=civ, item=f"variant-{name}"))
    _check_civs(change)


def is_idle(match: Match, now: Instant) -> bool:
    changed = match.lobby_changed_at
    return match.status == "lobby" and changed is not None and now - changed >= IDLE_DAYS * DAY


def seats_to_confirm(hosted: HostedMatch, caller: Caller) -> int:
    """Return how many free seats the caller must be asked about before starting. An organiser is not asked."""
    match = hosted.match
    if hosted.is_organiser(caller) or match.status != "lobby" or len(match.controls) == 1:
        return 0
    hosted.seat_of(caller.user)
    return most_players(match.settings.variants) - len(match.controls)


def start(change: Change, caller: Caller, seed: str) -> None:
    change.actor(caller)
    match = change.match
    civs = [control.civ for control in _edit_seats(change)]
    match.game, events = referee.new_game(seed, civs, match.settings.variants)
    match.status = "running"
    change.record(LogItem(events))
    if len(change.people) > 1:
        change.outbox.append(posts.Notice(Event("notification-advice")))
    change.post_board(Event("opening-board"))


def start_guided(change: Change, caller: Caller, seed: str) -> None:
    """Start a full game with no deadline for the lobby's only person, against `easy` in every other seat."""
    match, controls = change.match, change.match.controls
    match.require_lobby()
    change.seat_of(caller.user)
    if len(change.people) > 1:
        raise Refused(cannot("no-not-alone"))
    if len(controls) == 1:
        controls.append(SeatControl(presence=Computer(TEACHING_AGENT)))
    for control in controls:
        if control.computer:
            control.presence = Computer(TEACHING_AGENT)
    variants = Variants(expansions=match.settings.variants.expansions)
    match.settings = replace(match.settings, deadline=None, reminders=None, variants=variants, barbarians_by_hand=False)
    start(change, caller, seed)
