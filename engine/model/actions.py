"""What a seat asks to do, and the questions that fill it in."""

from msgspec import Struct

from engine.model.kinds import ActionKind, DebtKind
from engine.model.messages import Message, Refusal

SEAT_FIELDS = frozenset({"rival", "partner", "coin_to"})
"""The fields of an action that hold a seat."""


class Action(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A kind and its fields, whole or half filled: `Action("build", {"city": "C3", "item": "library"})`.

    Every value is a short string that a person could type. Several things in one field are joined by "+".
    """

    kind: ActionKind
    fields: dict[str, str] = {}

    def with_(self, field: str, value: str) -> "Action":
        return Action(self.kind, {**self.fields, field: value})


class Option(Struct):
    """A legal value of a field, with its wording."""

    value: str
    label: Message | None = None  # None: the value's own name
    note: Message | None = None  # what it costs or yields


class NearMiss(Struct):
    """A value that is not legal now, with the reason."""

    value: str
    refusal: Refusal
    label: Message | None = None


class Question(Struct):
    """The next field of a half-filled action. Every option leads to a whole, legal action."""

    field: str
    options: list[Option]
    near_misses: list[NearMiss]
    confirm: bool = False  # a person is asked even though there is one option
    squares: bool = False  # the options are squares


class Debt(Struct, frozen=True, forbid_unknown_fields=True):
    """A decision that the game waits for."""

    seat: int
    step: int
    kind: DebtKind


def split(value: str) -> list[str]:
    """Return the things that one field's value lists."""
    return value.split("+")


def joined(values: list[str] | tuple[str, ...]) -> str:
    """Return the one value that lists these things, whatever their order."""
    return "+".join(sorted(values))
