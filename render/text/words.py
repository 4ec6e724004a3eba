"""Turn message keys into sentences in one language. Every word that a player reads is in data/locales."""

from collections.abc import Callable, Iterable, Sequence

from engine.model.geometry import XY
from engine.model.messages import BARBARIANS, ORGANISER, Message, Value, ValueType, value_types
from render.text import locales, names
from render.text.grammar import Name, untouched
from render.text.locales import DEFAULT_LANGUAGE, LANGUAGES, Argument
from render.text.names import name_key, name_of

__all__ = ["DEFAULT_LANGUAGE", "LANGUAGES", "Plain", "Words", "name_key", "numeral"]

_ABOUT_AN_OFFER = {"offer-accepted", "offer-declined", "offer-withdrawn", "offer-lapsed", "deal-failed"}
_ROMAN_NUMERALS = ("0", "I", "II", "III", "IV", "V")


class Plain(str):
    """Marks finished text that is given where a message takes a name, so that it is not looked up as an id."""


def numeral(level: int) -> str:
    """Return a level from 1 to 5 as a Roman numeral."""
    return _ROMAN_NUMERALS[level]


class Words:
    """Formats messages and names in one language.

    `words("key", tech="pottery", seat=0)` returns a sentence, and `words.name("pottery")` a name. Each value is worded
    by its type in data/messages.toml. `seats` says what to call each seat.
    """

    def __init__(self, language: str = DEFAULT_LANGUAGE, seats: Sequence[Name] = ()) -> None:
        self.language = language
        self.seats = seats
        self.escape: Callable[[str], str] = str
        """This is applied to a player's own words."""

    def __call__(self, key: str, /, **args: Value) -> str:
        typed = {name: self._argument(type, args[name]) for name, type in value_types(key).items() if name in args}
        return locales.message(self.language, key, **typed)

    def say(self, message: Message) -> str:
        """Return the sentence for an event or refusal."""
        sentence = self(message.key, **message.args)
        # Older logs hold these events without their terms.
        if message.key in _ABOUT_AN_OFFER and "give" in message.args:
            return f"{sentence} {self('deal-terms', give=message.args['give'], want=message.args['want'])}"
        return sentence

    def has(self, key: str) -> bool:
        """Return whether this language or the default one has a message with this key."""
        return locales.has_message(self.language, key)

    def knows(self, value: str) -> bool:
        """Return whether `value` is a square, a number or an id that has a name."""
        return value in XY or value.isdecimal() or self.has(name_key(value))

    def seat(self, seat: int) -> str:
        """Return what a seat, the barbarians or an organiser are called."""
        return self.seat_name(seat).label

    def seat_name(self, seat: int, unnamed: str = "seat-number") -> Name:
        """Return that name in all its forms. A seat without a name goes by its number."""
        if seat in (BARBARIANS, ORGANISER):
            return name_of(self.language, "barbarians" if seat == BARBARIANS else "organiser")
        if seat < len(self.seats):
            return self.seats[seat]
        label, in_a_sentence = (locales.message(self.language, unnamed, form, number=seat + 1) for form in ("", "the"))
        return Name(label, label, in_a_sentence, in_a_sentence)

    def name(self, value: str) -> str:
        """Return the name of an id, of several ids joined by "+", or of an amount such as "+2 trade".

        Squares and numbers are returned unchanged.
        """
        return name_of(self.language, value).label

    def bare(self, value: str) -> str:
        """Return the name of an id as it stands inside a sentence, without an article: "wheat"."""
        return name_of(self.language, value).bare

    def names(self, values: Iterable[str]) -> str:
        """List these ids as a label, counting repeats together: "Army and Scout", "An army and 2 scouts"."""
        return name_of(self.language, *values).label

    def goods(self, values: Iterable[str]) -> str:
        """List these ids as inside a sentence, each with its amount or article: "1 trade and a spy"."""
        return name_of(self.language, *values).indefinite

    def decimal(self, number: float) -> str:
        """Format a number to one decimal place, with this language's decimal mark."""
        return f"{number:.1f}".replace(".", self("decimal-mark"))

    def listed(self, items: Iterable[str]) -> Plain:
        """Join finished texts with commas and a final "and". An empty list gets a word of its own."""
        return Plain(names.listed(self.language, items))

    def _argument(self, type: ValueType, value: Value) -> Argument:
        if isinstance(value, Plain):
            return Name.invariable(str(value)) if type in ("name", "square", "seat") else str(value)
        several = value if isinstance(value, list) else [str(value)]
        match type:
            case "seat":
                return names.together(self.language, [self.seat_name(int(seat)) for seat in several])
            case "name" | "square":
                return name_of(self.language, *several)
            case "route":
                return " → ".join(several)
            case "number":
                return int(value) if isinstance(value, int) else int(several[0])
            case "strength":
                return str(value)
            case "level":
                return numeral(int(several[0]))
            case "text":
                return untouched(self.escape(str(value)))
            case "phrase":
                return str(value)
