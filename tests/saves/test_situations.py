"""Seats' situations from before they had names open as what they were.

Release 0.2.0 wrote the two files. Each game has a deadline of 48 hours and its situation as its
title. The first two missed their deadlines two hours before the file was closed; the rest were made at that moment.
"""

from pathlib import Path

import pytest

from engine.host.match import pace, seats, votes
from engine.host.match.state import HOUR, Computer, Late, Moment, OnHoliday, Playing, TakenOver
from engine.host.storage.shards import Shards
from engine.host.upkeep import transfer
from tests.engine.host import games
from tests.saves.test_saves import unpack

FILE = Path(__file__).with_name("situations-0.2.0.xz")


@pytest.fixture
async def host(path, clock):
    async with games.open_host(unpack(FILE, path), clock) as host:
        await host.tick()
        yield host


async def game(host, title):
    hosted = [await host.game(number) for (number,) in await host.store.database.rows("SELECT id FROM games")]
    return next(each for each in hosted if each.match.settings.title == title)


def hours_left(host, timed):
    return (timed.due - host.now()) / HOUR


@pytest.mark.parametrize(
    ("title", "seat", "presence"),
    [
        ("call", 0, Playing()),
        ("late", 0, Late(phase=Moment(1, "city"))),
        ("taken over", 0, TakenOver()),
        ("resigned", 0, Computer("strong")),
    ],
)
async def test_who_decides_for_a_seat(host, title, seat, presence):
    assert (await game(host, title)).match.controls[seat].presence == presence


async def test_a_game_that_was_saved_with_the_default_pace_is_still_strict(host):
    assert (await game(host, "call")).match.settings.pace == "strict"


async def test_a_holiday_ends_when_it_would_have(host):
    assert (await game(host, "holiday")).match.controls[2].presence == OnHoliday(host.now() + 70 * HOUR)


async def test_running_clocks_go_on_and_nobody_is_called_twice(host):
    call, window = await game(host, "call"), await game(host, "window")
    assert (hours_left(host, call.match.controls[0].call), hours_left(host, window.match.window)) == (46, 6)
    posted = [type(each.post).__name__ for one in (call, window) for each in await host.outbox.queued(one.id)]
    assert not [name for name in posted if "Ping" in name]


async def test_an_offer_gets_a_whole_clock_since_no_ping_had_named_it(host):
    (offer,) = (await game(host, "offer")).match.controls[1].offer_clocks
    assert hours_left(host, offer) == 8


async def test_a_held_plan_is_a_stopped_one(host):
    control = (await game(host, "held plan")).match.controls[1]
    assert (control.plan, [order.action for order in control.orders]) == ("stopped", [pace.DONE])


async def test_an_open_vote_to_rewind_can_be_carried(host):
    hosted = await game(host, "rewind")
    for seat in (1, 2):
        change = await host.apply(hosted.id, votes.cast, seat, hosted.match.vote.id, True)
    assert (change.match.game.players[0].culture, change.match.game.hands[0].cards) == (3, [])


async def test_a_paused_game_resumes_with_a_clock(host):
    change = await host.apply((await game(host, "paused")).id, seats.resume, 1)
    assert hours_left(host, change.match.controls[0].call) == 48


async def test_the_creator_is_the_person_in_the_lowest_seat(host):
    assert [(await game(host, title)).creator for title in ("call", "resigned")] == [1, 2]


async def test_an_export_from_before_there_were_creators_gets_one(tmp_path, clock):
    exported = Path(__file__).with_name("export-0.2.0.json.gz").read_bytes()
    async with games.open_host(tmp_path / "new.db", clock) as new:
        hosted = await new.game(await transfer.import_game(new, transfer.read(exported), Shards()))
    assert (hosted.match.settings.title, hosted.creator) == ("resigned", 2)
