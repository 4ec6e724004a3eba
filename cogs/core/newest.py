"""Tells whether a clicked message is still the newest in its channel."""

from typing import Any

import discord


def watch_channels(client: discord.Client) -> None:
    """Keep each channel's `last_message_id` current from the interactions in it.

    The bot is not sent the channel's messages, but an interaction names the newest. discord.py drops that for a cached
    channel, so it is copied on the way in. This uses a private name, which is one reason why the version is held.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def copy_and_parse(data: Any) -> None:
        sent = data.get("channel") or {}
        channel = client.get_channel(int(sent.get("id", 0)))
        if channel and hasattr(channel, "last_message_id") and sent.get("last_message_id"):
            channel.last_message_id = int(sent["last_message_id"])
        parse(data)

    parsers["INTERACTION_CREATE"] = copy_and_parse


def pushed_up(interaction: discord.Interaction[Any]) -> bool:
    """Tell whether this is a click on a private reply that has newer messages below it."""
    clicked, newest = interaction.message, getattr(interaction.channel, "last_message_id", None)
    return bool(clicked and clicked.flags.ephemeral and newest and newest > clicked.id)
