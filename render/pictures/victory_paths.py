"""Score each seat's progress on the four paths to victory, from public facts alone."""

from statistics import fmean
from typing import NamedTuple

from engine.model.catalogue import COINS_TO_WIN, DECKS, GROUND_ARMS, THRESHOLDS, TRACK
from engine.model.geometry import steps_apart
from engine.model.state import Victory, View
from engine.rules import research, units, yields


class VictoryPath(NamedTuple):
    """Holds the icon of one way to win and the score that wins it."""

    icon: str
    goal: int | None  # None for the military path, which no score wins


WINNING_PYRAMID = {level: max(THRESHOLDS) + 1 - level for level in THRESHOLDS}
"""The smallest pyramid that reaches the top level has this many techs on each level."""

PATHS: dict[Victory, VictoryPath] = {
    "culture": VictoryPath("culture", len(TRACK)),
    "tech": VictoryPath("tech", sum(WINNING_PYRAMID.values())),
    "economic": VictoryPath("coins", COINS_TO_WIN),
    "military": VictoryPath("combat", None),
}


def scores(view: View, seat: int) -> dict[Victory, int]:
    """Return the seat's score on each path. Only techs that fill a space of the winning pyramid count."""
    pyramid = research.rows(view, seat)
    return {
        "culture": view.players[seat].track,
        "tech": sum(min(len(pyramid[level]), needed) for level, needed in WINNING_PYRAMID.items()),
        "economic": yields.coins(view, seat),
        "military": military_strength(view, seat),
    }


def military_strength(view: View, seat: int) -> int:
    """Estimate the total strength of the seat's units, plus its combat bonus.

    Units lie face down, so each counts as an average ground unit at its owner's ranks.
    """
    average = fmean(units.strength(view, seat, card) for arm in GROUND_ARMS for card in set(DECKS[arm]))
    return round(units.owned(view, seat) * average) + yields.total(yields.combat_parts(view, seat))


def steps_to_rival_capital(view: View, seat: int) -> int | None:
    """Return the fewest steps from an army to a rival capital, ignoring obstacles, or None if either is missing."""
    armies = [figure.square for figure in view.players[seat].figures if figure.kind == "army"]
    capitals = [city.square for rival in view.rivals(seat) for city in view.players[rival].cities if city.capital]
    return min((steps_apart(army, capital) for army in armies for capital in capitals), default=None)
