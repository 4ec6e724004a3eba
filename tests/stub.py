"""Just enough of Discord, on loopback, for a bot in a process of its own: one that can be killed."""

import asyncio
import json
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import count

import discord
import yarl
from aiohttp import web
from discord.gateway import DiscordWebSocket

TOKEN = "c3R1Yg.stub.not-a-real-token"
USER = {"id": "42", "username": "civbot", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "civbot", "description": "", "icon": None, "owner": USER, "flags": 0}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
UNKNOWN_MESSAGE = {"code": 10008, "message": "Unknown Message"}


def aim_at(url, assign=setattr):
    assign(discord.http.Route, "BASE", url)
    assign(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"{url}/gateway"))


def _json(body, status=200):
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


def _message(number, channel="1"):
    empty = {"attachments": [], "embeds": [], "mentions": [], "mention_roles": [], "content": "", "type": 0}
    plain = {"edited_timestamp": None, "pinned": False, "mention_everyone": False, "tts": False}
    return {"id": str(number), "channel_id": channel, "author": USER, **empty, **plain}


def _text(body):
    return body.get("content") or "\n".join(part.get("content", "") for part in body["components"])


class Stub:
    def __init__(self):
        self.url = ""
        self.channels = defaultdict(dict)  # the text of each message, by channel and id
        self.replies = asyncio.Queue()
        self.identified, self.acknowledging = asyncio.Event(), asyncio.Event()
        self.may_acknowledge = asyncio.Event()
        self.close_code = None
        self.handshake_stalled = asyncio.Event()
        self._greets = True
        self._ids, self._nonces, self._socket = count(1000), {}, None

    async def handle(self, request):
        parts = request.path.strip("/").split("/")
        if parts == ["gateway"]:
            return await self._gateway(request)
        try:
            body = await self._body(request)
        except (ConnectionError, ValueError):  # killed in mid-request
            return web.Response(status=400)
        match request.method, parts:
            case "POST", ["interactions", number, _, "callback"]:
                if body["type"] == 4:
                    self.replies.put_nowait(body["data"]["content"])
                else:
                    self.acknowledging.set()
                    await self.may_acknowledge.wait()
                return _json({"interaction": {"id": number, "type": 2}})
            case "PATCH", ["webhooks", *_]:
                self.replies.put_nowait(body["content"])
                return _json(_message(1))
            case _ if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            case "GET", ["users", "@me"]:
                return _json(USER)
            case "GET", _:
                return _json(APPLICATION)
            case "POST", ["channels", channel, "messages"]:
                if body["nonce"] not in self._nonces:
                    self._nonces[body["nonce"]] = number = next(self._ids)
                    self.channels[int(channel)][number] = _text(body)
                elif self._nonces[body["nonce"]] not in self.channels[int(channel)]:
                    return _json(UNKNOWN_MESSAGE, 404)
                return _json(_message(self._nonces[body["nonce"]], channel))
            case _, ["channels", channel, "messages", number] if int(number) not in self.channels[int(channel)]:
                return _json(UNKNOWN_MESSAGE, 404)
            case "DELETE", ["channels", channel, "messages", number]:
                del self.channels[int(channel)][int(number)]
                return web.Response(status=204)
            case "PATCH", ["channels", channel, "messages", number]:
                self.channels[int(channel)][int(number)] = body["content"]
                return _json(_message(number, channel))
        return _json([])

    async def _body(self, request):
        if request.content_type.startswith("multipart"):
            return json.loads((await request.post())["payload_json"])
        return await request.json() if request.can_read_body else None

    async def _gateway(self, request):
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        if self._greets:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 600_000}})
        else:
            self.handshake_stalled.set()
        async for frame in socket:
            if frame.json()["op"] != 2:
                continue
            if self.close_code:
                await socket.close(code=self.close_code)
                break
            ready = {"user": USER, "guilds": [], "session_id": "s", "resume_gateway_url": f"{self.url}/gateway"}
            await self._dispatch("READY", {**ready, "shard": [0, 1], "application": APPLICATION})
            self.identified.set()
        return socket

    async def stall_a_reconnect(self):
        """Ask the bot to reconnect, and leave it waiting for the gateway's greeting."""
        self._greets = False
        await self._socket.send_json({"op": 7, "d": None})
        await self.handshake_stalled.wait()

    async def _dispatch(self, name, data):
        await self._socket.send_json({"op": 0, "t": name, "s": next(self._ids), "d": data})

    async def slash(self, guild, channel, user, group, command):
        member = {"user": {**USER, "id": str(user)}, "roles": [], "flags": 0, "permissions": "0"}
        await self._dispatch(
            "INTERACTION_CREATE",
            {"id": str(next(self._ids)), "application_id": "42", "type": 2, "token": "t", "version": 1}
            | {"guild_id": str(guild), "channel": {"id": str(channel), "type": 0, "name": "table", "position": 0}}
            | {"member": member, "attachment_size_limit": 2**20, "locale": "en-US"}
            | {"data": {"id": "7", "name": group, "type": 1, "options": [{"name": command, "type": 1}]}},
        )


@asynccontextmanager
async def serving(tls=None):
    stub, app = Stub(), web.Application()
    app.router.add_route("*", "/{path:.*}", stub.handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
        stub.url = f"{'https' if tls else 'http'}://127.0.0.1:{runner.addresses[0][1]}"
        yield stub
    finally:
        with suppress(ConnectionError):
            await runner.cleanup()
