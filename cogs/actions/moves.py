"""The commands for Movement and battles."""

from cogs.actions.command import ActionCommand, Option

_GROUP = [Option("from", "origin"), Option("figures", "figures")]

COMMANDS = [
    ActionCommand(
        "move",
        [
            *_GROUP,
            Option("to", "to", shown_first=True),
            Option("via", "via", suggest=False),
            Option("sacrifice_for", "tech"),
        ],
        lambda context, given: "sacrifice" if given.get("sacrifice_for") else "move",
    ),
    ActionCommand("explore", [*_GROUP, Option("toward", "to", shown_first=True)]),
    ActionCommand("disband", [*_GROUP, Option("city", "city"), Option("for", "marker")]),
    ActionCommand("battle", [Option("unit", "unit"), Option("front", "front")]),
]
