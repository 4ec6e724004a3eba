"""Each round leaves one board and a recap in the channel, and the end of the game is told to everyone."""

import pytest

from render import pictures
from tests.cogs.delivery.test_channels import move_to
from tests.cogs.game.test_clocks import status
from tests.cogs.server import labels, options, text_of
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")


def boards(server):
    """The boards that stand in the channel after that of the setup, by their captions."""
    galleries = [post for post in server.posts() if post.flags.components_v2]
    return {post.components[0].content.strip("*"): post for post in galleries[1:]}


async def finish_round(server):
    present = (await server.game()).round
    while (await server.game()).round == present:
        await (await server.next_move())[0].tap_done()


@pytest.fixture
async def table(server):
    await server.arrange(position(phase="city", egypt={"armies": ["F6"]}, germany={"armies": ["M4"]}))
    return server


async def test_a_board_is_posted_after_every_phase_and_each_round_keeps_its_latest(table):
    await finish_round(table)
    sent = [message.content.splitlines()[0] for message in table.sent() if message.files]
    assert [caption.partition("after ")[2].strip(".*") for caption in sent[1:4]] == [
        "City Management",
        "Movement",
        "Research",
    ]
    assert list(boards(table)) == ["Round 1: the board after Research.", "Round 2: the board after Trade."]


async def test_the_earlier_board_stays_until_the_new_one_has_been_sent(table):
    anna, biel = table.players[:2]
    for player in (anna, biel, anna):
        await player.tap_done()
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503, times=None)
    await biel.tap_done()
    assert list(boards(table)) == ["Round 1: the board after City Management."]


@pytest.mark.parametrize("command", ["new", "settings"])
async def test_every_board_can_be_kept(server, command):
    await server.arrange(position(phase="city"), **({"boards": "all"} if command == "new" else {}))
    if command == "settings":
        assert "every board kept" in await server.players[0].slash("game settings", boards="all")
    await finish_round(server)
    assert len(boards(server)) == 5  # three phases of this round, and two of the next


async def test_a_board_marks_everything_since_its_round_began(table, monkeypatch):
    drawn, blank = [], pictures.board

    def board(view, language, earlier):
        drawn.append(((view.round, view.phase), earlier and (earlier.round, earlier.phase)))
        return blank()

    await finish_round(table)
    monkeypatch.setattr(pictures, "board", board)
    await finish_round(table)
    since = dict(drawn)
    assert since[2, "city"] == since[2, "research"] == (1, "research")
    assert since[3, "start"] == (2, "research")


async def test_the_pinned_status_links_to_the_present_board(table):
    anna, biel = table.players[:2]
    for _ in range(2):
        await anna.tap_done()
        await biel.tap_done()
        assert list(boards(table).values())[-1].jump_url in status(table)


async def test_a_round_ends_with_who_gained_what(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="research", egypt={"culture": 3}, germany={"trade": 9}))
    await finish_round(server)
    await biel.tap_done()
    await anna.slash("culture")
    await anna.tap_done()
    await biel.slash("research", tech="writing")
    await finish_round(server)
    (recap,) = (text for text in map(text_of, server.posts()) if "Round 2: who gained what" in text)
    egypt, germany = recap.splitlines()[-2:]
    assert "Egypt: a step of culture" in egypt
    assert "Germany: Writing · techs 2/15" in germany


@pytest.mark.parametrize(("coins", "warned"), [(14, True), (5, False)])
async def test_the_recap_warns_of_who_can_win_next_round(server, coins, warned):
    await server.arrange(position(phase="research", germany={"tokens": {"sheet": coins}}))
    await finish_round(server)
    assert f"coins {coins}/15" in server.said()
    assert ("Germany could win next round** by coins" in server.said()) == warned


async def test_the_end_pings_everyone_names_the_winner_and_says_how_to_play_again(server):
    await server.arrange(position(phase="city", egypt={"track": 20, "culture": 7, "trade": 6}))
    await server.players[0].slash("culture")
    last = server.posts()[-1].content
    assert server.pinged() == [0, 1] and "Egypt wins" in last and "/game new" in last
    assert "Your turn" not in server.said()


async def test_a_rewind_over_the_end_of_a_round_takes_back_its_recap_and_its_news(table):
    anna, biel = table.players[:2]
    await anna.slash("city arts")
    await finish_round(table)
    await anna.slash("undo")
    await anna.pick(options(anna.screen)[-1]["value"])
    await biel.press("Agree", next(post for post in table.posts() if "Agree" in labels(post)))
    assert (await table.game()).round == 1 and len(boards(table)) == 1
    assert not any(words in table.said() for words in ("who gained what", "Round 2 begins"))


async def test_the_status_links_to_a_board_after_a_move(table):
    await move_to(table, table.players[0])
    (board,) = (post for post in table.posts() if post.attachments)
    assert board.jump_url in status(table)
