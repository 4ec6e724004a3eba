"""Paying for a resource ability with market tokens, face-down markers and gift cards."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations

from engine.model.actions import joined
from engine.model.catalogue import MARKERS, RESOURCES
from engine.model.ruleset import EVERYTHING, Ruleset
from engine.model.state import Game
from engine.model.vocabulary import Gift
from engine.rules import goods
from engine.rules.powers import card_with, traits

GIFTS = {name: card.effect for name, card in EVERYTHING.cards.items() if isinstance(card.effect, Gift)}
PAID_WITH_TWO = "/two for a spy"
"""After an ability's source, the entry of `Player.used` for a spy that was paid with two resources."""


@cache
def _pays_as(ruleset: Ruleset) -> dict[str, frozenset[str]]:
    """Return the resources that each token can pay as. A back stands for every face that it might hide."""
    faces: dict[str, frozenset[str]] = {
        **{resource: frozenset([resource]) for resource in RESOURCES},
        **{marker: frozenset([MARKERS[marker]]) for marker in ruleset.markers if goods.is_resource(marker)},
        **{name: frozenset(GIFTS[name].pays_as) for name in ruleset.cards if name in GIFTS},
    }
    hidden = {back: [faces[token] for token in ruleset.decks[back] if token in faces] for back in goods.BACKS}
    return faces | {back: frozenset().union(*resources) for back, resources in hidden.items() if resources}


@lru_cache(maxsize=1024)
def _ways(ruleset: Ruleset, slots: tuple[str, ...], tokens: tuple[str, ...]) -> tuple[str, ...]:
    """Return each distinct selection of the tokens that fills the slots."""
    pays_as = _pays_as(ruleset)

    def fits(chosen: Sequence[str]) -> bool:
        return all(slot == "any" or slot in pays_as[token] for slot, token in zip(slots, chosen, strict=True))

    selections = dict.fromkeys(combinations(tokens, len(slots)))
    return tuple(
        dict.fromkeys(joined(selection) for selection in selections if any(map(fits, permutations(selection))))
    )


def _ways_with(ruleset: Ruleset, slots: tuple[str, ...], held: Iterable[str]) -> tuple[str, ...]:
    pays_as = _pays_as(ruleset)
    return _ways(ruleset, slots, tuple(filter(pays_as.__contains__, held)))


def ways_to_pay(game: Game, seat: int, slots: tuple[str, ...]) -> tuple[str, ...]:
    """Return each way in which the seat can pay, with market tokens first and cards last."""
    hand, ruleset = game.hands[seat], game.ruleset
    held = game.players[seat].resources + hand.markers + hand.cards
    if len(held) < len(slots):
        return ()
    ways: tuple[str, ...] = ()
    for each in _slots_for(game, seat, slots):
        ways += _ways_with(ruleset, each, held)
    if slots == ("uranium",) and (card := card_with(game, seat, "anything_for_uranium")):
        ways += tuple(joined([card, way]) for way in _ways_with(ruleset, ("any",), held) if way not in ways)
    return ways


def _slots_for(game: Game, seat: int, slots: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Return the lists of resources with which the seat's face-up components let it pay this price (FF-45)."""
    anyone = game.ruleset.traits
    if not (anyone.pays_with_anything or anyone.two_for_a_spy):
        return [slots]
    own, used = traits(game, seat), game.players[seat].used
    if own.pays_with_anything:
        slots = tuple("any" if slot in RESOURCES else slot for slot in slots)
    if own.two_for_a_spy and slots == ("spy",) and not any(mark.endswith(PAID_WITH_TWO) for mark in used):
        return [slots, ("any", "any")]
    return [slots]


def might_pay(game: Game, seat: int, slots: tuple[str, ...]) -> bool:
    """Return whether the seat might be able to pay, as far as the other seats can tell."""
    if not slots:
        return True
    held = list(goods.public_holdings(game, seat).elements())
    return any(_ways_with(game.ruleset, each, held) for each in _slots_for(game, seat, slots))
