from types import SimpleNamespace

import pytest

from cli.demo.simulation import Simulation


@pytest.fixture
def simulate(path, clock, no_drawing, monkeypatch):
    """Starts the demo's simulation, without its page, on a clock that the test moves."""
    monkeypatch.setattr("cogs.game.lobby.secrets", SimpleNamespace(token_hex=lambda size: "5eed"))
    return lambda: Simulation.running(path, clock)
