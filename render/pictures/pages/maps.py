"""Draw the whole board, or a close-up of part of it."""

from collections.abc import Collection, Iterator

from PIL.Image import Image

from engine.model.catalogue import CITY_STATE
from engine.model.geometry import AROUND, AT, XY, Square
from engine.model.state import Table, View
from engine.rules import board as rules
from engine.rules import yields
from render.pictures import common, text_layout, victory_paths
from render.pictures.art import seat_sprites
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BACKGROUND, BRASS, CREAM, INK, MUTED_TEXT, PAPER, WHITE, seat_colour
from render.pictures.map_changes import MapChanges, changes_between
from render.pictures.map_painter import Area, MapPainter, map_squares
from render.pictures.picture import Picture, still_picture
from render.pictures.squares import MIN_SIZE_FOR_DETAILS, MIN_SIZE_FOR_NAMES
from render.text import position
from render.text.seats import plain_words
from render.text.words import Words

SQUARE_SIZE = 100
MAP_MARGIN = 68
_WIDE_SQUARE_SIZE = MIN_SIZE_FOR_DETAILS  # for a wide map, whose lettering must be larger beside its squares
_BANNER_HEIGHT = 100
_MIN_CLOSEUP_SQUARES = 5  # along each side
_PART_SQUARES = 6
_MOST_PARTS_ACROSS = 5  # a row of buttons
_CLOSEUP_SQUARE_SIZES = (320, 200, 160, 128, SQUARE_SIZE)  # only a few, so that cached sprites are reused


def board(view: View, language: str, previous: View | None = None, *, png: bool = False) -> Picture:
    """Draw the whole map, and mark what has changed since `previous`. A PNG takes many times as long as a JPEG."""
    words = plain_words(view, language)
    squares = map_squares(view)
    area = Area.enclosing(squares)
    # A chat shows a picture best when it is about square, so the title goes wherever the map leaves room.
    narrow, stepped = area.columns < area.rows, len(squares) < area.columns * area.rows
    side = _WIDE_SQUARE_SIZE if area.is_wide else SQUARE_SIZE
    width, height = area.columns * side + 2 * MAP_MARGIN, area.rows * side + 2 * MAP_MARGIN
    top = 0 if narrow or stepped else _BANNER_HEIGHT
    canvas = Canvas(width + (440 if narrow else 0), height + top)
    painter = MapPainter(canvas, view, area, MAP_MARGIN, MAP_MARGIN + top, side)
    changes = changes_between(previous, view) if previous else None
    painter.draw_border()
    painter.draw(changes)
    painter.draw_coordinates(MAP_MARGIN + 6, 52 if area.is_wide else 44)
    if narrow:
        _draw_side_column(canvas, view, words, Box(width + 10, MAP_MARGIN, 400, area.rows * SQUARE_SIZE))
    elif area.is_wide:
        _draw_title(canvas, view, words, Box(MAP_MARGIN, MAP_MARGIN, 540, 280), 1.4)
        for seat in view.seats:
            _draw_seat_label(canvas, words, seat, Box(width - 610, 20 + 90 * seat, 580, 82), 60)
    elif stepped:
        _draw_title(canvas, view, words, Box(MAP_MARGIN, MAP_MARGIN, 440, 200))
        for seat in view.seats:
            _draw_seat_label(canvas, words, seat, Box(width - MAP_MARGIN - 400, MAP_MARGIN + 96 * seat, 400, 80), 45)
    else:
        canvas.text(common.round_and_phase(view, words), MAP_MARGIN, 60, 50, weight="Black", width=620)
        row = Box(710, 26, width - MAP_MARGIN - 698, 68)
        for seat, box in enumerate(common.seat_name_boxes(view, words, row)):
            # With several long names the emblems must shrink too.
            size = min(38, text_layout.size_to_fit(words.seat(seat), 38, "Black", box.width - 88) + 8)
            _draw_seat_label(canvas, words, seat, box._replace(width=box.width - 12), size)
    return still_picture("board", canvas.image, _board_alt_sentences(view, words, changes), jpeg=not png)


def _draw_seat_label(canvas: Canvas, words: Words, seat: int, box: Box, size: int) -> None:
    canvas.panel(box, seat_colour(seat), 16)
    common.draw_nameplate(canvas, box.inset(box.height / 5), seat, words.seat(seat), "", size)


def _draw_title(canvas: Canvas, view: View, words: Words, box: Box, scale: float = 1) -> None:
    setup = view.phase == "setup"
    phase = words("picture-game-over") if view.result else words.name(f"phase-{view.phase}")
    title = phase if setup else words("picture-round", round=view.round)
    canvas.text(title, box.left, box.top + 40 * scale, 88 * scale, weight="Black", width=box.width)
    canvas.fill(Box(box.left, box.top + 102 * scale, box.width, 4), BRASS)
    if not setup:
        canvas.text(phase, box.left, box.top + 148 * scale, 50 * scale, MUTED_TEXT, width=box.width)


