"""The time of /stats and /games through simcord, on a server that has played few or very many games."""

import sqlite3
from contextlib import closing
from random import Random
from statistics import median
from time import perf_counter

from benchmarks import recording
from engine.host.match.results import PlayerResult, Rating
from engine.host.storage import results
from engine.model.ruleset import BASE_GAME
from tests.cogs.server import running

GAMES_A_PERSON = 200  # in the large database; the small one has 40 people
LOBBIES, TIMES = 10, 9
COMMANDS = {
    "stats": ("stats", {}),
    "ladder": ("stats", {"of": "ladder"}),
    "civilizations": ("stats", {"of": "civilizations"}),
    "games": ("games", {}),
}


def _add_finished_games(path, guild, asker, games):
    """Add rated games of four, all on one server. The asker has played as many of them as anyone."""
    rng, civs, match = Random(0), list(BASE_GAME.civilizations), recording.clicks()[0].before
    users = [asker, *range(10**6, 10**6 + max(40, recording.SEATS * games // GAMES_A_PERSON) - 1)]
    played = dict.fromkeys(users, 0)
    with closing(sqlite3.connect(path)) as db, db:
        for game in range(10**4, 10**4 + games):
            row = (game, guild, game, match)
            db.execute("INSERT INTO games (id, guild, channel, status, match) VALUES (?, ?, ?, 'finished', ?)", row)
            table = []
            for seat, (user, civ) in enumerate(zip(rng.sample(users, 4), rng.sample(civs, 4), strict=True)):
                played[user] += 1
                rating, outcome = Rating(rng.gauss(25, 4), 3, played[user]), "lost" if seat else "won"
                table.append(PlayerResult(user, f"P{user}", seat, game, True, civ, outcome, "economic", game, rating))
            results.insert(db, game, guild, table)
            seats = [(game, each.seat, each.user, each.name) for each in table]
            db.executemany("INSERT INTO seats (game, seat, user, name, waiting) VALUES (?, ?, ?, ?, 0)", seats)


async def times(folder, games):
    """Return each command's median seconds until its reply is out, with its picture."""
    folder.mkdir()
    async with running(folder) as server:
        anna, biel = server.players[:2]
        await server.start()
        for number in range(LOBBIES):
            server.channel = server.guild.create_text_channel(f"lobby-{number}")
            await biel.slash("game new")
        _add_finished_games(server.settings.database, server.guild.id, anna.actor.id, games)

        async def once(name, options):
            started = perf_counter()
            await anna.slash(name, **options)
            assert anna.screen.attachments or "Open lobbies" in anna.text
            return perf_counter() - started

        return {key: median([await once(*command) for _ in range(TIMES)]) for key, command in COMMANDS.items()}
