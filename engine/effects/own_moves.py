"""Effects that move their user's own figures, besides their usual move."""

from engine.effects.context import EffectContext
from engine.model import vocabulary as effects
from engine.model.geometry import Square
from engine.model.messages import Refusal, no, require, say
from engine.model.state import Figure
from engine.rules import board, movement, pieces, victory
from engine.rules.forms import Check, Deed
from engine.rules.routes import Walker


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


def double_speed(context: EffectContext) -> Deed:
    game, seat = context.game, context.seat
    require(movement.check_move_may_end(game))
    require(None if movement.yet_to_move(game, seat) else no("MOVE-1", "no-figures-to-move"))

    def deed() -> None:
        game.move = None
        game.players[seat].used.append(movement.DOUBLE_SPEED)

    return deed


def _pick_stack(context: EffectContext, check: Check | None = None) -> tuple[Square, list[Figure]]:
    stacks = pieces.stacks(context.game.players[context.seat].figures)
    origin = context.form.square(
        "origin",
        list(stacks),
        context.source,
        check,
        why=lambda square: no(context.source, "no-figures-there", square=square),
        empty=context.no_target(),
        note=lambda square: say("note-things", items=pieces.kinds(stacks[square])),
    )
    return origin, stacks[origin]


def _lift(context: EffectContext, group: list[Figure], ends: list[Square], use_up_move: bool) -> Deed:
    """Ask for one of `ends` on which the group could end a move, and return the deed that puts it there."""
    game, seat, origin = context.game, context.seat, group[0].square
    walker = Walker(game, seat, group)
    to = context.form.square(
        "to",
        ends,
        context.source,
        lambda square: walker.check_step(square) or walker.check_stop(square),
        why=lambda square: no(context.source, "no-not-a-destination", square=square, source=context.source),
        empty=context.no_target(),
    )

    def deed() -> None:
        pieces.shift(group, to)
        for figure in group if use_up_move else ():
            figure.moved = figure.held = True
        game.tell("moved", seat=seat, items=pieces.kinds(group), origin=origin, square=to)

    return deed


def regroup(context: EffectContext) -> Deed:
    origin, stack = _pick_stack(context)
    groups = pieces.groups_of(stack)
    group = groups[context.form.pick("figures", list(groups), context.source)]
    others = [square for square in pieces.stacks(context.game.players[context.seat].figures) if square != origin]
    return _lift(context, group, others, use_up_move=False)


def cross_the_edge(context: EffectContext) -> Deed:
    game = context.game
    edge = context.form.once("edge", lambda: board.outer_edge_of(game))
    _, stack = _pick_stack(context, lambda at: None if at in edge else no(context.source, "no-not-on-edge", square=at))
    ends = [square for square in context.revealed_squares() if square in edge and board.is_empty(game, square)]
    return _lift(context, stack, ends, use_up_move=True)
