import tomllib
from datetime import UTC, datetime, timedelta
from zoneinfo import available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data import ROOT
from engine.host.match.people import Preferences
from render.text.time_zones import named_zones, nearest_place, read_zone

repeatable = settings(derandomize=True, max_examples=300, deadline=None, database=None)
JANUARY, JULY = (datetime(2026, month, 15, tzinfo=UTC).timestamp() for month in (1, 7))


def hours_ahead(zone):
    """In January, and in July."""
    own = Preferences(timezone=zone)
    return tuple(own.local_time(wall).utcoffset() / timedelta(hours=1) for wall in (JANUARY, JULY))


@pytest.mark.parametrize(
    ("hours", "texts"),
    [
        ((1, 1), ["GMT+1", "UTC+1", "utc + 01", "+01:00", "+0100", "+1h", "Etc/GMT-1"]),
        ((-3, -3), ["GMT-3", "UTC−3", "-03:00", "Buenos Aires", "Argentina", "etc/gmt+3"]),
        ((5.5, 5.5), ["+5:30", "UTC+5.5", "+530", "IST", "India", "Nueva Delhi"]),
        ((0, 0), ["UTC", "GMT", "GMT+0", "utc-0"]),
        ((1, 2), ["CEST", "cet", "Barcelona", "Girona", "España", "Alemanya", "Brussel·les", "europe/madrid"]),
        ((0, 1), ["Londres", "BST", "Tenerife", "United Kingdom"]),
        ((-8, -7), ["PST", "PDT", "San Francisco", "Los Ángeles"]),
        ((-5, -4), ["EST", "Nueva York", "Nova York", "new york"]),
        ((-6, -6), ["Ciudad de México", "Ciutat de Mèxic", "Mexico City"]),
    ],
)
def test_a_zone_is_read_as_people_write_it(hours, texts):
    assert {text: hours_ahead(read_zone(text)) for text in texts} == dict.fromkeys(texts, hours)


@pytest.mark.parametrize("text", ["", "1", "+15", "UTC-13", "+1:75", "Mars/Olympus", "United States"])
def test_what_is_no_zone_is_not_guessed(text):
    assert read_zone(text) is None


def test_a_misspelt_city_has_a_nearest_place():
    assert nearest_place("barcleona") == "Barcelona"


def test_every_zone_of_the_database_is_read_by_its_name():
    regions = {"EST", "MST"}  # fixed zones in the database, but people mean the regions, which have summer time
    for zone in available_timezones() - {"localtime", "Factory", *regions}:
        assert hours_ahead(read_zone(zone)) == hours_ahead(zone), zone


def test_every_listed_place_is_in_a_zone_that_exists():
    listed = tomllib.loads((ROOT / "time_zones.toml").read_text(encoding="utf-8"))
    assert {*listed["names"], *listed["countries"].values()} <= available_timezones()


def test_every_suggested_name_is_read_as_its_zone():
    assert [name for name, zone in named_zones() if read_zone(name) != zone] == []


def test_a_stored_name_of_the_database_keeps_its_meaning():
    assert (hours_ahead("Etc/GMT+1"), hours_ahead("EST")) == ((-1, -1), (-5, -5))


def test_quiet_hours_follow_a_fixed_offset():
    assert Preferences(timezone="UTC+05:30", quiet=(23, 8)).quiet_seconds_left(JANUARY) == 2.5 * 3600


@repeatable
@given(st.integers(-48, 56), st.sampled_from(["", "UTC", "gmt "]), st.sampled_from(["{}:{:02}", "{:02}{:02}"]))
def test_an_offset_is_ahead_when_its_sign_is_plus(quarters, prefix, form):
    text = prefix + ("-" if quarters < 0 else "+") + form.format(*divmod(abs(quarters) * 15, 60))
    assert hours_ahead(read_zone(text)) == (quarters / 4, quarters / 4)


@repeatable
@given(st.text(max_size=30) | st.text("UTCgmtE/+-−0123569:., h٣", max_size=10))
def test_any_text_gives_a_zone_that_can_be_used_or_none(text):
    assert -12 <= hours_ahead(read_zone(text) or "UTC")[0] <= 14


def test_texts_that_only_linear_time_can_finish_are_read():
    assert read_zone("UTC" + " " * 200_000 + "+1") == "UTC+01:00"
    assert read_zone("+" + "1" * 200_000) is None
