"""Results, notes and defaults in a database that is upgraded, backed up or exported from."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from engine.host.match import lobby, notes, seats
from engine.host.match.people import Note, Person
from engine.host.match.settings import ServerDefaults
from engine.host.match.state import MatchSettings
from engine.host.match.stats import Tally
from engine.host.storage import copies, saves
from engine.host.storage.reader import DatabaseReader
from engine.host.storage.shards import Shards
from engine.host.upkeep import transfer
from tests.engine.host.games import CREATOR, GUILD, Clock, begin, open_host, play_on, sql
from tests.saves.test_saves import RELEASED, unpack

BEFORE_RESULTS = [file for file in RELEASED if file.name < "0.5"]
DEFAULTS = ServerDefaults("strict", None, ("fame_and_fortune",), thread=True)


def finished_game(path):
    """The id and the winner's seat of the one that a released database has."""
    with closing(sqlite3.connect(path)) as db:
        ((number, saved),) = db.execute("SELECT id, match FROM games WHERE status = 'finished'")
    return number, saves.load_match(saved).game.result.winners[0]


def exported(path, number):
    with DatabaseReader.open(path) as reader:
        return transfer.export(reader, number)


async def bring(host, data):
    return await transfer.import_game(host, transfer.read(data), Shards())


async def records(host):
    people = [(await host.stats.person(GUILD, user), await host.stats.all_notes(user)) for user in (1, 2)]
    return people, await host.stats.ladder(GUILD), await host.store.server_defaults(GUILD)


@pytest.fixture
async def club(host):
    """Game 1 is rated and over, game 2 has a note, and game 3 is a lobby with a guest."""
    for channel in (1, 2):
        await begin(host, channel)
    await host.apply(1, seats.resign, 1)
    await play_on(host, 1, 2000)
    await host.apply(2, notes.add, 0, "mine", "city")
    await host.create(GUILD, 3, MatchSettings(), Person(1, "anna"), None)
    await host.apply(3, lobby.invite, CREATOR, 7)
    await host.stats.set_left_ladder(GUILD, 2, left=True)
    await host.store.set_server_defaults(GUILD, DEFAULTS)
    (anna, own_notes), _ = (await records(host))[0]
    assert anna.total.games == 1 and [note.text for _, note in own_notes] == ["mine"]
    assert [row.user for row in await host.stats.ladder(GUILD)] == [1]
    return host


@pytest.mark.parametrize("released", BEFORE_RESULTS, ids=lambda file: file.name)
async def test_a_game_that_finished_before_results_counts_unrated_for_each_seats_last_holder(released, path, clock):
    number, winner = finished_game(unpack(released, path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE seats SET user = 77 WHERE game = ? AND seat = ?", (number, winner))
    async with open_host(path, clock) as host:
        totals = [(await host.stats.person(GUILD, user)).total for user in (77, 2 - winner, 1 + winner)]
        assert totals == [Tally(1, 1), Tally(1, 0), Tally(0, 0)]
        assert await host.stats.ladder(GUILD) == []


async def test_a_damaged_save_does_not_stop_the_upgrade(path, clock):
    number, _ = finished_game(unpack(RELEASED[0], path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE games SET match = substr(match, 1, 200) WHERE id = ?", (number,))
    async with open_host(path, clock) as host:
        assert await host.stats.results_of(number) == [] and await host.stats.results_of(1)


async def test_a_backup_has_them_all(club, path):
    async with open_host(copies.back_up(path, path.with_name("copy.db")), Clock()) as restored:
        assert await records(restored) == await records(club)


async def test_they_travel_with_their_games_and_a_second_import_counts_nothing_twice(club, path):
    async with open_host(path.with_name("other.db"), Clock()) as other:
        for number in (1, 2, 3, 1):
            await bring(other, exported(path, number))
        assert await records(other) == await records(club)
        assert (await other.game(3)).invited == {1: 7}


async def test_an_import_keeps_the_defaults_that_its_server_has_here(club, path):
    async with open_host(path.with_name("other.db"), Clock()) as other:
        await other.store.set_server_defaults(GUILD, ServerDefaults(deadline=60))
        await bring(other, exported(path, 2))
        assert await other.store.server_defaults(GUILD) == ServerDefaults(deadline=60)


@pytest.mark.parametrize(
    "wrong", [{"seat": 9}, {"civ": "atlantis"}, {"user": -1}, {"rating": {"mu": 1e300, "sigma": 1, "games": 1}}]
)
async def test_a_made_up_result_is_refused(club, path, wrong):
    file = json.loads(gzip.decompress(exported(path, 1)))
    file["results"][0] |= wrong
    with pytest.raises(transfer.BadExport, match="results"):
        await bring(club, json.dumps(file).encode())


async def test_damaged_notes_and_defaults_cost_only_themselves(club):
    await sql(club, "UPDATE seats SET private = CAST(x'ff00' AS TEXT)")
    await sql(club, "UPDATE guilds SET defaults = '{'")
    assert await club.store.server_defaults(GUILD) == ServerDefaults()
    assert (await club.apply(2, notes.add, 0, "again", None)).people[0].notes == [Note("again")]
