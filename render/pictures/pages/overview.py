"""Draw the map for one seat's console: small, quick to make, and with nothing beside it."""

from collections.abc import Collection, Iterator

from engine.model.catalogue import LAND, PROGRAM
from engine.model.geometry import Square
from engine.model.state import View
from engine.rules import board
from render.pictures import common, squares, text_layout
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BACKGROUND, INK, WHITE, seat_colour, text_colour_on
from render.pictures.map_painter import Area, MapPainter, whole_map
from render.pictures.picture import Picture, still_picture
from render.text import position
from render.text.seats import WHITE_SEAT, plain_words
from render.text.words import Words

_SMALL, _LARGE, _MARGIN = 60, 100, 46
_MOST_LARGE_SQUARES = 9  # along a side
_LEAST_COLUMNS, _LEAST_ROWS = 7, 5
_WIDE_MAP_COLUMNS, _WIDE_MAP_ROWS = 14, 10  # the least that is shown of a wide map without marks
_LABEL_SIZE = 29  # 10 px on a phone


def overview(view: View, language: str, marked: Collection[Square] = (), revealed: Collection[Square] = ()) -> Picture:
    """Draw the map with the cities and figures of the view's seat tagged, and the `marked` squares labelled.

    With marks, or on a tall or wide map, it shows only the part that holds them, the seat's pieces and the `revealed`
    squares.
    """
    area = _area(view, marked, revealed)
    own = [square for square in _own_squares(view) if area.contains(square)]
    size = _square_size(area, marked)
    canvas = Canvas(area.columns * size + 2 * _MARGIN, area.rows * size + 2 * _MARGIN)
    painter = MapPainter(canvas, view, area, _MARGIN, _MARGIN, size)
    painter.draw_border()
    painter.draw(unlabelled=[*marked, *own])
    _clear_cut_sides(painter)
    painter.draw_coordinates(_MARGIN + 6, 34)
    if size == _SMALL:
        _draw_resources(painter)
    for square in marked:
        canvas.panel(painter.box(square), WHITE, 8, 3)
    if view.seat is not None:
        colour = seat_colour(view.seat)
        # The white seat's tags would look like marks, so they are dark.
        rim, tag = (INK, INK) if view.seat == WHITE_SEAT else (WHITE, colour)
        for square in own:
            found = board.city_at(view, square)
            box = painter.box_around(found[1].centres if found else [square])
            canvas.panel(box.inset(-7), rim, 16, 10)
            canvas.panel(box.inset(-4), colour, 13, 5)
        for square in own:
            _draw_label(painter, square, tag, text_colour_on(tag), raised=0.6)
    for square in marked:
        if square not in own:
            _draw_label(painter, square, WHITE, INK)
    return still_picture("map", canvas.image, _alt_sentences(view, plain_words(view, language), marked), jpeg=True)


def overview_contents(view: View, marked: Collection[Square] = (), revealed: Collection[Square] = ()) -> object:
    """Return all that `overview` shows of a view. While this stays the same, so does the picture."""
    if _square_size(_area(view, marked, revealed), marked) == _LARGE:  # which has signs for much else
        return view
    players = [
        (
            player.civ,
            [
                (city.square, city.capital, city.walls, city.pieces, *filter(None, (city.second, city.marker)))
                for city in player.cities
            ],
            [(figure.kind, figure.square) for figure in player.figures],
        )
        for player in view.players
    ]
    programs = {city.square: PROGRAM for player in view.players for city in player.cities if city.program}
    markers = view.markers | view.city_states | view.relics | programs
    return view.seat, view.land, markers, players, view.battle and view.battle.square


def _area(view: View, marked: Collection[Square], revealed: Collection[Square]) -> Area:
    whole = whole_map(view)
    if not marked and ((whole.rows <= whole.columns and not whole.is_wide) or not _own_squares(view)):
        return whole
    wanted = Area.enclosing([*marked, *revealed, *_own_squares(view)])
    if wanted.is_wide and marked:  # far-off pieces would make the marks too small to read
        wanted = Area.enclosing([*marked, *revealed])
    if whole.is_wide and not marked:
        rows = max(wanted.rows + 2, _WIDE_MAP_ROWS)
        return wanted.resized(max(wanted.columns + 2, rows, _WIDE_MAP_COLUMNS), rows, within=whole)
    # Never tall and narrow, which would push the buttons off a phone's screen.
    rows = max(wanted.rows + 2, _LEAST_ROWS if marked else whole.columns)
    return wanted.resized(max(wanted.columns + 2, rows, _LEAST_COLUMNS), rows, within=whole)


def _square_size(area: Area, marked: Collection[Square]) -> int:
    return _LARGE if marked and max(area.columns, area.rows) <= _MOST_LARGE_SQUARES else _SMALL


def _clear_cut_sides(painter: MapPainter) -> None:
    """Paint over the outlines that run into the margin, on each side where the map goes on."""
    area, whole, (width, height) = painter.area, whole_map(painter.table), painter.canvas.image.size
    for cut, margin in (
        (area.top > whole.top, Box(0, 0, width, _MARGIN)),
        (area.left > whole.left, Box(0, 0, _MARGIN, height)),
        (area.top + area.rows < whole.top + whole.rows, Box(0, height - _MARGIN, width, _MARGIN)),
        (area.left + area.columns < whole.left + whole.columns, Box(width - _MARGIN, 0, _MARGIN, height)),
    ):
        if cut:
            painter.canvas.fill(margin, BACKGROUND)


def _own_squares(view: View) -> list[Square]:
    if view.seat is None:
        return []
    player = view.players[view.seat]
    return list(dict.fromkeys([*(city.square for city in player.cities), *(each.square for each in player.figures)]))


def _draw_resources(painter: MapPainter) -> None:
    """Draw the resources of open squares. At this size the painter leaves out every yield."""
    table = painter.table
    taken = {*painter.pieces, *table.city_states, *(at for _, city in painter.cities for at in city.centres)}
    taken |= {figure.square for player in table.players for figure in player.figures}
    for square, land in table.land.items():
        if (resource := LAND[land].icons.resource) and square not in taken and painter.area.contains(square):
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
    yield from common.landmark_sentences(view, words)
