"""Seats people and computers, and starts the game. A player or an organiser may add computers and start."""

from random import Random

from msgspec.structs import replace

from engine import referee
from engine.ai.roster import CHOOSABLE
from engine.host.match import posts, results
from engine.host.match.change import Change, HostedMatch
from engine.host.match.people import Caller, Person
from engine.host.match.state import DAY, Computer, Instant, LogItem, Match, MatchSettings, SeatControl
from engine.model.kinds import EXPANSIONS
from engine.model.messages import Event, Refusal, Refused, cannot, require, say
from engine.model.state import OPTIONS, Variants
from engine.rules.setup import check_civs, most_players

TEACHING_AGENT = "easy"
IDLE_DAYS = 30
"""After this long without a change, anyone may cancel a lobby."""
MAX_INVITATIONS = 20  # to one lobby


def _edit_seats(change: Change) -> list[SeatControl]:
    """Return the lobby's seats to be changed, and have it posted again. Refuse once the game has started."""
    change.match.require_lobby()
    change.outbox.append(posts.Lobby())
    change.match.lobby_changed_at = change.now
    change.close_vote(say("vote-seats-changed"))
    return change.match.controls


def _check_civs(change: Change) -> None:
    require(check_seats(change.match.settings, [control.civ for control in change.match.controls]))


def check_seats(settings: MatchSettings, civs: list[str | None]) -> Refusal | None:
    """Check that these seats, with those that the lobby waits for, can play together."""
    return check_civs([*civs, *[None] * ((settings.starts_with or 0) - len(civs))], settings.variants)


def free_seats(match: Match) -> int:
    """Return how many more can join. A rematch takes nobody new until its own players have answered."""
    if match.status != "lobby" or match.unconfirmed:
        return 0
    return (match.settings.starts_with or most_players(match.settings.variants)) - len(match.controls)


def _add_seat(change: Change, control: SeatControl) -> None:
    if change.match.unconfirmed:
        raise Refused(cannot("no-rematch-pending"))
    change.match.controls.append(control)


def join(change: Change, person: Person, civ: str | None) -> None:
    """Seat a person, or change the civilization of their seat. With None it is dealt at random."""
    controls = _edit_seats(change)
    if (seat := change.find_seat(person.user)) is None:
        change.people[len(controls)] = person
        _add_seat(change, SeatControl(civ))
    else:
        controls[seat].civ, controls[seat].unconfirmed = civ, False
    _check_civs(change)


def join_without_choosing(change: Change, person: Person) -> None:
    """Seat a person with a random civilization, or confirm the seat that they have."""
    seat = change.find_seat(person.user)
    if seat is None or change.match.status != "lobby":
        join(change, person, None)
    elif seat in change.match.unconfirmed:
        join(change, person, change.match.controls[seat].civ)


def would_start_unchosen(hosted: HostedMatch, user: int) -> bool:
    """Tell whether the user's joining would start the game before they could choose a civilization."""
    settings = hosted.match.settings
    last = settings.starts_with and free_seats(hosted.match) == 1 and hosted.find_seat(user) is None
    return bool(last) and not settings.variants.deals_civs


def invite(change: Change, caller: Caller, user: int) -> None:
    """Have someone pinged to join. A lobby pings nobody twice."""
    match = change.match
    match.require_lobby()
    change.actor(caller)
    if change.find_seat(user) is not None:
        raise Refused(cannot("no-already-seated"))
    if user in change.invited.values():
        raise Refused(cannot("no-already-invited"))
    if not free_seats(match):
        raise Refused(cannot("no-rematch-pending" if match.unconfirmed else "no-lobby-full"))
    if match.last_invitation >= MAX_INVITATIONS:
        raise Refused(cannot("no-too-many-invitations", most=MAX_INVITATIONS))
    match.last_invitation += 1
    change.invited[match.last_invitation], match.lobby_changed_at = user, change.now
    change.outbox.append(posts.Invitation(match.last_invitation))


