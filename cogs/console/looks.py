"""The closer looks that the home screen leads to: at a part of the map, and at a rival."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext, for_origin
from cogs.core.drawing import draw_reply
from cogs.core.request import Request
from cogs.core.screen import Button, Row, Screen
from cogs.core.wording import player_names
from engine.model.messages import Refused, cannot
from engine.rules import cities, setup
from render import pictures
from render.pictures.pages.maps import map_parts


def buttons(context: ConsoleContext) -> list[Button]:
    """Make the buttons for a closer look, which open on the seat's capital and on the next seat."""
    if not context.view.land:
        return []
    words, origin = context.words, context.origin
    return [
        Button(words("button-zoom"), context.address("zoom", origin, "home")),
        Button(words("button-rivals"), context.address("rival", origin, context.game.rivals(context.seat)[0])),
    ]


async def show_part(request: Request, origin: str, wanted: str) -> None:
    """Show the part of the map that begins at a square, or else the one with most of the seat's home tile.

    The buttons for the parts lie as the parts do.
    """
    context = for_origin(request, origin)
    view, grid = cities.with_scouts_assigned(context.view), map_parts(context.view)
    parts, home = [area for row in grid for area in row], setup.home_squares(view, context.seat)
    shown = next((area for area in parts if area.first == wanted), None) or max(
        parts, key=lambda area: sum(map(area.contains, home))
    )
    rows: list[Row] = [
        [
            Button(f"{area.first}–{area.last}", context.address("zoom", origin, area.first), _style(area == shown))
            for area in row
        ]
        for row in grid
    ]
    picture = await draw_reply(pictures.map_part, view, request.language, shown)
    await _show(context, picture, rows)


async def show_rival(request: Request, origin: str, wanted: str) -> None:
    """Show a rival's sheet, with buttons for the other rivals and for the map around each of its cities."""
    context = for_origin(request, origin)
    view, rivals, seat = cities.with_scouts_assigned(request.view), context.game.rivals(context.seat), int(wanted)
    if seat not in rivals:
        raise Refused(cannot("no-stale"))
    others = [
        Button(context.labels.seat(each), context.address("rival", origin, each), _style(each == seat))
        for each in rivals
    ]
    around = [
        Button(context.labels("picture-around", square=city.square), context.address("around", city.square))
        for city in view.players[seat].cities
    ]
    names = player_names(request.hosted, request.words)
    await _show(context, await draw_reply(pictures.sheet, view, request.language, names, seat), [others, around])


def _style(shown: bool) -> ButtonStyle:
    return ButtonStyle.primary if shown else ButtonStyle.secondary


async def _show(context: ConsoleContext, picture: pictures.Picture | None, rows: list[Row]) -> None:
    words = context.words
    back = [Button(words("button-console"), context.home_address())]
    await context.request.show(Screen([] if picture else [words("picture-failed")], [*rows, back], picture))
