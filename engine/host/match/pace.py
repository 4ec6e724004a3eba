"""Decides who has to be waited for, and plays what can go ahead without them."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from engine import referee
from engine.choices import Choices
from engine.effects import uses, windows
from engine.host.match import interrupts, orders, scouts
from engine.host.match.preview import preview
from engine.host.match.state import Late, LogItem, Match, Moment, SeatControl, battle_number
from engine.model.actions import Action, Debt
from engine.model.catalogue import CARDS
from engine.model.kinds import DEALS, ActionKind, DebtKind
from engine.model.state import DEFENDER, Game
from engine.model.steps import Announced, Part
from engine.rules import government, trade
from engine.rules.powers import powers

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
    if not control.present:
        return control.computer or STAND_IN
    if debt.kind in _BATTLE_KINDS and (
        control.delegated_battle == battle_number(game) or (control.auto_battles == "barbarians" and barbarians)
    ):
        return "fighter"
    if (debt.kind in _BATTLE_KINDS or debt.kind == "loot") and control.auto_battles == "always":
        return "fighter"
    late = control.presence
    return "cautious" if isinstance(late, Late) and (late.phase == Moment.of(game) or late.step == debt.step) else None


def computer_turn(match: Match) -> ComputerTurn | None:
    """Find a seat for which a computer should move now."""
    if not match.playing:
        return None
    turns = ((debt.seat, computer_for(match, debt)) for debt in referee.debts(match.started))
    return next((ComputerTurn(seat, agent) for seat, agent in turns if agent), None)


def owed(match: Match) -> list[Debt]:
    """List what people owe, with the orders that they are asked for. Debts of kind "respond" are secret."""
    if not match.playing:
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
    if given and control.plan == "stopped":
        return True
    if any(order.action == DONE for order in given):
        return False
    ahead = preview(match, seat)
    if not ahead or ahead.phase != game.phase or ahead.game.round != game.round:
        return False
    # Orders for Start of Turn are given singly, and do not mean that more will follow.
    return part.begun or (bool(given) and game.phase != "start") or not _idle(ahead.game, seat, control)


def automatic_actions(match: Match, before_order: Callable[[], None] = lambda: None) -> Iterator[LogItem]:
    """Fire orders, pass for seats with nothing to decide and take forced steps, until someone is needed."""
    game = match.started
    while match.playing and not game.result:
        items = (orders.fire(match, debt, before_order) or _play_obvious(match, debt) for debt in referee.debts(game))
        if not (item := orders.expire(match) or next(filter(None, items), None)):
            return
        yield item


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
    if game.phase in control.stop_phases or (game.phase == "trade" and trade.waiting_for(game, seat)):
        return False
    choices = Choices(game, seat)
    if game.phase == "start":
        # Falling into Anarchy is always possible, and seldom wanted: it is ordered ahead.
        changes = (change.fields["government"] for change in choices.completions(Action("government")))
        if scouts.undecided(game, seat, control) or any(change != government.ANARCHY for change in changes):
            return False
    return not (game.variants.sealed_interrupts and _might_hold_a_play(game, seat)) and not _has_a_choice(choices)


def _has_a_choice(choices: Choices) -> bool:
    return any(choices.possible(Action(kind)) for kind in choices.candidates() if kind not in _ROUTINE_KINDS)


def _might_hold_a_play(game: Game, seat: int) -> bool:
    """Tell whether the seat could play a card or an ability now, as far as the others can tell."""
    decks = {CARDS[name].deck for name in game.hands[seat].cards}
    return any(
        card.deck in decks
        and not uses.check_timing(game, seat, card.timing, card.effect, "CARD-3")
        and uses.has_target(game, seat, name, card.effect)
        for name, card in CARDS.items()
    ) or any(uses.might_use(game, seat, source, ability) for source, ability in powers(game, seat).abilities)


def only_done_left(game: Game, debt: Debt) -> bool:
    """Tell whether all that a seat still has to do for this debt is to say that it is done."""
    choices = Choices(game, debt.seat)
    return choices.possible(DONE) and not _has_a_choice(choices)


def pinged_for(match: Match, window: Announced) -> list[int]:
    """List the people who might answer a window, as far as anyone can tell."""
    return [seat for seat in windows.might_respond(match.started, window) if match.controls[seat].present]


def may_answer(match: Match, seat: int) -> bool:
    """Tell whether the seat holds an answer to the open window, and wants to be asked. This is secret."""
    game = match.started
    return windows.can_respond(game, seat) and interrupts.wants_to_answer(game, seat, match.controls[seat])
