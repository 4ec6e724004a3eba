import pytest

from tests.cogs.server import labels, options

LOBBY_OF_ONE = ["Learn to play", "Join", "Leave", "Start", "Allow suggestions"]


async def test_the_lobby_shows_what_each_civilization_does_and_seats_by_button(server):
    anna, biel = server.players[:2]
    await anna.slash("game new", title="Friday")
    (lobby,) = server.posts()
    assert labels(lobby) == LOBBY_OF_ONE
    assert all(civ in lobby.embeds[0].description for civ in ("America", "China", "Egypt", "Germany", "Rome", "Russia"))
    assert "Currency" in next(option for option in options(lobby) if option["value"] == "america")["description"]

    await biel.press("Join", lobby)
    await anna.pick("rome", lobby)
    await anna.press("Join", server.posts()[0])
    (lobby,) = server.posts()
    assert f"{anna.actor.mention} · Rome" in lobby.content
    assert f"{biel.actor.mention} · Random" in lobby.content
    assert "Rome is already taken" in await biel.slash("game join", civ="ROMA")


async def test_a_game_needs_two_to_four_players(server):
    anna = server.players[0]
    await anna.slash("game new")
    assert "at least 2" in await anna.slash("game start")
    for _ in range(3):
        await anna.slash("game add-ai")
    assert "5 players needs Fame and Fortune" in await server.players[1].slash("game join")
    await anna.slash("game leave", computer=True)
    assert "You are seated" in await server.players[1].slash("game join")


async def test_the_menu_seats_an_expert_of_any_temperament_and_the_status_names_it(server):
    anna = server.players[0]
    await anna.slash("game new")
    assert "An expert computer (warlord) is seated" in await anna.pick("expert:warlord", server.posts()[0])
    await anna.pick("expert", server.posts()[0])
    assert [control.computer for control in (await server.hosted()).match.controls] == [
        None,
        "expert:warlord",
        "expert",
    ]
    assert not any(option["value"].startswith("strong:") for option in options(server.posts()[0]))
    await anna.slash("game start")
    assert "🤖 Expert computer (warlord)" in await anna.slash("game status")


@pytest.mark.parametrize(
    ("given", "seated"),
    [
        ({}, ["easy"]),
        ({"level": "expert"}, ["expert"]),
        ({"level": "expert", "temperament": "surprise"}, ["expert"]),
        ({"level": "expert", "temperament": "scholar"}, ["expert:scholar"]),
        ({"temperament": "merchant"}, ["expert:merchant"]),
        ({"level": "strong", "temperament": "warlord"}, []),
    ],
)
async def test_only_an_expert_takes_a_temperament(server, given, seated):
    anna = server.players[0]
    await anna.slash("game new")
    assert ("Only the expert" in await anna.slash("game add-ai", **given)) == (not seated)
    assert [control.computer for control in (await server.hosted()).match.controls[1:]] == seated


async def test_leaving_closes_the_gap_and_the_last_to_leave_frees_the_channel(server):
    anna, biel = server.players[:2]
    await anna.slash("game new", civ="egypt")
    await biel.slash("game join", civ="china")
    await anna.slash("game leave")
    hosted = await server.hosted()
    assert (hosted.seat_of(biel.actor.id), [control.civ for control in hosted.match.controls]) == (0, ["china"])
    await biel.slash("game leave")
    assert "lobby is in" in await anna.slash("game new")


async def test_one_game_a_channel_and_any_number_a_server(server):
    anna = server.players[0]
    await anna.slash("game new")
    assert "already has a game" in await anna.slash("game new")
    await anna.slash("game new", thread=True, title="Second table")
    (thread,) = server.channel.threads
    assert (thread.name, labels(thread.last_message)) == ("Second table", LOBBY_OF_ONE)
    assert (await anna.slash("games")).count("in the lobby") == 2


async def test_a_forum_post_holds_a_game(server):
    forum = server.guild.create_forum_channel("games")
    await server.env.settle()
    with server.env.time_context():
        await server.env.bot.get_channel(forum.id).create_thread(name="Our game", content="Here")
    await server.env.settle()
    server.channel = forum.threads[0]
    await server.start()
    assert "Your turn" in server.said()


async def test_only_seated_players_act_and_spectators_see_the_public_views(server):
    await server.start()
    watcher = server.players[3]
    for name in ("turn", "done", "hand", "game pause", "game end", "orders"):
        assert "no seat" in await watcher.slash(name), name
    assert "no seat" in await watcher.press("Play", server.posts()[-1])
    assert "lobby is closed" in await watcher.slash("game join")
    for name in ("board", "sheet", "market", "techs", "legend"):
        await watcher.slash(name)
        assert len(watcher.screen.attachments) == 1, name
    assert "You draw" not in await watcher.slash("log")
    assert "You draw" in await server.players[0].slash("log")


async def test_ending_takes_every_players_agreement(server):
    anna, biel = server.players[:2]
    await server.start()
    await anna.slash("game end")
    await biel.press("No", server.posts()[-1])
    assert (await server.hosted()).match.status == "running"
    await anna.slash("game end")
    await biel.press("Agree", server.posts()[-1])
    assert (await server.hosted()).match.status == "ended"
    assert "game is over" in await anna.slash("done")


async def test_manage_server_ends_a_game_alone(server):
    await server.start()
    boss = server.manager()
    await boss.slash("game end")
    assert (await server.hosted()).match.status == "running"
    await boss.press("End the game")
    assert (await server.hosted()).match.status == "ended"


@pytest.mark.parametrize(
    "variant",
    ["learning", "advanced_setup", "tie_breaker", "advanced_egypt", "escorts", "scout_battles", "sealed_interrupts"],
)
async def test_each_variant_is_an_option_and_the_others_stay_off(server, variant):
    await server.start(["random", "random"], **{variant: True})
    variants = (await server.game()).variants
    assert [name for name in variants.__struct_fields__ if getattr(variants, name)] == [variant]


async def test_the_advanced_setup_is_played_from_the_console(server):
    await server.start(["random", "random"], advanced_setup=True)
    for _ in range(2):
        ((seat, kind),) = await server.debts()
        await server.players[seat].slash("turn")
        dealt = [option["value"].removeprefix("civ=") for option in options(server.players[seat].screen)]
        await server.players[seat].pick(dealt[1])
        assert (kind, len(dealt), (await server.game()).players[seat].civ) == ("choose_civ", 2, dealt[1])


async def test_the_lobby_offers_the_language_and_is_redrawn_in_it(server):
    anna, biel = server.players[:2]
    await anna.slash("game new")
    assert "🚫" in await biel.pick("ca", server.posts()[0])
    assert "Start" in labels(server.posts()[0])
    await anna.pick("ca", server.posts()[0])
    (lobby,) = server.posts()
    assert "Comença" in labels(lobby) and "Rússia" in lobby.embeds[0].description
    assert "🌐 Català" in [option["label"] for option in options(lobby) if option.get("default")]
