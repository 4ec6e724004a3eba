"""Decides what a game counts as for each person who has played in it, and rates those between people."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from openskill.models import PlackettLuce

from engine.host.match.change import Change, HostedMatch
from engine.host.match.state import LeftServer, Match, TakenOver
from engine.model.state import Record, Victory

Outcome: TypeAlias = Literal["won", "lost", "left", "no_winner"]
"""One who has *left* resigned, abandoned or handed on their seat, which is a loss."""
WayOfWinning: TypeAlias = Literal[Victory, "forfeit"]

_MODEL = PlackettLuce()
_PLACES: dict[Outcome | None, int] = {"won": 0, "lost": 1, "no_winner": 1, "left": 2}
FIRST_SCORE, _SCORE_SCALE = 1000, 20


class Rating(Record):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def score(self) -> int:
        """Return the number on the ladder: a cautious estimate of skill, so that one lucky game does not top it."""
        return round(FIRST_SCORE + _SCORE_SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())


class PlayerResult(Record):
    """A person's part in one game."""

    user: int
    name: str
    seat: int
    origin: int  # the game's id where this was first stored, by which a second import of it is known
    starter: bool = True  # otherwise they took the seat over, and are not rated
    civ: str | None = None
    outcome: Outcome | None = None  # None while they play
    victory: WayOfWinning | None = None  # of whoever won
    ended_wall: float | None = None  # 0 if the game ended before results were kept
    rating: Rating | None = None  # after this game, if it was rated


def would_be_rated(match: Match) -> bool:
    """Tell whether a game that started now would be rated."""
    settings = match.settings
    among_people = len(match.controls) > 1 and not any(control.computer for control in match.controls)
    return among_people and not settings.suggestions and not settings.variants.learning


def last_one_left(hosted: HostedMatch, leaving: int | None = None) -> int | None:
    """Return the only seat that a person still plays, at a table that had no computer of its own."""
    controls, vacated = hosted.match.controls, {seat for _, seat in hosted.former_holders}
    staying = [seat for seat in hosted.holders.values() if seat not in (leaving, *_deserted(hosted.match))]
    among_people = all(seat in vacated for seat, control in enumerate(controls) if control.computer)
    return staying[0] if len(staying) == 1 and among_people and hosted.match.game else None


def _deserted(match: Match) -> list[int]:
    return [seat for seat, control in enumerate(match.controls) if isinstance(control.presence, TakenOver | LeftServer)]


def are_affected(change: Change) -> bool:
    """Tell whether a change has started or ended a game, or has changed who holds its seats."""
    if not change.match.game or change.status_before == "finished" or change.status_before == "ended":
        return False
    return change.status_before == "lobby" or change.match.over or change.holders != change.holders_before


def after(change: Change, stored: list[PlayerResult], rating_of: Callable[[int], Rating]) -> list[PlayerResult]:
    """Return all of a game's results after a change that affects them."""
    results = _of_holders(change) if change.status_before == "lobby" else stored
    results, game = [each for each in results if each.user not in change.removed], change.match.started
    for each in results:
        each.outcome = None if change.find_seat(each.user) == each.seat else "left"
    if change.match.over:
        results = _at_the_end(change, results)
    for each in results:
        each.civ = game.players[each.seat].civ if game.land else None
    if change.match.over and change.match.rated:
        _rate([each for each in results if each.starter], rating_of)
    return results


def _of_holders(hosted: HostedMatch, starters: bool = True) -> list[PlayerResult]:
    seats = hosted.holders.values()
    return [PlayerResult(hosted.people[n].user, hosted.people[n].name, n, hosted.id, starters) for n in seats]


def _at_the_end(change: Change, starters: list[PlayerResult]) -> list[PlayerResult]:
    """Return the results of a game that is over, which are none if all its players have agreed to end it."""
    result, gone = change.match.started.result, _deserted(change.match)
    # A seat can be given to someone unasked, so one who never took it up has no result.
    newcomers = [each for each in _of_holders(change, starters=False) if each.seat not in gone]
    results = [*starters, *(each for each in newcomers if all(each.user != other.user for other in starters))]
    for each in results:
        each.ended_wall = change.wall
        if each.outcome is None:
            each.name = change.people[each.seat].name
            each.outcome = "left" if each.seat in gone or each.seat == change.ended_by else None
    if result:
        _award(results, result.winners, result.victory)
    elif (last := last_one_left(change, change.ended_by)) is not None:
        _award(results, [last], "forfeit")
    elif change.ended_by is None and not any(each.outcome for each in results):
        return []
    else:
        _award(results, [], None)
    return results


def _award(results: list[PlayerResult], winners: list[int], victory: WayOfWinning | None) -> None:
    for each in results:
        each.victory = victory
        each.outcome = each.outcome or ("no_winner" if not victory else "won" if each.seat in winners else "lost")


def _rate(results: list[PlayerResult], rating_of: Callable[[int], Rating]) -> None:
    """Rate the winners above those who stayed, and those above all who left. Equals tell nothing, and are not rated."""
    places = [_PLACES[each.outcome] for each in results]
    if len(set(places)) < 2:
        return
    before = [rating_of(each.user) for each in results]
    rated = _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in before], ranks=[*map(float, places)])
    for each, old, (new,) in zip(results, before, rated, strict=True):
        each.rating = Rating(new.mu, new.sigma, old.games + 1)


def of_earlier_release(hosted: HostedMatch) -> list[PlayerResult]:
    """Return the results of a game that was stored when none were kept. A finished one counts, unrated."""
    match, game = hosted.match, hosted.match.game
    if not game or match.status == "ended":
        return []
    results = _of_holders(hosted)
    if not game.result:
        return [each for each in results if all(seat != each.seat for _, seat in hosted.former_holders)]
    for seat in (seat for seat in game.seats if seat not in hosted.people):
        # Which of several held it last is not known.
        users = [user for user, held in hosted.former_holders if held == seat]
        if len(users) == 1 and all(each.user != users[0] for each in results):
            results.append(PlayerResult(users[0], "", seat, hosted.id, outcome="left"))
    for each in results:
        each.civ, each.ended_wall = game.players[each.seat].civ, 0
    _award(results, game.result.winners, game.result.victory)
    return results