def _draw_side_column(canvas: Canvas, view: View, words: Words, column: Box) -> None:
    """Draw the title and, beside each seat's end of the two-player map, its scores."""
    _draw_title(canvas, view, words, column._replace(top=column.centre_y - 90))
    for seat, top in enumerate((column.top, column.bottom - 480)):
        card = column._replace(top=top, height=480)
        canvas.card(card, PAPER, seat_colour(seat), 92, 20)
        common.draw_nameplate(canvas, Box(card.left + 24, top, card.width - 48, 92), seat, words.seat(seat), "", 52)
        for row, (name, score) in enumerate(victory_paths.scores(view, seat).items()):
            path, y = victory_paths.PATHS[name], top + 148 + 92 * row
            canvas.icon(path.icon, card.left + 60, y, 68)
            canvas.text(common.victory_path_name(words, name), card.left + 108, y, 36, INK, width=180)
            canvas.text(str(score), card.right - 24, y, 60, INK, weight="Black", align="right")


def _board_alt_sentences(view: View, words: Words, changes: MapChanges | None) -> Iterator[str]:
    yield words("picture-alt-board", text=common.round_and_phase(view, words))
    if view.unexplored:
        yield words("picture-alt-unexplored", count=len(view.unexplored))
    for seat, player in enumerate(view.players):
        if player.cities:
            yield words("picture-alt-cities", seat=seat, squares=[city.square for city in player.cities])
        yield from position.figure_lines(view, words, seat)
    if changes:
        if changes.battles:
            yield words("picture-alt-battles", squares=changes.battles)
        if changes.new:
            yield words("picture-alt-new", squares=changes.new)
    yield from common.landmark_sentences(view, words)
    for seat, origin, target in changes.moves if changes else ():
        yield words("picture-alt-move", seat=seat, origin=origin, target=target)


def closeup(
    view: View, language: str, around: Square, marked: Collection[Square] = (), *, png: bool = False
) -> Picture:
    """Draw the map near `around`, or near the closest square if it is off the map, and highlight `marked`.

    The picture grows to hold every marked square. It shows only the city at `around` if they all belong to that city.
    """
    words = plain_words(view, language)
    on_map = map_squares(view)
    marks = [square for square in on_map if square in marked]
    centre = around if around in on_map else min(on_map, key=lambda square: _squared_distance(square, around))
    # A choice among a city's own outskirts needs nothing else in the frame.
    near = _surroundings(view, centre)
    only_outskirts = marks and rules.city_at(view, centre) and set(marks) <= set(near)
    area = (
        Area.enclosing(near)
        if only_outskirts
        else _closeup_area(Area.enclosing([centre, *marks]), Area.enclosing(on_map))
    )
    image = _draw_area(view, words, area, centre, marks)
    return still_picture("closeup", image, _closeup_alt_sentences(view, words, centre, marks), jpeg=not png)


def _surroundings(table: Table, square: Square) -> list[Square]:
    """Return the square and those around it. Either centre of a metropolis stands for both."""
    found = rules.city_at(table, square)
    return [*found[1].centres, *found[1].outskirts] if found else [square, *AROUND[square]]


def map_parts(view: View) -> list[list[Area]]:
    """Cover the map with parts that a phone shows well, row by row.

    They overlap by a square. On a map too wide for that, they are spread evenly and some only touch.
    """
    on_map = map_squares(view)
    whole = Area.enclosing(on_map)

    def starts(first: int, length: int) -> list[int]:
        last = first + length - _PART_SQUARES
        steps = range(first, last, _PART_SQUARES - 1)
        if whole.columns <= _MOST_PARTS_ACROSS * (_PART_SQUARES - 1) + 1:
            return [*steps, last]
        count = min(len(steps), _MOST_PARTS_ACROSS - 1)
        return [first + round(n * (last - first) / count) for n in range(count + 1)]

    rows = (
        [Area(left, top, _PART_SQUARES, _PART_SQUARES) for left in starts(whole.left, whole.columns)]
        for top in starts(whole.top, whole.rows)
    )
    return [[area for area in row if any(map(area.contains, on_map))] for row in rows]


