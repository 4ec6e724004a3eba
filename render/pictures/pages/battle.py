"""A battle: the attacker above, the defender below, and the fronts between them."""

from collections.abc import Iterator

from engine.model.catalogue import ARMS, GROUND_ARMS, UNITS
from engine.model.state import ATTACKER, DEFENDER, Battle, Fighter, View
from engine.rules import battle as rules
from render.pictures import common
from render.pictures.art import seat_sprites, units
from render.pictures.canvas import HEADER, MARGIN, WIDTH, Box, Canvas, grid
from render.pictures.colours import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    MIST,
    NIGHT,
    PAPER,
    RULE,
    SAND,
    SLATE,
    WHITE,
    legible_on,
    seat_colour,
)
from render.pictures.picture import Picture, still
from render.text.seats import plain_words
from render.text.words import Words

_BAND = 128
_LANE = 560
_UNIT = 222
_FEWEST_LANES, _MOST_LANES = 3, 6
_BARBARIAN_COLOUR = "#6b4632"


def battle(view: View, language: str) -> Picture:
    words = plain_words(view, language)
    fight = view.battle or view.last_battle
    if fight is None:
        canvas = Canvas(WIDTH, 360)
        canvas.icon("combat", WIDTH / 2, 130, 150)
        canvas.text(words("picture-no-battle"), WIDTH / 2, 270, 48, align="centre", width=WIDTH - 2 * MARGIN)
        return still("battle", canvas.image, [words("picture-no-battle")])
    fronts = max((unit.front for unit in fight.units), default=0)
    count = max(fronts, _FEWEST_LANES)
    rows = -(-count // _MOST_LANES)
    lanes = grid(HEADER + _BAND + 18, count, -(-count // rows), _LANE)
    bottom = lanes[-1].bottom + 12
    canvas = Canvas(WIDTH, round(bottom) + _BAND + 92)
    canvas.header(words("picture-battle", square=fight.square), _status(words, fight))
    for side, top in ((ATTACKER, HEADER + 6), (DEFENDER, bottom)):
        _band(canvas, view, words, fight, side, Box(MARGIN, top, WIDTH - 2 * MARGIN, _BAND))
    for front, lane in enumerate(lanes, start=1):
        _front(canvas, view, words, fight, front, lane)
    _trump_key(canvas, words, bottom + _BAND + 46)
    return still("battle", canvas.image, _alt(words, fight))


def _seat(fight: Battle, side: int) -> int:
    return rules.who(fight.sides[side])


def _colour(fight: Battle, side: int) -> str:
    return _BARBARIAN_COLOUR if fight.sides[side].barbarian else seat_colour(fight.sides[side].seat)


def _status(words: Words, fight: Battle) -> str:
    if fight.winner is None:
        return words("picture-battle-turn", seat=_seat(fight, fight.turn))
    return words("picture-battle-won", seat=_seat(fight, fight.winner))


def _band(canvas: Canvas, view: View, words: Words, fight: Battle, side: int, box: Box) -> None:
    seat, colour = _seat(fight, side), _colour(fight, side)
    ink = legible_on(colour)
    canvas.panel(box, colour, 18)
    canvas.put(seat_sprites.badge(seat, 88), box.left + 64, box.y)
    canvas.text(words.seat(seat), box.left + 124, box.y - 20, 50, ink, weight="Black", width=290)
    role = words("picture-attacker") if side == ATTACKER else words("picture-defender")
    canvas.text(role, box.left + 124, box.y + 30, 32, ink, width=290)
    total, bonus = rules.totals(fight)[side], fight.sides[side].bonus
    if fight.winner is None:
        _figure(canvas, common.held(view, fight.sides[side].seat, "battle"), words("picture-in-hand"), 520, box.y, ink)
    elif fight.winner == side:
        canvas.icon("victory", 520, box.y, 92, WHITE)
    _figure(canvas, total - bonus, words("picture-units"), 686, box.y, ink)
    _figure(canvas, bonus, words("picture-bonus"), 836, box.y, ink)
    for sign, x in (("+", 761), ("=", 914)):
        canvas.text(sign, x, box.y - 16, 46, ink, align="centre")
    plate = Box(box.right - 144, box.top + 12, 132, box.height - 24)
    canvas.panel(plate, NIGHT, 12)
    canvas.text(
        str(total), plate.x, plate.y, 84, GOLD if fight.winner == side else WHITE, weight="Black", align="centre"
    )


def _figure(canvas: Canvas, number: int, label: str, x: float, y: float, ink: str) -> None:
    canvas.text(str(number), x, y - 16, 54, ink, weight="Black", align="centre")
    canvas.text(label, x, y + 32, 29, ink, align="centre", width=140)


def _front(canvas: Canvas, view: View, words: Words, fight: Battle, front: int, lane: Box) -> None:
    here = [unit for unit in fight.units if unit.front == front]
    if not here:
        canvas.panel(lane, SLATE, 16, 3)
        return
    canvas.panel(lane, SLATE, 16)
    width = min(190, lane.width - 16)
    last = []
    for side, top in ((ATTACKER, lane.top + 10), (DEFENDER, lane.bottom - 10 - _UNIT)):
        box = Box(lane.x - width / 2, top, width, _UNIT)
        own = sorted((unit for unit in here if unit.side == side), key=lambda unit: not unit.dead)
        if not own:
            canvas.panel(box, RULE, 14, 2)
            continue
        last.append(own[-1])
        _unit(canvas, view, words, fight, own[-1], box)
        if len(own) > 1:
            canvas.panel(Box(box.left - 4, box.top + 54, 78, 40), NIGHT, 20)
            canvas.amount("skull", f"+{len(own) - 1}", box.left + 2, box.top + 74, 26, CREAM)
    canvas.fill(Box(lane.left, lane.y - 1, lane.width, 2), RULE)
    trumping = [unit for unit, other in zip(last, last[::-1], strict=True) if rules.trumps(unit.card, other.card)]
    canvas.pill(str(front), lane.x - 30 * len(trumping), lane.y, 42, CREAM, INK, SLATE)
    for unit in trumping:
        way = 1 if unit.side == ATTACKER else -1
        canvas.arrow((lane.x + 34, lane.y - 38 * way), (lane.x + 34, lane.y + 40 * way), GOLD, 17)


def _unit(canvas: Canvas, view: View, words: Words, fight: Battle, unit: Fighter, box: Box) -> None:
    arm, side, colour = UNITS[unit.card].arm, fight.sides[unit.side], _colour(fight, unit.side)
    canvas.banded(box, PAPER, colour, 46)
    title = rules.title(view, side, unit.card)
    name = words.name(title)
    canvas.text(name, box.x, box.top + 24, 29, legible_on(colour), weight="Bold", align="centre", width=box.width - 12)
    canvas.icon(units.portrait(title), box.x, box.top + 104, 104)
    canvas.disc(box.right - 30, box.bottom - 32, 26, SAND)
    canvas.icon(arm, box.right - 30, box.bottom - 32, 38)
    canvas.text(str(unit.strength), box.left + 14, box.bottom - 36, 66, INK, weight="Black")
    if unit.dead:
        canvas.veil(box.inset(-1), SLATE, 0.66)
        canvas.icon("skull", box.right - 30, box.top + 80, 54)
    elif unit.wounds:
        canvas.icon("wound", box.right - 26, box.top + 80, 76, PAPER)
        canvas.text(str(unit.wounds), box.right - 26, box.top + 89, 38, WHITE, weight="Black", align="centre")
    if unit is fight.units[-1] and fight.winner is None:
        canvas.panel(box.inset(-5), BRASS, 18, 4)


def _trump_key(canvas: Canvas, words: Words, y: float) -> None:
    arms = [GROUND_ARMS[0]]
    while len(arms) <= len(GROUND_ARMS) and (beaten := ARMS[arms[-1]].trumps):
        arms.append(beaten)
    x = MARGIN + 30
    for n, arm in enumerate(arms):
        canvas.disc(x + 124 * n, y, 30, PAPER)
        canvas.icon(arm, x + 124 * n, y, 44)
        if n:
            canvas.arrow((x + 124 * n - 86, y), (x + 124 * n - 37, y), GOLD, 9, None)
    canvas.text(words("picture-trump-key"), WIDTH - MARGIN, y, 30, MIST, align="right", width=600)


def _alt(words: Words, fight: Battle) -> Iterator[str]:
    yield f"{words('picture-battle', square=fight.square)}. {_status(words, fight)}."
    for side, total in enumerate(rules.totals(fight)):
        yield words("picture-alt-side", seat=_seat(fight, side), total=total, bonus=fight.sides[side].bonus)
    for unit in sorted(fight.units, key=lambda unit: unit.front):
        if not unit.dead:
            arm, seat = UNITS[unit.card].arm, _seat(fight, unit.side)
            yield words(
                "picture-alt-front", front=unit.front, seat=seat, arm=arm, strength=unit.strength, wounds=unit.wounds
            )
    yield words("picture-alt-dead", count=sum(unit.dead for unit in fight.units))
