"""Turn message keys into sentences in one language. Every word that a player reads is in data/locales."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource

from data import ROOT
from engine.model.actions import split
from engine.model.geometry import XY
from engine.model.messages import BARBARIANS, ORGANISER, SEAT_NAMES, Message, Value
from engine.rules.goods import COUNTED

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(folder.name for folder in (ROOT / "locales").iterdir() if folder.is_dir()))
_ABOUT_AN_OFFER = {"offer-accepted", "offer-declined", "offer-withdrawn", "offer-lapsed", "deal-failed"}


class Plain(str):
    """Marks an argument as finished text, so that it is not looked up as an id."""


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolation marks would show as boxes in pictures.
    messages = FluentBundle([language], use_isolating=False)
    for file in sorted((ROOT / "locales" / language).glob("*.ftl")):
        messages.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return messages


def name_key(value: str) -> str:
    """Return the key of the message that holds an id's name."""
    return "name-" + value.removeprefix("government:").replace(".", "-")


class Words:
    """Formats messages and names in one language.

    `words("key", tech="pottery", seat=0)` returns a sentence, and `words.name("pottery")` a name. Arguments are worded
    as engine/model/messages.py describes. `seats` says what to call each seat.
    """

    def __init__(self, language: str = DEFAULT_LANGUAGE, seats: Sequence[str] = ()) -> None:
        self.language = language
        self.seats = seats
        self.escape: Callable[[str], str] = str
        """This is applied to the `text` argument, which holds a player's own words."""

    def __call__(self, key: str, /, **args: Value) -> str:
        return self._format(key, {name: self._format_argument(name, value) for name, value in args.items()})

    def say(self, message: Message) -> str:
        """Return the sentence for an event or refusal."""
        sentence = self(message.key, **message.args)
        # Older logs hold these events without their terms.
        if message.key in _ABOUT_AN_OFFER and "give" in message.args:
            return f"{sentence} {self('deal-terms', give=message.args['give'], want=message.args['want'])}"
        return sentence

    def has(self, key: str) -> bool:
        """Return whether this language or the default one has a message with this key."""
        return _bundle(self.language).has_message(key) or _bundle(DEFAULT_LANGUAGE).has_message(key)

    def knows(self, value: str) -> bool:
        """Return whether `value` is a square, a number or an id that has a name."""
        return value in XY or value.isdecimal() or self.has(name_key(value))

    def seat(self, seat: int) -> str:
        """Return what a seat, the barbarians or an organiser are called. A seat without a name goes by its number."""
        if seat == BARBARIANS:
            return self.name("barbarians")
        if seat == ORGANISER:
            return self("organiser")
        return self.seats[seat] if seat < len(self.seats) else self("seat-number", number=seat + 1)

    def name(self, value: str) -> str:
        """Return the name of an id, of several ids joined by "+", or of an amount such as "+2 trade".

        Squares and numbers are returned unchanged.
        """
        if value in XY or value.isdecimal():
            return value
        if " " in value:
            amount, thing = value.split()
            return self(f"amount-{thing}", count=abs(int(amount)), shown=Plain(amount.replace("-", "−")))
        return self.names(split(value)) if "+" in value else self._format(name_key(value), {})

    def names(self, values: Iterable[str]) -> str:
        """List the names of these ids, counting repeats together: "3 × Trade and Wheat"."""
        counted = Counter(values).items()
        return self.listed(self("counted", count=n, thing=value) if n > 1 else self.name(value) for value, n in counted)

    def goods(self, values: Iterable[str]) -> Plain:
        """List one side of a deal as `names` does, but with the amount of trade or culture even if it is 1."""
        return self.listed(
            self("counted", count=n, thing=value) if n > 1 or value in COUNTED else self.name(value)
            for value, n in Counter(values).items()
        )

    def decimal(self, number: float) -> Plain:
        """Format a number to one decimal place, with this language's decimal mark."""
        return Plain(f"{number:.1f}".replace(".", self("decimal-mark")))

    def listed(self, items: Iterable[str]) -> Plain:
        """Join finished texts with commas and a final "and". An empty list gets a word of its own."""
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
        if name in ("give", "want") and isinstance(value, list):
            return str(self.goods(value))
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
    """Format a message, in the default language if this one lacks it.

    The result is cached, because a console shows the same names and labels on every click.
    """
    messages = _bundle(language if _bundle(language).has_message(key) else DEFAULT_LANGUAGE)
    pattern = messages.get_message(key).value
    assert pattern is not None
    text, errors = messages.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}")
    return str(text)