def map_part(view: View, language: str, area: Area) -> Picture:
    """Draw one of the `map_parts`, with its yields and the names of its pieces."""
    words = plain_words(view, language)
    inside = [square for square in map_squares(view) if area.contains(square)]
    middle = AT[area.left + area.columns // 2, area.top + area.rows // 2]
    centre = min(inside, key=lambda square: _squared_distance(square, middle))
    found = view.markers | view.city_states | view.relics
    busy = [square for square in inside if square in found or rules.city_at(view, square)]
    busy += [each.square for player in view.players for each in player.figures if each.square in inside]
    sentences = [words("picture-alt-part", origin=area.first, target=area.last)]
    sentences += [position.square_line(view, words, square) for square in dict.fromkeys(busy)]
    return still_picture("part", _draw_area(view, words, area, centre, []), sentences, jpeg=True)


def _draw_area(view: View, words: Words, area: Area, centre: Square, marks: list[Square]) -> Image:
    size = next((size for size in _CLOSEUP_SQUARE_SIZES if size * max(area.columns, area.rows) <= 1300), SQUARE_SIZE)
    # The map gets a canvas of its own, so that outlines and signs stop at the edge of the area.
    window = Canvas(area.columns * size, area.rows * size)
    inner = MapPainter(window, view, area, 0, 0, size)
    inner.draw(unlabelled=marks)
    if size >= MIN_SIZE_FOR_NAMES:
        _draw_piece_names(inner, words)
    if marks:
        _highlight_squares(inner, centre, marks)
    scale = max(window.image.size) / 1000
    margin, banner = round(76 * scale), round(100 * scale)
    canvas = Canvas(window.image.width + 2 * margin, window.image.height + 2 * margin + banner)
    outer = MapPainter(canvas, view, area, margin, margin + banner, size)
    canvas.paste(window.image, outer.frame.centre_x, outer.frame.centre_y)
    canvas.panel(outer.frame.inset(-7), BRASS, 7, 4)
    outer.draw_coordinates(margin + 6, round(50 * scale), follow_map_edge=False)
    _draw_caption(canvas, view, words, centre, Box(margin, 0.2 * banner, outer.frame.width, 0.8 * banner))
    return canvas.image


def _squared_distance(a: Square, b: Square) -> int:
    return sum((u - v) ** 2 for u, v in zip(XY[a], XY[b], strict=True))


def _closeup_area(wanted: Area, whole: Area) -> Area:
    """Return an area around `wanted` and inside `whole`, as nearly square as the map allows."""
    side = max(_MIN_CLOSEUP_SQUARES, wanted.columns, wanted.rows)
    return wanted.resized(side, side, within=whole)


def _highlight_squares(painter: MapPainter, centre: Square, marks: list[Square]) -> None:
    """Frame and label the marked squares, and dim all others but the centre."""
    canvas, scale = painter.canvas, painter.scale
    found = rules.city_at(painter.table, centre)
    centres = found[1].centres if found else (centre,)
    for square in painter.visible_squares:
        if square not in marks and square not in centres:
            canvas.tint(painter.box(square), BACKGROUND, 0.42)
    for square in marks:
        canvas.panel(painter.box(square), INK, 16, 11)
        canvas.panel(painter.box(square).inset(2), WHITE, 14, 7)
    # The more squares are shown, the more of each its label must take to stay readable.
    size = min(40, 7 + 3.6 * max(painter.area.columns, painter.area.rows)) * scale
    for square in marks:
        box = painter.box(square)
        tab = Box(box.left + 2, box.top + 2, (0.3 + 0.56 * len(square)) * size, 1.1 * size)
        canvas.panel(tab, WHITE, 14)
        canvas.text(square, tab.centre_x, tab.centre_y, size, INK, weight="Black", align="centre")


def _draw_piece_names(painter: MapPainter, words: Words) -> None:
    size, width = round(15 + 8 * painter.scale), 0.9 * painter.size
    # A city-state's own name would hide it, and its icons say which it is.
    named = painter.pieces | painter.table.relics | dict.fromkeys(painter.table.city_states, CITY_STATE)
    for square, piece in named.items():
        if not painter.area.contains(square):
            continue
        x, y = painter.point(square, 50, 61)
        # A name shrinks a little before it takes a second line, which covers part of the drawing.
        for line in reversed(text_layout.wrap(words.name(piece), size, "Bold", 1.15 * width)):
            line, fitted = text_layout.fit(line, size, "Bold", width)
            length = text_layout.text_width(line, fitted, "Bold") + 14
            painter.canvas.panel(Box(x - length / 2, y - 0.54 * size, length, 1.1 * size), INK, 8)
            painter.canvas.text(line, x, y - 1, fitted, WHITE, weight="Bold", align="centre")
            y -= size


def _draw_caption(canvas: Canvas, view: View, words: Words, centre: Square, box: Box) -> None:
    """Draw the close-up's title, with the city's yields if it is centred on one."""
    size = round(0.66 * box.height)
    if not (found := rules.city_at(view, centre)):
        canvas.text(
            words("picture-around", square=centre), box.left, box.centre_y, size, weight="Black", width=box.width
        )
        return
    seat, city = found
    amounts = {
        "production": yields.production(view, seat, city),
        "trade": yields.city_trade(view, seat, city),
        "culture": yields.culture(view, seat, city),
    }
    left = box.right
    for icon, amount in reversed(amounts.items()):
        left -= 1.3 * size + text_layout.text_width(str(amount), size, "Bold")
        canvas.icon_with_text(icon, str(amount), left, box.centre_y, size, CREAM)
        left -= size / 2
    canvas.paste(seat_sprites.badge(seat, round(box.height)), box.left + box.height / 2, box.centre_y)
    title, x = words("picture-city", seat=seat, square=centre), box.left + 1.2 * box.height
    canvas.text(title, x, box.centre_y, size, weight="Black", width=left - x)


def _closeup_alt_sentences(view: View, words: Words, centre: Square, marks: list[Square]) -> Iterator[str]:
    yield words("picture-alt-closeup", square=centre)
    if marks:
        yield words("picture-alt-marked", squares=marks)
    for square in _surroundings(view, centre):
        if square in view.land:
            yield position.square_line(view, words, square)
