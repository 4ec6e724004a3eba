from datetime import UTC, datetime, timedelta

import discord
import pytest
import simcord

from tests.cogs.server import labels
from tests.positions import position


def speak(monkeypatch, locale):
    original = simcord.interactions.base_payload

    def payload(*args, **kwargs):
        record, body = original(*args, **kwargs)
        return record, {**body, "locale": locale}

    monkeypatch.setattr(simcord.interactions, "base_payload", payload)


async def test_private_language_is_ones_own_then_the_games_then_the_servers_then_the_locale(server, monkeypatch):
    anna = server.players[0]
    boss = server.member(
        "boss", roles=[server.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))]
    )
    await server.arrange(position(phase="city"))

    async def board_button():
        await anna.slash("turn")
        return labels(anna.screen)[-3]

    speak(monkeypatch, "es-419")
    assert await board_button() == "Tablero"
    assert "🚫" in await anna.slash("language", language="ca", **{"for": "server"})
    await boss.slash("language", language="ca", **{"for": "server"})
    assert await board_button() == "Tauler"
    await anna.slash("language", language="en", **{"for": "game"})
    assert await board_button() == "Board"
    await anna.slash("language", language="ca")
    assert await board_button() == "Tauler"
    await anna.slash("city arts")
    assert "devotes C3 to the arts" in server.said()


@pytest.mark.parametrize(
    ("typed", "zone", "hours"),
    [
        ("GMT+1", "UTC+01:00", 1),
        ("+5:30", "UTC+05:30", 5.5),
        ("Tokio", "Asia/Tokyo", 9),
        ("Quito", "America/Guayaquil", -5),
    ],
)
async def test_the_reply_shows_the_local_time_of_the_zone_that_was_read(server, monkeypatch, typed, zone, hours):
    noon = datetime(2027, 1, 15, 12, tzinfo=UTC)
    monkeypatch.setattr(server.host, "wall", noon.timestamp)
    reply = await server.players[0].slash("reminders", timezone=typed)
    assert f"Time zone: {zone}, where it is now {noon + timedelta(hours=hours):%H:%M}." in reply
    assert ("summer time" in reply) == zone.startswith("UTC")
    assert zone in await server.players[0].slash("reminders")


async def test_an_unknown_zone_is_refused_with_the_nearest_place(server):
    assert "Did you mean Barcelona?" in await server.players[0].slash("reminders", timezone="Barcleona")
    assert "Try a large city near you" in await server.players[0].slash("reminders", timezone="Olympus Mons")


async def test_zones_are_suggested_by_city_and_by_offset(server):
    anna = server.players[0]
    assert await anna.suggestions("reminders", "timezone", "barcel") == {"Europe/Madrid": "Barcelona · Europe/Madrid"}
    assert await anna.suggestions("reminders", "timezone", "GMT+1") == {"UTC+01:00": "UTC+01:00"}
