"""What the engine says: keys and values, never sentences. render/text/words.py puts them into a language.

A value is stored as a number, a string or a list of strings. data/messages.toml says what each one means.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from data import ROOT

Value: TypeAlias = int | str | list[str]
ValueType: TypeAlias = Literal["seat", "name", "square", "route", "number", "strength", "level", "text", "phrase"]

_VALUE_TYPES = msgspec.toml.decode((ROOT / "messages.toml").read_bytes(), type=dict[str, dict[str, ValueType]])

BARBARIANS = -1
"""Stands for a seat in a message about a battle."""
ORGANISER = -2
"""Stands for a seat in a message about what an organiser without one has done."""


class Message(Struct, omit_defaults=True, forbid_unknown_fields=True):
    key: str
    args: dict[str, Value] = {}


class Event(Message):
    """Something that happened, and who may read of it."""

    audience: list[int] | None = None  # None: everyone
    reveals: bool = False  # its audience learns something that was hidden, and that no rewind can make it forget

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Refusal(Message):
    """Why an action is not allowed, with the id of the rule or component that says so ("" when none does)."""

    rule: str = ""


class Refused(Exception):
    """Raised when an action is not allowed. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{self.refusal.key} ({self.refusal.rule}) {self.refusal.args}"


def value_types(key: str) -> Mapping[str, ValueType]:
    """Return the type of each value that a message can show."""
    return _VALUE_TYPES.get(key, {})


def say(key: str, /, **args: Value) -> Message:
    """Make a message."""
    return Message(key, args)


def no(rule: str, key: str, /, **args: Value) -> Refusal:
    """Make a refusal that cites a rule or a component."""
    return Refusal(key, args, rule)


def cannot(key: str, /, **args: Value) -> Refusal:
    """Make a refusal that no rule of the game is behind, such as one for a mistyped option."""
    return Refusal(key, args)


def require(refusal: Refusal | None) -> None:
    """Raise the refusal that a check has returned, if it has returned one."""
    if refusal:
        raise Refused(refusal)
