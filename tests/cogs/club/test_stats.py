"""What a game counts as for each person, the ladder, and /stats."""

import re

import pytest

from tests.cogs.club.endings import all_agree, begin, ladder, play, resign, results_of, win
from tests.cogs.limits import check_requests
from tests.cogs.server import labels
from tests.cogs.test_privacy import forget, traces_of
from tests.engine.host.games import move

pytestmark = pytest.mark.usefixtures("no_drawing")

WON, LOST, NOTHING = "Games: 1. Wins: 1. Losses: 0.", "Games: 1. Wins: 0. Losses: 1.", "no result"


async def score(player):
    return int(re.search(r"rating of (\d+)", await results_of(player))[1])


async def test_a_persons_games_wins_victories_and_civilizations(server):
    anna, biel, carla, _ = server.players
    for winner in (0, 0, 1):
        await play(server, winner)
    await server.restart()
    told = await carla.slash("stats", player=anna.actor, text=True)
    for line in ("Games: 3. Wins: 2. Losses: 1.", "Economic victory: 2.", "Egypt: won 2 of 3 (67%)", "after 3 games"):
        assert line in told
    told = await biel.slash("stats", of="civilizations", text=True)
    assert told.index("Egypt: won 2 of 3") < told.index("Germany: won 1 of 3 (33%)")


@pytest.mark.parametrize("page", ["person", "ladder", "civilizations"])
async def test_each_page_is_a_picture_with_words_for_screen_readers(server, page):
    anna = server.players[0]
    await anna.slash("stats", of=page)
    assert not anna.screen.attachments and "yet" in anna.text
    await play(server, 0)
    await anna.slash("stats", of=page)
    (picture,) = anna.screen.attachments
    figure = "Place 1" if page == "ladder" else "Egypt: won 1 of 1"
    assert figure in picture.description and figure in await anna.press("In words")
    check_requests(server.env)


async def test_the_time_to_answer_is_the_median_and_for_ones_own_eyes_only(server):
    anna, biel, *_ = server.players
    await begin(server, deadline="none", reminders="none")
    await server.wait(5)
    await anna.tap_done()
    assert "answer a ping in 5 h" in await anna.slash("stats")
    assert "answer a ping" not in await biel.slash("stats", player=anna.actor)


async def test_the_winner_of_a_free_for_all_rises_and_the_others_fall_alike(server):
    anna, biel, carla, _ = server.players
    await play(server, 1, 3)
    assert await score(biel) > await score(anna) == await score(carla)
    assert (await ladder(anna))[0] == "biel"


async def test_a_game_with_a_computer_or_with_suggestions_counts_but_is_not_rated(server):
    anna, biel, *_ = server.players
    await play(server, 0, 3, computers=["easy"])
    await anna.slash("game new")
    await biel.slash("game join")
    assert "counts for the ladder" in server.posts()[-1].content
    await anna.press("Allow suggestions", server.posts()[-1])
    assert "counts for the ladder" not in server.posts()[-1].content
    await anna.slash("game start")
    await resign(biel)
    await resign(anna)
    assert "Games: 2." in await results_of(anna) and await ladder(anna) == []


async def test_resigning_is_a_loss_at_once_even_if_the_seat_goes_on_to_win(server):
    anna, biel, carla, _ = server.players
    await begin(server, 3)
    await resign(biel)
    assert LOST in await results_of(biel)
    await win(server, 1)
    assert LOST in await results_of(biel) and LOST in await results_of(anna)
    assert await score(biel) < await score(anna) == await score(carla)


async def test_abandoning_a_seat_is_a_loss_that_the_others_ending_the_game_does_not_void(server):
    anna, biel, *_ = server.players
    await begin(server, deadline="1h")
    for _ in range(20):
        if 0 not in (await server.hosted()).match.present:
            break
        await (move(server) if (await server.debts())[0][0] == 1 else server.wait(1.1))
    await biel.slash("game end")
    await biel.press("End the game")
    assert LOST in await results_of(anna) and WON in await results_of(biel)
    assert await ladder(anna) == ["biel", "anna"]


async def test_handing_a_seat_on_is_a_loss_and_its_new_holder_is_not_rated(server):
    anna, _, carla, _ = server.players
    await begin(server)
    await anna.slash("game replace", newcomer=carla.actor)
    await win(server, 0)
    assert LOST in await results_of(anna) and WON in await results_of(carla)
    assert await ladder(anna) == ["biel", "anna"]


