import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.model.catalogue import BUILDINGS, CARDS, CIVILIZATIONS, GOVERNMENTS, PEOPLE, TECHS, WONDERS
from render.text.reading import read_goods, read_hours, read_id
from render.text.words import LANGUAGES, Words

repeatable = settings(derandomize=True, max_examples=300, deadline=None, database=None)
user_input = st.text(max_size=60) | st.text("0123456789 hdwsx×.,+;-etradwhé٣", max_size=20)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_component_is_read_by_its_name_in_any_case(language):
    for thing in (*TECHS, *WONDERS, *CARDS, *BUILDINGS, *PEOPLE, *GOVERNMENTS, *CIVILIZATIONS):
        name = Words(language).name(thing)
        assert read_id(name) == read_id(f" {name.upper()} ") == read_id(thing) == thing


@pytest.mark.parametrize(
    ("text", "thing"), [("colossus", "colossus"), ("matematicas", "mathematics"), ("exercit", "army"), ("pot", None)]
)
def test_articles_and_accents_may_be_left_out(text, thing):
    assert read_id(text) == thing


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("48", 48),
        ("48h", 48),
        ("2 days", 48),
        ("3 días", 72),
        ("1d 12h", 36),
        ("1,5 D", 36),
        ("1 setmana", 168),
        ("None", 0),
    ],
)
def test_durations(text, hours):
    assert read_hours(text) == hours


@pytest.mark.parametrize("text", ["", "soon", "-3h", "30m", "90s", "12345h", "2 months", "1.000h"])
def test_what_is_not_clearly_a_duration_is_not_guessed(text):
    assert read_hours(text) is None


def test_goods():
    assert read_goods("3 trade, Wheat + culture x2; 2× trigo") == [("trade", 3), ("wheat", 3), ("culture", 2)]


@repeatable
@given(user_input)
def test_any_text_is_read_or_left_alone(text):
    assert (read_hours(text) or 0) >= 0
    assert read_id(text) is None or Words().knows(read_id(text))
    assert all(count >= 0 and good for good, count in read_goods(text))
