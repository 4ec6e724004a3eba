"""Orders given ahead: private, and checked again when they fire.

An order ends in one of three ways: it fires, its player cancels it, or its player is told why it could not be played.
"""

from collections import Counter
from collections.abc import Callable

from engine import referee
from engine.action_table import kinds_at
from engine.choices import Choices
from engine.host.match import foresight, order_checks, scouts
from engine.host.match.change import Change
from engine.host.match.preview import Preview, preview, preview_research, preview_start
from engine.host.match.state import GO_ON, LogItem, Match, Moment, PlannedOrder, SeatControl, Topic
from engine.model.actions import Action, Debt
from engine.model.kinds import ASIDES, DEALS, ActionKind, DebtKind, is_decision
from engine.model.messages import Event, Message, Refused, cannot, say
from engine.model.state import Game
from engine.rules import trade
from engine.rules.powers import gatherers

MAX_ORDERS = 60
START_KINDS: tuple[ActionKind, ...] = ("found", "government", "send", "invest")
"""These can be ordered for the coming Start of Turn at any time."""


def preview_for_command(match: Match, seat: int, owed: list[DebtKind], kinds: list[ActionKind]) -> Preview | None:
    """Return the preview on which a typed command is an order, or None if it is meant for the present.

    `owed` is what the seat owes, and `kinds` what the command takes. Out of turn it is no order unless the seat is
    plainly planning.
    """
    game, kind = match.started, None if kinds[1:] else kinds[0]
    if kind in START_KINDS and "start" not in owed:
        return preview_start(match, seat)
    fighting = bool(game.battle and any(side.seat == seat for side in game.battle.sides))
    if kind == "research" and "research" not in owed and (fighting or (match.quick and game.phase == "movement")):
        return preview_research(match, seat)
    past_battle = not any(each in kinds_at("battle") or is_decision(each) for each in kinds)
    if kind in (*DEALS, *ASIDES) or any(each != "orders" and not (each == "battle" and past_battle) for each in owed):
        return None
    ahead = preview(match, seat, past_battle)
    if owed:
        return ahead
    planning = ahead and (
        ahead.index or ahead.obstacle or ahead.phase == kind == "research" or (fighting and past_battle)
    )
    return ahead if planning and not (kind and Choices(game, seat).possible(Action(kind))) else None


# What a player does with them


def add(match: Match, seat: int, action: Action, ahead: Preview | None = None) -> None:
    """Check an order on the seat's preview, or on the one given, which it uses up. Put it in its place in the plan."""
    control, ahead = match.controls[seat], ahead or preview(match, seat)
    if not ahead:
        raise Refused(cannot("no-nothing-to-plan"))
    if len(control.orders) >= MAX_ORDERS:
        raise Refused(cannot("no-too-many-orders", most=MAX_ORDERS))
    game = ahead.game
    order = PlannedOrder(game.round, ahead.phase, action, order_checks.encounter(game, seat, action))
    if action.kind == "send":
        sent = action.fields.get("square")
        order.scout = next((scout.id for scout in gatherers(game, seat) if scout.square == sent), None)
    if not callable(referee.chooser(game, seat, action.kind).run(action.fields)):
        referee.apply(game, seat, action)  # which refuses it, with the reason
    order.odds = order_checks.attack_odds(game, seat, action)
    if (threats := order_checks.threats(game, seat, action)) is not None:
        order.threats = list(threats)
    control.orders.insert(ahead.index, order)
    if match.quick:
        order.questions = foresight.questions(match, seat, order, ahead)
    _remove(control, [old for old in control.orders if old is not order and _replaces(order, old)])


def _replaces(new: PlannedOrder, old: PlannedOrder) -> bool:
    """Tell whether two orders answer the same thing: where a scout sends its square, or what is researched."""
    researching = new.phase == "research" and {new.action.kind, old.action.kind} <= {"research", "done"}
    return new.moment == old.moment and (researching or bool(new.scout and new.scout == old.scout))


def _remove(control: SeatControl, removed: list[PlannedOrder]) -> None:
    """Remove some orders. Every change to the list ends here, so that older buttons for it go stale."""
    control.orders = [order for order in control.orders if not any(order is each for each in removed)]
    control.orders_version += 1
    if not control.orders:
        control.plan = "running"


def _current_control(change: Change, seat: int, version: int) -> SeatControl:
    control = change.match.controls[seat]
    if control.orders_version != version:
        raise Refused(cannot("no-stale"))
    return control


def cancel(change: Change, seat: int, version: int, first: int, count: int = MAX_ORDERS) -> None:
    """Cancel some of the seat's orders from an index on. Refuse if they have changed since that version."""
    control = _current_control(change, seat, version)
    _remove(control, control.orders[first : first + count])


def release(change: Change, seat: int, version: int) -> None:
    """Let a stopped plan go on, now that its player has seen why it stopped."""
    change.match.require_running()
    control = _current_control(change, seat, version)
    control.plan, control.notices, control.notices_shown = "running", [], 0
    control.orders_version += 1


def replan(change: Change, seat: int, version: int) -> None:
    """Cancel what is left of a stopped plan for this phase, and let its later orders go on."""
    game, control = change.match.require_running(), _current_control(change, seat, version)
    _remove(control, [order for order in control.orders if order.moment == Moment.of(game)])
    release(change, seat, control.orders_version)


def wait_for_turn(change: Change, seat: int, moment: Moment) -> None:
    """Stop asking the seat for orders until its real turn in a phase."""
    if moment.precedes(Moment.of(change.match.require_running())):
        raise Refused(cannot("no-stale"))
    change.match.controls[seat].waits_in = moment


