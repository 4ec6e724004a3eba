import discord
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
