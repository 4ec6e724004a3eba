"""Serves the page, streams what each person can see, and hands the page's actions to the simulation."""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

import font_source_sans_pro
import msgspec
import simcord
from aiohttp import web
from simcord.backend.models import Message

from cli.demo.composer import Composer, Picked
from cli.demo.messages import Describer, fingerprint
from cli.demo.simulation import MAIN_CHANNEL, Simulation
from cogs.core.screen import MAX_CONTENT
from cogs.delivery.courier import TICK_SECONDS
from engine.model.messages import Refused, cannot
from render.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words

log = logging.getLogger(__name__)

_FONTS = (font_source_sans_pro.font_files_ttf[f"SourceSansPro{weight}"] for weight in ("", "Semibold"))
_FILES = {file.name: file for file in (*Path(__file__).with_name("page").iterdir(), *map(Path, _FONTS))}
PAGE_WORDS = (
    "board", "cancel", "channel", "close", "commands", "confirm", "direct", "dismiss", "edited", "enlarge", "message",
    "new_messages", "no_board", "no_pins", "notice_pinned", "notice_thread", "owes", "pins", "placeholder", "private",
    "reply", "seats", "send", "stopped", "thinking", "welcome", "zoom",
)  # fmt: skip
"""The messages of demo.ftl that the page's scripts use, each under the key demo-page-NAME."""
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_MAX_REQUEST_BYTES = 64 * 1024
_POLL_SECONDS = 0.05

Handler: TypeAlias = Callable[[web.Request], Awaitable[web.StreamResponse]]


class PageAction(msgspec.Struct):
    """The body of every POST: who acts and where, and as many of the other fields as the action needs."""

    person: int
    channel: str
    message: str = ""
    custom_id: str = ""
    values: list[str] | None = None  # of a menu; None for a button
    line: str = ""
    picked: Picked = {}
    answers: dict[str, str | bool | list[str]] = {}  # to a modal


