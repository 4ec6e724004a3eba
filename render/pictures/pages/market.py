"""Draw the market. Each section's function takes the y at which it starts and returns the y at which it ends."""

from collections.abc import Iterator
from itertools import groupby

from engine.model.catalogue import (
    ARMS,
    BUILDINGS,
    CULTURE_DECKS,
    FIGURES,
    PIECE_ICONS,
    RESOURCES,
    TRACK,
    UNITS,
    UPGRADE_OF,
    WALLS,
    WALLS_COST,
    WONDERS,
)
from engine.model.state import Table, View
from engine.model.vocabulary import ERAS
from engine.rules import board, powers, units
from render.pictures import common, squares, text_layout
from render.pictures.art import seat_sprites, terrain
from render.pictures.canvas import HEADER_HEIGHT, MARGIN, PAGE_WIDTH, Box, Canvas, grid, paragraph_height
from render.pictures.colours import (
    BACKGROUND,
    CREAM,
    INK,
    LEVEL_COLOURS,
    MUTED_TEXT,
    PAPER,
    SAND,
    SEPIA,
    SLATE,
    WHITE,
    darker,
)
from render.pictures.picture import Picture, still_picture
from render.text.about import about
from render.text.seats import plain_words
from render.text.words import Words

_MAX_HEIGHT = 4600
_MIN_DISCOUNT_SIZE = 19  # a discount that would be smaller takes two lines


def _basic_buildings(table: Table) -> list[str]:
    return [name for name, building in table.ruleset.buildings.items() if not building.upgrades]


def market(view: View, language: str) -> Picture:
    """Draw what is left to build, buy and harvest, the culture track and the discards."""
    words = plain_words(view, language)
    canvas = Canvas(PAGE_WIDTH, _MAX_HEIGHT)
    canvas.page_header(words("picture-market"), common.round_and_phase(view, words))
    top: float = HEADER_HEIGHT + 4
    for draw_section in (
        _draw_resources,
        _draw_wonders,
        _draw_buildings,
        _draw_unit_decks,
        _draw_investments,
        _draw_culture_track,
        _draw_discards,
    ):
        top = draw_section(canvas, view, words, top)
    return still_picture("market", canvas.crop_to_height(top + MARGIN), _alt_sentences(view, words))


def _draw_resources(canvas: Canvas, view: View, words: Words, top: float) -> float:
    for resource, box in zip(RESOURCES, grid(top, len(RESOURCES), len(RESOURCES), 88), strict=True):
        count = view.market.get(resource, 0)
        canvas.panel(box, SLATE)
        squares.draw_resource(canvas, resource, box.left + 46, box.centre_y, 68)
        canvas.text(words.name(resource), box.left + 90, box.centre_y, 31, width=box.width - 144)
        canvas.text(
            str(count), box.right - 18, box.centre_y, 50, CREAM if count else MUTED_TEXT, weight="Black", align="right"
        )
    return top + 88


def _draw_wonders(canvas: Canvas, view: View, words: Words, top: float) -> float:
    if not view.wonders:
        return top
    top = canvas.section_heading(
        words("picture-wonders"), top, words("picture-in-deck", count=view.deck_sizes.get("wonders", 0))
    )
    boxes = grid(top, len(view.wonders), 2, 200)
    for name, box in zip(view.wonders, boxes, strict=True):
        wonder, left = WONDERS[name], box.left + 148
        canvas.card(box, PAPER, LEVEL_COLOURS[ERAS.index(wonder.era)], 50)
        canvas.text(words.name(name), box.left + 14, box.top + 26, 32, WHITE, weight="Bold", width=box.width - 140)
        squares.draw_yields(canvas, PIECE_ICONS[name], box.right - 16 - 31 * wonder.culture, box.top + 25, 34)
        squares.draw_piece(canvas, name, box.left + 74, box.top + 122, 108)
        canvas.paragraph(about(words, name, view.ruleset), Box(left, box.top + 58, box.right - left - 10, 90), 26)
        left += canvas.icon_with_text("production", str(wonder.cost), left, box.bottom - 28, 34) + 14
        if discount := wonder.discount:
            text = words("picture-discount", cost=discount.cost, tech=discount.tech)
            room = Box(left, box.bottom - 54, box.right - left - 10, 52)
            if text_layout.size_to_fit(text, 26, "Semibold", room.width) < _MIN_DISCOUNT_SIZE:
                canvas.paragraph(text, room, 22, SEPIA, weight="Semibold", centre_vertically=True)
            else:
                canvas.text(text, left, box.bottom - 26, 26, SEPIA, width=room.width)
    return boxes[-1].bottom


