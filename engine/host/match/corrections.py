"""Adds or removes goods and pieces by hand, for when the table disagrees with the bot."""

from engine import invariants, referee
from engine.host.match.state import Correction
from engine.model.catalogue import FIGURES, PEOPLE, RESOURCES, WALLS
from engine.model.messages import Event, Refused, cannot, require
from engine.model.ruleset import Ruleset
from engine.model.state import SHEET, Game, copy
from engine.model.steps import Part, Together
from engine.rules import board, goods, pieces, production
from engine.rules.routes import Walker

COUNTED = (*goods.COUNTED, "coins", *RESOURCES)


def correctable(ruleset: Ruleset) -> tuple[str, ...]:
    """List all that can be added or removed."""
    return (*COUNTED, *FIGURES, *ruleset.buildings, WALLS, *PEOPLE)


def corrected(game: Game, correction: Correction) -> tuple[Game, list[Event]]:
    """Return a corrected copy of the game and the events that follow. Refuse if it would break an invariant."""
    if not isinstance(game.steps[-1], Part | Together):
        raise Refused(cannot("no-correcting-now"))
    if correction.thing not in correctable(game.ruleset) or not correction.amount:
        raise Refused(cannot("no-bad-correction"))
    game = copy(game)
    for _ in range(abs(correction.amount)):
        (_change_count if correction.thing in COUNTED else _change_piece)(game, correction, correction.amount > 0)
    game.news.clear()
    events = referee.settle(game)
    if invariants.broken(game):
        raise Refused(cannot("no-bad-correction"))
    return game, events


def _change_count(game: Game, correction: Correction, adding: bool) -> None:
    """Add or remove one of something that is counted."""
    seat, thing, player = correction.seat, correction.thing, game.players[correction.seat]
    if not adding and not (player.tokens if thing == "coins" else goods.holdings(game, seat)[thing]):
        raise Refused(cannot("no-does-not-hold", seat=seat, item=thing))
    if thing == "coins" and adding:
        goods.add_coin(game, seat, SHEET)
    elif thing == "coins":
        goods.remove_coin(game, seat, SHEET if SHEET in player.tokens else next(iter(player.tokens)))
    elif thing == "trade" and adding:
        player.trade += 1  # past the dial's end is refused, not lost
    else:
        (goods.give if adding else goods.take)(game, seat, thing)
        if thing in RESOURCES:
            game.market[thing] -= 1 if adding else -1


def _change_piece(game: Game, correction: Correction, adding: bool) -> None:
    """Add or remove one of something that stands on a square."""
    seat, thing, square = correction.seat, correction.thing, correction.square
    if not square:
        raise Refused(cannot("no-correction-needs-square", item=thing))
    require(board.check_revealed(game, square))
    missing = Refused(cannot("no-piece-there", seat=seat, item=thing, square=square))
    if thing in FIGURES:
        there = [figure for figure in board.figures_at(game, seat, square) if figure.kind == thing]
        if adding:
            require(Walker(game, seat, []).check_stop(square))
            pieces.add_figure(game, seat, thing, square)
        elif there:
            pieces.remove_figures(game, seat, there[:1])
        else:
            raise missing
        return
    found = (board.city_at if thing == WALLS else board.city_around)(game, square)
    if not found or found[0] != seat:
        raise Refused(cannot("no-bad-correction"))
    city = found[1]
    if not adding and not (city.walls if thing == WALLS else city.pieces.get(square) == thing):
        raise missing
    if thing == WALLS:
        city.walls = adding
    elif not adding:
        pieces.remove_piece(game, seat, city, square)
    else:
        require(production.check_site(game, seat, city, thing, square))
        if thing in PEOPLE:
            # From what all can see: asking the pool for one would tell what it holds.
            source = next((pile for pile in (game.players[seat].reserve, game.gone) if thing in pile), None)
            if source is None:
                raise Refused(cannot("no-bad-correction"))
            source.remove(thing)
        pieces.place_piece(game, seat, city, thing, square)
