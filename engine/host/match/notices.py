"""Tells people what they owe: pings, and the status message."""

from engine.effects import windows
from engine.host.match import clocks, pace, posts, votes
from engine.host.match.change import Change
from engine.host.match.state import Match, PublicDebt, StatusSnapshot, debt_key, phase_key
from engine.model.actions import Debt
from engine.model.steps import Announced

STILL_LOOKING_SECONDS = 5.0
"""For this long after a click, its reply makes a ping needless."""


def running_window(match: Match) -> Announced | None:
    """Return the open window, or None if there is none or the match is not running."""
    return windows.open_window(match.started) if match.status == "running" else None


def ping_window(change: Change, window: Announced) -> None:
    """Ping every seat that might answer, so that neither the ping nor its reminder names one that can."""
    match, interval = change.match, change.match.settings.reminders
    seats = [seat for seat in windows.might_respond(match.started, window) if seat in match.present]
    change.outbox.append(posts.WindowPing(seats, window.summary, match.window.due))
    if interval:
        quiet = (change.people[seat].preferences.quiet_seconds_left(change.wall + interval) for seat in seats)
        match.window_reminder = change.now + interval + max(quiet, default=0)


def ping_new_debts(change: Change) -> None:
    """Ping the people who owe something that they have not been told of."""
    waits = []
    for seat, control in enumerate(change.match.controls):
        debt = next((debt for debt in change.owed if debt.seat == seat and debt.kind != "respond"), None)
        if not debt:
            control.notified_of = ""
        elif control.notified_of != debt_key(debt.step, debt.kind) and _mark_notified(change, debt):
            waits.append(public_debt(change.match, debt))
    if waits:
        change.outbox.append(posts.Ping(waits))


def _mark_notified(change: Change, debt: Debt) -> bool:
    """Note that the seat knows of a new debt, and return whether that takes a ping.

    It takes none if the seat's own click has just shown it, or if the seat was pinged for its orders for that step.
    """
    match, game, control = change.match, change.match.started, change.match.controls[debt.seat]
    pinged_for_orders = control.pinged and control.notified_of == debt_key(debt.step, "orders")
    looking = match.last_actor == debt.seat and change.now - control.acted_at < STILL_LOOKING_SECONDS
    same_part = (debt.kind != game.phase and debt.kind != "orders") or control.acted_in == phase_key(game)
    control.notified_of, control.pinged = debt_key(debt.step, debt.kind), not (looking and same_part)
    return control.pinged and not pinged_for_orders


def public_debt(match: Match, debt: Debt) -> PublicDebt:
    """Return a debt with its deadline."""
    clock = clocks.for_debt(match.controls[debt.seat].clock, debt)
    return PublicDebt(debt.seat, debt.kind, clock.due if clock else None)


def publicly_awaited(match: Match) -> set[int]:
    """Return the seats that the channel has been told it waits for: by the status, a window's ping or a ballot."""
    if match.over or not (snapshot := match.posted_status):
        return set()
    awaited = {debt.seat for debt in snapshot.waits}
    if window := running_window(match):
        awaited.update(windows.might_respond(match.started, window))
    if match.vote:
        awaited.update(votes.undecided(match, match.vote))
    return awaited.intersection(match.present)


def post_status(change: Change) -> None:
    """Post the status if it has changed, except while a computer thinks, when it would only flicker."""
    match, game = change.match, change.match.game
    if not game or (match.posted_status and pace.computer_turn(match)):
        return
    window = running_window(match)
    snapshot = StatusSnapshot(
        match.status,
        game.round,
        game.phase,
        [public_debt(match, debt) for debt in change.owed if debt.kind != "respond"],
        window.summary if window else None,
        match.window.due if window else None,
        [seat for seat, control in enumerate(match.controls) if control.absent],
    )
    if snapshot != match.posted_status:
        match.posted_status = snapshot
        change.outbox.append(posts.Status(snapshot))
