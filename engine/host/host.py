"""Keeps many games: one change at a time in each, committed before anyone is told. An idle game costs no memory."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self
from weakref import WeakValueDictionary

from engine.host import thinking
from engine.host.match import clocks, lobby, pace, play, posts, votes
from engine.host.match.change import Change, Hosted
from engine.host.match.people import Person
from engine.host.match.state import Match, Settings
from engine.host.storage import datafile, saves
from engine.host.storage.database import Database
from engine.host.storage.outbox import Outbox
from engine.host.storage.store import Store
from engine.host.workers import Workers
from engine.model.actions import Action
from engine.model.messages import Refused, cannot, require

log = logging.getLogger(__name__)

MAX_GAMES_A_SERVER = 200
TIMERS_A_TICK = 500
REST_SECONDS = 600  # before a game whose timer or computer failed is tried again


class Host:
    def __init__(self, database: Database, wall: Callable[[], float], workers: int) -> None:
        self.store, self.outbox = Store(database), Outbox(database)
        self.wall = wall
        self.downtime = 0.0
        self.on_posts: Callable[[int], None] = lambda game: None
        """Called with a game's id once new posts of its are committed."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._computers: dict[int, asyncio.Task[None]] = {}
        self._workers = Workers(workers)
        self._closed = False

    @classmethod
    async def open(cls, path: Path, wall: Callable[[], float], workers: int = 1, backups: Path | None = None) -> Self:
        """`wall` gives Unix time. With no `workers` the computer players think in a thread."""
        database = await Database.open(path, backups)
        try:
            with datafile.explained(path):
                host = cls(database, wall, workers)
                stopped_at = await host.store.meta("clock")
                host.downtime = wall() - float(stopped_at) if stopped_at is not None else 0.0
                await host.store.set_meta("clock", host.now())
        except BaseException:
            await database.close()
            raise
        return host

    async def close(self) -> None:
        """A commit under way is finished first. It may be called twice."""
        if self._closed:
            return
        self._closed = True
        for task in self._computers.values():
            task.cancel()
        await asyncio.gather(*self._computers.values(), return_exceptions=True)
        self._workers.close()
        try:
            with suppress(sqlite3.Error):  # the last tick's time will do
                await self.store.set_meta("clock", self.now())
        finally:
            await self.store.database.close()

    def now(self) -> float:
        """The host's clock. It stands still while the bot is down, so that time counts against nobody."""
        return self.wall() - self.downtime

    async def game_in(self, channel: int) -> Hosted:
        if hosted := await self.store.game_in(channel):
            return hosted
        raise Refused(cannot("no-game-here"))

    async def game(self, number: int) -> Hosted:
        if hosted := await self.store.game(number):
            return hosted
        raise Refused(cannot("no-game-gone"))

    async def check_room(self, guild: int, channel: int | None) -> None:
        channels = await self.store.open_games(guild)
        require(cannot("no-channel-has-game") if channel in channels else None)
        require(cannot("no-too-many-games", most=MAX_GAMES_A_SERVER) if len(channels) >= MAX_GAMES_A_SERVER else None)

    async def create(self, guild: int, channel: int, settings: Settings, person: Person, civ: str | None) -> Hosted:
        await self.check_room(guild, channel)
        change = Change(0, guild, channel, Match(settings), {}, self.now(), self.wall())
        lobby.join(change, person, civ)
        await self._commit(change)
        log.info("game %d: made in channel %d of server %d", change.id, channel, guild)
        return change

    async def move(self, number: int, channel: int) -> Hosted:
        """Posts that the old channel never got go to the new one."""
        async with self.change(number) as change:
            require(cannot("no-channel-has-game") if change.channel == channel else None)
            change.channel, change.moved = channel, True
            greet_new_channel(change)
        return change

    async def delete(self, number: int) -> None:
        async with self._locks.setdefault(number, asyncio.Lock()):
            await self.store.database.write("DELETE FROM games WHERE id = ?", number)
        log.info("game %d: deleted", number)

    @asynccontextmanager
    async def change(self, number: int) -> AsyncIterator[Change]:
        """Lock a game and load it; on leaving, play on and commit. An exception leaves the game as it was."""
        async with self._locks.setdefault(number, asyncio.Lock()):
            change = Change(**vars(await self.game(number)), now=self.now(), wall=self.wall())
            status = change.match.status
            yield change
            await self._commit(change)
            if change.match.status != status:
                log.info("game %d: %s", number, change.match.status)

    async def _commit(self, change: Change) -> None:
        if change.match.status == "running":
            play.carry_on(change)
        waiting = [debt.seat for debt in clocks.wind(change)]
        wake_at = clocks.wake_at(change.match)
        try:
            await self.store.commit(change, waiting, wake_at)
        except sqlite3.IntegrityError as error:
            if "games.channel" in str(error):
                raise Refused(cannot("no-channel-has-game")) from None
            raise
        if change.outbox:
            self.on_posts(change.id)
        if wake_at == 0:
            self._wake_computers(change.id)

    async def tick(self) -> None:
        """Fire the timers that are due. One broken game does not hold up the rest."""
        await self.store.set_meta("clock", self.now())
        for number in await self.store.due(self.now(), TIMERS_A_TICK):
            try:
                async with self.change(number) as change:
                    clocks.tick(change)
            except Exception:
                log.exception("game %d: its timer failed", number)
                await self._rest(number)

    async def _rest(self, number: int) -> None:
        """Send a failing game to the back of the queue, where it can neither starve the others nor flood the log."""
        with suppress(sqlite3.Error):
            await self.store.put_off(number, self.now() + REST_SECONDS)

    async def computers_done(self, number: int, patience: float) -> None:
        """Wait a moment for the computers' replies, so that a console can show them."""
        if task := self._computers.get(number):
            await asyncio.wait([task], timeout=patience)

    def _wake_computers(self, number: int) -> None:
        if number not in self._computers and not self._closed:
            self._computers[number] = asyncio.create_task(self._play_computers(number))

    async def _play_computers(self, number: int) -> None:
        try:
            match = (await self.game(number)).match
            while turn := pace.computer_turn(match):
                actions = await self._think(number, match, turn[0])
                async with self.change(number) as change:
                    _apply_thoughts(change, turn, actions)
                match = change.match
        except Exception:
            log.exception("game %d: a computer could not move, and tries again later", number)
            await self._rest(number)
        finally:
            del self._computers[number]

    async def _think(self, number: int, match: Match, seat: int) -> list[tuple[str, Action]]:
        try:
            return await self._workers.run(thinking.think, saves.dump("match", match))
        except Exception:
            log.exception("game %d: the computer in seat %d failed, and makes a safe move", number, seat)
            return [(play.ticket(match.started, seat), thinking.safe_move(match.started, seat))]


def greet_new_channel(change: Change) -> None:
    """Post afresh all that the table needs in order to go on."""
    match = change.match
    change.redraw()
    change.tell("game-moved")
    if match.vote:
        change.outbox.append(posts.Ballot(match.vote, votes.voters(match, match.vote.motion)))
    for chair in match.chairs:
        chair.called_for = ""


def _apply_thoughts(change: Change, turn: tuple[int, str], actions: list[tuple[str, Action]]) -> None:
    """People may have acted meanwhile: whatever no longer fits is dropped, and thought out again."""
    match, seat = change.match, turn[0]
    for ticket, action in actions:
        if pace.computer_turn(match) != turn or play.ticket(match.started, seat) != ticket:
            return
        try:
            play.act_for(change, seat, action)
        except Refused:
            return
