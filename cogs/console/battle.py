"""The plays open to a seat in a battle, each with what it would do."""

from typing import NamedTuple

from cogs.console.context import ConsoleContext, as_answer
from cogs.core.screen import MENU_LENGTH, Choice, Menu, Row, chunks
from engine.model.actions import Action
from render.text import battles

_LINES_ROOM = 600  # characters


class Plays(NamedTuple):
    lines: list[str]
    """Empty if there are too many plays to write out."""
    menus: list[Row]


async def plays(context: ConsoleContext) -> Plays:
    """List every unit in hand on every front."""
    labels, choices, lines = context.labels, [], []
    for unit in context.choices.options_for(Action("battle"), "unit"):
        playing, name = Action("battle", {"unit": unit.value}), context.option_name("unit", unit)
        outcomes = []
        for front in context.choices.options_for(playing, "front"):
            where, outcome = context.option_name("front", front), battles.outcome(context.view, labels, unit, front)
            choices.append(Choice(f"{name} → {where}", as_answer(playing.with_("front", front.value)), outcome))
            outcomes.append(f"{battles.front_name(labels, front.value)}: {outcome}")
        lines += [f"**{name}**", *(f"- {each}" for each in outcomes)] if outcomes[1:] else [f"**{name}**: {outcome}"]
    menus: list[Row] = [
        Menu(f"{labels.name('action-battle')}…", await context.action_address("do", Action("battle"), number), group)
        for number, group in enumerate(chunks(choices, MENU_LENGTH))
    ]
    return Plays(lines if len("\n".join(lines)) <= _LINES_ROOM else [], menus)
