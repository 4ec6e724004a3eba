"""Shows a game's status, and changes its settings and its clocks."""

from cogs.console import flow
from cogs.core import wording
from cogs.core.lobby_rows import MORE_OPTIONS, lobby_rows
from cogs.core.options import MAX_QUOTED, read_seconds
from cogs.core.request import Request
from cogs.core.screen import Screen
from cogs.game import lobby_options, votes
from cogs.preferences import set_language
from engine.host.match import clocks, seats, settings
from engine.host.match.state import DAY, Boards, NewDeadline, Pace, duration
from engine.model.messages import ORGANISER, Refused, cannot
from render.text.words import LANGUAGES


async def show_status(request: Request) -> None:
    """Show the status message, and try the channel's waiting posts again in case it has been mended."""
    hosted, words = request.hosted, request.words
    request.host.retry_posts(hosted.id)
    if not (snapshot := hosted.match.posted_status):
        await request.show(Screen(wording.lobby_lines(hosted, words), lobby_rows(hosted, words)))
        return
    lines = wording.status_lines(hosted, snapshot, words, request.host.clock_offset(hosted.match))
    lines.append(f"-# {wording.settings_line(hosted.match.settings, words)}")
    await request.show(Screen(lines, [request.console_buttons()]))


async def change_settings(
    request: Request, deadline: str, reminders: str, pace: Pace | None, title: str, boards: Boards | None
) -> None:
    """Change the settings that are given, and show them all."""
    if deadline or reminders or pace or title or boards:
        # Someone who may change nothing is told that, and not that their duration is misspelt.
        settings.require_editor(request.hosted, request.caller)
        new: settings.SettingsUpdate = {}
        if deadline:
            new["deadline"] = read_seconds(deadline)
        if reminders:
            new["reminders"] = read_seconds(reminders)
        if pace:
            new["pace"] = pace
        if boards:
            new["boards"] = boards
        if title:
            new["title"] = title
        if deadline:
            await votes.note_departures(request)
        await request.apply(settings.update, request.caller, new)
    match, words = request.hosted.match, request.words
    voting = [words("deadline-to-vote")] if match.vote and isinstance(match.vote.motion, NewDeadline) else []
    await request.show(Screen([wording.settings_line(match.settings, words), *voting], [request.console_buttons()]))


async def choose_way(request: Request, way: str) -> None:
    if way == MORE_OPTIONS:
        await lobby_options.show(request)
        return
    await request.apply(settings.choose_way, request.caller, way)
    await request.show(Screen([wording.settings_line(request.hosted.match.settings, request.words)]))


async def allow_suggestions(request: Request, wanted: str) -> None:
    await request.apply(settings.set_suggestions, request.caller, wanted == "on")
    await request.say("suggestions-on" if wanted == "on" else "suggestions-off")


async def choose_language(request: Request, language: str) -> None:
    if language not in LANGUAGES:
        raise Refused(cannot("no-stale"))
    await set_language(request, language, "game")


async def pause(request: Request) -> None:
    await request.apply_as_actor(seats.pause)
    await request.say("paused", seat=request.hosted.actor(request.caller))


async def resume(request: Request) -> None:
    await request.apply_as_actor(seats.resume)
    await (request.say("resumed", seat=ORGANISER) if request.find_seat() is None else flow.open_console(request))


async def extend(request: Request, time: str) -> None:
    seconds = read_seconds(time)
    if not seconds or seconds > clocks.MAX_EXTENSION:
        raise Refused(cannot("no-bad-duration", text=time[:MAX_QUOTED], days=round(clocks.MAX_EXTENSION / DAY)))
    await request.apply_as_actor(clocks.extend, seconds)
    await request.say("time-extended", seat=request.hosted.actor(request.caller), time=duration(seconds))
