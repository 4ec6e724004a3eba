"""/privacy: what is stored about a person, and deleting it."""

import asyncio

from discord import ButtonStyle
from discord.ext import commands

from cogs.core.client import Client, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import Button, Screen, address, paginate
from cogs.core.slash import command
from cogs.core.wording import page_buttons
from engine.host.match.results import PlayerResult
from engine.host.upkeep import privacy
from render.text.words import Words

_PAGE_ROOM = 1500  # characters


async def _show_statement(request: Request) -> None:
    request.drop_game_if_over()
    words, games = request.words, await request.host.store.games_naming(request.user)
    stats = request.host.stats
    results, notes = await stats.all_results(request.user), await stats.all_notes(request.user)
    lines = [
        words("privacy", days=privacy.DAYS_AFTER_LEAVING),
        words("privacy-what-stays"),
        words("privacy-games", count=len(games)),
        words("privacy-records", results=len(results), notes=len(notes)),
    ]
    buttons = [Button(words("button-my-records"), address("records", 0))] if results or notes else []
    buttons += [Button(words("button-forget"), address("forget", "ask")), *request.console_buttons()]
    await request.show(Screen(lines, [buttons]))


def _result_line(words: Words, channel: int, result: PlayerResult) -> str:
    parts = [
        f"<#{channel}>",
        f"<t:{int(result.ended_wall)}:d>" if result.ended_wall else "",
        words.name(result.civ) if result.civ else "",
        words(f"outcome-{result.outcome}"),
        words("privacy-rating", score=str(result.rating.score)) if result.rating else "",
    ]
    return " · ".join(filter(None, parts))


async def _show_records(request: Request, page: str) -> None:
    """Show a page of the person's notes and results, from every server."""
    request.drop_game_if_over()
    words, stats = request.words, request.host.stats
    notes, results = await stats.all_notes(request.user), await stats.all_results(request.user)
    lines = [f"<#{channel}> {words('note-line', text=note.text)}" for channel, note in notes]
    lines += await asyncio.to_thread(lambda: [_result_line(words, *each) for each in results])
    pages = paginate(lines, _PAGE_ROOM)
    number = min(int(page), len(pages) - 1)
    buttons = page_buttons(words, number, len(pages), lambda target: address("records", target))
    buttons.append(Button(words("button-forget"), address("forget", "ask")))
    heading = words("privacy-records", results=len(results), notes=len(notes))
    await request.show(Screen([heading, *pages[number]], [buttons]))


async def _forget(request: Request, stage: str) -> None:
    """Ask for confirmation, and once it is given delete the person's data."""
    request.drop_game_if_over()
    words = request.words
    if stage == "sure":
        await privacy.forget(request.host, request.user)
        request.set_game(None)  # the seat that it shows is gone
        await request.say("forgotten")
    elif stage == "cancel":
        await request.say("forget-cancelled")
    else:
        sure = Button(words("button-forget-sure"), address("forget", "sure"), ButtonStyle.danger)
        cancel = Button(words("button-cancel"), address("forget", "cancel"))
        await request.show(Screen([words("confirm-forget"), words("privacy-what-stays")], [[sure, cancel]]))


class Privacy(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {"forget": _forget, "records": _show_records}

    @command("privacy", anywhere=True)
    async def privacy(self, interaction: Interaction) -> None:
        await serve(interaction, _show_statement)
