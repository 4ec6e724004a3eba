"""Effects that kill, move or hold figures. Those that answer a move can catch it at one of its steps."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.catalogue import PEOPLE
from engine.model.geometry import Square
from engine.model.messages import Message, Refusal, Refused, no, require, say
from engine.model.state import Figure, Table
from engine.model.steps import Leg
from engine.rules import board, movement, pieces, victory
from engine.rules.forms import Deed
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
    victims: dict[Square, tuple[int, list[Figure]]] = {}
    for at, rival in (owners | board.enemy_squares(game, context.seat)).items():
        arriving = [figure for figure in moving if at in steps and figure.square != at]
        victims[at] = rival, sorted([*arriving, *board.figures_at(game, rival, at)], key=precedence)
    people = {
        square: owner
        for owner, city in board.cities(game)
        for square, piece in city.pieces.items()
        if effect.whole_square and owner != context.seat and piece in PEOPLE
    }

    def note(square: Square) -> Message:
        if square in victims:
            return say("note-theirs", other=victims[square][0], items=pieces.kinds(victims[square][1]))
        return say("note-theirs", other=people[square], items=[board.piece_at(game, square) or ""])

    square = context.form.square(
        "square",
        list({**victims, **people}),
        "N3",
        context.range_check(effect.range),
        why=lambda square: no("N3", "no-victim", square=square),
        empty=context.no_target(),
        note=note,
    )
    groups = pieces.groups_of(victims[square][1], effect.figures) if square in victims else {}
    victim = context.form.pick("victim", [*groups, *(["great_person"] if square in people else [])], "N3")
    owner = victims[square][0] if victim in groups else people[square]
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
        if square in self.hostile or board.is_water(self.table, square):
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
    to = context.form.square(
        "to",
        [
            square
            for square in paths
            if square != origin and not board.city_at(game, square) and square not in game.relics
        ],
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

    def check(square: Square) -> Refusal | None:
        if square in enemies or square in game.markers or square == origin or not board.is_water(game, square):
            return no("R9", "no-open-water", square=square)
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


def _pick_lone_figure(context: EffectContext) -> Figure:
    """Ask for one of the user's figures, and whether it is one that has moved where that makes a difference."""
    game, seat, form = context.game, context.seat, context.form
    stacks = pieces.stacks(figure for figure in game.players[seat].figures if not figure.held)

    def why(square: Square) -> Refusal:
        held = board.figures_at(game, seat, square)
        return no("E2", "no-figures-held" if held else "no-figures-there", square=square)

    origin = form.square(
        "origin",
        list(stacks),
        "E2",
        lambda square: no("R8", "no-locked", square=square) if square in game.locked else None,
        why=why,
        empty=context.no_target(),
        note=lambda square: say("note-things", items=pieces.kinds(stacks[square])),
    )
    kind = form.pick("figure", sorted({figure.kind for figure in stacks[origin]}), "E2")
    alike = {"moved" if each.moved else "unmoved": each for each in stacks[origin] if each.kind == kind}
    if len(alike) == 1:
        return next(iter(alike.values()))
    return alike[form.pick("which", list(alike), "E2", label=lambda which: say(f"label-{which}-figure"))]


def extra_move(context: EffectContext, effect: effects.ExtraMove) -> Deed:
    game, seat = context.game, context.seat
    require(movement.check_move_may_end(game))
    figure = _pick_lone_figure(context)
    origin, walker = figure.square, Walker(game, seat, [figure])
    paths = context.form.once((figure.id, effect.steps), lambda: walker.paths(origin, effect.steps))
    to = context.form.square(
        "to",
        list(paths)[1:],
        "E2",
        lambda square: board.check_empty(game, square) or walker.check_stop(square),
        why=lambda square: walker.why_unreachable(origin, square, effect.steps),
        note=lambda square: say("note-steps", steps=len(paths[square]) - 1, terrain=board.terrain(game, square)),
    )

    def deed() -> None:
        game.move = None  # no card is played in the middle of a move (WW-86)
        game.tell("moved", seat=seat, items=[figure.kind], origin=origin, square=to)
        for square in paths[to][1:]:
            if square not in walker.hostile:
                pieces.shift([figure], square)
                victory.check(game)

    return deed
