"""Decide whether to interrupt or allow another seat's play."""

from collections.abc import Iterator

from engine.ai.strong import attacks, cards
from engine.ai.strong.analysis import Analysis, ScoredAction
from engine.ai.strong.battle_estimate import estimate_battle, win_chance
from engine.ai.strong.threats import CAPITAL_VALUE, CITY_VALUE
from engine.effects.dispatch import effect_of
from engine.model import vocabulary as effects
from engine.model.actions import Action
from engine.model.catalogue import WONDERS
from engine.model.components import Icons
from engine.model.steps import Announced, Arts, Leg, Produce, Program, Use
from engine.rules import battle, board, movement, pieces, yields

_HELPFUL_EFFECTS = effects.Gift | effects.Trade
"""These effects help the seat that they are aimed at."""


def choose_response(analysis: Analysis) -> Action:
    """Choose the interrupt that gains most over its cost, or pass."""
    window = analysis.view.steps[-1]
    assert isinstance(window, Announced)
    options: list[ScoredAction] = []
    for action, effect, price in cards.cards_and_abilities(analysis):
        for gain, fields in _interrupt_targets(analysis, window, effect):
            if gain > price and (paid := cards.cheapest_payment(analysis, Action(action.kind, action.fields | fields))):
                options.append((gain - price - paid[0], paid[1]))
    return analysis.best_legal(options) or Action("pass")


def choose_consent(analysis: Analysis) -> Action:
    """Allow a play that helps its target, and forbid any other."""
    window = analysis.view.steps[-1]
    assert isinstance(window, Announced) and isinstance(window.play, Use)
    helpful = isinstance(effect_of(window.play), _HELPFUL_EFFECTS)
    return Action("consent", {"answer": "allow" if helpful else "forbid"})


def _interrupt_targets(analysis: Analysis, window: Announced, effect: effects.Effect) -> Iterator[cards.ScoredTarget]:
    play = window.play
    if not isinstance(play, Leg):
        if isinstance(effect, effects.Cancel):
            yield _cancel_value(analysis, window), {}
        return
    group = movement.under_way(analysis.view)
    armies = sum(figure.kind == "army" for figure in group)
    danger = _expected_loss(analysis, window.seat, play, armies)
    for at in movement.halts(analysis.view, play) if danger else ():
        if isinstance(effect, effects.Lock):
            yield 0.7 * danger, {"square": at}
        elif isinstance(effect, effects.Kill):
            for name, killed in pieces.groups_of(group, effect.figures).items():
                left = _expected_loss(analysis, window.seat, play, armies - name.count("army"))
                gain = danger - left + attacks.ARMY_VALUE * len(killed) * analysis.harm_weight(window.seat)
                yield gain, {"square": at, "victim": name}


def _expected_loss(analysis: Analysis, mover: int, leg: Leg, armies: int) -> float:
    """Return what the seat expects to lose if this move arrives with `armies`."""
    view, me, at = analysis.view, analysis.me, leg.path[-1]
    if not armies or leg.sacrifice_for:
        return 0

    def chance() -> float:
        return win_chance(*estimate_battle(view, mover, at, armies, leg.path[0]))

    if found := board.city_at(view, at):
        owner, city = found
        # Any capital that falls ends the game for everyone.
        ours = owner == me or (city.capital and owner != mover and not analysis.cautious)
        stake = CAPITAL_VALUE if city.capital else CITY_VALUE
        return stake * chance() if ours else 0
    if not (own := board.figures_at(view, me, at)):
        return 0
    guards = battle.armies_at(view, me, at)
    lost = attacks.LOOT_VALUE + guards * attacks.ARMY_VALUE + (len(own) - guards) * attacks.SCOUT_VALUE
    return lost * (chance() if guards else 1)


def _cancel_value(analysis: Analysis, window: Announced) -> float:
    view, rival, play = analysis.view, window.seat, window.play
    if isinstance(play, Use) and analysis.me in play.targets:
        effect = effect_of(play)
        if isinstance(effect, effects.SwapTechs):
            return 0 if analysis.cautious else 10 * analysis.harm_weight(rival) - 12
        return 0 if isinstance(effect, _HELPFUL_EFFECTS) else CITY_VALUE if isinstance(effect, effects.Nuke) else 12
    if analysis.cautious:
        return 0
    if isinstance(play, Use):
        coin = isinstance(effect_of(play), effects.Coin)
        return analysis.harm_value(rival, Icons(coins=1)) if coin else 4 * analysis.harm_weight(rival)
    if isinstance(play, Arts):
        amount = yields.culture(view, rival, board.own_city(view, rival, play.city))
        return amount * (2.3 if analysis.path_of(rival) == "culture" else 1) * analysis.harm_weight(rival)
    if isinstance(play, Program):
        return 4 * analysis.harm_weight(rival)
    builds_wonder = isinstance(play, Produce) and any(order.item in WONDERS for order in play.orders)
    target_builds = analysis.path == "military" and rival == analysis.conquest_target and isinstance(play, Produce)
    return (16 if builds_wonder else 7) * analysis.harm_weight(rival) + 4 * target_builds
