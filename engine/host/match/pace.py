"""Decides who has to be waited for, and plays what can go ahead without them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from engine import referee
from engine.choices import Choices
from engine.effects import windows
from engine.host.match import answers, battle_plans, idle, interrupts, orders, replies, visits
from engine.host.match.preview import preview
from engine.host.match.state import Late, LogItem, Match, Moment, SeatControl
from engine.model.actions import Action, Debt
from engine.model.kinds import DEALS, ActionKind, DebtKind
from engine.model.state import DEFENDER, NONE, Game, Table
from engine.model.steps import Announced, Fight, Part

STAND_IN = "strong"
"""The computer that plays for someone who is away or has resigned."""
BY_PLAN = "plan"
"""Stands for the computer that carries out a person's battle plan."""
DONE = Action("done")
BARBARIAN_KINDS: tuple[ActionKind, ...] = ("battle", "arm_barbarians")
"""What the player of the barbarians decides."""
_BATTLE_KINDS: tuple[DebtKind, ...] = ("battle", "save_unit", "arm_barbarians")


class ComputerTurn(NamedTuple):
    seat: int
    agent: str


def plays_barbarians_for(match: Match, seat: int) -> bool:
    """Tell whether the computer is playing barbarians that the printed rule would give to this seat."""
    battle = match.started.battle
    side = battle.sides[DEFENDER] if battle else None
    return bool(side and side.barbarian and side.seat == seat and not match.settings.barbarians_by_hand)


def fights(match: Match, table: Table, seat: int) -> bool:
    """Tell whether a person has a side in this table's battle, other than barbarians that the computer plays."""
    sides = table.battle.sides if table.battle else ()
    return any(side.seat == seat for side in sides) and not plays_barbarians_for(match, seat)


def computer_for(match: Match, debt: Debt) -> str | None:
    """Name the computer player that pays this debt, or return None if a person does."""
    game, control = match.started, match.controls[debt.seat]
    if debt.kind in BARBARIAN_KINDS and plays_barbarians_for(match, debt.seat):
        return "fighter"
    if not control.present:
        return control.computer or STAND_IN
    of_battle = debt.kind in _BATTLE_KINDS or (game.battle and debt.kind in battle_plans.CARD_KINDS)
    if of_battle and battle_plans.is_delegated(match, debt.seat):
        return "fighter"
    if battle_plans.decides(match, debt):
        return BY_PLAN
    if debt.kind == "loot" and control.auto_battles == "always":
        return "fighter"
    late = control.presence
    return "cautious" if isinstance(late, Late) and (late.phase == Moment.of(game) or late.step == debt.step) else None


def computer_turn(match: Match) -> ComputerTurn | None:
    """Find a seat for which a computer should move now."""
    if not match.playing:
        return None
    turns = ((debt.seat, computer_for(match, debt)) for debt in referee.debts(match.started))
    return next((ComputerTurn(seat, agent) for seat, agent in turns if agent), None)


def owed(match: Match, seats: Iterable[int] | None = None) -> list[Debt]:
    """List what people owe, or these seats do, with the orders that they are asked for.

    Debts of kind "respond" are secret.
    """
    if not match.playing:
        return []
    game = match.started
    debts = [debt for debt in referee.debts(game) if not computer_for(match, debt)]
    busy = [debt.seat for debt in debts if debt.kind != "respond"]
    seats = [seat for seat in game.order() if seats is None or seat in seats]
    asked = (_orders_debt(match, seat, bool(debts)) for seat in seats if seat not in busy)
    return [*(debt for debt in debts if debt.seat in seats), *filter(None, asked)]


def _orders_debt(match: Match, seat: int, people_owe: bool) -> Debt | None:
    """Return what a seat is asked to decide ahead, while the rules wait for others."""
    game, control = match.started, match.controls[seat]
    if game.result or computer_for(match, Debt(seat, 0, game.phase)):
        return None
    if battle_plans.is_wanted(match, seat):
        return Debt(seat, next(step.id for step in game.steps if isinstance(step, Fight)), "orders")
    if control.waits_in:
        return None
    part = game.part_in_play()
    if isinstance(part, Part) and part.seat == seat and part.begun:
        # At either pace, a seat whose part waits for someone's answer is asked to go on, so that it need not come back.
        suspended = people_owe and (match.quick or not game.battle)
        return Debt(seat, part.id, "orders") if suspended and _needs_orders(match, seat) else None
    return Debt(seat, visits.step_of(game), "orders") if match.quick and _needs_orders(match, seat) else None


