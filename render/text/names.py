"""Builds the name of a thing, or of a list of things, with its articles, gender and number."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from engine.model.actions import split
from engine.model.catalogue import CARDS, printed_name
from engine.model.geometry import XY
from render.text.grammar import FORMS, Name, capitalized
from render.text.locales import attributes, has_message, message


def name_key(value: str) -> str:
    """Return the key of the message that holds an id's name."""
    return "name-" + printed_name(value).replace(".", "-")


@lru_cache(maxsize=2048)
def name_of(language: str, *values: str) -> Name:
    """Name ids, amounts such as "+2 trade", squares and numbers, counting repeats together: "an army and 2 scouts".

    A value may be several ids joined by "+".
    """
    counts = Counter(thing for value in values for thing in ([value] if " " in value else split(value)))
    if counts.total() == 1:
        return replace(_single(language, values[0]), times=partial(_counted, language, values[0]))
    name = together(language, [_counted(language, thing, count) for thing, count in counts.items()])
    return replace(name, label=capitalized(name.indefinite)) if name.count > len(counts) else name


def together(language: str, names: Sequence[Name]) -> Name:
    """Join names into one, such as "Rome and Egypt"."""
    if len(names) == 1:
        return names[0]
    label, bare, indefinite, definite = (listed(language, (getattr(name, form) for name in names)) for form in FORMS)
    gender = "feminine" if {name.gender for name in names} == {"feminine"} else "masculine"
    return Name(label, bare, indefinite, definite, gender, bool(names), sum(name.count for name in names))


def listed(language: str, items: Iterable[str]) -> str:
    """Join finished texts with commas and a final "and". An empty list gets a word of its own."""
    *most, last = list(items) or [message(language, "list-empty")]
    return message(language, "list-and", most=", ".join(most), last=last) if most else last


def other_spellings(language: str, id: str) -> list[str]:
    """Return what a player may type for an id besides its label: its plural, and the names that it had before."""
    key = name_key(id)
    listed = (
        message(language, key, attribute) for attribute in sorted({"counted", "earlier"} & attributes(language, key))
    )
    return [spelling for spellings in listed for spelling in spellings.split(", ")]


def _counted(language: str, thing: str, count: int) -> Name:
    name, key = _single(language, thing), name_key(thing)
    if count == 1:
        return name
    if thing in CARDS:
        cards = message(language, "counted-cards", count=count, title=name.bare)
        return replace(Name.invariable(cards), gender=name.gender, plural=True, count=count)
    if not has_message(language, key) or "counted" not in attributes(language, key):
        return replace(Name.invariable(message(language, "counted", count=count, thing=name.bare)), count=count)
    many = message(language, "counted-things", count=count, things=message(language, key, "counted"))
    definite = message(language, "counted-definite", gender=name.gender, things=many)
    return Name(many, many, many, definite, name.gender, plural=True, count=count)


def _single(language: str, thing: str) -> Name:
    if thing in XY or thing.isdecimal():
        return Name.invariable(thing)
    if " " in thing:
        amount, unit = thing.split()
        shown = amount.replace("-", "−")
        return Name.invariable(message(language, f"amount-{unit}", count=abs(int(amount)), shown=shown))
    key = name_key(thing)
    label = message(language, key)
    if thing in CARDS:
        return replace(Name.invariable(message(language, "card-title", title=label)), label=label, gender="feminine")
    given = {attribute: message(language, key, attribute) for attribute in attributes(language, key)}
    bare = given.get("bare", label)
    definite = given.get("the", bare)
    gender, plural = given.get("gender", "masculine"), given.get("number") == "plural"
    return Name(label, bare, given.get("a", definite), definite, gender, plural)