def _draw_buildings(canvas: Canvas, view: View, words: Words, top: float) -> float:
    top = canvas.section_heading(words("picture-buildings"), top, words("picture-starred-note"))
    boxes = grid(top, len(_basic_buildings(view)) + 1, 3, 196)
    for name, box in zip(_basic_buildings(view), boxes, strict=False):
        building, remaining = BUILDINGS[name], board.buildings_left(view, name)
        band_colour = darker(terrain.TERRAIN_COLOURS[building.terrain], 0.45) if building.terrain else SEPIA
        canvas.card(box, PAPER, band_colour, 40)
        where = words.name(building.terrain) if building.terrain else words("picture-any-land")
        used = canvas.text(
            words("picture-left", count=remaining), box.right - 12, box.top + 21, 27, WHITE, align="right"
        )
        canvas.text(where, box.left + 12, box.top + 21, 27, WHITE, width=box.width - used - 36)
        forms = [name, UPGRADE_OF[name]] if name in UPGRADE_OF else [name]
        for n, form in enumerate(forms):
            _draw_building(
                canvas, words, form, Box(box.left, box.top + (42 + 76 * n if forms[1:] else 80), box.width, 76)
            )
        if not remaining:
            canvas.tint(box._replace(top=box.top + 40, height=box.height - 40), BACKGROUND, 0.45)
    return _draw_walls_and_figures(canvas, words, boxes[-1])


def _draw_building(canvas: Canvas, words: Words, name: str, box: Box) -> None:
    building = BUILDINGS[name]
    canvas.icon(name, box.left + 44, box.centre_y, 68)
    used = canvas.text(
        words.name(name), box.left + 88, box.centre_y - 19, 29, INK, weight="Bold", width=box.width - 122
    )
    if building.star:
        canvas.icon("starred", box.left + 104 + used, box.centre_y - 20, 24)
    squares.draw_yields(canvas, building.icons, box.left + 88, box.centre_y + 16, 31)
    _draw_price(canvas, building.cost, box._replace(top=box.top + 16))


def _draw_price(canvas: Canvas, cost: int, row: Box) -> None:
    tag = Box(row.right - 94, row.centre_y - 18, 86, 36)
    canvas.panel(tag, SAND, 10)
    canvas.icon_with_text("production", str(cost), tag.left + (6 if cost > 9 else 13), tag.centre_y, 30)


def _draw_walls_and_figures(canvas: Canvas, words: Words, box: Box) -> float:
    """Draw them one above another in `box`, or side by side if it begins a row."""
    costs = {WALLS: WALLS_COST, **FIGURES}
    if box.left == MARGIN:
        rows = panels = grid(box.top, len(costs), len(costs), 72)
    else:
        rows, panels = [Box(box.left, box.top + 5 + 62 * n, box.width, 62) for n in range(len(costs))], [box]
    for panel in panels:
        canvas.panel(panel, PAPER)
    for (name, cost), row in zip(costs.items(), rows, strict=True):
        if name in FIGURES:
            canvas.paste(seat_sprites.figure(name, seat_sprites.EXAMPLE_SEAT, 60), row.left + 44, row.centre_y)
        else:
            canvas.icon(name, row.left + 44, row.centre_y, 56)
        canvas.text(words.name(name), row.left + 88, row.centre_y, 29, INK, weight="Bold", width=row.width - 190)
        _draw_price(canvas, cost, row)
    return panels[-1].bottom


def _draw_unit_decks(canvas: Canvas, view: View, words: Words, top: float) -> float:
    with_health = units.has_health(view)
    note = words("picture-cost-and-cards") if with_health else words("picture-cost-by-rank")
    top, height = canvas.section_heading(words("picture-unit-decks"), top, note), 190 if with_health else 140
    for (arm, deck), box in zip(ARMS.items(), grid(top, len(ARMS), len(ARMS), height), strict=True):
        canvas.panel(box, PAPER)
        canvas.icon(arm, box.left + 44, box.top + 46, 66)
        canvas.text(words.name(arm), box.left + 88, box.top + 30, 30, INK, weight="Bold", width=box.width - 96)
        remaining = words("picture-in-deck", count=view.deck_sizes.get(arm, 0))
        canvas.text(remaining, box.left + 88, box.top + 64, 26, SEPIA, width=box.width - 96)
        canvas.icon_with_text("production", " · ".join(map(str, deck.costs)), box.left + 16, box.top + 110, 30)
        if with_health:
            for n, card in enumerate(dict.fromkeys(view.ruleset.decks[arm])):
                canvas.pill(_printed_numbers(view, card), box.left + 48 + 80 * n, box.top + 158, 33, INK, CREAM)
    top += height
    for source, text in _cost_caps(view, words):
        squares.draw_piece(canvas, source, MARGIN + 28, top + 38, 46)
        canvas.paragraph(
            text, Box(MARGIN + 68, top + 6, PAGE_WIDTH - 2 * MARGIN - 68, 64), 28, CREAM, centre_vertically=True
        )
        top += 64
    return top


def _printed_numbers(table: Table, card: str) -> str:
    return str(units.written(table, UNITS[card].strength, UNITS[card].health))


