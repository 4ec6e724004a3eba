"""Effects that kill, move or hold figures. Those that answer a move can catch it at one of its steps."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import PEOPLE
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, Refused, no, say
from engine.model.state import Figure, Table
from engine.model.steps import Leg
from engine.rules import board, movement, pieces, victory
from engine.rules.forms import Deed
from engine.rules.powers import closed_squares
from engine.rules.routes import Walker


def _interruptible_squares(context: EffectContext) -> list[Square]:
    """Return the squares at which the move being answered can be stopped. There are none if nothing is answered."""
    if not context.window:
        return []
    if not isinstance(leg := context.window.play, Leg):
        raise Refused(no("CARD-6", "no-only-cancels"))
    return context.form.once("halts", lambda: movement.halts(context.game, leg))


def _stack_note(table: Table, owner: int, square: Square) -> Message:
    return say("note-theirs", other=owner, items=pieces.kinds(board.figures_at(table, owner, square)))


def kill(context: EffectContext, effect: effects.Kill) -> Deed:
    game, moving = context.game, movement.under_way(context.game)

    def precedence(figure: Figure) -> tuple[bool, bool]:
        """Sort first the group under way, which an interrupt was aimed at, then the figures that have yet to move."""
        return figure not in moving, figure.moved

    # The group that is being answered counts as standing on each square where it can be caught.
    steps = _interruptible_squares(context)
    owners = dict.fromkeys(steps, game.move.seat) if game.move else {}
    owners |= board.enemy_squares(game, context.seat)

    def victims(at: Square) -> list[Figure]:
        arriving = [figure for figure in moving if at in steps and figure.square != at]
        return sorted([*arriving, *board.figures_at(game, owners[at], at)], key=precedence)

    people = {
        square: owner
        for owner, city in (board.cities(game) if effect.whole_square else ())
        for square, piece in city.pieces.items()
        if owner != context.seat and piece in PEOPLE
    }

    def note(square: Square) -> Message:
        if square in owners:
            return say("note-theirs", other=owners[square], items=pieces.kinds(victims(square)))
        return say("note-theirs", other=people[square], items=[board.piece_at(game, square) or ""])

    square = context.form.square(
        "square",
        list({**owners, **people}),
        "N3",
        context.range_check(effect.range),
        why=lambda square: no("N3", "no-victim", square=square),
        empty=context.no_target(),
        note=note,
    )
    groups = pieces.groups_of(victims(square), effect.figures) if square in owners else {}
    victim = context.form.pick("victim", [*groups, *(["great_person"] if square in people else [])], "N3")
    owner = owners[square] if victim in groups else people[square]
    context.aim_at(owner)
    if effect.whole_square:
        context.aim_at_owner_of(square)

    def deed() -> None:
        if victim in groups:
            pieces.kill_figures(game, owner, groups[victim])
        elif found := board.city_around(game, square):
            game.tell("destroyed", seat=owner, item=found[1].pieces[square], square=square)
            pieces.remove_piece(game, *found, square)

    return deed


def lock(context: EffectContext) -> Deed:
    game, steps = context.game, _interruptible_squares(context)
    owners = {figure.square: seat for seat, player in enumerate(game.players) for figure in player.figures}

    def note(square: Square) -> Message | None:
        if square in steps:
            return say("note-stops-move")
        return _stack_note(game, owners[square], square) if square in owners else None

    square = context.form.square(
        "square",
        # The move's squares and the occupied ones first: they are nearly always what is meant.
        list(dict.fromkeys([*steps, *owners, *context.revealed_squares()])),
        "R8",
        lambda square: no("R8", "no-locked", square=square) if square in game.locked else None,
        note=note,
    )

    def deed() -> None:
        game.locked.append(square)
        game.tell("locked", square=square)
        if any(figure.square == square for figure in movement.under_way(game)):
            game.move = None

    return deed


class _PushWalker(Walker):
    """Routes for pushed figures, which cross free land only, whatever their owner's techs (N4)."""

    def check_step(self, square: Square) -> Refusal | None:
        barred = square in self.table.relics and "pushes_over_relics" not in self.table.ruleset.features  # FF-100
        if barred or square in self.hostile or board.is_water(self.table, square):
            return no("N4", "no-push-there", square=square)
        return super().check_step(square)


def push(context: EffectContext, effect: effects.Push) -> Deed:
    game = context.game
    owners = board.enemy_squares(game, context.seat)
    origin = context.form.square(
        "origin",
        list(owners),
        "N4",
        why=lambda square: no("N4", "no-victim", square=square),
        empty=context.no_target(),
        note=lambda square: _stack_note(game, owners[square], square),
    )
    owner = owners[origin]
    stack = board.figures_at(game, owner, origin)
    paths = context.form.once(
        (origin, effect.steps), lambda: _PushWalker(game, owner, stack).paths(origin, effect.steps)
    )
    no_end = {origin, *game.relics, *closed_squares(game, owner)}
    to = context.form.square(
        "to",
        [square for square in paths if square not in no_end and not board.city_at(game, square)],
        "N4",
        why=lambda square: no("N4", "no-push-there", square=square),
    )
    context.aim_at(owner)

    def deed() -> None:
        game.tell("pushed", seat=owner, items=pieces.kinds(stack), origin=origin, square=to)
        # The path is the card player's to pick, and a scout that passes over a coin can win the game (OPEN-29).
        avoiding_coins = _PushWalker(game, owner, stack)
        avoiding_coins.hostile |= {square for square in paths if square != to and board.icons_at(game, square).coins}
        for square in avoiding_coins.paths(origin, effect.steps).get(to, paths[to])[1:]:
            pieces.shift(stack, square)
            victory.check(game)

    return deed


def relocate(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    origin = context.form.square(
        "origin",
        list(dict.fromkeys(figure.square for figure in game.players[seat].figures)),
        "R9",
        why=lambda square: no("R9", "no-figures-there", square=square),
        empty=context.no_target(),
        note=lambda square: _stack_note(game, seat, square),
    )
    stack, enemies = board.figures_at(game, seat, origin), board.enemy_squares(game, seat)
    walker = Walker(game, seat, stack)

    def check(square: Square) -> Refusal | None:
        if square in enemies or square in game.markers or square == origin or not board.is_water(game, square):
            return no("R9", "no-open-water", square=square)
        if square in walker.closed or square in walker.barred_relics:
            return walker.check_step(square) or walker.check_stop(square)
        return pieces.check_room(game, seat, square, len(stack))

    to = context.form.square(
        "to", [square for square in context.revealed_squares() if board.is_water(game, square)], "R9", check
    )

    def deed() -> None:
        pieces.shift(stack, to)
        for figure in stack:
            figure.moved = figure.held = True
        game.tell("moved", seat=seat, items=pieces.kinds(stack), origin=origin, square=to)

    return deed
