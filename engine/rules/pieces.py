"""Putting things on the map and taking them off."""

from collections.abc import Iterable

from engine.model.catalogue import BUILDINGS, LAND, PEOPLE, PERSON_CARDS, PIECE_ICONS, WONDERS
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import City, Figure, Game, Table
from engine.rules import board, chance, policies
from engine.rules.powers import stacking_limit, traits


def check_piece_site(table: Table, seat: int, city: City, piece: str, square: Square) -> Refusal | None:
    """Check that this building, wonder or great person may go here. What it would cover counts as gone (BUILD-9)."""
    rule = "BUILD-2" if piece in BUILDINGS else "WOND-2" if piece in WONDERS else "GP-3"
    if square in table.city_states:
        return no("WW-71", "no-piece-on-city-state", square=square)
    if square not in city.outskirts:
        return no(rule, "no-not-outskirts", square=square, city=city.square)
    terrain, building = board.terrain(table, square), BUILDINGS.get(piece)
    if building and building.terrain:
        if terrain != building.terrain:
            return no(rule, "no-wrong-terrain", item=piece, needed=building.terrain, square=square, terrain=terrain)
    elif terrain == "water":
        return no(rule, "no-needs-land", item=piece, square=square)
    if (enemy := board.enemy_squares(table, seat).get(square)) is not None:
        return no("BLOCK-5", "no-blockaded", square=square, other=enemy)
    for at, other in city.pieces.items():
        if at != square and piece in WONDERS and other in WONDERS:
            return no("WOND-3", "no-second-wonder", city=city.square, item=other, square=at)
        if at != square and building and building.star and other in BUILDINGS and BUILDINGS[other].star:
            return no("BUILD-5", "no-second-star", city=city.square, item=other, square=at)
    return None


def check_room(table: Table, seat: int, square: Square, arriving: int = 1) -> Refusal | None:
    """Check that the arriving figures fit within the seat's stacking limit."""
    limit, there = stacking_limit(table, seat), len(board.figures_at(table, seat, square))
    return no("MOVE-5", "no-stack-full", square=square, there=there, limit=limit) if there + arriving > limit else None


def _musters(table: Table, seat: int, city: City) -> bool:
    """Return whether the city has an unblockaded building at which new armies may be placed."""
    squares = [at for at, piece in city.pieces.items() if piece in BUILDINGS and BUILDINGS[piece].musters]
    return any(square not in board.enemy_squares(table, seat) for square in squares)


def figure_squares(table: Table, seat: int, city: City, kind: str) -> list[Square]:
    """Return the squares that a figure produced by this city can be placed on, if there is room (FIG-2, WW-70, T1)."""
    hosts = [city]
    if kind == "army" and traits(table, seat).musters_armies:
        hosts += [other for other in table.players[seat].cities if other is not city and _musters(table, seat, other)]
    squares = [square for host in hosts for square in host.outskirts]
    return [*squares, *board.controlled_city_states(table, seat)] if any(host.capital for host in hosts) else squares


def check_figure_site(table: Table, seat: int, city: City, kind: str, square: Square) -> Refusal | None:
    if square not in city.outskirts and square not in figure_squares(table, seat, city, kind):
        return no("FIG-2", "no-not-outskirts", square=square, city=city.square)
    if board.is_water(table, square) and not traits(table, seat).stops_on_water:
        return no("FIG-3", "no-stop-on-water", square=square)
    if kind == "scout" and (enemy := board.enemy_squares(table, seat).get(square)) is not None:
        return no("FIG-4", "no-blockaded", square=square, other=enemy)
    return check_room(table, seat, square)


def change_note(table: Table, piece: str, square: Square) -> Message:
    """Return a note of what placing the piece gains and loses."""
    old, new = board.icons_at(table, square), PIECE_ICONS[piece]
    changes = {
        name: getattr(new, name) - getattr(old, name) for name in ("production", "trade", "culture", "coins", "combat")
    }
    covered = board.piece_at(table, square) or LAND[table.land[square]].icons.resource
    listed = [f"{amount:+} {name}" for name, amount in changes.items() if amount]
    return say("note-covers", amounts=listed, item=covered) if covered else say("note-amounts", amounts=listed)


def place_piece(game: Game, seat: int, city: City, piece: str, square: Square) -> None:
    """Put the piece on the square. A great person beneath it returns to the reserve; any other piece is removed."""
    overbuild(game, seat, city, square)
    city.pieces[square] = piece


