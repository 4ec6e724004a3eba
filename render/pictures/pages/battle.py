"""Draw a battle, with the attacker above, the defender below and the fronts between them."""

from collections.abc import Iterator

from engine.model.catalogue import ARMS, FORTIFICATION, GROUND_ARMS, UNITS
from engine.model.state import ATTACKER, DEFENDER, Battle, Fighter, View
from engine.rules import battle as rules
from engine.rules import board
from render.pictures import common
from render.pictures.art import seat_sprites, units
from render.pictures.canvas import HEADER_HEIGHT, MARGIN, PAGE_WIDTH, Box, Canvas, grid
from render.pictures.colours import (
    BACKGROUND,
    BRASS,
    CREAM,
    DIVIDER,
    GOLD,
    HEALTH_GREEN,
    INK,
    MUTED_TEXT,
    PAPER,
    SAND,
    SLATE,
    WHITE,
    seat_colour,
    text_colour_on,
)
from render.pictures.picture import Picture, still_picture
from render.text.seats import plain_words
from render.text.words import Words

_SIDE_BAR_HEIGHT = 128
_FRONT_HEIGHT = 560
_UNIT_CARD_HEIGHT = 222
_HEALTH_KEY_HEIGHT = 104
_DEFENCES_HEIGHT = 54
_MIN_FRONTS_SHOWN, _MAX_FRONTS_PER_ROW = 3, 6
_BARBARIAN_COLOUR = "#6b4632"


