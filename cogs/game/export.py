"""/game export: gives a player a game that is over, as files. Even then they hold no other player's secrets."""

import asyncio
import gzip
from io import BytesIO

import discord
import msgspec

from cogs.core import wording
from cogs.core.request import Request
from engine.host.match import history
from engine.host.match.change import HostedMatch
from engine.model.messages import Refused, cannot
from engine.model.state import View
from engine.views import view_of
from render.text.seats import seat_words


def _files(
    hosted: HostedMatch, seat: int, language: str, log: list[history.LogEntry], boards: list[View]
) -> dict[str, bytes]:
    """Write the game's story and its data, by file extension."""
    game, events = hosted.match.started, history.news_for(log, seat)
    words = seat_words(game, language)
    players = [f"{words.seat(other)}: {name}" for other, name in enumerate(wording.player_names(hosted, words))]
    told = (
        words("taken-back", what=words.say(event)) if undone else words.say(event)
        for event, undone in history.story_for(log, seat)
    )
    story = [hosted.match.settings.title or words("default-title"), *players, "", *told]
    record = {"settings": hosted.match.settings, "final": view_of(game, seat), "events": events, "boards": boards}
    return {"txt": "\n".join([*story, ""]).encode(), "json.gz": gzip.compress(msgspec.json.encode(record), 6)}


async def export(request: Request) -> None:
    store = request.host.store
    hosted = await store.last_over(request.channel)
    if not hosted or not hosted.match.game:
        raise Refused(cannot("no-finished-game"))
    seat = hosted.seat_of(request.user)
    log, boards = await store.log(hosted.id), await store.boards(hosted.id, hosted.match.last_board)
    files = await asyncio.to_thread(_files, hosted, seat, request.language, log, boards)
    await request.reply(
        content=request.words("game-exported"),
        attachments=[discord.File(BytesIO(data), f"civilization-{hosted.id}.{kind}") for kind, data in files.items()],
    )
