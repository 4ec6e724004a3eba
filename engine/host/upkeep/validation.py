"""Checks a match from a file, which anyone may have edited, for what the rest of the code takes for granted."""

from contextlib import suppress

import msgspec

from engine import invariants, referee
from engine.ai.roster import CHOOSABLE
from engine.host import thinking
from engine.host.match import notes, timers
from engine.host.match.change import CANDIDATE, HostedMatch
from engine.host.match.lobby import check_seats
from engine.host.match.people import Person, Preferences
from engine.host.match.results import PlayerResult, Rating
from engine.host.match.state import MAX_TITLE, Match
from engine.host.storage.commits import ClubRecords
from engine.model.ruleset import EVERYTHING
from engine.model.state import Game, copy
from engine.rulebook.book import LANGUAGES
from engine.views import view_of

MAX_NAME = 100
MAX_SECONDS = 1e10  # any real time or duration is less
_MAX_NUMBER = 10**6  # in a game
_MAX_SKILL = 500  # a rating starts at 25, and a far larger one would overflow the next


def impossible_part(hosted: HostedMatch, last_entry: int, last_board: int) -> str | None:
    """Name a part of the match that no host could have written. The two numbers are the last in its history."""
    match, people = hosted.match, hosted.people
    game, controls, settings = match.game, match.controls, match.settings
    seated = [person.user for seat, person in people.items() if seat != CANDIDATE]
    possible = {
        "status": match.status == "ended"
        or ((match.status == "lobby") == (not game) and (match.status == "finished") == bool(game and game.result)),
        "seats": people.keys() - {CANDIDATE} == {seat for seat, control in enumerate(controls) if not control.computer}
        and all(control.computer in (None, *CHOOSABLE) for control in controls)
        and (len(game.players) == len(game.hands) == len(controls) if game else True)
        and (bool(game) or (settings.starts_with or 0) < _MAX_NUMBER)
        and (bool(game) or not check_seats(settings, [control.civ for control in controls])),
        "players": len(set(seated)) == len(seated) and all(map(_is_possible_person, people.values())),
        "settings": len(settings.title) <= MAX_TITLE
        and all(0 < span < MAX_SECONDS for span in (settings.deadline, settings.reminders) if span is not None)
        and {settings.language, settings.locale, hosted.guild_language} <= {None, *LANGUAGES},
        "history": last_entry <= match.last_entry < 2**31 and last_board <= match.last_board < 2**31,
        "clocks": all(abs(timer.time or 0) < MAX_SECONDS for timer in timers.timers_of(match)),
    }
    return next((part for part, fine in possible.items() if not fine), None)


def _is_possible_person(person: Person) -> bool:
    own = person.preferences
    with suppress(KeyError, ValueError, OSError):  # an unknown time zone
        Preferences(timezone=own.timezone, quiet=(0, 23)).quiet_seconds_left(0)
        return (
            0 < person.user < 2**63
            and len(person.name) <= MAX_NAME
            and all(0 <= hour < 24 for hour in own.quiet or ())
            and own.language in (None, *LANGUAGES)
            and len(person.notes) <= notes.MAX_NOTES
            and all(0 < len(note.text) <= notes.MAX_LENGTH for note in person.notes)
            and all(abs(seconds) < MAX_SECONDS for seconds in person.answer_times)
        )
    return False


def are_possible(club: ClubRecords, match: Match) -> bool:
    """Tell whether a host could have written these results and defaults for this match."""
    deadline = club.defaults.deadline if club.defaults else None
    return (
        (deadline is None or 0 < deadline < MAX_SECONDS)
        and len({each.user for each in club.results}) == len(club.results)
        and all(_is_possible_result(each, match) for each in club.results)
    )


def _is_possible_result(result: PlayerResult, match: Match) -> bool:
    rating, played_out = result.rating or Rating(games=1), result.victory not in (None, "forfeit")
    return (
        _is_possible_person(Person(result.user, result.name))
        and result.seat in match.started.seats
        and 0 <= result.origin < 2**31
        and (result.civ in EVERYTHING.civilizations or (result.civ is None and not played_out))
        and (result.outcome != "won" or bool(result.victory))
        and 0 <= (result.ended_wall or 0) < MAX_SECONDS
        and abs(rating.mu) < _MAX_SKILL
        and 0 < rating.sigma < _MAX_SKILL
        and 0 < rating.games < _MAX_NUMBER
    )


def is_legal(game: Game) -> bool:
    return game.first in game.seats and _has_small_numbers(msgspec.to_builtins(game)) and not invariants.broken(game)


def _has_small_numbers(data: object) -> bool:
    """Tell whether every number is small. The rules count things one by one, so a huge one would exhaust the memory."""
    if isinstance(data, dict | list | tuple):
        return all(map(_has_small_numbers, data.values() if isinstance(data, dict) else data))
    return not isinstance(data, int) or abs(data) <= _MAX_NUMBER


def try_playing(game: Game) -> None:
    """Build every view and make a trial move for every debt. It raises on faults that the invariants overlook."""
    for seat in (None, *game.seats):
        view_of(game, seat)
    for debt in referee.debts(game):
        referee.apply(copy(game), debt.seat, thinking.safe_move(game, debt.seat))
