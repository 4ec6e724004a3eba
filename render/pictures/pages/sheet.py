"""Draw a seat's sheet. Each section's function takes the y at which it starts and returns the y at which it ends."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.model.catalogue import (
    ARMS,
    CARDS,
    CULTURE_DECKS,
    FIGURES,
    INVESTMENTS,
    PERSON_CARDS,
    PROGRAM,
    RESOURCES,
    TECHS,
    THRESHOLDS,
    UNITS,
    WONDERS,
)
from engine.model.state import SHEET, City, Hand, View
from engine.rules import board, powers, prospects, research, units, yields
from render.pictures import common, squares, text_layout
from render.pictures.art import seat_sprites
from render.pictures.art.units import unit_drawing_name
from render.pictures.canvas import HEADER_HEIGHT, MARGIN, PAGE_WIDTH, Box, Canvas, grid, paragraph_height
from render.pictures.colours import (
    BACKGROUND,
    BRASS,
    CREAM,
    DIVIDER,
    GOLD,
    INK,
    IRON,
    LEVEL_COLOURS,
    MUTED_TEXT,
    PAPER,
    SEPIA,
    SLATE,
    WHITE,
)
from render.pictures.pages.standings import draw_seat_card
from render.pictures.pages.techs import tech_icon
from render.pictures.picture import Picture, still_picture
from render.text.about import about
from render.text.seats import plain_words
from render.text.summaries import cards_in_play
from render.text.words import Words, numeral

_MAX_HEIGHT = 4200
_MAX_EXPANSION_HEIGHT = 1200  # for policies, city-states, wider units and investments
_MAX_PERSON_HEIGHT = 150
_CONTENT_WIDTH = PAGE_WIDTH - 2 * MARGIN
_MAX_TECHS_PER_ROW = 8  # a longer row of the pyramid wraps


def sheet(view: View, language: str, names: Sequence[str], seat: int) -> Picture:
    """Draw what anyone may know about `seat`, and its hand too if `view` is that seat's own."""
    words = plain_words(view, language)
    hand = view.hand if view.seat == seat else None
    extra = _MAX_EXPANSION_HEIGHT * len(view.variants.expansions)
    canvas = Canvas(PAGE_WIDTH, _MAX_HEIGHT + extra + _MAX_PERSON_HEIGHT * len(_person_cards(view, seat, hand)))
    canvas.page_header(words("picture-sheet"), common.round_and_phase(view, words))
    card = Box(MARGIN, HEADER_HEIGHT + 4, _CONTENT_WIDTH, 168)
    draw_seat_card(canvas, view, words, seat, common.printable_player_name(names, seat), card)
    top = card.bottom + 12
    if view.land:
        top = _draw_stats(canvas, view, words, seat, top)
        top = _draw_powers(canvas, view, words, seat, top)
        top = _draw_policies(canvas, view, words, seat, top)
        top = _draw_investments(canvas, view, words, seat, top)
        top = _draw_person_cards(canvas, view, words, seat, hand, top)
        top = _draw_cities(canvas, view, words, seat, top)
        top = _draw_city_states(canvas, view, words, seat, top)
        top = _draw_tech_pyramid(canvas, view, words, seat, hand, top)
        top = _draw_units(canvas, view, words, seat, hand, top)
        top = _draw_holdings(canvas, view, words, seat, hand, top)
    return still_picture("sheet", canvas.crop_to_height(top + MARGIN), _alt_sentences(view, words, names, seat, hand))


def _draw_stats(canvas: Canvas, view: View, words: Words, seat: int, top: float) -> float:
    player, traits = view.players[seat], powers.traits(view, seat)
    stats = [
        ("trade", str(player.trade), words("picture-trade-income", amount=yields.trade(view, seat))),
        ("culture", str(player.culture), words("picture-culture-tokens")),
        ("combat", f"+{yields.total(yields.combat_parts(view, seat))}", words("picture-combat")),
        ("speed", str(traits.speed), words("picture-speed")),
        ("stacking", str(powers.stacking_limit(view, seat)), words("picture-stacking")),
        ("cards", f"{common.count_culture_cards(view, seat)}/{yields.hand_limit(view, seat)}", words("picture-hand")),
    ]
    for (icon, amount, label), box in zip(stats, grid(top, len(stats), len(stats), 112), strict=True):
        canvas.panel(box, SLATE)
        canvas.icon_with_text(icon, amount, box.centre_x - 27 - 10 * len(amount), box.top + 38, 42, CREAM)
        canvas.paragraph(label, Box(box.left + 6, box.top + 66, box.width - 12, 42), 25, MUTED_TEXT, centred=True)
    return top + 112


