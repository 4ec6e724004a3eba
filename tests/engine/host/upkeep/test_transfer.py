"""`civbot export` and `import`."""

import asyncio
import gzip
import json
import os
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cli import upkeep
from engine.host.host import Host
from engine.host.match import deadlines, posts, timers
from engine.host.match.people import Preferences
from engine.host.match.state import HOUR
from engine.host.storage.reader import DatabaseReader
from engine.host.storage.shards import Shards
from engine.host.upkeep import transfer
from tests.engine.host.games import Clock, act_once, begin, civbot, corrupt, open_host, play_on

FUZZ = settings(max_examples=int(os.environ.get("CIVBOT_FUZZ", "150")), deadline=None, derandomize=True, database=None)


def exported(path, number=1):
    with DatabaseReader.open(path) as reader:
        return transfer.export(reader, number)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "civbot.db"

    async def make():
        async with open_host(path, Clock()) as host:
            await host.store.set_preferences(1, Preferences(timezone="Europe/Madrid", quiet=(23, 8)))
            await play_on(host, await begin(host, 1, computers=["easy"]), 8)

    asyncio.run(make())
    return gzip.decompress(exported(path))


async def test_a_game_arrives_whole_with_the_time_that_was_left(host, path, clock):
    await host.store.set_preferences(1, Preferences(language="ca"))
    await begin(host, 7)
    await play_on(host, 1, 12)
    clock.wall += 5 * HOUR
    await host.tick()
    source = await host.game(1)
    async with open_host(path.with_name("other.db"), Clock(2e9)) as other:
        await begin(other, 8)
        number = await transfer.import_game(other, transfer.read(exported(path)), Shards())
        arrived = await other.game_in(7)
        assert (number, arrived.people, arrived.match.game) == (2, source.people, source.match.game)
        assert timers.wake_at(arrived.match) - other.now() == timers.wake_at(source.match) - host.now() == 19 * HOUR
        assert (await other.store.log(2))[:-1] == await host.store.log(1)
        assert await other.store.boards(2, 99) == await host.store.boards(1, 99)
        assert await other.store.rewind_points(2) == await host.store.rewind_points(1)
        assert {posts.Ping, posts.Status} <= {type(queued.post) for queued in await other.outbox.queued(2)}
        assert (await play_on(other, 2, 12)).game == (await play_on(host, 1, 12)).game


async def test_a_damaged_game_is_brought_back_from_a_backup(home, path, clock):
    async with open_host(path, clock) as host:
        before = await play_on(host, await begin(host, 7), 3)
        await civbot("backup", "old.db")
        await corrupt(host, 1)
        assert await civbot("export", 1) == (1, "Game 1 was not exported: it is damaged (error).\n")
        assert await civbot("export", "--channel", 7, "--from", "old.db") == (0, "game-1.json.gz\n")
    assert "its channel has a game in progress" in (await civbot("import", "game-1.json.gz"))[1]
    async with open_host(path, clock) as host:
        await host.store.set_aside(1)
    assert await civbot("import", "game-1.json.gz") == (0, "game-1.json.gz is game 2.\n")
    async with open_host(path, clock) as host:
        assert (await host.game_in(7)).match.game == before.game


async def test_a_game_is_removed_only_once_its_file_is_written(home, path, clock):
    async with open_host(path, clock) as host:
        for channel in (1, 2):
            await begin(host, channel)
        assert "Another civbot is running" in (await civbot("export", 1, "--remove"))[1]
    (home / "game-2.json.gz").write_text("an earlier export")
    code, output = await civbot("export", 1, 2, 3, "--remove")
    assert code == 1 and "game-2.json.gz exists already" in output and "no such game" in output
    with DatabaseReader.open(path) as reader:
        db = reader.connection
        assert db.execute("SELECT id FROM games UNION SELECT game FROM log").fetchall() == [(2,)]
    code, output = await civbot("import", "missing", "game-2.json.gz", "game-1.json.gz")
    assert code == 1 and output.count("was not imported") == 2 and "game-1.json.gz is game 1." in output


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("too large", "it holds more than"), ("illegal", "rules do not allow"), ("badly written", "cut short")],
)
async def test_a_game_whose_file_could_not_be_imported_is_not_removed(home, path, clock, monkeypatch, fault, cause):
    async with open_host(path, clock) as host:
        await begin(host, 1)
        if fault == "illegal":
            async with host.change(1) as change:
                change.match.game.decks["culture1"].pop()
    if fault == "too large":
        monkeypatch.setattr(transfer, "MAX_BYTES", 5000)
    if fault == "badly written":
        write = upkeep._write_new
        monkeypatch.setattr(upkeep, "_write_new", lambda file, data: write(file, data[:-9]))
    code, output = await civbot("export", 1, "--remove")
    assert code == 1 and "Game 1 was not removed, since game-1.json.gz could not be imported" in output
    assert cause in output and cause in (await civbot("import", "game-1.json.gz"))[1]
    assert "Games: 1 running." in (await civbot("doctor"))[1]


async def test_a_removal_claims_the_database_before_it_lists_the_games(home, host):
    assert "Another civbot is running" in (await civbot("export", "--channel", 9, "--remove"))[1]


async def test_a_removal_makes_no_database(home, path):
    assert "There is no database" in (await civbot("export", 1, "--remove"))[1] and not path.exists()


