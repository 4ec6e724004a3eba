"""Every scenario under tests/scenarios is a test. docs/scenarios.md has the format."""

from pathlib import Path

import pytest

from engine.scenario.reading import Mistake, ScenarioError, read
from engine.scenario.runner import run

FOLDER = Path(__file__).parent / "scenarios"


def cases():
    for path in sorted(FOLDER.rglob("*.toml")):
        name = path.relative_to(FOLDER).with_suffix("").as_posix()
        try:
            scenarios = read(path.read_bytes())
        except Mistake as mistake:  # one unreadable file must not hide the others
            yield pytest.param(mistake, id=name)
            continue
        for scenario in scenarios:
            yield pytest.param(scenario, id=f"{name}: {scenario.title}", marks=pytest.mark.proves(*scenario.proves))


@pytest.mark.parametrize("scenario", list(cases()))
def test_scenario(scenario):
    if isinstance(scenario, Mistake):
        pytest.fail(str(scenario), pytrace=False)
    assert scenario.proves, "say which rules or components this scenario proves"
    try:
        run(scenario)
    except ScenarioError as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None
