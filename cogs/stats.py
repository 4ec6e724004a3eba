"""/stats: a person's results on this server, its ladder, and how each civilization fares."""

from collections.abc import Callable
from typing import NamedTuple

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.core.client import Client, Interaction
from cogs.core.drawing import draw_reply
from cogs.core.request import Request, serve
from cogs.core.screen import Button, Screen, address, chunks
from cogs.core.slash import choices, command
from cogs.core.wording import page_buttons
from engine.host.match.state import HOUR, MINUTE, duration
from engine.model.messages import Refused, cannot
from render import pictures
from render.text import stats

PAGES = ("person", "ladder", "civilizations")
LADDER_ROWS = 10
_PICTURE, _WORDS = "picture", "words"


class _Page(NamedTuple):
    heading: list[str]
    lines: list[str]  # what the picture shows; none if there is nothing yet
    draw: Callable[[], pictures.Picture]
    buttons: list[Button]


async def _person_page(request: Request, user: int) -> _Page:
    words, store, guild = request.words, request.host.stats, request.guild
    own = await store.person(guild, user)
    row = next((row for row in await store.ladder(guild) if row.user == user), None)
    heading = [words("stats-of" if own.total.games else "stats-none", who=f"<@{user}>")]
    # Not in the picture, which is made to be shown to others.
    if user == request.user and (seconds := await store.usual_answer_time(guild, user)) is not None:
        rounded = max(MINUTE, seconds) if seconds < 2 * HOUR else round(seconds / HOUR) * HOUR
        heading.append(words("stats-answer-time", time=duration(rounded)))
    name = request.person.name if user == request.user else await store.latest_name(guild, user)
    lines = stats.person_lines(words, own, row) if own.total.games else []
    return _Page(heading, lines, lambda: pictures.person_stats(own, name, row, request.language), [])


async def _ladder_page(request: Request, page: int, form: str) -> _Page:
    words, store = request.words, request.host.stats
    ladder, left = await store.ladder(request.guild), await store.has_left_ladder(request.guild, request.user)
    pages = chunks(ladder, LADDER_ROWS) or [[]]
    page = min(page, len(pages) - 1)
    rows = pages[page]
    own = [row for row in ladder if row.user == request.user and row not in rows]
    rows = sorted([*rows, *own], key=lambda row: row.place)
    buttons = page_buttons(words, page, len(pages), lambda target: address("stats", "ladder", target, form))
    buttons.append(
        Button(words("button-rejoin-ladder" if left else "button-leave-ladder"), address("ladder", int(left), form))
    )
    heading = [
        words("ladder-title" if ladder else "ladder-none"),
        f"-# {words('ladder-left' if left else 'ladder-about')}",
    ]
    lines = stats.ladder_lines(words, rows)
    return _Page(heading, lines, lambda: pictures.ladder(rows, request.user, request.language), buttons)


async def _civilizations_page(request: Request) -> _Page:
    words, civs = request.words, await request.host.stats.civilizations(request.guild)
    heading = [words("civs-title"), f"-# {words('civs-about')}"] if civs else [words("civs-none")]
    lines = stats.civilization_lines(words, civs)
    return _Page(heading, lines, lambda: pictures.civilization_stats(civs, request.language), [])


async def _show(request: Request, what: str, which: str, form: str) -> None:
    """Show a page as a picture or in words. `which` is a user's id, 0 for one's own, or a page of the ladder."""
    request.set_game(None)  # results belong to the server, not to this channel's game
    words = request.words
    if what == "person":
        page = await _person_page(request, int(which) or request.user)
    elif what == "ladder":
        page = await _ladder_page(request, int(which), form)
    elif what == "civilizations":
        page = await _civilizations_page(request)
    else:
        raise Refused(cannot("no-stale"))
    picture = await draw_reply(page.draw) if page.lines and form == _PICTURE else None
    tabs = [
        Button(words(f"stats-page-{each}"), address("stats", each, 0, form), ButtonStyle.primary)
        for each in PAGES
        if each != what or (what == "person" and int(which) not in (0, request.user))
    ]
    label, other = ("button-in-words", _WORDS) if form == _PICTURE else ("button-as-picture", _PICTURE)
    switch = [Button(words(label), address("stats", what, which, other))] if page.lines else []
    await request.show(
        Screen([*page.heading, *([] if picture else page.lines)], [tabs, [*page.buttons, *switch]], picture)
    )


async def _switch_ladder(request: Request, listed: str, form: str) -> None:
    await request.host.stats.set_left_ladder(request.guild, request.user, left=listed == "0")
    await _show(request, "ladder", "0", form)


class Stats(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {"stats": _show, "ladder": _switch_ladder}

    @command("stats")
    @app_commands.choices(of=choices("stats-page", *PAGES))
    async def stats(
        self, interaction: Interaction, of: str = "person", player: discord.Member | None = None, text: bool = False
    ) -> None:
        what, which = ("person", player.id) if player else (of, 0)
        await serve(interaction, _show, what, str(which), _WORDS if text else _PICTURE)
