import pytest

from engine.scenario.reading import read
from engine.scenario.runner import run


@pytest.fixture
def played():
    """The game that a scenario, written without a title, leaves behind."""
    return lambda text: run(read(f'title = ""\n{text}'.encode())[0])