def leave(change: Change, seat: int) -> None:
    """Remove a seat and close the gap. The last person to leave ends the match."""
    match = change.match
    del _edit_seats(change)[seat]
    change.people = {other - (other > seat): person for other, person in change.people.items() if other != seat}
    if not change.people:
        match.status = "ended"
    elif match.rematch_of and match.settings.starts_with:
        match.settings.starts_with = None  # those who have confirmed did so for another table
        confirmed = [each for each in change.people if each not in match.unconfirmed]
        change.outbox.append(posts.Alert(confirmed, Event("rematch-short")))  # and not logged, as news of the game


def kick(change: Change, caller: Caller, seat: int, user: int | None) -> None:
    """Remove a person, or with no `user` a computer, for the organiser. Refuse if another has that seat by now."""
    if not change.is_organiser(caller):
        raise Refused(cannot("no-needs-organiser"))
    _require_seated(change, seat, user)
    leave(change, seat)


def _require_seated(change: Change, seat: int, user: int | None) -> None:
    if seat >= len(change.match.controls) or (change.people[seat].user if seat in change.people else None) != user:
        raise Refused(cannot("no-stale"))


def move_up(change: Change, caller: Caller, seat: int, user: int | None) -> None:
    """Swap a person, or with no `user` a computer, with the seat before. The order is then no longer random."""
    change.actor(caller)
    order = list(range(len(_edit_seats(change))))
    _require_seated(change, seat, user)
    order[seat - 1], order[seat] = order[seat], order[seat - 1]
    _reseat(change, order)
    change.match.settings.random_seats = False


def _reseat(change: Change, order: list[int]) -> None:
    change.match.controls = [change.match.controls[old] for old in order]
    change.people = {new: change.people[old] for new, old in enumerate(order) if old in change.people}


def set_random_seats(change: Change, caller: Caller, wanted: bool) -> None:
    change.actor(caller)
    _edit_seats(change)
    change.match.settings.random_seats = wanted


def set_starts_with(change: Change, caller: Caller, seats: int | None) -> None:
    """Have the lobby start by itself once more have joined, or with None only when someone starts it."""
    change.actor(caller)
    seated = len(_edit_seats(change))
    if change.match.unconfirmed:
        raise Refused(cannot("no-rematch-pending"))
    if seats is not None and seats <= seated:
        raise Refused(cannot("no-stale"))
    change.match.settings.starts_with = seats
    _check_civs(change)


def add_computer(change: Change, caller: Caller, agent: str, civ: str | None) -> None:
    change.actor(caller)
    if agent not in CHOOSABLE:
        raise Refused(cannot("no-not-an-option", text=agent[:40]))
    _edit_seats(change)
    _add_seat(change, SeatControl(civ, presence=Computer(agent)))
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
    if hosted.is_organiser(caller) or match.status != "lobby" or len(match.controls) == 1 or match.unconfirmed:
        return 0
    hosted.seat_of(caller.user)
    return free_seats(match)


def start(change: Change, caller: Caller, seed: str) -> None:
    change.actor(caller)
    if change.match.unconfirmed:
        raise Refused(cannot("no-rematch-pending"))
    _start(change, seed)


def start_if_full(change: Change, seed: str) -> None:
    """Start a lobby that was to start by itself, once all its seats are taken and confirmed."""
    match = change.match
    if match.status == "lobby" and len(match.controls) == match.settings.starts_with and not match.unconfirmed:
        _start(change, seed)


def _start(change: Change, seed: str) -> None:
    match, seats = change.match, len(_edit_seats(change))
    if match.settings.random_seats:
        _reseat(change, Random(f"{seed}/seats").sample(range(seats), seats))
    match.game, events = referee.new_game(seed, [control.civ for control in match.controls], match.settings.variants)
    match.status, match.rated = "running", results.would_be_rated(match)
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
