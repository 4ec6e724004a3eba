import logging
import os

import pytest

from bot import LogFormat
from render import pictures
from tests.cogs.conftest import server  # noqa: F401
from tests.upkeep.games import Clock, open_host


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


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Pictures are not the subject here, and would take most of the time."""
    for name in ("board", "standings", "closeup", "victory", "chart", "timelapse"):
        monkeypatch.setattr(
            pictures, name, lambda *_, name=name, **__: pictures.Picture(filename=f"{name}.png", data=b"x", alt=name)
        )


@pytest.fixture
async def table(server):  # noqa: F811
    """A simulated server with a game under way."""
    await server.start(deadline="none", reminders="none")
    return server
