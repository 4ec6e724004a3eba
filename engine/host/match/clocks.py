"""Starts, stops and extends the clocks of what people owe. deadlines.py acts when one runs out."""

from collections.abc import Iterable
from random import Random

from engine.effects import windows
from engine.host.match import pace
from engine.host.match.change import Change
from engine.host.match.state import (
    DAY,
    HOUR,
    MINUTE,
    BattleTime,
    Call,
    Match,
    Moment,
    OfferClock,
    PhaseClock,
    SealedPass,
    SeatControl,
    Window,
    WithdrawnCall,
    battle_number,
    duration,
)
from engine.model.actions import Debt
from engine.model.messages import Refused, cannot
from engine.rules import trade

ANSWER_SHARE = 1 / 6  # of the deadline, for interrupts, consent, offers and a vote to rewind
LEAST_ANSWER_TIME = 3 * MINUTE
LEAST_SHARE = 1 / 4  # of the deadline, for a card in a battle, a late turn at quick pace, and after an undo
WARNING_SHARE = 1 / 4  # of the time, left when the warning goes out
GRACE = 15 * MINUTE  # after an action, at most
MAX_EXTENSION = 7 * DAY
REPEAT_PING_AFTER = 10 * MINUTE  # sooner than this, the last ping stands for the same call made again
SEALED_PASS_SECONDS = (2 * MINUTE, 2 * HOUR)  # the least and the most that a certain pass is delayed
_PHASE_CLOCKS_KEPT = 3
_QUIET_STEP = 15 * MINUTE  # in every time zone, hours begin on a multiple of this


def call_for(control: SeatControl, debt: Debt) -> Call | None:
    """Return the seat's call if it is for this debt."""
    call = control.call
    return call if call and (call.step, call.kind) == (debt.step, debt.kind) else None


def answer_time(deadline: float) -> float:
    return max(deadline * ANSWER_SHARE, LEAST_ANSWER_TIME)


def _answer_due(change: Change, seats: Iterable[int]) -> float | None:
    """Return when a short answer is due. The quiet hours of these seats do not count, up to one deadline of them."""
    if not (deadline := change.match.settings.deadline):
        return None
    sleepers = [own for seat in seats if (own := change.people[seat].preferences).quiet]
    needed, waited, skipped = answer_time(deadline), 0.0, 0.0
    while sleepers and waited < needed and skipped < deadline:
        wall = change.wall + waited + skipped
        if quiet := max(own.quiet_seconds_left(wall) for own in sleepers):
            skipped += quiet
        else:
            waited += _QUIET_STEP - wall % _QUIET_STEP
    return change.now + needed + min(skipped, deadline)


def update(change: Change) -> None:
    """Start a clock for each new debt, and stop those of paid ones. While play is held they all stay as they are."""
    match = change.match
    match.held_since = None if match.clocks_run or match.over or not match.game else change.now
    if not match.playing:
        return
    _update_window(change)
    _update_phase_clock(change)
    for seat, control in enumerate(match.controls):
        debt = next((debt for debt in change.owed if debt.seat == seat and debt.kind != "respond"), None)
        if not (debt and call_for(control, debt)):
            _end_call(change, control)
            control.call = new_call(change, debt) if debt else None
        _update_offers(change, seat, control)


# A phase's one deadline


def _phase_due(match: Match) -> float | None:
    now = Moment.of(match.started)
    return next((clock.due for clock in match.phase_clocks if clock.moment == now), None) if match.quick else None


def _update_phase_clock(change: Change) -> None:
    """Start the deadline of a new phase at quick pace, and give it to those who are still asked for orders."""
    match, deadline = change.match, change.match.settings.deadline
    if not (match.quick and deadline and change.owed) or _phase_due(match):
        return
    match.phase_clocks = [*match.phase_clocks, PhaseClock(Moment.of(match.started), change.now + deadline)]
    del match.phase_clocks[:-_PHASE_CLOCKS_KEPT]
    for call in (control.call for control in match.controls):
        if call and call.kind == "orders" and call.told == "postponed":
            call.time_to_come = deadline
        elif call and call.kind == "orders":
            _set_due(change, call, max(deadline, (call.due or 0) - change.now))


# Calls


