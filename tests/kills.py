"""kill -9 at random moments, while the real bot plays many games and posts them to a stub of Discord.

Each person's action also tells the channel its log entry's number, so that order and repeats can be read off.
"""

import asyncio
import multiprocessing
import os
import re
import shutil
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import bot
from engine import invariants, referee
from engine.host.match.state import LogItem
from engine.host.storage import saves
from engine.host.storage.reader import DatabaseReader
from render import pictures
from render.text import lookup
from tests import stub
from tests.engine.host import games

TABLES = 8


def life(url, path, confirmations, last):
    """The bot's process. Its last life takes one action in each game, and ends when every post has left."""
    stub.aim_at(url)
    lookup.warm = lambda: None
    for name in ("board", "standings", "battle", "victory", "chart", "timelapse"):  # they would take all the time
        setattr(pictures, name, lambda *_, name=name: pictures.Picture(filename=f"{name}.png", data=b"x", alt=name))
    asyncio.run(_live(path, confirmations, last))


async def _live(path, confirmations, last):
    async with bot.Bot(bot.Settings(database=path, workers=0)) as client:
        await client.login(stub.TOKEN)
        courier = client.get_cog("Courier")
        await courier.tick()
        await asyncio.gather(*(_sit(client.host, courier, table, confirmations, last) for table in range(TABLES)))
        await games.computers_done(client.host)
        while courier._draining:
            await asyncio.wait(courier._draining.values())


async def _sit(host, courier, table, confirmations, last):
    channel = table + 1
    while True:
        hosted = await host.store.game_in(channel)
        if hosted and hosted.match.status == "lobby":  # killed between two commits, as a person's two commands may be
            await host.delete(hosted.id)
        elif hosted and hosted.match.over:
            channel += TABLES
        elif not hosted:
            await games.begin(host, channel, people=2, computers=["easy"] * (table % 3))
        else:
            async with host.change(hosted.id) as change:
                if acted := not change.match.over and games.act_once(change):
                    change.tell("deadline-extended", seat=0, hours=change.entry)
            if acted:
                confirmations.send((hosted.id, change.match.last_entry, change.entries[0].items[0].action))
                if last:
                    return
            await host.wait_for_computers(hosted.id, 60)
            if (posting := courier._draining.get(hosted.id)) and change.match.last_entry % 4 == 0:
                await asyncio.wait([posting])  # or the backlog would only grow


class Audit:
    """Replays each game's log from its seed, and compares that with what is stored."""

    def __init__(self):
        self.replayed, self.entries, self.told = {}, Counter(), defaultdict(list)
        self.actions, self.rounds = {}, {}

    def check(self, path, confirmed):
        with DatabaseReader.open(path) as reader:
            db = reader.connection
            assert not reader.damage()
            for number, channel, saved in db.execute("SELECT id, channel, match FROM games WHERE status != 'lobby'"):
                self._check_game(db, number, channel, saves.load_match(saved))
        for number, entry, action in confirmed:
            assert self.actions.get((number, entry)) == action, f"game {number} lost entry {entry}"

    def _check_game(self, db, number, channel, match):
        if number not in self.replayed:
            self.replayed[number] = referee.new_game(match.game.seed, [None] * len(match.controls))[0]
        game = self.replayed[number]
        query = "SELECT entry, played FROM log WHERE game = ? AND entry > ? ORDER BY entry"
        for entry, saved in db.execute(query, (number, self.entries[number])).fetchall():
            self.entries[number] += 1
            assert entry == self.entries[number], f"game {number} has a gap in its log"
            for played in saves.load(saved, list[LogItem]):
                if played.action:
                    referee.apply(game, played.seat, played.action)
                if played.by == "person":
                    self.actions[number, entry] = played.action
                    self.told[channel].append(entry)
        self.rounds[channel] = game.round
        assert match.last_entry == self.entries[number], f"game {number} and its log disagree"
        unlike = [name for name in game.__struct_fields__ if getattr(game, name) != getattr(match.game, name)]
        assert not unlike, f"game {number} is half changed: {unlike}"
        assert not invariants.broken(match.game)


def _drain(pipe):
    received = []
    with suppress(EOFError, OSError):
        while True:
            received.append(pipe.recv())
    return received


async def run(folder, kills, seed=0, longest=0.4):
    """Raises on any loss; gives some counts."""
    path, copy, rng, audit, total = folder / "civbot.db", folder / "copy.db", Random(seed), Audit(), 0
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    async with stub.serving() as discord:
        for number in range(kills + 1):
            last = number == kills
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(target=life, args=(discord.url, path, theirs, last))
            process.start()
            theirs.close()
            try:
                assert await asyncio.to_thread(ours.poll, 120), "the bot does not play on"
                reading = asyncio.create_task(asyncio.to_thread(_drain, ours))
                await (asyncio.to_thread(process.join, 120) if last else asyncio.sleep(rng.uniform(0, longest)))
            finally:
                if process.is_alive():
                    os.kill(process.pid, 9)
                await asyncio.to_thread(process.join)
            assert process.exitcode == (0 if last else -9)
            confirmed = await reading
            total += len(confirmed)
            # A copy is examined, so that recovering from the kill is left to the bot.
            for suffix in ("", "-wal"):
                copy.with_name(copy.name + suffix).unlink(missing_ok=True)
                if (file := path.with_name(path.name + suffix)).exists():
                    shutil.copy(file, f"{copy}{suffix}")
            audit.check(copy, confirmed)
        assert len(confirmed) == TABLES, "a game does not go on"
    stale_calls = 0
    for channel, entries in audit.told.items():
        text = "\n".join(discord.channels[channel].values()).replace(",", "")
        posted = list(map(int, re.findall(r"deadline by (\d+) h", text)))
        lost, repeated = Counter(entries) - Counter(posted), Counter(posted) - Counter(entries)
        assert posted == entries, (
            f"channel {channel} has lost {list(lost)}, repeats {list(repeated)} or is out of order"
        )
        ended = [str(number) for number in range(1, audit.rounds[channel])]
        assert re.findall(r"Round (\d+): who gained", text) == ended, f"channel {channel} has lost or repeated a recap"
        boards = re.findall(r"Round (\d+): the board after (\w+)", text)
        assert [board for board in boards if board[0] in ended] == [(number, "Research") for number in ended], boards
        stale_calls += max(0, text.count("**Your turn**") - 1)
    return {
        "kills": kills,
        "games": len(audit.replayed),
        "finished": sum(bool(game.result) for game in audit.replayed.values()),
        "confirmed_actions": total,
        "saved_but_unconfirmed": len(audit.actions) - total,
        "stale_calls": stale_calls,
        "messages": sum(map(len, discord.channels.values())),
    }
