"""What can change hands: trade, culture tokens, market tokens, hut and village markers, and culture cards."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable

from engine.model.catalogue import (
    CARDS,
    CULTURE_DECKS,
    DECK_OF,
    FACES,
    MARKERS,
    MAX_TRADE,
    PERSON_CARDS,
    RESOURCES,
    WONDERS,
)
from engine.model.state import Game, Table
from engine.rules import chance

COUNTED = ("trade", "culture")
BACKS = ("hut", "village", *CULTURE_DECKS)


def is_good(name: str) -> bool:
    """Return whether the name is that of a good, or of the back of one."""
    return name in (*COUNTED, *RESOURCES, *BACKS) or name in MARKERS or name in CARDS


def back(good: str) -> str:
    """Return what the other seats see of a good: its deck if it is face down, or else the good itself."""
    return DECK_OF.get(good, good)


def backs(things: list[str]) -> list[str]:
    """Return the `back` of each good. They are sorted, because their order would hint at the faces."""
    return sorted(map(DECK_OF.get, things, things))


def _counted(amounts: dict[str, int], things: Iterable[str]) -> Counter[str]:
    held: Counter[str] = Counter()
    for good, amount in amounts.items():
        if amount > 0:
            held[good] = amount
    for good in things:
        held[good] = held.get(good, 0) + 1
    return held


def holdings(game: Game, seat: int) -> Counter[str]:
    """Count the seat's goods, by their faces."""
    player, hand = game.players[seat], game.hands[seat]
    things = (*player.resources, *hand.markers, *hand.cards)
    return _counted({"trade": player.trade, "culture": player.culture}, things)


def public_holdings(game: Game, seat: int) -> Counter[str]:
    """Count the seat's goods as the other seats see them."""
    player, hand = game.players[seat], game.hands[seat]
    things = backs(player.resources + hand.markers + hand.cards)
    return _counted({"culture": player.culture, "trade": player.trade}, things)


def _pile(game: Game, seat: int, good: str) -> list[str]:
    if good in RESOURCES:
        return game.players[seat].resources
    if good in PERSON_CARDS:
        return game.hands[seat].people
    return game.hands[seat].markers if good in MARKERS else game.hands[seat].cards


def gain_trade(game: Game, seat: int, amount: int) -> None:
    player = game.players[seat]
    player.trade = min(MAX_TRADE, player.trade + amount)


def give(game: Game, seat: int, good: str) -> None:
    if good == "trade":
        gain_trade(game, seat, 1)
    elif good == "culture":
        game.players[seat].culture += 1
    else:
        insort(_pile(game, seat, good), good)


def take(game: Game, seat: int, good: str) -> None:
    if good == "trade":
        game.players[seat].trade -= 1
    elif good == "culture":
        game.players[seat].culture -= 1
    else:
        _pile(game, seat, good).remove(good)


def take_from_market(game: Game, seat: int, resource: str) -> None:
    game.market[resource] -= 1
    give(game, seat, resource)


def put_away(game: Game, token: str) -> None:
    """Send a spent token or card to the market, the discards or out of the game (RES-4, CARD-4)."""
    if token in RESOURCES:
        game.market[token] += 1
    elif token in CARDS or token in PERSON_CARDS:
        chance.discard(game, token)
    else:
        game.gone.append(token)


def recover(game: Game, seat: int, token: str) -> None:
    """Undo `put_away`, unless the token has since been harvested or shuffled in."""
    pile = game.discards.get(back(token), []) if token in CARDS or token in PERSON_CARDS else game.gone
    if token in RESOURCES and game.market[token]:
        take_from_market(game, seat, token)
    elif token in pile:
        pile.remove(token)
        give(game, seat, token)


def is_resource(token: str) -> bool:
    """Return whether something that was paid counts as a resource: a token, a resource marker or a gift (FF-45)."""
    return token not in PERSON_CARDS and MARKERS.get(token) not in FACES


def losable_coins(table: Table, seat: int) -> list[str]:
    """Return where the seat has coin tokens that can be taken or given away, which excludes wonders (COIN-5)."""
    return [card for card in table.players[seat].tokens if card not in WONDERS]


def add_coin(game: Game, seat: int, card: str) -> None:
    tokens = game.players[seat].tokens
    tokens[card] = tokens.get(card, 0) + 1


def remove_coin(game: Game, seat: int, card: str) -> None:
    tokens = game.players[seat].tokens
    tokens[card] -= 1
    if not tokens[card]:
        del tokens[card]
