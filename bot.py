"""Wires the settings, the host and the cogs together. `python bot.py` runs the bot."""

import asyncio
import logging
import sys

import discord

from cogs.actions.cog import Actions
from cogs.console.cog import Console
from cogs.core import connection, slash
from cogs.core.client import Client
from cogs.core.router import RoutedItem, route_modal
from cogs.delivery.courier import Courier
from cogs.game.cog import Game
from cogs.help import Help
from cogs.info import Info
from cogs.my_games import MyGames
from cogs.notes import Notes
from cogs.orders import Orders
from cogs.preferences import Preferences
from cogs.privacy import Privacy
from cogs.replay import Replay
from cogs.server import Server
from cogs.stats import Stats
from cogs.undo import Undo
from engine.host.config import CannotStart, Settings, load_settings, require_token
from engine.host.host import Host
from engine.host.memory import keep_heap_small
from engine.host.storage.errors import UnusableDatabase
from engine.host.upkeep import chores, startup
from render.text import lookup

log = logging.getLogger("civbot")

STOP_SECONDS = 7  # for the requests in progress when the bot stops; Docker kills it after 10


class Bot(Client):
    def __init__(self, settings: Settings) -> None:
        shards = settings.shards
        super().__init__(settings.commands_a_minute, shard_count=shards.count, shard_ids=list(shards.ids))
        self.settings = settings

    async def setup_hook(self) -> None:
        settings = self.settings
        # discord.py's clock rather than the system's, because a simulated Discord can move it.
        self.host = await Host.open(
            settings.database, lambda: discord.utils.utcnow().timestamp(), settings.workers, settings.backup_folder
        )
        await startup.require_own_games(self.host.store, settings)
        await asyncio.to_thread(lookup.warm)
        self.add_dynamic_items(RoutedItem)
        self.add_listener(route_modal, "on_interaction")
        for cog in (
            Game(self),
            Console(self),
            Actions(self),
            Info(self),
            Help(self),
            Orders(self),
            Undo(self),
            MyGames(self),
            Notes(self),
            Replay(self),
            Stats(self),
            Server(),
            Preferences(),
            Privacy(self),
            Courier(self, self.do_chores),
        ):
            await self.add_cog(cog)
        await startup.announce_restore(self.host)
        if 0 in settings.shards.ids:  # commands are global, so one process registers them for all
            await slash.sync_commands(self)

    async def do_chores(self) -> None:
        if self.is_ready():  # until then the list of servers is incomplete
            settings, servers = self.settings, {guild.id for guild in self.guilds}
            await chores.run_due(self.host, settings.database, settings.backup_folder, settings.backups_kept, servers)

    async def stop_serving(self) -> None:
        """Answer the requests in progress, stop delivering and close the host. It may be called twice."""
        await self.finish_requests(STOP_SECONDS)
        await self.remove_cog("Courier")
        if hasattr(self, "host"):
            await self.host.close()

    async def close(self) -> None:
        await self.stop_serving()
        await super().close()


def main() -> None:
    keep_heap_small()
    try:
        settings = load_settings()
        connection.set_up_logging(require_token(settings))
        asyncio.run(connection.run(Bot(settings), settings))
    except (CannotStart, UnusableDatabase) as error:
        sys.exit(str(error))
    except (KeyboardInterrupt, asyncio.CancelledError):
        log.info("stopped")
    except Exception:
        log.exception("the bot has crashed")
        sys.exit(1)


if __name__ == "__main__":
    main()
