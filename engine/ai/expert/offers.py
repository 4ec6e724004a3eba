"""Find a simple swap by which `expert` and a partner both gain, and tell when one is no longer worth keeping open."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from engine.ai.agent import Seat
from engine.ai.battle_sampling import pays_as
from engine.ai.strong import values
from engine.ai.strong.analysis import Analysis
from engine.model.actions import Action
from engine.model.catalogue import MAX_TRADE, RESOURCES
from engine.model.state import NONE, Hand, Offer, Player, View
from engine.rules import goods, prospects
from engine.views import imagine

_MOST = {"trade": 6, "culture": 4}  # on one side of a swap
_LEAST_GAIN = 2.0  # in points, for each side
_LEAST_USE = 3.0  # a resource that is worth less has no use
_LEAST_SHARE = 0.5  # of the partner's gain, which is a rival's after all
_TRADE_FACTOR = 2.0  # on its usual price, since it changes hands just before research and may decide a tech's level
_NEAR_WIN_ROUNDS = 3.5  # a round more than `strong` allows, since the deal settles in the next
_PAUSE_ROUNDS = 3  # for which a partner is not asked again about the goods of an offer that came to nothing


class Swap(NamedTuple):
    """One kind of good for another. Goods are listed one entry a piece."""

    partner: int
    give: list[str]
    want: list[str]


def choose_offer(seat: Seat, partners: Iterable[int], refused: Sequence[tuple[int, Offer]] = ()) -> Action | None:
    """Return the offer to one of these partners that shares the largest gain, or None if none is worth making.

    `refused` has the seat's earlier offers that came to nothing, each with its round.
    """
    own = Analysis(seat)  # by `strong`'s weights, like the partner's side, so that the two gains can be compared
    # Nobody would help a seat that is about to win.
    if any(deal.seat == own.me for deal in own.view.offers) or _is_near_victory(own, own.me):
        return None
    scored = []
    for partner in (partner for partner in partners if not _is_near_victory(own, partner)):
        theirs = _public_analysis(own.view, partner)
        for swap in _swaps(own, theirs):
            gain, their_gain = _gain(own, swap.give, swap.want), _gain(theirs, swap.want, swap.give)
            fair = min(gain, their_gain) >= _LEAST_GAIN and gain >= _LEAST_SHARE * their_gain
            if fair and not any(_repeats(swap, deal, own.view.round - made_in) for made_in, deal in refused):
                scored.append((gain * their_gain, swap))
    return seat.choices.complete(_as_action(max(scored)[1])) if scored else None


def choose_withdrawal(seat: Seat) -> Action | None:
    """Return the withdrawal of an offer of the seat's that should not stand, if there is one."""
    for deal in seat.view.offers:
        if deal.seat == seat.number and not _should_stand(Analysis(seat), deal):
            return Action("withdraw", {"offer": deal.id})
    return None


def _should_stand(own: Analysis, deal: Offer) -> bool:
    """Tell whether to keep an offer. Once it is accepted, a change in what the goods are worth is no reason not to."""
    held = _public_goods(own.player) + Counter(own.hand.markers) + Counter(trade=own.income)  # collected first
    if Counter(deal.give) - held or _is_near_victory(own, deal.partner):
        return False
    can_accept = not Counter(deal.want) - _public_goods(own.view.players[deal.partner])
    return deal.accepted or (can_accept and _can_spare(own, deal.give[0]) and _gain(own, deal.give, deal.want) > 0)


def _can_spare(own: Analysis, good: str) -> bool:
    """Tell whether the seat can part with a good: any but a resource that one of its techs is about to use."""
    return good in goods.COUNTED or values.good_value(own, good, held=True) < _LEAST_USE


def _is_near_victory(own: Analysis, seat: int) -> bool:
    return own.rounds_left(seat) < _NEAR_WIN_ROUNDS or bool(prospects.within_a_round(own.view, seat))


def _public_analysis(view: View, seat: int) -> Analysis:
    """Analyse the position for another seat, as if it had no face-down card or marker."""
    game = imagine(view, Random(0))
    game.hands[seat] = Hand(units=game.hands[seat].units)
    return Analysis(Seat(game, seat))


def _public_goods(player: Player) -> Counter[str]:
    return Counter(player.resources) + Counter(trade=player.trade, culture=player.culture)


def _swaps(own: Analysis, theirs: Analysis) -> Iterator[Swap]:
    """Yield each swap of a resource, some trade or some culture for another of those."""
    markers = [marker for marker in own.hand.markers if _kind(marker) in RESOURCES]
    ours = [[token] for token in dict.fromkeys([*own.player.resources, *markers]) if _can_spare(own, token)]
    wanted = [[token] for token in dict.fromkeys(theirs.player.resources)]
    for give, want in product([*ours, *_amounts(own)], [*wanted, *_amounts(theirs)]):
        if _kind(give[0]) != _kind(want[0]):
            yield Swap(theirs.me, give, want)


def _amounts(payer: Analysis) -> list[list[str]]:
    """List the amounts that a seat has now and will have when the deal settles, by when research has used its trade."""
    held = {"trade": min(payer.player.trade, payer.income), "culture": payer.player.culture}
    return [[good] * count for good, most in _MOST.items() for count in range(1, min(most, held[good]) + 1)]


def _kind(good: str) -> str:
    """Return the resource on a marker, and any other good as it is."""
    return pays_as(good)[0]


def _gain(analysis: Analysis, given: list[str], taken: list[str]) -> float:
    """Return what a seat gains by a swap. A resource is worth what its techs can do with it."""
    overflow = max(0, taken.count("trade") + min(analysis.income, MAX_TRADE) - MAX_TRADE)
    return _value(analysis, taken[overflow:]) - _value(analysis, given, held=True)


def _value(analysis: Analysis, lot: list[str], held: bool = False) -> float:
    return sum(values.good_value(analysis, good, held) * (_TRADE_FACTOR if good == "trade" else 1) for good in lot)


def _repeats(swap: Swap, deal: Offer, rounds_ago: int) -> bool:
    """Tell whether a swap has the terms of an earlier offer, or shares goods other than trade with a recent one."""
    if swap.partner != deal.partner:
        return False
    shared = set(map(_kind, [*swap.give, *swap.want])) & set(map(_kind, [*deal.give, *deal.want])) - {"trade"}
    return (swap.give, swap.want) == (deal.give, deal.want) or (rounds_ago <= _PAUSE_ROUNDS and bool(shared))


def _as_action(swap: Swap) -> Action:
    """Return the offer, with the face of a marker shown so that the partner can judge it."""
    fields = {"partner": str(swap.partner), **({"show": "shown"} if goods.back(swap.give[0]) != swap.give[0] else {})}
    for side, lot in (("give", swap.give), ("want", swap.want)):
        fields |= {f"{side}1": lot[0], f"{side}1_count": str(len(lot)), f"{side}2": NONE}
    return Action("offer", fields)
