"""Every tech by level, with what it does and who knows it."""

from collections.abc import Iterator

from engine.model.catalogue import ARMS, BUILDINGS, TECHS, THRESHOLDS, WALLS
from engine.model.state import View
from render.about import about, numeral
from render.pictures import parts
from render.pictures.art import liveries
from render.pictures.art.units import portrait
from render.pictures.canvas import HEADER, MARGIN, WIDTH, Box, Canvas, grid, paragraph_height
from render.pictures.colours import LEVELS, PAPER, WHITE
from render.pictures.picture import Picture, still
from render.seats import plain_words
from render.words import Words

_BAND = 46
_ICON = 62
_TYPE = 26


def tech_icon(name: str) -> str:
    """What the tech is best known for: a building, a unit, a trait or the resource that it uses."""
    tech = TECHS[name]
    traits = {
        "speed": "speed",
        "stacking": "stacking",
        "cities": "aqueduct",
        "coins": "coins",
        "tech_victory": "rocket",
    }
    candidates = [
        *(thing for thing in tech.unlocks if thing in BUILDINGS or thing == WALLS),
        *(portrait(f"{arm}-rank{rank}") for arm in ARMS if (rank := tech.traits.rank(arm))),
        *("government" for thing in tech.unlocks if thing.startswith("government:")),
        *(icon for trait, icon in traits.items() if getattr(tech.traits, trait)),
        *(resource for ability in tech.abilities for resource in ability.pay if resource != "any"),
        "tech",
    ]
    return candidates[0]


def techs(view: View, language: str) -> Picture:
    words = plain_words(view, language)
    canvas = Canvas(WIDTH, 200 * len(TECHS))
    canvas.header(words("picture-techs"), parts.moment(view, words))
    top: float = HEADER - 12
    for level, trade in THRESHOLDS.items():
        top = canvas.section(words("picture-level", level=numeral(level)), top, words("picture-threshold", trade=trade))
        names = sorted((name for name in TECHS if TECHS[name].level == level), key=words.name)
        for start in range(0, len(names), 2):
            texts = {name: about(words, name) for name in names[start : start + 2]}
            boxes = grid(top, len(texts), len(texts), 0)
            body = max(paragraph_height(text, boxes[0].width - _ICON - 34, _TYPE) for text in texts.values())
            height = _BAND + 18 + max(_ICON, body)
            for (name, text), box in zip(texts.items(), boxes, strict=True):
                _card(canvas, view, words, name, text, box._replace(height=height))
            top += height + 10
        top -= 10
    return still("techs", canvas.cut(top + MARGIN), _alt(view, words))


def _card(canvas: Canvas, view: View, words: Words, name: str, text: str, box: Box) -> None:
    canvas.banded(box, PAPER, LEVELS[TECHS[name].level - 1], _BAND)
    knowers = [seat for seat in view.seats if name in view.players[seat].techs]
    y = box.top + _BAND / 2
    for n, seat in enumerate(reversed(knowers)):
        canvas.put(liveries.badge(seat, 40), box.right - 26 - 37 * n, y)
    canvas.text(words.name(name), box.left + 14, y, 32, WHITE, weight="Bold", width=box.width - 28 - 37 * len(knowers))
    canvas.icon(tech_icon(name), box.left + 12 + _ICON / 2, box.top + _BAND + 9 + _ICON / 2, _ICON)
    body = Box(box.left + _ICON + 24, box.top + _BAND + 8, box.width - _ICON - 34, box.height - _BAND - 16)
    canvas.paragraph(text, body, _TYPE, middle=True)


def _alt(view: View, words: Words) -> Iterator[str]:
    yield words("picture-alt-techs")
    for seat, player in enumerate(view.players):
        yield words("position-techs", seat=seat, techs=player.techs)
