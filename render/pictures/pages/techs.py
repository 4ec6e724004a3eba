"""Draw the tech cards."""

import math
from collections.abc import Iterator

from engine.model.catalogue import ARMS, BUILDINGS, TECHS, THRESHOLDS, WALLS
from engine.model.state import View
from render.pictures import common
from render.pictures.art import seat_sprites
from render.pictures.art.units import unit_drawing_name
from render.pictures.canvas import HEADER_HEIGHT, MARGIN, Box, Canvas, grid, paragraph_height
from render.pictures.colours import LEVEL_COLOURS, PAPER, WHITE
from render.pictures.picture import Picture, still_picture
from render.text.about import about, numeral
from render.text.seats import plain_words
from render.text.words import Words

# Wider than the other pages, or 37 cards would make a strip too tall for a chat.
_PAGE_WIDTH = 1400
_COLUMNS = 3
_BAND_HEIGHT = 54
_FONT_SIZE = 27


def tech_icon(name: str) -> str:
    """Return the icon of what the tech is best known for: a building, unit, government, trait or resource."""
    tech = TECHS[name]
    traits = {
        "speed": "speed",
        "stacking": "stacking",
        "cities": "town",
        "coins": "coins",
        "tech_victory": "rocket",
    }
    candidates = [
        *(thing for thing in tech.unlocks if thing in BUILDINGS or thing == WALLS),
        *(unit_drawing_name(f"{arm}-rank{rank}") for arm in ARMS if (rank := tech.traits.rank(arm))),
        *("government" for thing in tech.unlocks if thing.startswith("government:")),
        *(icon for trait, icon in traits.items() if getattr(tech.traits, trait)),
        *(resource for ability in tech.abilities for resource in ability.pay if resource != "any"),
        "tech",
    ]
    return candidates[0]


def techs(view: View, language: str) -> Picture:
    """Draw every tech by level, with what it does and who knows it."""
    words = plain_words(view, language)
    canvas = Canvas(_PAGE_WIDTH, 120 * len(TECHS))
    canvas.page_header(words("picture-techs"), common.round_and_phase(view, words))
    top: float = HEADER_HEIGHT - 12
    names = sorted(TECHS, key=words.name)
    for level, trade in THRESHOLDS.items():
        top = canvas.section_heading(
            words("picture-level", level=numeral(level)), top, words("picture-threshold", trade=trade)
        )
        for row in _split_into_rows([(name, about(words, name)) for name in names if TECHS[name].level == level]):
            boxes = grid(top, len(row), len(row), 0, page_width=_PAGE_WIDTH)
            height = _BAND_HEIGHT + 22 + max(paragraph_height(text, boxes[0].width - 28, _FONT_SIZE) for _, text in row)
            for (name, text), box in zip(row, boxes, strict=True):
                _draw_card(canvas, view, words, name, text, box._replace(height=height))
            top += height + 12
        top -= 12
    return still_picture("techs", canvas.crop_to_height(top + MARGIN), _alt_sentences(view, words))


def _split_into_rows(cards: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    """Split the cards into rows that leave no gaps. The last rows may hold fewer cards, which are drawn wider."""
    rows = []
    for rows_left in range(math.ceil(len(cards) / _COLUMNS), 0, -1):
        count = math.ceil(len(cards) / rows_left)
        rows.append(cards[:count])
        cards = cards[count:]
    return rows


def _draw_card(canvas: Canvas, view: View, words: Words, name: str, text: str, box: Box) -> None:
    canvas.card(box, PAPER, LEVEL_COLOURS[TECHS[name].level - 1], _BAND_HEIGHT)
    owners = [seat for seat in view.seats if name in view.players[seat].techs]
    y = box.top + _BAND_HEIGHT / 2
    for n, seat in enumerate(reversed(owners)):
        canvas.paste(seat_sprites.badge(seat, 42), box.right - 27 - 38 * n, y)
    canvas.panel(Box(box.left + 4, box.top + 4, 60, _BAND_HEIGHT - 8), PAPER, 10)
    canvas.icon(tech_icon(name), box.left + 34, y, 44)
    canvas.text(words.name(name), box.left + 74, y, 32, WHITE, weight="Bold", width=box.width - 88 - 38 * len(owners))
    canvas.paragraph(
        text, Box(box.left + 14, box.top + _BAND_HEIGHT + 9, box.width - 28, box.height - _BAND_HEIGHT - 20), _FONT_SIZE
    )


def _alt_sentences(view: View, words: Words) -> Iterator[str]:
    yield words("picture-alt-techs")
    for seat, player in enumerate(view.players):
        yield words("position-techs", seat=seat, techs=player.techs)
