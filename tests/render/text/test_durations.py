import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from render.text.durations import read_duration

repeatable = settings(derandomize=True, max_examples=300, deadline=None, database=None)
HOUR = 3600


@pytest.mark.parametrize(
    ("hours", "texts"),
    [
        (48, ["48", "48h", "2 days", "48 hrs.", "forty-eight hours", "cuarenta y ocho horas", "quaranta-vuit hores"]),
        (72, ["3 días", "3 dies", "three days", "3 dayz", "3 di"]),
        (
            36,
            ["1d 12h", "1d 12", "1,5 D", "1 day and 12 hours", "a day and a half", "un dia i mig", "1 día y 12 horas"],
        ),
        (168, ["1 setmana", "una setmana", "una semana", "a week", "1w", "1 set", "set dies"]),
        (24, ["vint-i-quatre hores", "veinticuatro horas", "one day"]),
        (60, ["two and a half days", "dos días y medio"]),
        (1.5, ["1h30", "1:30", "1:30h", "90 min", "an hour and a half", "hora y media", "1h, 30m"]),
        (0.5, ["30m", "30 minutos", "trenta minuts", "half an hour", "media hora", "mitja hora"]),
        (0, ["None", "0", "off", "never", "no limit", "sin límite", "nunca", "sense límit", "mai", "il·limitat"]),
    ],
)
def test_a_duration_is_read_as_people_write_it(hours, texts):
    assert {text: read_duration(text) for text in texts} == dict.fromkeys(texts, hours * HOUR)


@pytest.mark.parametrize(
    "text", ["", "soon", "-3h", "90s", "30 secs", "12345h", "2 months", "1 mes", "1.000h", "1 2", "and", "2 days hours"]
)
def test_what_is_not_clearly_a_duration_is_not_guessed(text):
    assert read_duration(text) is None


@repeatable
@given(
    st.tuples(*[st.integers(0, 99)] * 3),
    st.sampled_from(
        [("d", "h", "m"), ("days", "hours", "minutes"), ("DÍAS", "horas", "min"), ("dies", "hores", "minuts")]
    ),
    st.sampled_from(["", " "]),
    st.sampled_from(["", " ", ", ", " and ", " y ", " i "]),
)
def test_the_parts_of_a_duration_add_up(counts, units, gap, between):
    days, hours, minutes = counts
    text = between.join(f"{count}{gap}{unit}" for count, unit in zip(counts, units, strict=True))
    assert read_duration(text) == (24 * days + hours) * HOUR + 60 * minutes


@repeatable
@given(st.text(max_size=40) | st.lists(st.sampled_from([*"12.,:-hd a٣", "half", " set", "forty"])).map("".join))
def test_any_text_is_a_duration_or_none(text):
    assert (read_duration(text) or 0) >= 0


def test_texts_that_only_linear_time_can_finish_are_read():
    assert read_duration("2" + " " * 200_000 + "days") == 48 * HOUR
    assert read_duration("7" * 200_000 + ".") is None
    assert read_duration("1h" * 50_000) == 50_000 * HOUR
