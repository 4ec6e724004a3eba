"""/undo: takes back one's last action, or offers the points that the table could rewind to."""

from discord.ext import commands

from cogs.console import flow
from cogs.core.client import Client, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import MENU_LENGTH, ROWS, Choice, Menu, Screen, address, chunks
from cogs.core.slash import command
from engine.host.match import history


async def _undo(request: Request, entry: str = "") -> None:
    change = await request.host.undo(request.hosted.id, request.user, int(entry) if entry else None)
    request.set_game(change)
    await (_offer_rewind(request) if change.rewound_to is None else flow.open_console(request))


async def _offer_rewind(request: Request) -> None:
    """Show menus of people's actions in this round and the last, the latest first."""
    words, hosted = request.words, request.hosted
    points = history.public_points(await request.host.store.rewind_points(hosted.id))
    choices = [Choice(words.say(point.what), str(point.entry), words.say(point.when)) for point in points]
    menus = [
        Menu(words("menu-rewind"), address("rewind", hosted.id, number), group)
        for number, group in enumerate(chunks(choices, MENU_LENGTH)[: ROWS - 1])
    ]
    await request.show(
        Screen([words("undo-closed" if choices else "undo-nothing")], [*menus, request.console_buttons()])
    )


class Undo(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.game_handlers["undo"] = _undo

    @command("undo")
    async def undo(self, interaction: Interaction) -> None:
        await serve(interaction, _undo)
