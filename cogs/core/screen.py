"""A message as the bot composes it, kept within Discord's limits."""

import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Self, TypeAlias, TypeVar

import discord
from discord import ButtonStyle, ui

from render.pictures import Picture

T = TypeVar("T")

MAX_CONTENT, MAX_LABEL, MAX_OPTION, MAX_ID = 2000, 80, 100, 100
ROWS, ROW_WIDTH, MENU_LENGTH = 5, 5, 25
_PREFIX = "civ:"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def chunks(items: Sequence[T], size: int) -> list[list[T]]:
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def last_lines(lines: Sequence[str], room: int) -> list[str]:
    """As many of the last lines as fit."""
    kept: list[str] = []
    for line in reversed(lines):
        room -= len(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept[::-1]


def paginate(lines: Sequence[str], room: int) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for line in lines:
        if pages[-1] and sum(len(each) + 1 for each in pages[-1]) + len(line) > room:
            pages.append([])
        pages[-1].append(line)
    return pages


def escape(text: str) -> str:
    """A player's text stays text: one line, with no markdown, mention, timestamp or link."""
    text = re.sub(r"([\\*_~`|>#\[\]-])", r"\\\1", " ".join(text.split()))
    return re.sub(r"([@<]|:(?=//)|\.(?=gg/))", "\\1\u200b", text)


def timestamp(wall: float) -> str:
    return f"<t:{int(wall)}:R>"


def address(verb: str, *args: object) -> str:
    """A component's id. It holds all that its click needs, so it works after any restart."""
    return _PREFIX + ":".join([verb, *map(str, args)])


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


@dataclass
class Screen:
    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    picture: Picture | None = None


class Routed(ui.DynamicItem[ui.Item[Any]], template=_PREFIX + r"(?P<route>.+)"):
    """Every button and menu of the bot. The client hands its click to the handler of its verb."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        route: Callable[[discord.Interaction[Any], str, list[str]], Awaitable[None]] = interaction.client.route
        verb, *args = self.custom_id.removeprefix(_PREFIX).split(":")
        await route(interaction, verb, [*args, *getattr(self.item, "values", ())])


def components(rows: Iterable[Row]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=clip(choice.label, MAX_OPTION),
                    value=choice.value,
                    description=clip(choice.description, MAX_OPTION) or None,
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
    # A stopped view is drawn but never stored, so its end cannot unregister `Routed` for every other message.
    view.stop()
    return view


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a reference cycle, where a sent picture would wait for the collector."""
        super().close()
        self.fp.close()


def attachment(picture: Picture) -> discord.File:
    return _Upload(BytesIO(picture.data), picture.filename, description=picture.alt)
