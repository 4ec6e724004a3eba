"""Paying for a resource ability with market tokens, face-down markers and gift cards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from engine.model.actions import joined
from engine.model.catalogue import CARDS, DECK_OF, MARKERS, RESOURCES
from engine.model.state import Game
from engine.model.vocabulary import Gift
from engine.rules import goods

GIFTS = {name: card.effect for name, card in CARDS.items() if isinstance(card.effect, Gift)}
_FACES: dict[str, frozenset[str]] = {
    **{resource: frozenset([resource]) for resource in RESOURCES},
    **{marker: frozenset([marker.partition(".")[2]]) for marker in MARKERS},
    **{name: frozenset(gift.pays_as) for name, gift in GIFTS.items()},
}
_PAYS_AS = _FACES | {
    back: frozenset().union(*(resources for token, resources in _FACES.items() if DECK_OF.get(token) == back))
    for back in {DECK_OF[token] for token in _FACES if token in DECK_OF}
}
"""The resources that each token can pay as. A back stands for every face that it might hide."""


@lru_cache(maxsize=1024)
def _ways(slots: tuple[str, ...], tokens: tuple[str, ...]) -> tuple[str, ...]:
    """Return each distinct selection of the tokens that fills the slots."""

    def fits(chosen: Sequence[str]) -> bool:
        return all(slot == "any" or slot in _PAYS_AS[token] for slot, token in zip(slots, chosen, strict=True))

    selections = dict.fromkeys(combinations(tokens, len(slots)))
    return tuple(
        dict.fromkeys(joined(selection) for selection in selections if any(map(fits, permutations(selection))))
    )


def _tokens(held: Iterable[str]) -> tuple[str, ...]:
    return tuple(token for token in held if token in _PAYS_AS)


def ways_to_pay(game: Game, seat: int, slots: tuple[str, ...]) -> tuple[str, ...]:
    """Return each way in which the seat can pay, with market tokens first and cards last."""
    hand = game.hands[seat]
    return _ways(slots, _tokens([*game.players[seat].resources, *hand.markers, *hand.cards]))


def might_pay(game: Game, seat: int, slots: tuple[str, ...]) -> bool:
    """Return whether the seat might be able to pay, as far as the other seats can tell."""
    return not slots or bool(_ways(slots, _tokens(goods.public_holdings(game, seat).elements())))
