"""Count the taps that seeded games take through the real bot's console: `python -m benchmarks.taps`.

Every seat is a person who does what the `easy` computer player would, by the shortest way that the screens offer.
A digest of each game's actions shows that two counts are of the same decisions.
"""

import argparse
import asyncio
import hashlib
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from cogs.core.drawing import DrawingThread
from engine import referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS
from engine.host.match import pace
from engine.model.state import copy
from render.pictures import Picture
from tests.cogs.server import running

GAMES = {"1": ("china", "germany"), "2": ("rome", "egypt", "russia"), "3": ("america", "china", "germany", "egypt")}
"""The civilizations, by seed."""
OPENING = "(open the console)"


async def _blank(thread, picture, *args, **kwargs):
    return Picture(f"{picture.__name__}.png", b"x", picture.__name__)


def _decide(seed, game, seat):
    # Seeded by the game alone, so that no change to the console changes what is played.
    return AGENTS["easy"](Seat(game, seat), Random(f"{seed} {seat} {game.hands[seat].acts}"))


def _is_last(seed, game, seat, action):
    """Tell whether the seat means to end its part straight after this action."""
    after = copy(game)
    referee.apply(after, seat, action)
    goes_on = any(debt.seat == seat and debt.kind == game.phase for debt in referee.debts(after))
    return goes_on and _decide(seed, after, seat) == pace.DONE


async def count(folder, seed, civs, with_done):
    """Play one game. Gives its rounds, what was played, the actions and the taps by kind, and the taps in menus."""
    played, actions, taps, last = [], Counter(), Counter(), None
    async with running(folder) as server:
        with patch("cogs.game.lobby.secrets", SimpleNamespace(token_hex=lambda size: seed)):
            await server.start(civs, pace="strict", deadline="none", reminders="none")
        while debts := pace.owed(match := (await server.hosted()).match):
            game, seat = match.game, next(debt.seat for debt in debts if debt.kind != "orders")
            action = _decide(seed, game, seat)
            then_done = with_done and _is_last(seed, game, seat, action)
            player = server.players[seat]
            if player is not last:
                await player.slash("turn")
                actions[OPENING] += 1
                taps[OPENING] += 1
            before, last = player.taps, player
            await player.tap_through(action, then_done)
            played.append((seat, action.kind, sorted(action.fields.items())))
            actions[action.kind] += 1
            taps[action.kind] += player.taps - before
            if then_done and (await server.game()).hands[seat].acts > game.hands[seat].acts + 1:
                played.append((seat, "done", []))
                actions["done"] += 1
            await server.settle()
    return match.game.round, played, actions, taps, sum(player.picks for player in server.players)


async def main(with_done=True):
    all_actions, all_taps, all_picks, seat_rounds = Counter(), Counter(), 0, 0
    for seed, civs in GAMES.items():
        with tempfile.TemporaryDirectory() as folder, patch.object(DrawingThread, "__call__", _blank):
            rounds, played, actions, taps, picks = await count(Path(folder), seed, civs, with_done)
        digest = hashlib.sha256(repr(played).encode()).hexdigest()[:8]
        print(
            f"seed {seed}: {len(civs)} players, {rounds} rounds, {len(played)} actions ({digest}), "
            f"{taps.total()} taps, {taps.total() / rounds:.1f} a round",
            flush=True,
        )
        all_actions += actions
        all_taps += taps
        all_picks += picks
        seat_rounds += rounds * len(civs)
    print(f"\n{'kind':20}{'actions':>8}{'taps':>8}{'each':>8}")
    for kind, total in all_taps.most_common():
        print(f"{kind:20}{all_actions[kind]:8}{total:8}{total / all_actions[kind]:8.2f}")
    total = all_taps.total()
    print(f"\n{total} taps, {total / seat_rounds:.1f} for a seat's round")
    print(f"{total - all_taps[OPENING]} without opening the console")
    print(f"{total + all_picks} if opening a menu counts as a tap too")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--done-apart", action="store_true", help='never use the menus that end in "then Done"')
    asyncio.run(main(with_done=not parser.parse_args().done_apart))
