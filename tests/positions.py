"""Positions for Python tests, written with the keys of docs/scenarios.md."""

from engine.scenario.reading import Entry, Scenario
from engine.scenario.runner import run


def position(**body):
    return run(Scenario("", [], Entry("", body)))
