"""A recorded 4-player game, and databases full of copies of it, for the speed benchmarks."""

import sqlite3
from dataclasses import dataclass
from functools import cache

from engine import referee
from engine.host import thinking
from engine.host.host import Host
from engine.host.match import play, tickets
from engine.host.match.change import Change
from engine.host.match.people import Person
from engine.host.match.settle import settle
from engine.host.match.state import Match, MatchSettings, SeatControl
from engine.host.storage import saves
from engine.model.actions import Action
from engine.model.state import copy
from engine.views import view_of

SEED, SEATS = "3", 4
NOW = 1_800_000_000.0


@dataclass
class Click:
    before: bytes  # the saved match
    round: int
    seat: int
    ticket: str
    action: Action

    def address(self, game):
        """The id of the button that takes this action: the last tap of it in the console."""
        fields = ",".join(f"{field}={value}" for field, value in self.action.fields.items())
        return f"civ:sure:{game}:{self.ticket}:0:{self.action.kind}:{fields}"


def people(game):
    return {seat: Person(10**6 + SEATS * game + seat, f"Player {seat + 1}") for seat in range(SEATS)}


@cache
def clicks():
    """Four people who play like `easy`, and who play the barbarians too, so that every action is a click."""
    game, _ = referee.new_game(SEED, [None] * SEATS)
    match = Match(MatchSettings(barbarians_by_hand=True), [SeatControl() for _ in range(SEATS)], "running", game)
    recorded = []
    while not game.result:
        change = Change(0, 0, 0, match, people(0), NOW, NOW)
        seat = referee.debts(game)[0].seat
        action = thinking.decide(game, seat, "easy")
        recorded.append(
            Click(saves.dump("match", match), game.round, seat, tickets.for_action(game, seat, action.kind), action)
        )
        play.act(change, seat, action)
        settle(change)
    return recorded


def late(count):
    """The last clicks before the final round."""
    last = clicks()[-1].round
    return [click for click in clicks() if click.round < last][-count:]


def late_view():
    return copy(view_of(saves.load_match(late(1)[0].before).game, None))


async def play_whole_game(path):
    """Through the host, with every post marked as delivered. Gives the game's id."""
    host = await Host.open(path, lambda: NOW, workers=0)
    hosted = await host.create(1, 1, MatchSettings(), people(1)[0], None)
    async with host.change(hosted.id) as change:
        change.match, change.people = saves.load_match(clicks()[0].before), people(1)
    for click in clicks():
        async with host.change(hosted.id) as change:
            play.act(change, click.seat, click.action)
    await host.outbox.delivered(hosted.id, 2**62, {})
    await host.close()


def fill(path, games, first_id=10**4):
    """Add idle games, each with its seats, a timer, a log entry and a snapshot."""
    recorded, log = clicks(), saves.dump("log", [])
    with sqlite3.connect(path) as db:
        for game in range(first_id, first_id + games):
            match = recorded[game % len(recorded)].before
            add_game(db, game, match, wake_at=2 * NOW)
            db.execute("INSERT INTO log VALUES (?, 0, ?)", (game, log))
            db.execute("INSERT INTO snapshots VALUES (?, 0, 1, ?)", (game, match))
    db.close()


def add_game(db, game, match, wake_at=None):
    """In a channel, and with users, whose ids follow from its own."""
    db.execute(
        "INSERT INTO games (id, guild, channel, status, wake_at, match) VALUES (?, ?, ?, 'running', ?, ?)",
        (game, 1 + game // 50, game, wake_at, match),
    )
    rows = [(game, seat, person.user, person.name) for seat, person in people(game).items()]
    db.executemany("INSERT INTO seats (game, seat, user, name, waiting) VALUES (?, ?, ?, ?, 0)", rows)


def reset(path, game):
    """Delete a game with all its rows, and the note that the commands are registered, to serve a new simulation."""
    with sqlite3.connect(path) as db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM games WHERE id = ?", (game,))
        db.execute("DELETE FROM meta WHERE key LIKE 'commands%'")
    db.close()
