"""Deadlines, reminders and pings: nobody is left guessing, and nobody blocks a game."""

from random import Random

from engine import referee
from engine.effects import windows
from engine.host.match import pace, play, posts, seats
from engine.host.match.change import Change
from engine.host.match.state import HOUR, Chair, Clock, Match, Played, Standing, Wait, battle_number, moment
from engine.model.actions import Action, Debt
from engine.model.messages import Refused, cannot
from engine.model.state import Game
from engine.model.steps import Announced, Part
from engine.rules import trade

SHORT = 1 / 6  # of the deadline, for interrupts and offers
WARNING = 1 / 4  # of the time, left when the warning goes out
MISSES_TO_LOSE_SEAT = 2
MAX_EXTENSION = 7 * 24 * HOUR
SEALED_DELAY = (120.0, 2 * HOUR)
STILL_THERE = 5.0  # seconds after a click in which its reply makes a ping needless


def _name(debt: Debt) -> str:
    return f"{debt.step} {debt.kind}"


def _start(change: Change, debt: Debt) -> Clock:
    match, now = change.match, change.now
    chair, clock, limit = match.chairs[debt.seat], Clock(_name(debt)), match.settings.deadline
    if change.rewound_to is not None and chair.last_clock and chair.last_clock.debt == clock.debt:
        return chair.last_clock  # an undo buys no time
    if match.settings.reminders:
        clock.remind_at = now + match.settings.reminders
    if limit and debt.kind != pace.ORDERS:
        if debt.kind == "battle" and chair.battle_time[0] == battle_number(match.started):
            limit = chair.battle_time[1]
        elif debt.kind == "consent":
            limit *= SHORT
        clock.due, clock.warn_at = now + limit, now + limit * (1 - WARNING)
    return clock


def _set_clock(change: Change, chair: Chair, debt: Debt | None) -> None:
    clock = chair.clock
    if clock and debt and clock.debt == _name(debt):
        return
    if clock and clock.due and clock.debt.endswith("battle"):
        chair.battle_time = (battle_number(change.match.started), max(0.0, clock.due - change.now))
    chair.clock = _start(change, debt) if debt else None
    chair.last_clock = clock or chair.last_clock


def _lapsing(game: Game, debts: list[Debt]) -> Debt | None:
    """Of one seat's debts, an interrupt or an offer to answer."""
    offered = (debt for debt in debts if debt.kind == "trade" and trade.waiting_for(game, debt.seat))
    return next((debt for debt in debts if debt.kind == "respond"), None) or next(offered, None)


def _set_lapse(change: Change, chair: Chair, debt: Debt | None) -> None:
    """These have a clock of their own, because the public one would give them away."""
    if not debt:
        chair.lapse = None
    elif not chair.lapse or chair.lapse.debt != _name(debt):
        game, limit = change.match.started, change.match.settings.deadline
        due = change.match.window[1] if debt.kind == "respond" else limit and change.now + limit * SHORT
        # Only sealed interrupts wait for a seat that is sure to pass.
        if debt.kind == "respond" and not (
            windows.can_respond(game, debt.seat) and pace.wants_to_answer(game, debt.seat, chair)
        ):
            longest = min(SEALED_DELAY[1], limit * SHORT) if limit else SEALED_DELAY[1]
            due = change.now + Random(f"{game.seed}/{debt.step}/{debt.seat}").uniform(SEALED_DELAY[0], longest)
        chair.lapse = Clock(_name(debt), due)


def _call_window(change: Change, window: Announced) -> None:
    """The same words for every seat that might answer, so that neither the ping nor its reminder names a holder."""
    match, interval = change.match, change.match.settings.reminders
    called = [seat for seat in windows.might_respond(match.started, window) if seat in match.present]
    change.outbox.append(posts.Window(called, window.summary, match.window[1]))
    if interval:
        quiet = (change.people[seat].preferences.quiet_for(change.wall + interval) for seat in called)
        match.window_reminder = change.now + interval + max(quiet, default=0)


