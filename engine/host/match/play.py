"""Takes and logs the actions of people, computers and the host itself."""

from typing import Literal

import msgspec

from engine import referee
from engine.effects import windows
from engine.host.match import orders, pace, seats, tickets
from engine.host.match.change import Change
from engine.host.match.state import LogItem, Rewind, UndoPoint, battle_number, phase_key
from engine.model.actions import Action
from engine.model.kinds import DEALS
from engine.model.messages import Refused, cannot

GRACE_SECONDS = 15 * 60
"""For this long after an action, no deadline takes the part out of its player's hands."""


def submit(change: Change, seat: int, shown_to: int, ticket: str, action: Action) -> None:
    """Take an action, or keep it as an order, if the ticket that was shown to a seat is this seat's and still good."""
    if seat != shown_to or not tickets.is_current(change.match, seat, ticket, action.kind):
        raise Refused(cannot("no-stale"))
    (plan if tickets.is_for_order(ticket) else act)(change, seat, action)


def act(change: Change, seat: int, action: Action) -> None:
    """Take a person's own action."""
    match = change.match
    game, control = match.require_running(), match.controls[seat]
    if action.kind in pace.BARBARIAN_KINDS and pace.plays_barbarians_for(match, seat):
        raise Refused(cannot("no-computer-plays-barbarians"))
    snapshot, exposed, phase = (game.round, msgspec.json.encode(game)), game.exposed, phase_key(game)
    own_part = any(debt.seat == seat and debt.kind == game.phase for debt in referee.debts(game))
    answering = bool(windows.open_window(game))
    events = referee.apply(game, seat, action)
    seats.mark_present(change, seat)
    control.acted_at, control.last_seen_entry, match.last_actor = change.now, change.entry, seat
    if own_part:
        control.acted_in = phase
        if control.clock and control.clock.due:
            control.clock.due = max(control.clock.due, change.now + GRACE_SECONDS)
    # An answer to a window leaves no point to go back to: the list of those would show who answered.
    if action.kind not in DEALS and not answering:
        change.snapshot = snapshot
        own_points = [point for point in match.undo_points if point.seat == seat]
        match.undo_points = [*own_points, UndoPoint(seat, change.entry)]
    _record(change, LogItem(events, seat, action, "person"), exposed)


def plan(change: Change, seat: int, action: Action) -> None:
    """Keep a person's action as an order."""
    orders.add(change.match, seat, action)
    seats.mark_present(change, seat)
    control = change.match.controls[seat]
    # The ping for orders is answered, so the part itself gets its own.
    control.last_seen_entry, control.pinged = change.entry, False


def delegate_battle(change: Change, user: int, battle: int) -> None:
    """Have the computer fight the rest of a battle for this user, unless a later one has begun."""
    match = change.match
    if battle_number(match.require_running()) == battle:
        match.last_actor = seat = change.seat_of(user)
        match.controls[seat].delegated_battle, match.controls[seat].acted_at = battle, change.now


def act_for(change: Change, seat: int, action: Action, by: Literal["computer", "host"] = "computer") -> None:
    """Take an action on a seat's behalf."""
    game = change.match.require_running()
    exposed = game.exposed
    _record(change, LogItem(referee.apply(game, seat, action), seat, action, by), exposed)


def play_automatic(change: Change) -> None:
    """Take and log every action that needs neither a person nor a computer."""
    game = change.match.started
    exposed = game.exposed
    for item in pace.automatic_actions(change.match):
        _record(change, item, exposed)
    if any(debt.kind == "respond" or debt.kind == "consent" for debt in referee.debts(game)):
        change.match.undo_points = []  # the actor has learned that someone can answer


def _record(change: Change, item: LogItem, exposed_before: int) -> None:
    """Log an action, and close undo if it has revealed something, or an order or a computer has played on."""
    match, game = change.match, change.match.started
    revealed = game.exposed != exposed_before
    played_on = (item.by == "order" or item.by == "computer") and item.action and item.action.kind not in DEALS
    if revealed or played_on or game.result:
        match.undo_points = []
    change.record(item)
    if revealed and match.vote and isinstance(match.vote.motion, Rewind):
        change.close_vote()  # its ballot no longer tells all that has been seen
