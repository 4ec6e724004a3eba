"""The kinds of phase, action, debt and expansion. They are `Literal`s, so that a misspelt one fails the type check."""

from typing import Literal, TypeAlias, TypeGuard, get_args

Phase: TypeAlias = Literal["setup", "start", "trade", "city", "movement", "research"]

DecisionKind: TypeAlias = Literal[
    "choose_civ", "place_capital", "place_wonder", "place_figure", "place_person", "displace", "discard", "adopt",
    "learn_tech", "take_resource", "arm_barbarians", "save_unit", "loot", "adopt_policy", "drop_policy",
    "switch_policy", "free_units", "keep_person", "grow", "keep_card", "reward", "leap", "reform", "battle_card",
]  # fmt: skip
"""The name of a step that one seat answers once, of the debt for it, and of the action that answers it."""

ActionKind: TypeAlias = Literal[
    "found", "government", "send", "person", "build", "build_two", "build_free", "arts", "harvest", "program",
    "culture", "move", "explore", "sacrifice", "research", "battle", "card", "ability", "pass", "wave", "consent",
    "done", "accept", "decline", "withdraw", "offer", "invest", "disband", "turn_up", "instruct", DecisionKind,
]  # fmt: skip
"""The kinds of action. Each has a row in engine/action_table.py."""

DebtKind: TypeAlias = Literal[Phase, DecisionKind, "battle", "respond", "consent", "orders"]
"""A phase stands for a seat's part of it. Only the host asks for "orders": the rules know nothing of them."""

Expansion: TypeAlias = Literal["wisdom_and_warfare", "fame_and_fortune"]
"""Each is a folder of data/components."""
Expansions: TypeAlias = tuple[Expansion, ...]

EXPANSIONS: Expansions = get_args(Expansion)
PHASES: tuple[Phase, ...] = ("start", "trade", "city", "movement", "research")
"""The phases of a round, in order."""
DECISIONS: tuple[DecisionKind, ...] = get_args(DecisionKind)
DEALS: tuple[ActionKind, ...] = ("accept", "decline", "withdraw", "offer")
"""The actions that make and answer offers. They can be taken at any time."""
ASIDES: tuple[ActionKind, ...] = ("turn_up", "instruct")
"""What a seat can do with its great person cards in anyone's part. Neither is ever waited for."""


def is_decision(kind: str | None) -> TypeGuard[DecisionKind]:
    return kind in DECISIONS
