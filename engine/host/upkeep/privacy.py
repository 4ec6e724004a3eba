"""Forgetting a person who asks, and a server that has removed the bot."""

import logging
from collections.abc import Collection
from contextlib import suppress

from engine.host.host import Host
from engine.host.match import lobby, pace, posts, seats, votes
from engine.host.match.change import CANDIDATE, Change
from engine.host.match.state import Chair
from engine.host.storage.saves import UnreadableSave
from engine.model.messages import Refused

log = logging.getLogger(__name__)

DAYS_AFTER_LEAVING = 30


async def games_naming(host: Host, user: int) -> list[int]:
    rows = await host.store.database.rows("SELECT DISTINCT game FROM seats WHERE user = ?", user)
    return [game for (game,) in rows]


async def forget(host: Host, user: int) -> None:
    """The others' games go on, with a computer in the seat. A game with nobody left in it is deleted."""
    database = host.store.database
    for number in await games_naming(host, user):
        with suppress(UnreadableSave, Refused):  # damaged: nothing can be played, so the row is all there is to remove
            async with host.change(number) as change:
                _unseat(change, user)
        await database.write("DELETE FROM seats WHERE game = ? AND user = ?", number, user)
        if not await database.rows("SELECT 1 FROM seats WHERE game = ? AND seat >= 0", number):
            await host.delete(number)
    await database.write("DELETE FROM people WHERE user = ?", user)


def _unseat(change: Change, user: int) -> None:
    match, candidate = change.match, change.people.get(CANDIDATE)
    if candidate and candidate.user == user:
        del change.people[CANDIDATE]
        if match.vote:
            change.outbox.append(posts.Ballot(match.vote, votes.voters(match, match.vote.motion), closed=True))
            match.vote = None
    if (seat := change.find_seat(user)) is None:
        return
    if match.status == "lobby":
        lobby.leave(change, seat)
        return
    if match.over:
        match.chairs[seat] = Chair(computer=pace.STAND_IN)
        del change.people[seat]
    else:
        seats.resign(change, seat)
    change.redraw()


async def forget_left_servers(host: Host, present: Collection[int]) -> None:
    """Judged by the servers that the bot is in now rather than by events, which it misses while it is down."""
    database, wall = host.store.database, host.wall()
    known = await database.rows(
        "SELECT guild, left_wall FROM (SELECT guild FROM games UNION SELECT guild FROM guilds) "
        "LEFT JOIN guilds USING (guild)"
    )
    for guild, left_wall in known:
        if guild in present:
            if left_wall is not None:
                await database.write("UPDATE guilds SET left_wall = NULL WHERE guild = ?", guild)
        elif left_wall is None:
            await database.write(
                "INSERT INTO guilds (guild, left_wall) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET left_wall = ?2",
                *(guild, wall),
            )
        elif wall - left_wall >= DAYS_AFTER_LEAVING * 24 * 3600:
            for (number,) in await database.rows("SELECT id FROM games WHERE guild = ?", guild):
                await host.delete(number)
            await database.write("DELETE FROM guilds WHERE guild = ?", guild)
            log.info("server %d removed the bot %d days ago, and is forgotten", guild, DAYS_AFTER_LEAVING)