def _needs_orders(match: Match, seat: int) -> bool:
    """Tell whether a person has something left to decide in this visit, and can decide it ahead."""
    control, moments = match.controls[seat], visits.moments(match)
    given = [order for order in control.orders if order.moment in moments]
    if given and control.plan == "stopped":
        return True
    if any(order.moment == moments[-1] and order.action.kind in ("done", "research") for order in given):
        return False
    if (plain := _plainly_needs_orders(match, seat)) is not None:
        return plain
    ahead = preview(match, seat, past_battle=True)
    if not ahead or Moment.of(ahead.game) not in moments:
        return False
    # An order that no longer fits is for its fallback, or for the seat's real turn, once its part has been ended.
    return not (ahead.obstacle and any((order.phase, order.action) == (ahead.phase, DONE) for order in given))


def _plainly_needs_orders(match: Match, seat: int) -> bool | None:
    """Answer the two common cases without a preview, which every click would otherwise take for each other seat."""
    game, control = match.started, match.controls[seat]
    to_come = any(isinstance(step, Part) and step.seat == seat for step in game.steps)
    if game.phase == "city" and not to_come:
        return False
    has_pieces = game.phase == "city" or (game.phase == "movement" and game.players[seat].figures)
    asked = control.call and control.call.step == visits.step_of(game)
    return True if to_come and has_pieces and asked and not control.orders else None


def automatic_actions(match: Match, before_order: Callable[[], None] = lambda: None) -> Iterator[LogItem]:
    """Fire orders, pass for seats with nothing to decide and take forced steps, until someone is needed."""
    game = match.started
    while match.playing and not game.result:
        visits.end_waiting(match)
        battle_plans.keep_current(match)
        items = (
            _play_answer(match, debt) or orders.fire(match, debt, before_order) or _play_obvious(match, debt)
            for debt in referee.debts(game)
        )
        if not (item := orders.expire(match) or next(filter(None, items), None)):
            return
        yield item


def _play_answer(match: Match, debt: Debt) -> LogItem | None:
    """Play what a person has answered ahead: to an interrupt, to a rival's unit, or along with an order."""
    game, control = match.started, match.controls[debt.seat]
    if debt.kind == "respond":
        # Under sealed interrupts an answer takes as long as a pass: see clocks.py.
        at_once = control.present and not game.variants.sealed_interrupts
        action = interrupts.answer_ahead(game, debt.seat, control) if at_once else None
    elif debt.kind == "battle":
        action = None if computer_for(match, debt) else replies.take(match, debt.seat)
    else:
        action = answers.take(match, debt)
    return LogItem(referee.apply(game, debt.seat, action), debt.seat, action, "answer") if action else None


def _play_obvious(match: Match, debt: Debt) -> LogItem | None:
    action = None if computer_for(match, debt) else _obvious_action(match.started, debt, match.controls[debt.seat])
    return LogItem(referee.apply(match.started, debt.seat, action), debt.seat, action) if action else None


def _obvious_action(game: Game, debt: Debt, control: SeatControl) -> Action | None:
    """Return the action to take without asking the seat, if there is one."""
    sealed = game.variants.sealed_interrupts
    if debt.kind == "respond":
        # Under sealed interrupts even a certain pass takes its time: see clocks.py.
        return None if sealed or interrupts.wants_to_answer(game, debt.seat, control) else windows.PASS
    if debt.kind == game.phase:
        # A seat that has acted ends its part itself, so that its undo is never taken away.
        untouched = control.acted_in != Moment.of(game) and not orders.due(control, game, debt.kind)
        return DONE if untouched and idle.is_idle(game, debt.seat, control) else None
    if debt.kind == "switch_policy" and control.keeps_policies:
        return Action("switch_policy", {"policy": NONE})
    # Playing at once would tell that the hidden cards are all alike, or that there is no iron among them.
    if debt.kind in ("discard", "keep_card") or (debt.kind == "battle_card" and sealed):
        return None
    if debt.kind == "battle" and (sealed or len(game.hands[debt.seat].battle) > 1):
        return None
    choices = Choices(game, debt.seat)
    kinds = (kind for kind in choices.candidates() if kind not in DEALS)
    only, *others = islice(chain.from_iterable(choices.completions(Action(kind)) for kind in kinds), 2)
    return None if others else only


def pinged_for(match: Match, window: Announced) -> list[int]:
    """List the people who might answer a window, as far as anyone can tell."""
    return [seat for seat in windows.might_respond(match.started, window) if match.controls[seat].present]


def may_answer(match: Match, seat: int) -> bool:
    """Tell whether the seat holds an answer to the open window, and wants to be asked. This is secret."""
    game, control = match.started, match.controls[seat]
    asked = windows.can_respond(game, seat) and interrupts.wants_to_answer(game, seat, control)
    return asked and not interrupts.answer_ahead(game, seat, control)
