"""Who has to be waited for, and what can go ahead without them. The rules know only the printed order."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Final

from engine import referee
from engine.choices import Choices
from engine.effects import windows
from engine.host.match import orders
from engine.host.match.preview import preview
from engine.host.match.state import Chair, Match, Played, battle_number, moment
from engine.model.actions import Action, Debt
from engine.model.kinds import DEALS
from engine.model.state import DEFENDER, Game
from engine.model.steps import Announced, Arts, Harvest, Leg, Part, Produce
from engine.rules import board, government, trade

STAND_IN = "strong"
ORDERS: Final = "orders"
"""The kind of debt of a seat that is asked for its orders ahead."""
DONE = Action("done")


def plays_barbarians_for(match: Match, seat: int) -> bool:
    """Is the computer playing barbarians that the printed rule would give to this seat?"""
    battle = match.started.battle
    side = battle.sides[DEFENDER] if battle else None
    return bool(side and side.barbarian and side.seat == seat and not match.settings.barbarians_by_hand)


def computer_for(match: Match, debt: Debt) -> str | None:
    """The computer player that makes this decision, if no person does."""
    game, chair = match.started, match.chairs[debt.seat]
    barbarians = bool(game.battle and game.battle.sides[DEFENDER].barbarian)
    if debt.kind in ("battle", "arm_barbarians") and plays_barbarians_for(match, debt.seat):
        return "fighter"
    if chair.computer or chair.absent:
        return chair.computer or STAND_IN
    if debt.kind in ("battle", "save_unit", "arm_barbarians") and (
        chair.delegated == battle_number(game) or (chair.fights == "barbarians" and barbarians)
    ):
        return "fighter"
    if debt.kind in ("battle", "save_unit", "arm_barbarians", "loot") and chair.fights == "always":
        return "fighter"
    return "cautious" if chair.covered in (moment(game), f"step {debt.step}") else None


def computer_turn(match: Match) -> tuple[int, str] | None:
    """A seat for which a computer should move now, and which computer."""
    if match.status != "running":
        return None
    turns = ((debt.seat, computer_for(match, debt)) for debt in referee.debts(match.started))
    return next(((seat, agent) for seat, agent in turns if agent), None)


def owed(match: Match) -> list[Debt]:
    """What people owe. Debts of kind "respond" are secret."""
    if match.status != "running":
        return []
    game = match.started
    debts = [debt for debt in referee.debts(game) if not computer_for(match, debt)]
    busy = [debt.seat for debt in debts if debt.kind != "respond"]
    # At either pace, a seat whose part waits for someone's answer is asked to go on, so that it need not come back.
    suspended = bool(debts) and not game.battle
    return debts + [
        Debt(step.seat, step.id, ORDERS)
        for step in reversed(game.steps)
        if isinstance(step, Part)
        and (suspended if step.begun else match.settings.pace == "quick")
        and step.seat not in busy
        and _wants_orders(match, step)
    ]


def _wants_orders(match: Match, part: Part) -> bool:
    game, seat, chair = match.started, part.seat, match.chairs[part.seat]
    if computer_for(match, Debt(seat, part.id, game.phase)):
        return False
    if any(order.action == DONE for order in orders.due(chair, game, game.phase)):
        return False
    ahead = preview(match, seat)
    if not ahead or ahead.phase != game.phase or ahead.game.round != game.round:
        return False
    return part.begun or bool(orders.due(chair, game, game.phase)) or not _idle(ahead.game, seat, chair)


def carry_on(match: Match) -> Iterator[Played]:
    """Fire orders, pass for seats with nothing to decide and take forced steps, until someone is needed."""
    game = match.started
    while match.status == "running" and not game.result:
        orders.expire(match)
        debts = (debt for debt in referee.debts(game) if not computer_for(match, debt))
        played = next(filter(None, (orders.fire(match, debt) or _unasked(match, debt) for debt in debts)), None)
        if not played:
            return
        yield played


def _unasked(match: Match, debt: Debt) -> Played | None:
    action = _obvious(match.started, debt, match.chairs[debt.seat])
    return Played(referee.apply(match.started, debt.seat, action), debt.seat, action) if action else None


def _obvious(game: Game, debt: Debt, chair: Chair) -> Action | None:
    sealed = game.variants.sealed_interrupts
    if debt.kind == "respond":
        # Under sealed interrupts even a certain pass takes its time: see clocks.py.
        return None if sealed or wants_to_answer(game, debt.seat, chair) else windows.PASS
    if debt.kind == game.phase:
        # A seat that has acted ends its part itself, so that its undo is never taken away.
        return DONE if chair.acted_in != moment(game) and not chair.held and _idle(game, debt.seat, chair) else None
    # Playing at once would tell that the hidden cards are all alike, or that there is no iron among them.
    if debt.kind == "discard" or (debt.kind == "battle" and (sealed or len(game.hands[debt.seat].battle) > 1)):
        return None
    choices = Choices(game, debt.seat)
    kinds = (kind for kind in choices.candidates() if kind not in DEALS)
    only, *others = islice(chain.from_iterable(choices.completions(Action(kind)) for kind in kinds), 2)
    return None if others else only


def _idle(game: Game, seat: int, chair: Chair) -> bool:
    """Has the seat nothing to stop for in its part of this phase?"""
    if game.phase in chair.stops:
        return False
    choices = Choices(game, seat)
    if game.phase == "trade" and trade.waiting_for(game, seat):
        return False
    if game.phase == "start":
        # Sending scouts and falling into Anarchy are always possible, and seldom wanted.
        changes = choices.completions(Action("government"))
        if any(change.fields["government"] != government.ANARCHY for change in changes):
            return False
    routine = ("done", "send", "government", *DEALS)
    return not any(choices.possible(Action(kind)) for kind in choices.candidates() if kind not in routine)


def wants_to_answer(game: Game, seat: int, chair: Chair) -> bool:
    """By the seat's standing order for interrupts."""
    window = windows.open_window(game)
    return chair.interrupts == "always" or (
        chair.interrupts == "targeted" and bool(window and _threatens(game, window, seat))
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
