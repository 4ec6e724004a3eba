"""Decides who has to be waited for, and plays what can go ahead without them."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from engine import referee
from engine.choices import Choices
from engine.effects import windows
from engine.host.match import orders
from engine.host.match.preview import preview
from engine.host.match.state import LogItem, Match, SeatControl, battle_number, phase_key, step_key
from engine.model.actions import Action, Debt
from engine.model.kinds import DEALS, ActionKind, DebtKind
from engine.model.state import DEFENDER, Game
from engine.model.steps import Announced, Arts, Harvest, Leg, Part, Produce
from engine.rules import board, government, trade

STAND_IN = "strong"
"""The computer that plays for someone who is away or has resigned."""
DONE = Action("done")
BARBARIAN_KINDS: tuple[ActionKind, ...] = ("battle", "arm_barbarians")
"""What the player of the barbarians decides."""
_BATTLE_KINDS: tuple[DebtKind, ...] = ("battle", "save_unit", "arm_barbarians")
_ROUTINE_KINDS: tuple[ActionKind, ...] = ("done", "send", "government", *DEALS)
"""Nearly always possible, so no reason to stop in a phase."""


class ComputerTurn(NamedTuple):
    seat: int
    agent: str


def plays_barbarians_for(match: Match, seat: int) -> bool:
    """Tell whether the computer is playing barbarians that the printed rule would give to this seat."""
    battle = match.started.battle
    side = battle.sides[DEFENDER] if battle else None
    return bool(side and side.barbarian and side.seat == seat and not match.settings.barbarians_by_hand)


def computer_for(match: Match, debt: Debt) -> str | None:
    """Name the computer player that pays this debt, or return None if a person does."""
    game, control = match.started, match.controls[debt.seat]
    barbarians = bool(game.battle and game.battle.sides[DEFENDER].barbarian)
    if debt.kind in BARBARIAN_KINDS and plays_barbarians_for(match, debt.seat):
        return "fighter"
    if control.computer or control.absent:
        return control.computer or STAND_IN
    if debt.kind in _BATTLE_KINDS and (
        control.delegated_battle == battle_number(game) or (control.auto_battles == "barbarians" and barbarians)
    ):
        return "fighter"
    if (debt.kind in _BATTLE_KINDS or debt.kind == "loot") and control.auto_battles == "always":
        return "fighter"
    return "cautious" if control.stand_in_for in (phase_key(game), step_key(debt.step)) else None


def computer_turn(match: Match) -> ComputerTurn | None:
    """Find a seat for which a computer should move now."""
    if match.status != "running":
        return None
    turns = ((debt.seat, computer_for(match, debt)) for debt in referee.debts(match.started))
    return next((ComputerTurn(seat, agent) for seat, agent in turns if agent), None)


def owed(match: Match) -> list[Debt]:
    """List what people owe, with the orders that they are asked for. Debts of kind "respond" are secret."""
    if match.status != "running":
        return []
    game = match.started
    debts = [debt for debt in referee.debts(game) if not computer_for(match, debt)]
    busy = [debt.seat for debt in debts if debt.kind != "respond"]
    # At either pace, a seat whose part waits for someone's answer is asked to go on, so that it need not come back.
    suspended = bool(debts) and not game.battle
    return debts + [
        Debt(step.seat, step.id, "orders")
        for step in reversed(game.steps)
        if isinstance(step, Part)
        and (suspended if step.begun else match.settings.pace == "quick")
        and step.seat not in busy
        and _needs_orders(match, step)
    ]


def _needs_orders(match: Match, part: Part) -> bool:
    """Tell whether a person has something left to decide for this part, and can decide it ahead."""
    game, seat, control = match.started, part.seat, match.controls[part.seat]
    if computer_for(match, Debt(seat, part.id, game.phase)):
        return False
    given = orders.due(control, game, game.phase)
    if any(order.action == DONE for order in given):
        return False
    ahead = preview(match, seat)
    if not ahead or ahead.phase != game.phase or ahead.game.round != game.round:
        return False
    return part.begun or bool(given) or not _idle(ahead.game, seat, control)


def automatic_actions(match: Match) -> Iterator[LogItem]:
    """Fire orders, pass for seats with nothing to decide and take forced steps, until someone is needed."""
    game = match.started
    while match.status == "running" and not game.result:
        orders.expire(match)
        debts = (debt for debt in referee.debts(game) if not computer_for(match, debt))
        item = next(filter(None, (orders.fire(match, debt) or _play_obvious(match, debt) for debt in debts)), None)
        if not item:
            return
        yield item


def _play_obvious(match: Match, debt: Debt) -> LogItem | None:
    action = _obvious_action(match.started, debt, match.controls[debt.seat])
    return LogItem(referee.apply(match.started, debt.seat, action), debt.seat, action) if action else None


def _obvious_action(game: Game, debt: Debt, control: SeatControl) -> Action | None:
    """Return the action to take without asking the seat, if there is one."""
    sealed = game.variants.sealed_interrupts
    if debt.kind == "respond":
        # Under sealed interrupts even a certain pass takes its time: see clocks.py.
        return None if sealed or wants_to_answer(game, debt.seat, control) else windows.PASS
    if debt.kind == game.phase:
        # A seat that has acted ends its part itself, so that its undo is never taken away.
        untouched = control.acted_in != phase_key(game) and not control.orders_held
        return DONE if untouched and _idle(game, debt.seat, control) else None
    # Playing at once would tell that the hidden cards are all alike, or that there is no iron among them.
    if debt.kind == "discard" or (debt.kind == "battle" and (sealed or len(game.hands[debt.seat].battle) > 1)):
        return None
    choices = Choices(game, debt.seat)
    kinds = (kind for kind in choices.candidates() if kind not in DEALS)
    only, *others = islice(chain.from_iterable(choices.completions(Action(kind)) for kind in kinds), 2)
    return None if others else only


def _idle(game: Game, seat: int, control: SeatControl) -> bool:
    """Tell whether the seat has nothing to stop for in its part of this phase."""
    if game.phase in control.stop_phases:
        return False
    choices = Choices(game, seat)
    if game.phase == "trade" and trade.waiting_for(game, seat):
        return False
    if game.phase == "start":
        # Sending scouts and falling into Anarchy are always possible, and seldom wanted.
        changes = choices.completions(Action("government"))
        if any(change.fields["government"] != government.ANARCHY for change in changes):
            return False
    return not any(choices.possible(Action(kind)) for kind in choices.candidates() if kind not in _ROUTINE_KINDS)


def wants_to_answer(game: Game, seat: int, control: SeatControl) -> bool:
    """Tell whether the seat's standing order has it asked about the open window."""
    window = windows.open_window(game)
    return control.interrupts == "always" or (
        control.interrupts == "targeted" and bool(window and _threatens(game, window, seat))
    )


def _threatens(game: Game, window: Announced, seat: int) -> bool:
    play = window.play
    if isinstance(play, Leg):
        end = play.path[-1]
        owner = board.city_at(game, end) or board.city_around(game, end)
        return bool(board.figures_at(game, seat, end) or (owner and owner[0] == seat))
    if isinstance(play, Produce):
        return any(order.square and board.figures_at(game, seat, order.square) for order in play.orders)
    return not isinstance(play, Arts | Harvest) and seat in play.targets
