"""Commands for the time between turns: /orders, /undo, /games and /reminders."""

from functools import cache
from typing import get_args
from zoneinfo import available_timezones

from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.actions.command import completer, suggestions
from cogs.console import flow as console
from cogs.core.client import Client, Interaction, Visit, serve
from cogs.core.screen import MENU_LENGTH, ROWS, Button, Choice, Menu, Row, Screen, address, chunks, last_lines
from cogs.core.slash import command
from cogs.game import votes as voting
from engine.host.match import orders, play
from engine.host.match.state import Fights, Interrupts
from engine.model.messages import Refused, cannot
from render.text import summaries
from render.text.reading import fold
from render.text.words import Plain

STANDING = {
    "interrupts": get_args(Interrupts),
    "fights": get_args(Fights),
    "stops": ("none", "start", "trade", "start+trade"),
}
MAX_GAMES_LISTED = 25


async def show_orders(visit: Visit, game: str | None = None) -> None:
    if game:
        visit.expect(game)
    words, number = visit.words, visit.hosted.id
    visit.hosted.match.require_in_play()
    chair = visit.hosted.match.chairs[visit.seat]
    listed = [
        words(
            "order",
            number=n,
            action=summaries.action(words, order.action),
            round=order.round,
            phase=f"phase-{order.phase}",
        )
        for n, order in enumerate(chair.orders, start=1)
    ]
    now = {"interrupts": chair.interrupts, "fights": chair.fights, "stops": "+".join(chair.stops) or "none"}
    rows: list[Row] = [
        Menu(
            "…",
            address("standing", number, name),
            [
                Choice(words(f"standing-{name}-{value.replace('+', '-')}"), value, default=value == now[name])
                for value in values
            ],
        )
        for name, values in STANDING.items()
    ]
    tools = [Button(words("button-plan"), address("plan", number), ButtonStyle.primary), *visit.way_back()]
    if listed:
        latest = [Choice(line, str(n)) for n, line in enumerate(listed)][-MENU_LENGTH:]
        rows.append(Menu(words("menu-cancel-order"), address("cancel", number, chair.plans), latest))
        tools.append(
            Button(words("button-cancel-orders"), address("cancel", number, chair.plans, 0), ButtonStyle.danger)
        )
    lines = [
        f"**{words('orders-title')}**",
        *(last_lines(listed, 1400) or [words("orders-none")]),
        words("orders-standing"),
    ]
    await visit.show(Screen(lines, [*rows, tools][:ROWS]))


async def set_standing(visit: Visit, game: str, name: str, value: str) -> None:
    visit.expect(game)
    if value not in STANDING[name]:
        raise Refused(cannot("no-stale"))
    async with visit.changing() as change:
        chair = change.match.chairs[change.seat_of(visit.user)]
        setattr(chair, name, [phase for phase in value.split("+") if phase != "none"] if name == "stops" else value)
    await show_orders(visit)


async def _cancel(visit: Visit, game: str, plans: str, first: str) -> None:
    visit.expect(game)
    async with visit.changing() as change:
        chair = change.match.chairs[change.seat_of(visit.user)]
        if chair.plans == int(plans):
            orders.cancel(chair, int(first))


async def cancel_orders(visit: Visit, game: str, plans: str, first: str) -> None:
    await _cancel(visit, game, plans, first)
    await show_orders(visit)


async def unplan(visit: Visit, game: str, plans: str, first: str) -> None:
    await _cancel(visit, game, plans, first)
    await console.open_plan(visit, game)


async def release(visit: Visit, game: str) -> None:
    visit.expect(game)
    async with visit.changing() as change:
        change.match.chairs[change.seat_of(visit.user)].held = False
    await console.wait_for_computers(visit)
    await console.open_console(visit)


async def undo(visit: Visit, game: str | None = None, entry: str | None = None) -> None:
    if game:
        visit.expect(game)
    async with visit.changing() as change:
        change.match.require_running()
        seat = change.seat_of(visit.user)
        point = play.undo_point(change.match, seat)
        if entry and str(point) != entry:
            raise Refused(cannot("no-stale"))
        if earlier := point and await visit.host.store.snapshot(change.id, point):
            play.undo(change, seat, earlier)
    await (console.open_console(visit) if earlier else voting.offer_rewind(visit))


async def _games(visit: Visit) -> None:
    games = await visit.host.store.games_of(visit.user)
    lines = [
        visit.words("games-waiting" if waiting else f"games-{status}", channel=Plain(f"<#{channel}>"))
        for _, channel, status, waiting in games
    ]
    shown = chunks(lines, MAX_GAMES_LISTED)[0] if lines else [visit.words("games-none")]
    await visit.show(
        Screen([*shown, *([visit.words("games-more", count=more)] if (more := len(lines) - len(shown)) > 0 else [])])
    )


@cache
def _zones() -> dict[str, str]:
    """By their full name and by their city's."""
    zones = sorted(available_timezones(), key=lambda zone: (not zone.startswith(("Europe", "America")), zone))
    return {fold(name): zone for zone in reversed(zones) for name in (zone.rpartition("/")[2], zone)}


async def _reminders(
    visit: Visit, timezone: str, quiet_from: int | None, quiet_until: int | None, dm: bool | None
) -> None:
    own = visit.preferences
    if timezone and fold(timezone) not in _zones():
        raise Refused(cannot("no-such-timezone", text=timezone[:40]))
    if (quiet_from is None) != (quiet_until is None):
        raise Refused(cannot("no-half-quiet"))
    own.timezone = _zones()[fold(timezone)] if timezone else own.timezone
    if quiet_from is not None and quiet_until is not None:
        own.quiet = (quiet_from, quiet_until) if quiet_from != quiet_until else None
    own.direct_messages = own.direct_messages if dm is None else dm
    await visit.host.store.set_preferences(visit.user, own)
    start, end = own.quiet or (0, 0)
    await visit.say(
        "reminders", text=own.timezone, quiet=int(bool(own.quiet)), start=start, end=end, dm=int(own.direct_messages)
    )


Hour = app_commands.Range[int, 0, 23]
_complete_zone = completer(
    lambda visit, typed: suggestions([(zone, zone) for zone in sorted(set(_zones().values()))], typed)
)


class Waiting(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {
            "orders": show_orders,
            "standing": set_standing,
            "cancel": cancel_orders,
            "unplan": unplan,
            "release": release,
            "undo": undo,
        }

    @command("orders")
    async def orders(self, interaction: Interaction) -> None:
        await serve(interaction, show_orders)

    @command("undo")
    async def undo(self, interaction: Interaction) -> None:
        await serve(interaction, undo)

    @command("games", anywhere=True)
    async def games(self, interaction: Interaction) -> None:
        await serve(interaction, _games)

    @command("reminders", anywhere=True)
    @app_commands.autocomplete(timezone=_complete_zone)
    async def reminders(
        self,
        interaction: Interaction,
        timezone: str = "",
        quiet_from: Hour | None = None,
        quiet_until: Hour | None = None,
        dm: bool | None = None,
    ) -> None:
        await serve(interaction, _reminders, timezone, quiet_from, quiet_until, dm)
