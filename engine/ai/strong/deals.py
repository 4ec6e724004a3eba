"""Accept or decline the deals that other seats offer."""

from engine.ai.strong import techs, values
from engine.ai.strong.analysis import Analysis
from engine.model.actions import Action
from engine.model.catalogue import MAX_TRADE
from engine.model.state import Offer
from engine.rules import goods

_FURTHER_GOOD_DISCOUNT = 0.8  # each further token or card counts for this share of the one before
_NEAR_WIN_ROUNDS = 2.5  # a rival within this many rounds of winning is given nothing


def answer_offer(analysis: Analysis) -> Action | None:
    """Accept a waiting offer if it leaves the seat no worse off, or decline it. Return None if there is none.

    A promise binds nobody, so it counts for nothing.
    """
    for deal in analysis.view.offers:
        if deal.partner == analysis.me and not deal.accepted:
            return _accept_if_fair(analysis, deal) or Action("decline", {"offer": deal.id})
    return None


def _accept_if_fair(analysis: Analysis, deal: Offer) -> Action | None:
    if analysis.cautious or (deal.want and analysis.rounds_left(deal.seat) < _NEAR_WIN_ROUNDS):
        return None
    action = Action("accept", {"offer": deal.id})
    if not analysis.choices.possible(action):
        return None
    paid = [good for good in deal.want if good not in analysis.view.deck_sizes]
    while asked := analysis.choices.values(action):
        paid.append(min(asked[1], key=lambda good: values.good_value(analysis, good, held=True)))
        action = action.with_(asked[0], paid[-1])
    tokens = [good for good in deal.give if good not in goods.COUNTED]
    prices = sorted((values.good_value(analysis, good) for good in tokens), reverse=True)
    gain = deal.give.count("culture") * analysis.culture_value + sum(
        price * _FURTHER_GOOD_DISCOUNT**n for n, price in enumerate(prices)
    )
    gain -= sum(values.good_value(analysis, good, held=True) for good in paid if good != "trade")
    trade = min(MAX_TRADE - analysis.player.trade, deal.give.count("trade") - paid.count("trade"))
    flat = trade * analysis.prices.trade
    gain += flat if trade >= 0 else min(flat, -techs.trade_cost(analysis, -trade))
    return action if gain >= 0 else None
