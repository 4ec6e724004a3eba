"""Orders given ahead: private, checked again when they fire, and stopped with a reason if they no longer fit."""

from collections import Counter

from engine import referee
from engine.choices import Choices
from engine.host.match.change import Change
from engine.host.match.preview import Preview, preview
from engine.host.match.state import LogItem, Match, PlannedOrder, SeatControl
from engine.model.actions import Action, Debt
from engine.model.kinds import DEALS, PHASES, ActionKind, DebtKind
from engine.model.messages import Event, Message, Refused, cannot
from engine.model.state import Game
from engine.rules import encounters, trade

MAX_ORDERS = 60


def preview_for_command(match: Match, seat: int, owed: list[DebtKind], kind: ActionKind | None) -> Preview | None:
    """Return the preview on which a typed command is an order, or None if it is meant for the present.

    `owed` is what the seat owes. A command out of turn is no order unless the seat is plainly planning.
    """
    if kind in DEALS or any(each != "orders" for each in owed):
        return None
    ahead = preview(match, seat)
    if owed:
        return ahead
    planning = match.controls[seat].orders or (ahead and ahead.phase == kind == "research")
    return ahead if planning and not (kind and Choices(match.started, seat).possible(Action(kind))) else None


def add(match: Match, seat: int, action: Action) -> None:
    """Check an order on the seat's preview, and keep it after those of its orders that still fit."""
    control, ahead = match.controls[seat], preview(match, seat)
    if not ahead:
        raise Refused(cannot("no-nothing-to-plan"))
    if len(control.orders) >= MAX_ORDERS:
        raise Refused(cannot("no-too-many-orders", most=MAX_ORDERS))
    game = ahead.game
    order = PlannedOrder(game.round, ahead.phase, action, _encounter(game, seat, action))
    referee.apply(game, seat, action)
    control.orders = [*ahead.orders, order]
    control.orders_version += 1


def cancel(control: SeatControl, first: int = 0) -> None:
    """Cancel the orders from an index on. Later ones were planned on top of earlier ones, so they cannot stay."""
    del control.orders[first:]
    control.orders_version += 1


def cancel_if_current(change: Change, seat: int, version: int, first: int) -> None:
    """Cancel the seat's orders from an index on, unless they have changed since that version."""
    control = change.match.controls[seat]
    if control.orders_version == version:
        cancel(control, first)


def release(change: Change, seat: int) -> None:
    """Let the seat's held orders fire."""
    change.match.controls[seat].orders_held = False


def expire(match: Match) -> None:
    """Drop the orders whose phase or battle is over."""
    game = match.started
    now = (game.round, PHASES.index(game.phase)) if game.phase != "setup" else (0, 0)
    for control in match.controls:
        control.orders = [
            order
            for order in control.orders
            if (game.battle if order.phase == "battle" else (order.round, PHASES.index(order.phase)) >= now)
        ]
        control.orders_held = control.orders_held and bool(due(control, game, game.phase))


def due(control: SeatControl, game: Game, kind: DebtKind) -> list[PlannedOrder]:
    """List a seat's orders for this kind of debt in the game's present round."""
    return [order for order in control.orders if (order.round, order.phase) == (game.round, kind)]


def drop_phase(control: SeatControl, game: Game, kind: DebtKind) -> None:
    """Drop the orders that are `due`, and keep those for later phases."""
    dropped = due(control, game, kind)
    control.orders = [order for order in control.orders if order not in dropped]
    control.orders_version += 1


def fire(match: Match, debt: Debt) -> LogItem | None:
    """Play the seat's next order for this debt, or stop its orders if that no longer fits. None: nothing happened."""
    game, seat, control = match.started, debt.seat, match.controls[debt.seat]
    waiting = due(control, game, debt.kind)
    if not waiting or (control.orders_held and debt.kind != "battle"):
        return None
    if debt.kind == "battle" and game.battle and game.battle.played:
        return None  # the queued play is for the next turn, not for the close of this one
    order = waiting[0]
    if order.action.kind == "done" and debt.kind == "trade" and trade.waiting_for(game, seat):
        return None  # a pass must not turn down an offer that its seat has not seen
    cards = Counter(game.hands[seat].cards)
    try:
        if _encounter(game, seat, order.action) != order.expected_encounter:
            raise Refused(cannot("no-position-changed"))
        events = referee.apply(game, seat, order.action)
    except Refused as refused:
        drop_phase(control, game, debt.kind)
        reason = refused.refusal if not refused.refusal.key.startswith("no-field") else cannot("no-position-changed")
        stopped = Event("orders-stopped", {"action": f"action-{order.action.kind}"}, [seat])
        return LogItem([stopped, Event(reason.key, reason.args, [seat])])
    control.orders.remove(order)
    drawn = Counter(game.hands[seat].cards) - cards
    playable = any(Choices(game, seat).possible(Action("card", {"card": card})) for card in drawn)
    if len(waiting) > 1 and (playable or (order.action.kind == "explore" and game.move)):
        control.orders_held = True
        events.append(Event("orders-held", {}, [seat]))
    return LogItem(events, seat, order.action, "order")


def _encounter(game: Game, seat: int, action: Action) -> Message | None:
    """Describe what an attack would meet, or return None if the action is no attack."""
    square = action.fields.get("attack")
    return encounters.note(game, seat, square) if square else None
