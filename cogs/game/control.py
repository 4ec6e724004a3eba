"""Running a game that is under way: the handlers behind the rest of /game."""

import discord

from cogs.actions.command import seat_from
from cogs.console import flow as console
from cogs.core import wording
from cogs.core.client import Visit
from cogs.core.screen import Button, Screen, address
from cogs.game import lobby
from cogs.game import votes as voting
from cogs.info import own_view, square_from
from engine.host.match import clocks, seats
from engine.host.match.change import CANDIDATE
from engine.host.match.people import Person
from engine.host.match.state import Correction, End, Pace, Replace
from engine.model.messages import Refused, cannot, say
from render.text.reading import read_id


async def status(visit: Visit) -> None:
    hosted, words = visit.hosted, visit.words
    standing = hosted.match.standing
    if not standing:
        await visit.show(Screen(wording.lobby(hosted, words)))
        return
    lines = [
        *wording.status(hosted, standing, words, visit.host.downtime),
        f"-# {wording.settings_line(hosted.match.settings, words)}",
    ]
    await visit.show(Screen(lines, [visit.way_back()]))


async def _confirm(visit: Visit, verb: str) -> None:
    button = Button(visit.words(f"button-{verb}"), address(verb, visit.hosted.id), discord.ButtonStyle.danger)
    await visit.show(Screen([visit.words(f"confirm-{verb}")], [[button, *visit.way_back()]]))


async def ask_end(visit: Visit) -> None:
    """It cannot be undone, so whoever could end the game alone is asked once more."""
    hosted = visit.hosted
    if visit.manages_server or hosted.match.present in ([], [visit.seat]):
        await _confirm(visit, "end")
    else:
        await end(visit, str(hosted.id))


async def end(visit: Visit, game: str) -> None:
    visit.expect(game)
    async with visit.changing() as change:
        if visit.manages_server:
            seats.end(change)
        else:
            await voting.propose(visit, change, End(), [say("motion-end", seat=change.seat_of(visit.user))])
    await (visit.say("game-ended") if visit.hosted.match.over else voting.report(visit))


async def pause(visit: Visit) -> None:
    async with visit.changing() as change:
        seats.pause(change, change.seat_of(visit.user))
    await visit.say("paused", seat=visit.seat)


async def resume(visit: Visit, game: str | None = None) -> None:
    if game:
        visit.expect(game)
    async with visit.changing() as change:
        seats.resume(change, change.seat_of(visit.user))
    await console.open_console(visit)


async def extend(visit: Visit, time: str) -> None:
    seconds = lobby.read_seconds(time)
    if not seconds or seconds > clocks.MAX_EXTENSION:
        raise Refused(cannot("no-bad-duration", text=time[:40], days=round(clocks.MAX_EXTENSION / 86400)))
    async with visit.changing() as change:
        clocks.extend(change, change.seat_of(visit.user), seconds)
    await visit.say("deadline-extended", seat=visit.seat, hours=round(seconds / 3600))


async def holiday(visit: Visit, days: int) -> None:
    async with visit.changing() as change:
        seat = change.seat_of(visit.user)
        if days:
            seats.go_on_holiday(change, seat, days)
        else:
            seats.welcome_back(change, seat)
    await console.open_console(visit)


async def ask_resign(visit: Visit) -> None:
    visit.hosted.match.require_in_play()
    visit.hosted.seat_of(visit.user)
    await _confirm(visit, "resign")


async def resign(visit: Visit, game: str) -> None:
    visit.expect(game)
    async with visit.changing() as change:
        seats.resign(change, change.seat_of(visit.user))
    await visit.say("you-resigned")


async def replace(visit: Visit, newcomer: discord.Member, player: str) -> None:
    """One's own seat can be handed on at will. Another's takes Manage Server or the table's vote."""
    if newcomer.bot:
        raise Refused(cannot("no-bots"))
    person = Person(newcomer.id, newcomer.display_name)
    async with visit.changing() as change:
        seat = seat_from(visit, player) if player else change.seat_of(visit.user)
        if visit.manages_server or seat == change.seat_of(visit.user):
            seats.replace(change, seat, person)
        elif not seats.abandoned(change.match.chairs[seat]):
            raise Refused(cannot("no-seat-in-use", seat=seat))
        else:
            seats.check_newcomer(change, person)
            change.people[CANDIDATE] = person
            await voting.propose(
                visit, change, Replace(seat), [say("motion-replace", seat=change.seat_of(visit.user), other=seat)]
            )
    await (voting.report(visit) if visit.hosted.match.vote else visit.say("seat-replaced", seat=seat))


async def settings(visit: Visit, deadline: str, reminders: str, pace: Pace | None, title: str) -> None:
    if deadline or reminders or pace or title:
        async with visit.changing() as change:
            seat, chosen = change.seat_of(visit.user), change.match.settings
            if change.match.over:
                raise Refused(cannot("no-game-over"))
            if deadline:
                chosen.deadline = lobby.read_seconds(deadline)
            if reminders:
                chosen.reminders = lobby.read_seconds(reminders)
            chosen.pace, chosen.title = pace or chosen.pace, title or chosen.title
            if deadline:
                clocks.reset(change)
            if reminders:
                clocks.reset_reminders(change)
            change.redraw()
            hours = {
                "deadline": round((chosen.deadline or 0) / 3600),
                "reminders": round((chosen.reminders or 0) / 3600),
            }
            change.tell("settings-changed", seat=seat, pace=f"pace-{chosen.pace}", **hours)
    await visit.show(Screen([wording.settings_line(visit.hosted.match.settings, visit.words)], [visit.way_back()]))


async def correct(visit: Visit, player: str, thing: str, amount: int, square: str) -> None:
    at = square_from(own_view(visit), square) if square else None
    correction = Correction(seat_from(visit, player), read_id(thing) or "", amount, at)
    async with visit.changing() as change:
        text = say(
            "motion-correct",
            seat=change.seat_of(visit.user),
            other=correction.seat,
            item=correction.thing,
            count=abs(amount),
            adding=int(amount > 0),
            placed=int(bool(at)),
            squares=[at] if at else [],
        )
        await voting.propose(visit, change, correction, [text])
    await voting.report(visit)


async def move_here(visit: Visit, game: str) -> None:
    """Typed in the new channel, since the old one may be gone."""
    lobby.check_permissions(visit)
    hosted = await visit.host.store.game(int(game)) if game.isascii() and game.isdecimal() and len(game) < 12 else None
    if not hosted or hosted.guild != visit.guild or hosted.match.over:
        raise Refused(cannot("no-game-gone"))
    if not visit.manages_server:
        hosted.seat_of(visit.user)
    visit.found = await visit.host.move(hosted.id, visit.channel)
    await visit.say("game-moved")