def _cost_caps(table: Table, words: Words) -> Iterator[tuple[str, str]]:
    """Yield each component that caps what a seat pays for a unit, with a sentence that says so."""
    for seat in table.seats:
        for source, cost in powers.sources_of(table, seat, "unit_cost_cap"):
            yield source, words("picture-cost-cap", seat=seat, cost=cost, thing=source)


def _draw_investments(canvas: Canvas, view: View, words: Words, top: float) -> float:
    if not (texts := {name: about(words, name) for name in view.ruleset.investments}):
        return top
    top = canvas.section_heading(words("picture-investments"), top, words("picture-investments-note"))
    longest = max(paragraph_height(text, (PAGE_WIDTH - 2 * MARGIN) / 2 - 130, 26) for text in texts.values())
    boxes = grid(top, len(texts), 2, 70 + max(longest, 84))
    for (name, text), box in zip(texts.items(), boxes, strict=True):
        canvas.card(box, PAPER, SEPIA, 50)
        canvas.text(words.name(name), box.left + 14, box.top + 26, 32, WHITE, weight="Bold", width=box.width - 28)
        canvas.icon(name, box.left + 56, box.centre_y + 25, 84)
        canvas.paragraph(
            text, Box(box.left + 112, box.top + 58, box.width - 122, box.height - 66), 26, centre_vertically=True
        )
    return boxes[-1].bottom


def _draw_culture_track(canvas: Canvas, view: View, words: Words, top: float) -> float:
    """Draw the culture track, with one row for each price."""
    top = canvas.section_heading(words("picture-track"), top, words("picture-track-note"))
    spaces = enumerate(TRACK, start=1)
    price_groups = [list(run) for _, run in groupby(spaces, lambda entry: (entry[1].culture, entry[1].trade))]
    for row, group in enumerate(price_groups):
        price, *boxes = Box(MARGIN, top, PAGE_WIDTH - 2 * MARGIN, 112).columns(len(group) + 1, 8)
        first = group[0][1]
        canvas.icon_with_text(
            "culture",
            str(first.culture),
            price.left + 20,
            price.centre_y - (24 if first.trade or not row else 0),
            34,
            CREAM,
        )
        if first.trade:
            canvas.icon_with_text("trade", str(first.trade), price.left + 20, price.centre_y + 24, 34, CREAM)
        for (number, space), box in zip(group, boxes, strict=True):
            canvas.panel(box, PAPER, 10)
            canvas.text(str(number), box.left + 8, box.top + 20, 27, SEPIA, weight="Bold")
            canvas.icon(space.reward, box.centre_x + 12, box.top + 38, 60)
            _draw_track_badges(canvas, view, number, box)
        if not row:
            _draw_track_badges(canvas, view, 0, price)
        top += 120
    return top - 8


def _draw_track_badges(canvas: Canvas, view: View, space: int, box: Box) -> None:
    seats = [seat for seat in view.seats if view.players[seat].track == space]
    step = min(52, (box.width - 54) / max(1, len(seats) - 1))
    for n, seat in enumerate(seats):
        canvas.paste(seat_sprites.badge(seat, 52), box.centre_x + step * (n - (len(seats) - 1) / 2), box.bottom - 27)


def _discard_piles(view: View, words: Words) -> Iterator[tuple[str, str]]:
    """Yield an icon and a description for each discard pile that has cards, and for things that have left the game."""
    for arm in ARMS:
        if pile := view.discards.get(arm):
            numbers = ", ".join(_printed_numbers(view, card) for card in sorted(pile))
            if units.has_health(view):
                yield arm, words("picture-discarded-units-health", arm=arm, text=numbers)
            else:
                yield arm, words("picture-discarded-units", arm=arm, text=numbers)
    for deck in (*CULTURE_DECKS, "person_cards"):
        if pile := view.discards.get(deck):
            yield deck, words.names(sorted(pile))
    if view.gone:
        yield "removed", words("picture-gone", things=sorted(view.gone))


def _draw_discards(canvas: Canvas, view: View, words: Words, top: float) -> float:
    if not (piles := list(_discard_piles(view, words))):
        return top
    top = canvas.section_heading(words("picture-discards"), top)
    width = PAGE_WIDTH - 2 * MARGIN - 60
    for icon, text in piles:
        height = paragraph_height(text, width, 27)
        canvas.icon(icon, MARGIN + 22, top + 18, 40)
        canvas.paragraph(text, Box(MARGIN + 60, top + 2, width, height + 1), 27, CREAM)
        top += height + 16
    return top - 12


def _alt_sentences(view: View, words: Words) -> Iterator[str]:
    yield words("picture-alt-market", things=[name for name in RESOURCES for _ in range(view.market.get(name, 0))])
    if view.wonders:
        yield words("picture-alt-wonders", things=view.wonders)
    yield words(
        "picture-alt-buildings",
        things=[n for n in _basic_buildings(view) for _ in range(board.buildings_left(view, n))],
    )
    yield from (text for _, text in _cost_caps(view, words))
    for seat, player in enumerate(view.players):
        yield words("picture-alt-track", seat=seat, space=player.track)
