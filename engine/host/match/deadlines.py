"""What happens when a timer is due: reminders, warnings, lapsed answers, missed deadlines and the end of holidays."""

from engine.effects import windows
from engine.host.match import clocks, notices, pace, play, posts, seats
from engine.host.match.change import Change
from engine.host.match.state import Clock, Instant, PublicDebt, phase_key, step_key
from engine.model.actions import Action, Debt
from engine.model.steps import Part
from engine.rules import trade

MISSES_TO_LOSE_SEAT = 2


def fire_due(change: Change) -> None:
    """Do whatever has fallen due."""
    match = change.match
    _end_holidays(change)
    reminded: dict[posts.PingReason, list[PublicDebt]] = {"warning": [], "reminder": []}
    for debt in pace.owed(match):
        if debt not in pace.owed(match):  # handling an earlier one has paid it, or paused the game
            continue
        control = match.controls[debt.seat]
        secret_clock, clock = clocks.for_debt(control.secret_clock, debt), clocks.for_debt(control.clock, debt)
        if secret_clock and _passed(change, secret_clock.due):
            _lapse(change, debt)
        elif clock and _passed(change, clock.due):
            _miss_deadline(change, debt)
        elif clock and (reason := _take_reminder(change, debt.seat, clock)):
            reminded[reason].append(notices.public_debt(match, debt))
    if match.status != "running":
        return
    change.outbox += [posts.Ping(waits, reason) for reason, waits in reminded.items() if waits]
    if _passed(change, match.window_reminder):
        match.window_reminder = None
        if (window := windows.open_window(match.started)) and window.id == match.window.step:
            notices.ping_window(change, window)


def _passed(change: Change, time: Instant | None) -> bool:
    return time is not None and time <= change.now


def _end_holidays(change: Change) -> None:
    match = change.match
    for seat, control in enumerate(match.controls):
        if _passed(change, control.back_at) and not match.over:
            deserted = match.status == "paused" and not match.present
            (seats.resume if deserted else seats.mark_present)(change, seat)


def _take_reminder(change: Change, seat: int, clock: Clock) -> posts.PingReason | None:
    """Return the kind of reminder to send now, if any, and schedule the next. Quiet hours put both kinds off."""
    now, interval = change.now, change.match.settings.reminders
    warn = _passed(change, clock.warn_at)
    if not warn and not _passed(change, clock.remind_at):
        return None
    quiet = change.people[seat].preferences.quiet_seconds_left(change.wall)
    # A warning is sent all the same if the deadline would come before the morning.
    if quiet and not (warn and clock.due is not None and clock.due <= now + quiet):
        clock.warn_at = now + quiet if warn else clock.warn_at
        clock.remind_at = clock.remind_at and max(clock.remind_at, now + quiet)
        return None
    clock.remind_at = now + interval if interval else None
    if warn:
        clock.warn_at = None
    return "warning" if warn else "reminder"


def _answer_for(change: Change, seat: int, action: Action) -> None:
    change.match.last_actor = None
    play.act_for(change, seat, action, "host")


def _lapse(change: Change, debt: Debt) -> None:
    """Pass on an unanswered window, or decline unanswered offers. It does not count as a missed deadline."""
    change.match.controls[debt.seat].secret_clock = None
    if debt.kind == "respond":
        _answer_for(change, debt.seat, windows.PASS)
    else:
        for deal in trade.waiting_for(change.match.started, debt.seat):
            _answer_for(change, debt.seat, Action("decline", {"offer": deal.id}))


def _miss_deadline(change: Change, debt: Debt) -> None:
    """Have a computer stand in, or pause the game if everyone has missed one. Silence just refuses consent."""
    match, seat = change.match, debt.seat
    game, control = match.started, match.controls[seat]
    match.last_actor, control.clock = None, None
    if debt.kind == "consent":
        _answer_for(change, seat, Action("consent", {"answer": "forbid"}))
        return
    control.missed_deadlines += 1
    if all(match.controls[other].missed_deadlines for other in match.present):
        seats.pause(change)
    elif control.missed_deadlines >= MISSES_TO_LOSE_SEAT:
        control.absent = True
        change.tell("seat-taken-over", seat=seat)
    else:
        # What is missed during another seat's part must not cost this seat its own.
        part = game.part_in_play()
        control.stand_in_for = step_key(debt.step) if isinstance(part, Part) and part.seat != seat else phase_key(game)
        change.tell("deadline-missed", seat=seat)
