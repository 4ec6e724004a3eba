"""Founding cities, and scouts sending their squares to them."""

from msgspec.structs import replace

from engine.model.geometry import AROUND, XY, Square, distance
from engine.model.messages import Message, Refusal, no, say
from engine.model.state import NONE, City, Figure, Game, T, Table
from engine.model.steps import Displace
from engine.rules import board, markers, pieces, policies, victory, yields
from engine.rules.forms import Deed, Form
from engine.rules.powers import fire, gatherers, stacking_limit, traits
from engine.rules.timing import has_part_left, in_part

SPACING = 3
LEARNING_GAME_CITIES = 3


def founders(table: Table, seat: int) -> list[Figure]:
    """Return the seat's figures that are of a kind that can found a city."""
    armies_too = traits(table, seat).armies_found
    return [figure for figure in table.players[seat].figures if armies_too or figure.kind == "scout"]


def check_city_limit(table: Table, seat: int) -> Refusal | None:
    limit = traits(table, seat).cities
    return no("CITY-2", "no-city-limit", limit=limit) if len(table.players[seat].cities) >= limit else None


def check_site(table: Table, seat: int, square: Square) -> Refusal | None:
    """Check that a city could stand on this revealed square, whoever is there to found it."""
    if board.is_water(table, square):
        return no("CITY-5", "no-city-on-water", square=square)
    for owner, city in board.cities(table):
        if (apart := min(distance(square, centre) for centre in city.centres)) < SPACING:
            whose = "capital" if city.capital else "city"
            return no(
                "CITY-9",
                "no-city-too-close",
                square=square,
                apart=apart,
                other=owner,
                kind=whose,
                city=city.square,
                needed=SPACING,
            )
    hidden = [neighbour for neighbour in AROUND[square] if neighbour not in table.land]
    if len(AROUND[square]) < 8 or any(not board.face_down_tile(table, neighbour) for neighbour in hidden):
        return no("CITY-6", "no-city-on-edge", square=square)
    if hidden:
        return no("CITY-6", "no-city-by-face-down", square=square, at=hidden[0])
    enemies = board.enemy_squares(table, seat)
    for neighbour in AROUND[square]:
        marker = table.markers.get(neighbour)
        if marker and not (marker == "hut" and traits(table, seat).settles_by_huts):
            return no("CITY-7", "no-city-by-marker", square=square, marker=marker, at=neighbour)
        if neighbour in table.city_states:
            return no("WW-74", "no-city-by-city-state", square=square, at=neighbour)
        if neighbour in table.relics:
            return no("WW-81", "no-city-by-marker", square=square, marker="relic", at=neighbour)
        if neighbour in enemies:
            return no("CITY-8", "no-city-by-enemy", square=square, other=enemies[neighbour], at=neighbour)
    return board.check_no_relic(table, square)


def check_founding(table: Table, seat: int, square: Square) -> Refusal | None:
    """Check that the seat can found a city here: the limit, the site, a founder, and room for the other figures."""
    if refusal := check_city_limit(table, seat) or check_site(table, seat, square):
        return refusal
    if not any(figure.square == square for figure in founders(table, seat)):
        return no("CITY-4", "no-founder", square=square)
    return check_room_around(table, seat, square, len(board.figures_at(table, seat, square)) - 1)


def check_room_around(table: Table, seat: int, centre: Square, count: int) -> Refusal | None:
    """Check that this many figures could leave a new centre for the squares around it (OPEN-3)."""
    limit, squares = stacking_limit(table, seat), _displacement_squares(table, seat, centre)
    room = sum(max(0, limit - len(board.figures_at(table, seat, at))) for at in squares)
    return no("OPEN-3", "no-room-to-displace", square=centre) if room < count else None


def _displacement_squares(table: Table, seat: int, centre: Square) -> list[Square]:
    afloat = traits(table, seat).stops_on_water
    enemies = board.enemy_squares(table, seat)
    open_squares = (square for square in AROUND[centre] if square not in enemies and not board.city_at(table, square))
    return [square for square in open_squares if afloat or not board.is_water(table, square)]


def site_note(table: Table, square: Square) -> Message:
    """Return a note of the icons that a city here would have in its outskirts."""
    return yields.icons_note(board.icons_at(table, at) for at in AROUND[square])


