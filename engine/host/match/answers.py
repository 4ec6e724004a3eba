"""Keeps and plays the answers that a person gives along with an order. foresight.py finds the questions."""

from typing import NamedTuple

from engine import referee
from engine.host.match import foresight
from engine.host.match.change import Change
from engine.host.match.preview import preview
from engine.host.match.state import GO_ON, EarlyQuestion, Match, Moment, PlannedOrder, SeatControl, Topic
from engine.model.actions import Action, Debt
from engine.model.kinds import is_decision
from engine.model.messages import Refused, cannot
from engine.model.state import Game


class Open(NamedTuple):
    order: PlannedOrder
    question: EarlyQuestion


def first_open(control: SeatControl) -> Open | None:
    """Return the first question that the seat's orders have left open."""
    return next((Open(order, order.questions[0]) for order in control.orders if order.questions), None)


def give(change: Change, seat: int, version: int, option: int | None) -> None:
    """Answer the first open question with one of its options, or with None to be asked when it comes up."""
    change.match.require_running()
    control = change.match.controls[seat]
    if control.orders_version != version or not (asked := first_open(control)):
        raise Refused(cannot("no-stale"))
    order, question = asked
    if option is not None and not 0 <= option < len(question.options):
        raise Refused(cannot("no-stale"))
    order.questions.pop(0)
    control.orders_version += 1
    if option is None:
        order.answers.pop(question.topic, None)
        order.calls_back |= question.topic != "fallback"
        if question.topic == "loot":  # which the battle's plan has to know
            order.answers["loot"] = foresight.BEST_LOOT.with_("prize", "ask")
    elif question.topic == "fallback" and order.action.kind == "done":
        # Done cannot be skipped: its question is about the orders before it.
        for each in control.orders:
            if each.moment == order.moment and each is not order:
                each.answers.setdefault("fallback", GO_ON)
    else:
        order.answers[question.topic] = question.options[option]


def ask_for_fallback(change: Change, seat: int, version: int, index: int) -> None:
    """Open the question of what to do if one of the seat's orders cannot be played."""
    match, control = change.match, change.match.controls[seat]
    match.require_running()
    if control.orders_version != version or not 0 <= index < len(control.orders):
        raise Refused(cannot("no-stale"))
    order, ahead = control.orders[index], preview(match, seat, past_battle=True, before=index)
    foreseen = ahead and ahead.index == index and Moment.of(ahead.game) == order.moment
    found = foresight.fallback_question(ahead.game, seat, order.action).options if ahead and foreseen else []
    for each in control.orders:
        each.questions = []
    order.questions = [EarlyQuestion("fallback", found or [GO_ON])]
    control.orders_version += 1


def given(game: Game, control: SeatControl, topic: Topic) -> Action | None:
    """Return what was answered along with the order that has just been played."""
    order = control.last_fired
    return order.answers.get(topic) if order and order.moment == Moment.of(game) else None


def take(match: Match, debt: Debt) -> Action | None:
    """Use up the early answer to a debt, if there is one. One that is no longer legal leaves its player to be asked."""
    game, control = match.started, match.controls[debt.seat]
    topic: Topic | None = debt.kind if is_decision(debt.kind) else "tile" if debt.kind == "movement" else None
    if not topic or topic == "loot" or not (action := given(game, control, topic)):  # a battle plan takes loot
        return None
    assert control.last_fired
    del control.last_fired.answers[topic]
    if action == GO_ON or not callable(referee.chooser(game, debt.seat, action.kind).run(action.fields)):
        return None
    # A great person must not stand where a later order builds.
    square = action.fields["square"] if topic == "place_person" else None
    return None if square and any(square in order.action.fields.values() for order in control.orders) else action
