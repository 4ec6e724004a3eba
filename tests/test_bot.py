"""The bot as a host runs it: starting, being refused, and being stopped."""

import asyncio
import os
import shutil
import signal
import ssl
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import simcord

import bot
from cogs.core import connection, permissions
from engine.host import config
from engine.host.upkeep import logins
from tests import kills, stub
from tests.cogs.server import running
from tests.engine.host.games import GUILD, begin, civbot, open_host

pytestmark = pytest.mark.usefixtures("no_drawing")

ROOT = Path(bot.__file__).parent
posix = pytest.mark.skipif(os.name != "posix", reason="it sends signals")


@pytest.fixture
async def discord(home, monkeypatch):
    async with stub.serving() as discord:
        stub.aim_at(discord.url, monkeypatch.setattr)
        yield discord


async def refusal(monkeypatch, token):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    with pytest.raises(config.CannotStart) as refused:
        settings = config.load_settings()
        await connection.run(bot.Bot(settings), settings)
    sentence = str(refused.value)
    assert ". " not in sentence and (not token or token not in sentence)
    return sentence


@pytest.mark.parametrize(
    ("token", "cause"), [("", "There is no DISCORD_TOKEN"), ("was.once.good", "reset it"), ("a1b2", "not a bot token")]
)
async def test_a_missing_or_rejected_token_is_explained(discord, monkeypatch, token, cause):
    assert cause in await refusal(monkeypatch, token)


async def test_an_unreachable_discord_is_explained(home, monkeypatch):
    async with stub.serving() as gone:
        stub.aim_at(gone.url, monkeypatch.setattr)
    assert "cannot be reached" in await refusal(monkeypatch, stub.TOKEN)


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the certificate")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=stub -keyout key.pem -out cert.pem"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    return tls


async def test_an_untrusted_certificate_is_not_blamed_on_the_network(home, monkeypatch, self_signed):
    async with stub.serving(self_signed) as untrusted:
        stub.aim_at(untrusted.url, monkeypatch.setattr)
        sentence = await refusal(monkeypatch, stub.TOKEN)
    assert "certificate cannot be verified (self" in sentence and "network" not in sentence


async def test_a_failed_secure_connection_is_not_blamed_on_the_network(discord, monkeypatch):
    stub.aim_at(discord.url.replace("http:", "https:"), monkeypatch.setattr)
    assert "secure connection to Discord failed" in await refusal(monkeypatch, stub.TOKEN)


async def test_too_few_shards_are_explained(discord, monkeypatch):
    discord.close_code = 4011
    assert "raise CIVBOT_SHARD_COUNT" in await refusal(monkeypatch, stub.TOKEN)


async def test_a_bot_that_keeps_starting_waits_before_it_logs_in(discord, monkeypatch, path):
    for _ in range(30):
        logins.record(path, time.time())
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "sleep", sleep)
        await refusal(monkeypatch, "was.once.good")
    assert 0 < waits[0] <= logins.LONGEST_GAP


@pytest.mark.parametrize("shards", [1, 4])
def test_a_crash_loop_stays_far_below_the_login_quota(path, shards):
    wall, starts = 1e9, 0
    assert logins.delay(path, wall, shards) == 0
    while (wall := wall + 1 + logins.delay(path, wall, shards)) < 1e9 + logins.DAY:
        logins.record(path, wall)
        starts += 1
    assert 200 < starts * shards < 400
    assert logins.delay(path, wall + logins.DAY, shards) == 0


@asynccontextmanager
async def bot_process(discord, home):
    """The bot in a process of its own, once it has connected."""
    (home / ".env").write_text(f'DISCORD_TOKEN = "Bot {stub.TOKEN}"\r\n', "utf-8-sig")
    no_index = "bot.lookup.warm = lambda: None"  # it would take most of the time
    script = f"import bot; from tests import stub; stub.aim_at({discord.url!r}); {no_index}; bot.main()"
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", script),
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    try:
        async with asyncio.timeout(120):
            await discord.identified.wait()
            yield process
    finally:
        if process.returncode is None:
            process.kill()


async def stop_during_a_click(discord, process):
    """Send SIGTERM while a command waits for its acknowledgement, and give the output until the bot is stopping."""
    await discord.slash(GUILD, 5, 1, "game", "pause")
    await discord.acknowledging.wait()
    process.terminate()
    output = b""
    while b"stopping" not in output:
        output += await process.stdout.readline()
    return output


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
async def test_a_signal_stops_the_bot_while_it_reconnects(discord, home, name):
    async with bot_process(discord, home) as process:
        await discord.stall_a_reconnect()
        process.send_signal(signal.Signals[name])
        output = (await process.communicate())[0].decode()
    assert process.returncode == 0 and "stopped" in output and "Traceback" not in output, output


