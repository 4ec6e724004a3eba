"""What every drawing and sign means."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from PIL.Image import Image

from engine.model.catalogue import ARMS, BUILDINGS, FIGURES, LAND, PEOPLE, RESOURCES, WONDERS
from render.pictures import squares
from render.pictures.art import seat_sprites, sprite, terrain
from render.pictures.canvas import HEADER, WIDTH, Box, Canvas, grid
from render.pictures.colours import CREAM, INK, PAPER, seat_colour
from render.pictures.picture import Picture, still
from render.text.words import Words

Sample: TypeAlias = Callable[[Canvas, float, float], None]

_SIZE = 84
_LONGEST = 3000


def _shown(image: Image) -> Sample:
    return lambda canvas, x, y: canvas.put(image, x, y)


def _icon(name: str) -> Sample:
    return _shown(sprite(name, 72))


def _territory(canvas: Canvas, x: float, y: float) -> None:
    canvas.panel(Box(x - 38, y - 38, 76, 76), seat_colour(0), 12, 7)


def _move(canvas: Canvas, x: float, y: float) -> None:
    canvas.arrow((x - 40, y), (x + 42, y), seat_colour(0), 12, INK)


def _sent(canvas: Canvas, x: float, y: float) -> None:
    canvas.pill("→C3", x, y, 32, CREAM, INK, seat_colour(0))


def _sections(words: Words) -> dict[str, list[tuple[str, Sample]]]:
    def named(*names: str) -> list[tuple[str, Sample]]:
        return [(words.name(name), _icon(name)) for name in names]

    def built(*names: str) -> list[tuple[str, Sample]]:
        return [(words.name(name), partial(_piece, name)) for name in names]

    plain = {code: land.terrain for code, land in LAND.items() if "+" not in code}
    return {
        words("picture-legend-map"): [
            *((words.name(name), _shown(squares.square(code, _SIZE, 0, (), None))) for code, name in plain.items()),
            (words("picture-unexplored"), _shown(terrain.tile_back(_SIZE))),
            *named("hut", "village"),
        ],
        words("picture-legend-players"): [
            (words("picture-capital"), _shown(seat_sprites.city(0, _SIZE, True, False))),
            (words("picture-plain-city"), _shown(seat_sprites.city(0, _SIZE, False, False))),
            (words.name("city_walls"), _shown(seat_sprites.city(0, _SIZE, False, True))),
            (words("picture-outskirts"), _territory),
            *((words.name(kind), _shown(seat_sprites.figure(kind, 0, _SIZE))) for kind in FIGURES),
            (words("picture-sent"), _sent),
            (words("picture-blockaded"), _icon("blockade")),
            (words("picture-moved"), _move),
            (words("picture-new"), _icon("new")),
            (words("picture-removed"), _icon("removed")),
            (words("picture-battle-site"), _icon("battle_site")),
            (words("picture-locked"), _icon("lock")),
            (words("picture-obsolete-wonder"), _icon("obsolete")),
            (words("picture-first-player"), _icon("first_player")),
            (words("picture-government"), _icon("government")),
        ],
        words("picture-legend-goods"): [
            *named("production", "trade", "culture", "coins", "combat"),
            (words("picture-culture-cards"), _icon("cards")),
            (words("picture-units"), _icon("units")),
            (words("picture-market-resources"), _icon("crate")),
            *named(*RESOURCES, "spy", "uranium"),
        ],
        words("picture-buildings"): built(*BUILDINGS),
        words("picture-wonders"): built(*WONDERS),
        words("picture-legend-people"): [*built(*PEOPLE), *named(*ARMS)],
    }


def _piece(name: str, canvas: Canvas, x: float, y: float) -> None:
    squares.draw_piece(canvas, name, x, y, 76)


@lru_cache(maxsize=8)
def legend(language: str) -> Picture:
    words = Words(language)
    canvas = Canvas(WIDTH, _LONGEST)
    canvas.header(words("picture-legend"))
    top: float = HEADER - 12
    sections = _sections(words)
    for title, entries in sections.items():
        # Of the row lengths that leave the labels room, the one with the fewest empty places.
        columns = min((8, 7, 6, 5), key=lambda count: -len(entries) % count)
        boxes = grid(canvas.section(title, top), len(entries), columns, 158, 8)
        for (label, sample), box in zip(entries, boxes, strict=True):
            canvas.panel(box, PAPER, 12)
            sample(canvas, box.x, box.top + 52)
            below = box._replace(left=box.left + 4, top=box.top + 98, width=box.width - 8, height=58)
            canvas.paragraph(label, below, 26, weight="Semibold", centred=True)
        top = boxes[-1].bottom
    contents = [f"{title}: {words.listed(label for label, _ in entries)}." for title, entries in sections.items()]
    return still("legend", canvas.cut(top + 28), [words("picture-alt-legend"), *contents])
