"""Orders given ahead: private, checked again when they fire, and stopped with a reason if they no longer fit."""

from collections import Counter

from engine import referee
from engine.choices import Choices
from engine.host.match.preview import preview
from engine.host.match.state import Chair, Match, Planned, Played
from engine.model.actions import Action, Debt
from engine.model.kinds import PHASES
from engine.model.messages import Event, Message, Refused, cannot
from engine.model.state import Game
from engine.rules import encounters, trade

MAX_ORDERS = 60


def _expected(game: Game, seat: int, action: Action) -> Message | None:
    square = action.fields.get("attack")
    return encounters.note(game, seat, square) if square else None


def plan(match: Match, seat: int, action: Action) -> Planned:
    chair, ahead = match.chairs[seat], preview(match, seat)
    if not ahead:
        raise Refused(cannot("no-nothing-to-plan"))
    if len(chair.orders) >= MAX_ORDERS:
        raise Refused(cannot("no-too-many-orders", most=MAX_ORDERS))
    game = ahead.game
    order = Planned(game.round, ahead.phase, action, _expected(game, seat, action))
    referee.apply(game, seat, action)
    chair.orders = [*ahead.orders, order]
    chair.plans += 1
    return order


def cancel(chair: Chair, first: int = 0) -> None:
    """Later orders were planned on top of the earlier ones, so they go too."""
    del chair.orders[first:]
    chair.plans += 1


def expire(match: Match) -> None:
    game = match.started
    now = (game.round, PHASES.index(game.phase)) if game.phase != "setup" else (0, 0)
    for chair in match.chairs:
        chair.orders = [
            order
            for order in chair.orders
            if (game.battle if order.phase == "battle" else (order.round, PHASES.index(order.phase)) >= now)
        ]
        chair.held = chair.held and bool(due(chair, game, game.phase))


def due(chair: Chair, game: Game, phase: str) -> list[Planned]:
    return [order for order in chair.orders if (order.round, order.phase) == (game.round, phase)]


def drop(chair: Chair, game: Game, phase: str) -> None:
    dropped = due(chair, game, phase)
    chair.orders = [order for order in chair.orders if order not in dropped]
    chair.plans += 1


def fire(match: Match, debt: Debt) -> Played | None:
    game, seat, chair = match.started, debt.seat, match.chairs[debt.seat]
    waiting = due(chair, game, debt.kind)
    if not waiting or (chair.held and debt.kind != "battle"):
        return None
    if debt.kind == "battle" and game.battle and game.battle.played:
        return None  # the queued play is for the next turn, not for the close of this one
    order = waiting[0]
    if order.action.kind == "done" and debt.kind == "trade" and trade.waiting_for(game, seat):
        return None  # a pass must not turn down an offer that its seat has not seen
    cards = Counter(game.hands[seat].cards)
    try:
        if _expected(game, seat, order.action) != order.against:
            raise Refused(cannot("no-position-changed"))
        events = referee.apply(game, seat, order.action)
    except Refused as refused:
        drop(chair, game, debt.kind)
        reason = refused.refusal if not refused.refusal.key.startswith("no-field") else cannot("no-position-changed")
        stopped = Event("orders-stopped", {"action": f"action-{order.action.kind}"}, [seat])
        return Played([stopped, Event(reason.key, reason.args, [seat])])
    chair.orders.remove(order)
    drawn = Counter(game.hands[seat].cards) - cards
    playable = any(Choices(game, seat).possible(Action("card", {"card": card})) for card in drawn)
    if len(waiting) > 1 and (playable or (order.action.kind == "explore" and game.move)):
        chair.held = True
        events.append(Event("orders-held", {}, [seat]))
    return Played(events, seat, order.action, "order")
