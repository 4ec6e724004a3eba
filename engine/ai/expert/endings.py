"""Search the last rounds of a game, for a sooner win of the seat's own or a way to stop a rival's."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from engine.ai.expert import judgement
from engine.ai.expert.playouts import imagined_game, play_rounds
from engine.ai.strong import cities, moves
from engine.ai.strong.analysis import Analysis, ScoredAction
from engine.model.actions import Action
from engine.rules import board, city_actions, prospects
from engine.views import view_of

_NEAR_ROUNDS = 2.5  # the estimate within which a seat's victory is searched for
_ROUNDS = 2  # played out, the present one included
# Tried besides the proposed action. An expansion or a third seat makes playouts dearer, and a game has 10 s a seat.
_OPTIONS, _OPTIONS_WHEN_DEAR = 2, 1
_CITY_ACTIONS = ("build", "build_two", "arts", "harvest", "program")
_OWN_PART_ACTIONS = ("move", "explore", "done")


def improve(analysis: Analysis, proposed: Action, rng: Random) -> Action:
    """Return the proposed action, unless another one wins sooner or stops a rival that would win."""
    view = analysis.view
    if not any(debt.seat == analysis.me and debt.kind == view.phase for debt in view.owed):
        return proposed
    if not _is_searched(analysis, proposed):
        return proposed
    if view.phase == "city" and proposed.kind in _CITY_ACTIONS and _is_near_victory(analysis, analysis.me):
        return _soonest_win(analysis, proposed, rng)
    if view.phase == "movement" and proposed.kind in _OWN_PART_ACTIONS and not view.move:
        return _last_chance(analysis, proposed, rng)
    return proposed


def _is_searched(analysis: Analysis, proposed: Action) -> bool:
    """Tell whether this decision may be searched. With three seats or more endings are long, so only one a phase is.

    That is the last city's action, when nothing else can make up for it, and the first move, when any army can go.
    """
    if len(analysis.rivals) == 1:
        # Scouts move last, and the armies that stayed get their chance again before "done".
        return proposed.fields.get("figures") != "scout"
    if analysis.view.phase == "city":
        return len(city_actions.idle_cities(analysis.view, analysis.me)) == 1
    return not any(figure.moved for figure in analysis.player.figures)


def _is_near_victory(analysis: Analysis, seat: int) -> bool:
    """Tell whether the seat may soon win without a battle, which is all that a playout without moves can show."""
    soon = [victory for victory, left in analysis.rounds_by_victory(seat).items() if left < _NEAR_ROUNDS]
    return bool(soon) and bool(set(soon).intersection(prospects.within_a_round(analysis.view, seat)) - {"military"})


def _soonest_win(analysis: Analysis, proposed: Action, rng: Random) -> Action:
    """Choose the city's action that wins in the earliest round."""
    game = imagined_game(analysis.view, rng)

    def winning_round(action: Action) -> int:
        end = play_rounds(game, analysis.me, action, analysis.style, [analysis.me], _ROUNDS)
        return end.round if end.result and analysis.me in end.result.winners else game.round + _ROUNDS

    if (soonest := winning_round(proposed)) == analysis.view.round:
        return proposed
    city = board.own_city(analysis.view, analysis.me, proposed.fields["city"])
    # A second thing to build seldom changes when the game ends, so only the best action of each kind is tried.
    by_kind = {option[1].kind: option for option in sorted(cities.open_city_actions(analysis, city), key=_points)}
    others = [(winning_round(action), action) for action in _best_legal(analysis, list(by_kind.values()), proposed)]
    return min([(soonest, proposed), *others], key=lambda tried: tried[0])[1]


def _last_chance(analysis: Analysis, proposed: Action, rng: Random) -> Action:
    """Choose an attack or blockade, whatever its risk, if a rival would otherwise win within the next round."""
    near = [rival for rival in analysis.rivals if _is_near_victory(analysis, rival)]
    options = list(_best_legal(analysis, list(moves.attacks_and_blockades(analysis, near)), proposed)) if near else []
    if not options:
        return proposed
    game = imagined_game(analysis.view, rng)

    def chance(action: Action) -> float:
        end = play_rounds(game, analysis.me, action, analysis.style, [analysis.me, *near], _ROUNDS)
        return judgement.chance(view_of(end, None), analysis.me)

    if chance(proposed):
        return proposed
    best, action = max(((chance(action), action) for action in options), key=_points)
    # The seat's other armies stay still in a playout, so the proposed action may be part of a plan that works. But with
    # the last of them there is nothing to lose, even if this one game went badly.
    return action if best or proposed.kind == "done" else proposed


def _points(option: ScoredAction) -> float:
    return option[0]


def _best_legal(analysis: Analysis, options: list[ScoredAction], proposed: Action) -> Iterator[Action]:
    """Yield the few best of the options that are legal, apart from the proposed action."""
    wholes = (analysis.choices.complete(action) for _, action in sorted(options, key=_points, reverse=True))
    most = _OPTIONS_WHEN_DEAR if analysis.view.variants.expansions or len(analysis.rivals) > 1 else _OPTIONS
    return islice((whole for whole in wholes if whole and whole != proposed), most)
