"""Whose moment it is."""

from engine.model.kinds import Phase
from engine.model.messages import Refusal, Refused, no, require
from engine.model.state import Table
from engine.model.steps import Part, Together
from engine.model.vocabulary import Timing


def check_part(table: Table, seat: int, phase: Phase | Timing, rule: str) -> Refusal | None:
    """Is it this seat's part of this phase, with nothing else pending? `rule` ties the action to its phase."""
    step = table.steps[-1]
    if table.phase != phase:
        return no(rule, "no-wrong-phase", needed=f"phase-{phase}", current=f"phase-{table.phase}")
    if isinstance(step, Part):
        return None if step.seat == seat else no("TURN-4", "no-not-your-turn", other=step.seat)
    return None if isinstance(step, Together) else pending_refusal(table)


def in_part(table: Table, seat: int, phase: Phase, rule: str) -> None:
    require(check_part(table, seat, phase, rule))


def pending_refusal(table: Table) -> Refusal:
    """The refusal of anything but an answer to the step in play."""
    step = table.steps[-1]
    rule = {"announced": "CARD-6", "fight": "BATTLE-14", "discard": "CARD-2", "loot": "LOOT-3"}.get(step.name, "TURN-6")
    return no(rule, "no-pending", step=f"step-{step.name}")


def once_a_turn(table: Table, seat: int, mark: str, rule: str, source: str) -> None:
    if mark in table.players[seat].used:
        raise Refused(no(rule, "no-used-this-turn", source=source))