class DemoServer:
    """An aiohttp application under a secret path, for a browser on this machine alone."""

    def __init__(self, simulation: Simulation, port: int) -> None:
        self._simulation, self._describer = simulation, Describer(simulation)
        self._secret, self._hosts = secrets.token_urlsafe(16), (f"127.0.0.1:{port}", f"localhost:{port}")
        self.url = f"http://{self._hosts[0]}/{self._secret}/"
        self._modals: dict[int, simcord.InteractionResult] = {}  # the one open for each person
        self._pages_open, self._stopping = 0, False
        self.app = web.Application(middlewares=[self._guard], client_max_size=_MAX_REQUEST_BYTES)
        self.app.add_routes(
            [
                web.get("/{secret}/events", self._stream),
                web.get("/{secret}/files/{id}/{name}", self._attachment),
                web.get("/{secret}/{name:[^/]*}", self._page_file),
                web.post("/{secret}/{action:use|send|suggest|submit|dismiss|board}", self._act),
            ]
        )
        self.app.on_response_prepare.append(_add_headers)
        self.app.on_shutdown.append(self._end_streams)

    async def keep_time(self) -> None:
        """Fire the bot's timers for as long as this runs, but only while a page is open."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                if self._pages_open:
                    await self._simulation.tick()
            except Exception:
                log.exception("a tick failed")

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Turn away other sites' pages, also those that have pointed their own name at this machine."""
        origin = request.headers.get("Origin")
        own_origin = origin == f"http://{request.host}" or (origin is None and request.method == "GET")
        if request.host not in self._hosts or not own_origin:
            raise web.HTTPForbidden(text="The demo answers only its own page, at the address that it printed.")
        first, slash, _ = request.path[1:].partition("/")
        if not secrets.compare_digest(first.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPNotFound(text="Open the whole address that the demo printed. It changes with every start.")
        if not slash:
            raise web.HTTPFound(f"/{self._secret}/")
        return await handler(request)

    async def _page_file(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["name"] or "index.html"
        if not (file := _FILES.get(name)):
            raise web.HTTPNotFound
        return web.FileResponse(file, headers={"Content-Type": _TYPES[file.suffix]})

    async def _attachment(self, request: web.Request) -> web.StreamResponse:
        backend, files = self._simulation.backend, self._simulation.attachments()
        if not (file := next((file for file in files if file["id"] == request.match_info["id"]), None)):
            raise web.HTTPNotFound
        headers = {"Cache-Control": "private, max-age=86400, immutable"}
        return web.Response(body=backend.cdn.get(file["url"]), content_type=file["content_type"], headers=headers)

    def _find(self, person: object, channel: object) -> tuple[simcord.MemberActor, int]:
        """Look up a person by their number from 0, and a channel by its id."""
        people = {str(number): each for number, each in enumerate(self._simulation.people)}
        channels = {str(number): number for number in self._simulation.channel_names()} | {"": MAIN_CHANNEL}
        if str(person) not in people or str(channel) not in channels:
            raise web.HTTPBadRequest(text="There is no such person or channel.")
        return people[str(person)], channels[str(channel)]

    # What the page shows

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        """Send one person's chat as server-sent events: all of it first, and then whatever changes."""
        person, channel = self._find(request.query.get("person"), request.query.get("channel", ""))
        spoken = (each.partition("-")[0].lower() for each in request.query.get("languages", "").split(","))
        await self._simulation.greet(next((each for each in spoken if each in LANGUAGES), DEFAULT_LANGUAGE))
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream", "Cache-Control": "no-store"})
        await response.prepare(request)
        sent: dict[int, object] = {}
        revision = None
        self._pages_open += 1
        try:
            with suppress(ConnectionError):
                while not self._stopping and request.transport and not request.transport.is_closing():
                    if revision != (revision := self._simulation.revision()):
                        # The messages are read first, so that none is drawn in a language older than itself.
                        update = self._changes(person, channel, sent) | await self._frame(person, channel)
                        await response.write(f"data: {json.dumps(update | {'revision': revision})}\n\n".encode())
                    await asyncio.sleep(_POLL_SECONDS)
        finally:
            self._pages_open -= 1
        return response

    async def _end_streams(self, app: web.Application) -> None:
        self._stopping = True

    async def _frame(self, person: simcord.MemberActor, channel: int) -> dict[str, Any]:
        """Describe all that the page shows around the messages."""
        simulation = self._simulation
        words = Words(await simulation.language_of(person, channel))
        game = await simulation.summary(channel)
        people = [
            {
                "id": str(each.id),
                "name": each.name,
                "switch": words("demo-switch", name=each.name),
                "seated": each.id in game.seated,
                "owes": each.id in game.awaited,
            }
            for each in simulation.people
        ]
        return {
            "language": words.language,
            "words": {name: words(f"demo-page-{name}") for name in PAGE_WORDS},
            "people": people,
            "channel": str(channel),
            "channels": [{"id": str(number), "name": name} for number, name in simulation.channel_names().items()],
            "board": game.board,
            "welcome": len(game.seated) == 1 and not game.board,  # only such a lobby has Learn to play
        }

    def _changes(self, person: simcord.MemberActor, channel: int, sent: dict[int, object]) -> dict[str, Any]:
        """Describe the messages that differ from those `sent`, and bring that record up to date."""
        visible = {message.id: message for message in self._simulation.messages(person, channel)}
        current = {number: fingerprint(message) for number, message in visible.items()}
        changed = [message for number, message in visible.items() if sent.get(number) != current[number]]
        deleted = [str(number) for number in sent if number not in visible]
        sent.clear()
        sent.update(current)
        return {"changed": [self._describer.message(message) for message in changed], "deleted": deleted}

    # What the page does

    async def _act(self, request: web.Request) -> web.StreamResponse:
        """Carry out an action. The answer has an `error` or the action's result, and the revision that shows it."""
        try:
            action = msgspec.json.decode(await request.read(), type=PageAction)
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise web.HTTPBadRequest(text=f"The action cannot be read: {error}") from None
        person, channel = self._find(action.person, action.channel)
        words = Words(await self._simulation.language_of(person, channel))
        try:
            answer = await self._carry_out(request.match_info["action"], action, person, channel, words)
        except Refused as refused:
            answer = {"error": words.say(refused.refusal)}
        except (simcord.SetupError, simcord.BackendError):  # the message has changed since the page drew it
            answer = {"error": words("demo-changed")}
        return web.json_response(answer | {"revision": self._simulation.revision()})

    async def _carry_out(
        self, name: str, action: PageAction, person: simcord.MemberActor, channel: int, words: Words
    ) -> dict[str, Any]:
        simulation = self._simulation
        if name == "board":
            board = await simulation.present_board(channel)
            return {"file": board and self._describer.file(board)}
        async with simulation.turn():
            if name == "use":
                return self._outcome(person, await self._use(action, person, channel))
            if name == "submit":
                if not (modal := self._modals.get(person.id)):
                    raise Refused(cannot("demo-changed"))
                return self._outcome(person, await person.submit_modal(modal, action.answers))
            if name == "dismiss":
                if (message := self._message(action, person, channel)).is_ephemeral:
                    simulation.dismiss(message)
                return {}
            handle = simulation.channel(channel)
            composer = Composer(person, handle, simulation.commands(person, channel), simulation.people, words)
            if name == "suggest":
                return await composer.suggest(action.line, action.picked)
            if action.line.lstrip().startswith("/"):
                return self._outcome(person, await composer.send(action.line, action.picked))
            if len(action.line) > MAX_CONTENT:
                raise Refused(cannot("demo-long-message", most=MAX_CONTENT))
            return {"reply": str((await person.send(handle, action.line)).id)}

    def _message(self, action: PageAction, person: simcord.MemberActor, channel: int) -> Message:
        for message in self._simulation.messages(person, channel):
            if str(message.id) == action.message:
                return message
        raise Refused(cannot("demo-changed"))

    async def _use(self, action: PageAction, person: simcord.MemberActor, channel: int) -> simcord.InteractionResult:
        """Press a button, or choose from a menu."""
        message = simcord.ResponseMessage(self._simulation.env, self._message(action, person, channel))
        if action.values is None:
            return await person.click(message, custom_id=action.custom_id)
        return await person.select(message, action.values, custom_id=action.custom_id)

    def _outcome(self, person: simcord.MemberActor, result: simcord.InteractionResult) -> dict[str, Any]:
        """Tell the page which modal to open, or which public reply to scroll to. Private ones it finds by itself."""
        if result.modal:
            self._modals[person.id] = result
            return {"modal": self._describer.components(result.modal)}
        if not result.acknowledged:
            raise Refused(cannot("demo-no-answer"))
        public = [each for each in (result.response, *result.followups) if each and not each.ephemeral]
        return {"reply": str(public[-1].id)} if public else {}


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
