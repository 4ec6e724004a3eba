"""The whole board, and a close-up of part of it."""

from collections.abc import Collection, Iterator

from engine.model.geometry import AROUND, XY, Square
from engine.model.state import View
from engine.rules import board as rules
from engine.rules import yields
from render.pictures import common, text_layout, victory_paths
from render.pictures.art import seat_sprites
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BRASS, CREAM, INK, MIST, NIGHT, PAPER, WHITE, seat_colour
from render.pictures.map_changes import Changes, changes
from render.pictures.map_painter import Area, Atlas, map_squares
from render.pictures.picture import Picture, still
from render.pictures.squares import LABELLED
from render.text import position
from render.text.seats import plain_words
from render.text.words import Words

SQUARE = 100
EDGE = 68
_BANNER = 100
_CLOSE = 5  # squares across the smallest close-up
_CLOSE_SIZES = (320, 200, 160, 128, SQUARE)  # a few, so that their sprites are used again


def board(view: View, language: str, previous: View | None = None, *, png: bool = False) -> Picture:
    """What has changed since `previous` is marked. A PNG takes many times as long as the usual JPEG."""
    words = plain_words(view, language)
    squares = map_squares(view)
    area = Area.holding(squares)
    # A chat shows a picture best when it is about square, so the title goes wherever the map leaves room.
    narrow, stepped = area.columns < area.rows, len(squares) < area.columns * area.rows
    width, height = area.columns * SQUARE + 2 * EDGE, area.rows * SQUARE + 2 * EDGE
    top = 0 if narrow or stepped else _BANNER
    canvas = Canvas(width + (440 if narrow else 0), height + top)
    atlas = Atlas(canvas, view, area, EDGE, EDGE + top, SQUARE)
    news = changes(previous, view) if previous else None
    atlas.rim()
    atlas.draw(news)
    atlas.coordinates(EDGE + 6, 44)
    if narrow:
        _side_column(canvas, view, words, Box(width + 10, EDGE, 400, area.rows * SQUARE))
    elif stepped:
        _title(canvas, view, words, Box(EDGE, EDGE, 440, 200))
        for seat in view.seats:
            _chip(canvas, words, seat, Box(width - EDGE - 400, EDGE + 96 * seat, 400, 80))
    else:
        canvas.text(common.moment(view, words), EDGE, 60, 50, weight="Black", width=620)
        for seat, box in enumerate(common.name_boxes(view, words, Box(710, 26, width - EDGE - 698, 68))):
            _chip(canvas, words, seat, box._replace(width=box.width - 12))
    return still("board", canvas.image, _board_alt(view, words, news), quick=not png)


def _chip(canvas: Canvas, words: Words, seat: int, box: Box) -> None:
    canvas.panel(box, seat_colour(seat), 16)
    common.nameplate(canvas, box.inset(box.height / 5), seat, words.seat(seat), "", round(0.56 * box.height))


def _title(canvas: Canvas, view: View, words: Words, box: Box) -> None:
    setup = view.phase == "setup"
    phase = words("picture-game-over") if view.result else words.name(f"phase-{view.phase}")
    title = phase if setup else words("picture-round", round=view.round)
    canvas.text(title, box.left, box.top + 40, 88, weight="Black", width=box.width)
    canvas.fill(Box(box.left, box.top + 102, box.width, 4), BRASS)
    if not setup:
        canvas.text(phase, box.left, box.top + 148, 50, MIST, width=box.width)


def _side_column(canvas: Canvas, view: View, words: Words, column: Box) -> None:
    """Each seat's races beside its own end of the map."""
    _title(canvas, view, words, column._replace(top=column.y - 90))
    for seat, top in enumerate((column.top, column.bottom - 480)):
        card = column._replace(top=top, height=480)
        canvas.banded(card, PAPER, seat_colour(seat), 92, 20)
        common.nameplate(canvas, Box(card.left + 24, top, card.width - 48, 92), seat, words.seat(seat), "", 52)
        for row, (name, score) in enumerate(victory_paths.scores(view, seat).items()):
            race, y = victory_paths.RACES[name], top + 148 + 92 * row
            canvas.icon(race.icon, card.left + 60, y, 68)
            canvas.text(common.race_name(words, name), card.left + 108, y, 36, INK, width=180)
            canvas.text(str(score), card.right - 24, y, 60, INK, weight="Black", align="right")


def _board_alt(view: View, words: Words, news: Changes | None) -> Iterator[str]:
    yield words("picture-alt-board", text=common.moment(view, words))
    if view.unexplored:
        yield words("picture-alt-unexplored", count=len(view.unexplored))
    for seat, player in enumerate(view.players):
        if player.cities:
            yield words("picture-alt-cities", seat=seat, squares=[city.square for city in player.cities])
        yield from position.figures(view, words, seat)
    if news:
        if news.battles:
            yield words("picture-alt-battles", squares=news.battles)
        if news.new:
            yield words("picture-alt-new", squares=news.new)
        for seat, origin, target in news.moves:
            yield words("picture-alt-move", seat=seat, origin=origin, target=target)


