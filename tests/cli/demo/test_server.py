"""Who may reach the demo's server, and what it does with requests that its page would not make."""

import json
from contextlib import asynccontextmanager

import aiohttp
import pytest
from yarl import URL

from cli.demo import launch
from cli.demo.simulation import MAIN_CHANNEL


@pytest.fixture
def connect(simulate):
    @asynccontextmanager
    async def connect():
        with launch.listen(0) as listener:
            async with simulate() as simulation, launch.serving(simulation, listener) as url:
                assert listener.getsockname()[0] == "127.0.0.1"
                async with aiohttp.ClientSession(headers={"Origin": str(URL(url).origin())}) as session:
                    await simulation.greet("en")
                    yield simulation, session, URL(url)

    return connect


async def test_only_its_own_page_with_the_secret_is_answered(connect):
    async with connect() as (simulation, session, url):
        page = await session.get(url)
        assert page.status == 200 and "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert (await session.get(str(url).rstrip("/"))).status == 200
        for path in ("/", "/wrong/", "/wrong/app.js", "/é/events", f"{url.path}..%2Fserver.py"):
            assert (await session.get(url.origin().join(URL(path)))).status == 404, path
        body = {"person": 0, "channel": "", "line": "hello"}
        for headers in ({"Host": f"example.test:{url.port}"}, {"Origin": "http://example.test"}, {"Origin": "null"}):
            assert (await session.get(url, headers=headers)).status == 403
            assert (await session.post(url / "send", json=body, headers=headers)).status == 403
        async with aiohttp.ClientSession() as without_origin:
            assert (await without_origin.post(url / "send", json=body)).status == 403
        assert len(simulation.messages(simulation.people[0], MAIN_CHANNEL)) == 1


async def test_one_seat_cannot_use_or_dismiss_anothers_private_reply(connect):
    async with connect() as (simulation, session, url):
        await session.post(url / "send", json={"person": 0, "channel": "", "line": "/privacy"})
        reply = simulation.messages(simulation.people[0], MAIN_CHANNEL)[-1]
        body = {"person": 1, "channel": "", "message": str(reply.id), "custom_id": "civ:forget:ask"}
        for action in ("use", "dismiss"):
            assert "nothing was done" in (await (await session.post(url / action, json=body)).json())["error"]
        assert reply in simulation.messages(simulation.people[0], MAIN_CHANNEL)
        assert reply not in simulation.messages(simulation.people[1], MAIN_CHANNEL)


async def test_a_reply_never_reaches_the_page_before_its_language(connect):
    async with connect() as (simulation, session, url):
        summary = simulation.summary

        async def summary_after_a_command(channel):
            simulation.summary = summary
            await session.post(url / "send", json={"person": 0, "channel": "", "line": "/language Español"})
            return await summary(channel)

        simulation.summary = summary_after_a_command
        async with session.get(url / "events", params={"person": 0}) as stream:
            while True:
                update = json.loads((await stream.content.readuntil(b"\n\n")).removeprefix(b"data: "))
                if any(message["private"] for message in update["changed"]):
                    break
        assert update["language"] == "es"


async def test_a_malformed_request_is_refused_with_its_cause(connect):
    async with connect() as (_, session, url):
        for body, status, cause in [
            (b"{", 400, "cannot be read"),
            (b'{"person": 9, "channel": ""}', 400, "no such person"),
            (b'{"person": 0, "channel": "1"}', 400, "no such person or channel"),
            (b" " * 100_000, 413, "size"),
        ]:
            response = await session.post(url / "send", data=body)
            assert response.status == status and cause in await response.text()