@pytest.mark.parametrize("place", [b'"log":[', b'"snapshots":[', b'"boards":[', b'"events":['])
async def test_a_small_file_with_millions_of_rows_is_refused_before_they_are_decoded(home, sample, place):
    assert place in sample
    text = sample.replace(place, place + b"[1,0]," * 5_000_000, 1)
    (home / "many.json.gz").write_bytes(gzip.compress(text, 1))
    tracemalloc.start()
    try:
        refusal = "many.json.gz was not imported: it holds more than 2,000,000 values.\n"
        assert await civbot("import", "many.json.gz") == (1, refusal)
        assert tracemalloc.get_traced_memory()[1] < 3 * transfer.MAX_BYTES
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("field", "kind", "row"),
    [("log", "log entries", [1, 0]), ("snapshots", "snapshots", [1, 1, 0]), ("boards", "boards", [1, 1, False, 0])],
)
def test_each_kind_of_row_has_a_limit(sample, field, kind, row):
    most = transfer.MAX_ROWS[kind]
    assert len(getattr(transfer.read(changed(json.loads(sample), [field], [row] * most)), field)) == most
    with pytest.raises(transfer.BadExport, match=f"more than {most:,} {kind}"):
        transfer.read(changed(json.loads(sample), [field], [row] * (most + 1)))


def test_a_decompression_bomb_is_not_unpacked(monkeypatch):
    monkeypatch.setattr(transfer, "MAX_BYTES", 2**20)
    packer = zlib.compressobj(1, wbits=31)
    bomb = b"".join(packer.compress(bytes(2**20)) for _ in range(64)) + packer.flush()
    tracemalloc.start()
    try:
        with pytest.raises(transfer.BadExport, match="more than 1 MB"):
            transfer.read(bomb)
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()


def test_a_file_that_is_not_an_export_says_so(sample):
    for data, cause in [
        (gzip.compress(sample)[:-20], "cut short"),
        (b"", "not a file from"),
        (b'{"match":' + b"[" * 100_000, "not a file from"),
        (sample.replace(b'"version":', b'"version":9', 1), "newer civbot"),
    ]:
        with pytest.raises(transfer.BadExport, match=cause):
            transfer.read(data)


def changed(document, trail, value):
    *way, last = trail
    part = document
    for key in way:
        part = part[key]
    part[last] = value
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("trail", "value", "cause"),
    [
        (("match", "game", "hands", 0, "units"), [], "position that the rules do not allow"),
        (("match", "game", "players", 0, "civ"), "lemuria", r"cannot be played \(KeyError\)"),
        (("match", "game", "players", 0, "culture"), 10**7, "position that the rules do not allow"),
        (("match", "game", "first"), 4, "position that the rules do not allow"),
        (("match", "game", "round"), "one", "a match in it is damaged"),
        (("match", "chairs", 2, "presence", "agent"), "genius", "its seats"),
        (("match", "chairs", 2, "presence", "agent"), "strong:military", "its seats"),
        (("match", "status"), "lobby", "its status"),
        (("match", "entries"), 1, "its history"),
        (("match", "settings", "title"), "x" * 61, "its settings"),
        (("match", "settings", "language"), "../en", "its settings"),
        (("match", "window"), {"step": 1, "due": 1e300}, "its clocks"),
        (("people", "0", "preferences", "timezone"), "Mars/Olympus", "its players"),
        (("people", "0", "user"), 2, "its players"),
        (("log", 1, 0), 1, "repeats itself"),
    ],
)
async def test_a_tampered_file_is_refused_and_leaves_nothing(sample, host, trail, value, cause):
    with pytest.raises(transfer.BadExport, match=cause):
        await transfer.import_game(host, transfer.read(changed(json.loads(sample), trail, value)), Shards())
    assert not await host.store.database.rows("SELECT id FROM games UNION SELECT user FROM people")


@pytest.mark.parametrize("agent", ["expert", "expert:scholar"])
async def test_a_game_with_an_expert_is_imported(sample, host, agent):
    data = changed(json.loads(sample), ("match", "chairs", 2, "presence", "agent"), agent)
    await transfer.import_game(host, transfer.read(data), Shards())
    ((number,),) = await host.store.database.rows("SELECT id FROM games")
    assert (await host.game(number)).match.controls[2].computer == agent


@FUZZ
@given(start=st.integers(0, 4000), junk=st.binary(max_size=20), packed=st.booleans())
def test_damaged_bytes_are_read_or_refused(sample, start, junk, packed):
    data = gzip.compress(sample, 1) if packed else sample
    try:
        assert transfer.read(data[:start] + junk + data[start + len(junk) :]).id > 0
    except transfer.BadExport as error:
        assert str(error).startswith("it ")


def trails(part, trail=()):
    children = part.items() if isinstance(part, dict) else enumerate(part[:2]) if isinstance(part, list) else ()
    for key, child in children:
        yield (*trail, key)
        if key not in ("land", "decks", "under", "markers") and (trail[:1] in ((), ("match",)) or len(trail) < 3):
            yield from trails(child, (*trail, key))


def test_a_changed_value_is_refused_or_gives_a_game_that_runs(sample, path):
    values = st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | st.text(max_size=4)
    clock = Clock()

    async def attempt(data):
        clock.wall += 100 * HOUR
        try:
            number = await transfer.import_game(host, transfer.read(data), Shards())
        except transfer.BadExport:
            assert not await host.store.database.rows("SELECT id FROM games")
            return
        clock.wall += 30 * HOUR
        try:
            async with host.change(number) as change:
                deadlines.fire_due(change)
                act_once(change)
            assert (await host.game(number)).match == change.match
        finally:
            await host.delete(number)

    @FUZZ
    @given(st.sampled_from(list(trails(json.loads(sample)))), values | st.lists(values, max_size=2) | st.just({}))
    def fuzz(trail, value):
        runner.run(attempt(changed(json.loads(sample), trail, value)))

    with asyncio.Runner() as runner:
        host = runner.run(Host.open(path, clock, 0))
        host._wake_computers = lambda number: None
        try:
            fuzz()
        finally:
            runner.run(host.close())
