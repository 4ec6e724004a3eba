"""One game as a file: gzipped JSON with every secret in it, for hosts to move between databases."""

import gzip
import sqlite3
import zlib
from contextlib import suppress
from io import BytesIO
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from engine import invariants, referee
from engine.ai.roster import AGENTS
from engine.host import thinking
from engine.host.host import Host, greet_new_channel
from engine.host.match import clocks, play
from engine.host.match.change import CANDIDATE, Change
from engine.host.match.people import Person, Preferences
from engine.host.match.state import Match, Played
from engine.host.shards import Shards
from engine.host.storage import datafile, saves, store
from engine.host.storage.upgrades import SaveKind
from engine.model.state import Game, View, copy
from engine.rulebook.book import LANGUAGES
from engine.rules.setup import check_civs
from engine.views import view_of

MAX_BYTES = 32 * 2**20  # packed or unpacked
MAX_TITLE, MAX_NAME = 60, 100
_LARGEST = 10**6  # of a game's numbers
_LONGEST = 1e10  # seconds; any real time or duration is less

Snowflake = Annotated[int, Meta(gt=0, le=2**63 - 1)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]


class BadExport(Exception):
    """Its message ends a sentence about the file or the game, and never quotes a secret."""


class _Header(Struct):
    format: Literal["civbot game"]
    version: Annotated[int, Meta(ge=1)]  # of the saves


class Export(_Header, forbid_unknown_fields=True):
    id: Annotated[int, Meta(gt=0, lt=2**31)]
    guild: Snowflake
    channel: Snowflake
    clock: Annotated[float, Meta(gt=-_LONGEST, lt=_LONGEST)]  # the time on its host's clock
    language: str | None  # the server's
    people: dict[int, Person]
    match: Raw
    log: list[tuple[Number, Raw]]
    snapshots: list[tuple[Number, Number, Raw]]
    boards: list[tuple[Number, Number, bool, Raw]]


def export(db: sqlite3.Connection, number: int) -> bytes:
    rows = db.execute("SELECT guild, channel, match FROM games WHERE id = ?", (number,)).fetchall()
    if not rows:
        raise BadExport("there is no such game")
    ((guild, channel, match),) = rows

    def of_game(query: str) -> sqlite3.Cursor:
        return db.execute(f"{query} WHERE game = ? ORDER BY 1", (number,))

    seats = "SELECT seat, user, name, coalesce(preferences, '{}') FROM seats LEFT JOIN people USING (user)"
    try:
        whole = Export(
            "civbot game",
            saves.VERSION,
            number,
            guild,
            channel,
            float(datafile.meta(db, "clock") or 0),
            db.execute("SELECT max(language) FROM guilds WHERE guild = ?", (guild,)).fetchone()[0],
            {
                seat: Person(user, name, msgspec.json.decode(preferences, type=Preferences))
                for seat, user, name, preferences in of_game(seats)
            },
            saves.load(match, Raw),
            [(entry, saves.load(saved, Raw)) for entry, saved in of_game("SELECT entry, played FROM log")],
            [
                (entry, round_, saves.load(saved, Raw))
                for entry, round_, saved in of_game("SELECT entry, round, state FROM snapshots")
            ],
            [
                (board, entry, bool(undone), saves.load(saved, Raw))
                for board, entry, undone, saved in of_game("SELECT number, entry, undone, view FROM boards")
            ],
        )
    except saves.UnreadableSave as error:
        raise BadExport(f"it is {error}") from None
    return gzip.compress(msgspec.json.encode(whole), 6, mtime=0)


