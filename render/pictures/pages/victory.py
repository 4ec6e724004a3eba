"""Draw the card that is posted when a game ends."""

import math
from collections.abc import Sequence

from engine.model.geometry import XY
from engine.model.state import Result, View
from render.pictures import common, text_layout, victory_paths
from render.pictures.art import seat_sprites
from render.pictures.art.pen import polar
from render.pictures.canvas import MARGIN, PAGE_WIDTH, Box, Canvas, grid
from render.pictures.colours import BACKGROUND, BRASS, CREAM, GOLD, MUTED_TEXT, SLATE, seat_colour
from render.pictures.map_painter import Area, MapPainter, map_squares
from render.pictures.picture import Picture, still_picture
from render.text.seats import plain_words
from render.text.words import Words

_SQUARE_SIZE = 140
_BACKDROP_HEIGHT = 5 * _SQUARE_SIZE
_WREATH_CENTRE = PAGE_WIDTH / 2, 330


def victory(view: View, language: str, names: Sequence[str]) -> Picture:
    """Draw the winners, if there are any, and every seat's final scores."""
    words = plain_words(view, language)
    result = view.result or Result([], None)
    winners = result.winners if result.victory else []
    rows = grid(_BACKDROP_HEIGHT + 70, len(view.players), 1, 76, 8)
    canvas = Canvas(PAGE_WIDTH, round(rows[-1].bottom) + MARGIN)
    _draw_backdrop(canvas, view, winners[0] if winners else view.first)
    title = words.name(f"victory-{result.victory}") if result.victory else words("picture-game-over")
    canvas.text(
        title.upper(),
        PAGE_WIDTH / 2,
        84,
        72,
        GOLD,
        weight="Black",
        align="centre",
        width=PAGE_WIDTH - 120,
        halo=BACKGROUND,
    )
    canvas.icon("laurel", *_WREATH_CENTRE, 420)
    _draw_winner_crests(canvas, view, winners)
    if result.victory:
        canvas.disc(_WREATH_CENTRE[0], _WREATH_CENTRE[1] + 164, 50, BRASS)
        canvas.disc(_WREATH_CENTRE[0], _WREATH_CENTRE[1] + 164, 45, BACKGROUND)
        canvas.icon(
            "rocket" if result.victory == "tech" else victory_paths.PATHS[result.victory].icon, PAGE_WIDTH / 2, 494, 66
        )
    headline = words.listed(map(words.seat, winners)) if winners else words("picture-no-winner")
    size = text_layout.size_to_fit(headline, 84, "Black", PAGE_WIDTH - 120)
    canvas.text(headline, PAGE_WIDTH / 2, 598, size, weight="Black", align="centre", halo=BACKGROUND)
    players = " · ".join(filter(None, (common.printable_player_name(names, seat) for seat in winners)))
    canvas.text(players, PAGE_WIDTH / 2, 664, 40, CREAM, align="centre", width=PAGE_WIDTH - 120)
    _draw_score_table(canvas, view, words, names, winners, rows)
    winner_names = words.listed(common.alt_text_name(words, names, seat) for seat in winners) if winners else headline
    scores = [f"{words.seat(seat)}: {common.scores_sentence(words, view, seat)}" for seat in view.seats]
    return still_picture(
        "victory", canvas.image, [f"{title}: {winner_names}. {words('picture-round', round=view.round)}.", *scores]
    )


def _draw_backdrop(canvas: Canvas, view: View, seat: int) -> None:
    """Draw a darkened part of the map, as near to the seat's capital as possible."""
    on_map, cities = map_squares(view), view.players[seat].cities
    x, y = XY[cities[0].square if cities else on_map[0]]
    candidates = [Area(*XY[corner], PAGE_WIDTH // _SQUARE_SIZE, _BACKDROP_HEIGHT // _SQUARE_SIZE) for corner in on_map]
    places = {XY[square] for square in on_map}
    within_map = [
        area
        for area in candidates
        if {(area.left + area.columns - 1, area.top + n) for n in (0, area.rows - 1)} <= places
    ]
    area = min(within_map, key=lambda area: math.dist((x, y), (area.left + area.columns / 2, area.top + area.rows / 2)))
    backdrop = Canvas(PAGE_WIDTH, _BACKDROP_HEIGHT)
    MapPainter(backdrop, view, area, 0, 0, _SQUARE_SIZE).draw()
    canvas.image.paste(backdrop.image)
    # The middle is darkest, so that the text over it can be read.
    for left in range(0, PAGE_WIDTH, 4):
        canvas.tint(Box(left, 0, 4, _BACKDROP_HEIGHT), BACKGROUND, 0.97 - 0.5 * abs(2 * left / PAGE_WIDTH - 1) ** 2)
    canvas.fill(Box(0, _BACKDROP_HEIGHT, PAGE_WIDTH, 4), BRASS)


def _draw_winner_crests(canvas: Canvas, view: View, winners: list[int]) -> None:
    if not winners:
        canvas.icon("compass", *_WREATH_CENTRE, 250)
    for n, seat in enumerate(winners):
        shared = len(winners) > 1
        spot = polar(*_WREATH_CENTRE, 70 if shared else 0, 360 * n / len(winners) - 180 / len(winners))
        size = 130 if shared else 250
        canvas.disc(*spot, size / 2, seat_colour(seat))
        canvas.icon(view.players[seat].civ, *spot, 0.86 * size)
        canvas.paste(seat_sprites.badge(seat, round(0.32 * size)), *polar(*spot, 0.42 * size, 45))


def _draw_score_table(
    canvas: Canvas, view: View, words: Words, names: Sequence[str], winners: list[int], rows: list[Box]
) -> None:
    canvas.text(words("picture-round", round=view.round), MARGIN + 16, rows[0].top - 28, 28, MUTED_TEXT)
    columns = Box(PAGE_WIDTH - MARGIN - 560, 0, 560, 0).columns(len(victory_paths.PATHS))
    for path, column in zip(victory_paths.PATHS, columns, strict=True):
        canvas.text(
            common.victory_path_name(words, path),
            column.centre_x,
            rows[0].top - 28,
            26,
            MUTED_TEXT,
            align="centre",
            width=132,
        )
    for seat, row in zip(sorted(view.seats, key=lambda seat: seat not in winners), rows, strict=True):
        canvas.panel(row, SLATE)
        nameplate = row._replace(width=columns[0].left - row.left - 8)
        canvas.panel(nameplate, seat_colour(seat))
        common.draw_narrow_nameplate(
            canvas, nameplate.inset(16), seat, words.seat(seat), common.printable_player_name(names, seat), 40
        )
        for (path, score), column in zip(victory_paths.scores(view, seat).items(), columns, strict=True):
            won = seat in winners and view.result is not None and view.result.victory == path
            canvas.icon_with_text(
                victory_paths.PATHS[path].icon,
                str(score),
                column.centre_x - 46,
                row.centre_y,
                40,
                GOLD if won else CREAM,
            )
