"""Comparing what a scenario expects with the facts of the game."""

import re
import shlex
from collections import Counter
from functools import cache
from typing import Any

from data import ROOT
from engine.action_table import ACTIONS
from engine.model.catalogue import FIGURES, RESOURCES, WALLS
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import EVERYTHING
from engine.scenario.facts import EventList, NamedMessage, SparseTable
from engine.scenario.reading import Entry, Failure, nearest, unknown_name

NAMES = frozenset([*EVERYTHING.names, *EVERYTHING.decks, *FIGURES, *RESOURCES, WALLS, *ACTIONS])
_TYPO_LIKENESS = 86  # how alike, out of 100, an unknown word and a name must be for the word to count as a slip


def split_line(entry: Entry) -> tuple[list[str], dict[str, str]]:
    """Return the bare words and the name=value pairs of a line."""
    try:
        parts = [word.partition("=") for word in shlex.split(entry.as_type(str))]
    except ValueError:
        entry.reject("a quotation mark is not closed")
    return [name for name, equals, _ in parts if not equals], {name: value for name, equals, value in parts if equals}


def check_spelling(entry: Entry) -> None:
    """Raise a `Mistake` for a near miss of a known name, which no list holds and so would pass `lacks` for ever."""
    if (word := entry.as_type(str)) not in NAMES and nearest(word, NAMES, _TYPO_LIKENESS):
        raise unknown_name(entry.key, "name", word, NAMES)


@cache
def _event_keys() -> list[str]:
    files = (ROOT / "locales" / "en" / f"{name}.ftl" for name in ("events", *EXPANSIONS))
    sentences = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return re.findall(r"^([\w-]+) *=", sentences, re.MULTILINE)


def _check_event(pattern: Entry) -> None:
    Entry(pattern.key, split_line(pattern)[0][0]).name(_event_keys(), "event")


def matches_pattern(pattern: Entry, message: NamedMessage) -> bool:
    """Return whether the message has the key, rule id and arguments that the pattern gives."""
    names, args = split_line(pattern)
    if not names:
        pattern.reject("must begin with a rule id or a message key")
    return all(name in (message.key, message.rule) for name in names) and all(
        name in message.args and sorted(message.args[name]) == sorted(filter(None, value.split(",")))
        for name, value in args.items()
    )


def match(want: Entry, got: Any) -> None:
    """Raise a `Failure` unless the fact `got` is as the file says."""
    got = got() if callable(got) else got
    if isinstance(got, SparseTable | dict):
        _match_table(want, got if isinstance(got, SparseTable) else SparseTable(got, got))
    elif isinstance(got, EventList):
        _match_events(want, got.events)
    elif isinstance(got, list):
        _match_list(want, got)
    elif not (
        matches_pattern(want, got)
        if isinstance(got, NamedMessage)
        else type(want.value) is type(got) and want.value == got
    ):
        if isinstance(want.value, str):
            check_spelling(want)
        raise _differs(want, got)


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {_shown(each)}' for key, each in value.items() if not callable(each))}}}"
    if isinstance(value, SparseTable):
        return _shown(dict(value.held))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _differs(want: Entry, got: object, how: str = "") -> Failure:
    return Failure(want.key, f"expected {how}{_shown(want.value)}, found {_shown(got)}")


def _match_table(want: Entry, got: SparseTable) -> None:
    if not isinstance(want.value, dict):
        if type(want.value) is not int or want.value != len(got.held):
            raise _differs(want, got)
    elif not want.value and got.held:
        raise _differs(want, got)
    else:
        for key, value in want.pairs():
            match(value, got.held.get(key.name(got.keys, "key"), got.blank))


def _match_list(want: Entry, got: list[str]) -> None:
    if isinstance(want.value, dict) and want.value:
        want.only(("has", "lacks", "count"))
        has = want.get("has", [])
        if Counter(_texts(has, got)) - Counter(got):
            raise _differs(has, got, "at least ")
        for item in want.get("lacks", []).each():
            if item.as_type(str) in got:
                raise _differs(item, got, "no ")
            check_spelling(item)
        if want.has("count"):
            _match_list(want.get("count"), got)
    elif isinstance(want.value, list):
        if sorted(_texts(want, got)) != sorted(got):
            raise _differs(want, got)
    elif type(want.value) is not int or want.value != len(got):
        raise _differs(want, got)


def _texts(want: Entry, got: list[str]) -> list[str]:
    for item in want.each():
        if item.as_type(str) not in got:
            check_spelling(item)
    return list(want.value)


def _match_events(want: Entry, events: list[NamedMessage]) -> None:
    """Check that the events named happened in that order, whatever came between."""
    if isinstance(want.value, dict):
        want.only(("has", "lacks"))
        for pattern in want.get("lacks", []).each():
            if any(matches_pattern(pattern, event) for event in events):
                raise _differs(pattern, events, "no ")
            _check_event(pattern)
        want = want.get("has", [])
    elif not want.as_type(list) and events:
        raise _differs(want, events)
    later = iter(events)
    for pattern in want.each():
        if not any(matches_pattern(pattern, event) for event in later):
            _check_event(pattern)
            raise _differs(pattern, events)