async def test_an_ending_that_all_agree_to_voids_the_result(server):
    anna, biel, *_ = server.players
    await begin(server)
    await anna.slash("game end")
    await all_agree(server)
    assert NOTHING in await results_of(anna) and NOTHING in await results_of(biel)


async def test_the_last_person_cannot_void_a_resignation(server):
    anna, biel, *_ = server.players
    await begin(server)
    await resign(biel)
    assert "take the win" in server.said() and "your win" in await anna.slash("game end")
    assert "without a winner" not in await anna.press("End the game") and "the win goes to 🔺 Egypt" in server.said()
    assert LOST in await results_of(biel) and "Because all the others left: 1" in await results_of(anna)


async def test_nobody_wins_by_ending_a_game_against_a_computer(server):
    anna, biel, *_ = server.players
    await begin(server, 3, computers=["easy"])
    await resign(biel)
    assert "your win" not in await anna.slash("game end")
    await anna.press("End the game")
    assert "Wins: 0. Losses: 0." in await results_of(anna) and LOST in await results_of(biel)


async def test_a_manager_cannot_escape_a_loss_by_ending_their_own_game(server):
    server.players[0] = boss = server.manager()
    await begin(server)
    assert "counts as your loss" in await boss.slash("game end") and "the win to 🟦 Germany" in boss.text
    await boss.press("End the game")
    assert "Egypt ends the game, so the win goes to 🟦 Germany" in server.posts()[-1].content
    assert LOST in await results_of(boss) and WON in await results_of(server.players[1])
    await begin(server)
    await boss.slash("game end")
    await boss.press("Ask the others")
    await all_agree(server)
    assert LOST in await results_of(boss)


async def test_the_table_is_told_which_player_ended_its_game(server):
    server.players[0] = boss = server.manager()
    await begin(server, 3)
    assert "the win" not in await boss.slash("game end")
    await boss.press("End the game")
    assert "Egypt ends the game." in server.posts()[-1].content
    assert "Back to my turn" not in labels(boss.screen)


async def test_a_manager_who_stops_a_game_or_takes_a_seat_away_gives_nobody_a_loss(server):
    anna, biel, carla, _ = server.players
    boss = server.manager()
    await begin(server)
    await boss.slash("game replace", newcomer=carla.actor, player="egypt")
    await boss.slash("game end")
    await boss.press("End the game")
    assert NOTHING in await results_of(anna)
    assert "Wins: 0. Losses: 0." in await results_of(biel) and await ladder(biel) == []


async def test_anyone_can_leave_the_ladder_and_return(server):
    anna, biel, *_ = server.players
    await play(server, 0)
    await anna.slash("stats", of="ladder")
    await anna.press("Leave the ladder")
    await play(server, 0)
    assert await ladder(biel) == ["biel"]
    assert "rating" not in await biel.slash("stats", player=anna.actor, text=True)
    await anna.slash("stats", of="ladder")
    await anna.press("Return to the ladder")
    assert await ladder(biel) == ["anna", "biel"]


async def test_results_belong_to_one_server(server):
    anna = server.players[0]
    await play(server, 0)
    other = server.env.create_guild()
    anna.actor, server.channel = other.add_member(anna.actor.user), other.create_text_channel("away")
    assert NOTHING in await results_of(anna) and await ladder(anna) == []
    assert "No game" in await anna.slash("stats", of="civilizations")


async def test_privacy_shows_and_deletes_a_persons_results_and_notes_and_leaves_the_others(server):
    anna, biel, carla, _ = server.players
    await begin(server)
    await biel.slash("notes", add="my plan")
    await win(server, 0)
    await biel.slash("stats", of="ladder")
    await biel.press("Leave the ladder")
    await carla.slash("game new")
    await carla.slash("game invite", player=biel.actor)
    before = await results_of(anna)
    assert "Your results: 1. Your notes: 1." in await biel.slash("privacy")
    assert "my plan" in await biel.press("My results and notes") and "Germany · Lost · rating" in biel.text
    await forget(biel)
    assert traces_of(server, biel) == [] and NOTHING in await results_of(biel)
    await biel.slash("privacy")
    assert "My results and notes" not in labels(biel.screen)
    assert await results_of(anna) == before
