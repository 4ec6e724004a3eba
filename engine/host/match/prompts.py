"""What the console puts before a person next. The screens and the simulation of visits both ask here."""

from typing import Literal, NamedTuple

from engine.host.match import answers, battle_plans, interrupts, replies
from engine.host.match.preview import Preview, preview
from engine.host.match.state import Match, Moment, PlannedOrder, SeatControl
from engine.model.actions import Debt


class Prompt(NamedTuple):
    kind: Literal["play", "carry_on", "battle_plan", "replies", "question", "orders", "interrupt"]
    ahead: Preview | None = None  # on which orders are given, if the seat is asked for them
    source: str = ""  # the card or tech of the interrupt


def next_prompt(match: Match, seat: int, owed: list[Debt]) -> Prompt | None:
    """Return the next thing that a seat can decide, given what people owe. None: its visit is over."""
    if not match.playing:
        return None
    game, control = match.started, match.controls[seat]
    kinds = [debt.kind for debt in owed if debt.seat == seat]
    playing = any(kind != "orders" for kind in kinds)
    if not control.present or "respond" in kinds:
        return Prompt("play") if playing else None
    if battle_plans.is_wanted(match, seat):
        return Prompt("battle_plan")
    ahead = preview(match, seat, past_battle=True) if kinds == ["orders"] else None
    if control.plan == "stopped" and (not playing or game.phase in kinds):
        return Prompt("carry_on", ahead)
    if playing:
        return Prompt("play")
    if replies.are_wanted(match, seat):
        return Prompt("replies")
    if answers.first_open(control):
        return Prompt("question", ahead)
    if kinds:
        return Prompt("orders", ahead)
    source = interrupts.without_a_rule(game, seat, control) if match.quick else None
    return Prompt("interrupt", source=source) if source else None


def next_needed(match: Match, seat: int) -> Moment | None:
    """Return the phase in which a seat that owes nothing will next have something to decide, if nothing comes up."""
    control = match.controls[seat]
    called = (order.moment for order in control.orders if order.calls_back or _leads_to_own_battle(control, order))
    if (moment := next(filter(None, called), None)) and not (control.waits_in and control.waits_in.precedes(moment)):
        return moment
    if control.waits_in:
        return control.waits_in
    if not match.started.land:  # civilizations are still being chosen, and capitals come next
        return None
    if match.started.phase == "setup":
        stops = (Moment(1, "start"), Moment(1, "trade"))
        return next((moment for moment in stops if moment in control.reminded_in), Moment(1, "city"))
    ahead = preview(match, seat, past_battle=True)
    return Moment.of(ahead.game) if ahead else None


def _leads_to_own_battle(control: SeatControl, order: PlannedOrder) -> bool:
    """Tell whether an order attacks a rival's units, so that its player will be asked for a plan."""
    return order.odds is not None and "loot" in order.answers and control.auto_battles != "always"
