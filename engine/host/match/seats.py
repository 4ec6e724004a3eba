"""People coming and going, and the game pausing, resuming and ending."""

from engine.host.match import clocks, lobby, notices, pace, posts, results
from engine.host.match.change import CANDIDATE, Change
from engine.host.match.people import Person
from engine.host.match.state import (
    DAY,
    Computer,
    Late,
    LeftServer,
    Match,
    OnHoliday,
    PauseReminder,
    Playing,
    SeatControl,
    TakenOver,
)
from engine.model.messages import ORGANISER, Event, Refused, cannot

FIRST_PAUSE_REMINDER = 7 * DAY


def mark_present(change: Change, seat: int) -> None:
    """Give a seat back to its person, and forget their missed deadlines and their holiday."""
    control = change.match.controls[seat]
    if control.absent:
        change.tell("seat-returned", seat=seat)
    returns, control.presence = not control.present, Playing()
    if returns:
        clocks.join_window(change, seat)


def mark_left_server(change: Change, user: int) -> None:
    """Stop waiting for someone who is no longer on the server."""
    match, seat = change.match, change.find_seat(user)
    if seat is None or match.over or isinstance(match.controls[seat].presence, LeftServer):
        return
    if match.status == "lobby":
        lobby.leave(change, seat)
    else:
        match.controls[seat].presence = LeftServer()
        change.tell("seat-left-server", seat=seat)


def set_holiday(change: Change, seat: int, days: int) -> None:
    """Lend a seat to the computer for some days; its orders are still played. With 0 days, end the holiday."""
    if not days:
        mark_present(change, seat)
        return
    change.match.require_in_play()
    change.match.controls[seat].presence = OnHoliday(change.now + days * DAY)
    change.tell("seat-on-holiday", seat=seat, days=days)


def end_holiday(change: Change, seat: int) -> None:
    """End a holiday, and resume the game if it was paused for lack of players."""
    match = change.match
    if isinstance(match.controls[seat].presence, OnHoliday) and not match.over:
        deserted = match.status == "paused" and not match.present
        mark_present(change, seat)
        if deserted:
            resume(change, seat)


def resign(change: Change, seat: int) -> None:
    """Give a seat to the computer for good, since the game has no elimination. The last person to go ends it."""
    change.match.require_in_play()
    _vacate(change, seat, SeatControl(presence=Computer(pace.STAND_IN)))
    change.tell("seat-resigned", seat=seat)
    if not change.holders:
        end(change)
    elif (last := results.last_one_left(change)) is not None:
        change.tell("last-one-left", seat=last)


def forget(change: Change, user: int) -> None:
    """Take a person out of the match, whatever its status."""
    if (candidate := change.people.get(CANDIDATE)) and candidate.user == user:
        del change.people[CANDIDATE]
    if (seat := change.find_seat(user)) is None:
        pass
    elif change.match.status == "lobby":
        lobby.leave(change, seat)
    elif change.match.over:
        _vacate(change, seat, SeatControl(presence=Computer(pace.STAND_IN)))
    else:
        resign(change, seat)


def _vacate(change: Change, seat: int, control: SeatControl) -> None:
    """Take a seat from whoever has it, with their orders and their part in the open vote."""
    match = change.match
    control.orders_version = match.controls[seat].orders_version + 1
    control.rewind_round = match.controls[seat].rewind_round
    match.controls[seat] = control
    change.unseat(seat)
    change.refresh_status()
    if vote := match.vote:
        vote.agreed = [other for other in vote.agreed if other != seat]
        vote.pinged = [other for other in vote.pinged if other != seat]


def replace(change: Change, seat: int, person: Person, willing: bool = True) -> None:
    """Give a seat, with its secrets, to someone else, who starts with a full clock.

    That is a loss for its holder, unless they were still playing it and were not `willing`.
    """
    check_newcomer(change, person)
    if not willing and not abandoned(change.match.controls[seat]):
        change.removed.append(change.people[seat].user)
    _vacate(change, seat, SeatControl())
    change.people[seat] = person
    change.match.undo_points = []
    clocks.join_window(change, seat)
    change.alert([seat], Event("seat-replaced", {"seat": seat}))


def abandoned(control: SeatControl) -> bool:
    """Tell whether the table may vote a seat away: a computer has it, or its player is late or gone."""
    return isinstance(control.presence, Computer | Late | TakenOver | LeftServer)


def check_newcomer(change: Change, person: Person) -> None:
    """Refuse unless this person could take over a seat now."""
    change.match.require_in_play()
    if change.find_seat(person.user) is not None:
        raise Refused(cannot("no-already-seated"))


# Pausing


def worth_calling(match: Match) -> list[int]:
    """List the seats whose people could take a paused game up again."""
    presences = enumerate(control.presence for control in match.controls)
    return [seat for seat, presence in presences if isinstance(presence, Playing | Late | TakenOver)]


def time_pause(change: Change) -> None:
    """Keep a reminder for as long as the game is paused, unless it has reminders off."""
    match = change.match
    if match.status != "paused" or not match.settings.reminders:
        match.pause_reminder = None
    elif not match.pause_reminder:
        match.pause_reminder = PauseReminder(change.now + FIRST_PAUSE_REMINDER, FIRST_PAUSE_REMINDER)


def pause(change: Change, actor: int) -> None:
    """Stop the play and the clocks."""
    change.match.require_running()
    change.match.status = "paused"
    change.tell("paused", seat=actor)


def pause_by_itself(change: Change) -> None:
    """Pause a game that nobody is playing, so that computers do not play it out."""
    change.match.status = "paused"
    change.alert(worth_calling(change.match), Event("paused-by-itself"))


def resume(change: Change, actor: int) -> None:
    """Go on, with the time that everyone had left. Any player may, so that a pause cannot be used to block a game."""
    match = change.match
    if match.status != "paused":
        raise Refused(cannot("no-not-paused"))
    if actor != ORGANISER:
        mark_present(change, actor)
    if not match.present:
        raise Refused(cannot("no-nobody-present"))
    match.status = "running"
    notices.call_again(change)
    change.tell("resumed", seat=actor)


def end(change: Change) -> None:
    """End the match before any victory. If one person is left in it, that is their win."""
    change.match.require_not_over()
    if change.match.status == "lobby":
        change.outbox.append(posts.Lobby())
    change.match.status = "ended"
    if change.match.game:
        change.alert(list(change.holders.values()), _ending(change))
    else:
        change.tell("game-ended")


def _ending(change: Change) -> Event:
    """Say who has ended a game, if one did so alone, and who wins by that."""
    by, last = change.ended_by, results.last_one_left(change, change.ended_by)
    if last is None:
        return Event("game-ended") if by is None else Event("game-ended-by", {"seat": by})
    if by is not None and by in change.holders.values():
        return Event("game-conceded", {"seat": by, "other": last})
    return Event("game-forfeited", {"seat": last})
