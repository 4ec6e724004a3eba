"""Effects against cities, buildings, wonders, land and standing forces."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import BUILDINGS, LAND, PEOPLE, UNITS, WALLS, WONDERS
from engine.model.geometry import AROUND, Square
from engine.model.messages import Message, Refusal, no, require, say
from engine.model.state import NONE, City, Figure, Game, Table
from engine.rules import board, chance, government, movement, pieces, units, yields
from engine.rules.forms import Deed
from engine.rules.powers import traits


def revolt(context: EffectContext) -> Deed:
    rival = context.pick_rival()
    require(no("FF-32", "no-immune", other=rival) if traits(context.game, rival).immune_to_anarchy else None)
    return lambda: government.install(context.game, rival, government.ANARCHY)


def obsolete(context: EffectContext, effect: effects.Obsolete) -> Deed:
    game = context.game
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
    wonder = context.form.pick("wonder", targets, "WOND-6", check, empty=context.no_target(), note=note)
    if wonder in owners:
        context.aim_at(owners[wonder])

    def deed() -> None:
        game.tell("made-obsolete", item=wonder)
        if wonder in owners:
            game.obsolete.append(wonder)
        else:
            game.gone.append(wonder)
            pieces.replace_market_wonder(game, wonder)

    return deed


def kill_unit(context: EffectContext) -> Deed:
    game, rival = context.game, context.pick_rival()
    forces = game.hands[rival].units
    require(None if forces else context.no_target())

    def deed() -> None:
        (card,) = chance.blind_pick(game, "kill unit", context.seat, forces)
        forces.remove(card)
        units.turn_up(game, rival, card)
        chance.discard(game, card)
        name = units.title(game, rival, UNITS[card].arm)
        game.tell("unit-lost", seat=rival, unit=name, strength=units.numbers(game, rival, card))

    return deed


def _rival_buildings(context: EffectContext) -> dict[Square, tuple[int, City]]:
    """Return the owner and city of each rival building, by square. Walls count, at the centre (N7)."""
    return {
        square: (owner, city)
        for owner, city in board.cities(context.game)
        if owner != context.seat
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


def demolish(context: EffectContext, effect: effects.Demolish) -> Deed:
    buildings = _rival_buildings(context)
    chosen: list[Square] = []
    for n in range(effect.buildings):
        square = context.form.square(
            f"square{n + 1}" if n else "square",
            [*(square for square in buildings if square not in chosen), *([NONE] if n else [])],
            "N7",
            context.range_check(effect.range),
            why=lambda square: no("N7", "no-rival-building", square=square),
            empty=context.no_target(),
            note=lambda square: _building_note(square, *buildings[square]),
        )
        if square == NONE:
            break
        chosen.append(square)
        context.aim_at(buildings[square][0])

    def deed() -> None:
        for square in chosen:
            _destroy_building(context.game, square, *buildings[square])

    return deed


def razing_army(table: Table, seat: int, square: Square) -> Figure:
    """Return the seat's army that would raze the square: one that has moved, if there is one."""
    armies = (figure for figure in board.figures_at(table, seat, square) if figure.kind == "army")
    return max(armies, key=lambda army: army.moved)


def raze(context: EffectContext) -> Deed:
    """Destroy a rival's building under an own army. This ends that army's move, if it has not ended yet (R11)."""
    game, buildings = context.game, _rival_buildings(context)
    armies = [figure for figure in game.players[context.seat].figures if figure.kind == "army"]
    square = context.form.square(
        "square",
        [square for square in buildings if any(army.square == square for army in armies)],
        "R11",
        empty=context.no_target(),
        note=lambda square: _building_note(square, *buildings[square]),
    )
    army = razing_army(game, context.seat, square)
    ends_open_move = not army.moved or army in movement.under_way(game)
    if ends_open_move:
        require(movement.check_move_may_end(game))

    def deed() -> None:
        army.moved = True
        if ends_open_move:
            game.move = None
        _destroy_building(game, square, *buildings[square])

    return deed


def nuke(context: EffectContext) -> Deed:
    game = context.game
    targets = {city.square: (owner, city) for owner, city in board.cities(game) if not city.capital}
    square = context.form.square(
        "city", list(targets), "R10", empty=context.no_target(), note=lambda at: say("note-owner", other=targets[at][0])
    )
    owner, city = targets[square]
    context.aim_at(owner)

    def deed() -> None:
        pieces.destroy_city(game, owner, city)
        for seat in game.seats:
            for at in (square, *AROUND[square]):
                pieces.kill_figures(game, seat, board.figures_at(game, seat, at))

    return deed


def terraform(context: EffectContext, effect: effects.Terraform) -> Deed:
    game = context.game

    def check(square: Square) -> Refusal | None:
        if (terrain := board.terrain(game, square)) not in effect.terrain:
            return no(context.source, "no-terrain-stays", square=square, terrain=terrain, source=context.source)
        if board.city_at(game, square) or board.piece_at(game, square) not in (None, *PEOPLE):
            return no("N5", "no-square-built-on", square=square)
        if effect.unoccupied and (
            square in game.city_states or any(board.figures_at(game, each, square) for each in game.seats)
        ):
            return no(context.source, "no-not-empty", square=square)
        return board.check_no_relic(game, square)

    square = context.form.square(
        "square",
        context.revealed_squares(),
        "N5",
        check,
        empty=context.no_target(),
        note=lambda square: yields.icons_note([LAND[game.land[square]].icons]),
    )
    context.aim_at_owner_of(square)
    return lambda: _change_land(game, square, effect.into)


def reshape(context: EffectContext, effect: effects.Reshape) -> Deed:
    game = context.game

    def check(square: Square) -> Refusal | None:
        if (terrain := board.terrain(game, square)) not in effect.terrain:
            return no(context.source, "no-terrain-stays", square=square, terrain=terrain, source=context.source)
        return board.check_empty(game, square)

    square = context.form.square(
        "square",
        context.revealed_squares(),
        "FF-112",
        check,
        empty=context.no_target(),
        note=lambda square: yields.icons_note([LAND[game.land[square]].icons]),
    )
    codes: dict[str, str] = {LAND[code].terrain: code for code in effect.into}
    terrain = context.form.pick(
        "terrain", list(codes), "FF-112", note=lambda name: yields.icons_note([LAND[codes[name]].icons])
    )
    return lambda: _change_land(game, square, codes[terrain])


def _change_land(game: Game, square: Square, code: str) -> None:
    game.land[square] = code
    game.village_icons = [icon for icon in game.village_icons if icon != square]
    game.tell("terraformed", square=square, terrain=board.terrain(game, square))
