"""Every tech by level, with what it does and who knows it."""

from collections.abc import Iterator

from engine.model.catalogue import ARMS, BUILDINGS, TECHS, THRESHOLDS, WALLS
from engine.model.state import View
from render.about import about, numeral
from render.pictures import parts
from render.pictures.art import liveries
from render.pictures.canvas import HEADER, MARGIN, WIDTH, Box, Canvas, paragraph_height
from render.pictures.colours import LEVELS, PAPER, WHITE
from render.pictures.picture import Picture, still
from render.seats import plain_words
from render.words import Words

# Wider than the other pages: this one is a reference card, to be opened and zoomed.
_WIDTH = 3 * WIDTH // 2
_COLUMNS = 4
_BAND = 50
_ICON = 80
_TYPE = 25


def tech_icon(name: str) -> str:
    """What the tech is best known for: a building, a unit, a trait or the resource that it uses."""
    tech = TECHS[name]
    traits = {
        "speed": "speed",
        "stacking": "stacking",
        "cities": "city_walls",
        "coins": "coins",
        "tech_victory": "rocket",
    }
    candidates = [
        *(thing for thing in tech.unlocks if thing in BUILDINGS or thing == WALLS),
        *(arm for arm in ARMS if tech.traits.rank(arm)),
        *("government" for thing in tech.unlocks if thing.startswith("government:")),
        *(icon for trait, icon in traits.items() if getattr(tech.traits, trait)),
        *(resource for ability in tech.abilities for resource in ability.pay if resource != "any"),
        "tech",
    ]
    return candidates[0]


def techs(view: View, language: str) -> Picture:
    words = plain_words(view, language)
    columns = Box(MARGIN, 0, _WIDTH - 2 * MARGIN, 0).columns(_COLUMNS, 12)
    texts = {name: about(words, name) for name in TECHS}
    # Each level begins with a card that gives its price, which also fills out the rows.
    cells: list[int | str] = []
    for level in THRESHOLDS:
        cells += [level, *sorted((name for name in TECHS if TECHS[name].level == level), key=words.name)]
    rows = [cells[start : start + _COLUMNS] for start in range(0, len(cells), _COLUMNS)]
    text_width = columns[0].width - _ICON - 34
    heights = [
        _BAND + 20 + max(_ICON, *(paragraph_height(texts.get(str(cell), ""), text_width, _TYPE) for cell in row))
        for row in rows
    ]
    canvas = Canvas(_WIDTH, round(HEADER + sum(heights) + 12 * len(rows) + MARGIN))
    canvas.header(words("picture-techs"), parts.moment(view, words))
    top: float = HEADER + 8
    for row, height in zip(rows, heights, strict=True):
        for cell, column in zip(row, columns, strict=False):
            box = column._replace(top=top, height=height)
            if isinstance(cell, int):
                _level(canvas, words, cell, box)
            else:
                _card(canvas, view, words, cell, texts[cell], box)
        top += height + 12
    return still("techs", canvas.image, _alt(view, words))


def _level(canvas: Canvas, words: Words, level: int, box: Box) -> None:
    canvas.panel(box, LEVELS[level - 1])
    title = words("picture-level", level=numeral(level))
    canvas.text(title, box.x, box.y - 28, 60, WHITE, weight="Black", align="centre", width=box.width - 24)
    canvas.amount("trade", f"{THRESHOLDS[level]}+", box.x - 60, box.y + 36, 42, WHITE)


def _card(canvas: Canvas, view: View, words: Words, name: str, text: str, box: Box) -> None:
    canvas.banded(box, PAPER, LEVELS[TECHS[name].level - 1], _BAND)
    knowers = [seat for seat in view.seats if name in view.players[seat].techs]
    y = box.top + _BAND / 2
    for n, seat in enumerate(reversed(knowers)):
        canvas.put(liveries.badge(seat, 40), box.right - 26 - 37 * n, y)
    canvas.text(words.name(name), box.left + 14, y, 32, WHITE, weight="Bold", width=box.width - 28 - 37 * len(knowers))
    canvas.icon(tech_icon(name), box.left + 12 + _ICON / 2, box.top + _BAND + 10 + _ICON / 2, _ICON)
    body = Box(box.left + _ICON + 24, box.top + _BAND + 10, box.width - _ICON - 34, box.height - _BAND - 18)
    canvas.paragraph(text, body, _TYPE)


def _alt(view: View, words: Words) -> Iterator[str]:
    yield words("picture-alt-techs")
    for seat, player in enumerate(view.players):
        yield words("position-techs", seat=seat, techs=player.techs)