@posix
async def test_a_second_sigterm_ends_the_bot_at_once(discord, home):
    async with bot_process(discord, home) as process:
        await stop_during_a_click(discord, process)
        process.terminate()
        assert await process.wait() == -signal.SIGTERM
    discord.may_acknowledge.set()


@posix
async def test_sigterm_lets_the_action_in_progress_finish(discord, home, path):
    async with open_host(path, time.time) as host:
        await begin(host, 5)
    async with bot_process(discord, home) as process:
        assert "Another civbot is running" in (await civbot("import", "game.json.gz"))[1]
        output = await stop_during_a_click(discord, process)
        await discord.slash(GUILD, 5, 2, "game", "resume")
        assert "I am restarting" in await discord.replies.get()
        discord.may_acknowledge.set()
        assert "pauses the game" in await discord.replies.get()
        output = (output + (await process.communicate())[0]).decode()
    assert process.returncode == 0 and "Traceback" not in output and stub.TOKEN not in output, output
    assert "game 1: paused" in output
    assert f"client_id=42&scope=bot+applications.commands&permissions={permissions.REQUESTED.value}" in output
    async with open_host(path, time.time) as host:
        assert (await host.game(1)).match.status == "paused"


@posix
async def test_kill_9_loses_nothing(tmp_path):
    assert (await kills.run(tmp_path, kills=3))["confirmed_actions"] > kills.TABLES


def syncs(env):
    return sum(request.method == "PUT" and request.path.endswith("/commands") for request in env.http_requests)


async def test_commands_are_synced_only_when_they_change(server, monkeypatch):
    await server.restart()
    assert syncs(server.env) == 1
    monkeypatch.setattr(bot.Privacy.privacy, "description", "Something new")
    await server.restart()
    assert syncs(server.env) == 2


async def test_a_failed_sync_stops_no_game_and_is_tried_at_the_next_start(table):
    table.errors_expected = True
    await table.host.store.set_meta("commands", "older")
    table.env.inject_error("PUT", "/applications/*/commands", status=429, code=30034)
    await table.restart()
    assert "pauses the game" in await table.players[0].slash("game pause")
    await table.restart()
    assert syncs(table.env) == 3


async def test_one_process_can_run_two_shards(tmp_path):
    async with running(tmp_path, shard_count=2) as server:
        for shard in (0, 1):
            guild = server.env.create_guild(shard_id=shard)
            channel = guild.create_text_channel("table")
            await guild.add_member(server.env.create_user("anna")).slash(channel, "game new")
            assert server.settings.shards.of((await server.host.game_in(channel.id)).guild) == shard
            assert "Join" in channel.history()[-1].content


async def test_a_database_is_split_between_two_shards(home, path, monkeypatch):
    async with running(home) as server:
        guilds = [server.env.create_guild(id=(1000 + shard) << 22) for shard in (0, 1)]
        for channel, guild in enumerate(guilds, start=1):
            await begin(server.host, channel, guild=guild.id)
        await server.settle()
    monkeypatch.setenv("CIVBOT_SHARD_COUNT", "2")
    monkeypatch.setenv("CIVBOT_SHARD_IDS", "0")
    first = bot.Bot(config.load_settings())
    with pytest.raises(config.CannotStart, match="games of other shards"):
        async with simcord.run(first):
            pass
    await first.stop_serving()
    assert "Games of other shards: 1" in (await civbot("doctor"))[1]
    assert await civbot("export", "--strays", "--remove") == (0, "game-2.json.gz\n")
    assert "belongs to shard 1" in (await civbot("import", "game-2.json.gz"))[1]
    zero = config.load_settings()
    monkeypatch.setenv("CIVBOT_SHARD_IDS", "1")
    monkeypatch.setenv("CIVBOT_DATABASE", str(home / "one.db"))
    assert await civbot("import", "game-2.json.gz") == (0, "game-2.json.gz is game 2.\n")
    for shard, settings in enumerate([zero, config.load_settings()]):
        async with simcord.run(bot.Bot(settings)) as env:
            try:
                made = [env.create_guild(id=guild.id) for guild in guilds]
                await env.settle()
                assert [guild.id for guild in env.bot.guilds] == [made[shard].id]
                assert await env.bot.host.store.database.rows("SELECT guild FROM games") == [(made[shard].id,)]
                assert syncs(env) == 0  # shard 0 has done it already, and shard 1 never does
            finally:
                await env.bot.stop_serving()


def test_the_command_line_starts_without_discord():
    script = "import sys, cli.main; print(sorted({'discord', 'simcord', 'bot', 'pydantic'} & sys.modules.keys()))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"