def _draw_explained(canvas: Canvas, icon: str, name: str, text: str, top: float, idle: bool = False) -> float:
    """Draw a row with a component's drawing, its name and what it does. An `idle` one is faded."""
    height = max(60, paragraph_height(text, _CONTENT_WIDTH - 290, 27) + 8)
    canvas.icon(icon, MARGIN + 28, top + height / 2, 54)
    canvas.paragraph(name, Box(MARGIN + 68, top, 206, height), 30, CREAM, weight="Bold", centre_vertically=True)
    canvas.paragraph(text, Box(MARGIN + 290, top, _CONTENT_WIDTH - 290, height), 27, MUTED_TEXT, centre_vertically=True)
    if idle:
        canvas.tint(Box(MARGIN, top, 280, height), BACKGROUND, 0.5)
    return top + height + 6


def _draw_powers(canvas: Canvas, view: View, words: Words, seat: int, top: float) -> float:
    player = view.players[seat]
    wonders = [piece for city in player.cities for piece in city.pieces.values() if piece in WONDERS]
    working, government = powers.working_wonders(view, seat), view.ruleset.governments[player.government]
    top = canvas.section_heading(words("picture-powers"), top)
    for source in (player.civ, government, *wonders):
        text = about(words, source, view.ruleset)
        if source in wonders and source not in working:
            text = words("picture-obsolete") if source in view.obsolete else words("picture-wonder-blockaded")
        top = _draw_explained(canvas, "government" if source == government else source, words.name(source), text, top)
    for relic in player.relics_due:
        top = _draw_explained(canvas, relic, words.name(relic), words("picture-relic-due"), top)
    return top - 6


def _draw_policies(canvas: Canvas, view: View, words: Words, seat: int, top: float) -> float:
    if not (policies := view.players[seat].policies):
        return top
    idle = powers.traits(view, seat).policies_idle
    top = canvas.section_heading(words("picture-policies"), top, words("picture-policies-idle") if idle else "")
    for policy in policies:
        top = _draw_explained(canvas, policy, words.name(policy), about(words, policy, view.ruleset), top, idle)
    return top - 6


def _draw_investments(canvas: Canvas, view: View, words: Words, seat: int, top: float) -> float:
    if not (investments := view.players[seat].investments):
        return top
    top = canvas.section_heading(words("picture-investments"), top)
    for name, count in investments.items():
        top = _draw_explained(canvas, name, words.name(name), about(words, name), top)
        _draw_investment_markers(canvas, name, count, Box(MARGIN + 290, top - 4, _CONTENT_WIDTH - 290, 40))
        top += 48
    return top - 12


def _draw_investment_markers(canvas: Canvas, name: str, count: int, row: Box) -> None:
    """Draw a space for each marker up to the last level, gold where one lies. The spaces of levels are numbered."""
    levels = INVESTMENTS[name]
    spaces = max(count, *levels)
    for number in range(1, spaces + 1):
        x = row.left + 19 + (number - 1) * min(46, row.width / spaces)
        canvas.disc(x, row.centre_y, 19, GOLD if number <= count else DIVIDER)
        if number in levels:
            canvas.text(
                str(number), x, row.centre_y, 28, INK if number <= count else CREAM, weight="Black", align="centre"
            )


def _person_cards(view: View, seat: int, hand: Hand | None) -> list[str]:
    return [*view.players[seat].people, *(hand.people if hand else ())]


