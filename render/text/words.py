"""Sentences from keys, in one language. Every word that a player reads is in data/locales."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource

from data import ROOT
from engine.model.actions import split
from engine.model.geometry import XY
from engine.model.messages import BARBARIANS, SEAT_NAMES, Message, Value

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(folder.name for folder in (ROOT / "locales").iterdir() if folder.is_dir()))


class Plain(str):
    """An argument that is already words, and so is not looked up as an id."""


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolation marks would show as boxes in pictures.
    messages = FluentBundle([language], use_isolating=False)
    for file in sorted((ROOT / "locales" / language).glob("*.ftl")):
        messages.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return messages


def name_key(value: str) -> str:
    return "name-" + value.removeprefix("government:").replace(".", "-")


class Words:
    """`words("key", tech="pottery", seat=0)` is a sentence; `words.name("pottery")` is a name.

    Arguments are worded as engine/model/messages.py describes. `seats` is what to call each seat.
    """

    def __init__(self, language: str = DEFAULT_LANGUAGE, seats: Sequence[str] = ()) -> None:
        self.language = language
        self.seats = seats
        self.escape: Callable[[str], str] = str
        """Applied to a player's own words."""

    def __call__(self, key: str, /, **args: Value) -> str:
        return self._format(key, {name: self._format_argument(name, value) for name, value in args.items()})

    def say(self, message: Message) -> str:
        return self(message.key, **message.args)

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key) or _bundle(DEFAULT_LANGUAGE).has_message(key)

    def knows(self, value: str) -> bool:
        """Has this value a name?"""
        return value in XY or value.isdecimal() or self.has(name_key(value))

    def seat(self, seat: int) -> str:
        if seat == BARBARIANS:
            return self.name("barbarians")
        return self.seats[seat] if seat < len(self.seats) else self("seat-number", number=seat + 1)

    def name(self, value: str) -> str:
        """The name of an id, or of several joined by "+". "+2 trade" is an amount; squares name themselves."""
        if value in XY or value.isdecimal():
            return value
        if " " in value:
            amount, thing = value.split()
            return self(f"amount-{thing}", count=abs(int(amount)), shown=Plain(amount.replace("-", "−")))
        return self.names(split(value)) if "+" in value else self._format(name_key(value), {})

    def names(self, values: Iterable[str]) -> str:
        """ "3 × Trade and Wheat"."""
        counted = Counter(values).items()
        return self.listed(self("counted", count=n, thing=value) if n > 1 else self.name(value) for value, n in counted)

    def decimal(self, number: float) -> Plain:
        return Plain(f"{number:.1f}".replace(".", self("decimal-mark")))

    def listed(self, items: Iterable[str]) -> Plain:
        *most, last = list(items) or [self("list-empty")]
        return Plain(self._join_with_and(", ".join(most), last) if most else last)

    def _join_with_and(self, most: str, last: str) -> str:
        # The last item's first letter is given too: Spanish "y" turns into "e" before an i.
        return self._format("list-and", {"most": most, "last": last, "initial": last[:1].lower()})

    def _format_argument(self, name: str, value: Value) -> str | int:
        if isinstance(value, Plain):
            return str(value)
        if name == "text":
            return self.escape(str(value))
        if name == "route" and isinstance(value, list):
            return " → ".join(value)
        if name in SEAT_NAMES:
            seats = value if isinstance(value, list) else [value]
            return str(self.listed(self.seat(int(seat)) for seat in seats))
        if isinstance(value, int):
            return int(value)
        return str(self.names(value) if isinstance(value, list) else self.name(value))

    def _format(self, key: str, args: dict[str, str | int]) -> str:
        return _format_message(self.language, key, tuple(args.items()))


@lru_cache(maxsize=4096)
def _format_message(language: str, key: str, args: tuple[tuple[str, str | int], ...]) -> str:
    """Cached, because a console says the same names and labels on every click."""
    messages = _bundle(language if _bundle(language).has_message(key) else DEFAULT_LANGUAGE)
    pattern = messages.get_message(key).value
    assert pattern is not None
    text, errors = messages.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}")
    return str(text)
