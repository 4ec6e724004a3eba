"""Reads what a person typed for one field of an action, and suggests that field's legal values."""

from collections.abc import Iterable

from cogs.console.context import ConsoleContext, without_digits
from cogs.core.autocomplete import Suggestions, seat_suggestions, suggestions
from cogs.core.options import MAX_QUOTED, read_seat, unknown_name, without_note
from cogs.core.screen import MAX_OPTION, clip
from engine.model.actions import SEAT_FIELDS, Action, Option, joined, split
from engine.model.geometry import read_square, read_squares
from engine.model.messages import Refusal, Refused, cannot, no, require
from engine.rules import units
from render.text.reading import fold, nearest, nearest_id, read_goods, read_id, read_title
from render.text.words import Plain

_MAX_LISTED = 20  # things in one field, such as the figures of a group


def suggest_values(context: ConsoleContext, action: Action, field: str, typed: str) -> Suggestions:
    """Suggest the legal values of a field that fit what has been typed so far."""
    options = context.choices.options_for(action, field)
    if without_digits(field) in SEAT_FIELDS:
        return seat_suggestions(context.request, [int(option.value) for option in options], typed)
    return suggestions(_values_by_label(context, field, options).items(), typed)


def _values_by_label(context: ConsoleContext, field: str, options: Iterable[Option]) -> dict[str, str]:
    """Label each option as autocomplete shows it. Equal labels are numbered, so that each can be read back."""
    values: dict[str, str] = {}
    for number, option in enumerate(options, start=1):
        label = clip(context.option_caption(field, option), MAX_OPTION)
        values[clip(f"{number}. {label}", MAX_OPTION) if label in values else label] = option.value
    return values


def read_value(context: ConsoleContext, action: Action, field: str, text: str) -> str:
    """Return the value of a field that a person means. Text that means nothing is passed on for the rules to refuse."""
    if field == "via":
        return " ".join(read_squares(text) or [text])
    if without_digits(field) in SEAT_FIELDS:
        return str(_read_rival(context, action, text))
    name = without_note(text).strip()
    if square := read_square(name):
        return square
    options = list(context.choices.options_for(action, field))
    picked = _values_by_label(context, field, options) | {option.value: option.value for option in options}
    if text.strip() in picked:
        return picked[text.strip()]
    if without_digits(field) == "item":
        require(_check_title(context, name))
    listed = [good for good, count in read_goods(name) for _ in range(min(count, _MAX_LISTED))]
    meant = read_id(name) or (joined(listed) if listed and all(map(read_id, listed)) else name)
    if any(option.value == meant for option in options) or not fold(name):
        return meant
    if field == "pay" and (payment := _find_payment(options, listed)):
        return payment
    return _find_by_name(context, field, options, name) or meant


def _read_rival(context: ConsoleContext, action: Action, text: str) -> int:
    seat = read_seat(context.request, text, likely=context.game.rivals(context.seat))
    if seat == context.seat and action.kind == "offer":
        raise Refused(cannot("no-offer-to-self"))
    return seat


def _check_title(context: ConsoleContext, text: str) -> Refusal | None:
    """Check that a unit's title is the one that the seat builds now. The rules know only its type."""
    if not (title := read_title(text)):
        return None
    rank = units.rank(context.game, context.seat, title.arm)
    present = units.title(context.game, context.seat, title.arm)
    if title.rank > rank:
        return no("UNIT-2", "no-rank-too-low", unit=title.id, arm=title.arm, needed=title.rank, rank=rank, item=present)
    return no("UNIT-2", "no-building-upgraded", item=title.id, into=present) if title.rank < rank else None


def _find_payment(options: list[Option], listed: list[str]) -> str | None:
    """Return the first way to pay with these resources, counting a marker as its face. Market tokens come first."""
    for option in options:
        if sorted(token.rpartition(".")[2] for token in split(option.value)) == sorted(listed):
            return option.value
    return None


def _find_by_name(context: ConsoleContext, field: str, options: list[Option], text: str) -> str | None:
    """Return the value of the option whose name is or contains the text, if any. Refuse if several fit."""
    names, wanted = {option.value: context.option_name(field, option) for option in options}, fold(text)
    found = [value for value, name in names.items() if fold(name) == wanted]
    # A whole name is never taken for part of another: "Navigation" is not "Navigation by sail".
    if not found and (not read_id(text) or field in ("unit", "offer")):
        title = read_title(text)
        parts = [wanted, fold(context.labels.name(title.id))] if title else [wanted]
        found = [value for value, name in names.items() if any(part in fold(name) for part in parts)]
    if len(found) > 1:
        fitting = context.words.listed(names[value] for value in found[:_MAX_LISTED])
        raise Refused(cannot("no-ambiguous", text=text[:MAX_QUOTED], items=fitting))
    return found[0] if found else None


def check_typed(context: ConsoleContext, action: Action, typed: dict[str, str]) -> Refusal | None:
    """Reword a refusal of text that was not understood, to quote what was typed and suggest what was meant.

    `typed` has the text behind each field. Any other refusal is left to the console.
    """
    refusal = context.choices.refusal(action)
    if not refusal:
        return None
    for field, text in typed.items():
        value, text = action.fields[field], without_note(text).strip()
        if refusal.key == "no-field-unused" and refusal.args["text"] == f"{field}: {value}"[:MAX_QUOTED]:
            return cannot("no-field-unused", text=text[:MAX_QUOTED])
        if refusal.key == "no-cannot-pay" and field == "pay":
            unknown = [good for good, _ in read_goods(text) if not read_id(good) and nearest_id(good)]
            return unknown_name(unknown[0]) if unknown else None
        if refusal.key == "no-not-an-option" and refusal.args["text"] == value[:MAX_QUOTED]:
            names = [context.option_name(field, option) for option in context.choices.options_for(action, field)]
            meant = None if read_id(text) else nearest(text, {fold(name): name for name in names})
            reworded = cannot("no-misspelt", text=text[:MAX_QUOTED], item=Plain(meant)) if meant else unknown_name(text)
            return Refusal(reworded.key, reworded.args, refusal.rule)
    return None
