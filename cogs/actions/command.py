"""Turns the declaration of a turn action's slash command into the command, its autocomplete and its action."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, Signature
from keyword import iskeyword
from typing import Any, TypeAlias

from cogs.actions.values import check_typed, read_value, suggest_values
from cogs.console import flow
from cogs.console.context import ConsoleContext, for_command
from cogs.console.home_buttons import ALWAYS_ASK
from cogs.core.autocomplete import Completer, Suggestions, completer
from cogs.core.client import Interaction
from cogs.core.request import Request, serve
from cogs.core.slash import SlashCommand, command
from engine.action_table import kinds_of_command
from engine.model.actions import Action
from engine.model.kinds import ActionKind
from engine.model.messages import require

Given: TypeAlias = dict[str, Any]
"""What a person has typed, by option."""
NEXT_FIELD = "next field"
"""In place of a field's name: whichever field the action asks for next."""


@dataclass
class Option:
    """An option of a command. One with a `field` fills that field of the action, and suggests its legal values."""

    name: str
    field: str | None = None
    type: Any = str
    default: object = ""
    shown_first: bool = False
    suggest: bool | Completer = True


@dataclass
class ActionCommand:
    """A slash command that takes a turn action. engine/action_table.py says which kinds of action it takes."""

    path: str  # as typed after the slash
    options: list[Option]  # in the order in which the rule asks for their fields
    choose_kind: Callable[[ConsoleContext, Given], ActionKind] | None = None  # if it takes several
    more_fields: Callable[[ConsoleContext, Action, Given], dict[str, str]] | None = None  # from the other options

    def declare(self) -> SlashCommand:
        """Make the command for discord.py, which reads the options from the signature of a function."""

        async def callback(interaction: Interaction, **values: object) -> None:
            await serve(interaction, self._run, {name.rstrip("_"): value for name, value in values.items()})

        shown = {
            option.name + "_" * iskeyword(option.name): option
            for option in sorted(self.options, key=lambda option: not option.shown_first)
        }
        parameters = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=option.default, annotation=option.type)
            for name, option in shown.items()
        ]
        first = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)
        callback.__signature__ = Signature([first, *parameters])  # type: ignore[attr-defined]
        declared = command(self.path)(callback)
        for name, option in shown.items():
            if callable(option.suggest):
                declared.autocomplete(name)(option.suggest)
            elif option.suggest and option.field:
                declared.autocomplete(name)(self._legal_values(option.name))
        return declared

    async def _run(self, request: Request, given: Given) -> None:
        context, action, fields = self._read(request, given)
        if self.more_fields:
            action = Action(action.kind, action.fields | self.more_fields(context, action, given))
        require(check_typed(context, action, {field: given[option] for option, field in fields.items()}))
        await flow.proceed(context, action, skip=bool(action.fields) or action.kind not in ALWAYS_ASK)

    def _legal_values(self, option: str) -> Completer:
        def suggest(request: Request, typed: str) -> Suggestions:
            given = {**vars(request.interaction.namespace), option: "?"}
            context, action, fields = self._read(request, given, completing=option)
            return suggest_values(context, action, fields[option], typed)

        return completer(suggest)

    def _read(
        self, request: Request, given: Given, completing: str = ""
    ) -> tuple[ConsoleContext, Action, dict[str, str]]:
        """Return the context, the action typed so far without the option `completing`, and each option's field."""
        kinds = kinds_of_command(self.path)
        context = for_command(request, kinds)
        context.match.require_running()
        action = Action(self.choose_kind(context, given) if self.choose_kind else kinds[0])
        fields = {}
        for option in self.options:
            if not option.field or not given.get(option.name):
                continue
            field = _next_field(context, action, option.name) if option.field == NEXT_FIELD else option.field
            fields[option.name] = field
            if option.name != completing:
                action = action.with_(field, read_value(context, action, field, given[option.name]))
        return context, action, fields


def _next_field(context: ConsoleContext, action: Action, fallback: str) -> str:
    """Find the first field with a real choice or, if all have one answer, the last. Payment has its own option."""
    filled = context.choices.fill(action)
    asked = context.choices.values(filled)
    forced = [field for field in filled.fields if field not in action.fields and field != "pay"]
    return asked[0] if asked and asked[0] != "pay" else forced[-1] if forced else fallback
