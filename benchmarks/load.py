"""200 games played at once among 10,000 stored, pictures included. Run by benchmarks.speed, in a process of its own.

simcord takes one click at a time and keeps every message in memory, so here the real bot talks to a sink instead:
clicks are fed to discord.py as gateway events, and each request is answered at once and forgotten.
"""

import asyncio
import gc
import itertools
import json
import pickle
import resource
import sys
from pathlib import Path
from random import Random
from time import perf_counter

import discord
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from bot import Bot
from cogs.core.drawing import draw_reply
from engine.host.config import Settings
from engine.host.memory import keep_heap_small

BRISK_PAUSE = 10.0  # mean seconds between two actions of one game
SECONDS = 25
USER = {"id": "1", "username": "civbot", "discriminator": "0", "avatar": None}
_IDS = itertools.count(10**9)


def _message(**more):
    blank = {"content": "", "attachments": [], "embeds": [], "mentions": [], "mention_roles": [], "pinned": False}
    flags = {"mention_everyone": False, "tts": False, "type": 0, "edited_timestamp": None, "timestamp": None}
    return {"id": str(next(_IDS)), "channel_id": "1", "author": USER, **blank, **flags, **more}


class Sink(AsyncWebhookAdapter):
    """Notes when each click is acknowledged, and when the reply that its player reads is sent."""

    def __init__(self):
        super().__init__()
        self.acknowledged, self.answered, self.pictures = {}, {}, 0

    async def request(self, route, session=None, payload=None, multipart=None, **kwargs):
        if route.path.endswith("/callback"):
            self.acknowledged[route.webhook_token] = perf_counter()
            return {"interaction": {"id": "1", "type": 3}}
        self.pictures += bool(multipart)
        body = payload or json.loads(multipart[0]["value"])
        # A sign of work, or a picture that follows, leaves the buttons as they are.
        if "components" in body and (answered := self.answered.pop(route.webhook_token, None)):
            answered.set_result((perf_counter(), body))
        return _message(id=route.webhook_token.partition(".")[0])


def _click(bot, game, user, address):
    button = {"type": 2, "style": 1, "label": "Go", "custom_id": address}
    token = f"{user}.{next(_IDS)}"  # each person has one console, whose id is their own
    payload = {
        "id": str(next(_IDS)),
        "token": token,
        "application_id": "1",
        "type": 3,
        "version": 1,
        "attachment_size_limit": 10**7,
        "guild_id": str(1 + game // 50),
        "channel": {"id": str(game), "type": 0, "name": "table", "position": 0},
        "member": {"user": {**USER, "id": str(user)}, "roles": [], "flags": 0, "permissions": "0"},
        "message": _message(id=str(user), flags=64, components=[{"type": 1, "components": [button]}]),
        "data": {"custom_id": address, "component_type": 2},
    }
    return token, lambda: bot._connection.parse_interaction_create(payload)


def _percentile_ms(seconds, share):
    return round(1000 * sorted(seconds)[int(share * len(seconds))])


async def _phase(bot, sink, scripts, pause):
    acks, replies, stalls, end = [], [], [], perf_counter() + SECONDS

    async def table(game, script):
        rng = Random(game)
        due = perf_counter() + rng.uniform(0, pause)
        while script and due < end:
            await asyncio.sleep(max(0, due - perf_counter()))
            token, send = _click(bot, game, *script.pop(0))
            sink.answered[token] = answered = asyncio.get_running_loop().create_future()
            send()
            replied, reply = await answered
            assert not any(word in reply["content"] for word in ("🚫", "Sorry", "out of date")), reply
            # From when the click was due, so that a loop too busy to take it counts.
            acks.append(sink.acknowledged.pop(token) - due)
            replies.append(replied - due)
            due = perf_counter() + rng.uniform(0, 2 * pause)

    async def watch():
        while perf_counter() < end:
            before = perf_counter()
            await asyncio.sleep(0.005)
            stalls.append(perf_counter() - before - 0.005)

    started, sink.pictures = perf_counter(), 0
    await asyncio.gather(watch(), *(table(game, script) for game, script in scripts.items()))
    while await bot.host.outbox.games_due(bot.host.wall()) or draw_reply.unfinished:  # noqa: ASYNC110 - there is no event for it
        await asyncio.sleep(0.1)
    return {
        "actions_per_s": round(len(acks) / max(SECONDS, perf_counter() - started), 1),
        "replies_with_picture": round(sink.pictures / len(acks), 2),
        "reply_median_ms": _percentile_ms(replies, 0.5),
        "reply_p99_ms": _percentile_ms(replies, 0.99),
        "ack_p99_ms": _percentile_ms(acks, 0.99),
        "stall_ms": round(1000 * max(stalls)),
    }


async def main(folder):
    scripts = pickle.loads((folder / "scripts").read_bytes())
    bot, sink = Bot(Settings.model_construct(database=folder / "civbot.db", workers=0, commands_a_minute=0)), Sink()
    async_context.set(sink)

    async def request(route, **kwargs):
        return [] if "/commands" in route.path else _message()

    async with bot:
        bot.http.request = request
        bot._connection.user = discord.ClientUser(state=bot._connection, data=USER)
        bot._connection.application_id = 1
        await bot.setup_hook()
        gc.freeze()  # as connection.run does
        figures = {
            "brisk": await _phase(bot, sink, scripts, BRISK_PAUSE),
            "flat_out": await _phase(bot, sink, scripts, 0),
        }
        await bot.stop_serving()
        print(json.dumps({**figures, "rss_mb": _peak_mb()}))


def _peak_mb():
    """Linux's own figure for this process; `ru_maxrss` there starts from its parent's."""
    status = Path("/proc/self/status")
    if status.exists():
        return round(int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024)
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20)


if __name__ == "__main__":
    keep_heap_small()
    asyncio.run(main(Path(sys.argv[1])))