def read(packed: bytes) -> Export:
    """Unpacked JSON is taken too, since browsers and archivers unpack what they are given."""
    text = packed
    try:
        if packed.startswith(b"\x1f\x8b") and len(packed) <= MAX_BYTES:
            text = gzip.GzipFile(fileobj=BytesIO(packed)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise BadExport("it is cut short or damaged") from None
    if len(text) > MAX_BYTES:
        raise BadExport(f"it holds more than {MAX_BYTES >> 20} MB")
    text = text.removeprefix(b"\xef\xbb\xbf")
    try:
        if msgspec.json.decode(text, type=_Header).version > saves.VERSION:
            raise BadExport("it was written by a newer civbot")
        return msgspec.json.decode(text, type=Export)
    except (ValueError, RecursionError):
        raise BadExport("it is not a file from `civbot export`") from None


async def import_game(host: Host, whole: Export, shards: Shards) -> int:
    """All of it or nothing. Gives the game's id here. Everyone has as much time left as they had."""
    if not shards.owns(whole.guild):
        raise BadExport(f"its server belongs to shard {shards.of(whole.guild)}, which is not in CIVBOT_SHARD_IDS")
    try:
        change = _arrival(host, whole)
        log = [(entry, saves.dump("log", _part(whole, "log", raw, list[Played]))) for entry, raw in whole.log]
        states = [(*key, saves.dump("game", _sound(_part(whole, "game", raw, Game)))) for *key, raw in whole.snapshots]
        boards = [(*key, saves.dump("view", _part(whole, "view", raw, View))) for *key, raw in whole.boards]
        waiting = [debt.seat for debt in clocks.wind(change)]
        wake_at = clocks.wake_at(change.match)
    except BadExport:
        raise
    except Exception as error:  # the rules trust their state, so one that is made up can raise anything
        raise BadExport(f"its game cannot be played ({type(error).__name__})") from None

    def insert(db: sqlite3.Connection) -> None:
        # The same id if it is free, so that the channel's buttons go on working.
        cursor = db.execute(
            """INSERT INTO games (id, guild, channel, status, match)
               VALUES (nullif(?1, (SELECT id FROM games WHERE id = ?1)), 0, 0, '', '')""",
            (whole.id,),
        )
        change.id = number = cursor.lastrowid or 0
        db.executemany(f"INSERT INTO log VALUES ({number}, ?, ?)", log)
        db.executemany(f"INSERT INTO snapshots VALUES ({number}, ?, ?, ?)", states)
        db.executemany(f"INSERT INTO boards VALUES ({number}, ?, ?, ?, ?)", boards)
        db.executemany(
            "INSERT OR IGNORE INTO people VALUES (?, ?)",
            [(each.user, msgspec.json.encode(each.preferences).decode()) for each in whole.people.values()],
        )
        db.execute("INSERT OR IGNORE INTO guilds (guild, language) VALUES (?, ?)", (whole.guild, whole.language))
        store.write(db, change, waiting, wake_at)

    try:
        await host.store.database.at_once(insert)
    except sqlite3.IntegrityError as error:
        busy = "games.channel" in str(error)
        raise BadExport("its channel has a game in progress here" if busy else "its history repeats itself") from None
    return change.id


def _part(whole: Export, kind: SaveKind, raw: Raw, shape: type[saves.T]) -> saves.T:
    try:
        return saves.decode(whole.version, kind, raw, shape)
    except saves.UnreadableSave as error:
        raise BadExport(f"a {kind} in it is {error}") from None


def _sound(game: Game) -> Game:
    if game.first not in game.seats or not _modest(msgspec.to_builtins(game)) or invariants.broken(game):
        raise BadExport("it holds a position that the rules do not allow")
    for seat in (None, *game.seats):
        view_of(game, seat)
    for debt in referee.debts(game):  # a trial move finds what the invariants take for granted
        referee.apply(copy(game), debt.seat, thinking.safe_move(game, debt.seat))
    return game


def _modest(data: object) -> bool:
    """The rules count things out one by one, so a huge number would exhaust the memory."""
    if isinstance(data, dict | list | tuple):
        return all(map(_modest, data.values() if isinstance(data, dict) else data))
    return not isinstance(data, int) or abs(data) <= _LARGEST


def _arrival(host: Host, whole: Export) -> Change:
    match = _part(whole, "match", whole.match, Match)
    if fault := _fault(match, whole):
        raise BadExport(f"its {fault} cannot be right")
    if match.game:
        _sound(match.game)
    change = Change(0, whole.guild, whole.channel, match, whole.people, host.now(), host.wall())
    _shift_clocks(match, change.now - whole.clock)
    if not match.over:
        greet_new_channel(change)
    if match.status == "running":
        play.carry_on(change)
    return change


def _fault(match: Match, whole: Export) -> str | None:
    game, chairs, settings, people = match.game, match.chairs, match.settings, whole.people
    seated = [person.user for seat, person in people.items() if seat != CANDIDATE]
    sound = {
        "status": match.status == "ended"
        or ((match.status == "lobby") == (not game) and (match.status == "finished") == bool(game and game.result)),
        "seats": people.keys() - {CANDIDATE} == {seat for seat, chair in enumerate(chairs) if not chair.computer}
        and all(chair.computer in (None, *AGENTS) for chair in chairs)
        and (len(game.players) == len(game.hands) == len(chairs) if game else True)
        and (bool(game) or not check_civs([chair.civ for chair in chairs], settings.variants)),
        "players": len(set(seated)) == len(seated) and all(map(_real, people.values())),
        "settings": len(settings.title) <= MAX_TITLE
        and all(0 < span < _LONGEST for span in (settings.deadline, settings.reminders) if span is not None)
        and {settings.language, settings.locale, whole.language} <= {None, *LANGUAGES},
        "history": max([0, *(row[0] for row in whole.log), *(row[0] for row in whole.snapshots)]) <= match.entries
        and max([0, *(row[0] for row in whole.boards)]) <= match.boards
        and max(match.entries, match.boards) < 2**31,
    }
    return next((part for part, fine in sound.items() if not fine), None)


def _real(person: Person) -> bool:
    own = person.preferences
    with suppress(KeyError, ValueError, OSError):
        Preferences(timezone=own.timezone, quiet=(0, 23)).quiet_for(0)
        return (
            0 < person.user < 2**63
            and len(person.name) <= MAX_NAME
            and all(0 <= hour < 24 for hour in own.quiet or ())
            and own.language in (None, *LANGUAGES)
        )
    return False


def _shift_clocks(match: Match, by: float) -> None:
    def shifted(time: float | None) -> float | None:
        if time is not None and not abs(time) < _LONGEST:
            raise BadExport("its clocks cannot be right")
        return None if time is None else time + by

    match.window, match.window_reminder = (match.window[0], shifted(match.window[1])), shifted(match.window_reminder)
    for chair in match.chairs:
        chair.acted_at, chair.back_at = 0, shifted(chair.back_at)
        for clock in filter(None, (chair.clock, chair.last_clock, chair.lapse)):
            clock.due, clock.warn_at, clock.remind_at = map(shifted, (clock.due, clock.warn_at, clock.remind_at))
