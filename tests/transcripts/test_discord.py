"""Seeded games through the real bot, as the channel and the console show them. A change of wording shows as a diff.

Each test is a script, and its transcript is the file of the same name in discord/.
"""

from pathlib import Path

import discord
import pytest

from tests.cogs.server import labels, options
from tests.cogs.test_whole_games import type_in
from tests.pinned import assert_pinned
from tests.positions import position
from tests.transcripts.recorder import Recorder

FOLDER = Path(__file__).with_name("discord")


def compare(recorder, name):
    recorder.note_changes()
    assert_pinned(FOLDER / f"{name}.txt", recorder.lines)


@pytest.fixture
def recorder(server, monkeypatch):
    # On a busy machine this timer would run out, and simcord would move its clock, and so every deadline, on with it.
    monkeypatch.setattr("cogs.core.working.AFTER_SECONDS", 3600)
    return Recorder(server)


def post_with(server, label):
    return next(post for post in reversed(server.posts()) if label in labels(post))


async def play_by_buttons(server, until):
    """Play as `easy` would. Whoever was not the last to act opens the console from the latest call."""
    last = None
    while not until(await server.game()):
        player, action = await server.next_move()
        if player is not last:
            await player.click("civ:turn:1", next(post for post in reversed(server.posts()) if labels(post)))
        await player.tap_through(action)
        last = player


async def test_opening_by_buttons_in_catalan(server, recorder):
    anna, biel = server.players[:2]
    server.back = "Enrere"
    await anna.slash("game new", language="ca", title="Dijous")
    lobby = server.posts()[0]
    await anna.pick("china", lobby)
    await biel.click("civ:join:1", lobby)
    await biel.pick("germany", lobby)
    await biel.click("civ:start:1", lobby)
    await biel.press("Comença igualment")
    await play_by_buttons(server, lambda game: game.round > 3)
    compare(recorder, "opening_by_buttons_in_catalan")


async def test_quick_pace_by_commands_with_computers(server, recorder):
    await server.start(["egypt", "america"], computers=["easy", "strong"], pace="quick")
    while (await server.game()).round < 3:
        await type_in(*await server.next_move())
    compare(recorder, "quick_pace_by_commands_with_computers")


async def test_battles_to_a_victory_in_spanish(server, recorder):
    anna, biel = server.players[:2]
    server.back = "Atrás"
    egypt = {"armies": ["F6", "L3", "L3"], "units": ["infantry3", "mounted3", "artillery3", "infantry2", "mounted2"]}
    game = position(
        phase="movement",
        markers={"F7": "village"},
        egypt={**egypt, "pieces": {"B2": "academy", "B3": "general"}, "techs": ["ballistics", "railroad"]},
        germany={"units": ["infantry1", "artillery2"]},
    )
    await server.arrange(game, language="es")
    await anna.slash("odds", square="N3", armies=2)
    await anna.slash("explain", topic="attack", square="N3", armies=2)
    await anna.slash("move", to="F7", **{"from": "F6"})
    await anna.press(labels(anna.screen)[0])
    await anna.press("Lucha por mí")
    await anna.slash("choose", answer="d3")
    await anna.slash("move", to="N3", figures="army+army")
    await anna.press(labels(anna.screen)[0])
    await play_by_buttons(server, lambda game: game.result or not game.battle)
    assert (await server.game()).result.victory == "military"
    await biel.slash("turn")
    await biel.slash("game export")
    compare(recorder, "battles_to_a_victory_in_spanish")


async def test_interrupts_deals_and_orders(server, recorder):
    anna, biel, carla, dani = server.players
    game = position(
        seats=["egypt", "germany", "america", "china"],
        phase="city",
        egypt={"cities": ["F3"], "cards": ["despot_day"], "trade": 9, "culture": 3, "armies": ["F6"]},
        germany={"techs": ["writing"], "markers": ["hut.spy"], "trade": 6, "armies": ["M4"]},
        america={"techs": ["writing"], "markers": ["hut.silk"], "resources": ["wheat"]},
    )
    await server.arrange(game)
    await anna.suggestions("trade offer", "give", "2 tr")
    await anna.slash("trade offer", partner="america", give="2 trade", want="wheat", promise="*peace* @everyone")
    await carla.slash("turn")
    await carla.press("Deals")
    await carla.press("Accept")
    await anna.suggestions("city build", "item", "l", city="C3")
    await anna.slash("city arts", city="C3")
    await carla.press("Can I respond?", server.pings()[-1])
    await anna.press("Arts F3")
    await biel.press("Can I respond?", server.pings()[-1])
    await biel.press("Use an ability")
    await biel.pick("writing")
    await dani.slash("turn")
    await dani.press("Plan ahead")
    await dani.press("Arts")
    await dani.press("Done")
    await dani.slash("orders")
    await dani.pick("targeted")
    await dani.pick("start+trade")
    await dani.pick("barbarians")
    await dani.pick("1")
    await dani.press("Plan ahead")
    await dani.press("Undo")
    await anna.slash("culture")
    await anna.slash("undo")
    await anna.pick(options(anna.screen)[0]["value"])
    await biel.slash("turn")
    await biel.press("🗳️")
    await biel.press("Agree")
    for player in (carla, dani):
        await player.press("Agree", post_with(server, "Agree"))
    await anna.slash("done")
    await anna.press("Finish anyway")
    await anna.slash("undo")
    await anna.slash("log")
    compare(recorder, "interrupts_deals_and_orders")


