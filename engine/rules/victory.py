"""The four victories."""

from typing import NoReturn

from engine.model.catalogue import COINS_TO_WIN, TRACK, WONDERS
from engine.model.state import Game, Result, Table, Victory
from engine.rules import yields

_TRACK_END = len(TRACK)


class GameOver(Exception):
    """Unwinds whatever was being played: the game ends the instant it is won (WIN-5)."""


def end(game: Game, winners: list[int], victory: Victory | None) -> NoReturn:
    """Record the result, and raise `GameOver`."""
    game.result = Result(winners, victory)
    if victory:
        game.tell("won", seats=[str(seat) for seat in winners], count=len(winners), victory=f"victory-{victory}")
    else:
        game.tell("learning-game-over")
    raise GameOver


def achieved(table: Table, seat: int) -> Victory | None:
    """Return the culture, tech or economic victory whose condition the seat meets, or None."""
    player = table.players[seat]
    if player.track == _TRACK_END:
        return "culture"
    if not table.ruleset.winning_techs.isdisjoint(player.techs):
        return "tech"
    return "economic" if yields.coins(table, seat) >= COINS_TO_WIN else None


def _contenders(table: Table) -> list[int]:
    """Return, in turn order, the seats that might have `achieved` a victory. Mostly a quick look rules them all out."""
    seats, winning_techs = yields.might_have_coins(table, COINS_TO_WIN), table.ruleset.winning_techs
    for seat, player in enumerate(table.players):
        if player.track == _TRACK_END or not winning_techs.isdisjoint(player.techs):
            seats.append(seat)
    return [seat for seat in table.order() if seat in seats] if seats else []


def check(game: Game) -> None:
    """End the game if a seat has won, or under the advanced tie-breaker announce the final turn.

    This is called after every step, placement, advance and token (OPEN-29). Turn order breaks ties (OPEN-28).
    """
    for seat in _contenders(game):
        if victory := achieved(game, seat):
            if not game.variants.tie_breaker:
                end(game, [seat], victory)
            if "victory" not in game.players[seat].used:
                game.players[seat].used.append("victory")
                game.tell("final-turn", seat=seat, victory=f"victory-{victory}")


def score(table: Table, seat: int) -> int:
    """Return the seat's score for the advanced tie-breaker (WIN-8)."""
    player = table.players[seat]
    wonders = sum(piece in WONDERS for city in player.cities for piece in city.pieces.values())
    return len(player.techs) + player.track + yields.coins(table, seat) + wonders


def end_of_turn(game: Game) -> None:
    """Score the victories that still stand under the advanced tie-breaker (OPEN-30), and end the game if any does."""
    scores = {seat: score(game, seat) for seat in _contenders(game) if achieved(game, seat)}
    for seat, points in scores.items():
        game.tell("scored", seat=seat, points=points)
    if scores:
        winners = [seat for seat, points in scores.items() if points == max(scores.values())]
        end(game, winners, achieved(game, winners[0]))
