"""Shows a game's status, and changes its settings, its clocks and its channel."""

from cogs.console import flow
from cogs.core import permissions, wording
from cogs.core.options import read_seconds, without_note
from cogs.core.request import Request
from cogs.core.screen import Screen
from engine.host.match import clocks, seats, settings
from engine.host.match.state import HOUR, Pace
from engine.model.messages import Refused, cannot


async def show_status(request: Request) -> None:
    """Show the status message, and try the channel's waiting posts again in case it has been mended."""
    hosted, words = request.hosted, request.words
    request.host.retry_posts(hosted.id)
    if not (snapshot := hosted.match.posted_status):
        await request.show(Screen(wording.lobby_lines(hosted, words)))
        return
    lines = wording.status_lines(hosted, snapshot, words, request.host.downtime)
    lines.append(f"-# {wording.settings_line(hosted.match.settings, words)}")
    await request.show(Screen(lines, [request.console_buttons()]))


async def change_settings(request: Request, deadline: str, reminders: str, pace: Pace | None, title: str) -> None:
    """Change the settings that are given, and show them all."""
    if deadline or reminders or pace or title:
        # Someone who may change nothing is told that, and not that their duration is misspelt.
        settings.require_editor(request.hosted, request.user)
        new: settings.SettingsUpdate = {}
        if deadline:
            new["deadline"] = read_seconds(deadline)
        if reminders:
            new["reminders"] = read_seconds(reminders)
        if pace:
            new["pace"] = pace
        if title:
            new["title"] = title
        await request.apply(settings.update, request.user, new)
    line = wording.settings_line(request.hosted.match.settings, request.words)
    await request.show(Screen([line], [request.console_buttons()]))


async def pause(request: Request) -> None:
    await request.apply_as_player(seats.pause)
    await request.say("paused", seat=request.seat)


async def resume(request: Request) -> None:
    await request.apply_as_player(seats.resume)
    await flow.open_console(request)


async def extend(request: Request, time: str) -> None:
    seconds = read_seconds(time)
    if not seconds or seconds > clocks.MAX_EXTENSION:
        raise Refused(cannot("no-bad-duration", text=time[:40], days=round(clocks.MAX_EXTENSION / (24 * HOUR))))
    await request.apply_as_player(clocks.extend, seconds)
    await request.say("deadline-extended", seat=request.seat, hours=round(seconds / HOUR))


async def move_here(request: Request, game: str) -> None:
    """Move a game to this channel. The command is typed in the new one, since the old one may be gone."""
    permissions.require_for_game(request.interaction)
    game = without_note(game).strip()
    if not (game.isascii() and game.isdecimal() and len(game) < 12):
        raise Refused(cannot("no-game-gone"))
    request.set_game(await request.host.apply(int(game), settings.move, request.caller, request.guild, request.channel))
    await request.say("game-moved")
