import pytest

from engine import referee
from engine.model.state import City, Figure, Variants
from engine.views import view_of
from render.text.position import position, square_line
from render.text.seats import plain_words
from render.text.words import LANGUAGES


@pytest.fixture
def game():
    game, _ = referee.new_game("position", ["rome", "china"])
    game.round, game.phase = 3, "movement"
    rome, china = game.players
    rome.cities = [City("F2", capital=True, walls=True, pieces={"G3": "temple"})]
    rome.figures = [Figure(101, "army", "E1"), Figure(102, "army", "E1"), Figure(103, "scout", "H4", sending="F2")]
    china.figures = [Figure(104, "army", "G3")]
    game.hands[0].cards, game.hands[0].markers = ["drought"], ["hut.spy"]
    return game


def position_lines(game, seat=None, language="en"):
    return position(view_of(game, seat), plain_words(game, language))


def test_it_tells_cities_figures_and_blockades(game):
    text = "\n".join(position_lines(game))
    assert text.startswith("Round 3, Movement.")
    assert "It has walls. Temple on G3. Blockaded: G3." in text
    assert "Armies of Rome: 2 on E1." in text
    assert "A scout sends H4 to the city on F2." in text
    assert "A1 to D4" in text


def test_it_tells_every_revealed_square(game):
    rows = " ".join(line for line in position_lines(game) if line.startswith("Row "))
    assert all(f" {square} " in rows for square in game.land)


def test_it_tells_no_secret_even_to_its_owner(game):
    assert position_lines(game, 0) == position_lines(game)
    assert "Holds Hut and Level I card." in position_lines(game)


def test_a_square_is_told_with_all_that_is_on_it(game):
    assert square_line(game, plain_words(game, "en"), "G3").endswith(", Temple, Army of China.")


def test_before_the_map_is_laid_out_it_names_no_civilization():
    game, _ = referee.new_game("early", [None, None], Variants(advanced_setup=True))
    setup, unexplored = position_lines(game)
    assert setup == "The game is being set up."
    assert unexplored.startswith("Unexplored: ")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_line_fits_a_message(game, language):
    assert all(0 < len(line) < 1000 and "\n" not in line for line in position_lines(game, language=language))
