"""The lists of kinds that the type checker cannot compare with each other."""

from typing import get_args

from engine.action_table import ACTIONS
from engine.model import steps
from engine.model.kinds import DECISIONS, ActionKind


def test_every_kind_of_action_has_a_row():
    assert set(ACTIONS) == set(get_args(ActionKind))


def test_every_decision_step_is_a_kind_of_decision():
    decisions = [step for step in get_args(steps.Step) if issubclass(step, steps.Decision)]
    assert sorted(step.__struct_config__.tag for step in decisions) == sorted(DECISIONS)
