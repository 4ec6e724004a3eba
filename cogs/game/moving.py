"""/game move: takes a game to another channel, and tells the one that it leaves."""

from contextlib import suppress

from cogs.core import members, permissions, wording
from cogs.core.client import NETWORK_ERRORS
from cogs.core.options import without_note
from cogs.core.request import Request
from cogs.delivery.channel import holds_a_call
from engine.host.match import settings
from engine.host.match.change import HostedMatch
from engine.host.storage.outbox import SentMessage
from engine.model.messages import Refused, cannot


async def move_here(request: Request, game: str) -> None:
    """Move a game to this channel. The command is typed in the new one, since the old one may be gone."""
    permissions.require_for_game(request.interaction)
    hosted, host = await request.game_by_id(without_note(game).strip()), request.host
    settings.check_move(hosted, request.caller, request.guild, request.channel)
    if shut_out := await members.shut_out(request.interaction, hosted):
        who = request.words.listed(wording.mention(hosted, seat, request.words) for seat in shut_out)
        raise Refused(cannot("no-cannot-see-channel", who=who))
    left_behind = await host.outbox.messages(hosted.id)
    request.set_game(await host.apply(hosted.id, settings.move, request.caller, request.guild, request.channel))
    await request.say("game-moved")
    await _tell_old_channel(request, hosted, left_behind)


async def _tell_old_channel(request: Request, hosted: HostedMatch, messages: dict[str, SentMessage]) -> None:
    """Say where the game has gone, and retire its messages there. That channel may be deleted or closed."""
    channel = request.interaction.client.get_partial_messageable(hosted.channel, guild_id=hosted.guild)
    text = wording.chat_words(hosted.match, hosted.language)("game-moved-away", channel=f"<#{request.channel}>")
    with suppress(*NETWORK_ERRORS):
        await channel.send(text, silent=True)
    with_buttons = {"status" if hosted.match.game else "lobby", *(["vote"] if hosted.match.vote else [])}
    for slot in messages.keys() & with_buttons:
        message = channel.get_partial_message(messages[slot].message)
        with suppress(*NETWORK_ERRORS):
            await message.edit(content=text, view=None, embeds=[])
            if slot == "status":
                await message.unpin()
    for slot in filter(holds_a_call, messages):
        with suppress(*NETWORK_ERRORS):
            await channel.get_partial_message(messages[slot].message).delete()
