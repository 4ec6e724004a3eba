"""Starts, stops and extends the clocks of what people owe. deadlines.py acts when one runs out."""

from random import Random

from engine.effects import windows
from engine.host.match import pace
from engine.host.match.change import Change
from engine.host.match.state import (
    HOUR,
    NO_BATTLE_TIME,
    BattleTime,
    Clock,
    SeatControl,
    WindowClock,
    battle_number,
    debt_key,
)
from engine.model.actions import Debt
from engine.model.messages import Refused, cannot
from engine.model.state import Game
from engine.model.steps import Announced
from engine.rules import trade

ANSWER_SHARE = 1 / 6  # of the deadline, for interrupts, consent and offers
WARNING_SHARE = 1 / 4  # of the time, left when the warning goes out
MAX_EXTENSION = 7 * 24 * HOUR
SEALED_PASS_SECONDS = (120.0, 2 * HOUR)  # the least and the most that a certain pass is delayed


def for_debt(clock: Clock | None, debt: Debt) -> Clock | None:
    """Return the clock if it is running for this debt."""
    return clock if clock and clock.debt == debt_key(debt.step, debt.kind) else None


def update(change: Change) -> Announced | None:
    """Start a clock for each new debt and stop those of paid ones. Return the window, if one has newly opened."""
    opened = _update_window(change)
    for seat, control in enumerate(change.match.controls):
        own = [debt for debt in change.owed if debt.seat == seat]
        _set_clock(change, control, next((debt for debt in own if debt.kind != "respond"), None))
        _set_secret_clock(change, control, _secret_debt(change.match.started, own) if own else None)
    return opened


def _update_window(change: Change) -> Announced | None:
    match = change.match
    if not any(debt.kind == "respond" for debt in change.owed):
        match.window_reminder = None
    elif (window := windows.open_window(match.started)) and match.window.step != window.id:
        limit = match.settings.deadline
        match.window = WindowClock(window.id, change.now + limit * ANSWER_SHARE if limit else None)
        return window
    return None


def _new_clock(change: Change, debt: Debt) -> Clock:
    match, now = change.match, change.now
    control, clock, limit = match.controls[debt.seat], Clock(debt_key(debt.step, debt.kind)), match.settings.deadline
    if change.rewound_to is not None and (earlier := for_debt(control.last_clock, debt)):
        return earlier  # an undo buys no time
    if match.settings.reminders:
        clock.remind_at = now + match.settings.reminders
    if limit and debt.kind != "orders":
        if debt.kind == "battle" and control.battle_time.battle == battle_number(match.started):
            limit = control.battle_time.seconds
        elif debt.kind == "consent":
            limit *= ANSWER_SHARE
        clock.due, clock.warn_at = now + limit, now + limit * (1 - WARNING_SHARE)
    return clock


def _set_clock(change: Change, control: SeatControl, debt: Debt | None) -> None:
    clock = control.clock
    if debt and for_debt(clock, debt):
        return
    if clock and clock.due and clock.debt.endswith("battle"):
        control.battle_time = BattleTime(battle_number(change.match.started), max(0.0, clock.due - change.now))
    control.clock = _new_clock(change, debt) if debt else None
    control.last_clock = clock or control.last_clock


def _secret_debt(game: Game, debts: list[Debt]) -> Debt | None:
    """Find, among one seat's debts, an interrupt or an offer to answer."""
    offered = (debt for debt in debts if debt.kind == "trade" and trade.waiting_for(game, debt.seat))
    return next((debt for debt in debts if debt.kind == "respond"), None) or next(offered, None)


def _set_secret_clock(change: Change, control: SeatControl, debt: Debt | None) -> None:
    """Time an interrupt or an offer on a clock of its own, because the public one would give it away."""
    if not debt:
        control.secret_clock = None
    elif not for_debt(control.secret_clock, debt):
        game, limit = change.match.started, change.match.settings.deadline
        due = change.match.window.due if debt.kind == "respond" else limit and change.now + limit * ANSWER_SHARE
        # Only sealed interrupts wait for a seat that is sure to pass.
        if debt.kind == "respond" and not (
            windows.can_respond(game, debt.seat) and pace.wants_to_answer(game, debt.seat, control)
        ):
            least, most = SEALED_PASS_SECONDS
            most = min(most, limit * ANSWER_SHARE) if limit else most
            due = change.now + Random(f"{game.seed}/{debt.step}/{debt.seat}").uniform(least, most)
        control.secret_clock = Clock(debt_key(debt.step, debt.kind), due)


def extend(change: Change, seat: int, seconds: float) -> None:
    """Give more time to everyone on the clock. A seat may give it to itself once for each decision."""
    match = change.match
    match.require_running()
    running = {other: each.clock for other, each in enumerate(match.controls) if each.clock and each.clock.due}
    if not running:
        raise Refused(cannot("no-deadline-running"))
    if seat in running and running[seat].extended:
        raise Refused(cannot("no-extended-already"))
    for other, clock in running.items():
        assert clock.due
        clock.due += seconds
        clock.warn_at = clock.due - (clock.due - change.now) * WARNING_SHARE
        clock.extended |= other == seat
    change.tell("deadline-extended", seat=seat, hours=round(seconds / HOUR))


def restart_deadlines(change: Change) -> None:
    """Follow a new deadline. A shorter one starts with the next decision, so that it cannot be sprung on anyone."""
    match = change.match
    match.forget_window()
    for control in match.controls:
        control.secret_clock, control.battle_time = None, NO_BATTLE_TIME
    for debt in pace.owed(match):
        control = match.controls[debt.seat]
        if old := for_debt(control.clock, debt):
            control.clock = new = _new_clock(change, debt)
            if old.due and new.due and old.due > new.due:
                new.due, new.warn_at = old.due, old.warn_at


def restart_reminders(change: Change) -> None:
    """Follow a new interval between reminders, counting from now."""
    match, interval = change.match, change.match.settings.reminders
    match.window_reminder = change.now + interval if interval else None
    for control in match.controls:
        if control.clock:
            control.clock.remind_at = match.window_reminder
