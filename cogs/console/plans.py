"""What the console says of a seat's orders: how many there are, why they have stopped, and which no longer fits."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, last_lines
from engine.host.match.preview import Preview
from engine.host.match.state import SeatControl
from render.text import summaries
from render.text.words import Plain, Words

_NOTICES_ROOM = 600  # characters


def notice_lines(context: ConsoleContext) -> list[str]:
    """Word what the seat has lost or had stopped while it was away."""
    control = context.match.controls[context.seat]
    lines = last_lines([context.words.say(notice) for notice in control.notices], _NOTICES_ROOM)
    return [*lines, context.words("orders-wait")] if control.plan == "stopped" else lines


def orders_lines(context: ConsoleContext) -> list[str]:
    words, control = context.words, context.match.controls[context.seat]
    latest = words.listed(summaries.action(words, order.action) for order in control.orders[-3:])
    given = [words("orders-so-far", count=len(control.orders), latest=latest)] if control.orders else []
    return [*given, *obstacle_lines(words, control, context.preview)]


def obstacle_lines(words: Words, control: SeatControl, ahead: Preview | None) -> list[str]:
    """Say which order could not be played as things stand, and why."""
    if not (ahead and ahead.obstacle):
        return []
    action, why = control.orders[ahead.index].action, Plain(" ".join(map(words.say, ahead.obstacle)))
    return [words("order-no-longer-fits", number=ahead.index + 1, action=summaries.action(words, action), why=why)]


def buttons(context: ConsoleContext) -> list[Button]:
    """Make the buttons that let a stopped plan go on, and that cancel an order that no longer fits."""
    words, control, ahead = context.words, context.match.controls[context.seat], context.preview
    made = []
    if control.plan == "stopped":
        made.append(
            Button(words("button-carry-on"), context.address("release", control.orders_version), ButtonStyle.success)
        )
    if ahead and ahead.obstacle:
        address = context.address("unplan", control.orders_version, ahead.index)
        made.append(Button(words("button-cancel-order", number=ahead.index + 1), address, ButtonStyle.danger))
    return made
