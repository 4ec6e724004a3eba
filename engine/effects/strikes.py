"""Effects against cities, buildings, wonders, land and standing forces."""

from engine.effects.context import Cast
from engine.model import vocabulary as effects
from engine.model.catalogue import BUILDINGS, LAND, PEOPLE, UNITS, WALLS, WONDERS
from engine.model.geometry import AROUND, Square
from engine.model.messages import Message, Refusal, no, require, say
from engine.model.state import NONE, City, Game
from engine.rules import board, chance, government, movement, pieces, units, yields
from engine.rules.forms import Deed
from engine.rules.powers import traits


def revolt(cast: Cast) -> Deed:
    rival = cast.pick_rival()
    return lambda: government.install(cast.game, rival, government.ANARCHY)


def obsolete(cast: Cast, effect: effects.Obsolete) -> Deed:
    game = cast.game
    owners = {piece: seat for seat, city in board.cities(game) for piece in city.pieces.values() if piece in WONDERS}

    def check(wonder: str) -> Refusal | None:
        if WONDERS[wonder].era not in effect.eras:
            return no("R7", "no-wrong-era", item=wonder, era=WONDERS[wonder].era)
        if game.variants.advanced_egypt and wonder in owners and traits(game, owners[wonder]).lasting_wonders:
            return no("FAQ-55", "no-wonder-lasts", item=wonder)
        return None

    def note(wonder: str) -> Message:
        return say("note-owner", other=owners[wonder]) if wonder in owners else say("note-in-market")

    targets = [wonder for wonder in (*owners, *game.wonders) if wonder not in game.obsolete]
    wonder = cast.form.pick("wonder", targets, "WOND-6", check, empty=cast.no_target(), note=note)
    if wonder in owners:
        cast.aim_at(owners[wonder])

    def deed() -> None:
        game.tell("made-obsolete", item=wonder)
        if wonder in owners:
            game.obsolete.append(wonder)
        else:
            game.gone.append(wonder)
            pieces.replace_market_wonder(game, wonder)

    return deed


def kill_unit(cast: Cast) -> Deed:
    game, rival = cast.game, cast.pick_rival()
    forces = game.hands[rival].units
    require(None if forces else cast.no_target())

    def deed() -> None:
        (card,) = chance.blind_pick(game, "kill unit", cast.seat, forces)
        forces.remove(card)
        chance.discard(game, card)
        name = units.title(game, rival, UNITS[card].arm)
        game.tell("unit-lost", seat=rival, unit=name, strength=units.strength(game, rival, card))

    return deed


def _rival_buildings(cast: Cast) -> dict[Square, tuple[int, City]]:
    """Walls count, at the centre (N7)."""
    return {
        square: (owner, city)
        for owner, city in board.cities(cast.game)
        if owner != cast.seat
        for square in [*(at for at, piece in city.pieces.items() if piece in BUILDINGS), *([city.square] * city.walls)]
    }


def _building_note(square: Square, owner: int, city: City) -> Message:
    return say("note-theirs", other=owner, items=[city.pieces.get(square, WALLS)])


def _destroy_building(game: Game, square: Square, owner: int, city: City) -> None:
    game.tell("destroyed", seat=owner, item=city.pieces.get(square, WALLS), square=square)
    if square == city.square:
        city.walls = False
    else:
        pieces.remove_piece(game, owner, city, square)


def demolish(cast: Cast, effect: effects.Demolish) -> Deed:
    buildings = _rival_buildings(cast)
    doomed: list[Square] = []
    for n in range(effect.buildings):
        square = cast.form.square(
            f"square{n + 1}" if n else "square",
            [*(square for square in buildings if square not in doomed), *([NONE] if n else [])],
            "N7",
            cast.within(effect.range),
            why=lambda square: no("N7", "no-rival-building", square=square),
            empty=cast.no_target(),
            note=lambda square: _building_note(square, *buildings[square]),
        )
        if square == NONE:
            break
        doomed.append(square)
        cast.aim_at(buildings[square][0])

    def deed() -> None:
        for square in doomed:
            _destroy_building(cast.game, square, *buildings[square])

    return deed


def raze(cast: Cast) -> Deed:
    """Using it ends that army's move, if it has not ended yet."""
    game, buildings = cast.game, _rival_buildings(cast)
    armies = [figure for figure in game.players[cast.seat].figures if figure.kind == "army"]
    square = cast.form.square(
        "square",
        [square for square in buildings if any(army.square == square for army in armies)],
        "R11",
        empty=cast.no_target(),
        note=lambda square: _building_note(square, *buildings[square]),
    )
    army = max((army for army in armies if army.square == square), key=lambda army: army.moved)
    ends_open_move = not army.moved or army in movement.under_way(game)
    if ends_open_move:
        require(movement.check_move_may_end(game))

    def deed() -> None:
        army.moved = True
        if ends_open_move:
            game.move = None
        _destroy_building(game, square, *buildings[square])

    return deed


def nuke(cast: Cast) -> Deed:
    game = cast.game
    targets = {city.square: (owner, city) for owner, city in board.cities(game) if not city.capital}
    square = cast.form.square(
        "city", list(targets), "R10", empty=cast.no_target(), note=lambda at: say("note-owner", other=targets[at][0])
    )
    owner, city = targets[square]
    cast.aim_at(owner)

    def deed() -> None:
        pieces.destroy_city(game, owner, city)
        for seat in game.seats:
            for at in (square, *AROUND[square]):
                pieces.kill_figures(game, seat, board.figures_at(game, seat, at))

    return deed


def terraform(cast: Cast, effect: effects.Terraform) -> Deed:
    game = cast.game

    def check(square: Square) -> Refusal | None:
        if (terrain := board.terrain(game, square)) not in effect.terrain:
            return no(cast.source, "no-terrain-stays", square=square, terrain=terrain, source=cast.source)
        if board.city_at(game, square) or board.piece_at(game, square) not in (None, *PEOPLE):
            return no("N5", "no-square-built-on", square=square)
        return None

    square = cast.form.square(
        "square",
        cast.revealed(),
        "N5",
        check,
        empty=cast.no_target(),
        note=lambda square: yields.icons_note([LAND[game.land[square]].icons]),
    )
    cast.aim_at_owner_of(square)

    def deed() -> None:
        game.land[square] = effect.into
        game.tell("terraformed", square=square, terrain=board.terrain(game, square))

    return deed