def _end_call(change: Change, control: SeatControl) -> None:
    if (call := control.call) and call.due and call.kind == "battle":
        control.battle_time = BattleTime(battle_number(change.match.started), call.due - change.now)


def _take_withdrawn(match: Match, debt: Debt) -> WithdrawnCall | None:
    """Remove and return what an undo has kept of this same call."""
    control, now = match.controls[debt.seat], Moment.of(match.started)
    found = next((old for old in control.withdrawn_calls if (old.moment, old.kind) == (now, debt.kind)), None)
    control.withdrawn_calls = [old for old in control.withdrawn_calls if old != found and not old.moment.precedes(now)]
    return found


def new_call(change: Change, debt: Debt, seconds: float | None = None) -> Call:
    """Make the call for a debt, with this much time or else with what its kind gets."""
    match, call = change.match, Call(debt.step, debt.kind)
    deadline, interval = match.settings.deadline, match.settings.reminders
    if withdrawn := _take_withdrawn(match, debt):
        call.pinged_at, seconds = withdrawn.pinged_at, withdrawn.seconds_left if seconds is None else seconds
    call.remind_at = change.now + interval if interval else None
    if deadline and debt.kind != "orders":
        _set_due(change, call, _full_time(change, debt, deadline) if seconds is None else seconds)
    elif deadline and (due := _phase_due(match)) and due > change.now:
        _set_due(change, call, due - change.now)
    return call


def _full_time(change: Change, debt: Debt, deadline: float) -> float:
    left = change.match.controls[debt.seat].battle_time
    if debt.kind == "battle" and left and left.battle == battle_number(change.match.started):
        return max(left.seconds, deadline * LEAST_SHARE)
    if debt.kind == "consent" and (due := _answer_due(change, [debt.seat])):
        return due - change.now
    phase = change.match.started.phase
    if (debt.kind == phase or phase == "setup") and (due := _phase_due(change.match)):
        return max(due - change.now, deadline * LEAST_SHARE)
    return deadline


def _set_due(change: Change, call: Call, seconds: float) -> None:
    call.due, call.warn_at = change.now + seconds, change.now + seconds * (1 - WARNING_SHARE)


def postpone(change: Change, call: Call) -> None:
    """Keep the time of a call whose person has yet to be told, for `start_postponed`."""
    call.told, call.time_to_come = "postponed", call.due and call.due - change.now
    call.due = call.warn_at = call.remind_at = None


def start_postponed(change: Change, call: Call) -> None:
    interval, seconds, call.time_to_come = change.match.settings.reminders, call.time_to_come, None
    call.remind_at = change.now + interval if interval else None
    if seconds is not None:
        _set_due(change, call, seconds)


def time_left(change: Change) -> dict[int, float]:
    """Return the seconds that each seat has left for its call."""
    calls = enumerate(control.call for control in change.match.controls)
    return {seat: max(0.0, call.due - change.now) for seat, call in calls if call and call.due}


def allow_next_action(change: Change, seat: int) -> None:
    """Keep the deadline off someone who has just acted: for a moment, or for a whole card's time in a battle."""
    call, deadline = change.match.controls[seat].call, change.match.settings.deadline
    if call and call.due and deadline:
        least = deadline * LEAST_SHARE
        call.due = max(call.due, change.now + (least if call.kind == "battle" else min(GRACE, least)))


def raise_once_a_phase(change: Change, control: SeatControl) -> None:
    """After an undo, give a seat time to think again. It gets that once a phase."""
    call, deadline, now = control.call, change.match.settings.deadline, Moment.of(change.match.started)
    if call and call.due and deadline and control.raised_in != now and call.due < change.now + deadline * LEAST_SHARE:
        _set_due(change, call, deadline * LEAST_SHARE)
        control.raised_in = now


# Interrupts and offers


def _update_window(change: Change) -> None:
    match, game = change.match, change.match.started
    awaited = [debt.seat for debt in change.owed if debt.kind == "respond"]
    if not (awaited and (step := windows.open_window(game))):
        match.window = None
        return
    if not match.window or match.window.step != step.id:
        match.window = Window(step.id, _answer_due(change, pace.pinged_for(match, step)))
    window = match.window
    # Only sealed interrupts wait for a seat that is sure to pass.
    sure = [seat for seat in awaited if game.variants.sealed_interrupts and not pace.may_answer(match, seat)]
    kept = {each.seat: each for each in window.passes}
    window.passes = [kept.get(seat) or _sealed_pass(change, step.id, seat) for seat in sure]


