"""What several pictures have in common."""

from collections.abc import Iterator, Sequence

from engine.model.catalogue import CULTURE_DECKS
from engine.model.state import Table, View
from render.pictures import text_layout
from render.pictures.art import seat_sprites
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import SAND, darker, seat_colour, text_colour_on
from render.pictures.victory_paths import PATHS, scores
from render.text.words import Words


def round_and_phase(table: Table, words: Words) -> str:
    if table.phase == "setup":
        return words.name("phase-setup")
    if table.result:
        return words("picture-moment-over", round=table.round)
    return words("picture-moment", round=table.round, phase=f"phase-{table.phase}")


def printable_player_name(names: Sequence[str], seat: int) -> str:
    return text_layout.printable_name(names[seat]) if seat < len(names) else ""


def alt_text_name(words: Words, names: Sequence[str], seat: int) -> str:
    """For alt text, which can carry any script."""
    name = " ".join(names[seat].split())[: text_layout.MAX_NAME_LENGTH] if seat < len(names) else ""
    return words("picture-alt-player", seat=seat, text=name) if name else words.seat(seat)


def draw_nameplate(canvas: Canvas, box: Box, seat: int, title: str, name: str, size: int) -> None:
    """Emblem, civilization and player on one line, on a band of the seat's colour."""
    ink = text_colour_on(seat_colour(seat))
    canvas.paste(seat_sprites.emblem(seat, size, ink), box.left + size / 2, box.centre_y)
    left = box.left + 1.3 * size
    left += canvas.text(title, left, box.centre_y, size, ink, weight="Black", width=box.right - left) + 0.4 * size
    if name and box.right - left > 2 * size:
        canvas.text(name, left, box.centre_y + 0.06 * size, 0.8 * size, ink, width=box.right - left)


def seat_name_boxes(table: Table, words: Words, row: Box) -> Iterator[Box]:
    """A row shared out among the seats by the length of their names, with room for an emblem each."""
    name_widths = [2.6 + text_layout.text_width(words.seat(seat), 1, "Black") for seat in table.seats]
    left = row.left
    for name_width in name_widths:
        width = row.width * name_width / sum(name_widths)
        yield row._replace(left=left, width=width)
        left += width


def victory_path_name(words: Words, path: str) -> str:
    return {
        "culture": words("picture-race-culture"),
        "tech": words("picture-race-tech"),
        "economic": words("picture-race-economic"),
        "military": words("picture-race-military"),
    }[path]


def scores_sentence(words: Words, view: View, seat: int) -> str:
    goals = {f"{name}_goal": path.goal for name, path in PATHS.items() if path.goal}
    reached = {str(name): score for name, score in scores(view, seat).items()}
    return words("picture-alt-races", **reached, **goals)


def draw_progress_bar(canvas: Canvas, box: Box, share: float, colour: str, background: str = SAND) -> None:
    canvas.panel(box, background, box.height)
    if share > 0:
        filled = box._replace(width=max(box.height, box.width * min(1, share)))
        canvas.panel(filled, darker(colour, 0.45), box.height)
        canvas.panel(filled.inset(2), colour, box.height)


def count_held(view: View, seat: int, *backs: str) -> int:
    return sum(view.backs[seat].get(back, 0) for back in backs)


def count_culture_cards(view: View, seat: int) -> int:
    return count_held(view, seat, *CULTURE_DECKS)