def wind(change: Change) -> list[Debt]:
    """Set the clocks for what people owe now, tell them, and give what they owe."""
    match = change.match
    debts = pace.owed(match)
    if not any(debt.kind == "respond" for debt in debts):
        match.window_reminder = None
    elif (window := windows.open_window(match.started)) and match.window[0] != window.id:
        limit = match.settings.deadline
        match.window = (window.id, change.now + limit * SHORT if limit else None)
        _call_window(change, window)
    pings = []
    for seat, chair in enumerate(match.chairs):
        own = [debt for debt in debts if debt.seat == seat]
        public = [debt for debt in own if debt.kind != "respond"]
        _set_clock(change, chair, public[0] if public else None)
        _set_lapse(change, chair, _lapsing(match.started, own) if own else None)
        if debt := _to_call(change, seat, public):
            pings.append(_wait(match, debt))
    if pings:
        change.outbox.append(posts.Ping(pings))
    # While a computer thinks the status would only flicker.
    thinking = match.standing and pace.computer_turn(match)
    if match.game and not thinking and (standing := _standing(match, debts)) != match.standing:
        match.standing = standing
        change.outbox.append(posts.Status(standing))
    return debts


def _to_call(change: Change, seat: int, debts: list[Debt]) -> Debt | None:
    """The debt to ping this seat for: each once, and none that its own click has just shown it."""
    match, chair = change.match, change.match.chairs[seat]
    if not debts:
        chair.called_for = ""
        return None
    debt, game = debts[0], match.started
    if chair.called_for == _name(debt):
        return None
    asked_ahead = chair.pinged and chair.called_for == f"{debt.step} {pace.ORDERS}"
    looking = match.last_actor == seat and change.now - chair.acted_at < STILL_THERE
    same_part = debt.kind not in (game.phase, pace.ORDERS) or chair.acted_in == moment(game)
    chair.called_for, chair.pinged = _name(debt), not (looking and same_part)
    return debt if chair.pinged and not asked_ahead else None


def _wait(match: Match, debt: Debt) -> Wait:
    clock = match.chairs[debt.seat].clock
    return Wait(debt.seat, debt.kind, clock.due if clock and clock.debt == _name(debt) else None)


def _standing(match: Match, debts: list[Debt]) -> Standing:
    game = match.started
    window = windows.open_window(game) if match.status == "running" else None
    return Standing(
        match.status,
        game.round,
        game.phase,
        [_wait(match, debt) for debt in debts if debt.kind != "respond"],
        window.summary if window else None,
        match.window[1] if window else None,
        [seat for seat, chair in enumerate(match.chairs) if chair.absent],
    )


def wake_at(match: Match) -> float | None:
    """When the host next has something to do for this game."""
    if pace.computer_turn(match):
        return 0
    times: list[float | None] = []
    if match.status == "running" or (match.status == "paused" and not match.present):
        times += [chair.back_at for chair in match.chairs]
    if match.status == "running":
        clocks = [clock for chair in match.chairs for clock in (chair.clock, chair.lapse) if clock]
        times += [match.window_reminder, *(t for clock in clocks for t in (clock.due, clock.warn_at, clock.remind_at))]
    return min((time for time in times if time is not None), default=None)


def tick(change: Change) -> None:
    """Do whatever has fallen due."""
    match, now = change.match, change.now
    for seat, chair in enumerate(match.chairs):
        if chair.back_at is not None and chair.back_at <= now and not match.over:
            deserted = match.status == "paused" and not match.present
            (seats.resume if deserted else seats.welcome_back)(change, seat)
    nudges: dict[str, list[Wait]] = {"warning": [], "reminder": []}
    for debt in pace.owed(match):
        chair = match.chairs[debt.seat]
        lapse, clock = (each if each and each.debt == _name(debt) else None for each in (chair.lapse, chair.clock))
        if debt not in pace.owed(match):
            continue
        if lapse and lapse.due is not None and lapse.due <= now:
            _lapse(change, debt)
        elif clock and clock.due is not None and clock.due <= now:
            _expire(change, debt)
        elif clock and (reason := _nudge(change, debt.seat, clock)):
            nudges[reason].append(_wait(match, debt))
    if match.status != "running":
        return
    change.outbox += [posts.Ping(waits, reason) for reason, waits in nudges.items() if waits]
    if match.window_reminder is not None and match.window_reminder <= now:
        match.window_reminder = None
        if (window := windows.open_window(match.started)) and window.id == match.window[0]:
            _call_window(change, window)