def join_window(change: Change, seat: int) -> None:
    """Have the open window announced again for someone who has only now come to a seat, with time to answer it."""
    window, step = change.match.window, windows.open_window(change.match.started)
    if window and step and seat in pace.pinged_for(change.match, step):
        window.first_ping = None
        window.due = window.due and max(window.due, _answer_due(change, [seat]) or 0)


def _sealed_pass(change: Change, step: int, seat: int) -> SealedPass:
    (least, most), deadline = SEALED_PASS_SECONDS, change.match.settings.deadline
    most = min(most, answer_time(deadline)) if deadline else most
    return SealedPass(seat, change.now + Random(f"{change.match.started.seed}/{step}/{seat}").uniform(least, most))


def _update_offers(change: Change, seat: int, control: SeatControl) -> None:
    """Keep a clock for each offer that the seat has to answer. That is only in Trade, and new terms get a new one."""
    asked = control.call and control.call.kind == "trade"
    earlier = {clock.offer: clock for clock in control.offer_clocks}
    waiting = trade.waiting_for(change.match.started, seat) if asked else ()
    control.offer_clocks = [earlier.get(deal.id) or OfferClock(deal.id) for deal in waiting]


def start_offers(change: Change, seat: int) -> None:
    """Start the clocks of the offers that a seat is now being told of. Its call lasts at least as long."""
    control = change.match.controls[seat]
    for clock in control.offer_clocks:
        if not clock.told:
            clock.told, clock.due = True, _answer_due(change, [seat])
        if control.call and control.call.due and clock.due:
            control.call.due = max(control.call.due, clock.due)


def just_pinged(change: Change, pinged_at: float | None) -> bool:
    return pinged_at is not None and change.now - pinged_at < REPEAT_PING_AFTER


# At the table's wish


def extend(change: Change, actor: int, seconds: float) -> None:
    """Give more time to everyone on a clock. A seat may give it to itself once for each decision."""
    match = change.match
    game = match.require_running()
    calls = {seat: each.call for seat, each in enumerate(match.controls) if each.call and each.call.due}
    window = match.window if match.window and match.window.due else None
    if not calls and not window:
        raise Refused(cannot("no-deadline-running"))
    if (actor in calls and calls[actor].extended) or (window and actor in window.extended_by):
        raise Refused(cannot("no-extended-already"))
    for seat, call in calls.items():
        assert call.due
        _set_due(change, call, call.due + seconds - change.now)
        call.extended |= seat == actor
        for offer in match.controls[seat].offer_clocks:
            offer.due = offer.due and offer.due + seconds
    for clock in match.phase_clocks:
        clock.due += seconds * (clock.moment == Moment.of(game))
    if window and window.due and (step := windows.open_window(game)):
        window.due += seconds
        window.extended_by += [actor] * (actor in pace.pinged_for(match, step))
    change.tell("time-extended", seat=actor, time=duration(seconds))


def set_deadline(change: Change, seconds: float | None) -> None:
    """Change the deadline. Running clocks stay as they are; those who had none are called again, with one."""
    match = change.match
    had_none, match.settings.deadline = not match.settings.deadline, seconds
    change.refresh_status()
    if seconds and had_none:
        match.window = None
        for control in match.controls:
            control.call, control.offer_clocks = None, []
    elif not seconds:
        match.phase_clocks = []
        if match.window:
            match.window.due = None
        for control in match.controls:
            control.battle_time = None
            for offer in control.offer_clocks:
                offer.due = None
            if control.call:
                control.call.due = control.call.warn_at = control.call.time_to_come = None


def restart_reminders(change: Change) -> None:
    """Follow a new interval between reminders, counting from now."""
    match, interval = change.match, change.match.settings.reminders
    for timed in (match.window, match.vote, *(control.call for control in match.controls)):
        if timed:
            timed.remind_at = change.now + interval if interval else None


def set_channel_open(change: Change, is_open: bool) -> None:
    """Record whether the channel takes posts. While it does not, nobody can be called, so the clocks stand still."""
    change.match.channel = "open" if is_open else "refusing"
