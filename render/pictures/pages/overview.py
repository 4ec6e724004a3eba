"""Draw the whole map for one seat's console: small, quick to make, and with nothing beside it."""

from collections.abc import Collection, Iterator

from PIL.Image import Image

from engine.model.catalogue import LAND
from engine.model.geometry import Square
from engine.model.state import Variants, View
from engine.views import view_before_setup
from render.pictures import squares, text_layout
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import INK, WHITE, seat_colour, text_colour_on
from render.pictures.map_painter import Area, MapPainter, map_squares
from render.pictures.picture import Picture, still_picture
from render.pictures.sprite_cache import cached_sprite
from render.text import position
from render.text.seats import plain_words
from render.text.words import Words

_SQUARE_SIZE, _MARGIN = 60, 46
_LABEL_SIZE = 29  # 10 px on a phone


def overview(view: View, language: str, marked: Collection[Square] = ()) -> Picture:
    """Draw the map with the cities and figures of the view's seat tagged, and the `marked` squares labelled."""
    canvas = Canvas(0, 0)
    canvas.image = _empty_frame(len(view.players)).copy()
    painter = _painter(canvas, view)
    painter.draw()
    _draw_resources(painter)
    own = _own_squares(view)
    for square in marked:
        canvas.panel(painter.box(square), WHITE, 8, 3)
    if view.seat is not None:
        colour = seat_colour(view.seat)
        for square in own:
            canvas.panel(painter.box(square).inset(-7), WHITE, 16, 10)
            canvas.panel(painter.box(square).inset(-4), colour, 13, 5)
        for square in own:
            _draw_label(painter, square, colour, text_colour_on(colour), raised=0.6)
    for square in marked:
        if square not in own:
            _draw_label(painter, square, WHITE, INK)
    return still_picture("map", canvas.image, _alt_sentences(view, plain_words(view, language), marked), jpeg=True)


def _painter(canvas: Canvas, view: View) -> MapPainter:
    return MapPainter(canvas, view, Area.enclosing(map_squares(view)), _MARGIN, _MARGIN, _SQUARE_SIZE)


@cached_sprite
def _empty_frame(players: int) -> Image:
    """Return the border and the coordinates, which are the same in every game of this size."""
    view = view_before_setup(players, Variants())
    area = Area.enclosing(map_squares(view))
    canvas = Canvas(area.columns * _SQUARE_SIZE + 2 * _MARGIN, area.rows * _SQUARE_SIZE + 2 * _MARGIN)
    painter = _painter(canvas, view)
    painter.draw_border()
    painter.draw_coordinates(_MARGIN + 6, 34)
    return canvas.image


def overview_contents(view: View) -> object:
    """Return all that `overview` shows of a view. While this stays the same, so does the picture."""
    players = [
        (
            player.civ,
            [(city.square, city.capital, city.walls, city.pieces) for city in player.cities],
            [(figure.kind, figure.square) for figure in player.figures],
        )
        for player in view.players
    ]
    return view.seat, view.land, view.markers, players, view.battle and view.battle.square


def _own_squares(view: View) -> list[Square]:
    if view.seat is None:
        return []
    player = view.players[view.seat]
    return list(dict.fromkeys([*(city.square for city in player.cities), *(each.square for each in player.figures)]))


def _draw_resources(painter: MapPainter) -> None:
    """Draw the resources of open squares. At this size the painter leaves out every yield."""
    table = painter.table
    taken = {*painter.pieces, *(city.square for _, city in painter.cities)}
    taken |= {figure.square for player in table.players for figure in player.figures}
    for square, land in table.land.items():
        if (resource := LAND[land].icons.resource) and square not in taken:
            squares.draw_resource(painter.canvas, resource, *painter.point(square, 62, 68), 0.56 * painter.size)


def _draw_label(painter: MapPainter, square: Square, background: str, ink: str, raised: float = 0) -> None:
    """Name a square along its top edge. `raised` lifts the label by that share of its height."""
    box, height = painter.box(square), 0.9 * _LABEL_SIZE
    width = min(box.width, text_layout.text_width(square, _LABEL_SIZE, "Black") + 8)
    tab = Box(box.centre_x - width / 2, box.top - raised * height, width, height)
    painter.canvas.panel(tab, background, 7)
    painter.canvas.text(
        square, tab.centre_x, tab.centre_y, _LABEL_SIZE, ink, weight="Black", align="centre", width=width
    )


def _alt_sentences(view: View, words: Words, marked: Collection[Square]) -> Iterator[str]:
    yield words("picture-alt-overview")
    if marked:
        yield words("picture-alt-marked", squares=sorted(marked))
    for seat in sorted(view.seats, key=lambda seat: seat != view.seat):
        if cities := view.players[seat].cities:
            yield words("picture-alt-cities", seat=seat, squares=[city.square for city in cities])
        yield from position.figure_lines(view, words, seat)
