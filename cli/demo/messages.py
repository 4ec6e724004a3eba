"""Describes simcord's messages for the page: Discord's own JSON, with its markdown rendered and its files linked."""

from typing import Any
from urllib.parse import quote

from simcord.backend.models import Message

from cli.demo.markdown import to_html
from cli.demo.simulation import Simulation
from render.pictures.picture import size_of

_LOADING = 1 << 7
_NOTICES = {6: "pinned", 18: "thread"}
"""Discord's own lines in a channel, by message type."""
_TEXT_DISPLAY = 10


def fingerprint(message: Message) -> tuple[object, ...]:
    """Return a value that changes whenever the message does."""
    return message.edited_timestamp, message.content, message.components, message.attachments, message.pinned


class Describer:
    def __init__(self, simulation: Simulation) -> None:
        self._backend, self._commands = simulation.backend, simulation.commands_used

    def message(self, message: Message) -> dict[str, Any]:
        author, asked = self._backend.users[message.author_id], message.interaction_metadata or {}
        # A file shows once: where an embed or a component points at it, or else below the text.
        placed = repr([message.components, message.embeds])
        return {
            "id": str(message.id),
            "author": author.name,
            "bot": author.bot,
            "time": message.timestamp,
            "notice": _NOTICES.get(message.type),
            "private": message.is_ephemeral,
            "direct": self._backend.channels[message.channel_id].guild_id is None,
            "loading": bool(message.flags & _LOADING),
            "edited": bool(message.edited_timestamp) and not asked,
            "pinned": message.pinned,
            "pings": [str(user) for user in message.ping_user_ids],
            "command": self._commands.get(asked.get("id", "")),
            "html": self._html(message.content),
            "embeds": [self._embed(embed, message) for embed in message.embeds],
            "components": self.components(message.components, message),
            "files": [self.file(each) for each in message.attachments if not _is_placed(each, placed)],
        }

    def components(self, part: Any, message: Message | None = None) -> Any:
        """Copy a tree of components, adding `html` to its texts and replacing its media by files."""
        if isinstance(part, list):
            return [self.components(each, message) for each in part]
        if not isinstance(part, dict):
            return part
        copied = {
            key: self._attached(value, message) if key in ("media", "file") else self.components(value, message)
            for key, value in part.items()
        }
        return copied | {"html": self._html(part["content"])} if part.get("type") == _TEXT_DISPLAY else copied

    def file(self, attachment: dict[str, Any]) -> dict[str, Any]:
        """Describe an attachment. A picture has its size, so that nothing moves when it loads."""
        name, data = attachment["filename"], self._backend.cdn.get(attachment["url"])
        is_picture = data and attachment["content_type"].startswith("image/")
        return {
            "url": f"files/{attachment['id']}/{quote(name)}",
            "name": name,
            "alt": attachment["description"] or "",
            "size": size_of(data) if data and is_picture else None,
        }

    def _attached(self, media: dict[str, Any] | None, message: Message | None) -> dict[str, Any] | None:
        """Describe the attachment that a URL points at. Any other is left out: nothing is loaded from the network."""
        files = message.attachments if media and message else []
        return next((self.file(each) for each in files if _is_placed(each, repr(media))), None)

    def _embed(self, embed: dict[str, Any], message: Message) -> dict[str, Any]:
        return {
            "colour": embed.get("color"),
            "author": embed.get("author", {}).get("name"),
            "title": self._html(embed.get("title", "")),
            "html": self._html(embed.get("description", "")),
            "fields": [[self._html(each["name"]), self._html(each["value"])] for each in embed.get("fields", ())],
            "files": [file for key in ("thumbnail", "image") if (file := self._attached(embed.get(key), message))],
            "footer": embed.get("footer", {}).get("text"),
        }

    def _html(self, text: str) -> str:
        return to_html(text, self._name)

    def _name(self, number: int) -> str:
        named = self._backend.users.get(number) or self._backend.channels.get(number)
        return (named and named.name) or "?"


def _is_placed(attachment: dict[str, Any], text: str) -> bool:
    return attachment["url"] in text or f"attachment://{attachment['filename']}" in text
