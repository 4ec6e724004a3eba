"""What several pictures have in common."""

from collections.abc import Iterator, Sequence

from engine.model.catalogue import CULTURE_DECKS
from engine.model.state import Table, View
from render.pictures import text_layout
from render.pictures.art import seat_sprites
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import SAND, darker, legible_on, seat_colour
from render.pictures.victory_paths import RACES, scores
from render.text.words import Words


def moment(table: Table, words: Words) -> str:
    if table.phase == "setup":
        return words.name("phase-setup")
    if table.result:
        return words("picture-moment-over", round=table.round)
    return words("picture-moment", round=table.round, phase=f"phase-{table.phase}")


def player_name(names: Sequence[str], seat: int) -> str:
    return text_layout.printable(names[seat]) if seat < len(names) else ""


def spoken_name(words: Words, names: Sequence[str], seat: int) -> str:
    """For alt text, which can carry any script."""
    name = " ".join(names[seat].split())[: text_layout.LONGEST_NAME] if seat < len(names) else ""
    return words("picture-alt-player", seat=seat, text=name) if name else words.seat(seat)


def nameplate(canvas: Canvas, box: Box, seat: int, title: str, name: str, size: int) -> None:
    """Emblem, civilization and player on one line, on a band of the seat's colour."""
    ink = legible_on(seat_colour(seat))
    canvas.put(seat_sprites.emblem(seat, size, ink), box.left + size / 2, box.y)
    left = box.left + 1.3 * size
    left += canvas.text(title, left, box.y, size, ink, weight="Black", width=box.right - left) + 0.4 * size
    if name and box.right - left > 2 * size:
        canvas.text(name, left, box.y + 0.06 * size, 0.8 * size, ink, width=box.right - left)


def name_boxes(table: Table, words: Words, row: Box) -> Iterator[Box]:
    """A row shared out among the seats by the length of their names, with room for an emblem each."""
    needs = [2.6 + text_layout.measure(words.seat(seat), 1, "Black") for seat in table.seats]
    left = row.left
    for need in needs:
        width = row.width * need / sum(needs)
        yield row._replace(left=left, width=width)
        left += width


def race_name(words: Words, race: str) -> str:
    return {
        "culture": words("picture-race-culture"),
        "tech": words("picture-race-tech"),
        "economic": words("picture-race-economic"),
        "military": words("picture-race-military"),
    }[race]


def race_sentence(words: Words, view: View, seat: int) -> str:
    goals = {f"{name}_goal": race.goal for name, race in RACES.items() if race.goal}
    reached = {str(name): score for name, score in scores(view, seat).items()}
    return words("picture-alt-races", **reached, **goals)


def meter(canvas: Canvas, box: Box, share: float, colour: str, ground: str = SAND) -> None:
    canvas.panel(box, ground, box.height)
    if share > 0:
        filled = box._replace(width=max(box.height, box.width * min(1, share)))
        canvas.panel(filled, darker(colour, 0.45), box.height)
        canvas.panel(filled.inset(2), colour, box.height)


def held(view: View, seat: int, *backs: str) -> int:
    return sum(view.backs[seat].get(back, 0) for back in backs)


def cards_held(view: View, seat: int) -> int:
    return held(view, seat, *CULTURE_DECKS)
