"""Turns Discord's markdown into HTML. Whatever is not markdown is escaped, so a player's text stays text."""

import re
from collections.abc import Callable
from html import escape
from typing import TypeAlias

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

Names: TypeAlias = Callable[[int], str]
"""Gives the name of a user or a channel from its id."""

_TAG = re.compile(
    r"<(?:@!?(?P<user>\d+)|#(?P<channel>\d+)|t:(?P<time>\d+)(?::(?P<style>\w))?|(?P<command>/[^:>]+):\d+)>"
)
_LINE_CLASSES = {"> ": "quote", "-# ": "subtext", "- ": "item", "# ": "heading", "## ": "heading", "### ": "heading"}


def _read_tag(state: StateInline, silent: bool) -> bool:
    """Read a mention, a timestamp or a command, as an inline rule of markdown-it."""
    if not (tag := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = _tag_html(tag, state.env["names"])
    state.pos = tag.end()
    return True


def _tag_html(tag: re.Match[str], names: Names) -> str:
    if user := tag["user"]:
        return f'<span class="mention">@{escape(names(int(user)))}</span>'
    if channel := tag["channel"]:
        return f'<button class="mention" data-channel="{channel}">#{escape(names(int(channel)))}</button>'
    if command := tag["command"]:
        return f'<button class="mention" data-command="{escape(command)}">{escape(command)}</button>'
    return f'<time data-unix="{tag["time"]}" data-style="{tag["style"] or "f"}"></time>'


_INLINE = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "link"])
_INLINE.inline.ruler.push("discord_tag", _read_tag)


def to_html(text: str, names: Names) -> str:
    """Render a message line by line, since in Discord a quote or a list item ends with its line."""
    blocks = re.split(r"\n?```\w*\n(.*?)\n?```\n?", text, flags=re.S)
    return "".join(
        f"<pre>{escape(block)}</pre>" if n % 2 else "".join(_line_html(line, names) for line in block.splitlines())
        for n, block in enumerate(blocks)
    )


def _line_html(line: str, names: Names) -> str:
    prefix = next((prefix for prefix in _LINE_CLASSES if line.startswith(prefix)), "")
    inner = _INLINE.renderInline(line.removeprefix(prefix), {"names": names})
    return f'<p class="{_LINE_CLASSES[prefix]}">{inner}</p>' if prefix else f"<p>{inner}</p>"
