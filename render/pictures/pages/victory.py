"""The card that ends a game."""

import math
from collections.abc import Sequence

from engine.model.geometry import XY
from engine.model.state import Result, View
from render.pictures import common, victory_paths
from render.pictures.art import seat_sprites
from render.pictures.art.pen import polar
from render.pictures.canvas import MARGIN, WIDTH, Box, Canvas, grid
from render.pictures.colours import BRASS, CREAM, GOLD, MIST, NIGHT, SLATE, seat_colour
from render.pictures.map_painter import Area, Atlas, map_squares
from render.pictures.picture import Picture, still
from render.text.seats import plain_words
from render.text.words import Words

_SQUARE = 140
_STAGE = 5 * _SQUARE
_MEDAL = WIDTH / 2, 330


def victory(view: View, language: str, names: Sequence[str]) -> Picture:
    words = plain_words(view, language)
    result = view.result or Result([], None)
    winners = result.winners if result.victory else []
    rows = grid(_STAGE + 70, len(view.players), 1, 76, 8)
    canvas = Canvas(WIDTH, round(rows[-1].bottom) + MARGIN)
    _backdrop(canvas, view, winners[0] if winners else view.first)
    title = words.name(f"victory-{result.victory}") if result.victory else words("picture-game-over")
    canvas.text(title.upper(), WIDTH / 2, 84, 72, GOLD, weight="Black", align="centre", width=WIDTH - 120, halo=NIGHT)
    canvas.icon("laurel", *_MEDAL, 420)
    _medal(canvas, winners)
    if result.victory:
        canvas.disc(_MEDAL[0], _MEDAL[1] + 164, 50, BRASS)
        canvas.disc(_MEDAL[0], _MEDAL[1] + 164, 45, NIGHT)
        canvas.icon(
            "rocket" if result.victory == "tech" else victory_paths.RACES[result.victory].icon, WIDTH / 2, 494, 66
        )
    headline = words.listed(map(words.seat, winners)) if winners else words("picture-no-winner")
    canvas.text(headline, WIDTH / 2, 598, 84, weight="Black", align="centre", width=WIDTH - 120, halo=NIGHT)
    players = " · ".join(filter(None, (common.player_name(names, seat) for seat in winners)))
    canvas.text(players, WIDTH / 2, 664, 40, CREAM, align="centre", width=WIDTH - 120)
    _table(canvas, view, words, names, winners, rows)
    spoken = words.listed(common.spoken_name(words, names, seat) for seat in winners) if winners else headline
    scores = [f"{words.seat(seat)}: {common.race_sentence(words, view, seat)}" for seat in view.seats]
    return still("victory", canvas.image, [f"{title}: {spoken}. {words('picture-round', round=view.round)}.", *scores])


def _backdrop(canvas: Canvas, view: View, seat: int) -> None:
    """The land nearest to the seat's capital, by night."""
    on_map, cities = map_squares(view), view.players[seat].cities
    x, y = XY[cities[0].square if cities else on_map[0]]
    frames = [Area(*XY[corner], WIDTH // _SQUARE, _STAGE // _SQUARE) for corner in on_map]
    places = {XY[square] for square in on_map}
    full = [
        area for area in frames if {(area.left + area.columns - 1, area.top + n) for n in (0, area.rows - 1)} <= places
    ]
    area = min(full, key=lambda area: math.dist((x, y), (area.left + area.columns / 2, area.top + area.rows / 2)))
    stage = Canvas(WIDTH, _STAGE)
    Atlas(stage, view, area, 0, 0, _SQUARE).draw()
    canvas.image.paste(stage.image)
    # Darkest down the middle, behind the words.
    for left in range(0, WIDTH, 4):
        canvas.veil(Box(left, 0, 4, _STAGE), NIGHT, 0.97 - 0.5 * abs(2 * left / WIDTH - 1) ** 2)
    canvas.fill(Box(0, _STAGE, WIDTH, 4), BRASS)


def _medal(canvas: Canvas, winners: list[int]) -> None:
    if not winners:
        canvas.icon("compass", *_MEDAL, 250)
    for n, seat in enumerate(winners):
        shared = len(winners) > 1
        spot = polar(*_MEDAL, 70 if shared else 0, 360 * n / len(winners) - 180 / len(winners))
        canvas.put(seat_sprites.badge(seat, 130 if shared else 250), *spot)


def _table(canvas: Canvas, view: View, words: Words, names: Sequence[str], winners: list[int], rows: list[Box]) -> None:
    canvas.text(words("picture-round", round=view.round), MARGIN + 16, rows[0].top - 28, 28, MIST)
    columns = Box(WIDTH - MARGIN - 560, 0, 560, 0).columns(len(victory_paths.RACES))
    for race, column in zip(victory_paths.RACES, columns, strict=True):
        canvas.text(common.race_name(words, race), column.x, rows[0].top - 28, 26, MIST, align="centre", width=132)
    for seat, row in zip(sorted(view.seats, key=lambda seat: seat not in winners), rows, strict=True):
        canvas.panel(row, SLATE)
        plate = row._replace(width=columns[0].left - row.left - 8)
        canvas.panel(plate, seat_colour(seat))
        common.nameplate(canvas, plate.inset(16), seat, words.seat(seat), common.player_name(names, seat), 40)
        for (race, score), column in zip(victory_paths.scores(view, seat).items(), columns, strict=True):
            won = seat in winners and view.result is not None and view.result.victory == race
            canvas.amount(victory_paths.RACES[race].icon, str(score), column.x - 46, row.y, 40, GOLD if won else CREAM)
