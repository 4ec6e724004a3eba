"""Settings and wiring. `python bot.py` runs the bot."""

import asyncio
import codecs
import ctypes
import difflib
import gc
import hashlib
import io
import logging
import os
import platform
import re
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import aiohttp
import discord
import msgspec
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SecretStr, ValidationError

from cogs import help as lookup
from cogs import info as looking
from cogs import orders as waiting
from cogs import privacy
from cogs.actions import cities, deals, moves, plays
from cogs.console import flow as console
from cogs.core.client import Client
from cogs.core.screen import Routed
from cogs.core.slash import Translator
from cogs.delivery import courier
from cogs.game import commands as game
from engine.host import logs
from engine.host.host import Host
from engine.host.shards import Shards
from engine.host.storage.database import UnusableDatabase
from engine.host.upkeep import backups, chores, logins
from render.text import rulebook

log = logging.getLogger("civbot")

PATIENCE = 7  # seconds for the clicks in progress when the bot stops; Docker kills it after 10
_QUOTES = "\"'“”‘’«»<> \t\u00a0\u200b"

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    pin_messages=True,
)


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text.strip(_QUOTES)).strip(_QUOTES)
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("it has a space or an unusual character in it, so copy it again")
    return token


def _path(path: Path) -> Path:
    if not str(path).isprintable():
        raise ValueError("a backslash between double quotes is an escape, so leave the quotes out")
    return Path(os.path.expandvars(path)).expanduser()


def _numbers(text: str) -> list[str]:
    return re.findall(r"[^\s,;\[\]]+", text)


class Settings(BaseModel):
    """Explained in .env.example."""

    token: Annotated[SecretStr, BeforeValidator(_token)] = SecretStr("")
    database: Annotated[Path, AfterValidator(_path)] = user_data_path("civbot") / "civbot.db"
    backups: Annotated[Path, AfterValidator(_path)] | None = None
    backups_kept: int = Field(default=7, ge=0)
    workers: int = Field(default=1, ge=0, le=32)
    commands_a_minute: int = Field(default=120, ge=0)
    shard_count: int = Field(default=1, ge=1, le=4096)
    shard_ids: Annotated[tuple[int, ...], BeforeValidator(_numbers)] = ()

    @property
    def backup_folder(self) -> Path:
        return self.backups or backups.folder_of(self.database)

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, tuple(sorted(set(self.shard_ids or range(self.shard_count)))))


NAMES = {field: f"CIVBOT_{field.upper()}" for field in Settings.model_fields} | {"token": "DISCORD_TOKEN"}


class CannotStart(Exception):
    """Its message is one sentence for the host."""


def read_env_file(path: Path) -> dict[str, str]:
    """As editors and shells save it. No message quotes a value, which might be the token."""
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise CannotStart(f"{path} cannot be read: {error.strerror}.") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # PowerShell's `>`
        text = data.decode("utf-16", "replace")
    else:
        text = data.decode("utf-8-sig", "replace")
    values: dict[str, str] = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        blank = line.original.string.removesuffix(line.original.string.lstrip())
        number = line.original.line + blank.count("\n")
        name = (line.key or "").upper()
        if line.error or (name and (line.value is None or not re.fullmatch(r"\w+", name))):
            raise CannotStart(f"Line {number} of {path} is not of the form NAME=value.")
        if name in NAMES.values():
            if "\ufffd" in (line.value or ""):
                raise CannotStart(f"Line {number} of {path} is not UTF-8: save the file with that encoding.")
            values[name] = line.value or values.get(name, "")
        elif name.startswith("CIVBOT_") or difflib.get_close_matches(name, [NAMES["token"]], cutoff=0.8):
            (nearest,) = difflib.get_close_matches(name, NAMES.values(), n=1, cutoff=0)
            raise CannotStart(f"Line {number} of {path} names no setting: the nearest is {nearest}.")
    return values


def load_settings() -> Settings:
    saved = read_env_file(Path(".env"))
    given = {field: (os.environ.get(name) or saved.get(name, "")).strip() for field, name in NAMES.items()}
    try:
        settings = Settings.model_validate({field: value for field, value in given.items() if value})
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise CannotStart(f"{NAMES[str(problem['loc'][0])]} is not usable: {reason}.") from None
    if not all(0 <= shard < settings.shard_count for shard in settings.shard_ids):
        raise CannotStart(f"CIVBOT_SHARD_IDS must be from 0 to {settings.shard_count - 1}, by CIVBOT_SHARD_COUNT.")
    return settings


def require_token(settings: Settings) -> str:
    if token := settings.token.get_secret_value():
        return token
    if Path(".env.txt").exists():
        raise CannotStart("There is no DISCORD_TOKEN: your editor saved .env as .env.txt, so rename it.")
    raise CannotStart("There is no DISCORD_TOKEN: copy .env.example to .env and put your bot's token in it.")


