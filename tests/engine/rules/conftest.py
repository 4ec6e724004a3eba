import pytest

from engine.scenario.reading import read
from engine.scenario.runner import run


@pytest.fixture
def played():
    """Give a function that plays a scenario, written without a title, and returns the game that it leaves."""
    return lambda text: run(read(f'title = ""\n{text}'.encode())[0])
