"""A damaged log entry, snapshot, board, draft or set of preferences stops no game."""

import pytest

from engine.host.match import history, posts
from engine.host.match.people import Preferences
from engine.model.actions import Action
from engine.model.messages import Event, Message
from tests.cogs.server import options
from tests.engine.host.games import backlog, begin, civbot, move, open_host, play_on, sql

pytestmark = pytest.mark.usefixtures("no_drawing")

COLUMNS = {"log": "played", "snapshots": "state", "boards": "view"}
NOTICE = "Part of the history cannot be read here"


async def cut_latest(host, table):
    column, latest = COLUMNS[table], f"SELECT max(rowid) FROM {table}"
    await sql(host, f"UPDATE {table} SET {column} = substr({column}, 1, 9) WHERE rowid = ({latest})")


@pytest.fixture
async def under_way(table):
    while not (await table.hosted()).match.last_board:
        await move(table)
    await move(table)
    return table


@pytest.mark.parametrize("damaged", COLUMNS)
async def test_play_and_its_posts_go_on(under_way, damaged):
    await cut_latest(under_way.host, damaged)
    for player in under_way.players[:2]:
        assert (NOTICE in await player.slash("log")) == (damaged == "log")
        for command in ("turn", "board", "undo"):
            assert "🚫" not in await player.slash(command)
    boards = (await under_way.hosted()).match.last_board
    while (await under_way.hosted()).match.last_board == boards:
        await move(under_way)
    assert await backlog(under_way.host) == 0


async def test_a_move_is_undone_although_its_log_entry_is_damaged(table):
    before = (await table.game()).players
    player = await move(table)
    await cut_latest(table.host, "log")
    await player.slash("undo")
    assert (await table.game()).players == before and await table.host.store.rewind_points(1) == []
    assert (await table.next_move())[0] is player


async def test_a_damaged_snapshot_is_not_offered_for_a_rewind(under_way):
    latest, *earlier = await under_way.host.store.rewind_points(1)
    await cut_latest(under_way.host, "snapshots")
    player = under_way.players[latest.seat]
    await player.slash("undo")
    assert [option["value"] for option in options(player.screen)] == [str(point.entry) for point in earlier]


async def test_a_rewinds_ballot_says_that_part_of_the_log_is_damaged(host):
    await play_on(host, await begin(host, 1), 3)
    await cut_latest(host, "log")
    assert Message("log-unreadable") in history.what_was_seen(await host.store.log(1))


async def test_the_post_of_a_damaged_board_shows_no_other_and_holds_up_nothing(under_way):
    under_way.errors_expected, host = True, under_way.host
    async with host.change(1) as change:
        change.post_board(Event("present-board"))
    await under_way.settle()
    await cut_latest(host, "boards")
    pictures = sum(len(post.attachments) for post in under_way.posts())
    async with host.change(1) as change:
        change.outbox.append(posts.Board(last := change.match.last_board, Event("present-board")))
        change.tell("posts-dropped")
    await under_way.settle()
    assert sum(len(post.attachments) for post in under_way.posts()) == pictures > 0
    assert "earlier news could not be posted" in under_way.said()
    assert len(await host.store.boards(1, last)) == last - 1


@pytest.mark.parametrize("text", ["'{\"kind\":'", "CAST(x'22ff' AS TEXT)", "x'00'", "'{\"unknown\":1}'"])
async def test_a_damaged_draft_is_out_of_date_and_damaged_preferences_are_the_defaults(home, host, text):
    await begin(host, 1)
    key = await host.store.keep_draft(1, 1, Action("done"))
    await host.store.set_preferences(1, Preferences(language="ca"))
    await sql(host, f"UPDATE drafts SET action = {text}")
    await sql(host, f"UPDATE people SET preferences = {text}")
    assert await host.store.draft(1, key) is None
    assert await host.store.preferences(1) == (await host.game(1)).people[0].preferences == Preferences()
    output = (await civbot("doctor"))[1]
    assert "goes on without it (drafts: 1)" in output and "who have the defaults: 1." in output


@pytest.mark.parametrize(
    ("damaged", "count"), [("log", "log entries: 1"), ("snapshots", "snapshots: 1"), ("boards", "boards: 1")]
)
async def test_doctor_reports_it_and_an_export_leaves_it_out(home, path, clock, monkeypatch, damaged, count):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    async with open_host(path, clock) as host:
        match = await play_on(host, await begin(host, 1), 10)
        await cut_latest(host, damaged)
    code, output = await civbot("doctor")
    assert code == 1 and f"PROBLEM Game 1 (channel 1) has damaged history, and goes on without it ({count})." in output
    code, output = await civbot("export", 1, "--remove")
    assert code == 0 and f"Game 1 has damaged history, which is left out ({count})." in output
    assert (await civbot("import", "game-1.json.gz"))[0] == (await civbot("doctor"))[0] == 0
    async with open_host(path, clock) as host:
        assert (await host.game(1)).match.game == match.game
        assert bool(await host.store.rewind_points(1)) == (damaged != "log")  # none crosses a gap in the log