class Bot(Client):
    def __init__(self, settings: Settings) -> None:
        shards = settings.shards
        super().__init__(settings.commands_a_minute, shard_count=shards.count, shard_ids=list(shards.ids))
        self.settings = settings

    async def setup_hook(self) -> None:
        # discord.py's clock rather than the system's, because a simulated Discord can move it.
        self.host = await Host.open(
            self.settings.database,
            lambda: discord.utils.utcnow().timestamp(),
            self.settings.workers,
            self.settings.backup_folder,
        )
        await self._check_shards()
        await asyncio.to_thread(rulebook.warm)
        self.add_dynamic_items(Routed)
        for cog in (
            game.Game(self),
            console.Console(self),
            cities.City(),
            cities.Scout(),
            cities.Realm(),
            deals.Trade(),
            moves.Moves(),
            plays.Plays(),
            looking.Looking(self),
            lookup.Lookup(self),
            waiting.Waiting(self),
            privacy.Privacy(self),
            courier.Courier(self, self.do_chores),
        ):
            await self.add_cog(cog)
        if 0 in self.settings.shards.ids:  # commands are global, so one process speaks for all
            await self._sync_commands()

    async def _check_shards(self) -> None:
        """A game whose clicks go to another process would only run out of time here."""
        store, shards = self.host.store, self.settings.shards
        if await store.meta("shards") != shards.strays:
            if await store.database.rows(f"{shards.strays} LIMIT 1"):
                raise CannotStart(
                    f"{self.settings.database} has games of other shards: move them with `civbot export --strays`."
                )
            await store.set_meta("shards", shards.strays)

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord rations it."""
        translator = Translator()
        await self.tree.set_translator(translator)
        payload = [await each.get_translated_payload(self.tree, translator) for each in self.tree.get_commands()]
        digest = hashlib.sha256(msgspec.json.encode([self.application_id, payload], order="sorted")).hexdigest()
        if await self.host.store.meta("commands") != digest:
            try:
                await self.tree.sync()
            except discord.HTTPException:
                log.exception("the commands could not be synced; the games go on, and the next start tries again")
            else:
                await self.host.store.set_meta("commands", digest)

    async def do_chores(self) -> None:
        if self.is_ready():  # until then the list of servers is incomplete
            settings, servers = self.settings, {guild.id for guild in self.guilds}
            await chores.do(self.host, settings.database, settings.backup_folder, settings.backups_kept, servers)

    async def put_away(self) -> None:
        """Stop the game's side of the bot. It may be called twice."""
        await self.see_visitors_out(PATIENCE)
        await self.remove_cog("Courier")
        if hasattr(self, "host"):
            await self.host.close()

    async def close(self) -> None:
        await self.put_away()
        await super().close()

    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)


class LogFormat(logging.Formatter):
    """Keeps the token and the games' secrets out of every line, a library's too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def formatException(self, ei: Any) -> str:
        return logs.trace(ei[1]) if ei[1] else ""

    def formatMessage(self, record: logging.LogRecord) -> str:
        line = super().formatMessage(record)
        # After its first line asyncio quotes the failed task, with its exception's text.
        return line.partition("\n")[0] if record.name == "asyncio" else line

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached its own wording
        return super().format(record).replace(self._token, "[token]")


async def serve(bot: Bot) -> None:
    settings, token = bot.settings, require_token(bot.settings)
    running = asyncio.current_task()
    assert running
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: running.cancelling() or running.cancel())
    if delay := logins.delay(settings.database, time.time(), settings.shard_count):
        log.warning("the bot has started often today, so it waits %.0f s to spare Discord's login quota", delay)
        await asyncio.sleep(delay)
    async with bot:
        try:
            await bot.login(token)
        except discord.LoginFailure:
            advice = "reset it" if token.count(".") == 2 else "it is not a bot token, which you get"
            raise CannotStart(
                f"Discord rejected DISCORD_TOKEN: {advice} on the Bot page of the Developer Portal."
            ) from None
        except discord.HTTPException as error:
            raise CannotStart(f"Discord answered the login with error {error.status}: try again later.") from None
        except (aiohttp.ClientError, TimeoutError):
            raise CannotStart("Discord cannot be reached: check this machine's network connection.") from None
        gc.freeze()  # a full collection would otherwise walk all that start-up loaded, and stall every game
        print(f"Invite the bot to a server: {bot.invite_link()}", flush=True)
        logins.record(settings.database, time.time())
        try:
            await bot.connect()
        except discord.ConnectionClosed as error:
            advice = {4004: "the token has been reset", 4011: "raise CIVBOT_SHARD_COUNT"}.get(error.code, "start again")
            raise CannotStart(f"Discord closed the connection with code {error.code}: {advice}.") from None


def keep_heap_small() -> None:
    """Left alone, glibc gives each thread a heap and keeps the memory of finished pictures in it."""
    if platform.libc_ver()[0] == "glibc":
        mmap_threshold, arena_max = -3, -8  # from malloc.h
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_threshold, 2**17)
        libc.mallopt(arena_max, 1)


def main() -> None:
    keep_heap_small()
    try:
        settings = load_settings()
        discord.utils.setup_logging(formatter=LogFormat(require_token(settings)), level=logging.INFO)
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        # It warns of a missing intent that only prefix commands need.
        logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
        asyncio.run(serve(Bot(settings)))
    except (CannotStart, UnusableDatabase) as error:
        sys.exit(str(error))
    except (KeyboardInterrupt, asyncio.CancelledError):
        log.info("stopped")
    except Exception:
        log.exception("the bot has crashed")
        sys.exit(1)


if __name__ == "__main__":
    main()
