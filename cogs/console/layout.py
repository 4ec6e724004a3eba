"""Fits the home screen's buttons and menus into a message, and onto further pages if they are too many."""

from collections.abc import Sequence

from cogs.console.context import ConsoleContext
from cogs.core.screen import ROW_WIDTH, ROWS, Button, Row, chunks

ROOM = ROWS - 1
"""The rows above the tools."""


def button_rows(groups: Sequence[Sequence[Button]], room: int) -> list[Row]:
    """Start a row for each group of buttons if that takes at most `room` rows, and otherwise fill every row."""
    apart: list[Row] = [row for group in groups for row in chunks(group, ROW_WIDTH)]
    return apart if len(apart) <= room else list(chunks([button for group in groups for button in group], ROW_WIDTH))


def page_of(context: ConsoleContext, rows: list[Row], page: int) -> list[Row]:
    """Return all the rows if they fit above the tools, and otherwise a page of them and the buttons that turn it."""
    if len(rows) <= ROOM:
        return rows
    pages = chunks(rows, ROOM - 1)
    page = min(page, len(pages) - 1)
    turns = [
        Button(label, context.address("page", context.origin, target))
        for label, target in (("◀", page - 1), ("▶", page + 1))
        if 0 <= target < len(pages)
    ]
    return [*pages[page], turns]
