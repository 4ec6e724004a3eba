import pytest

from cli.demo.simulation import Simulation


@pytest.fixture
def simulate(path, clock, no_drawing):
    """Starts the demo's simulation, without its page, on a clock that the test moves."""
    return lambda: Simulation.running(path, clock)
