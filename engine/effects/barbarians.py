"""Effects that bring barbarians."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, no, require, say
from engine.model.state import Table
from engine.rules import battle, board, chance, movement, pieces
from engine.rules.forms import Deed


def place_village(context: EffectContext) -> Deed:
    game = context.game
    require(None if chance.left_in(game, "village") else no("E1", "no-villages-left"))

    def check(square: Square) -> Refusal | None:
        if found := board.city_around(game, square):
            return no("E1", "no-in-outskirts", square=square, city=found[1].square)
        return board.check_empty(game, square)

    square = context.form.square(
        "square",
        context.revealed_squares(),
        "E1",
        check,
        empty=context.no_target(),
        note=lambda square: say("note-things", items=[board.terrain(game, square)]),
    )

    def deed() -> None:
        marker = chance.draw(game, "village")
        assert marker
        game.markers[square], game.under[square] = "village", marker
        game.tell("village-placed", square=square)

    return deed


def villages(table: Table) -> list[Square]:
    """Return the squares that a raid can start from: villages, and printed ones that nothing covers (E3)."""

    def is_covered(square: Square) -> bool:
        return bool(square in table.city_states or board.city_at(table, square) or board.piece_at(table, square))

    standing = [square for square, marker in table.markers.items() if marker == "village"]
    return [*standing, *(square for square in table.village_icons if not is_covered(square))]


def raid(context: EffectContext, effect: effects.Raid) -> Deed:
    game, seat = context.game, context.seat
    require(movement.check_move_may_end(game))
    rivals = game.rivals(seat)
    owners = {each.square: rival for rival in rivals for each in game.players[rival].figures if each.kind == "army"}
    owners |= {city.square: rival for rival in rivals for city in game.players[rival].cities}
    in_range = context.form.once("raid", lambda: board.ranges_from(game, villages(game), effect.range))

    def note(square: Square) -> Message:
        found, figures = board.city_at(game, square), board.figures_at(game, owners[square], square)
        things = ["capital" if found[1].capital else "city"] if found else pieces.kinds(figures)
        return say("note-theirs", other=owners[square], items=things)

    square = context.form.square(
        "square",
        list(owners),
        "E3",
        lambda square: (
            None
            if board.is_among(game, square, in_range)
            else no("E3", "no-village-near", square=square, range=effect.range)
        ),
        why=lambda square: no("E3", "no-army-or-city", square=square),
        empty=context.no_target(),
        note=note,
    )
    context.aim_at(owners[square])

    def deed() -> None:
        game.move = None  # no card is played in the middle of a move (WW-86)
        battle.begin_raid(game, seat, owners[square], square, effect.rank)

    return deed
