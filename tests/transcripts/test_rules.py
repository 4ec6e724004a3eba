"""Seeded games between computer players, as lines of actions and events. A change of rules shows as a diff."""

from hashlib import sha256
from pathlib import Path

import msgspec
import pytest

from engine import referee
from engine.host.selfplay import play_on
from engine.model.state import Variants
from tests.pinned import assert_pinned

FOLDER = Path(__file__).with_name("rules")
GAMES = {
    "two-easy": (["easy"] * 2, Variants(), 60),
    "three-strong": (["strong"] * 3, Variants(), 60),
    "four-mixed": (["strong", "easy", "easy", "random"], Variants(tie_breaker=True, advanced_egypt=True), 60),
    "three-random-variants": (
        ["random"] * 3,
        Variants(advanced_setup=True, escorts=True, scout_battles=True, sealed_interrupts=True),
        15,
    ),
    "two-strong-wisdom-and-warfare": (["strong"] * 2, Variants(expansions=("wisdom_and_warfare",)), 60),
    "three-mixed-wisdom-and-warfare": (["easy", "easy", "random"], Variants(expansions=("wisdom_and_warfare",)), 60),
}
"""The players, the variants and the last round of each game."""


def pairs(values):
    return [f"{name}={','.join(value) if isinstance(value, list) else value}" for name, value in values.items()]


def event_line(event):
    audience = [] if event.audience is None else [f"(only for {' and '.join(map(str, event.audience))})"]
    return "    " + " ".join([event.key, *pairs(event.args), *audience])


@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_game_goes_as_pinned(name):
    agents, variants, last_round = GAMES[name]
    game, events = referee.new_game(name, [None] * len(agents), variants)
    lines = [f"new game: {', '.join(agents)}", *map(event_line, events)]
    for seat, action, events in play_on(game, agents, last_round, check=False):
        lines += [" ".join([f"{seat}:", action.kind, *pairs(action.fields)]), *map(event_line, events)]
    lines.append(f"digest of the final state: {sha256(msgspec.json.encode(game)).hexdigest()[:16]}")
    assert_pinned(FOLDER / f"{name}.txt", lines)
