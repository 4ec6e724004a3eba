"""What the console says of a seat's orders: how many there are, why they have stopped, and which no longer fits."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.screen import Button, last_lines
from engine.host.match import battle_plans, order_checks, orders, prompts
from engine.host.match.pace import DONE
from engine.host.match.preview import Preview
from engine.host.match.state import Match, SeatControl
from engine.model.messages import Event
from render.text import summaries
from render.text.words import Words

_NOTICES_ROOM = 600  # characters


def notices(context: ConsoleContext) -> list[Event]:
    kept = context.match.controls[context.seat].notices
    return [*(notice for notice in context.earlier_notices if notice not in kept), *kept]


def notice_lines(context: ConsoleContext) -> list[str]:
    """Word what the seat has lost or had stopped while it was away."""
    control = context.match.controls[context.seat]
    lines = last_lines([context.words.say(notice) for notice in notices(context)], _NOTICES_ROOM)
    return [*lines, context.words("orders-wait")] if control.plan == "stopped" else lines


def described(words: Words, match: Match, seat: int) -> list[str]:
    """Word each of a seat's orders. A scout's is worded for where it stands, unless an order may yet move it."""
    given = match.controls[seat].orders
    moving = any(order.action.kind == "move" for order in given)
    actions = ((not moving and order_checks.present_action(match.started, seat, each)) or each.action for each in given)
    return [summaries.action(words, action) for action in actions]


def orders_lines(context: ConsoleContext) -> list[str]:
    words, control = context.words, context.match.controls[context.seat]
    listed = described(words, context.match, context.seat)
    given = [words("orders-so-far", count=len(listed), latest=listed[-1])] if listed else []
    return [*given, *obstacle_lines(words, control, context.preview)]


def next_visit_lines(context: ConsoleContext) -> list[str]:
    """Say when the seat will next be needed, if its visit is over."""
    match, words, seat = context.match, context.words, context.seat
    if context.task or context.prompt or not (match.quick and match.playing and match.controls[seat].present):
        return []
    if battle_plans.can_plan(match, seat) and battle_plans.current(match, seat).state == "by_hand":
        return [words("next-needed-battle")]
    moment = prompts.next_needed(match, seat)
    return [words("next-needed", round=moment.round, phase=f"phase-{moment.phase}")] if moment else []


def obstacle_lines(words: Words, control: SeatControl, ahead: Preview | None) -> list[str]:
    """Say which order could not be played as things stand, and why."""
    if not (ahead and ahead.obstacle):
        return []
    action, why = control.orders[ahead.index].action, " ".join(map(words.say, ahead.obstacle))
    return [words("order-no-longer-fits", number=ahead.index + 1, action=summaries.action(words, action), why=why)]


def buttons(context: ConsoleContext) -> list[Button]:
    """Make the buttons that deal with a stopped plan or an order that no longer fits, and the one to wait."""
    words, control, ahead = context.words, context.match.controls[context.seat], context.preview
    made = []
    if control.plan == "stopped":
        made.append(
            Button(words("button-carry-on"), context.address("release", control.orders_version), ButtonStyle.success)
        )
        game = context.match.started
        if context.task == game.phase and any(each.action != DONE for each in orders.due(control, game, game.phase)):
            made.append(Button(words("button-replan"), context.address("replan", control.orders_version)))
    if ahead and context.prompt and context.prompt.kind == "orders" and context.match.quick:
        made.append(Button(words("button-wait"), context.address("wait", ahead.game.round, ahead.game.phase)))
    if ahead and ahead.obstacle:
        address = context.address("unplan", control.orders_version, ahead.index)
        made.append(Button(words("button-cancel-order", number=ahead.index + 1), address, ButtonStyle.danger))
    return made
