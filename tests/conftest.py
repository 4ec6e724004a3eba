import logging
import os
from types import SimpleNamespace

import pytest

from engine.host.logs import LogFormat
from render import pictures
from tests.cogs.server import running
from tests.engine.host.games import Clock, open_host


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "civbot.db"


@pytest.fixture
async def host(path, clock):
    async with open_host(path, clock) as host:
        yield host


@pytest.fixture
def home(tmp_path, path, monkeypatch):
    """A host's folder, with none of this machine's settings."""
    for name in list(os.environ):
        if name.startswith(("CIVBOT_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CIVBOT_DATABASE", str(path))
    return tmp_path


@pytest.fixture
def logged(caplog):
    """The log as the bot writes it."""
    caplog.set_level(logging.INFO)
    return lambda: "\n".join(map(LogFormat("the.secret.token").format, caplog.records))


@pytest.fixture
def no_drawing(monkeypatch):
    """Blank pictures, for tests in which drawing is not the subject and would take most of the time."""
    for name in ("board", "standings", "closeup", "overview", "victory", "chart", "timelapse"):
        monkeypatch.setattr(
            pictures, name, lambda *_, name=name, **__: pictures.Picture(filename=f"{name}.png", data=b"x", alt=name)
        )


@pytest.fixture
async def server(tmp_path, monkeypatch, caplog):
    """The real bot on a simulated server. An error in its log fails the test, unless `errors_expected` is set.

    Its games are at strict pace, where one thing happens at a time, unless a test asks for another.
    """
    monkeypatch.setattr("cogs.game.lobby.secrets", SimpleNamespace(token_hex=lambda size: "5eed"))
    async with running(tmp_path) as server:
        server.new_game = {"pace": "strict"}
        yield server
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if errors and not server.errors_expected:
        pytest.fail(logging.Formatter().format(errors[0]))


@pytest.fixture
async def defaults(server, no_drawing):
    """A simulated server whose games have a new game's defaults."""
    server.new_game = {}
    return server


@pytest.fixture
async def table(server):
    """A simulated server with a game under way."""
    await server.start(deadline="none", reminders="none")
    return server
