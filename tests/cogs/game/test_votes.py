"""A decision reaches those who must make it, and ends when its reason does."""

import pytest

from tests.cogs.console.test_interrupts import city_phase
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")


@pytest.fixture
async def table(server):
    """Three players, of whom Anna owes her City Management. There is no deadline."""
    await server.arrange(position(seats=["egypt", "germany", "china"], phase="city"), deadline="none")
    return server


def ballot(server):
    return [post for post in server.posts() if post.content.startswith("🗳️") and "proposes" in post.content][-1]


async def status(server):
    return (await server.hosted()).match.status


async def test_a_vote_pings_each_voter_once_and_shows_in_games_and_reminders(table):
    anna, biel, carla = table.players[:3]
    pings = len(table.sent_pings())
    await anna.slash("game end")
    assert table.pinged(pings) == [1, 2]
    await biel.press("Agree", ballot(table))
    assert len(table.sent_pings()) == pings + 1
    assert "waiting for your vote" in await carla.slash("games")
    assert "your vote" not in await biel.slash("games")
    await table.wait(24)
    assert f"{carla.actor.mention}: 🗳️ your vote" in table.pings()[-1].content


@pytest.mark.parametrize(
    ("answer", "result"), [("Agree", "has passed"), ("No", "China votes no"), (None, "lapsed without an answer from")]
)
async def test_a_ballot_ends_with_its_result(table, answer, result):
    anna, biel, carla = table.players[:3]
    await anna.slash("game end")
    await biel.press("Agree", ballot(table))
    await table.wait(7 * 24 - 1)
    await (carla.press(answer, ballot(table)) if answer else table.wait(1))
    assert result in ballot(table).content and not ballot(table).components


@pytest.mark.parametrize(("command", "buttons"), [("game resign", ["Resign"]), ("privacy", ["Delete", "Yes"])])
async def test_a_vote_is_counted_again_when_a_voter_goes(table, command, buttons):
    anna, biel, carla = table.players[:3]
    await anna.slash("game end")
    await biel.press("Agree", ballot(table))
    await carla.slash(command)
    for button in buttons:
        await carla.press(button)
    assert await status(table) == "ended"


async def test_a_vote_to_replace_ends_when_the_player_returns(server):
    anna, biel, carla, dani = server.players
    await server.arrange(position(seats=["egypt", "germany", "china"], phase="city", egypt={"armies": ["F6"]}))
    await server.wait(48)
    await biel.slash("game replace", newcomer=dani.actor, player="egypt")
    old = ballot(server)
    await biel.tap_done()
    await carla.tap_done()
    await anna.slash("move", to="F7")
    assert "has its player again" in ballot(server).content and old.id == ballot(server).id
    assert (await server.hosted()).seat_of(anna.actor.id) == 0


async def test_a_replacement_is_called_to_an_open_interrupt(server):
    await server.arrange(city_phase())
    await server.players[0].slash("city arts", city="C3")
    server.players.append(eva := server.member("eva"))
    await server.players[1].slash("game replace", newcomer=eva.actor)
    assert "may be able to respond" in server.pings()[-1].content and server.pinged() == [2, 4]


async def test_a_correction_waits_for_someone_on_holiday_and_lapses_without_them(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city"))
    await biel.slash("game holiday", days=10)
    await anna.slash("game correct", player="egypt", thing="coins", amount=15)
    assert (await status(server), server.pinged()) == ("running", [1])
    await server.wait(48)
    assert "lapsed" in ballot(server).content and not (await server.game()).result


async def test_a_new_deadline_does_not_pass_in_silence_while_someone_is_on_holiday(table):
    await table.players[1].slash("game holiday", days=10)
    await table.players[0].slash("game settings", deadline="1h")
    await table.wait(7 * 24)
    assert (await table.hosted()).match.settings.deadline is None


async def test_a_replacement_does_not_wait_for_someone_on_holiday(server):
    _, biel, carla, dani = server.players
    await server.arrange(position(seats=["egypt", "germany", "china"], phase="city"))
    await server.wait(48)
    await carla.slash("game holiday", days=10)
    await biel.slash("game replace", newcomer=dani.actor, player="egypt")
    assert (await server.hosted()).seat_of(dani.actor.id) == 0


async def test_someone_who_has_left_the_server_is_not_pinged_or_waited_for(table):
    table.guild.remove_member(table.players[0].actor)
    pings = len(table.sent_pings())
    for _ in range(3):
        await table.wait(24)
    assert 0 not in table.pinged(pings) and "has left the server" in table.said()
    assert await table.debts() == [(1, "city")]


async def test_someone_who_has_left_the_server_has_no_vote_and_can_be_replaced(table):
    anna, biel, carla, dani = table.players
    table.guild.remove_member(anna.actor)
    await biel.slash("game replace", newcomer=dani.actor, player="egypt")
    await carla.press("Agree", ballot(table))
    assert (await table.hosted()).seat_of(dani.actor.id) == 0
    table.guild.remove_member(dani.actor)
    await biel.slash("game end")
    await carla.press("Agree", ballot(table))
    assert await status(table) == "ended"