def _draw_person_cards(canvas: Canvas, view: View, words: Words, seat: int, hand: Hand | None, top: float) -> float:
    """Draw the face-up great person cards, and the face-down ones of `hand`. Those that cannot work are faded."""
    if not (cards := _person_cards(view, seat, hand)):
        return top
    player, working = view.players[seat], powers.working_cards(view, seat, cards)
    note = words("picture-person-idle") if len(working) < len(cards) else ""
    top = canvas.section_heading(words("picture-person-cards"), top, note)
    for card in cards:
        text, icon = about(words, card), PERSON_CARDS[card].type
        if card not in player.people:
            text, icon = f"{words('picture-face-down')} {text}", "person_cards"
        bottom = _draw_explained(canvas, icon, words.name(card), text, top, idle=card not in working)
        if count := player.counters.get(card):
            canvas.pill(str(count), MARGIN + 48, (top + bottom) / 2 + 16, 26, INK, WHITE, WHITE)
        top = bottom
    return top - 6


def _draw_city_states(canvas: Canvas, view: View, words: Words, seat: int, top: float) -> float:
    if not (controlled := board.controlled_city_states(view, seat)):
        return top
    top = canvas.section_heading(words("picture-city-states"), top, words("picture-city-states-note"))
    boxes = grid(top, len(controlled), 3, 96)
    for (square, icons), box in zip(controlled.items(), boxes, strict=True):
        canvas.panel(box, PAPER)
        squares.draw_piece(canvas, view.city_states[square], box.left + 56, box.centre_y, 76)
        canvas.text(square, box.left + 116, box.top + 28, 38, INK, weight="Black")
        squares.draw_yields(canvas, icons, box.left + 114, box.top + 69, 38)
    return boxes[-1].bottom


def _draw_cities(canvas: Canvas, view: View, words: Words, seat: int, top: float) -> float:
    cities, limit = view.players[seat].cities, powers.traits(view, seat).cities
    supply = {kind: powers.figures_left(view, seat, kind) for kind in FIGURES}
    top = canvas.section_heading(
        words("picture-cities"), top, words("picture-supply", armies=supply["army"], scouts=supply["scout"])
    )
    boxes = grid(top, max(limit, len(cities)), max(3, len(cities)), 164)
    for city, box in zip(cities, boxes, strict=False):
        _draw_city(canvas, view, seat, city, box)
    for box in boxes[len(cities) :]:
        canvas.panel(box, DIVIDER, 14, 3)
        canvas.paragraph(words("picture-unfounded"), box.inset(16), 28, MUTED_TEXT, centred=True)
    return boxes[-1].bottom


def _draw_city(canvas: Canvas, view: View, seat: int, city: City, box: Box) -> None:
    canvas.panel(box, PAPER)
    if city.second:
        canvas.paste(seat_sprites.metropolis(seat, 54, city.walls, (44, 0)), box.left + 55, box.top + 38)
    else:
        canvas.paste(seat_sprites.city(seat, 88, city.capital, city.walls), box.left + 54, box.top + 54)
    if city.marker:
        canvas.icon(city.marker, box.left + 82, box.top + 82, 44)
    if city.program:
        canvas.icon(PROGRAM, box.left + 24, box.top + 82, 44)
    used = canvas.text(city.square, box.left + 108, box.top + 32, 38, INK, weight="Black")
    icons = yields.working_squares(view, seat, city).values()
    resources = sorted({each.resource for each in icons if each.resource})
    size = min(38, (box.width - 119 - used) / max(1, len(resources)))
    for n, resource in enumerate(resources):
        canvas.icon(resource, box.right - 9 - size * (n + 0.5), box.top + 32, size)
    amounts = {
        "production": yields.production(view, seat, city),
        "trade": yields.city_trade(view, seat, city),
        "culture": yields.culture(view, seat, city),
    }
    for n, (icon, amount) in enumerate(amounts.items()):
        canvas.icon_with_text(icon, str(amount), box.left + 104 + 80 * n, box.top + 80, 31)
    step = min(54, (box.width - 20) / max(1, len(city.pieces)))
    for n, piece in enumerate(city.pieces.values()):
        canvas.icon(piece, box.left + 10 + step * (n + 0.5), box.bottom - 32, min(50, step + 4))


def _two_techs_chosen(words: Words, hand: Hand | None) -> str:
    if hand and hand.research and hand.second_research:
        return words("picture-two-techs", techs=[hand.research, hand.second_research])
    return ""


