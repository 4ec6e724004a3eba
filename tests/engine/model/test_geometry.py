import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.model.geometry import AROUND, BESIDE, XY, distance, read_square, read_squares, steps_apart

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
squares = st.sampled_from(sorted(XY))


@st.composite
def typed(draw, gaps=("", " ", "  ", "-", ",", ". ")):
    """Draw a square, and one of the ways in which a person writes it."""
    square = draw(squares)
    column = square.rstrip("0123456789")
    parts = [draw(st.sampled_from([column, column.lower()])), square.removeprefix(column)]
    return square, draw(st.sampled_from(gaps)).join(draw(st.permutations(parts)))


@seeded
@given(typed(), st.sampled_from(["", " ", "\t", "\u00a0"]))
def test_a_square_is_read_however_it_is_typed(written, margin):
    square, text = written
    assert read_square(margin + text + margin) == square


@pytest.mark.parametrize("text", ["", "C", "7", "C0", "C25", "AC1", "CC7", "C7C", "C7 D8", "C1 2", "C٧", "Ç7", "C777"])
def test_anything_else_is_no_square(text):
    assert read_square(text) is None


def test_a_leading_zero_is_allowed():
    assert (read_square("c07"), read_square("07c"), read_square("c10")) == ("C7", "C7", "C10")


@seeded
@given(st.text("abzCY0129 ,.->→\nßıÇ٧²"))
def test_no_text_gives_a_square_that_does_not_exist(text):
    assert read_square(text) in (None, *XY)
    assert set(read_squares(text) or ()) <= XY.keys()


@seeded
@given(
    st.lists(typed(gaps=("", " ")), min_size=1, max_size=6), st.sampled_from([" ", ",", ", ", " > ", "->", "→", ";"])
)
def test_a_route_is_read_in_order(route, between):
    assert read_squares(between.join(text for _, text in route)) == [square for square, _ in route]


@pytest.mark.parametrize("text", ["", " , ", "C4 north", "C4 C99"])
def test_a_route_with_a_bad_square_is_not_guessed_at(text):
    assert read_squares(text) is None


def test_texts_that_only_linear_time_can_finish_are_read():
    gap = " " * 200_000
    assert read_square(f"c{gap}7") == "C7"
    assert read_squares(f"c4{gap}d5") == ["C4", "D5"]
    assert [read_squares(text) for text in (f"c{gap}d", "7" * 200_000, f"7{gap}7")] == [None] * 3


@pytest.mark.proves("TERM-2", "MOVE-2")
def test_neighbours():
    assert set(AROUND["C3"]) == {"B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4"}
    assert set(BESIDE["C3"]) == {"C2", "B3", "D3", "C4"}
    assert (set(AROUND["A1"]), set(BESIDE["A1"])) == ({"B1", "A2", "B2"}, {"B1", "A2"})


@pytest.mark.proves("CITY-9")
def test_distance_counts_diagonals_and_steps_do_not():
    assert (distance("C3", "F5"), distance("F5", "E1")) == (3, 4)
    assert (steps_apart("C3", "F5"), steps_apart("F5", "E1")) == (5, 5)
