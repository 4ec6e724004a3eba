"""Effects that kill, move or hold figures. Those that answer a move are aimed at one of its steps."""

from engine.effects.context import Cast
from engine.model import vocabulary as effects
from engine.model.catalogue import PEOPLE
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, Refused, no, say
from engine.model.state import Figure, Table
from engine.model.steps import Leg
from engine.rules import board, movement, pieces, victory
from engine.rules.forms import Deed
from engine.rules.routes import Walker


def _steps_of_move(cast: Cast) -> list[Square] | None:
    """Where the move being answered can be caught; None when nothing is being answered."""
    if not cast.window:
        return None
    if not isinstance(leg := cast.window.play, Leg):
        raise Refused(no("CARD-6", "no-only-cancels"))
    return cast.form.once("halts", lambda: movement.halts(cast.game, leg))


def _stack_note(table: Table, owner: int, square: Square) -> Message:
    return say("note-theirs", other=owner, items=pieces.kinds(board.figures_at(table, owner, square)))


def kill(cast: Cast, effect: effects.Kill) -> Deed:
    game, moving = cast.game, movement.under_way(cast.game)
    victims: dict[Square, tuple[int, list[Figure]]]
    people: dict[Square, int] = {}

    def precedence(figure: Figure) -> tuple[bool, bool]:
        """The group under way, which an interrupt was aimed at, dies first; then what has yet to move."""
        return figure not in moving, figure.moved

    if (steps := _steps_of_move(cast)) is not None:
        assert game.move
        victims = dict.fromkeys(steps, (game.move.seat, moving))
    else:
        victims = {
            square: (owner, sorted(board.figures_at(game, owner, square), key=precedence))
            for square, owner in board.enemy_squares(game, cast.seat).items()
        }
        people = {
            square: owner
            for owner, city in board.cities(game)
            for square, piece in city.pieces.items()
            if effect.whole_square and owner != cast.seat and piece in PEOPLE
        }

    def note(square: Square) -> Message:
        if square in victims:
            return say("note-theirs", other=victims[square][0], items=pieces.kinds(victims[square][1]))
        return say("note-theirs", other=people[square], items=[board.piece_at(game, square) or ""])

    square = cast.form.square(
        "square",
        list({**victims, **people}),
        "N3",
        cast.within(effect.range),
        why=lambda square: no("N3", "no-victim", square=square),
        empty=cast.no_target(),
        note=note,
    )
    groups = pieces.groups_of(victims[square][1], effect.figures) if square in victims else {}
    victim = cast.form.pick("victim", [*groups, *(["great_person"] if square in people else [])], "N3")
    owner = victims[square][0] if victim in groups else people[square]
    cast.aim_at(owner)
    if effect.whole_square:
        cast.aim_at_owner_of(square)

    def deed() -> None:
        if victim in groups:
            pieces.kill_figures(game, owner, groups[victim])
        elif found := board.city_around(game, square):
            game.tell("destroyed", seat=owner, item=found[1].pieces[square], square=square)
            pieces.remove_piece(game, *found, square)

    return deed


def lock(cast: Cast) -> Deed:
    game, steps = cast.game, _steps_of_move(cast)
    owners = {figure.square: seat for seat, player in enumerate(game.players) for figure in player.figures}
    square = cast.form.square(
        "square",
        # Occupied squares first: they are nearly always what is meant.
        steps if steps is not None else list(dict.fromkeys([*owners, *cast.revealed()])),
        "R8",
        lambda square: no("R8", "no-locked", square=square) if square in game.locked else None,
        note=lambda square: _stack_note(game, owners[square], square) if square in owners else None,
    )

    def deed() -> None:
        game.locked.append(square)
        game.tell("locked", square=square)
        if any(figure.square == square for figure in movement.under_way(game)):
            game.move = None

    return deed


class _Pushed(Walker):
    """N4: over free land only, whatever the owner's techs."""

    def check_step(self, square: Square) -> Refusal | None:
        if square in self.hostile or board.is_water(self.table, square):
            return no("N4", "no-push-there", square=square)
        return super().check_step(square)


def push(cast: Cast, effect: effects.Push) -> Deed:
    game = cast.game
    owners = board.enemy_squares(game, cast.seat)
    origin = cast.form.square(
        "origin",
        list(owners),
        "N4",
        why=lambda square: no("N4", "no-victim", square=square),
        empty=cast.no_target(),
        note=lambda square: _stack_note(game, owners[square], square),
    )
    owner = owners[origin]
    stack = board.figures_at(game, owner, origin)
    paths = cast.form.once((origin, effect.steps), lambda: _Pushed(game, owner, stack).paths(origin, effect.steps))
    to = cast.form.square(
        "to",
        [square for square in paths if square != origin and not board.city_at(game, square)],
        "N4",
        why=lambda square: no("N4", "no-push-there", square=square),
    )
    cast.aim_at(owner)

    def deed() -> None:
        game.tell("pushed", seat=owner, items=pieces.kinds(stack), origin=origin, square=to)
        # The path is the card player's to pick, and a scout that passes over a coin can win the game (OPEN-29).
        wary = _Pushed(game, owner, stack)
        wary.hostile |= {square for square in paths if square != to and board.icons_at(game, square).coins}
        for square in wary.paths(origin, effect.steps).get(to, paths[to])[1:]:
            pieces.shift(stack, square)
            victory.check(game)

    return deed


def relocate(cast: Cast) -> Deed:
    game, seat = cast.game, cast.seat
    origin = cast.form.square(
        "origin",
        list(dict.fromkeys(figure.square for figure in game.players[seat].figures)),
        "R9",
        why=lambda square: no("R9", "no-figures-there", square=square),
        empty=cast.no_target(),
        note=lambda square: _stack_note(game, seat, square),
    )
    stack, enemies = board.figures_at(game, seat, origin), board.enemy_squares(game, seat)

    def check(square: Square) -> Refusal | None:
        if square in enemies or square == origin or not board.is_water(game, square):
            return no("R9", "no-open-water", square=square)
        return pieces.check_room(game, seat, square, len(stack))

    to = cast.form.square("to", [square for square in cast.revealed() if board.is_water(game, square)], "R9", check)

    def deed() -> None:
        pieces.shift(stack, to)
        for figure in stack:
            figure.moved = True
        game.tell("moved", seat=seat, items=pieces.kinds(stack), origin=origin, square=to)

    return deed
