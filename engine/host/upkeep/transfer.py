"""Moves one game between databases as a file: gzipped JSON with every secret in it."""

import gzip
import zlib
from collections.abc import Callable
from io import BytesIO
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from engine.host.host import Host
from engine.host.match import results, settings, timers
from engine.host.match.change import CANDIDATE, Change, FormerHolder, HostedMatch
from engine.host.match.lobby import MAX_INVITATIONS
from engine.host.match.people import Person
from engine.host.match.results import PlayerResult
from engine.host.match.settings import ServerDefaults
from engine.host.match.settle import settle
from engine.host.match.state import Instant, LogItem, Match
from engine.host.storage import saves
from engine.host.storage.commits import ClubRecords, SavedHistory
from engine.host.storage.errors import ChannelTaken, Conflict, UnreadableSave
from engine.host.storage.reader import DatabaseReader, Unreadable
from engine.host.storage.shards import Shards
from engine.host.storage.upgrades import SaveKind
from engine.host.upkeep import validation
from engine.host.upkeep.validation import MAX_SECONDS
from engine.model.state import Game, View

# A whole game of four takes about 1 MB, 90,000 values, 1,000 log entries, 60 snapshots and 100 boards.
MAX_BYTES = 32 * 2**20  # packed or unpacked
MAX_VALUES = 2_000_000  # in its JSON; decoded, a value can take 30 times its size
MAX_ROWS = {"log entries": 50_000, "snapshots": 2_000, "boards": 2_000}
MAX_FORMER_HOLDERS = 1_000
_FIRST_WITH_CREATOR, _FIRST_WITH_RESULTS = 3, 5  # formats

Snowflake = Annotated[int, Meta(gt=0, le=2**63 - 1)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]


class BadExport(Exception):
    """A game cannot be exported or imported. The message ends a sentence about it, and never quotes a secret."""


class _Header(Struct):
    format: Literal["civbot game"]
    version: Annotated[int, Meta(ge=1)]  # of the saves


class Export(_Header, forbid_unknown_fields=True):
    """The file's contents. Its saves stay as JSON until they are upgraded."""

    id: Annotated[int, Meta(gt=0, lt=2**31)]
    guild: Snowflake
    channel: Snowflake
    clock: Annotated[float, Meta(gt=-MAX_SECONDS, lt=MAX_SECONDS)]  # the time on its host's clock
    language: str | None  # the server's
    people: dict[int, Person]
    match: Raw
    log: list[tuple[Number, Raw]]
    snapshots: list[tuple[Number, Number, Raw]]
    boards: list[tuple[Number, Number, bool, Raw]]
    creator: Snowflake | None = None
    former_holders: Annotated[list[tuple[Snowflake, Number]], Meta(max_length=MAX_FORMER_HOLDERS)] = []
    invited: Annotated[dict[Number, Snowflake], Meta(max_length=MAX_INVITATIONS)] = {}
    results: Annotated[list[PlayerResult], Meta(max_length=MAX_FORMER_HOLDERS)] = []
    off_ladder: Annotated[list[Snowflake], Meta(max_length=MAX_FORMER_HOLDERS)] = []
    defaults: ServerDefaults | None = None  # the server's


def export(reader: DatabaseReader, number: int, on_left_out: Callable[[Unreadable], None] | None = None) -> bytes:
    """Return the bytes of a game's file. Damaged history is left out, and reported to `on_left_out`."""
    if not (game := reader.saved_game(number)):
        raise BadExport("there is no such game")
    log, snapshots, boards = game.history
    # No rewind may cross a gap in the log, since its ballot could not say what was seen there.
    snapshots = [row for row in snapshots if row[0] > max(game.unreadable.log_entries, default=-1)]
    try:
        contents = Export(
            "civbot game",
            saves.VERSION,
            number,
            game.guild,
            game.channel,
            reader.clock(),
            game.guild_language,
            game.people,
            saves.load(game.match, Raw),
            [(entry, saves.load(saved, Raw)) for entry, saved in log],
            [(entry, round_, saves.load(saved, Raw)) for entry, round_, saved in snapshots],
            [(board, entry, bool(undone), saves.load(saved, Raw)) for board, entry, undone, saved in boards],
            game.creator,
            list(game.former_holders),
            game.invited,
            *game.club,
        )
    except UnreadableSave as error:
        raise BadExport(f"it is {error}") from None
    if on_left_out and any(game.unreadable):
        on_left_out(game.unreadable)
    return gzip.compress(msgspec.json.encode(contents), 6, mtime=0)


