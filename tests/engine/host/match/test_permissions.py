"""Who may do what at a table, with neither Discord nor a database. User n has seat n - 1."""

import pytest

from engine.host.match import lobby, settings, votes
from engine.host.match.change import Change
from engine.host.match.people import Caller, Person
from engine.host.match.settle import settle
from engine.host.match.state import End, Late, Match, MatchSettings, Replace
from engine.model.messages import Refused

GUILD, CHANNEL = 7, 70
PLAYER, STRANGER, MANAGER = Caller(1, False), Caller(8, False), Caller(9, True)
NEWCOMER = Person(5, "eva")


@pytest.fixture
def change():
    change = Change(1, GUILD, CHANNEL, Match(MatchSettings()), {}, now=0, wall=0)
    for user in (1, 2, 3):
        lobby.join(change, Person(user, f"player {user}"), None)
    lobby.start(change, PLAYER, "seed")
    return change


@pytest.mark.parametrize(
    "attempt",
    [
        lambda change: lobby.add_computer(change, STRANGER, "easy", None),
        lambda change: lobby.start(change, STRANGER, "seed"),
        lambda change: votes.propose_end(change, STRANGER),
        lambda change: votes.propose_replacement(change, STRANGER, 0, NEWCOMER),
        lambda change: settings.update(change, STRANGER, {"pace": "quick"}),
        lambda change: settings.set_language(change, STRANGER, "ca"),
        lambda change: settings.move(change, STRANGER, GUILD, 71),
    ],
)
def test_a_stranger_may_do_nothing(change, attempt):
    with pytest.raises(Refused, match="no-not-seated"):
        attempt(change)


def test_a_player_needs_a_vote_to_end_the_game_and_a_manager_does_not(change):
    assert [votes.can_end_alone(change, caller, 0) for caller in (PLAYER, MANAGER)] == [False, True]
    votes.propose_end(change, PLAYER)
    assert (change.match.status, change.match.vote.motion) == ("running", End())
    votes.propose_end(change, MANAGER)
    assert change.match.status == "ended"


@pytest.mark.parametrize(("caller", "seat"), [(PLAYER, 0), (MANAGER, 1)])
def test_a_seat_is_handed_on_at_once_by_its_player_or_a_manager(change, caller, seat):
    votes.propose_replacement(change, caller, seat, NEWCOMER)
    assert change.people[seat] == NEWCOMER


def test_another_players_seat_takes_a_missed_deadline_and_a_vote(change):
    with pytest.raises(Refused, match="no-seat-in-use"):
        votes.propose_replacement(change, PLAYER, 1, NEWCOMER)
    change.match.controls[1].presence = Late()
    votes.propose_replacement(change, PLAYER, 1, NEWCOMER)
    assert (change.people[1].user, change.match.vote.motion) == (2, Replace(1))
    votes.cast(change, 2, change.match.vote.id, agree=True)
    settle(change)
    assert change.people[1] == NEWCOMER


def test_not_even_a_manager_moves_a_game_to_another_server(change):
    with pytest.raises(Refused, match="no-game-gone"):
        settings.move(change, MANAGER, GUILD + 1, 71)
    settings.move(change, MANAGER, GUILD, 71)
    assert change.channel == 71
