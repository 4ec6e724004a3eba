"""Registers the commands of every turn action."""

from discord import app_commands
from discord.ext import commands

from cogs.actions import cities, deals, moves, plays
from cogs.core.client import Client
from cogs.core.slash import text

COMMANDS = [*cities.COMMANDS, *deals.COMMANDS, *moves.COMMANDS, *plays.COMMANDS]


class Actions(commands.Cog):
    def __init__(self, client: Client) -> None:
        groups: dict[str, app_commands.Group] = {}
        for command in COMMANDS:
            name = command.path.rpartition(" ")[0]
            if name and name not in groups:
                group = app_commands.Group(name=name, description=text(f"command-{name}"))
                groups[name] = app_commands.guild_only(group)
                client.tree.add_command(groups[name])
            (groups[name] if name else client.tree).add_command(command.declare())