def battle(view: View, language: str) -> Picture:
    """Draw the battle under way, or else the last one, or else a notice that there has been none."""
    words = plain_words(view, language)
    fight = view.battle or view.last_battle
    if fight is None:
        canvas = Canvas(PAGE_WIDTH, 360)
        canvas.icon("combat", PAGE_WIDTH / 2, 130, 150)
        canvas.text(words("picture-no-battle"), PAGE_WIDTH / 2, 270, 48, align="centre", width=PAGE_WIDTH - 2 * MARGIN)
        return still_picture("battle", canvas.image, [words("picture-no-battle")])
    fronts = max((unit.front for unit in fight.units), default=0)
    count = max(fronts, _MIN_FRONTS_SHOWN)
    rows = -(-count // _MAX_FRONTS_PER_ROW)
    front_boxes = grid(HEADER_HEIGHT + _SIDE_BAR_HEIGHT + 18, count, -(-count // rows), _FRONT_HEIGHT)
    bottom = front_boxes[-1].bottom + 12
    keys_end = round(bottom) + _SIDE_BAR_HEIGHT + 92 + _HEALTH_KEY_HEIGHT * fight.wounds_count
    defences = _defences(view, words)
    canvas = Canvas(PAGE_WIDTH, keys_end + _DEFENCES_HEIGHT * bool(defences))
    canvas.page_header(words("picture-battle", square=fight.square), _status_text(words, fight))
    for side, top in ((ATTACKER, HEADER_HEIGHT + 6), (DEFENDER, bottom)):
        _draw_side_bar(canvas, view, words, fight, side, Box(MARGIN, top, PAGE_WIDTH - 2 * MARGIN, _SIDE_BAR_HEIGHT))
    for front, front_box in enumerate(front_boxes, start=1):
        _draw_front(canvas, view, words, fight, front, front_box)
    _draw_trump_key(canvas, words, bottom + _SIDE_BAR_HEIGHT + 46)
    if fight.wounds_count:
        _draw_health_key(canvas, words, bottom + _SIDE_BAR_HEIGHT + 86)
    _draw_key(canvas, defences, keys_end - 8)
    sentences = [*_alt_sentences(words, fight), *(f"{label}." for label in defences.values())]
    return still_picture("battle", canvas.image, sentences)


def _defences(view: View, words: Words) -> dict[str, str]:
    """Return a label, by icon, for what a metropolis and a fortification add in the battle under way."""
    if not view.battle or not (found := board.city_at(view, view.battle.square)):
        return {}
    return {
        part: f"{words.name(part)}: {words('picture-bonus')} +{amount}"
        for part, amount in rules.bonus_parts(view, *found)
        if part in ("metropolis", FORTIFICATION)
    }


def _side_seat(fight: Battle, side: int) -> int:
    return rules.who(fight.sides[side])


def _side_colour(fight: Battle, side: int) -> str:
    return _BARBARIAN_COLOUR if fight.sides[side].barbarian else seat_colour(fight.sides[side].seat)


def _status_text(words: Words, fight: Battle) -> str:
    if fight.mustering:
        return words("picture-mustering")
    if fight.winner is None:
        return words("picture-battle-turn", seat=_side_seat(fight, fight.turn))
    return words("picture-battle-won", seat=_side_seat(fight, fight.winner))


def _draw_side_bar(canvas: Canvas, view: View, words: Words, fight: Battle, side: int, box: Box) -> None:
    """Draw one side's name and role, and how its units and bonus add up to its total."""
    seat, colour = _side_seat(fight, side), _side_colour(fight, side)
    ink = text_colour_on(colour)
    canvas.panel(box, colour, 18)
    canvas.paste(seat_sprites.badge(seat, 88), box.left + 64, box.centre_y)
    canvas.text(words.seat(seat), box.left + 124, box.centre_y - 20, 50, ink, weight="Black", width=290)
    role = words("picture-attacker") if side == ATTACKER else words("picture-defender")
    if (rank := fight.sides[side].rank) > 1:
        role += f" · {words('picture-barbarian-rank', rank=rank)}"
    canvas.text(role, box.left + 124, box.centre_y + 30, 32, ink, width=290)
    total, bonus = rules.totals(fight)[side], fight.sides[side].bonus
    if fight.mustering:
        count = len(GROUND_ARMS) if fight.sides[side].barbarian else fight.sides[side].to_draw
        _draw_labelled_number(canvas, count, words("picture-to-draw"), 520, box.centre_y, ink)
    elif fight.winner is None:
        _draw_labelled_number(
            canvas,
            common.count_held(view, fight.sides[side].seat, "battle"),
            words("picture-in-hand"),
            520,
            box.centre_y,
            ink,
        )
    elif fight.winner == side:
        canvas.icon("victory", 520, box.centre_y, 92, WHITE)
    counted = words("picture-health-left") if fight.wounds_count else words("picture-units")
    _draw_labelled_number(canvas, total - bonus, counted, 686, box.centre_y, ink)
    _draw_labelled_number(canvas, bonus, words("picture-bonus"), 836, box.centre_y, ink)
    for sign, x in (("+", 761), ("=", 914)):
        canvas.text(sign, x, box.centre_y - 16, 46, ink, align="centre")
    total_box = Box(box.right - 144, box.top + 12, 132, box.height - 24)
    canvas.panel(total_box, BACKGROUND, 12)
    canvas.text(
        str(total),
        total_box.centre_x,
        total_box.centre_y,
        84,
        GOLD if fight.winner == side else WHITE,
        weight="Black",
        align="centre",
    )


def _draw_labelled_number(canvas: Canvas, number: int, label: str, x: float, y: float, ink: str) -> None:
    canvas.text(str(number), x, y - 16, 54, ink, weight="Black", align="centre")
    canvas.text(label, x, y + 32, 29, ink, align="centre", width=140)


def _engaged_fronts(fight: Battle) -> list[int]:
    free = rules.unengaged(fight, ATTACKER)
    return sorted(unit.front for unit in rules.standing(fight, ATTACKER) if unit not in free)


def _draw_front(canvas: Canvas, view: View, words: Words, fight: Battle, front: int, front_box: Box) -> None:
    """Draw each side's unit on one front, a count of the dead under it, and between them a chain or a trump's arrow."""
    here = [unit for unit in fight.units if unit.front == front]
    if not here:
        canvas.panel(front_box, SLATE, 16, 3)
        return
    canvas.panel(front_box, SLATE, 16)
    width = min(190, front_box.width - 16)
    shown_units = []
    for side, top in ((ATTACKER, front_box.top + 10), (DEFENDER, front_box.bottom - 10 - _UNIT_CARD_HEIGHT)):
        box = Box(front_box.centre_x - width / 2, top, width, _UNIT_CARD_HEIGHT)
        own = sorted((unit for unit in here if unit.side == side), key=lambda unit: not unit.dead)
        if not own:
            canvas.panel(box, DIVIDER, 14, 2)
            continue
        shown_units.append(own[-1])
        _draw_unit_card(canvas, view, words, fight, own[-1], box)
        if len(own) > 1:
            y = box.top + (120 if fight.wounds_count else 74)
            canvas.panel(Box(box.left - 4, y - 20, 78, 40), BACKGROUND, 20)
            canvas.icon_with_text("skull", f"+{len(own) - 1}", box.left + 2, y, 26, CREAM)
    canvas.fill(Box(front_box.left, front_box.centre_y - 1, front_box.width, 2), DIVIDER)
    if front in _engaged_fronts(fight):
        canvas.pill(str(front), front_box.centre_x - 30, front_box.centre_y, 42, CREAM, INK, SLATE)
        canvas.icon("engaged", front_box.centre_x + 34, front_box.centre_y, 108)
        return
    pairs = zip(shown_units, shown_units[::-1], strict=True)
    trumping = [unit for unit, other in pairs if rules.trumps(unit.card, other.card) and not other.never_trumped]
    canvas.pill(str(front), front_box.centre_x - 30 * len(trumping), front_box.centre_y, 42, CREAM, INK, SLATE)
    for unit in trumping:
        direction = 1 if unit.side == ATTACKER else -1
        canvas.arrow(
            (front_box.centre_x + 34, front_box.centre_y - 38 * direction),
            (front_box.centre_x + 34, front_box.centre_y + 40 * direction),
            GOLD,
            17,
        )


def _draw_unit_card(canvas: Canvas, view: View, words: Words, fight: Battle, unit: Fighter, box: Box) -> None:
    arm, side, colour = UNITS[unit.card].arm, fight.sides[unit.side], _side_colour(fight, unit.side)
    canvas.card(box, PAPER, colour, 46)
    title = rules.title(view, side, unit.card)
    name = words.name(title)
    canvas.text(
        name,
        box.centre_x,
        box.top + 24,
        29,
        text_colour_on(colour),
        weight="Bold",
        align="centre",
        width=box.width - 12,
    )
    if fight.wounds_count:
        canvas.icon(units.unit_drawing_name(title), box.centre_x, box.top + 98, 92)
        canvas.disc(box.left + 26, box.top + 74, 22, SAND)
        canvas.icon(arm, box.left + 26, box.top + 74, 34)
        _draw_strength_and_health(canvas, unit, Box(box.left + 8, box.bottom - 74, box.width - 16, 68))
    else:
        canvas.icon(units.unit_drawing_name(title), box.centre_x, box.top + 104, 104)
        canvas.disc(box.right - 30, box.bottom - 32, 26, SAND)
        canvas.icon(arm, box.right - 30, box.bottom - 32, 38)
        canvas.text(str(unit.strength), box.left + 14, box.bottom - 36, 66, INK, weight="Black")
    if unit.dead:
        canvas.tint(box.inset(-1), SLATE, 0.66)
        canvas.icon("skull", box.right - 30, box.top + 80, 54)
    elif unit.wounds:
        canvas.icon("wound", box.right - 26, box.top + 80, 76, PAPER)
        canvas.text(str(unit.wounds), box.right - 26, box.top + 89, 38, WHITE, weight="Black", align="centre")
    if unit is fight.units[-1] and fight.winner is None:
        canvas.panel(box.inset(-5), BRASS, 18, 4)


def _draw_strength_and_health(canvas: Canvas, unit: Fighter, box: Box) -> None:
    """Draw a bar with a cell for each point of health, empty for each wound, above the unit's two numbers."""
    for n, cell in enumerate(box._replace(height=14).columns(unit.health, 3)):
        canvas.panel(cell, HEALTH_GREEN if n < unit.health - unit.wounds else SAND, 4)
    y, size = box.bottom - 24, 42 if unit.strength > 9 and box.width < 160 else 52
    canvas.icon("strength", box.left + 15, y, 36)
    canvas.text(str(unit.strength), box.left + 32, y, size, INK, weight="Black")
    used = canvas.text(str(unit.health), box.right - 2, y, size, INK, weight="Black", align="right")
    canvas.icon("health", box.right - used - 19, y, 32)


def _draw_health_key(canvas: Canvas, words: Words, top: float) -> None:
    labels = {
        "strength": words("picture-key-strength"),
        "health": words("picture-key-health"),
        "wound": words("picture-key-wounds"),
        "engaged": words("picture-key-engaged"),
    }
    _draw_key(canvas, labels, top)


def _draw_key(canvas: Canvas, labels: dict[str, str], top: float) -> None:
    for (icon, label), box in zip(labels.items(), grid(top, len(labels), 2, 46, 4), strict=True):
        canvas.icon(icon, box.left + 20, box.centre_y, 42)
        canvas.text(label, box.left + 50, box.centre_y, 30, MUTED_TEXT, width=box.width - 58)


def _draw_trump_key(canvas: Canvas, words: Words, y: float) -> None:
    arms = [GROUND_ARMS[0]]
    while len(arms) <= len(GROUND_ARMS) and (beaten := ARMS[arms[-1]].trumps):
        arms.append(beaten)
    x = MARGIN + 30
    for n, arm in enumerate(arms):
        canvas.disc(x + 124 * n, y, 30, PAPER)
        canvas.icon(arm, x + 124 * n, y, 44)
        if n:
            canvas.arrow((x + 124 * n - 86, y), (x + 124 * n - 37, y), GOLD, 9, None)
    canvas.text(words("picture-trump-key"), PAGE_WIDTH - MARGIN, y, 30, MUTED_TEXT, align="right", width=600)


def _alt_sentences(words: Words, fight: Battle) -> Iterator[str]:
    yield f"{words('picture-battle', square=fight.square)}. {_status_text(words, fight)}."
    for side, total in enumerate(rules.totals(fight)):
        yield words("picture-alt-side", seat=_side_seat(fight, side), total=total, bonus=fight.sides[side].bonus)
    for unit in sorted(fight.units, key=lambda unit: unit.front):
        if not unit.dead:
            arm, seat = UNITS[unit.card].arm, _side_seat(fight, unit.side)
            if fight.wounds_count:
                yield words(
                    "picture-alt-front-health",
                    front=unit.front,
                    seat=seat,
                    arm=arm,
                    strength=unit.strength,
                    health=unit.health,
                    wounds=unit.wounds,
                )
            else:
                yield words(
                    "picture-alt-front",
                    front=unit.front,
                    seat=seat,
                    arm=arm,
                    strength=unit.strength,
                    wounds=unit.wounds,
                )
    if engaged := _engaged_fronts(fight):
        yield words("picture-alt-engaged", count=len(engaged), text=words.listed(map(str, engaged)))
    yield words("picture-alt-dead", count=sum(unit.dead for unit in fight.units))
