"""Score each seat's progress on the four paths to victory, from public facts alone."""

from statistics import fmean
from typing import NamedTuple

from engine.model.catalogue import GROUND_ARMS
from engine.model.state import Victory, View
from engine.rules import prospects, units, yields


class VictoryPath(NamedTuple):
    """Holds the icon of one way to win and the score that wins it."""

    icon: str
    goal: int | None  # None for the military path, which no score wins


PATHS: dict[Victory, VictoryPath] = {
    "culture": VictoryPath("culture", prospects.GOALS["culture"]),
    "tech": VictoryPath("tech", prospects.GOALS["tech"]),
    "economic": VictoryPath("coins", prospects.GOALS["economic"]),
    "military": VictoryPath("combat", None),
}


def scores(view: View, seat: int) -> dict[Victory, int]:
    """Return the seat's score on each path."""
    return {**prospects.progress(view, seat), "military": military_strength(view, seat)}


def military_strength(view: View, seat: int) -> int:
    """Estimate the total strength of the seat's units, plus its combat bonus.

    Units lie face down, so each counts as an average ground unit at its owner's ranks. Where units have health, one
    counts as the mean of its two numbers: health adds to its side's total, and strength takes from the other side's.
    """
    cards = [card for arm in GROUND_ARMS for card in set(view.ruleset.decks[arm])]
    numbers = (units.strength, units.health) if units.has_health(view) else (units.strength,)
    average = fmean(number(view, seat, card) for card in cards for number in numbers)
    return round(units.owned(view, seat) * average) + yields.total(yields.combat_parts(view, seat))
