import logging
from types import SimpleNamespace

import pytest

from tests.cogs.server import running


@pytest.fixture
async def server(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("cogs.game.lobby.secrets", SimpleNamespace(token_hex=lambda size: "5eed"))
    async with running(tmp_path) as server:
        yield server
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if errors and not server.errors_expected:
        pytest.fail(logging.Formatter().format(errors[0]))
