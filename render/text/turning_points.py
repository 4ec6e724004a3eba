"""Pick the few moments at which a finished game turned, from its boards and from its log."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from engine.model.messages import BARBARIANS, Event
from engine.model.state import Victory, View
from engine.rules import prospects
from render.text.recap import way_to_victory
from render.text.words import Words

Moment: TypeAlias = tuple[int, str]
"""A round, and what happened in it."""

_DECIDING_EVENTS = 2


def turning_points(boards: Sequence[View], events: Iterable[Event], words: Words, seat: int | None) -> list[str]:
    """Word the moments in order. `events` are those that the seat may read and that were not taken back."""
    final, dated = boards[-1], list(_with_rounds(events))
    rounds = list({view.round: view for view in boards}.values())
    winners = final.result.winners[:1] if final.result and final.result.victory else []
    followed = dict.fromkeys([*winners, *([] if seat is None else [seat])])
    moments = [
        *(moment for each in followed for moment in _second_city(dated, words, each)),
        *_greatest_battle(dated, words, seat),
        *(moment for winner in winners for moment in _lasting_lead(rounds, words, winner)),
        *(moment for each in followed for moment in _best_round(rounds, words, each)),
    ]
    return [words("turning-point", round=round_, what=what) for round_, what in sorted(moments, key=lambda m: m[0])]


def deciding_events(events: Sequence[Event]) -> Sequence[Event]:
    """Return what happened just before the game was won."""
    end = next((number for number, event in enumerate(events) if event.key == "won"), 0)
    return [event for event in events[:end] if event.audience is None][-_DECIDING_EVENTS:]


def _with_rounds(events: Iterable[Event]) -> Iterator[tuple[int, Event]]:
    round_ = 0
    for event in events:
        if event.key == "round-begun":
            round_ = int(str(event.args["round"]))
        yield round_, event


def _second_city(dated: list[tuple[int, Event]], words: Words, seat: int) -> list[Moment]:
    founded = [(round_, event) for round_, event in dated if event.key == "city-founded" and event.args["seat"] == seat]
    return [(round_, words("turning-city", seat=seat, city=event.args["city"])) for round_, event in founded[:1]]


def _greatest_battle(dated: list[tuple[int, Event]], words: Words, seat: int | None) -> list[Moment]:
    """Return the fall of a city, or else the strongest battle between players, or else the seat's strongest."""

    def weight(event: Event) -> tuple[bool, bool, bool, int]:
        if event.key == "city-destroyed":
            return True, True, event.args["seat"] == seat, 0
        sides = (event.args["seat"], event.args["other"])
        return False, BARBARIANS not in sides, seat in sides, int(str(event.args["high"]))

    battles = [(round_, event) for round_, event in dated if event.key in ("battle-won", "city-destroyed")]
    return [(round_, words.say(event)) for round_, event in sorted(battles, key=lambda each: weight(each[1]))[-1:]]


def _nearest(view: View, seat: int) -> tuple[float, Victory]:
    """Return how much of its nearest victory a seat has, and which that is."""
    return max((count / prospects.GOALS[path], path) for path, count in prospects.progress(view, seat).items())


def _standing(view: View, words: Words, seat: int) -> str:
    return way_to_victory(view, words, seat, _nearest(view, seat)[1])


def _lasting_lead(rounds: list[View], words: Words, winner: int) -> list[Moment]:
    """Return the round from which the winner was always nearest to a victory, if it ended so."""
    moments: list[Moment] = []
    for view in reversed(rounds):
        second = max(view.rivals(winner), key=lambda rival: _nearest(view, rival)[0])
        if not view.round or _nearest(view, winner)[0] <= _nearest(view, second)[0]:
            break
        own, theirs = _standing(view, words, winner), _standing(view, words, second)
        moments = [(view.round, words("turning-lead", seat=winner, own=own, other=second, theirs=theirs))]
    return [moment for moment in moments if moment[0] > 1]  # a lead from the start is no turn


def _best_round(rounds: list[View], words: Words, seat: int) -> list[Moment]:
    """Return the round that took a seat furthest on the path where it ended nearest, if that was more than a step."""
    _, path = _nearest(rounds[-1], seat)
    counts = [(view.round, prospects.progress(view, seat)[path]) for view in rounds]
    gains = [(after - before, round_, before, after) for (_, before), (round_, after) in pairwise(counts)]
    return [
        (round_, words(f"turning-{path}", seat=seat, before=before, after=after))
        for gain, round_, before, after in sorted(gains)[-1:]
        if gain > 1
    ]
