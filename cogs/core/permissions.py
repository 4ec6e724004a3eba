"""The Discord permissions that the bot asks for, and those that a game cannot do without."""

import discord

from cogs.core.client import Interaction
from engine.model.messages import Refused, cannot

_ALWAYS_NEEDED = ("view_channel", "embed_links", "attach_files", "read_message_history")

REQUESTED = discord.Permissions(
    **dict.fromkeys(_ALWAYS_NEEDED, True),
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    pin_messages=True,
)


def require_for_game(interaction: Interaction, new_thread: bool = False) -> None:
    """Refuse, naming what is missing, unless the bot can run a game in this channel or in a new thread of it."""
    in_thread = new_thread or isinstance(interaction.channel, discord.Thread)
    needed = [
        *_ALWAYS_NEEDED,
        "send_messages_in_threads" if in_thread else "send_messages",
        *["create_public_threads"] * new_thread,
    ]
    if missing := [f"permission-{name}" for name in needed if not getattr(interaction.app_permissions, name)]:
        raise Refused(cannot("no-permissions", items=missing))