def overbuild(game: Game, seat: int, city: City, square: Square) -> None:
    """Clear the square of its piece, if it has one (BUILD-10)."""
    if covered := city.pieces.get(square):
        game.tell("overbuilt", seat=seat, item=covered, square=square)
        if covered in PEOPLE:
            game.players[seat].reserve.append(city.pieces.pop(square))
        else:
            remove_piece(game, seat, city, square)


def remove_piece(game: Game, seat: int, city: City, square: Square) -> None:
    """Take the piece off the map. A building thereby returns to the market; anything else leaves the game."""
    piece = city.pieces.pop(square)
    if piece not in BUILDINGS:
        game.gone.append(piece)
        game.players[seat].tokens.pop(piece, None)
    if piece in PEOPLE:
        _drop_card_without_marker(game, seat, piece)


def _drop_card_without_marker(game: Game, seat: int, person: str) -> None:
    """Discard one of the seat's cards of this type at random, if it has more of them than markers (FF-83)."""
    player, hand = game.players[seat], game.hands[seat]
    cards = [card for card in (*player.people, *hand.people) if PERSON_CARDS[card].type == person]
    markers = [*player.reserve, *(piece for city in player.cities for piece in city.pieces.values())]
    if len(cards) > markers.count(person):
        (card,) = chance.blind_pick(game, "person card", seat, cards)
        (player.people if card in player.people else hand.people).remove(card)
        player.counters.pop(card, None)
        hand.instructions.pop(card, None)
        chance.discard(game, card)
        game.reveal("card-discarded", seat=seat, card=card)


def replace_market_wonder(game: Game, wonder: str) -> None:
    """Replace a wonder in the market with the next of the deck, if there is one (WOND-4)."""
    slot = game.wonders.index(wonder)
    if following := chance.draw(game, "wonders"):
        game.wonders[slot] = following
        game.reveal("wonder-revealed", item=following)
    else:
        del game.wonders[slot]


def destroy_city(game: Game, seat: int, city: City) -> None:
    """Remove the city and its pieces, and release the scouts that served it (BATTLE-30)."""
    for square in list(city.pieces):
        remove_piece(game, seat, city, square)
    game.players[seat].cities.remove(city)
    for scout in game.players[seat].figures:
        if scout.sending == city.square:
            scout.sending = None
        if scout.serves == city.square:
            scout.serves = None
    game.tell("city-destroyed", seat=seat, city=city.square)
    policies.after_losing_a_city(game, seat)


def note_army_built(game: Game, seat: int) -> bool:
    """Record that the seat builds an army, and return whether it is the first of the turn in a game that asks (P3)."""
    used = game.players[seat].used
    if first := "first_army_built" in game.ruleset.occasions and "army built" not in used:
        used.append("army built")
    return first


def add_figure(game: Game, seat: int, kind: str, square: Square) -> Figure:
    game.players[seat].figures.append(figure := Figure(game.new_id(), kind, square))
    return figure


def shift(figures: Iterable[Figure], square: Square) -> None:
    """Put the figures on the square. A scout that is moved, by anything, sends nothing more this turn (OPEN-4)."""
    for figure in figures:
        figure.square, figure.sending = square, None


def remove_figures(game: Game, seat: int, figures: Iterable[Figure]) -> None:
    ids = [figure.id for figure in figures]
    player = game.players[seat]
    player.figures = [figure for figure in player.figures if figure.id not in ids]
    if game.move:
        game.move.figures = [number for number in game.move.figures if number not in ids]
        if not game.move.figures:
            game.move = None


def kill_figures(game: Game, seat: int, figures: list[Figure]) -> None:
    if figures:
        remove_figures(game, seat, figures)
        game.tell("figures-killed", seat=seat, items=kinds(figures), square=figures[0].square)


def kinds(figures: Iterable[Figure]) -> list[str]:
    return sorted(figure.kind for figure in figures)


def stacks(figures: Iterable[Figure]) -> dict[Square, list[Figure]]:
    """Return the figures by the square that they stand on."""
    found: dict[Square, list[Figure]] = {}
    for figure in figures:
        found.setdefault(figure.square, []).append(figure)
    return found


def groups_of(figures: list[Figure], most: int | None = None) -> dict[str, list[Figure]]:
    """Return each distinct group of at most `most` figures, largest first, by a name such as "army+army+scout"."""
    if len(figures) == 1:
        return {figures[0].kind: figures[:]}
    armies = [figure for figure in figures if figure.kind == "army"]
    scouts = [figure for figure in figures if figure.kind == "scout"]
    groups = [armies[:a] + scouts[:s] for a in range(len(armies), -1, -1) for s in range(len(scouts), -1, -1)]
    groups.sort(key=len, reverse=True)
    return {"+".join(kinds(group)): group for group in groups if 0 < len(group) <= (most or len(figures))}
