"""/games: a person's games in progress on every server, and the lobbies that they could join on this one."""

from contextlib import suppress

from discord import ButtonStyle
from discord.ext import commands

from cogs.core import members, wording
from cogs.core.client import Client, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import MAX_CONTENT, Button, Screen, address, clip, timestamp
from cogs.core.slash import command
from engine.host.match import lobby
from engine.host.match.change import HostedMatch
from engine.host.match.state import OnHoliday, TakenOver
from engine.host.storage.errors import UnreadableSave
from engine.host.storage.store import ListedGame
from engine.model.messages import Refused
from render.text.words import Words

MAX_LISTED = 25
LOBBIES_A_PAGE = 4
_MAX_BUTTON_NAME = 24
_TEXT_ROOM = MAX_CONTENT - 250  # what is owed follows


async def _game_line(request: Request, game: ListedGame) -> str:
    """Say what a game waits for, or that a computer is playing the person's seat."""
    words, channel = request.words, f"<#{game.channel}>"
    if game.voting:
        return words("games-waiting-and-voting" if game.waiting else "games-voting", channel=channel)
    if game.waiting:
        return words("games-waiting", channel=channel)
    if game.status == "running":
        with suppress(UnreadableSave, Refused):
            hosted = await request.host.game(game.id)
            match hosted.match.controls[hosted.seat_of(request.user)].presence:
                case OnHoliday(back_at=back_at):
                    back = timestamp(back_at + request.host.clock.downtime)  # a hold does not stop a holiday
                    return words("games-holiday", channel=channel, time=back)
                case TakenOver():
                    return words("games-taken-over", channel=channel)
    return words(f"games-{game.status}", channel=channel)


async def _open_lobbies(request: Request, own: list[ListedGame], most: int) -> list[tuple[HostedMatch, str]]:
    """Load the first few lobbies that the person can see and join, each with the name of its channel."""
    store, found, seated = request.host.store, [], {game.id for game in own}
    for listed in (each for each in await store.lobbies_on(request.guild) if each.id not in seated):
        with suppress(UnreadableSave):
            hosted = await store.game(listed.id)
            has_room = hosted and lobby.free_seats(hosted.match)
            if hosted and has_room and (channel := await members.visible_channel(request.interaction, hosted.channel)):
                found.append((hosted, channel.name))
        if len(found) == most:
            break
    return found


def _lobby_line(number: int, hosted: HostedMatch, words: Words) -> str:
    match = hosted.match
    count, who = len(match.controls), words.listed(f"<@{user}>" for user in hosted.holders)
    seats = words("games-lobby-seats", count=count, most=count + lobby.free_seats(match), who=who)
    settings = wording.settings_line(match.settings, words)
    return f"**{number}** · <#{hosted.channel}> {wording.title(hosted, words)}: {seats}\n-# {settings}"


async def _lobbies_screen(request: Request, own: list[ListedGame], first: int, room: int) -> Screen:
    """List the open lobbies from this one on, as many as fit in so many characters."""
    words, found = request.words, (await _open_lobbies(request, own, first + LOBBIES_A_PAGE + 1))[first:]
    if not found:
        return Screen()
    lines, buttons = [words("games-open")], []
    for number, (hosted, name) in enumerate(found[:LOBBIES_A_PAGE], first + 1):  # threads often share a name
        if len("\n".join([*lines, line := _lobby_line(number, hosted, words)])) > room:
            break
        lines.append(line)
        label = Words(words.language)("button-join-lobby", text=clip(name, _MAX_BUTTON_NAME)) + f" ({number})"
        buttons.append(Button(label, address("enter", hosted.id), ButtonStyle.primary))
    if len(buttons) < len(found):
        buttons.append(Button(words("button-more-lobbies"), address("lobbies", first + len(buttons))))
    return Screen(lines, [buttons])


async def _more_lobbies(request: Request, first: str) -> None:
    request.drop_game_if_over()
    screen = await _lobbies_screen(request, await request.host.store.games_of(request.user), int(first), _TEXT_ROOM)
    await (request.show(screen) if screen.lines else _list_games(request))


async def _list_games(request: Request) -> None:
    request.drop_game_if_over()
    words, games = request.words, await request.host.store.games_of(request.user)
    lines = [await _game_line(request, game) for game in games[:MAX_LISTED]]
    if len(games) > MAX_LISTED:
        lines.append(words("games-more", count=len(games) - MAX_LISTED))
    lines = lines or [words("games-none")]
    lobbies = await _lobbies_screen(request, games, 0, _TEXT_ROOM - len("\n".join(lines)))
    await request.show(Screen([*lines, *lobbies.lines], lobbies.rows))


class MyGames(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers["lobbies"] = _more_lobbies

    @command("games", anywhere=True)
    async def games(self, interaction: Interaction) -> None:
        await serve(interaction, _list_games)