def _draw_tech_pyramid(canvas: Canvas, view: View, words: Words, seat: int, hand: Hand | None, top: float) -> float:
    player = view.players[seat]
    top = canvas.section_heading(words("picture-pyramid"), top, _two_techs_chosen(words, hand))
    rows = research.rows(view, seat)
    per_row = min(_MAX_TECHS_PER_ROW, max(*prospects.WINNING_PYRAMID.values(), len(rows[1]) + 1))
    width = (_CONTENT_WIDTH - 56) / per_row
    for level in reversed(THRESHOLDS):
        known, is_open = rows[level], not research.check_space(rows, level)
        slots = max(prospects.WINNING_PYRAMID[level], len(known) + is_open)
        # Empty rows are drawn thinner, to keep the page short.
        height = 112 if known else 56 if is_open else 34
        canvas.text(numeral(level), MARGIN + 20, top + height / 2, 30, MUTED_TEXT, weight="Black", align="centre")
        for slot in range(slots):
            line, place = divmod(slot, per_row)
            across = min(per_row, slots - line * per_row)
            # Each tech rests on two of the row below.
            left = MARGIN + 56 + (min(level - 1, per_row - across) / 2 + place) * width
            box = Box(left + 4, top + line * (height + 8), width - 8, height)
            if slot < len(known):
                _draw_tech(canvas, words, known[slot], player.tokens.get(known[slot], 0), box)
                if known[slot] in player.lowered:
                    own_level = numeral(TECHS[known[slot]].level)
                    canvas.pill(own_level, box.left + 16, box.top + 14, 22, CREAM, INK, INK)
            elif slot == len(known) and is_open:
                canvas.panel(box, BRASS, 10, 3)
                canvas.icon_with_text(
                    "trade", f"{research.threshold(view, seat, level)}+", box.centre_x - 47, box.centre_y, 31, BRASS
                )
            else:
                canvas.panel(box, SLATE, 10)
        top += -(-slots // per_row) * (height + 8)
    return top - 8


def _draw_tech(canvas: Canvas, words: Words, tech: str, tokens: int, box: Box) -> None:
    """Draw a card of the pyramid in the colour of its own level, whatever its row. One that is no tech is grey."""
    canvas.panel(box, LEVEL_COLOURS[TECHS[tech].level - 1] if tech in TECHS else IRON, 10)
    x = box.centre_x - (28 if tokens else 0)
    canvas.panel(Box(x - 27, box.top + 6, 54, 46), PAPER, 10)
    canvas.icon(tech_icon(tech) if tech in TECHS else PERSON_CARDS[tech].type, x, box.top + 29, 42)
    if tokens:
        canvas.icon_with_text("coins", str(tokens), box.centre_x + 6, box.top + 29, 27, WHITE)
    label = Box(box.left + 4, box.top + 52, box.width - 8, 58)
    canvas.paragraph(words.name(tech), label, 26, WHITE, weight="Semibold", centred=True)


def _draw_units(canvas: Canvas, view: View, words: Words, seat: int, hand: Hand | None, top: float) -> float:
    traits = powers.traits(view, seat)
    cards = units.own_cards(view) if hand else []
    note = words("picture-unit-count", count=units.owned(view, seat))
    if cards and units.has_health(view):
        note += f" · {words('picture-strength-health')}"
    top = canvas.section_heading(words("picture-forces"), top, note)
    per_row, first, step = (3, 47, 81) if units.has_health(view) else (5, 34, 47)
    most = max(Counter(UNITS[card].arm for card in cards).values(), default=0)
    height = 84 + (8 + 46 * -(-most // per_row) if most else 0)
    for arm, box in zip(ARMS, grid(top, len(ARMS), len(ARMS), height), strict=True):
        rank = traits.rank(arm)
        canvas.panel(box, PAPER)
        title = units.title(view, seat, arm)
        canvas.icon(unit_drawing_name(title), box.left + 42, box.top + 42, 64)
        size = text_layout.size_to_fit(words.name(title), 29, "Bold", box.width - 88)
        canvas.text(words.name(title), box.left + 82, box.top + 27, size, INK, weight="Bold")
        ranked = words(f"picture-rank-{arm}", rank=rank) if len(ARMS[arm].costs) > 1 else ""
        canvas.text(ranked if rank else words("picture-arm-locked"), box.left + 82, box.top + 59, 25, SEPIA, width=170)
        numbers = [units.numbers(view, seat, card) for card in cards if UNITS[card].arm == arm]
        for n, number in enumerate(reversed(numbers)):
            x, y = box.left + first + step * (n % per_row), box.top + 106 + 46 * (n // per_row)
            canvas.pill(str(number), x, y, 33, INK, CREAM)
        if not rank:
            canvas.icon("lock", box.left + 62, box.top + 60, 34)
    return top + height


def _draw_holdings(canvas: Canvas, view: View, words: Words, seat: int, hand: Hand | None, top: float) -> float:
    player = view.players[seat]
    things = [*sorted(player.resources, key=RESOURCES.index), *player.reserve]
    if hand:
        things += sorted(hand.markers)
    else:
        things += [
            back for back in ("hut", "village", *CULTURE_DECKS) for _ in range(common.count_held(view, seat, back))
        ]
        things += [f"{kind}_card" for kind in common.person_card_backs(view, seat)]
    counted = Counter(things + ["coins"] * player.tokens.get(SHEET, 0))
    top = canvas.section_heading(words("picture-holdings"), top, words("picture-secret") if hand else "")
    boxes = grid(top, len(counted), 4, 72)
    for (thing, count), box in zip(counted.items(), boxes, strict=True):
        canvas.panel(box, SLATE)
        face = thing.rpartition(".")[2]
        if face in RESOURCES or face != thing:
            squares.draw_resource(canvas, face, box.left + 38, box.centre_y, 58)
        elif (kind := thing.removesuffix("_card")) != thing:
            common.draw_person_card(canvas, kind, box.left + 38, box.centre_y, 64)
        else:
            canvas.icon(face, box.left + 38, box.centre_y, 58)
        if count > 1:
            canvas.pill(str(count), box.left + 62, box.bottom - 18, 26, INK, WHITE, WHITE)
        canvas.paragraph(
            words.name(thing), Box(box.left + 86, box.top, box.width - 92, 72), 27, CREAM, centre_vertically=True
        )
    top = boxes[-1].bottom + 12 if boxes else top
    cards = Counter(hand.cards if hand else [])
    longest = max((paragraph_height(about(words, card), _CONTENT_WIDTH / 2 - 36, 26) for card in cards), default=0)
    boxes = grid(top, len(cards), 2, 70 + longest)
    for (card, count), box in zip(cards.items(), boxes, strict=True):
        canvas.card(box, PAPER, LEVEL_COLOURS[CARDS[card].level - 1], 48)
        title = words.names([card] * count)
        canvas.text(title, box.left + 14, box.top + 25, 30, WHITE, weight="Bold", width=box.width - 28)
        canvas.paragraph(about(words, card), Box(box.left + 14, box.top + 56, box.width - 28, longest + 1), 26)
    if not counted and not cards:
        canvas.text(words("picture-empty-handed"), MARGIN, top + 18, 28, MUTED_TEXT)
        return top + 36
    return boxes[-1].bottom if boxes else top - 12


def _alt_sentences(view: View, words: Words, names: Sequence[str], seat: int, hand: Hand | None) -> Iterator[str]:
    player = view.players[seat]
    yield words("picture-alt-sheet", text=common.alt_text_name(words, names, seat))
    yield common.scores_sentence(words, view, seat)
    yield words("picture-alt-holdings", trade=player.trade, government=player.government)
    yield from common.policy_sentences(view, words, seat)
    for square in board.controlled_city_states(view, seat):
        yield words("picture-alt-controlled", thing=view.city_states[square], square=square, seat=seat)
    if programs := [city.square for city in player.cities if city.program]:
        yield words("picture-alt-programs", squares=programs)
    for city in player.cities:
        yield from common.city_sentences(words, city)
    yield from cards_in_play(words, player)
    if hand:
        yield words("picture-alt-hand", things=[*hand.cards, *hand.markers, *hand.people])
    if chosen := _two_techs_chosen(words, hand):
        yield f"{chosen}."
    yield words("position-techs", seat=seat, techs=player.techs)
