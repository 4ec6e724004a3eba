"""Checks that it is a seat's time to act."""

from engine.model.kinds import Phase
from engine.model.messages import Refusal, Refused, no
from engine.model.state import Table
from engine.model.steps import Part, Together
from engine.model.vocabulary import Timing


def check_part(table: Table, seat: int, phase: Phase | Timing, rule: str) -> Refusal | None:
    """Check that it is this seat's part of this phase, with nothing else pending.

    `rule` is the one that ties the action to its phase.
    """
    step = table.steps[-1]
    if table.phase != phase:
        return no(rule, "no-wrong-phase", needed=f"phase-{phase}", current=f"phase-{table.phase}")
    if isinstance(step, Part):
        return None if step.seat == seat else no("TURN-4", "no-not-your-turn", other=step.seat)
    return None if isinstance(step, Together) else pending_refusal(table)


def in_part(table: Table, seat: int, phase: Phase, rule: str) -> None:
    """Raise `Refused` unless it is this seat's part of this phase, with nothing else pending."""
    if refusal := check_part(table, seat, phase, rule):
        raise Refused(refusal)


def has_part_left(table: Table, seat: int) -> bool:
    """Return whether the seat has yet to end its part of a phase that is played in turn order."""
    return any(isinstance(step, Part) and step.seat == seat for step in table.steps)


def pending_refusal(table: Table) -> Refusal:
    """Return the refusal for anything but an answer to the step in play."""
    step = table.steps[-1]
    rule = {"announced": "CARD-6", "fight": "BATTLE-14", "discard": "CARD-2", "loot": "LOOT-3"}.get(step.name, "TURN-6")
    return no(rule, "no-pending", step=f"step-{step.name}")


def once_a_turn(table: Table, seat: int, mark: str, rule: str, source: str) -> None:
    """Raise `Refused` if the seat has already used `mark` this turn."""
    if mark in table.players[seat].used:
        raise Refused(no(rule, "no-used-this-turn", source=source))


def blockade_may_lift(table: Table, seat: int) -> bool:
    """Return whether a group whose move is open stands on a piece of the seat's, and may be only passing (FF-42)."""
    move = table.move
    if not move or "passing_blockades" not in table.ruleset.features:
        return False
    squares = {figure.square for figure in table.players[move.seat].figures if figure.id in move.figures}
    return move.seat != seat and any(squares & city.pieces.keys() for city in table.players[seat].cities)
