"""What people have learned to type, and what their channels' buttons hold, must go on working."""

from inspect import signature
from pathlib import Path

from discord import app_commands

from tests.pinned import assert_only_added

SNAPSHOT = Path(__file__).with_name("surface.txt")


def surface(bot):
    for command in bot.tree.walk_commands():
        if isinstance(command, app_commands.Group):
            continue
        name = f"/{command.qualified_name}"
        yield name
        for option in command.parameters:
            bounds = f" {option.min_value}..{option.max_value}" if option.max_value is not None else ""
            yield f"{name} {option.display_name}: {option.type.name}{bounds}{' required' * option.required}"
            yield from (f"{name} {option.display_name} = {choice.value}" for choice in option.choices)
    for verb, handler in (bot.handlers | bot.game_handlers).items():
        parts = list(signature(handler).parameters.values())[1:]
        game = ["<game>"] * (verb in bot.game_handlers)
        # A line for each length that the handler takes, so that a new optional part is an addition.
        for length in range(sum(part.default is part.empty for part in parts), len(parts) + 1):
            yield ":".join(["civ", verb, *game, *(f"<{part.name}>" for part in parts[:length])])
            if not length:
                yield f"civ:{verb}"


async def test_commands_and_buttons_are_as_released(server):
    assert_only_added(SNAPSHOT, surface(server.env.bot))
