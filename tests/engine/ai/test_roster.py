"""These tests check what must hold for every computer player."""

from itertools import islice
from random import Random

import pytest

from engine import referee
from engine.ai.agent import Seat, at_random
from engine.ai.roster import AGENTS, cautious
from engine.model.kinds import PHASES
from engine.model.state import Variants
from engine.views import imagine, view_of
from tests.engine.ai.helpers import choose_action, play_in_two_processes

NON_RANDOM_AGENTS = [AGENTS["easy"], AGENTS["strong"], cautious]


def mixed_game(seed, players, variants):
    """Yield a game's actions, each from a randomly picked player, so that all meet positions they would not make."""
    rng = Random(seed)
    game, _ = referee.new_game(str(seed), [None] * players, variants)
    while not game.result and game.round <= 14:
        seat, agent = (
            rng.choice(referee.debts(game)).seat,
            rng.choice([at_random, AGENTS["strong"], *NON_RANDOM_AGENTS]),
        )
        action = agent(Seat(game, seat), rng)
        yield game, seat, agent, action
        referee.apply(game, seat, action)


@pytest.mark.parametrize(
    ("seed", "players", "variants"),
    [
        (1, 2, Variants(advanced_setup=True, tie_breaker=True, escorts=True)),
        (2, 3, Variants(sealed_interrupts=True, scout_battles=True)),
        (3, 2, Variants(learning=True)),
    ],
)
def test_any_of_them_can_take_over_at_any_moment(seed, players, variants):
    for game, seat, _, action in mixed_game(seed, players, variants):
        assert Seat(game, seat).choices.refusal(action) is None


def test_changing_what_it_cannot_know_does_not_change_its_move():
    rng, met = Random(0), set()
    for count, (game, seat, _, _) in enumerate(mixed_game(4, 4, Variants())):
        owed = next(debt.kind for debt in referee.debts(game) if debt.seat == seat)
        if count % 4 and owed in PHASES:
            continue
        met.add(owed)
        other = imagine(view_of(game, seat), rng)
        assert other.decks != game.decks
        for agent in NON_RANDOM_AGENTS:
            assert choose_action(agent, other, seat) == choose_action(agent, game, seat)
    assert met >= {*PHASES, "battle", "respond", "loot"}


def test_with_the_expansion_each_acts_legally_and_on_its_view_alone():
    rng, actions = Random(0), mixed_game(7, 2, Variants(expansions=("wisdom_and_warfare",)))
    for game, seat, _, _ in islice(actions, 0, 300, 3):
        other = imagine(view_of(game, seat), rng)
        for agent in NON_RANDOM_AGENTS:
            assert choose_action(agent, other, seat) == choose_action(agent, game, seat)


def test_a_seed_gives_the_same_game_in_any_process():
    first, second = play_in_two_processes(5, ["strong", "easy", "strong"])
    assert first == second
    assert b"research" in first