def drop_if_played(control: SeatControl, now: Moment, action: Action) -> None:
    """Drop an order that its player has just carried out by hand."""
    if same := [order for order in control.orders if (order.moment, order.action) == (now, action)]:
        _remove(control, same[:1])


# What becomes of them


def due(control: SeatControl, game: Game, kind: DebtKind) -> list[PlannedOrder]:
    """List a seat's orders for this kind of debt in the game's present round."""
    return [order for order in control.orders if (order.round, order.phase) == (game.round, kind)]


def _notify(match: Match, seat: int, messages: list[Message]) -> list[Event]:
    """Return the messages as private events, which the seat's console also keeps showing."""
    events = [Event(message.key, message.args, [seat]) for message in messages]
    match.controls[seat].add_notices(events)
    return events


def stop(match: Match, seat: int, why: list[Message]) -> list[Event]:
    """Have the seat's orders wait for its player, and return the events that say why."""
    control = match.controls[seat]
    control.plan = "stopped" if control.orders else "running"
    control.orders_version += 1
    return _notify(match, seat, why)


def expire(match: Match) -> LogItem | None:
    """End the orders whose phase or battle is over, and tell their players. None: there are none."""
    game, events = match.started, []
    for seat, control in enumerate(match.controls):
        if over := [order for order in control.orders if _is_over(game, order)]:
            _remove(control, over)
            events += _notify(match, seat, [say("orders-expired", items=[_name(order) for order in over])])
    return LogItem(events) if events else None


def _is_over(game: Game, order: PlannedOrder) -> bool:
    return order.moment.precedes(Moment.of(game)) if order.moment else not game.battle


def _name(order: PlannedOrder) -> str:
    return f"action-{order.action.kind}"


def _next_to_fire(match: Match, debt: Debt) -> PlannedOrder | None:
    game, control = match.started, match.controls[debt.seat]
    if not (waiting := due(control, game, "setup" if game.phase == "setup" else debt.kind)):
        return None
    if debt.kind == "battle":
        # The queued play is for the next turn, not for the close of this one.
        return None if game.battle and game.battle.played else waiting[0]
    # A pass must not turn down an offer that its seat has not seen.
    unseen_offer = waiting[0].action.kind == "done" and debt.kind == "trade" and trade.waiting_for(game, debt.seat)
    return None if control.plan == "stopped" or unseen_offer else waiting[0]


def fire(match: Match, debt: Debt, before_order: Callable[[], None]) -> LogItem | None:
    """Play the seat's next order for this debt, or stop its plan if that no longer fits. None: nothing happened."""
    game, seat, control = match.started, debt.seat, match.controls[debt.seat]
    if not (order := _next_to_fire(match, debt)):
        return None
    stopped = say("orders-stopped", action=_name(order))
    if not (action := order_checks.present_action(game, seat, order)):
        _remove(control, [order])
        return LogItem(_notify(match, seat, [say("order-scout-gone", square=order.action.fields["square"])]))
    if why := order_checks.why_not(game, seat, order, action):
        if instead := order_checks.fallback(game, seat, order):
            return _fall_back(match, seat, order, instead, why)
        _remove(control, [order])
        if debt.kind == "battle":
            return LogItem(_notify(match, seat, [stopped, *why]))
        if action.kind == "research" and not Choices(game, seat).possible(Action("research")):
            return LogItem(_notify(match, seat, [say("order-no-tech"), *why]))  # there is nothing to call it for
        control.acted_in = Moment.of(game)
        return LogItem(stop(match, seat, [stopped, *why]))
    dangers = (order_checks.worse_odds(game, seat, order), order_checks.new_threat(game, seat, order))
    if any(dangers):
        order.odds = order.threats = None  # to carry on is to confirm it again
        return LogItem(stop(match, seat, [stopped, *filter(None, dangers)]))
    before_order()
    return _play(match, seat, order, action)


def _fall_back(match: Match, seat: int, order: PlannedOrder, instead: Action, why: list[Message]) -> LogItem:
    """Skip an order that no longer fits, or put its second choice in its place, and tell its player."""
    control = match.controls[seat]
    told = say("order-skipped" if instead == GO_ON else "order-second-choice", action=_name(order))
    if instead == GO_ON:
        _remove(control, [order])
    else:
        order.action, order.expected_encounter, order.odds, order.questions, order.answers = instead, None, None, [], {}
        control.orders_version += 1
    return LogItem(_notify(match, seat, [told, *why]))


def _play(match: Match, seat: int, order: PlannedOrder, action: Action) -> LogItem:
    """Play an order, and stop the plan if that has turned up something new to decide in this part."""
    game, control = match.started, match.controls[seat]
    cards, phase = Counter(game.hands[seat].cards), game.phase
    scouts.note_end_of_start(match, seat, action)
    events = referee.apply(game, seat, action)
    _remove(control, [order])
    order.questions, control.last_fired = [], order if order.answers else None
    drawn = Counter(game.hands[seat].cards) - cards
    playable = any(Choices(game, seat).possible(Action("card", {"card": card})) for card in drawn)
    seen: Topic | None = "card" if playable else "tile" if action.kind == "explore" and game.move else None
    if due(control, game, phase) and seen and seen not in order.answers:
        events += stop(match, seat, [say("orders-held-card") if playable else say("orders-held-tile")])
    return LogItem(events, seat, action, "order", phase)
