"""Choose when `easy` turns up a great person card, invests a coin or disbands a figure."""

from random import Random

from engine.ai.agent import Seat
from engine.ai.easy.heuristics import first_legal, square_value
from engine.model.actions import Action
from engine.model.catalogue import CARAVAN, FORTIFICATION, INVESTMENTS, PERSON_CARDS
from engine.model.geometry import steps_apart
from engine.rules import board, cities, yields

_COINS_WORTH_KEEPING = 7  # from this many on, the economic victory is in sight
_INVESTING_CHANCE = 0.3
_SPARE_ARMIES = 3
_THREAT_STEPS = 4
_POOR_SQUARE = 2


def choose_aside(seat: Seat) -> Action | None:
    """Turn up each kept card as soon as it works, and have one that can go first do so in City Management."""
    hand = seat.view.hand
    assert hand
    asides = [Action("turn_up", {"card": card}) for card in hand.people if PERSON_CARDS[card].kept]
    asides += [
        Action("instruct", {"card": card, "when": "city"})
        for card in hand.people
        if PERSON_CARDS[card].traits.goes_first and card not in hand.instructions
    ]
    return first_legal(seat, asides)


def choose_investment(seat: Seat, rng: Random) -> Action | None:
    """Now and then invest one of a few coins, on a card that is short of its first level if there is one."""
    view, player = seat.view, seat.view.players[seat.number]
    if not (view.ruleset.investments and player.tokens) or yields.coins(view, seat.number) >= _COINS_WORTH_KEEPING:
        return None
    begun = [name for name, markers in player.investments.items() if markers < min(INVESTMENTS[name])]
    if begun:
        return seat.choices.complete(Action("invest", {"investment": begun[0]}), rng)
    return seat.choices.complete(Action("invest"), rng) if rng.random() < _INVESTING_CHANCE else None


def choose_disbanding(seat: Seat) -> Action | None:
    """Give up a spare army for a city that an enemy is near, or a scout with nothing to found and little to send."""
    view, me = seat.view, seat.number
    if "disbanding" not in view.ruleset.features or view.move:
        return None
    player, enemies = view.players[me], board.enemy_squares(view, me)
    armies = [figure for figure in player.figures if figure.kind == "army"]
    settled = len(player.cities) > 2 and cities.check_city_limit(view, me)
    idle = [each for each in player.figures if each.kind == "scout" and square_value(view, each.square) < _POOR_SQUARE]
    ways = []
    for city in (city for city in player.cities if not city.marker):
        threatened = any(steps_apart(at, city.square) <= _THREAT_STEPS for at in enemies)
        spare = [(army, FORTIFICATION) for army in armies if threatened and len(armies) >= _SPARE_ARMIES]
        spare += [(scout, CARAVAN) for scout in idle if settled]
        ways += [
            Action("disband", {"origin": each.square, "figures": each.kind, "city": city.square, "marker": marker})
            for each, marker in spare
            if not each.moved
        ]
    return first_legal(seat, ways)
