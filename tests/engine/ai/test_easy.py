import pytest

from engine.ai.roster import AGENTS
from tests.engine.ai.helpers import choose_action, play_game
from tests.positions import position


@pytest.mark.parametrize(
    ("players", "winner", "victory", "rounds", "actions"),
    [(2, 1, "tech", 14, 361), (3, 1, "military", 15, 532), (4, 0, "military", 14, 763)],
)
def test_its_seeded_games_are_pinned(players, winner, victory, rounds, actions):
    """Only a change to the rules may move these. Then measure docs/computer-players.md again."""
    game, played = play_game(players, ["easy"] * players)
    assert (game.result.winners, game.result.victory, game.round, len(played)) == ([winner], victory, rounds, actions)


@pytest.mark.parametrize(("given", "answer"), [(4, "accept"), (3, "decline")])
def test_it_accepts_an_offer_only_for_more_than_it_gives(given, answer):
    offer = f"germany offer give1=culture give1_count={given} give2=none want1=iron want2=none"
    game = position(phase="trade", egypt={"resources": ["iron"]}, germany={"culture": 4}, play=[offer])
    assert choose_action(AGENTS["easy"], game).kind == answer
