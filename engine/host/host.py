"""Keeps many games: one change at a time in each, committed before anyone is told. An idle game costs no memory."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import Concatenate, ParamSpec, Self
from weakref import WeakValueDictionary

from cachetools import TTLCache

from engine.host import thinking
from engine.host.clock import HostClock
from engine.host.match import deadlines, history, lobby, notices, pace, rematch, tickets, timers, undo, votes
from engine.host.match.change import Change, HostedMatch
from engine.host.match.people import Caller, Person
from engine.host.match.settle import settle
from engine.host.match.state import Instant, Match, MatchSettings, Rewind
from engine.host.storage import saves
from engine.host.storage.database import Database
from engine.host.storage.errors import ChannelTaken, StorageError, StorageUnavailable, as_unusable_database
from engine.host.storage.outbox import Outbox
from engine.host.storage.stats import Stats
from engine.host.storage.store import GamePlayers, Store
from engine.host.workers import Workers
from engine.model.actions import Action
from engine.model.messages import Refused, cannot
from engine.model.state import View

log = logging.getLogger(__name__)
P = ParamSpec("P")

MAX_GAMES_A_SERVER = 200
TIMERS_A_TICK = 500
RETRY_SECONDS = 600  # before a game whose timer or computer failed is tried again


class Host:
    """Locks, loads and commits games, fires their timers and runs their computer players."""

    def __init__(self, database: Database, clock: HostClock, workers: int) -> None:
        self.store, self.outbox, self.stats = Store(database), Outbox(database), Stats(database)
        self.clock, self.wall, self.now = clock, clock.wall, clock.now
        self.on_posts: Callable[[int], None] = lambda game: None
        """Called with a game's id once new posts of its are committed."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._computers: dict[int, asyncio.Task[None]] = {}
        self._workers = Workers(workers)
        self._suggester = Workers(min(workers, 1))  # of its own, so that no game's computers wait for a suggestion
        self._saved_at = clock.now()
        self._console_clicks = TTLCache[tuple[int, int], Instant](inf, notices.AT_CONSOLE_SECONDS, timer=clock.now)
        self._closed = False

    @classmethod
    async def open(cls, path: Path, wall: Callable[[], float], workers: int = 1, backups: Path | None = None) -> Self:
        """Open a database. `wall` gives Unix time. With no `workers` the computer players think in a thread."""
        database = await Database.open(path, backups)
        try:
            with as_unusable_database(path):
                stopped_at = await Store(database).meta("clock")
                host = cls(database, HostClock(wall, None if stopped_at is None else float(stopped_at)), workers)
                await host.store.set_meta("clock", host.now())
        except BaseException:
            await database.close()
            raise
        return host

    async def close(self) -> None:
        """Stop the computers and close the database, after any commit under way. It may be called twice."""
        if self._closed:
            return
        self._closed = True
        for task in self._computers.values():
            task.cancel()
        await asyncio.gather(*self._computers.values(), return_exceptions=True)
        self._workers.close()
        self._suggester.close()
        try:
            with suppress(StorageError):  # the last tick's time will do
                await self.store.set_meta("clock", self.now())
        finally:
            await self.store.database.close()

    # Time

    def clock_offset(self, match: Match) -> float:
        """Return what turns a deadline of this match into Unix time, if its clocks were to run from now on."""
        return self.clock.downtime + (0 if match.held_since is None else self.now() - match.held_since)

    def vote_offset(self, match: Match) -> float:
        """Like `clock_offset`, for the time of a vote, which also runs while play is held."""
        return self.clock.downtime if match.channel == "open" else self.clock_offset(match)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Hold the clock from the last write that worked to the next, if one between them fails."""
        try:
            yield
        except StorageUnavailable:
            self.clock.stop("storage", self._saved_at)
            raise
        self.clock.start("storage")
        self._saved_at = self.now()

    async def tick(self) -> None:
        """Fire the timers that are due. One broken game does not hold up the rest."""
        with self._saving():
            await self.store.set_meta("clock", self.now())
        for number in await self.store.games_due(self.now(), TIMERS_A_TICK):
            try:
                await self.apply(number, deadlines.fire_due)
            except Exception:
                log.exception("game %d: its timer failed", number)
                await self._retry_later(number)

    async def _retry_later(self, number: int) -> None:
        """Send a failing game to the back of the queue, where it can neither starve the others nor flood the log."""
        with suppress(StorageError):
            await self.store.put_off(number, self.now() + RETRY_SECONDS)

    # Finding, making and deleting games

    async def game_in(self, channel: int) -> HostedMatch:
        """Load a channel's game, or refuse if it has none."""
        if hosted := await self.store.game_in(channel):
            return hosted
        raise Refused(cannot("no-game-here"))

    async def game(self, number: int) -> HostedMatch:
        """Load a game, or refuse if there is none with this id."""
        if hosted := await self.store.game(number):
            return hosted
        raise Refused(cannot("no-game-gone"))

    async def check_room(self, guild: int, channel: int | None) -> None:
        """Refuse unless a new game fits in this server and channel. None stands for a channel yet to be made."""
        channels = [game.channel for game in await self.store.games_on(guild)]
        if channel in channels:
            raise Refused(cannot("no-channel-has-game"))
        if len(channels) >= MAX_GAMES_A_SERVER:
            raise Refused(cannot("no-too-many-games", most=MAX_GAMES_A_SERVER))

    async def create(
        self, guild: int, channel: int, settings: MatchSettings, person: Person, civ: str | None
    ) -> Change:
        """Open a lobby with one person in it."""
        return await self._create(guild, channel, settings, person.user, lambda change: lobby.join(change, person, civ))

    async def create_rematch(self, earlier: HostedMatch, user: int, seed: str) -> Change:
        """Open a lobby with the people and settings of a game that is over, in its channel."""
        players = rematch.players_of(earlier, await self.stats.results_of(earlier.id))
        seat_all = partial(rematch.seat_all, earlier=earlier, players=players, seed=seed)
        return await self._create(earlier.guild, earlier.channel, rematch.settings_of(earlier), user, seat_all)

    async def _create(
        self, guild: int, channel: int, settings: MatchSettings, creator: int, fill: Callable[[Change], None]
    ) -> Change:
        await self.check_room(guild, channel)
        change = Change(0, guild, channel, Match(settings), {}, self.now(), self.wall(), creator=creator)
        fill(change)
        await self._commit(change)
        log.info("game %d: made in channel %d of server %d", change.id, channel, guild)
        return change

    async def delete(self, number: int) -> None:
        async with self._locks.setdefault(number, asyncio.Lock()):
            await self.store.delete_games([number])
        log.info("game %d: deleted", number)

    async def set_aside(self, damaged: GamePlayers, caller: Caller) -> None:
        """Free the channel of a game that cannot be read, for one of its players or a server's manager."""
        if not (caller.manages_server or caller.user in damaged.users):
            raise Refused(cannot("no-not-seated"))
        await self.store.set_aside(damaged.game)

    async def set_server_language(self, guild: int, caller: Caller, language: str | None) -> None:
        if not caller.manages_server:
            raise Refused(cannot("no-needs-manager"))
        await self.store.set_guild_language(guild, language)
        for game in await self.store.games_on(guild):
            if game.status == "lobby":
                with suppress(Refused):  # it has gone meanwhile, or is damaged
                    await self.apply(game.id, Change.refresh_status)

    async def rename(self, number: int, user: int, name: str) -> None:
        async with self._locks.setdefault(number, asyncio.Lock()):
            await self.store.rename(number, user, name)

    def note_console_click(self, number: int, user: int) -> None:
        """Remember that someone is at a game's console. It is not stored: after a restart they are simply pinged."""
        self._console_clicks[number, user] = self.now()

    def retry_posts(self, number: int) -> None:
        """Have a game's waiting posts tried again now."""
        self.on_posts(number)

    # Changing a game

    @asynccontextmanager
    async def change(self, number: int) -> AsyncIterator[Change]:
        """Lock a game and load it; on leaving, play on and commit. An exception leaves the game as it was."""
        async with self._locks.setdefault(number, asyncio.Lock()):
            change = Change(**vars(await self.game(number)), now=self.now(), wall=self.wall())
            vote = change.match.vote
            timers.allow_for_hold(change.match, change.now)
            change.earlier_click, change.match.last_click = change.match.last_click, None
            clicks = ((seat, self._console_clicks.get((number, each.user))) for seat, each in change.people.items())
            change.console_clicks = {seat: at for seat, at in clicks if at is not None}
            change.may_have_answered = notices.may_answer_now(change.match)
            if vote and isinstance(vote.motion, Rewind):  # any change may complete the vote
                change.rewind_target = await self.store.checkpoint(number, vote.motion.entry)
            yield change
            await self._commit(change)
            if change.match.status != change.status_before:
                log.info("game %d: %s", number, change.match.status)

    async def _commit(self, change: Change) -> None:
        settle(change)
        try:
            with self._saving():
                await self.store.commit(change)
        except ChannelTaken:
            raise Refused(cannot("no-channel-has-game")) from None
        if change.outbox:
            self.on_posts(change.id)
        if change.wake_at == 0:
            self._wake_computers(change.id)

    async def apply(
        self, number: int, operation: Callable[Concatenate[Change, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> Change:
        """Run a function of engine/host/match on a game, as one change."""
        async with self.change(number) as change:
            operation(change, *args, **kwargs)
        return change

    async def apply_as_player(
        self,
        number: int,
        user: int,
        operation: Callable[Concatenate[Change, int, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Change:
        """Like `apply`, for a function that takes a seat: the one that this user has once the game is locked."""
        return await self.apply(number, lambda change: operation(change, change.seat_of(user), *args, **kwargs))

    async def undo(self, number: int, user: int, expected_entry: int | None) -> Change:
        """Take back the user's last action if that is free. The change's `rewound_to` tells whether it was."""
        async with self.change(number) as change:
            entry = undo.entry_to_undo(change, user, expected_entry)
            if entry and (checkpoint := await self.store.checkpoint(number, entry)):
                undo.undo(change, change.seat_of(user), checkpoint)
        return change

    async def propose_rewind(self, number: int, user: int, entry: int) -> Change:
        """Open a vote on going back to before an entry of the log."""
        async with self.change(number) as change:
            seat, points = change.seat_of(user), history.public_points(await self.store.rewind_points(number))
            if not (point := next((point for point in points if point.entry == entry), None)):
                raise Refused(cannot("no-stale"))
            change.rewind_target = await self.store.checkpoint(number, entry)
            votes.propose_rewind(change, seat, point, await self.store.log(number, entry))
        return change

    # Computer players

    async def wait_for_computers(self, number: int, seconds: float) -> None:
        """Wait, for at most this long, until a game's computers have moved."""
        if task := self._computers.get(number):
            await asyncio.wait([task], timeout=seconds)

    async def suggest(self, view: View) -> Action:
        """Return the best computer player's next action for the view's seat, which must owe one. No game is locked."""
        return await self._suggester.run(thinking.suggest, saves.dump("view", view))

    def _wake_computers(self, number: int) -> None:
        if number not in self._computers and not self._closed:
            self._computers[number] = asyncio.create_task(self._play_computers(number))

    async def _play_computers(self, number: int) -> None:
        """Play a game's computers until a person is needed. The game is not locked while they think."""
        try:
            match = (await self.game(number)).match
            while turn := pace.computer_turn(match):
                moves = await self._think(number, match, turn.seat)
                match = (await self.apply(number, thinking.apply_moves, turn, moves)).match
        except Exception:
            log.exception("game %d: a computer could not move, and tries again later", number)
            await self._retry_later(number)
        finally:
            del self._computers[number]

    async def _think(self, number: int, match: Match, seat: int) -> list[thinking.Move]:
        try:
            return await self._workers.run(thinking.think, saves.dump("match", match))
        except Exception:
            log.exception("game %d: the computer in seat %d failed, and makes a safe move", number, seat)
            return [thinking.Move(tickets.for_action(match.started, seat), thinking.safe_move(match.started, seat))]
