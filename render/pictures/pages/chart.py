"""Draw a chart of the scores on each victory path."""

from collections.abc import Sequence

from engine.model.state import Victory, View
from render.pictures import common, victory_paths
from render.pictures.art import seat_sprites
from render.pictures.canvas import HEADER_HEIGHT, MARGIN, PAGE_WIDTH, Box, Canvas, grid
from render.pictures.colours import BRASS, CREAM, DIVIDER, MUTED_TEXT, SLATE, lighter, seat_colour
from render.pictures.picture import Picture, still_picture
from render.text.seats import plain_words

_BADGE_SPACING = 34
_SHORT_NAME = 10  # letters in a civilization's name, for three nameplates to share a row


def chart(history: Sequence[View], language: str, names: Sequence[str]) -> Picture:
    """Draw each seat's four scores at the end of every round. `history` holds the game's views, oldest first."""
    last = history[-1]
    words = plain_words(last, language)
    round_ends = {view.round: view for view in history}
    scores = [
        {round_number: victory_paths.scores(view, seat) for round_number, view in round_ends.items()}
        for seat in last.seats
    ]
    short = all(len(words.seat(seat)) <= _SHORT_NAME for seat in last.seats)
    nameplates = grid(HEADER_HEIGHT + 4, len(last.players), 3 if len(last.players) == 3 and short else 2, 60)
    panels = grid(nameplates[-1].bottom + 16, len(victory_paths.PATHS), 2, 430)
    canvas = Canvas(PAGE_WIDTH, round(panels[-1].bottom) + MARGIN)
    canvas.page_header(words("picture-chart"), words("picture-by-round"))
    for seat, nameplate in enumerate(nameplates):
        canvas.panel(nameplate, seat_colour(seat))
        common.draw_narrow_nameplate(
            canvas, nameplate.inset(14), seat, words.seat(seat), common.printable_player_name(names, seat), 36
        )
    for path, panel in zip(victory_paths.PATHS, panels, strict=True):
        canvas.panel(panel, SLATE)
        canvas.icon(victory_paths.PATHS[path].icon, panel.left + 40, panel.top + 38, 44)
        title = common.victory_path_name(words, path)
        canvas.text(title, panel.left + 74, panel.top + 38, 36, CREAM, weight="Bold", width=panel.width - 90)
        lines = [{round_number: score[path] for round_number, score in seat.items()} for seat in scores]
        _draw_plot(canvas, path, lines, Box(panel.left + 62, panel.top + 92, panel.width - 130, panel.height - 148))
    final_scores = [
        f"{common.alt_text_name(words, names, seat)}: {common.scores_sentence(words, last, seat)}"
        for seat in last.seats
    ]
    return still_picture("chart", canvas.image, [words("picture-alt-chart", round=last.round), *final_scores])


def _tick_step(span: int) -> int:
    """Return a round step that divides an axis of length `span` into at most five intervals."""
    return next((step for step in (1, 2, 5, 10, 20, 50, 100) if span / step <= 5), span)


def _draw_plot(canvas: Canvas, path: Victory, lines: list[dict[int, int]], box: Box) -> None:
    """Draw one victory path's graph. `lines` holds each seat's score by round."""
    goal = victory_paths.PATHS[path].goal
    first, final = min(lines[0]), max(lines[0])
    highest = max(goal or 5, *(score for line in lines for score in line.values()))

    def x(round_number: int) -> float:
        return box.left + box.width * (round_number - first) / max(1, final - first)

    def y(score: int) -> float:
        return box.bottom - box.height * score / highest

    ticks = [score for score in range(0, highest + 1, _tick_step(highest)) if not goal or abs(y(score) - y(goal)) > 26]
    for score in [*ticks, goal] if goal else ticks:
        canvas.fill(
            Box(box.left, y(score) - 1, box.width, 3 if score == goal else 2), BRASS if score == goal else DIVIDER
        )
        canvas.text(str(score), box.left - 12, y(score), 27, BRASS if score == goal else MUTED_TEXT, align="right")
    for round_number in range(first, final + 1):
        if round_number % _tick_step(final - first) == 0:
            canvas.text(str(round_number), x(round_number), box.bottom + 30, 27, MUTED_TEXT, align="centre")
    for seat, line in enumerate(lines):
        # The lines are shifted slightly, so that equal scores do not hide each other.
        shift = 4 * (seat - (len(lines) - 1) / 2)
        canvas.stroke(
            [(x(round_number), y(score) + shift) for round_number, score in line.items()],
            lighter(seat_colour(seat), 0.16),
            6,
        )
    floor = box.bottom + 2 * _BADGE_SPACING
    for below, seat in enumerate(sorted(range(len(lines)), key=lambda seat: lines[seat][final])):
        # Each badge clears the one below, and leaves room under the title for those above.
        ceiling = box.top + _BADGE_SPACING * (len(lines) - below - 2)
        floor = min(max(y(lines[seat][final]), ceiling), floor - _BADGE_SPACING)
        canvas.paste(seat_sprites.badge(seat, _BADGE_SPACING + 2), box.right + 34, floor)
