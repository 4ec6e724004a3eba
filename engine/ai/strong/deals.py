"""Answering offers."""

from engine.ai.strong import techs, values
from engine.ai.strong.analysis import Outlook
from engine.model.actions import Action
from engine.model.catalogue import MAX_TRADE
from engine.model.state import Offer
from engine.rules import goods

_GLUT = 0.8  # what each further token or card is worth, of the one before
_CLOSE = 2.5  # rounds from winning: such a rival gets nothing


def answer_offer(outlook: Outlook) -> Action | None:
    """Accepts a deal that leaves it no worse off. A promise binds nobody, so it counts for nothing."""
    for deal in outlook.view.offers:
        if deal.partner == outlook.me and not deal.accepted:
            return _acceptance(outlook, deal) or Action("decline", {"offer": deal.id})
    return None


def _acceptance(outlook: Outlook, deal: Offer) -> Action | None:
    if outlook.cautious or (deal.want and outlook.rounds_left(deal.seat) < _CLOSE):
        return None
    action = Action("accept", {"offer": deal.id})
    if not outlook.choices.possible(action):
        return None
    paid = [good for good in deal.want if good not in outlook.view.deck_sizes]
    while asked := outlook.choices.values(action):
        paid.append(min(asked[1], key=lambda good: values.good(outlook, good, held=True)))
        action = action.with_(asked[0], paid[-1])
    tokens = [good for good in deal.give if good not in goods.COUNTED]
    prices = sorted((values.good(outlook, good) for good in tokens), reverse=True)
    gain = deal.give.count("culture") * outlook.culture + sum(price * _GLUT**n for n, price in enumerate(prices))
    gain -= sum(values.good(outlook, good, held=True) for good in paid if good != "trade")
    trade = min(MAX_TRADE - outlook.player.trade, deal.give.count("trade") - paid.count("trade"))
    flat = trade * outlook.prices.trade
    gain += flat if trade >= 0 else min(flat, -techs.trade_cost(outlook, -trade))
    return action if gain >= 0 else None
