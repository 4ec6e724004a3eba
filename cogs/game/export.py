"""/game export: a game that is over, as files for one of its players. Others' secrets stay theirs even then."""

import asyncio
import gzip
from io import BytesIO

import discord
import msgspec

from cogs.core import wording
from cogs.core.client import Visit
from engine.host.match.change import Hosted
from engine.host.match.state import Played
from engine.model.messages import Refused, cannot
from engine.model.state import View
from engine.views import view_of
from render.text.seats import seat_words


def _files(
    hosted: Hosted, seat: int, language: str, log: list[tuple[int, list[Played]]], boards: list[View]
) -> dict[str, bytes]:
    game, events = hosted.match.started, wording.visible(log, seat)
    words = seat_words(game, language)
    players = [f"{words.seat(other)}: {name}" for other, name in enumerate(wording.names(hosted, words))]
    told = (event for _, entry in log for played in entry for event in played.events if event.visible_to(seat))
    story = [hosted.match.settings.title or words("default-title"), *players, "", *map(words.say, told)]
    record = {"settings": hosted.match.settings, "final": view_of(game, seat), "events": events, "boards": boards}
    return {"txt": "\n".join([*story, ""]).encode(), "json.gz": gzip.compress(msgspec.json.encode(record), 6)}


async def export(visit: Visit) -> None:
    store = visit.host.store
    hosted = await store.last_over(visit.channel)
    if not hosted or not hosted.match.game:
        raise Refused(cannot("no-finished-game"))
    seat = hosted.seat_of(visit.user)
    log, boards = await store.log(hosted.id), await store.boards(hosted.id, hosted.match.boards)
    files = await asyncio.to_thread(_files, hosted, seat, visit.language, log, boards)
    await visit.interaction.edit_original_response(
        content=visit.words("game-exported"),
        attachments=[discord.File(BytesIO(data), f"civilization-{hosted.id}.{kind}") for kind, data in files.items()],
    )
