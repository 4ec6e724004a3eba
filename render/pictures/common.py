"""Provide the labels, counts and small layouts that several pictures use."""

from collections.abc import Iterator, Sequence

from engine.model.catalogue import CULTURE_DECKS, PEOPLE
from engine.model.state import City, Table, View
from engine.rules import board, powers
from render.pictures import text_layout
from render.pictures.art import seat_sprites
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import SAND, darker, seat_colour, text_colour_on
from render.pictures.victory_paths import PATHS, scores
from render.text.words import Words


def round_and_phase(table: Table, words: Words) -> str:
    """Return a label that says which round and phase it is, or that the game is in setup or over."""
    if table.phase == "setup":
        return words.name("phase-setup")
    if table.result:
        return words("picture-moment-over", round=table.round)
    return words("picture-moment", round=table.round, phase=f"phase-{table.phase}")


def printable_player_name(names: Sequence[str], seat: int) -> str:
    """Return as much of the seat's player name as the font can show, which may be nothing."""
    return text_layout.printable_name(names[seat]) if seat < len(names) else ""


def alt_text_name(words: Words, names: Sequence[str], seat: int) -> str:
    """Return the seat's civilization and player name for alt text, which can hold any script."""
    name = " ".join(names[seat].split())[: text_layout.MAX_NAME_LENGTH] if seat < len(names) else ""
    return words("picture-alt-player", seat=seat, text=name) if name else words.seat(seat)


def draw_nameplate(canvas: Canvas, box: Box, seat: int, title: str, name: str, size: int) -> None:
    """Draw the seat's emblem, `title` and `name` on one line. The caller fills `box` with the seat's colour first."""
    ink = text_colour_on(seat_colour(seat))
    canvas.paste(seat_sprites.emblem(seat, size, ink), box.left + size / 2, box.centre_y)
    left = box.left + 1.3 * size
    left += canvas.text(title, left, box.centre_y, size, ink, weight="Black", width=box.right - left) + 0.4 * size
    if name and box.right - left > 2 * size:
        canvas.text(name, left, box.centre_y + 0.06 * size, 0.8 * size, ink, width=box.right - left)


def draw_narrow_nameplate(canvas: Canvas, box: Box, seat: int, title: str, name: str, size: int) -> None:
    """Draw a nameplate, up to a quarter smaller if a long `title` would leave too little room for `name`."""
    needed = 1.7 + text_layout.text_width(title, 1, "Black") + 0.58 * text_layout.text_width(name, 1)
    draw_nameplate(canvas, box, seat, title, name, max(round(0.75 * size), min(size, int(box.width / needed))))


def seat_name_boxes(table: Table, words: Words, row: Box) -> Iterator[Box]:
    """Split `row` among the seats in proportion to the width of their names, with room for an emblem each."""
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
    """Return a sentence for alt text with the seat's score and goal on each victory path."""
    goals = {f"{name}_goal": path.goal for name, path in PATHS.items() if path.goal}
    reached = {str(name): score for name, score in scores(view, seat).items()}
    return words("picture-alt-races", **reached, **goals)


def policy_sentences(table: Table, words: Words, seat: int) -> Iterator[str]:
    """Yield a sentence for alt text on the seat's social policies, if it has any."""
    if policies := table.players[seat].policies:
        idle = powers.traits(table, seat).policies_idle
        yield words("picture-alt-policies", seat=seat, things=policies, idle=int(idle))


def landmark_sentences(table: Table, words: Words) -> Iterator[str]:
    """Yield sentences for alt text on the city-states, the relics, and what cities have besides their pieces."""
    controllers = {square: seat for seat in table.seats for square in board.controlled_city_states(table, seat)}
    for square, thing in (table.city_states | table.relics).items():
        if square in controllers:
            yield words("picture-alt-controlled", thing=thing, square=square, seat=controllers[square])
        else:
            yield words("picture-alt-landmark", thing=thing, square=square)
    if programs := [city.square for _, city in board.cities(table) if city.program]:
        yield words("picture-alt-programs", squares=programs)
    for _, city in board.cities(table):
        yield from city_sentences(words, city)


def city_sentences(words: Words, city: City) -> Iterator[str]:
    """Yield sentences for alt text on a city's second centre and its marker, if it has them."""
    if city.second:
        yield words("picture-alt-metropolis", squares=list(city.centres))
    if city.marker:
        yield words("picture-alt-landmark", thing=city.marker, square=city.square)


def person_card_backs(view: View, seat: int) -> list[str]:
    """Return the type of each of the seat's face-down great person cards, which is public."""
    return [kind for kind in PEOPLE for _ in range(count_held(view, seat, f"{kind}_card"))]


def draw_person_card(canvas: Canvas, kind: str, x: float, y: float, size: float) -> None:
    """Draw a face-down great person card, with the portrait of its type."""
    canvas.icon("person_cards", x, y, size)
    canvas.icon(kind, x, y, 0.66 * size)


def draw_progress_bar(canvas: Canvas, box: Box, share: float, colour: str, background: str = SAND) -> None:
    """Draw a bar that is filled to `share` (0 to 1) of its width."""
    canvas.panel(box, background, box.height)
    if share > 0:
        filled = box._replace(width=max(box.height, box.width * min(1, share)))
        canvas.panel(filled, darker(colour, 0.45), box.height)
        canvas.panel(filled.inset(2), colour, box.height)


def count_held(view: View, seat: int, *backs: str) -> int:
    """Count the seat's face-down things of these kinds, such as "hut" or "village". The count is public."""
    return sum(view.backs[seat].get(back, 0) for back in backs)


def count_culture_cards(view: View, seat: int) -> int:
    return count_held(view, seat, *CULTURE_DECKS)
