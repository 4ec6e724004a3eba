"""The commands for Start of Turn and City Management."""

from cogs.actions.command import ActionCommand, Given, Option
from cogs.console.context import ConsoleContext
from engine.model.kinds import ActionKind


def _build_kind(context: ConsoleContext, given: Given) -> ActionKind:
    if given.get("free"):
        return "build_free"
    return "build_two" if given.get("second") or given.get("second_square") else "build"


COMMANDS = [
    ActionCommand("city found", [Option("square", "square"), Option("figure", "figure")]),
    ActionCommand(
        "city build",
        [
            Option("city", "city"),
            Option("item", "item", shown_first=True),
            Option("square", "square", shown_first=True),
            Option("second", "item2"),
            Option("second_square", "square2"),
            Option("free", type=bool, default=False),
        ],
        _build_kind,
    ),
    ActionCommand("city arts", [Option("city", "city")]),
    ActionCommand(
        "city harvest",
        [Option("city", "city"), Option("resource", "resource", shown_first=True), Option("second", "resource2")],
    ),
    ActionCommand("city program", [Option("city", "city")]),
    ActionCommand("scout send", [Option("scout", "square"), Option("city", "city")]),
    ActionCommand("government", [Option("government", "government")]),
    ActionCommand("culture", []),
    ActionCommand("invest", [Option("investment", "investment"), Option("coin", "source")]),
]