def _nudge(change: Change, seat: int, clock: Clock) -> str | None:
    now, interval = change.now, change.match.settings.reminders
    warn = clock.warn_at is not None and clock.warn_at <= now
    if not warn and (clock.remind_at is None or clock.remind_at > now):
        return None
    quiet = change.people[seat].preferences.quiet_for(change.wall)
    # A warning waits for the morning too, unless the deadline would come first.
    if quiet and not (warn and clock.due is not None and clock.due <= now + quiet):
        clock.warn_at = now + quiet if warn else clock.warn_at
        clock.remind_at = clock.remind_at and max(clock.remind_at, now + quiet)
        return None
    clock.remind_at = now + interval if interval else None
    if warn:
        clock.warn_at = None
    return "warning" if warn else "reminder"


def _answer_for(change: Change, seat: int, action: Action) -> None:
    game, change.match.last_actor = change.match.started, None
    exposed = game.exposed
    play.note(change, Played(referee.apply(game, seat, action), seat, action), exposed)


def _lapse(change: Change, debt: Debt) -> None:
    """Nobody is blamed."""
    change.match.chairs[debt.seat].lapse = None
    if debt.kind == "respond":
        _answer_for(change, debt.seat, windows.PASS)
    else:
        for deal in trade.waiting_for(change.match.started, debt.seat):
            _answer_for(change, debt.seat, Action("decline", {"offer": deal.id}))


def _expire(change: Change, debt: Debt) -> None:
    match, seat = change.match, debt.seat
    game, chair = match.started, match.chairs[seat]
    match.last_actor, chair.clock = None, None
    if debt.kind == "consent":
        _answer_for(change, seat, Action("consent", {"answer": "forbid"}))
        return
    chair.misses += 1
    if all(match.chairs[other].misses for other in match.present):
        seats.pause(change)
    elif chair.misses >= MISSES_TO_LOSE_SEAT:
        chair.absent = True
        change.tell("seat-taken-over", seat=seat)
    else:
        # What is missed during another seat's part must not cost this seat its own.
        in_play = game.part_in_play()
        chair.covered = f"step {debt.step}" if isinstance(in_play, Part) and in_play.seat != seat else moment(game)
        change.tell("deadline-missed", seat=seat)


def extend(change: Change, seat: int, seconds: float) -> None:
    """More time for everyone on the clock. A seat may give it to itself once for each decision."""
    match = change.match
    match.require_running()
    running = {other: chair.clock for other, chair in enumerate(match.chairs) if chair.clock and chair.clock.due}
    if not running:
        raise Refused(cannot("no-deadline-running"))
    if seat in running and running[seat].extended:
        raise Refused(cannot("no-extended-already"))
    for other, clock in running.items():
        assert clock.due
        clock.due += seconds
        clock.warn_at = clock.due - (clock.due - change.now) * WARNING
        clock.extended |= other == seat
    change.tell("deadline-extended", seat=seat, hours=round(seconds / HOUR))


def reset(change: Change) -> None:
    """Follow new settings. A shorter deadline starts with the next decision, so that it cannot be sprung on anyone."""
    match = change.match
    match.window = (0, None)
    for chair in match.chairs:
        chair.lapse, chair.battle_time = None, (0, 0)
    for debt in pace.owed(match):
        chair = match.chairs[debt.seat]
        if (old := chair.clock) and old.debt == _name(debt):
            chair.clock = new = _start(change, debt)
            if old.due and new.due and old.due > new.due:
                new.due, new.warn_at = old.due, old.warn_at


def reset_reminders(change: Change) -> None:
    match, interval = change.match, change.match.settings.reminders
    match.window_reminder = change.now + interval if interval else None
    for chair in match.chairs:
        if chair.clock:
            chair.clock.remind_at = match.window_reminder
