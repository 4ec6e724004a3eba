"""Composes messages, buttons and menus within Discord's limits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from textwrap import shorten
from typing import TypeAlias, TypeVar

import discord
from discord import ButtonStyle, ui

from cogs.core.late_pictures import PendingPicture
from render.pictures import Picture
from render.text.player_text import harmless

T = TypeVar("T")

MAX_CONTENT, MAX_LABEL, MAX_OPTION, MAX_ID = 2000, 80, 100, 100
MAX_ALT_TEXT = 1024
MAX_TYPED = 500
"""The most characters that are read from an option of a command, unless it declares more."""
ROWS, ROW_WIDTH, MENU_LENGTH = 5, 5, 25
ADDRESS_PREFIX = "civ:"


def clip(text: str, most: int) -> str:
    """Shorten text to at most this many characters, ending in an ellipsis if any is lost."""
    return text if len(text) <= most else text[: most - 1] + "…"


def _clip_at_a_word(text: str, most: int) -> str:
    return text if len(text) <= most else shorten(text, most, placeholder="…")


def chunks(items: Sequence[T], size: int) -> list[list[T]]:
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def last_lines(lines: Sequence[str], room: int) -> list[str]:
    """Return as many of the last lines as fit in this many characters."""
    kept: list[str] = []
    for line in reversed(lines):
        room -= len(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept[::-1]


def paginate(lines: Sequence[str], room: int) -> list[list[str]]:
    """Split lines into pages of about this many characters. There is always a page, if only an empty one."""
    pages: list[list[str]] = [[]]
    for line in lines:
        if pages[-1] and sum(len(each) + 1 for each in pages[-1]) + len(line) > room:
            pages.append([])
        pages[-1].append(line)
    return pages


def escape(text: str) -> str:
    """Make a player's text one line with no markdown, mention, timestamp, link or control character.

    discord.py's `escape_markdown` leaves links and timestamps, and all markdown between a "[" and a later ")".
    """
    return re.sub(r"([\\*_~`|>#\[\]-])", r"\\\1", harmless(text))


def timestamp(wall: float) -> str:
    """Write a Unix time so that Discord shows it as "in 2 days"."""
    return f"<t:{int(wall)}:R>"


def address(verb: str, *args: object) -> str:
    """Make the id of a button or menu. It holds all that the click needs, so it works after any restart."""
    return ADDRESS_PREFIX + ":".join([verb, *map(str, args)])


@dataclass
class Button:
    label: str
    address: str
    style: ButtonStyle = ButtonStyle.secondary


@dataclass
class Choice:
    label: str
    value: str
    description: str = ""
    default: bool = False


@dataclass
class Menu:
    placeholder: str
    address: str
    choices: list[Choice]


Row: TypeAlias = Sequence[Button] | Menu
Illustration: TypeAlias = Picture | discord.Attachment | PendingPicture
"""A new picture, one that the clicked message has already, or one that is to follow the words."""


@dataclass
class Screen:
    """A private reply."""

    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    picture: Illustration | None = None
    asks: bool = False  # for an answer ahead, which the game does not wait for


def components(rows: Iterable[Row]) -> ui.View:
    """Turn rows into discord.py's view, leaving out the empty ones."""
    view = ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=clip(choice.label, MAX_OPTION),
                    value=choice.value,
                    description=_clip_at_a_word(choice.description, MAX_OPTION) or None,
                    default=choice.default,
                )
                for choice in row.choices
            ]
            placeholder = clip(row.placeholder, MAX_OPTION)
            view.add_item(ui.Select(custom_id=row.address, placeholder=placeholder, options=options, row=number))
        else:
            for button in row:
                label = clip(button.label, MAX_LABEL)
                view.add_item(ui.Button(label=label, custom_id=button.address, style=button.style, row=number))
    # A stopped view is drawn but never stored, so its end cannot unregister `RoutedItem` for every other message.
    view.stop()
    return view


def pictures_of(screen: Screen) -> list[discord.File | discord.Attachment]:
    """List what a screen attaches: a file to upload, or an attachment to keep."""
    if isinstance(screen.picture, Picture):
        return [attachment(screen.picture)]
    return [screen.picture] if isinstance(screen.picture, discord.Attachment) else []


class _Upload(discord.File):
    def close(self) -> None:
        """Free the picture once it is sent. discord.py leaves it in a reference cycle, to wait for the collector."""
        super().close()
        self.fp.close()


def attachment(picture: Picture) -> discord.File:
    """Make a picture's file. Its alt text may hold nicknames."""
    return _Upload(BytesIO(picture.data), picture.filename, description=clip(harmless(picture.alt), MAX_ALT_TEXT))
