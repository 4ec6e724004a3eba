"""Every rule and ruling is named by a test: in a scenario's `proves`, or with `@pytest.mark.proves`."""

import ast
from functools import cache
from pathlib import Path

from engine.model.catalogue import FIGURES, WALLS
from engine.model.ruleset import EVERYTHING
from engine.scenario.reading import read
from tests.rule_ids import (
    BOTH_EXPANSIONS_RULE_IDS,
    EXPANSION_NOTE_IDS,
    EXPANSION_RULE_IDS,
    FAME_RULE_IDS,
    NOTE_IDS,
    RULE_IDS,
)

TESTS = Path(__file__).parent
IDS = [*RULE_IDS, *NOTE_IDS, *EXPANSION_RULE_IDS, *EXPANSION_NOTE_IDS, *FAME_RULE_IDS, *BOTH_EXPANSIONS_RULE_IDS]
BEYOND_A_PROGRAM = {
    "TRADE-6": "A promise is free text that no rule reads, so there is no enforcement whose absence could be shown.",
}


@cache
def proved():
    names = {
        name
        for path in (TESTS / "scenarios").rglob("*.toml")
        for scenario in read(path.read_bytes())
        for name in scenario.proves
    }
    # Read from the source, so that the answer is the same whichever tests were selected.
    for path in TESTS.rglob("test_*.py"):
        if "mark.proves" in (source := path.read_text(encoding="utf-8")):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("mark.proves"):
                    names |= {arg.value for arg in node.args if isinstance(arg, ast.Constant)}
    return names


def test_every_rule_is_named_by_a_test():
    assert [name for name in IDS if name not in proved() | BEYOND_A_PROGRAM.keys()] == []


def test_no_test_names_what_does_not_exist():
    known = {*IDS, *EVERYTHING.names, *FIGURES, WALLS}
    assert proved() - known == set()


def test_only_rules_without_a_test_are_excused():
    assert BEYOND_A_PROGRAM.keys() <= set(IDS) - proved()
