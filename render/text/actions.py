"""Describe an action, whole or half filled, in a few words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from string import digits

from engine.model.actions import SEAT_FIELDS, Action, split
from engine.model.catalogue import CARDS, UNITS
from engine.model.state import NONE, View
from engine.rules import trade
from render.text.words import Words

_FIRST = (
    *("partner", "card", "ability", "effect", "person", "prize", "unit", "figures"),
    *("city", "item", "square", "item2", "square2", "route"),
)
"""These fields are told first and in this order, whatever order they were typed in."""
_UNTOLD = ("rush", "attack", "forgo", "promise", "show", "offer", "give", "want", "origin", "via", "to")
"""These only confirm, are too long, or are told as part of a route or of a deal's terms."""


def action(words: Words, taken: Action) -> str:
    """Describe an action by its name and its fields, such as "Build: C3, Library, D3" or "Move: Army, N10 → N12"."""
    parts = ", ".join(_parts(words, taken))
    return words.name(f"action-{taken.kind}") + (f": {parts}" if parts else "")


def _parts(words: Words, taken: Action) -> Iterator[str]:
    fields = taken.fields
    if taken.kind == "send" and "square" in fields and "city" in fields:
        yield words("have-scout", square=fields["square"], city=receiver(words, fields["city"]))
        return
    if taken.kind == "disband" and "city" in fields:  # the city is where the route ends
        fields = {"to" if field == "city" else field: value for field, value in fields.items()}
    told = {field: text for field, value in fields.items() if (text := _value(words, field, value))}
    squares = " ".join(fields.get(field, "") for field in ("origin", "via", "to")).split()
    if route := [square for square, _ in groupby(squares)]:
        told["route"] = " → ".join(route) if "origin" in fields else f"→ {route[-1]}"
    yield from (told.pop(field) for field in _FIRST if field in told)
    yield from told.values()
    if give := _goods(words, fields, "give"):
        yield words("action-gives", items=give)
    if want := _goods(words, fields, "want"):
        yield words("action-wants", items=want)


def receiver(words: Words, city: str | None) -> str:
    """Name the city to which a scout sends its square, which may be none."""
    return city if city and city != NONE else words("have-no-city")


def _value(words: Words, field: str, value: str) -> str:
    stem = field.removesuffix("_count").rstrip(digits)
    things = split(UNITS[value].arm if value in UNITS else value)
    if stem in _UNTOLD or value == NONE or not all(map(words.knows, things)):
        return ""
    if stem in SEAT_FIELDS:
        return words.seat(int(value))
    if value in CARDS:  # without its quotation marks, as the whole description is often quoted
        return words.name(value)
    return words("action-figures" if stem == "figures" else "action-thing", items=list(things))


def _goods(words: Words, fields: dict[str, str], side: str) -> str | None:
    """List one side of an offer, if it has anything. A good whose amount is yet to be chosen is only named."""
    named = [
        words.goods([good] * int(fields[f"{field}_count"])) if f"{field}_count" in fields else words.bare(good)
        for field, good in fields.items()
        if field.rstrip(digits) == side and good != NONE
    ]
    return words.listed(named) if named else None


def offers_answered(words: Words, view: View, seat: int, taken: Action) -> list[str]:
    """Give the terms of the offer that an action names, or of those that ending the Trade phase would decline."""
    declining = taken.kind == "done" and view.phase == "trade"
    return [
        words("label-offer", **trade.terms(deal))
        for deal in view.offers
        if deal.id == taken.fields.get("offer") or (declining and deal.partner == seat and not deal.accepted)
    ]


def as_typed(words: Words, goods: Iterable[str]) -> str:
    """Write goods as a person would type them, so that they can be read back: "3 trade, 1 wheat"."""
    # A sentence's "2 “Drought” cards" would not be read.
    return ", ".join(
        f"{count} {words.bare(good)}" if good in CARDS and count > 1 else words.goods([good] * count)
        for good, count in Counter(goods).items()
    )
