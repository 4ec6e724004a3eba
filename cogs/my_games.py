"""/games: a person's games in progress, on every server."""

from discord.ext import commands

from cogs.core.client import Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import Screen
from cogs.core.slash import command
from engine.host.storage.store import ListedGame

MAX_LISTED = 25


def _situation(game: ListedGame) -> str:
    if game.voting:
        return "games-waiting-and-voting" if game.waiting else "games-voting"
    return "games-waiting" if game.waiting else f"games-{game.status}"


async def _list_games(request: Request) -> None:
    words, games = request.words, await request.host.store.games_of(request.user)
    lines = [words(_situation(game), channel=f"<#{game.channel}>") for game in games[:MAX_LISTED]]
    if len(games) > MAX_LISTED:
        lines.append(words("games-more", count=len(games) - MAX_LISTED))
    await request.show(Screen(lines or [words("games-none")]))


class MyGames(commands.Cog):
    @command("games", anywhere=True)
    async def games(self, interaction: Interaction) -> None:
        await serve(interaction, _list_games)
