"""Draw the legend, which says what the drawings and signs mean."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from PIL.Image import Image

from engine.model.catalogue import (
    ANY_RESOURCE,
    ARMS,
    CARAVAN,
    CITY_STATE,
    CITY_STATES,
    FACES,
    FIGURES,
    FORTIFICATION,
    LAND,
    MARKERS,
    PEOPLE,
    PROGRAM,
    RESOURCES,
)
from engine.model.ruleset import BASE_GAME, Ruleset
from render.pictures import squares
from render.pictures.art import seat_sprites, sprite, terrain
from render.pictures.canvas import HEADER_HEIGHT, PAGE_WIDTH, Box, Canvas, grid
from render.pictures.colours import CREAM, INK, PAPER, seat_colour
from render.pictures.picture import Picture, still_picture
from render.text.grammar import capitalized
from render.text.words import Words

DrawSample: TypeAlias = Callable[[Canvas, float, float], None]

_SAMPLE_SIZE = 84
_MAX_HEIGHT = 5600


def _image_sample(image: Image) -> DrawSample:
    return lambda canvas, x, y: canvas.paste(image, x, y)


def _icon_sample(name: str) -> DrawSample:
    return _image_sample(sprite(name, 72))


def _draw_outskirts_border(canvas: Canvas, x: float, y: float) -> None:
    canvas.panel(Box(x - 38, y - 38, 76, 76), seat_colour(0), 12, 7)


def _draw_move_arrow(canvas: Canvas, x: float, y: float) -> None:
    canvas.arrow((x - 40, y), (x + 42, y), seat_colour(0), 12, INK)


def _draw_sent_label(canvas: Canvas, x: float, y: float) -> None:
    canvas.pill("→C3", x, y, 32, CREAM, INK, seat_colour(0))


def _draw_metropolis(canvas: Canvas, x: float, y: float) -> None:
    canvas.paste(seat_sprites.metropolis(0, 62, False, (54, 0)), x, y)


def _draw_city_state(name: str, canvas: Canvas, x: float, y: float) -> None:
    squares.draw_piece(canvas, name, x - 66, y, 76)
    squares.draw_yields(canvas, CITY_STATES[name], x - 12, y, 42)


def _draw_controlled_city_state(canvas: Canvas, x: float, y: float) -> None:
    squares.draw_piece(canvas, CITY_STATE, x, y, 52)
    canvas.panel(Box(x - 42, y - 42, 84, 84), seat_colour(0), 12, 7)


def _discoveries_title(words: Words, ruleset: Ruleset) -> str:
    return words("picture-legend-discoveries") if ruleset.city_states else words("picture-legend-relics")


def _sections(words: Words, ruleset: Ruleset) -> dict[str, list[tuple[str, DrawSample]]]:
    """Return each section's entries by its title. An entry is a label and a function that draws its sample."""

    def icon_entries(*names: str) -> list[tuple[str, DrawSample]]:
        return [(capitalized(words.name(name)), _icon_sample(name)) for name in names]

    def piece_entries(*names: str) -> list[tuple[str, DrawSample]]:
        return [(words.name(name), partial(_draw_piece, name)) for name in names]

    plain_terrains = {code: land.terrain for code, land in LAND.items() if "+" not in code}
    with_health, with_programs = ("unit_health" in ruleset.features), ("building_programs" in ruleset.features)
    health_signs = {
        "strength": words("picture-strength"),
        "health": words("picture-health"),
        "wound": words("picture-wounds"),
        "engaged": words("picture-engaged"),
    }
    sections: dict[str, list[tuple[str, DrawSample]]] = {
        words("picture-legend-map"): [
            *(
                (words.name(name), _image_sample(squares.square_sprite(code, _SAMPLE_SIZE, 0, (), None)))
                for code, name in plain_terrains.items()
            ),
            (words("picture-unexplored"), _image_sample(terrain.tile_back(_SAMPLE_SIZE))),
            *icon_entries("hut", "village"),
        ],
        _discoveries_title(words, ruleset): [
            *((words.name(name), partial(_draw_city_state, name)) for name in ruleset.city_states),
            *([(words("picture-controlled"), _draw_controlled_city_state)] if ruleset.city_states else []),
            *piece_entries(*ruleset.relics),
        ],
        words("picture-legend-faces"): icon_entries(
            *(MARKERS[each] for each in ruleset.markers if MARKERS[each] in FACES)
        ),
        words("picture-legend-players"): [
            (words("picture-capital"), _image_sample(seat_sprites.city(0, _SAMPLE_SIZE, True, False))),
            (words("picture-plain-city"), _image_sample(seat_sprites.city(0, _SAMPLE_SIZE, False, False))),
            (words.name("city_walls"), _image_sample(seat_sprites.city(0, _SAMPLE_SIZE, False, True))),
            (words("picture-outskirts"), _draw_outskirts_border),
            *((words.name(kind), _image_sample(seat_sprites.figure(kind, 0, _SAMPLE_SIZE))) for kind in FIGURES),
            (words("picture-sent"), _draw_sent_label),
            (words("picture-blockaded"), _icon_sample("blockade")),
            (words("picture-moved"), _draw_move_arrow),
            (words("picture-new"), _icon_sample("new")),
            (words("picture-removed"), _icon_sample("removed")),
            (words("picture-battle-site"), _icon_sample("battle_site")),
            (words("picture-locked"), _icon_sample("lock")),
            (words("picture-obsolete-wonder"), _icon_sample("obsolete")),
            (words("picture-first-player"), _icon_sample("first_player")),
            (words("picture-government"), _icon_sample("government")),
            *(icon_entries(PROGRAM) if with_programs else []),
            *([(words.name("metropolis"), _draw_metropolis)] if ruleset.traits.grows_capital else []),
            *(icon_entries(FORTIFICATION, CARAVAN) if "disbanding" in ruleset.features else []),
        ],
        words("picture-legend-goods"): [
            *icon_entries("production", "trade", "culture", "coins", "combat"),
            (words("picture-culture-cards"), _icon_sample("cards")),
            (words("picture-units"), _icon_sample("units")),
            (words("picture-market-resources"), _icon_sample("crate")),
            *icon_entries(*RESOURCES, "spy", "uranium"),
            *(icon_entries(ANY_RESOURCE) if ruleset.city_states else []),
        ],
        words("picture-buildings"): piece_entries(*ruleset.buildings),
        words("picture-wonders"): piece_entries(*ruleset.wonders),
        words("picture-legend-people"): [
            *piece_entries(*PEOPLE),
            *(icon_entries("person_cards") if ruleset.person_cards else []),
            *icon_entries(*ARMS),
            *((label, _icon_sample(sign)) for sign, label in health_signs.items() if with_health),
        ],
        words("picture-policies"): icon_entries(*ruleset.policies),
        words("picture-investments"): icon_entries(*ruleset.investments),
    }
    return {title: entries for title, entries in sections.items() if entries}


