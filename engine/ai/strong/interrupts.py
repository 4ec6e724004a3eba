"""Answering another seat's play."""

from collections.abc import Iterator

from engine.ai.strong import attacks, cards
from engine.ai.strong.analysis import CAPITAL_STAKE, CITY_STAKE, Idea, Outlook
from engine.ai.strong.battle_estimate import chance, might
from engine.effects.dispatch import effect_of
from engine.model import vocabulary as effects
from engine.model.actions import Action
from engine.model.catalogue import WONDERS, Icons
from engine.model.steps import Announced, Arts, Leg, Produce, Use
from engine.rules import battle, board, movement, pieces, yields

_WELCOME = effects.Gift | effects.Trade
"""Effects that are aimed at a seat and do it good."""


def respond(outlook: Outlook) -> Action:
    window = outlook.view.steps[-1]
    assert isinstance(window, Announced)
    ideas: list[Idea] = []
    for action, effect, price in cards.held(outlook):
        for gain, fields in _answers(outlook, window, effect):
            if gain > price and (paid := cards.cheapest(outlook, Action(action.kind, action.fields | fields))):
                ideas.append((gain - price - paid[0], paid[1]))
    return outlook.first_legal(ideas) or Action("pass")


def consent(outlook: Outlook) -> Action:
    window = outlook.view.steps[-1]
    assert isinstance(window, Announced) and isinstance(window.play, Use)
    welcome = isinstance(effect_of(window.play), _WELCOME)
    return Action("consent", {"answer": "allow" if welcome else "forbid"})


def _answers(outlook: Outlook, window: Announced, effect: effects.Effect) -> Iterator[cards.Aim]:
    play = window.play
    if not isinstance(play, Leg):
        if isinstance(effect, effects.Cancel):
            yield _cancelling(outlook, window), {}
        return
    group = movement.under_way(outlook.view)
    armies = sum(figure.kind == "army" for figure in group)
    danger = _danger(outlook, window.seat, play, armies)
    for at in movement.halts(outlook.view, play) if danger else ():
        if isinstance(effect, effects.Lock):
            yield 0.7 * danger, {"square": at}
        elif isinstance(effect, effects.Kill):
            for name, killed in pieces.groups_of(group, effect.figures).items():
                left = _danger(outlook, window.seat, play, armies - name.count("army"))
                gain = danger - left + attacks.ARMY * len(killed) * outlook.spite(window.seat)
                yield gain, {"square": at, "victim": name}


def _danger(outlook: Outlook, mover: int, leg: Leg, armies: int) -> float:
    """What the seat stands to lose if this move arrives with so many armies."""
    view, me, at = outlook.view, outlook.me, leg.path[-1]
    if not armies or leg.sacrifice_for:
        return 0
    attacker = might(view, mover, armies)
    if found := board.city_at(view, at):
        owner, city = found
        # Any capital that falls ends the game for everyone.
        ours = owner == me or (city.capital and owner != mover and not outlook.cautious)
        stake = CAPITAL_STAKE if city.capital else CITY_STAKE
        return ours * stake * chance(attacker, might(view, owner, 1, city))
    if not (own := board.figures_at(view, me, at)):
        return 0
    guards = battle.armies_at(view, me, at)
    lost = attacks.LOOT + guards * attacks.ARMY + (len(own) - guards) * attacks.SCOUT
    return lost * (chance(attacker, might(view, me, guards)) if guards else 1)


def _cancelling(outlook: Outlook, window: Announced) -> float:
    view, rival, play = outlook.view, window.seat, window.play
    if isinstance(play, Use) and outlook.me in play.targets:
        effect = effect_of(play)
        if isinstance(effect, effects.SwapTechs):
            return 0 if outlook.cautious else 10 * outlook.spite(rival) - 12
        return 0 if isinstance(effect, _WELCOME) else CITY_STAKE if isinstance(effect, effects.Nuke) else 12
    if outlook.cautious:
        return 0
    if isinstance(play, Use):
        coin = isinstance(effect_of(play), effects.Coin)
        return outlook.harm(rival, Icons(coins=1)) if coin else 4 * outlook.spite(rival)
    if isinstance(play, Arts):
        amount = yields.culture(view, rival, board.own_city(view, rival, play.city))
        return amount * (2.3 if outlook.path_of(rival) == "culture" else 1) * outlook.spite(rival)
    grand = isinstance(play, Produce) and any(order.item in WONDERS for order in play.orders)
    besieged = outlook.path == "military" and rival == outlook.victim and isinstance(play, Produce)
    return (16 if grand else 7) * outlook.spite(rival) + 4 * besieged
