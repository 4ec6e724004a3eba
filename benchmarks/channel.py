"""Count what a round puts in the channel: `python -m benchmarks.channel [GAMES [PACE]]`.

Four people play whole games through the real bot, with default settings unless a pace is given. Every two hours one
of those who are waited for comes, at random, and does all that the console asks: as the `easy` computer player would,
and otherwise by its primary button.
"""

import asyncio
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean
from types import SimpleNamespace
from unittest.mock import patch

from cogs.core.drawing import DrawingThread
from engine.host.match.pace import owed
from render.pictures import Picture
from tests.cogs.server import labels, running

CIVS = ("america", "china", "germany", "egypt", "rome", "russia")
APART = {
    "interrupts": "You may be able to respond",
    "offers": "You have an offer",
    "votes": "🗳️",
    "reminders": "⏰",
}
"""The messages that are counted apart, besides a battle's, by something that each says."""
ROUND_ENDS = ("The board after setup", "who gained what")
BATTLE_CALLS = ("): the battle", "): taking loot", "): saving a fallen unit", "): arming the barbarians")


def kind_of(message):
    if any(file.startswith("battle") for file in message.files) or any(s in message.content for s in BATTLE_CALLS):
        return "battles"
    return next((kind for kind, words in APART.items() if words in message.content), "ordinary")


def count_round(sent, standing):
    """Count the messages of one round, and those of them that still stand."""
    left = [message for message in sent if message.id in standing]
    battles = [message for message in left if any(file.startswith("battle") for file in message.files)]
    counts = Counter(f"sent: {kind_of(message)}" for message in sent)
    counts.update(f"pings: {kind_of(message)}" for message in sent if message.notified)
    counts["pictures sent"] = sum(len(message.files) for message in sent)
    counts["battles fought"] = len(battles)
    counts["messages left, less one a battle"] = len(left) - len(battles)
    counts["pictures left, less one a battle"] = sum(len(message.files) for message in left) - len(battles)
    return counts


async def visit(server, player):
    """Do all that the console asks of a player."""
    seat = server.players.index(player)
    await player.slash("turn")
    while True:
        await player.follow_prompts(primary=True)
        if stopped := {"Drop these orders", "Carry on with my orders"} & {*labels(player.screen)}:
            await player.press(max(stopped))
        elif (move := await server.next_move(among=[seat]))[0]:
            await player.tap_through(move[1])
            await server.settle()
        else:
            return


async def play(server, civs, last_round=60, pace="quick"):
    """Play a game, and return the counts of each of its whole rounds."""
    await server.start(civs, pace=pace)
    rng = Random(0)
    while (await server.game()).round <= last_round and (debts := owed((await server.hosted()).match)):
        await server.wait(2)
        await visit(server, server.players[rng.choice(debts).seat])
    sent, standing = server.sent(), {post.id for post in server.posts()}
    ends = [n + 1 for n, message in enumerate(sent) if any(words in message.content for words in ROUND_ENDS)]
    return [count_round(sent[begin:end], standing) for begin, end in pairwise(ends)]


async def _blank(thread, picture, *args, **kwargs):
    return Picture(f"{picture.__name__}.png", b"x", picture.__name__)


async def main(games, pace):
    rounds = []
    for seed in range(games):
        with (
            tempfile.TemporaryDirectory() as folder,
            patch.object(DrawingThread, "__call__", _blank),
            patch("cogs.game.lobby.secrets", SimpleNamespace(token_hex=lambda size, seed=seed: str(seed))),
        ):
            async with running(Path(folder)) as server:
                rounds += await play(server, [CIVS[(seed + seat) % len(CIVS)] for seat in range(4)], pace=pace)
    print(f"{len(rounds)} rounds of {games} games{'mean':>20}{'most':>6}")
    for name in sorted({name for counts in rounds for name in counts}):
        print(f"{name:34}{mean(counts[name] for counts in rounds):6.1f}{max(counts[name] for counts in rounds):6}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10, sys.argv[2] if sys.argv[2:] else "quick"))
