"""The four races, round by round."""

from collections.abc import Sequence

from engine.model.state import Victory, View
from render.pictures import common, victory_paths
from render.pictures.art import seat_sprites
from render.pictures.canvas import HEADER, MARGIN, WIDTH, Box, Canvas, grid
from render.pictures.colours import BRASS, CREAM, MIST, RULE, SLATE, lighter, seat_colour
from render.pictures.picture import Picture, still
from render.text.seats import plain_words

_MARKER = 34


def chart(history: Sequence[View], language: str, names: Sequence[str]) -> Picture:
    last = history[-1]
    words = plain_words(last, language)
    ends = {view.round: view for view in history}
    scores = [{number: victory_paths.scores(view, seat) for number, view in ends.items()} for seat in last.seats]
    plates = grid(HEADER + 4, len(last.players), 3 if len(last.players) == 3 else 2, 60)
    panels = grid(plates[-1].bottom + 16, len(victory_paths.RACES), 2, 430)
    canvas = Canvas(WIDTH, round(panels[-1].bottom) + MARGIN)
    canvas.header(words("picture-chart"), words("picture-by-round"))
    for seat, plate in enumerate(plates):
        canvas.panel(plate, seat_colour(seat))
        common.nameplate(canvas, plate.inset(14), seat, words.seat(seat), common.player_name(names, seat), 36)
    for race, panel in zip(victory_paths.RACES, panels, strict=True):
        canvas.panel(panel, SLATE)
        canvas.icon(victory_paths.RACES[race].icon, panel.left + 40, panel.top + 38, 44)
        title = common.race_name(words, race)
        canvas.text(title, panel.left + 74, panel.top + 38, 36, CREAM, weight="Bold", width=panel.width - 90)
        lines = [{number: score[race] for number, score in seat.items()} for seat in scores]
        _plot(canvas, race, lines, Box(panel.left + 62, panel.top + 92, panel.width - 130, panel.height - 148))
    finals = [
        f"{common.spoken_name(words, names, seat)}: {common.race_sentence(words, last, seat)}" for seat in last.seats
    ]
    return still("chart", canvas.image, [words("picture-alt-chart", round=last.round), *finals])


def _tick(span: int) -> int:
    return next((step for step in (1, 2, 5, 10, 20, 50, 100) if span / step <= 5), span)


def _plot(canvas: Canvas, race: Victory, lines: list[dict[int, int]], box: Box) -> None:
    goal = victory_paths.RACES[race].goal
    first, final = min(lines[0]), max(lines[0])
    highest = max(goal or 5, *(score for line in lines for score in line.values()))

    def x(number: int) -> float:
        return box.left + box.width * (number - first) / max(1, final - first)

    def y(score: int) -> float:
        return box.bottom - box.height * score / highest

    ticks = [score for score in range(0, highest + 1, _tick(highest)) if not goal or abs(y(score) - y(goal)) > 26]
    for score in [*ticks, goal] if goal else ticks:
        canvas.fill(Box(box.left, y(score) - 1, box.width, 3 if score == goal else 2), BRASS if score == goal else RULE)
        canvas.text(str(score), box.left - 12, y(score), 27, BRASS if score == goal else MIST, align="right")
    for number in range(first, final + 1):
        if number % _tick(final - first) == 0:
            canvas.text(str(number), x(number), box.bottom + 30, 27, MIST, align="centre")
    for seat, line in enumerate(lines):
        # A hair apart, so that equal scores do not hide each other.
        shift = 4 * (seat - (len(lines) - 1) / 2)
        canvas.stroke(
            [(x(number), y(score) + shift) for number, score in line.items()], lighter(seat_colour(seat), 0.16), 6
        )
    floor = box.bottom + 2 * _MARKER
    for below, seat in enumerate(sorted(range(len(lines)), key=lambda seat: lines[seat][final])):
        # Each marker clears the one below, and leaves room under the title for those above.
        ceiling = box.top + _MARKER * (len(lines) - below - 2)
        floor = min(max(y(lines[seat][final]), ceiling), floor - _MARKER)
        canvas.put(seat_sprites.badge(seat, _MARKER + 2), box.right + 34, floor)
