"""Deadlines, reminders and pings: nobody is left guessing, and nobody blocks a game."""

from random import Random

from engine import referee
from engine.effects import windows
from engine.host import pace, play, posts, seats
from engine.host.change import Change
from engine.host.match import HOUR, Chair, Clock, Match, Played, Standing, Wait, battle_number, moment
from engine.model.actions import Action, Debt
from engine.model.messages import Refused, no
from engine.model.state import Game
from engine.rules import trade

SHORT = 1 / 6  # of the deadline, for interrupts and offers
WARNING = 1 / 4  # of the time, left when the warning goes out
MISSES_TO_LOSE_SEAT = 2
MAX_EXTENSION = 7 * 24 * HOUR
SEALED_DELAY = (120.0, 2 * HOUR)
STILL_THERE = 5.0  # seconds after a click in which its reply makes a ping needless


def _lapses(game: Game, debt: Debt) -> bool:
    """Is it an interrupt or an offer, which just lapses?"""
    return debt.kind in ("respond", "consent") or (debt.kind == "trade" and bool(trade.waiting_for(game, debt.seat)))


def _name(debt: Debt) -> str:
    return f"{debt.step} {debt.kind}"


def _start(change: Change, debt: Debt) -> Clock:
    match, now = change.match, change.now
    game, chair, settings = match.started, match.chairs[debt.seat], match.settings
    clock, limit = Clock(_name(debt)), settings.deadline
    if debt.kind == "respond":
        clock.due = match.window[1]
        if not (windows.can_respond(game, debt.seat) and pace.wants_to_answer(game, debt.seat, chair)):
            longest = min(SEALED_DELAY[1], limit * SHORT) if limit else SEALED_DELAY[1]
            delay = Random(f"{game.seed}/{debt.step}/{debt.seat}").uniform(SEALED_DELAY[0], longest)
            clock.due = now + delay
        return clock
    if settings.reminders:
        clock.remind_at = now + settings.reminders
    if limit and debt.kind != pace.ORDERS:
        if debt.kind == "battle" and chair.battle_time[0] == battle_number(game):
            limit = chair.battle_time[1]
        elif _lapses(game, debt):
            limit *= SHORT
        clock.due, clock.warn_at = now + limit, now + limit * (1 - WARNING)
    return clock


def wind(change: Change) -> list[Debt]:
    """Set the clocks for what people owe now, tell them, and give what they owe."""
    match = change.match
    debts = pace.owed(match)
    thinking = pace.computer_turn(match)
    window = windows.open_window(match.game) if match.game and match.status == "running" else None
    if window and match.window[0] != window.id and any(debt.kind == "respond" for debt in debts):
        limit = match.settings.deadline
        match.window = (window.id, change.now + limit * SHORT if limit else None)
        # The same words for every seat that might answer, so that the ping names no holder.
        called = [seat for seat in windows.might_respond(match.started, window) if seat in match.present]
        change.outbox.append(posts.Window(called, window.summary, match.window[1]))
    pings = []
    for seat, chair in enumerate(match.chairs):
        own = [debt for debt in debts if debt.seat == seat]
        _set_clock(change, chair, own[0] if own else None)
        if debt := _to_call(change, seat, [debt for debt in own if debt.kind != "respond"]):
            pings.append(_wait(match, debt))
    if pings:
        change.outbox.append(posts.Ping(pings))
    # While a computer thinks the status would only flicker.
    if match.game and not (thinking and match.standing) and (standing := _standing(match, debts)) != match.standing:
        match.standing = standing
        change.outbox.append(posts.Status(standing))
    return debts


def _set_clock(change: Change, chair: Chair, debt: Debt | None) -> None:
    clock = chair.clock
    if clock and debt and clock.debt == _name(debt):
        return
    if clock and clock.due and clock.debt.endswith("battle"):
        chair.battle_time = (battle_number(change.match.started), max(0.0, clock.due - change.now))
    chair.clock = _start(change, debt) if debt else None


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
    if match.status != "running":
        return None
    if pace.computer_turn(match):
        return 0
    clocks = [chair.clock for chair in match.chairs if chair.clock]
    times = [time for clock in clocks for time in (clock.due, clock.warn_at, clock.remind_at)]
    return min(
        (time for time in (*times, *(chair.back_at for chair in match.chairs)) if time is not None), default=None
    )


def tick(change: Change) -> None:
    """Do whatever has fallen due."""
    match, now = change.match, change.now
    if match.status != "running":
        return
    for seat, chair in enumerate(match.chairs):
        if chair.back_at is not None and chair.back_at <= now:
            seats.welcome_back(change, seat)
    nudges: dict[str, list[Wait]] = {"warning": [], "reminder": []}
    for debt in pace.owed(match):
        clock = match.chairs[debt.seat].clock
        if not clock or clock.debt != _name(debt) or debt not in pace.owed(match):
            continue
        if clock.due is not None and clock.due <= now:
            _expire(change, debt)
        elif reason := _nudge(change, debt.seat, clock):
            nudges[reason].append(_wait(match, debt))
    if match.status == "running":
        change.outbox += [posts.Ping(waits, reason) for reason, waits in nudges.items() if waits]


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


def _expire(change: Change, debt: Debt) -> None:
    match, seat = change.match, debt.seat
    game, chair = match.started, match.chairs[seat]
    match.last_actor, chair.clock = None, None
    if _lapses(game, debt):
        action = {"respond": windows.PASS, "consent": Action("consent", {"answer": "forbid"})}.get(debt.kind, pace.DONE)
        exposed = game.exposed
        play.note(change, Played(referee.apply(game, seat, action), seat, action), exposed)
        return
    chair.misses += 1
    if all(match.chairs[other].misses for other in match.present):
        seats.pause(change)
    elif chair.misses >= MISSES_TO_LOSE_SEAT:
        chair.absent = True
        change.tell("seat-taken-over", seat=seat)
    else:
        chair.covered = moment(game)
        change.tell("deadline-missed", seat=seat)


def extend(change: Change, seat: int, seconds: float) -> None:
    """More time for everyone on the clock. A seat may give it to itself once for each decision."""
    match = change.match
    match.require_running()
    running = {other: chair.clock for other, chair in enumerate(match.chairs) if chair.clock and chair.clock.due}
    # A window's clocks are secret, so they are neither moved nor mentioned.
    running = {other: clock for other, clock in running.items() if not clock.debt.endswith("respond")}
    if not running:
        raise Refused(no("", "no-deadline-running"))
    if seat in running and running[seat].extended:
        raise Refused(no("", "no-extended-already"))
    for other, clock in running.items():
        assert clock.due
        clock.due += seconds
        clock.warn_at = clock.due - (clock.due - change.now) * WARNING
        clock.extended |= other == seat
    change.tell("deadline-extended", seat=seat, hours=round(seconds / HOUR))


def reset(match: Match) -> None:
    """After the deadline setting has changed."""
    for chair in match.chairs:
        chair.clock, chair.battle_time = None, (0, 0)
