"""The time of a click through simcord: the real bot, and a bot with no rules that makes the same calls."""

import os
from contextlib import nullcontext
from dataclasses import dataclass, field
from statistics import median
from time import perf_counter
from unittest.mock import patch

import aiosqlite
import discord
import simcord
from discord.ext import commands
from discord.http import Route

from benchmarks import recording
from cogs.core.drawing import DrawingThread
from engine.host.host import Host
from engine.host.storage import saves
from tests.cogs.server import reply_to, running

CLICKS = 100


async def _no_picture(*args, **kwargs):
    return None


@dataclass
class Tap:
    seconds: float
    calls: list
    """The requests to Discord that followed it."""
    picture: str
    """The name of the reply's picture, if it has one."""


@dataclass
class Run:
    start_up: float
    taps: list[Tap] = field(default_factory=list)
    """All that the actions took."""
    actions: list[Tap] = field(default_factory=list)
    """The last tap of each action."""
    homes: list[Tap] = field(default_factory=list)
    """Clicks from a screen without a picture to the home screen, whose map is therefore drawn and sent."""


async def stored_games(folder, stored):
    """Make a database in which a further game makes this many."""
    folder.mkdir()
    await (await Host.open(folder / "civbot.db", lambda: recording.NOW, workers=0)).close()
    recording.fill(folder / "civbot.db", stored - 1)


async def real(folder, with_pictures=False, pace="strict"):
    """Time the start of the bot on a folder of `stored_games`, and the late clicks of a game."""
    started = perf_counter()
    async with running(folder) as server:
        run, late = Run(perf_counter() - started), recording.late(CLICKS)
        match = saves.load_match(late[0].before)
        match.settings.pace = pace
        await server.start([player.civ for player in match.game.players], barbarians_by_hand=True)
        with server.env.time_context():
            async with server.host.change((await server.hosted()).id) as change:
                match.last_entry, match.last_board = change.match.last_entry, change.match.last_board
                change.match = match
        await server.settle()
        with nullcontext() if with_pictures else patch.object(DrawingThread, "__call__", _no_picture):
            for click in late:
                player = server.players[click.seat]
                taps = _time_taps(server, player)
                await player.slash("hand" if with_pictures else "turn")
                if with_pictures:
                    await player.press("Back to my turn")
                    run.homes += [tap for tap in [taps.pop()] if tap.picture.startswith("map")]
                await player.tap_through(click.action)
                run.taps += taps
                run.actions.append(taps[-1])
        game = (await server.hosted()).id
    recording.reset(folder / "civbot.db", game)
    return run


def _time_taps(server, player):
    taps = []

    def timed(method):
        async def tap(*args, **kwargs):
            first, started = len(server.env.http_requests), perf_counter()
            result = await method(player.actor, *args, **kwargs)
            seconds = perf_counter() - started
            picture = next((file.filename for file in reply_to(result).attachments), "")
            taps.append(Tap(seconds, server.env.http_requests[first:], picture))
            return result

        return tap

    player.actor.click, player.actor.select = timed(simcord.MemberActor.click), timed(simcord.MemberActor.select)
    return taps


class Bare(commands.Bot):
    """Loads and commits a blob as durably as civbot does, and sends what civbot sent for the same click."""

    def __init__(self, path):
        super().__init__(command_prefix=commands.when_mentioned, intents=discord.Intents(guilds=True))
        self.path, self.calls, self.posted = path, [], []

    async def setup_hook(self):
        self.db = await aiosqlite.connect(self.path)
        await self.db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE games (blob)")
        await self.db.execute("INSERT INTO games VALUES (?)", (os.urandom(len(recording.late(1)[0].before)),))
        await self.db.commit()

        @self.tree.command()
        async def turn(interaction):
            view = discord.ui.View().add_item(discord.ui.Button(label="Go", custom_id="go"))
            view.stop()  # a live view's timer would make simcord wait after every click
            await interaction.response.send_message("Console", view=view, ephemeral=True)
            while len(self.posted) <= sum(call.method == "DELETE" for call in self.calls):
                self.posted.append(await interaction.channel.send("To be edited or deleted"))

        await self.tree.sync()

    async def on_interaction(self, interaction):
        if interaction.type != discord.InteractionType.component:
            return
        await interaction.response.defer()
        ((blob,),) = await self.db.execute_fetchall("SELECT blob FROM games")
        await self.db.execute("UPDATE games SET blob = ?", (blob[1:] + blob[:1],))
        await self.db.commit()
        for call in self.calls[1:]:  # the first was the acknowledgement
            await self._repeat(call, interaction)

    async def _repeat(self, call, interaction):
        """Make a request of the same kind and with the same body, in this bot's own channel."""
        if "/webhooks/" in call.path:
            route = Route(
                "PATCH",
                "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
                webhook_id=interaction.application_id,
                webhook_token=interaction.token,
            )
            await discord.webhook.async_.async_context.get().request(route, None, payload=call.json or {})
        elif "/members/" in call.path:
            await self.http.get_member(interaction.guild_id, interaction.user.id)
        elif call.method == "POST":
            route = Route("POST", "/channels/{channel_id}/messages", channel_id=interaction.channel_id)
            await self.http.request(route, json=call.json)
        elif call.method == "DELETE":
            await self.posted.pop().delete()
        else:
            route = Route(
                "PATCH",
                "/channels/{channel_id}/messages/{message_id}",
                channel_id=interaction.channel_id,
                message_id=self.posted[0].id,
            )
            await self.http.request(route, json=call.json or {})


async def bare(path, taps):
    bot, times = Bare(path), []
    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel, member = guild.create_text_channel("table"), guild.add_member(env.create_user("anna"))
        try:
            for tap in taps:
                bot.calls = tap.calls
                console = (await member.slash(channel, "turn")).response
                first, started = len(env.http_requests), perf_counter()
                await member.click(console, custom_id="go")
                times.append(perf_counter() - started)
                assert len(env.http_requests) - first == len(tap.calls)
        finally:
            await bot.db.close()  # or the process would never end
    return median(times)


def middle(taps):
    return median(tap.seconds for tap in taps)
