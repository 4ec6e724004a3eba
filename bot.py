"""Settings and wiring. `python bot.py` runs the bot."""

import asyncio
import hashlib
import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord
import msgspec
from platformdirs import user_data_path
from pydantic import AliasChoices, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from cogs import cities, console, courier, deals, game, looking, lookup, moves, plays, waiting
from cogs.client import Client
from cogs.screen import Routed
from cogs.slash import Translator
from engine.host.database import UnusableDatabase
from engine.host.host import Host
from render import rulebook

log = logging.getLogger("civbot")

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


class Settings(BaseSettings):
    """Explained in .env.example."""

    model_config = SettingsConfigDict(
        env_prefix="CIVBOT_", env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias=AliasChoices("DISCORD_TOKEN"))
    database: Path = user_data_path("civbot") / "civbot.db"
    workers: int = Field(default=1, ge=0, le=32)


class CannotStart(Exception):
    """Its message is one sentence for the host."""


class Bot(Client):
    def __init__(self, settings: Settings) -> None:
        super().__init__(shard_count=1)
        self.settings = settings

    async def setup_hook(self) -> None:
        # discord.py's clock rather than the system's, because a simulated Discord can move it.
        self.host = await Host.open(
            self.settings.database, lambda: discord.utils.utcnow().timestamp(), self.settings.workers
        )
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
            courier.Courier(self),
        ):
            await self.add_cog(cog)
        await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord rations it."""
        translator = Translator()
        await self.tree.set_translator(translator)
        payload = [await each.get_translated_payload(self.tree, translator) for each in self.tree.get_commands()]
        digest = hashlib.sha256(msgspec.json.encode([self.application_id, payload], order="sorted")).hexdigest()
        if await self.host.store.meta("commands") != digest:
            await self.tree.sync()
            await self.host.store.set_meta("commands", digest)

    async def put_away(self) -> None:
        """Stop the game's side of the bot. It may be called twice."""
        if await self.remove_cog("Courier"):
            await self.host.close()

    async def close(self) -> None:
        await self.put_away()
        await super().close()

    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        raise CannotStart(f"CIVBOT_{str(problem['loc'][0]).upper()} is not usable: {problem['msg']}.") from None


async def serve(bot: Bot) -> None:
    token = bot.settings.token.get_secret_value().strip().removeprefix("Bot ").strip()
    if not token:
        raise CannotStart("There is no DISCORD_TOKEN: copy .env.example to .env and put your bot's token in it.")
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: asyncio.ensure_future(bot.close()))
    async with bot:
        try:
            await bot.login(token)
        except discord.LoginFailure:
            raise CannotStart(
                "Discord rejected DISCORD_TOKEN: reset it on the Bot page of the Developer Portal."
            ) from None
        except (aiohttp.ClientError, TimeoutError):
            raise CannotStart("Discord cannot be reached: check this machine's network connection.") from None
        print(f"Invite the bot to a server: {bot.invite_link()}", flush=True)
        await bot.connect()


def main() -> None:
    discord.utils.setup_logging()
    try:
        asyncio.run(serve(Bot(load_settings())))
    except (CannotStart, UnusableDatabase) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
