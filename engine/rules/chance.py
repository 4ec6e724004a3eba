"""Decks and luck. Each use counts itself in `Game.exposed`, which closes undo."""

from collections.abc import Sequence
from random import Random

from engine.model.catalogue import DECK_OF
from engine.model.state import Game


def stream(game: Game, purpose: str, seat: int | None = None) -> Random:
    """Return the next generator for this purpose and seat, so that acting in another order draws the same."""
    key = purpose if seat is None else f"{purpose}/{seat}"
    game.rolls[key] = game.rolls.get(key, 0) + 1
    game.exposed += 1
    return Random(f"{game.seed}/{key}/{game.rolls[key]}")


def blind_pick(game: Game, purpose: str, seat: int, things: Sequence[str], count: int = 1) -> list[str]:
    """Return `count` of the things at random, or all of them if there are fewer. Their order has no effect."""
    return sorted(stream(game, purpose, seat).sample(sorted(things), min(count, len(things))))


def left_in(game: Game, deck: str) -> int:
    """Return how many cards can still be drawn, counting the discards that would be shuffled in."""
    return len(game.decks[deck]) + len(game.discards.get(deck, ()))


def draw(game: Game, deck: str) -> str | None:
    """Draw the top card, shuffling the discards into an empty deck first. Return None if there is no card."""
    if not game.decks[deck] and game.discards.get(deck):
        game.decks[deck] = sorted(game.discards.pop(deck))
        stream(game, f"shuffle {deck}").shuffle(game.decks[deck])
        game.tell("reshuffled", deck=deck)
    if not game.decks[deck]:
        return None
    game.exposed += 1
    return game.decks[deck].pop()


def discard(game: Game, card: str) -> None:
    game.discards.setdefault(DECK_OF[card], []).append(card)
