"""Asks Discord about a game's people one by one, which needs no privileged intent."""

from collections.abc import Iterable

import discord
from discord.abc import GuildChannel

from cogs.core.client import NETWORK_ERRORS, Client, Interaction
from engine.host.match import seats
from engine.host.match.change import CANDIDATE, HostedMatch
from engine.host.match.state import LeftServer

_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013  # Discord's error codes


def on_server(hosted: HostedMatch, among: Iterable[int]) -> list[int]:
    """Keep the seats that have a person who is not known to have left the server."""
    left = [seat for seat, control in enumerate(hosted.match.controls) if isinstance(control.presence, LeftServer)]
    return [seat for seat in among if seat in hosted.people and seat != CANDIDATE and seat not in left]


async def note_departures(client: Client, hosted: HostedMatch, among: Iterable[int]) -> HostedMatch:
    """Tell the host which of these seats' people have left the server, and return the game as it then is."""
    for user in [hosted.people[seat].user for seat in on_server(hosted, among)]:
        if await _has_left(client, hosted.guild, user):
            hosted = await client.host.apply(hosted.id, seats.mark_left_server, user)
    return hosted


async def departed(client: Client, hosted: HostedMatch, among: Iterable[int]) -> list[int]:
    """List those of these seats whose people have left the server, without telling the host."""
    return [seat for seat in among if await _has_left(client, hosted.guild, hosted.people[seat].user)]


async def _has_left(client: Client, guild: int, user: int) -> bool:
    try:
        await client.http.get_member(guild, user)
    except NETWORK_ERRORS as error:
        return getattr(error, "code", 0) in (_UNKNOWN_MEMBER, _UNKNOWN_USER)
    return False


def can_see(interaction: Interaction, member: discord.Member) -> bool:
    """Tell whether a member can see the interaction's channel."""
    channel = interaction.channel
    assert isinstance(channel, GuildChannel | discord.Thread)
    return channel.permissions_for(member).view_channel


async def visible_channel(interaction: Interaction, channel_id: int) -> GuildChannel | discord.Thread | None:
    """Return a channel of the interaction's server if whoever asks can see it, and otherwise None."""
    guild, member = interaction.guild, interaction.user
    if not guild or not isinstance(member, discord.Member):
        return None
    try:
        # An archived thread is not in the cache.
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        allowed = channel.permissions_for(member)
        if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
            await channel.fetch_member(member.id)
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return None
    return channel if allowed.view_channel else None


async def shut_out(interaction: Interaction, hosted: HostedMatch) -> list[int]:
    """List the seats whose people cannot see the interaction's channel. Those who have left are not counted."""
    assert interaction.guild
    found = []
    for seat in on_server(hosted, hosted.people):
        try:
            member = await interaction.guild.fetch_member(hosted.people[seat].user)
        except discord.NotFound:
            continue
        found += [] if can_see(interaction, member) else [seat]
    return found