def read(packed: bytes) -> Export:
    """Decode a game's file. Unpacked JSON is taken too, since browsers and archivers unpack what they are given."""
    text = packed
    try:
        if packed.startswith(b"\x1f\x8b") and len(packed) <= MAX_BYTES:
            text = gzip.GzipFile(fileobj=BytesIO(packed)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise BadExport("it is cut short or damaged") from None
    if len(text) > MAX_BYTES:
        raise BadExport(f"it holds more than {MAX_BYTES >> 20} MB")
    if sum(map(text.count, (b",", b"[", b"{"))) > MAX_VALUES:  # one of these comes before each value
        raise BadExport(f"it holds more than {MAX_VALUES:,} values")
    text = text.removeprefix(b"\xef\xbb\xbf")
    try:
        if msgspec.json.decode(text, type=_Header).version > saves.VERSION:
            raise BadExport("it was written by a newer civbot")
        file = msgspec.json.decode(text, type=Export)
    except (ValueError, RecursionError):
        raise BadExport("it is not a file from `civbot export`") from None
    rows = {"log entries": len(file.log), "snapshots": len(file.snapshots), "boards": len(file.boards)}
    for kind, most in MAX_ROWS.items():
        if rows[kind] > most:
            raise BadExport(f"it holds more than {most:,} {kind}")
    return file


def require_importable(file: Export, wall: float) -> None:
    """Make the checks of `import_game` that do not depend on the host that it goes to."""
    _arrival(file, file.clock, wall)


async def import_game(host: Host, file: Export, shards: Shards) -> int:
    """Add all of a game or nothing, and return its id here. Everyone has as much time left as they had."""
    if not shards.owns(file.guild):
        raise BadExport(f"its server belongs to shard {shards.of(file.guild)}, which is not in CIVBOT_SHARD_IDS")
    change, history, club = _arrival(file, host.now(), host.wall())
    try:
        await host.store.commit_import(change, file.id, history, club)
    except ChannelTaken:
        raise BadExport("its channel has a game in progress here") from None
    except Conflict:
        raise BadExport("its history repeats itself") from None
    return change.id


def _arrival(file: Export, now: Instant, wall: float) -> tuple[Change, SavedHistory, ClubRecords]:
    """Check all of a file's game, and return what is to be stored of it."""
    try:
        return _arriving_change(file, now, wall), _upgraded_history(file), _club_records(file)
    except BadExport:
        raise
    except Exception as error:  # the rules trust their state, so one that is made up can raise anything
        raise BadExport(f"its game cannot be played ({type(error).__name__})") from None


def _arriving_change(file: Export, now: Instant, wall: float) -> Change:
    """Check the file's match, and make the change that has it go on under this host's clock."""
    last_entry = max([0, *(row[0] for row in file.log), *(row[0] for row in file.snapshots)])
    last_board = max([0, *(row[0] for row in file.boards)])
    change = Change(**vars(_hosted(file)), now=now, wall=wall)
    match = change.match
    if part := validation.impossible_part(change, last_entry, last_board):
        raise BadExport(f"its {part} cannot be right")
    if match.game:
        _require_legal(match.game)
    timers.shift(match, change.now - file.clock)
    timers.allow_for_hold(match, change.now)
    if not match.over:
        settings.announce_arrival(change)
    settle(change)
    return change


def _hosted(file: Export) -> HostedMatch:
    hosted = HostedMatch(file.id, file.guild, file.channel, _decode(file, "match", file.match, Match), file.people)
    hosted.guild_language, hosted.creator, hosted.invited = file.language, _creator(file), file.invited
    hosted.former_holders = [FormerHolder(*each) for each in file.former_holders]
    return hosted


def _club_records(file: Export) -> ClubRecords:
    hosted = _hosted(file)
    kept = results.of_earlier_release(hosted) if file.version < _FIRST_WITH_RESULTS else file.results
    club = ClubRecords(kept, file.off_ladder, file.defaults)
    if not validation.are_possible(club, hosted.match):
        raise BadExport("its results or its server's defaults cannot be right")
    return club


def _creator(file: Export) -> int | None:
    """Return who made the game. Of an older file's, that is taken to be the person in its lowest seat."""
    seats = file.people.keys() - {CANDIDATE}
    return file.people[min(seats)].user if file.version < _FIRST_WITH_CREATOR and seats else file.creator


def _upgraded_history(file: Export) -> SavedHistory:
    return SavedHistory(
        [(entry, saves.dump("log", _decode(file, "log", raw, list[LogItem]))) for entry, raw in file.log],
        [
            (entry, round_, saves.dump("game", _require_legal(_decode(file, "game", raw, Game))))
            for entry, round_, raw in file.snapshots
        ],
        [
            (board, entry, undone, saves.dump("view", _decode(file, "view", raw, View)))
            for board, entry, undone, raw in file.boards
        ],
    )


def _decode(file: Export, kind: SaveKind, raw: Raw, shape: type[saves.T]) -> saves.T:
    try:
        return saves.decode(file.version, kind, raw, shape)
    except UnreadableSave as error:
        raise BadExport(f"a {kind} in it is {error}") from None


def _require_legal(game: Game) -> Game:
    if not validation.is_legal(game):
        raise BadExport("it holds a position that the rules do not allow")
    validation.try_playing(game)
    return game