def _draw_piece(name: str, canvas: Canvas, x: float, y: float) -> None:
    squares.draw_piece(canvas, name, x, y, 76)


@lru_cache(maxsize=8)
def legend(language: str, ruleset: Ruleset = BASE_GAME) -> Picture:
    words = Words(language)
    canvas = Canvas(PAGE_WIDTH, _MAX_HEIGHT)
    canvas.page_header(words("picture-legend"))
    top: float = HEADER_HEIGHT - 12
    sections = _sections(words, ruleset)
    with_long_names = _discoveries_title(words, ruleset), words("picture-policies"), words("picture-investments")
    for title, entries in sections.items():
        # Take the row length that leaves the fewest empty places; more than 8 would crowd the labels.
        columns = 4 if title in with_long_names else min((8, 7, 6, 5), key=lambda count: -len(entries) % count)
        boxes = grid(canvas.section_heading(title, top), len(entries), columns, 158, 8)
        for (label, draw_sample), box in zip(entries, boxes, strict=True):
            canvas.panel(box, PAPER, 12)
            draw_sample(canvas, box.centre_x, box.top + 52)
            below = box._replace(left=box.left + 4, top=box.top + 98, width=box.width - 8, height=58)
            canvas.paragraph(label, below, 26, weight="Semibold", centred=True)
        top = boxes[-1].bottom
    contents = [f"{title}: {words.listed(label for label, _ in entries)}." for title, entries in sections.items()]
    return still_picture("legend", canvas.crop_to_height(top + 28), [words("picture-alt-legend"), *contents])
