"""Draw the tech cards."""

from collections.abc import Iterator

from engine.model.catalogue import ARMS, BUILDINGS, RESOURCES, TECHS, THRESHOLDS, WALLS
from engine.model.state import View
from render.pictures.art import seat_sprites
from render.pictures.art.units import unit_drawing_name
from render.pictures.canvas import HEADER_HEIGHT, MARGIN, Box, Canvas, grid, paragraph_height
from render.pictures.colours import LEVEL_COLOURS, MUTED_TEXT, PAPER, WHITE
from render.pictures.picture import Picture, still_picture
from render.text.about import about
from render.text.seats import plain_words
from render.text.techs import techs_of_level
from render.text.words import Words

# Narrower than the other pages, so that the text is 12 pixels high on a phone that is 360 wide.
_PAGE_WIDTH = 900
_COLUMNS = 2
_BAND_HEIGHT = 54
_BADGE_SIZE = 42
_FONT_SIZE = 30


def tech_icon(name: str) -> str:
    """Return the icon of what the tech is best known for: a building, unit, government, trait or resource."""
    tech = TECHS[name]
    traits = {
        "speed": "speed",
        "stacking": "stacking",
        "cities": "town",
        "grows_capital": "metropolis",
        "coins": "coins",
        "tech_victory": "rocket",
    }
    candidates = [
        *(thing for thing in tech.unlocks if thing in BUILDINGS or thing == WALLS),
        *(unit_drawing_name(f"{arm}-rank{rank}") for arm in ARMS if (rank := tech.traits.rank(arm))),
        *("government" for thing in tech.unlocks if thing.startswith("government:")),
        *(icon for trait, icon in traits.items() if getattr(tech.traits, trait)),
        *("crate" for ability in tech.abilities if set(ability.pay) == set(RESOURCES)),
        *(resource for ability in tech.abilities for resource in ability.pay if resource != "any"),
        "tech",
    ]
    return candidates[0]


def techs(view: View, language: str, level: int = 1) -> Picture:
    """Draw the techs of one level, with what each does and who knows it."""
    words = plain_words(view, language)
    names = techs_of_level(view, words, level)
    canvas = Canvas(_PAGE_WIDTH, 400 + 300 * len(names))
    canvas.page_header(words("picture-level", level=level), words("picture-threshold", trade=THRESHOLDS[level]))
    top: float = HEADER_HEIGHT + 4
    for first in range(0, len(names), _COLUMNS):
        row = {name: about(words, name, view.ruleset) for name in names[first : first + _COLUMNS]}
        boxes = grid(top, len(row), len(row), 0, page_width=_PAGE_WIDTH)
        text_height = max(paragraph_height(text, boxes[0].width - 28, _FONT_SIZE) for text in row.values())
        known = any(name in player.techs for name in row for player in view.players)
        height = _BAND_HEIGHT + 22 + text_height + _BADGE_SIZE * known
        for (name, text), box in zip(row.items(), boxes, strict=True):
            _draw_card(canvas, view, words, name, text, box._replace(height=height))
        top += height + 10
    note, width = words("techs-once-a-turn"), _PAGE_WIDTH - 2 * MARGIN
    footer = Box(MARGIN, top + 4, width, paragraph_height(note, width, _FONT_SIZE) + 1)
    canvas.paragraph(note, footer, _FONT_SIZE, MUTED_TEXT)
    return still_picture("techs", canvas.crop_to_height(footer.bottom + MARGIN), _alt_sentences(view, words, level))


def _draw_card(canvas: Canvas, view: View, words: Words, name: str, text: str, box: Box) -> None:
    canvas.card(box, PAPER, LEVEL_COLOURS[TECHS[name].level - 1], _BAND_HEIGHT)
    owners = [seat for seat in view.seats if name in view.players[seat].techs]
    y = box.top + _BAND_HEIGHT / 2
    for n, seat in enumerate(reversed(owners)):
        canvas.paste(seat_sprites.badge(seat, _BADGE_SIZE), box.right - 30 - 44 * n, box.bottom - 29)
    canvas.panel(Box(box.left + 4, box.top + 4, 60, _BAND_HEIGHT - 8), PAPER, 10)
    canvas.icon(tech_icon(name), box.left + 34, y, 44)
    canvas.text(words.name(name), box.left + 74, y, 32, WHITE, weight="Bold", width=box.width - 84)
    canvas.paragraph(
        text, Box(box.left + 14, box.top + _BAND_HEIGHT + 9, box.width - 28, box.height - _BAND_HEIGHT - 20), _FONT_SIZE
    )


def _alt_sentences(view: View, words: Words, level: int) -> Iterator[str]:
    names = techs_of_level(view, words, level)
    yield words("picture-alt-techs", level=level, techs=names)
    for seat, player in enumerate(view.players):
        if known := [name for name in names if name in player.techs]:
            yield words("position-techs", seat=seat, techs=known)
