"""Sends and edits the messages of one game's channel. Only pings notify; everything else is silent."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import Any

import discord
from discord import ui

from cogs.core import wording
from cogs.core.client import NETWORK_ERRORS, Client
from cogs.core.screen import MAX_CONTENT, attachment, clip
from engine.host.match.change import HostedMatch
from engine.host.storage.outbox import SentMessage
from render.pictures import Picture

_CANNOT_EDIT = (10008, 30046, 50083)  # deleted; edited too often; in an archived thread, which a new message reopens
EDITABLE_SECONDS = 50 * 60  # Discord rations edits of messages older than an hour
LOBBY_CALL = "lobby-call-"
_RETIRED = "retired-"
_MAX_GALLERY_ALT = 256
_ONE_AT_A_TIME = ("live", "status")  # an earlier one would go on calling someone
_APPENDED_TO = ("news", "battle")  # the slots whose text is stored; the others name people, and are written afresh


def holds_a_call(slot: str) -> bool:
    """Tell whether a slot's message is one that is deleted when it no longer holds."""
    return slot in ("live", "window") or slot.startswith(("offer-", LOBBY_CALL, _RETIRED))


class ChannelWriter:
    """Writes one post after another, and knows the messages that later posts edit, each by the name of its slot."""

    def __init__(
        self, client: Client, hosted: HostedMatch, messages: dict[str, SentMessage], views_lock: asyncio.Lock
    ) -> None:
        self.client, self.host, self.hosted, self.messages = client, client.host, hosted, messages
        self.views_lock = views_lock
        """Held while a post's views are loaded and drawn, so that a queue of games waits without them in memory."""
        self.words = wording.chat_words(hosted.match, hosted.language)
        self.has_picture = False
        """Whether the present post has a picture."""
        self._channel = client.get_partial_messageable(hosted.channel, guild_id=hosted.guild)
        self._post_id, self._messages_sent, self._with_pictures = 0, 0, True

    @property
    def vote_offset(self) -> float:
        return self.host.vote_offset(self.hosted.match)

    @property
    def is_thread(self) -> bool:
        return isinstance(self.client.get_channel(self.hosted.channel), discord.Thread)

    @property
    def has_sent(self) -> bool:
        """Tell whether the present post has sent a message."""
        return self._messages_sent > 0

    def message(self, sent: SentMessage) -> discord.PartialMessage:
        return self._channel.get_partial_message(sent.message)

    def link(self, slot: str | None = None) -> str:
        """Return the address of a slot's message, or of the channel."""
        message = f"/{self.messages[slot].message}" if slot else ""
        return f"https://discord.com/channels/{self.hosted.guild}/{self.hosted.channel}{message}"

    def remember(self, slot: str, text: str = "") -> None:
        """Store text and the time in a slot that has no message."""
        self.messages[slot] = SentMessage(0, text, self.host.wall())

    def lines_of(self, slot: str) -> list[str]:
        return sent.text.splitlines() if (sent := self.messages.get(slot)) else []

    def retire(self, slot: str) -> None:
        """Empty a slot, and have its message deleted by `delete_retired`."""
        if sent := self.messages.pop(slot, None):
            self.messages[f"{_RETIRED}{sent.message}"] = SentMessage(sent.message, "", sent.sent_wall)

    def _replace(self, slot: str, sent: SentMessage) -> None:
        if (old := self.messages.get(slot)) and old.message != sent.message:  # a repeat returns the same message
            self.retire(slot)
        self.messages[slot] = sent

    async def delete_retired(self) -> None:
        """Delete the messages that newer ones have replaced. What an outage prevents is tried with the next post."""
        for slot in [slot for slot in self.messages if slot.startswith(_RETIRED)]:
            try:
                await self.message(self.messages[slot]).delete()
            except (discord.NotFound, discord.Forbidden):
                pass
            except NETWORK_ERRORS:
                return
            del self.messages[slot]

    def begin_post(self, post_id: int, with_pictures: bool) -> None:
        self._post_id, self._messages_sent, self._with_pictures, self.has_picture = post_id, 0, with_pictures, False

    async def send(self, content: str | None, ping: Sequence[int] = (), **parts: Any) -> discord.Message:
        """Send a message that pings these users. Its nonce makes Discord drop a repeat after a crash."""
        hosted = self.hosted
        self._messages_sent += 1
        # With the channel, because ids repeat between the databases of two shards.
        identity = f"{hosted.channel}-{hosted.id}-{self._post_id}-{self._messages_sent}"
        users = [discord.Object(user) for user in ping]
        message = await self._channel.send(
            content and clip(content, MAX_CONTENT),
            nonce=blake2b(identity.encode(), digest_size=12).hexdigest(),
            silent=not users,
            allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
            **parts,
        )
        self.messages.pop("news", None)  # later news goes below this message, not into one above it
        return message

    async def edit_or_send(
        self, slot: str, text: str, subject: int = 0, picture: Picture | None = None, **parts: Any
    ) -> discord.Message | None:
        """Edit the slot's message, or send one if it has none on this subject. Return the message if it is new."""
        text, picture = clip(text, MAX_CONTENT), picture if self._with_pictures else None
        stored, self.has_picture = text if slot in _APPENDED_TO else "", bool(picture)
        if (sent := self.messages.get(slot)) and sent.subject == subject:
            try:
                files = [attachment(picture)] if picture else []
                await self.message(sent).edit(content=text, attachments=files, **parts)
                sent.text = stored
                return None
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
        message = await self.send(text, files=[attachment(picture)] if picture else None, **parts)
        if slot in _ONE_AT_A_TIME:
            self.retire(slot)
        self.messages[slot] = SentMessage(message.id, stored, self.host.wall(), subject)
        return message

    async def send_gallery(
        self, caption: str, drawn: list[Picture | None], below: str = "", slot: str = "", subject: int = 0
    ) -> None:
        """Send pictures one above the other. As plain attachments they would be cropped, side by side.

        With a `slot`, the message takes the place of that slot's earlier one.
        """
        shown = [picture for picture in drawn if picture and self._with_pictures]
        self.has_picture = bool(shown)
        view = ui.LayoutView(timeout=None).add_item(ui.TextDisplay(caption))
        for picture in shown:
            alt = clip(picture.alt, _MAX_GALLERY_ALT)
            view.add_item(
                ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{picture.filename}", description=alt))
            )
        if below:
            view.add_item(ui.TextDisplay(clip(below, MAX_CONTENT)))
        view.stop()
        message = await self.send(None, view=view, files=[attachment(picture) for picture in shown] or None)
        if slot:
            self._replace(slot, SentMessage(message.id, "", self.host.wall(), subject))

    async def send_to_guest(self, content: str, user: int, slot: str, **parts: Any) -> None:
        """Ping someone who has no seat."""
        message = await self.send(content, [user], **parts)
        self._replace(slot, SentMessage(message.id, "", self.host.wall()))

    async def send_ping(
        self, content: str, seats: Sequence[int], slot: str = "", subject: int = 0, **parts: Any
    ) -> None:
        """Ping these seats in place of a slot's earlier message, and write to those who asked for direct messages."""
        hosted, people = self.hosted, [self.hosted.people[seat] for seat in seats if seat in self.hosted.people]
        message = await self.send(content, [person.user for person in people], **parts)
        if slot:
            self._replace(slot, SentMessage(message.id, "", self.host.wall(), subject))
        link = self.link()  # the ping itself will soon be deleted
        for person in people:
            if person.preferences.direct_messages:
                words = wording.chat_words(hosted.match, person.preferences.language or hosted.language)
                # No game step depends on a direct message, so a closed one breaks nothing.
                with suppress(*NETWORK_ERRORS):
                    inbox = await self.client.create_dm(discord.Object(person.user))
                    await inbox.send(words("direct-message", title=wording.title(hosted, words), link=link))
