"""Draw the standings."""

from collections.abc import Iterator, Sequence

from engine.model.catalogue import GROUND_ARMS, PERSON_CARDS
from engine.model.state import View
from engine.rules import powers, prospects, units, yields
from render.pictures import colours, common, text_layout, victory_paths
from render.pictures.canvas import HEADER_HEIGHT, PAGE_WIDTH, Box, Canvas, grid
from render.pictures.colours import INK, MUTED_TEXT, PAPER, SAND, SEPIA, seat_colour, text_colour_on
from render.pictures.picture import Picture, still_picture
from render.text.seats import plain_words
from render.text.summaries import cards_in_play
from render.text.words import Words

_CARD_HEIGHT = 232
_POLICY_ROW_HEIGHT = _CARDS_ROW_HEIGHT = 62
_KEY_ROW_HEIGHT = 42
_MIN_MILITARY_SCALE = 30  # the least that fills the military bar, so starting forces do not look like a victory


def standings(view: View, language: str, names: Sequence[str]) -> Picture:
    """Draw a card for each seat with its scores and holdings, in columns that line up down the page."""
    words = plain_words(view, language)
    policy_row = _POLICY_ROW_HEIGHT if any(player.policies for player in view.players) else 0
    card_labels = _card_labels(view, words)
    cards_row = _CARDS_ROW_HEIGHT if card_labels else 0
    cards = grid(HEADER_HEIGHT + 52, len(view.players), 1, _CARD_HEIGHT + policy_row + cards_row, 16)
    canvas = Canvas(PAGE_WIDTH, round(cards[-1].bottom) + 156 + _KEY_ROW_HEIGHT * -(-len(card_labels) // 2))
    canvas.page_header(words("picture-standings"), common.round_and_phase(view, words))
    for name, column in zip(victory_paths.PATHS, _score_columns(cards[0]), strict=True):
        title = common.victory_path_name(words, name).upper()
        canvas.text(
            title, column.left, HEADER_HEIGHT + 22, 30, colours.VICTORY_COLOURS[name], weight="Bold", width=column.width
        )
    for seat, card in enumerate(cards):
        draw_seat_card(canvas, view, words, seat, common.printable_player_name(names, seat), card)
        holdings = Box(card.left + 22, card.top + _CARD_HEIGHT - 68, card.width - 44, 68)
        _draw_holdings(canvas, view, seat, holdings)
        if policy_row:
            _draw_policies(canvas, view, words, seat, holdings._replace(top=holdings.bottom - 2, height=policy_row))
        if cards_row:
            _draw_cards(canvas, view, seat, holdings._replace(top=card.bottom - cards_row - 2, height=cards_row))
    _draw_key(canvas, words, card_labels, cards[-1].bottom + 14)
    return still_picture("standings", canvas.image, _alt_sentences(view, words, names))


def _card_labels(view: View, words: Words) -> dict[str, str]:
    """Return the key's labels, by icon, for the investments and great person cards if any seat has them."""
    labels = {}
    if any(player.investments for player in view.players):
        labels = {name: words.name(name) for name in view.ruleset.investments}
    if any(view.players[seat].people or common.person_card_backs(view, seat) for seat in view.seats):
        labels["person_cards"] = words("picture-key-person-cards")
    return labels


def _draw_key(canvas: Canvas, words: Words, card_labels: dict[str, str], top: float) -> None:
    labels = {
        "trade": words("picture-key-trade"),
        "culture": words("picture-key-culture"),
        "cards": words("picture-culture-cards"),
        "hut": words("picture-key-markers"),
        "crate": words("picture-market-resources"),
        "units": words("picture-units"),
        "infantry": words("picture-key-ranks"),
        "first_player": words("picture-first-player"),
    }
    notes = {"combat": words("picture-key-might"), "crown": words("picture-key-march"), **card_labels}
    boxes = [*grid(top, len(labels), 4, 40, 2), *grid(top + 84, len(notes), 2, 40, 2)]
    for (icon, label), box in zip((labels | notes).items(), boxes, strict=True):
        canvas.icon(icon, box.left + 17, box.centre_y, 34)
        canvas.text(label, box.left + 42, box.centre_y, 26, MUTED_TEXT, width=box.width - 50)


def _score_columns(card: Box) -> list[Box]:
    return Box(card.left + 22, card.top + 70, card.width - 44, 84).columns(len(victory_paths.PATHS), 30)


def draw_seat_card(canvas: Canvas, view: View, words: Words, seat: int, name: str, card: Box) -> None:
    """Draw the seat's name and government above its progress on the four victory paths."""
    colour, y = seat_colour(seat), card.top + 32
    canvas.card(card, PAPER, colour, 62)
    right = card.right - 22
    government = words.name(view.players[seat].government)
    right -= canvas.text(government, right, y, 32, text_colour_on(colour), align="right", width=270) + 28
    canvas.icon("government", right, y, 38)
    if seat == view.first:
        right -= 54
        canvas.icon("first_player", right, y, 44)
    left = card.left + 22
    if view.land:  # until then the civilizations are still being chosen
        canvas.icon(view.players[seat].civ, left + 20, y - 1, 56)
        left += 58
    common.draw_nameplate(canvas, Box(left, card.top, right - left - 40, 64), seat, words.seat(seat), name, 42)
    strongest = max(_MIN_MILITARY_SCALE, *(victory_paths.scores(view, other)["military"] for other in view.seats))
    for (path, score), box in zip(victory_paths.scores(view, seat).items(), _score_columns(card), strict=True):
        icon, goal = victory_paths.PATHS[path]
        y = box.top + 30
        canvas.icon(icon, box.left + 24, y, 48)
        x = box.left + 64 + canvas.text(str(score), box.left + 58, y, 52, INK, weight="Black")
        if goal:
            canvas.text(f"/ {goal}", x, y + 7, 30, SEPIA)
        elif (steps := prospects.steps_to_rival_capital(view, seat)) is not None:
            canvas.icon("crown", box.right - 16, y + 4, 32)
            canvas.text(f"{steps}→", box.right - 34, y + 7, 30, SEPIA, align="right")
        common.draw_progress_bar(
            canvas,
            Box(box.left, box.top + 62, box.width, 18),
            score / (goal or strongest),
            colours.VICTORY_COLOURS[path],
        )


def _draw_holdings(canvas: Canvas, view: View, seat: int, box: Box) -> None:
    player, traits = view.players[seat], powers.traits(view, seat)
    canvas.fill(box._replace(height=2), SAND)
    x = box.left + canvas.icon_with_text("trade", str(player.trade), box.left, box.centre_y, 36)
    canvas.text(f"{yields.trade(view, seat):+}", x + 8, box.centre_y + 3, 28, SEPIA)
    counts = {
        "culture": player.culture,
        "cards": common.count_culture_cards(view, seat),
        "hut": common.count_held(view, seat, "hut", "village"),
        "crate": len(player.resources),
        "units": units.owned(view, seat),
    }
    for n, (icon, count) in enumerate(counts.items()):
        canvas.icon_with_text(icon, str(count), box.left + 168 + 100 * n, box.centre_y, 36, INK if count else SEPIA)
    canvas.fill(Box(box.left + 672, box.top + 14, 2, box.height - 28), SAND)
    for n, arm in enumerate(GROUND_ARMS):
        canvas.icon_with_text(arm, str(traits.rank(arm)), box.left + 694 + 98 * n, box.centre_y, 36)
    if traits.aircraft:
        canvas.icon("aircraft", box.right - 14, box.centre_y, 42)


def _draw_policies(canvas: Canvas, view: View, words: Words, seat: int, row: Box) -> None:
    """Draw the seat's social policies, faded and struck out while they do nothing."""
    policies, idle = view.players[seat].policies, powers.traits(view, seat).policies_idle
    canvas.fill(row._replace(height=2), SAND)
    widths = [text_layout.text_width(words.name(policy), 29) for policy in policies]
    room = row.width - 68 * len(policies) + 16
    size, left = int(29 * min(1, room / max(1, sum(widths)))), row.left
    for policy in policies:
        canvas.icon(policy, left + 22, row.centre_y, 44)
        used = canvas.text(words.name(policy), left + 52, row.centre_y, size, SEPIA if idle else INK)
        if idle:
            canvas.tint(Box(left, row.centre_y - 23, 46, 46), PAPER, 0.6)
            canvas.fill(Box(left + 50, row.centre_y + 2, used + 4, 2), SEPIA)
        left += 68 + used


def _draw_cards(canvas: Canvas, view: View, seat: int, row: Box) -> None:
    """Draw the markers on each investment, and then the seat's great person cards by type, the face-up ones first."""
    player, left = view.players[seat], row.left
    canvas.fill(row._replace(height=2), SAND)
    if any(each.investments for each in view.players):
        for name in view.ruleset.investments:
            count = player.investments.get(name, 0)
            canvas.icon_with_text(name, str(count), left, row.centre_y, 38, INK if count else SEPIA)
            if not count:
                canvas.tint(Box(left, row.centre_y - 24, 48, 48), PAPER, 0.6)
            left += 112
    kinds = [*(PERSON_CARDS[card].type for card in player.people), *common.person_card_backs(view, seat)]
    for n, kind in enumerate(kinds):
        x = left + 26 + n * min(54, (row.right - left - 26) / len(kinds))
        if n < len(player.people):
            canvas.icon(kind, x, row.centre_y, 50)
        else:
            common.draw_person_card(canvas, kind, x, row.centre_y, 54)


def _alt_sentences(view: View, words: Words, names: Sequence[str]) -> Iterator[str]:
    yield words("picture-alt-standings", text=common.round_and_phase(view, words))
    for seat, player in enumerate(view.players):
        yield f"{common.alt_text_name(words, names, seat)}: {common.scores_sentence(words, view, seat)}"
        yield words("picture-alt-holdings", trade=player.trade, government=player.government)
    for seat in view.seats:
        yield from common.policy_sentences(view, words, seat)
    for seat, player in enumerate(view.players):
        if in_play := " ".join(cards_in_play(words, player)):
            yield f"{words.seat(seat)}. {in_play}"
