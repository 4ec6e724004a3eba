"""Reads slash commands from the page's one line of text, and suggests how that line could go on.

A line is `/command option:value option:value`. Text before the first option goes to the command's first one.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple, NotRequired, TypeAlias, TypedDict

import simcord
from simcord.enums import OptionType

from engine.model.messages import Refused, cannot
from render.text.reading import fold
from render.text.words import Words

Payload: TypeAlias = dict[str, Any]
"""A command, an option or a choice, as the bot has registered it."""
Picked: TypeAlias = dict[str, dict[str, str]]
"""By option, the values behind the labels that were picked from suggestions."""
_OPTION_NAME = re.compile(r"(?<=\s)([\w-]{1,32}):")
_MISSPELT = 0.75  # how like an option's name a word before a colon must be to count as a slip, and not as text
_LISTED_FIRST = ("help", "rules", "turn")


class Command(NamedTuple):
    name: str  # with its groups, as simcord takes it
    shown: str  # the same in the person's language
    payload: Payload

    @property
    def options(self) -> list[Payload]:
        return list(self.payload.get("options") or ())


class Suggestion(TypedDict):
    label: str
    line: str  # what the whole line becomes
    detail: str
    picked: NotRequired[tuple[str, str, str]]  # the option, the text put in the line, and the value behind it


class Composer:
    """One person's command line in one channel."""

    def __init__(
        self,
        person: simcord.MemberActor,
        channel: simcord.ChannelHandle,
        registered: list[Payload],
        people: list[simcord.MemberActor],
        words: Words,
    ) -> None:
        self._person, self._channel, self._people, self._words = person, channel, people, words
        self._commands = [command for payload in registered for command in self._leaves(payload)]

    def _leaves(self, payload: Payload, name: str = "", shown: str = "") -> Iterator[Command]:
        name, shown = f"{name} {payload['name']}".strip(), f"{shown} {self._shown(payload)}".strip()
        inner = [each for each in payload.get("options") or () if each["type"] <= OptionType.SUBCOMMAND_GROUP]
        if not inner:
            yield Command(name, shown, payload)
        for each in inner:
            yield from self._leaves(each, name, shown)

    def _shown(self, payload: Payload, field: str = "name") -> str:
        """Return a name or a description as a Discord client in the person's language would show it."""
        translations = payload.get(f"{field}_localizations") or {}
        own = (text for locale, text in translations.items() if locale.partition("-")[0] == self._words.language)
        return str(next(own, payload[field]))

    # Reading

    def _find_command(self, line: str) -> tuple[Command, int] | None:
        """Find the command that a line begins with, in either language, and where its name ends."""
        for command in self._commands:
            for name in (command.shown, command.name):
                if found := re.match(r"\s*/\s*" + r"\s+".join(map(re.escape, name.split())) + r"(?!\S)", line, re.I):
                    return command, found.end()
        return None

    def _split(self, command: Command, line: str, start: int) -> list[tuple[Payload, int, str]]:
        """List the options typed after `start`, each with where it begins and its text."""
        by_name = {name: option for option in command.options for name in (option["name"], self._shown(option))}
        marks = []
        for mark in _OPTION_NAME.finditer(line, start):
            if mark[1].lower() in by_name:
                marks.append(mark)
            elif meant := get_close_matches(mark[1].lower(), by_name, n=1, cutoff=_MISSPELT):
                shown = f"/{command.shown}"
                raise Refused(cannot("demo-no-option", command=shown, text=mark[1], option=meant[0]))
        ends = [*(mark.start() for mark in marks), len(line)]
        typed = [
            (by_name[mark[1].lower()], mark.start(), line[mark.end() : end])
            for mark, end in zip(marks, ends[1:], strict=True)
        ]
        bare = line[start : ends[0]]
        free = [option for option in command.options if all(option is not each[0] for each in typed)]
        if bare.strip() and not free:
            raise Refused(cannot("demo-extra-text", command=f"/{command.shown}", text=bare.strip()[:40]))
        return [(free[0], start + 1, bare), *typed] if bare.strip() or (free and not typed) else typed

    def _fixed_values(self, option: Payload) -> list[tuple[str, str, Any]] | None:
        """List the label, the other spelling and the value of all that an option can be, unless it is open."""
        if option["type"] == OptionType.BOOLEAN:
            return [(self._words("demo-yes"), "true", True), (self._words("demo-no"), "false", False)]
        if option["type"] == OptionType.USER:
            return [(person.name, str(n), person) for n, person in enumerate(self._people, start=1)]
        return [(self._shown(each), str(each["value"]), each["value"]) for each in option.get("choices") or ()] or None

    def _value(self, option: Payload, text: str, picked: Picked) -> Any:
        """Return what Discord would send for an option's text, or refuse what its client would not let through."""
        text, name = picked.get(option["name"], {}).get(text, text), self._shown(option)
        if fixed := self._fixed_values(option):
            exact = [value for label, other, value in fixed if fold(text) in (fold(label), fold(other))]
            begun = [value for label, _, value in fixed if fold(text) and fold(label).startswith(fold(text))]
            if len(found := exact or begun) != 1:
                raise Refused(cannot("demo-not-a-choice", option=name, text=text[:40]))
            return found[0]
        if option["type"] == OptionType.INTEGER:
            least, most = option.get("min_value", -(10**9)), option.get("max_value", 10**9)
            if not (re.fullmatch(r"[+-]?[0-9]{1,10}", text) and least <= int(text) <= most):
                raise Refused(cannot("demo-not-a-number", option=name, least=least, most=most))
            return int(text)
        if len(text) > (most := option.get("max_length", 6000)):
            raise Refused(cannot("demo-too-long", option=name, most=most))
        return text

    async def send(self, line: str, picked: Picked) -> simcord.InteractionResult:
        """Run the command of a line, or refuse with what is wrong with it."""
        if not (found := self._find_command(line)):
            raise Refused(cannot("demo-no-command", text=line.strip()[:40]))
        command, start = found
        typed = {option["name"]: (option, text.strip()) for option, _, text in self._split(command, line, start)}
        values = {name: self._value(option, text, picked) for name, (option, text) in typed.items() if text}
        for option in command.options:
            if option.get("required") and option["name"] not in values:
                raise Refused(cannot("demo-option-missing", option=self._shown(option)))
        return await self._person.slash(self._channel, command.name, **values)

    # Suggesting

    async def suggest(self, line: str, picked: Picked) -> dict[str, Any]:
        """Return a heading, the commands or values that fit the line's end, and the options that can be added."""
        found = self._find_command(line)
        if not found or found[1] == len(line):
            return {"heading": "", "values": self._matching_commands(line), "options": []}
        command, start = found
        typed = self._split(command, line, start)
        if not typed:
            return {"heading": self._shown(command.payload, "description"), "values": [], "options": []}
        *earlier, (option, begins, text) = typed
        options = self._further_options(command, line, typed)
        if text.endswith(" ") and text.strip() in picked.get(option["name"], {}):
            return {"heading": self._words("demo-ready"), "values": [], "options": options}
        values = await self._matching_values(
            command, option, line[:begins], text.strip(), self._filled(earlier, picked)
        )
        heading = f"{self._shown(option)}: {self._shown(option, 'description')}"
        return {"heading": heading, "values": values, "options": options}

    def _matching_commands(self, line: str) -> list[Suggestion]:
        """List the commands whose name holds what is typed or, if there is none, those that it resembles."""
        typed = fold(line)
        found = sorted(
            (each for each in self._commands if typed in fold(each.shown) or typed in fold(each.name)),
            key=lambda each: (not fold(each.shown).startswith(typed), each.name not in _LISTED_FIRST, each.shown),
        )
        by_name = {each.shown: each for each in self._commands}
        found = found or [by_name[name] for name in get_close_matches(typed.partition(" ")[0], by_name)]
        return [
            Suggestion(label=f"/{each.shown}", line=f"/{each.shown} ", detail=self._shown(each.payload, "description"))
            for each in found
        ]

    def _filled(self, typed: list[tuple[Payload, int, str]], picked: Picked) -> dict[str, Any]:
        return {option["name"]: self._value(option, text.strip(), picked) for option, _, text in typed if text.strip()}

    async def _matching_values(
        self, command: Command, option: Payload, before: str, text: str, filled: dict[str, Any]
    ) -> list[Suggestion]:
        name = option["name"]
        if option.get("autocomplete"):
            filled.pop(name, None)
            choices = await self._person.autocomplete(self._channel, command.name, name, text, **filled)
            found = [(*choice["name"].partition(" · ")[::2], choice["value"]) for choice in choices]
        else:
            found = [(label, "", label) for label, *_ in self._fixed_values(option) or () if fold(text) in fold(label)]
        return [
            Suggestion(
                label=label, line=f"{before}{self._shown(option)}:{label} ", detail=note, picked=(name, label, value)
            )
            for label, note, value in found
        ]

    def _further_options(self, command: Command, line: str, typed: list[tuple[Payload, int, str]]) -> list[Suggestion]:
        """List the options not yet given. One of them takes the place of a last option that is still empty."""
        _, begins, text = typed[-1]
        kept = line.rstrip() if text.strip() else line[:begins].rstrip()
        return [
            Suggestion(
                label=self._shown(option),
                line=f"{kept} {self._shown(option)}:",
                detail=self._shown(option, "description"),
            )
            for option in command.options
            if all(option is not each[0] for each in typed)
        ]
