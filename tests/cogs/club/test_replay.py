"""/replay, and the agreement to show a game's secrets."""

import pytest

from engine.model.state import View
from render import pictures
from tests.cogs.club.endings import all_agree, play, post_with, win
from tests.cogs.limits import check_requests
from tests.cogs.server import labels
from tests.engine.host.games import move
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")


async def whole_replay(player, **given):
    pages = [await player.slash("replay", **given)]
    while "Next" in labels(player.screen):
        pages.append(await player.press("Next"))
    return pages


async def with_secrets(server):
    """A finished game in which Egypt has bought a unit, held a card and made an offer."""
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"cards": ["defection"], "trade": 27}))
    await anna.slash("trade offer", partner="germany", give="1 trade", want="nothing", promise="peace in our time")
    await anna.slash("notes", add="I lied")
    await win(server, 0)


async def test_a_replay_has_each_phase_in_order_with_its_own_board_and_only_public_news(server, monkeypatch):
    anna, drawn = server.players[0], []
    await server.start()
    while (await server.game()).round < 2:
        await move(server)
    blank = pictures.board
    monkeypatch.setattr(pictures, "board", lambda view, *more: drawn.append(view) or blank())
    pages = await whole_replay(anna)
    phases = list(dict.fromkeys((view.round, view.phase) for view in drawn))
    assert phases[:6] == [(0, "setup"), *((1, phase) for phase in ("start", "trade", "city", "movement", "research"))]
    assert all(isinstance(view, View) and view.seat is None for view in drawn)
    assert "You draw" in await anna.slash("log") and "You draw" not in "".join(pages)
    assert pages == await whole_replay(server.players[3])
    assert "Setup" in await server.players[3].pick("0")
    check_requests(server.env)


async def test_what_was_undone_is_not_replayed(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await anna.slash("city arts", city="C3")
    assert "arts" in "".join(await whole_replay(anna))
    await anna.slash("undo")
    assert "to the arts" not in "".join(await whole_replay(anna))


async def test_any_game_of_this_channel_can_be_replayed_and_none_of_another(server):
    anna = server.players[0]
    await play(server, 0, title="First")
    await play(server, 1, title="Second")
    assert "Second" in await anna.slash("replay")
    assert "First" in await anna.press("The game before")
    assert list(await anna.suggestions("replay", "game")) == ["2", "1"]
    assert "First" in await anna.slash("replay", game="1")
    server.channel = server.guild.create_text_channel("other")
    assert "No game has been played" in await anna.slash("replay")
    await play(server, 0)
    assert "not the number of a game of this channel" in await anna.slash("replay", game="1")


async def test_secrets_are_shown_only_once_every_player_has_agreed(server):
    anna, biel, _, dani = server.players
    await with_secrets(server)
    await dani.slash("replay")
    assert "Reveal the secrets…" not in labels(dani.screen)
    await anna.slash("replay")
    await anna.press("Reveal")
    await anna.press("Agree")
    assert server.pinged() == [1]
    assert "no seat" in await dani.press("Agree", post_with(server, "Agree"))
    for player in (anna, dani):
        told = "".join(await whole_replay(player))
        assert "Defection" not in told and "peace in our time" not in told
    await biel.press("Agree", post_with(server, "Agree"))
    told = "".join(await whole_replay(dani))
    assert "Defection" in told and told.count("peace in our time") == 1 and "I lied" not in told


async def test_a_promise_stays_hidden_if_its_maker_has_handed_the_seat_on(server):
    anna, biel, carla, _ = server.players
    await server.arrange(position(phase="city", egypt={"trade": 27}))
    await anna.slash("trade offer", partner="germany", give="7 trade", want="nothing", promise="peace in our time")
    await anna.slash("game replace", newcomer=carla.actor)
    await win(server, 0)
    await carla.slash("replay")
    await carla.press("Reveal")
    await carla.press("Agree")
    await biel.press("Agree", post_with(server, "Agree"))
    told = "".join(await whole_replay(biel))
    assert "7 trade" in told and "peace in our time" not in told


async def test_each_page_of_the_last_hands_says_whose_they_are(server, monkeypatch):
    cards = ["defection", "drought", "sabotage", "disoriented", "gift_from_afar", "bread_and_circuses"]
    held = {civ: {"cards": cards[n::3], "units": ["infantry2"]} for n, civ in enumerate(["egypt", "germany", "rome"])}
    await server.arrange(position(phase="city", seats=list(held), **held))
    anna = server.players[0]
    await anna.slash("game end")
    await all_agree(server)
    await anna.slash("game new")
    for player in server.players[:3]:
        await player.slash("replay")
        await player.press("Reveal")
        assert "not started" not in await player.press("Agree")
    monkeypatch.setattr("cogs.replay._PAGE_ROOM", 150)
    pages = await whole_replay(anna)
    for card, owner in (("Defection", "Egypt"), ("Drought", "Germany"), ("Sabotage", "Rome")):
        (page,) = [page for page in pages if card in page]
        assert f"{owner}'s hand at the end" in page


async def test_one_refusal_keeps_the_secrets_and_asking_again_pings_nobody(server):
    anna, biel, *_ = server.players
    await with_secrets(server)
    for _ in range(2):
        await anna.slash("replay")
        await anna.press("Reveal")
        await anna.press("Agree")
        await biel.press("No", server.posts()[-1])
        await anna.slash("game new")  # which pushes it up
    assert sum("🔓" in ping.content for ping in server.sent_pings()) == 1
    assert "Defection" not in "".join(await whole_replay(anna))


async def test_a_game_under_way_offers_no_reveal_and_one_that_was_ended_does(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await anna.slash("replay")
    assert "Reveal the secrets…" not in labels(anna.screen)
    await anna.slash("game end")
    await all_agree(server)
    await anna.slash("replay")
    assert "Reveal the secrets…" in labels(anna.screen)
