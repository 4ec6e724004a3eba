"""The grammar that Fluent messages can ask for: articles, agreement, and the joining of a word to a value.

No language's rules are here. They are in its `names.ftl` and `grammar.ftl`, which docs/languages.md describes.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fluent.runtime.types import FluentInt, FluentType

# Fluent puts the first two around every value. All three are removed from the finished text.
_OPEN, _CLOSE, _NAME = "\u2068", "\u2069", "\ufdd0"
_MARKS = re.compile(f"[{_OPEN}{_CLOSE}{_NAME}]")
_EMBLEM = r"(?:[^\w\s«“\u2069]+ )?"
_WORD_AND_VALUE = re.compile(
    rf"(?<![\w'])(?P<word>\w+) (?P<bold>\**)(?P<quote>«?){_OPEN}[{_OPEN}{_NAME}]*"
    rf"(?P<emblem>{_EMBLEM})(?P<first>«?\w+ ?)"
)
_NAME_OPENING_A_SENTENCE = re.compile(rf"(?:^|[.!?]\**\s)[^\w\n]*?{_NAME}{_EMBLEM}\w(?=.*[.!?:])", re.MULTILINE)


@dataclass(frozen=True)
class Name(FluentType):
    """What one or more things are called, in each form that a sentence may need."""

    label: str  # as on a button: "Library"
    bare: str  # "library"
    indefinite: str  # "a library"
    definite: str  # "the library"
    gender: str = "masculine"
    plural: bool = False
    count: int = 1
    times: Callable[[int], "Name"] | None = field(default=None, compare=False)
    """For a single thing: the name of so many of it."""

    @classmethod
    def invariable(cls, text: str) -> "Name":
        return cls(text, text, text, text)

    def after(self, emblem: str) -> "Name":
        """Return this name with an emoji before each of its forms."""
        label, bare, indefinite, definite = (f"{emblem} {getattr(self, form)}" for form in FORMS)
        return Name(label, bare, indefinite, definite, self.gender, self.plural)

    def format(self, locale: object) -> str:
        return self.label


FORMS = ("label", "bare", "indefinite", "definite")


def _indefinite(name: Name, count: int = 1) -> str:
    return _NAME + (name.times(int(count)) if name.times else name).indefinite


def _agree(name: Name, *words: str) -> str:
    """Pick among a singular and a plural, which the feminine singular and plural may follow."""
    return words[name.plural + 2 * (name.gender == "feminine" and len(words) > 2)]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "BARE": lambda name: _NAME + name.bare,
    "A": _indefinite,
    "THE": lambda name: _NAME + name.definite,
    "AGREE": _agree,
    "COUNT": lambda name: FluentInt(name.count),
}


def untouched(text: str) -> str:
    """Mark a player's own words, so that `Joins.finish` leaves them as they are."""
    return _CLOSE + _MARKS.sub("", text)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class Joins:
    """A language's contractions and elisions, each given as lines of "word + what follows = result"."""

    def __init__(self, contractions: str, elisions: str) -> None:
        self._contractions, self._elisions = _rules(contractions), _rules(elisions)

    def finish(self, formatted: str) -> str:
        """Join each word to the value after it, give a capital to a name that opens a sentence, and drop the marks."""
        if not _MARKS.search(formatted):
            return formatted
        joined = _WORD_AND_VALUE.sub(self._join, formatted)
        return _MARKS.sub("", _NAME_OPENING_A_SENTENCE.sub(lambda found: found[0][:-1] + found[0][-1].upper(), joined))

    def _join(self, found: re.Match[str]) -> str:
        word, first = found["word"], found["quote"] + found["first"]
        if joined := self._contractions.get((word.lower(), first.strip())):
            first = ""
        elif not (joined := self._elision(word.lower(), first.strip("« ").lower())):
            return found[0]
        joined = capitalized(joined) if word[0].isupper() else joined
        if first and not joined.endswith("'"):
            return f"{joined} {found['bold']}{found['emblem']}{first}"
        # A seat's emoji goes before both, so that it does not split "d'Egipte".
        return found["emblem"] + joined + ("" if joined.endswith("'") else " ") + found["bold"] + first

    def _elision(self, word: str, first: str) -> str | None:
        # "11" is said with a vowel, and "12" is not.
        starts = (first,) if first.isdecimal() else (first[:2], first[:1])
        return next((self._elisions[word, start] for start in starts if (word, start) in self._elisions), None)


def _rules(lines: str) -> dict[tuple[str, str], str]:
    parts = re.findall(r"(\w+) \+ (.+) = (.+)", lines)
    return {(word, following): result for word, followers, result in parts for following in followers.split()}