def closeup(
    view: View, language: str, around: Square, marked: Collection[Square] = (), *, png: bool = False
) -> Picture:
    """A square off the map shows the part of the map that is nearest to it."""
    words = plain_words(view, language)
    on_map = map_squares(view)
    marks = [square for square in on_map if square in marked]
    centre = around if around in on_map else min(on_map, key=lambda square: _apart(square, around))
    # A choice among a city's own outskirts needs nothing else in the frame.
    outskirts = marks and rules.city_at(view, centre) and set(marks) <= {centre, *AROUND[centre]}
    area = Area.holding(AROUND[centre]) if outskirts else _framing(Area.holding([centre, *marks]), Area.holding(on_map))
    size = next((size for size in _CLOSE_SIZES if size * max(area.columns, area.rows) <= 1300), SQUARE)
    # Drawn apart and then framed, so that outlines and signs stop at the edge of the area.
    window = Canvas(area.columns * size, area.rows * size)
    inner = Atlas(window, view, area, 0, 0, size)
    inner.draw(unnamed=marks)
    if size >= LABELLED:
        _name_pieces(inner, words)
    if marks:
        _mark(inner, centre, marks)
    scale = max(window.image.size) / 1000
    edge, banner = round(76 * scale), round(100 * scale)
    canvas = Canvas(window.image.width + 2 * edge, window.image.height + 2 * edge + banner)
    outer = Atlas(canvas, view, area, edge, edge + banner, size)
    canvas.put(window.image, outer.frame.x, outer.frame.y)
    canvas.panel(outer.frame.inset(-7), BRASS, 7, 4)
    outer.coordinates(edge + 6, round(50 * scale), stepped=False)
    _caption(canvas, view, words, centre, Box(edge, 0.2 * banner, outer.frame.width, 0.8 * banner))
    return still("closeup", canvas.image, _closeup_alt(view, words, centre, marks), quick=not png)


def _apart(a: Square, b: Square) -> int:
    return sum((u - v) ** 2 for u, v in zip(XY[a], XY[b], strict=True))


def _framing(wanted: Area, whole: Area) -> Area:
    """An area around `wanted`, as nearly square as the map allows."""
    side = max(_CLOSE, wanted.columns, wanted.rows)
    columns, rows = min(side, whole.columns), min(side, whole.rows)
    left = min(max(wanted.left - (columns - wanted.columns) // 2, whole.left), whole.left + whole.columns - columns)
    top = min(max(wanted.top - (rows - wanted.rows) // 2, whole.top), whole.top + whole.rows - rows)
    return Area(left, top, columns, rows)


def _mark(atlas: Atlas, centre: Square, marks: list[Square]) -> None:
    canvas, unit = atlas.canvas, atlas.unit
    for square in atlas.shown:
        if square not in marks and square != centre:
            canvas.veil(atlas.box(square), NIGHT, 0.42)
    for square in marks:
        canvas.panel(atlas.box(square), INK, 16, 11)
        canvas.panel(atlas.box(square).inset(2), WHITE, 14, 7)
    # The more squares are shown, the more of each its label must take to stay readable.
    size = min(40, 7 + 3.6 * max(atlas.area.columns, atlas.area.rows)) * unit
    for square in marks:
        box = atlas.box(square)
        tab = Box(box.left + 2, box.top + 2, (0.3 + 0.56 * len(square)) * size, 1.1 * size)
        canvas.panel(tab, WHITE, 14)
        canvas.text(square, tab.x, tab.y, size, INK, weight="Black", align="centre")


def _name_pieces(atlas: Atlas, words: Words) -> None:
    size, width = round(15 + 8 * atlas.unit), 0.9 * atlas.size
    for square, piece in atlas.pieces.items():
        if not atlas.area.holds(square):
            continue
        x, y = atlas.at(square, 50, 61)
        # A name shrinks a little before it takes a second line, which covers part of the drawing.
        for line in reversed(text_layout.wrap(words.name(piece), size, "Bold", 1.15 * width)):
            line, fitted = text_layout.fit(line, size, "Bold", width)
            length = text_layout.measure(line, fitted, "Bold") + 14
            atlas.canvas.panel(Box(x - length / 2, y - 0.54 * size, length, 1.1 * size), INK, 8)
            atlas.canvas.text(line, x, y - 1, fitted, WHITE, weight="Bold", align="centre")
            y -= size


def _caption(canvas: Canvas, view: View, words: Words, centre: Square, box: Box) -> None:
    size = round(0.66 * box.height)
    if not (found := rules.city_at(view, centre)):
        canvas.text(words("picture-around", square=centre), box.left, box.y, size, weight="Black", width=box.width)
        return
    seat, city = found
    amounts = {
        "production": yields.production(view, seat, city),
        "trade": yields.city_trade(view, seat, city),
        "culture": yields.culture(view, seat, city),
    }
    left = box.right
    for icon, amount in reversed(amounts.items()):
        left -= 1.3 * size + text_layout.measure(str(amount), size, "Bold")
        canvas.amount(icon, str(amount), left, box.y, size, CREAM)
        left -= size / 2
    canvas.put(seat_sprites.badge(seat, round(box.height)), box.left + box.height / 2, box.y)
    title, x = words("picture-city", seat=seat, square=centre), box.left + 1.2 * box.height
    canvas.text(title, x, box.y, size, weight="Black", width=left - x)


def _closeup_alt(view: View, words: Words, centre: Square, marks: list[Square]) -> Iterator[str]:
    yield words("picture-alt-closeup", square=centre)
    if marks:
        yield words("picture-alt-marked", squares=marks)
    for square in (centre, *AROUND[centre]):
        if square in view.land:
            yield position.square_line(view, words, square)
