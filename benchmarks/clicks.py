"""The time of a click through simcord: the real bot, and a bot with no rules that makes the same calls."""

import os
from contextlib import nullcontext
from statistics import median
from time import perf_counter
from unittest.mock import patch

import aiosqlite
import discord
import simcord
from discord.ext import commands

from benchmarks import recording
from cogs.core.drawing import DrawingThread
from engine.host.host import Host
from engine.host.storage import saves
from tests.cogs.server import running

CLICKS = 100


async def _no_picture(*args, **kwargs):
    return None


async def real(folder, stored, with_pictures=False):
    """Gives the start-up time and, for each late click that took an action or showed a close-up, its time and calls."""
    folder.mkdir()
    await (await Host.open(folder / "civbot.db", lambda: recording.NOW, workers=0)).close()
    recording.fill(folder / "civbot.db", stored - 1)
    measured = []
    started = perf_counter()
    async with running(folder) as server:
        start_up = perf_counter() - started
        late = recording.late(CLICKS)
        match = saves.load_match(late[0].before)
        await server.start([player.civ for player in match.game.players], barbarians_by_hand=True)
        with server.env.time_context():
            async with server.host.change((await server.hosted()).id) as change:
                match.last_entry, match.last_board = change.match.last_entry, change.match.last_board
                change.match = match
        await server.settle()
        with nullcontext() if with_pictures else patch.object(DrawingThread, "__call__", _no_picture):
            for click in late:
                player = server.players[click.seat]
                await player.slash("turn")
                taps = _time_taps(server, player)
                await player.tap_through(click.action)
                measured += [tap for tap in taps if tap["closeup"]] if with_pictures else taps[-1:]
    return start_up, measured


def _time_taps(server, player):
    taps = []

    def timed(method):
        async def tap(*args, **kwargs):
            first, started = len(server.env.http_requests), perf_counter()
            result = await method(player.actor, *args, **kwargs)
            seconds = perf_counter() - started
            closeup = any(file.filename.startswith("closeup") for file in result.response.attachments)
            taps.append({"seconds": seconds, "closeup": closeup, "calls": server.env.http_requests[first:]})
            return result

        return tap

    player.actor.click, player.actor.select = timed(simcord.MemberActor.click), timed(simcord.MemberActor.select)
    return taps


class Bare(commands.Bot):
    """Loads and commits a blob as durably as civbot does, and sends what civbot sent for the same click."""

    def __init__(self, path):
        super().__init__(command_prefix=commands.when_mentioned, intents=discord.Intents(guilds=True))
        self.path, self.calls, self.posted = path, [], {}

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

        await self.tree.sync()

    async def on_interaction(self, interaction):
        if interaction.type != discord.InteractionType.component:
            return
        await interaction.response.defer()
        ((blob,),) = await self.db.execute_fetchall("SELECT blob FROM games")
        await self.db.execute("UPDATE games SET blob = ?", (blob[1:] + blob[:1],))
        await self.db.commit()
        for call in self.calls:
            if "/webhooks/" in call.path:
                route = discord.http.Route(
                    "PATCH",
                    "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
                    webhook_id=interaction.application_id,
                    webhook_token=interaction.token,
                )
                await discord.webhook.async_.async_context.get().request(route, None, payload=call.json)
            elif call.path.endswith("/messages") or (call.method == "PATCH" and not self.posted):
                route = discord.http.Route("POST", "/channels/{channel_id}/messages", channel_id=interaction.channel_id)
                sent = await self.http.request(route, json=call.json)
                if call.json.get("content"):
                    self.posted = sent
            elif call.method == "PATCH":
                route = discord.http.Route(
                    "PATCH",
                    "/channels/{channel_id}/messages/{message_id}",
                    channel_id=interaction.channel_id,
                    message_id=self.posted["id"],
                )
                await self.http.request(route, json=call.json)


async def bare(path, taps):
    bot, times = Bare(path), []
    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel, member = guild.create_text_channel("table"), guild.add_member(env.create_user("anna"))
        for tap in taps:
            console, bot.calls = (await member.slash(channel, "turn")).response, tap["calls"]
            first, started = len(env.http_requests), perf_counter()
            await member.click(console, custom_id="go")
            times.append(perf_counter() - started)
            assert len(env.http_requests) - first == len(tap["calls"])
        await bot.db.close()
    return median(times)


def middle(taps):
    return median(tap["seconds"] for tap in taps)
