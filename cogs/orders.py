"""/orders: a seat's orders ahead and its standing orders."""

from discord import ButtonStyle
from discord.ext import commands

from cogs.console import flow, plans
from cogs.core.client import Client, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import MENU_LENGTH, ROW_WIDTH, Button, Choice, Menu, Row, Screen, address, chunks, last_lines
from cogs.core.slash import command
from engine.host.match import interrupts, orders, standing_orders
from engine.host.match.preview import preview
from engine.host.match.state import Match, SeatControl
from engine.model.messages import Refused, cannot
from render.text.words import Words

_LIST_ROOM = 1200  # characters


async def _show_orders(request: Request, page: str = "0") -> None:
    await _show_list(request, page=int(page))


async def _show_list(request: Request, notice: str = "", page: int = 0) -> None:
    """List the orders. Page 0 has the latest."""
    words, game = request.words, request.hosted.id
    request.hosted.match.require_in_play()
    control = request.hosted.match.controls[request.seat]
    actions = plans.described(words, request.hosted.match, request.seat)
    listed = [
        words("order", number=n + 1, action=actions[n], round=order.round, phase=f"phase-{order.phase}")
        for n, order in enumerate(control.orders)
    ]
    rows = _standing_order_menus(words, game, request.hosted.match, control)
    tools = [Button(words("button-plan"), address("plan", game), ButtonStyle.primary), *request.console_buttons()]
    if listed:
        pages = chunks([Choice(line, str(n)) for n, line in enumerate(listed)][::-1], MENU_LENGTH)
        page = min(page, len(pages) - 1)
        shown = pages[page][::-1]
        listed = listed[: int(shown[-1].value) + 1]
        rows.append(Menu(words("menu-cancel-order"), address("cancel", game, control.orders_version), shown))
        cancel_all = address("cancel", game, control.orders_version, 0)
        tools.append(Button(words("button-cancel-orders"), cancel_all, ButtonStyle.danger))
        for key, target in (("button-earlier", page + 1), ("button-later", page - 1)):
            tools += [Button(words(key), address("orders", game, target))] if 0 <= target < len(pages) else []
    tools += [Button(words("button-answers"), address("answers", game))][: ROW_WIDTH - len(tools)]  # More has it too
    lines = [
        *([notice] if notice else []),
        f"**{words('orders-title')}**",
        *(last_lines(listed, _LIST_ROOM) or [words("orders-none")]),
        *plans.obstacle_lines(words, control, preview(request.hosted.match, request.seat) if listed else None),
        *([words("orders-wait")] if control.plan == "stopped" else []),
        words("orders-standing"),
    ]
    await request.show(Screen(lines, [*rows, tools]))


def _standing_order_menus(words: Words, game: int, match: Match, control: SeatControl) -> list[Row]:
    current = standing_orders.current(control)
    if match.game and interrupts.present_watch(match.game, control):
        current["interrupts"] = ""  # none holds now, and any can be picked to end the watch
    return [
        Menu(
            "…",
            address("standing", game, name),
            [
                Choice(words(f"standing-{name}-{value.replace('+', '-')}"), value, default=value == current[name])
                for value in values
            ],
        )
        for name, values in standing_orders.VALUES.items()
    ]


async def _set_standing_order(request: Request, name: str, value: str) -> None:
    await request.apply_as_player(standing_orders.set_value, name, value)
    await _show_orders(request)


async def _cancel(request: Request, version: str, first: str, count: int) -> str:
    """Cancel some orders. If they have changed since the button was made, return the notice that says so."""
    try:
        await request.apply_as_player(orders.cancel, int(version), int(first), count)
    except Refused as refused:
        if refused.refusal.key != "no-stale":
            raise
        return request.words("no-stale")
    return ""


async def _cancel_from_list(request: Request, version: str, first: str) -> None:
    await _show_list(request, await _cancel(request, version, first, orders.MAX_ORDERS))


async def _cancel_one(request: Request, version: str, first: str) -> None:
    await flow.open_plan(request, await _cancel(request, version, first, 1))


async def _release(request: Request, version: str = "") -> None:
    """Let a stopped plan go on. A button from before plans had versions does so only if there is nothing new to see."""
    control = request.hosted.match.controls[request.seat]
    if not version and control.notices:
        raise Refused(cannot("no-stale"))
    await request.apply_as_player(orders.release, int(version or control.orders_version))
    await flow.wait_for_computers(request)
    await flow.open_console(request)


class Orders(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.game_handlers |= {
            "orders": _show_orders,
            "standing": _set_standing_order,
            "cancel": _cancel_from_list,
            "unplan": _cancel_one,
            "release": _release,
        }

    @command("orders")
    async def orders(self, interaction: Interaction) -> None:
        await serve(interaction, _show_orders)