def found(game: Game, seat: int, form: Form) -> Deed:
    in_part(game, seat, "start", "CITY-1")
    able = founders(game, seat)
    square = form.square(
        "square",
        list(dict.fromkeys(figure.square for figure in able)),
        "CITY-4",
        lambda square: check_founding(game, seat, square),
        empty=None if able else no("CITY-4", "no-scouts"),
        note=lambda square: site_note(game, square),
    )
    here = {figure.kind: figure for figure in able if figure.square == square}
    founder = here[form.pick("figure", sorted(here), "CITY-4")]

    def deed() -> None:
        pieces.remove_figures(game, seat, [founder])
        game.players[seat].cities.append(City(square))
        game.tell("city-founded", seat=seat, city=square)
        if game.variants.learning and len(game.players[seat].cities) == LEARNING_GAME_CITIES:
            victory.end(game, [], None)
        # What is pushed last is played first: huts, the figures that make way, a policy, the triggers (WW-79).
        fire(game, seat, "city_founded")
        policies.after_founding(game, seat)
        if board.figures_at(game, seat, square):
            game.push(Displace(seat, square))
        markers.absorb_city_state(game, seat, square)
        take_huts(game, seat, AROUND[square])

    return deed


def take_huts(game: Game, seat: int, outskirts: tuple[Square, ...]) -> None:
    """Take the huts in a city's new outskirts, and destroy any city-state that they show (WW-78)."""
    for square in outskirts:
        if square in game.markers:
            markers.take(game, seat, square)
            markers.absorb_city_state(game, seat, square)


def displace(game: Game, step: Displace, form: Form) -> Deed:
    """Move one figure from the centre of a new city to its outskirts (CITY-11)."""
    seat = step.seat
    crowd = board.figures_at(game, seat, step.city)
    figure = crowd[0]
    square = form.square(
        "square",
        _displacement_squares(game, seat, step.city),
        "CITY-11",
        lambda square: pieces.check_room(game, seat, square),
        note=lambda _: say("note-figure", figure=figure.kind),
    )

    def deed() -> None:
        if len(crowd) > 1:
            game.push(Displace(seat, step.city))
        pieces.shift([figure], square)
        game.tell("displaced", seat=seat, figure=figure.kind, square=square)

    return deed


def served_city(table: Table, seat: int, scout: Figure) -> Square | None:
    """Return the city that this scout would send its square to, or None (OPEN-4)."""
    if scout.serves:
        return None if scout.serves == NONE else scout.serves
    own = table.players[seat].cities
    return next((city for city in own if scout.square in city.outskirts), own[0]).square


def send(game: Game, seat: int, form: Form) -> Deed:
    """Choose the city to which the scouts on a square send it (SCOUT-1)."""
    in_part(game, seat, "start", "SCOUT-1")
    scouts = gatherers(game, seat)
    square = form.square(
        "square",
        sorted({scout.square for scout in scouts}, key=XY.__getitem__),
        "SCOUT-1",
        why=lambda square: no("SCOUT-1", "no-scout-there", square=square),
        empty=no("SCOUT-1", "no-scouts"),
        note=lambda square: yields.icons_note([board.icons_at(game, square)]),
    )
    city = form.square(
        "city",
        [*(city.square for city in game.players[seat].cities), NONE],
        "SCOUT-1",
        why=lambda square: board.check_own_city(game, seat, square),
    )

    def deed() -> None:
        for scout in scouts:
            if scout.square == square:
                scout.serves = city
        by_scout = any(scout.square == square and scout.kind == "scout" for scout in scouts)
        if city == NONE:
            game.tell("scout-idle" if by_scout else "army-idle", seat=seat, square=square)
        else:
            game.tell("scout-sends" if by_scout else "army-sends", seat=seat, square=square, city=city)

    return deed


def assign_scouts(table: Table, seat: int) -> None:
    """Fix the city that each scout sends to this turn, as the seat ends its Start of Turn."""
    for figure in gatherers(table, seat):
        figure.sending = None if figure.new else served_city(table, seat, figure)


def with_scouts_assigned(table: T) -> T:
    """Return the table as it would be if the seats still in their Start of Turn ended it now. It is a shallow copy."""
    waiting = [seat for seat in table.seats if table.phase == "start" and has_part_left(table, seat)]
    if not waiting:
        return table
    shown = replace(
        table, players=[replace(player, figures=[replace(each) for each in player.figures]) for player in table.players]
    )
    for seat in waiting:
        assign_scouts(shown, seat)
    return shown
