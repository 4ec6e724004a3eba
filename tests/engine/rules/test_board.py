import pytest

from engine.rules import board


@pytest.mark.proves("BLOCK-1")
def test_the_blockaded_squares_are_the_outskirts_that_hold_enemies(played):
    game = played('egypt.armies = ["C2"]\ngermany = { armies = ["B2", "E3"], scouts = ["D4"] }')
    assert board.blockaded(game, 0, game.players[0].cities[0]) == ["B2", "D4"]
