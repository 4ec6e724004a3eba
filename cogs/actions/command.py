"""Turn actions typed as slash commands: reading their options, and completing them with legal values only."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeAlias

from discord import app_commands

from cogs.console import flow as console
from cogs.console.home import WEIGHTY
from cogs.console.questions import Desk
from cogs.core.client import Interaction, Visit, serve
from cogs.core.screen import MAX_OPTION, MENU_LENGTH, clip
from cogs.core.slash import command
from engine.model.actions import Action, Option, joined
from engine.model.geometry import read_square, read_squares
from engine.model.messages import SEAT_NAMES, Refused, cannot
from render.text.reading import fold, read_goods, read_id

Given: TypeAlias = dict[str, Any]
Suggestions: TypeAlias = list[app_commands.Choice[str]]
NEXT = ""
"""In place of a field: whichever the action asks for next."""


def suggestions(found: Iterable[tuple[str, str]], typed: str) -> Suggestions:
    """Of (label, value) pairs, those that fit what has been typed so far."""
    wanted, meant = fold(read_square(typed) or typed), read_id(typed)
    fitting = (pair for pair in found if wanted in fold(pair[0]) or wanted in fold(pair[1]) or pair[1] == meant)
    return [
        app_commands.Choice(name=clip(label, MAX_OPTION), value=value) for label, value in islice(fitting, MENU_LENGTH)
    ]


def completer(suggest: Callable[[Visit, str], Suggestions]) -> Callable[[Interaction, str], Any]:
    """Autocomplete cannot say no, so whoever may not act just gets no suggestions."""

    async def complete(interaction: Interaction, current: str) -> Suggestions:
        visit = Visit(interaction)
        await visit.arrive()
        try:
            return suggest(visit, current)
        except Refused:
            return []

    return complete


def seat_from(visit: Visit, text: str) -> int:
    """By number, as autocomplete sends it, or by civilization, name or mention."""
    hosted, civ = visit.hosted, read_id(text.split(" · ")[0])
    for seat, player in enumerate(hosted.match.started.players):
        person = hosted.people.get(seat)
        named = person and fold(text) in (str(person.user), fold(person.name) or None)
        if text == str(seat) or civ == player.civ or named:
            return seat
    raise Refused(cannot("no-not-an-option", text=text[:40]))


def read_value(desk: Desk, action: Action, name: str, text: str) -> str:
    """The value that a person means. Text that means nothing is passed on, for the rules to refuse."""
    text = text.split(" · ")[0].strip()  # a suggestion's label, sent in place of its value
    if name == "via":
        return " ".join(read_squares(text) or [text])
    if name in SEAT_NAMES:
        return str(seat_from(desk.visit, text))
    if square := read_square(text):
        return square
    several = [good for good, count in read_goods(text) for _ in range(count)]
    meant = read_id(text) or (joined(several) if len(several) > 1 else text)
    options = list(desk.choices.options_for(action, name))
    if any(option.value == meant for option in options) or not fold(text):
        return meant
    labels = {option.value: fold(desk.name(name, option)) for option in options}
    exact = [value for value, label in labels.items() if label == fold(text)]
    # A whole name is never taken for part of another: "Navigation" is not "Navigation by sail".
    partial = (
        []
        if read_id(text) and name not in ("unit", "offer")
        else [value for value, label in labels.items() if fold(text) in label]
    )
    return found[0] if len(found := exact or partial) == 1 else meant


@dataclass
class Typed:
    """How one slash command's options become an action."""

    kind: str | Callable[[Desk, Given], str]
    fields: dict[str, str] = field(default_factory=dict)  # by option, in the order in which the rule asks
    extra: Callable[[Given], dict[str, str]] = lambda given: {}

    def _action(self, visit: Visit, given: Given, until: str | None = None) -> tuple[Desk, Action, str]:
        """The action so far, and the field of the option `until`, which is left out."""
        desk = console.desk_for(visit, self.kind if isinstance(self.kind, str) else "")
        desk.match.require_running()
        action = Action(self.kind if isinstance(self.kind, str) else self.kind(desk, given), self.extra(given))
        wanted = NEXT
        for option, name in self.fields.items():
            if option != until and not given.get(option):
                continue
            if name == NEXT:
                # Forced answers come first, unless the option is itself the last of them.
                filled = desk.choices.fill(action)
                asked = desk.choices.values(filled)
                forced = [field for field in filled.fields if field not in action.fields and field != "pay"]
                name = asked[0] if asked and asked[0] != "pay" else forced[-1] if forced else option
            if option == until:
                wanted = name
            else:
                action = action.with_(name, read_value(desk, action, name, given[option]))
        return desk, action, wanted

    async def run(self, interaction: Interaction) -> None:
        async def handle(visit: Visit) -> None:
            desk, action, _ = self._action(visit, vars(interaction.namespace))
            await console.proceed(desk, action, skip=bool(action.fields) or action.kind not in WEIGHTY)

        await serve(interaction, handle)

    def _completer(self, option: str) -> Callable[[Interaction, str], Any]:
        def suggest(visit: Visit, typed: str) -> Suggestions:
            given = {**vars(visit.interaction.namespace), option: "?"}
            desk, action, name = self._action(visit, given, until=option)
            found: Iterator[Option] = desk.choices.options_for(action, name)
            return suggestions(((desk.caption(name, each), each.value) for each in found), typed)

        return completer(suggest)

    def command(self, path: str) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
        def declare(function: Any) -> app_commands.Command[Any, ..., None]:
            declared = command(path)(function)
            for parameter in declared.parameters:
                if parameter.display_name in self.fields and parameter.display_name != "via":
                    declared.autocomplete(parameter.name)(self._completer(parameter.display_name))
            return declared

        return declare