async def test_deadlines_seats_and_votes(server, recorder):
    anna, biel, carla, dani = server.players
    manage = server.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    manager = recorder.follow(server.member("eva", roles=[manage]))
    armies = {"egypt": {"armies": ["F6"]}, "germany": {"armies": ["M4"]}, "china": {"armies": ["M12"]}}
    await server.arrange(position(seats=list(armies), phase="city", **armies))
    await anna.slash("reminders", timezone="madrid", quiet_from=23, quiet_until=9, dm=True)
    for hours in (24, 8, 4, 12):
        await server.wait(hours)
    await biel.slash("game extend", time="1d 2h")
    await biel.slash("game extend")
    await biel.slash("game settings", deadline="3 days", reminders="none", pace="quick", title="Long *game*")
    await carla.slash("game pause")
    await biel.slash("turn")
    await server.restart(down_for=5)
    await biel.press("Resume")
    await biel.slash("game replace", newcomer=dani.actor, player="china")
    await biel.slash("game replace", newcomer=dani.actor, player="egypt")
    await carla.press("Agree", post_with(server, "Agree"))
    await dani.slash("game correct", player="germany", thing="library", amount=1, square="m2")
    await biel.press("No", post_with(server, "No"))
    await carla.slash("game holiday", days=2)
    await dani.slash("game correct", player="egypt", thing="trade", amount=3)
    await biel.press("Agree", post_with(server, "Agree"))
    await carla.slash("games")
    await carla.press("Agree", post_with(server, "Agree"))
    await server.wait(49)
    await carla.slash("game resign")
    await carla.press(labels(carla.screen)[0])
    server.channel = server.guild.create_text_channel("annex")
    await biel.suggestions("game move", "game")
    await carla.slash("game move", game="1")
    await biel.slash("game move", game="1")
    await biel.slash("game end")
    await dani.slash("game status")
    await manager.slash("game end")
    await manager.press(labels(manager.screen)[0])
    compare(recorder, "deadlines_seats_and_votes")


async def test_looking_and_asking(server, recorder):
    anna, biel, carla, _ = server.players
    await anna.slash("turn")
    await anna.slash("game new", deadline="soon")
    await anna.slash("game new", civ="rome", escorts=True, deadline="none")
    await anna.suggestions("game join", "civ", "r")
    await biel.slash("game join", civ="rome")
    await anna.pick("easy", server.posts()[0])
    await anna.slash("game leave", computer=True)
    await anna.slash("game start")
    await anna.slash("game status")
    await anna.press("Leave", server.posts()[0])
    egypt = {"cities": ["F3"], "scouts": ["J6"], "cards": ["drought"], "units": ["infantry2"], "trade": 7}
    await server.arrange(position(phase="start", egypt=egypt))
    await anna.slash("turn")
    for view in ("Standings", "My sheet", "Market", "Techs", "Legend", "History", "Help"):
        await anna.press("More")
        await anna.press(view)
        await anna.slash("turn")
    await anna.slash("hand")
    await carla.slash("hand")
    await carla.slash("board")
    await carla.slash("board", around="c 3")
    await carla.slash("board", text=True)
    await carla.slash("sheet", player="biel")
    await anna.suggestions("explain", "square", "3")
    await anna.suggestions("sheet", "player")
    for topic in ("cities", "trade", "coins", "founding", "techs"):
        await anna.slash("explain", topic=topic, square="J6")
    await anna.slash("city found", square="C3")
    await anna.press("Why?")
    await anna.press("Share")
    await anna.slash("scout send", scout="J6", city="F3")
    await anna.slash("move", to="J7")
    await anna.slash("choose")
    await anna.slash("rules", question="can my scout enter a hut?")
    await anna.slash("rules")
    await anna.slash("language", language="ca")
    await biel.slash("language", language="es", **{"for": "server"})
    await biel.slash("language", language="es", **{"for": "game"})
    await anna.slash("privacy")
    await anna.press(labels(anna.screen)[0])
    await anna.press(labels(anna.screen)[0])
    compare(recorder, "looking_and_asking")
