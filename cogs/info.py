"""The commands that show the game. All but /hand and /odds are open to spectators."""

import asyncio

from discord import app_commands
from discord.ext import commands

from cogs.console.odds import odds_line
from cogs.core import wording
from cogs.core.autocomplete import complete_seat, complete_square
from cogs.core.client import Client, Interaction
from cogs.core.drawing import draw_reply
from cogs.core.options import read_map_square, read_seat
from cogs.core.request import Request, serve
from cogs.core.screen import MAX_CONTENT, Button, Screen, address, paginate
from cogs.core.slash import choices, command
from engine.host.match import history
from engine.model.catalogue import THRESHOLDS
from engine.model.geometry import Square
from engine.model.messages import Refused, cannot, require
from engine.model.state import View
from engine.rules import attacks, board, cities
from engine.views import view_before_setup, view_of
from render import pictures
from render.text import explanations, summaries
from render.text.position import position, surroundings
from render.text.seats import plain_words
from render.text.techs import tech_lines
from render.text.words import Words

_LOG_ROOM = 1000  # characters a page
_PAGE_ROOM = MAX_CONTENT - 250  # what is owed follows
TOPICS = {
    "cities": "PROD-1",
    "trade": "HEAD-2",
    "coins": "COIN-1",
    "founding": "HEAD-1",
    "attack": "HEAD-4",
    "techs": "HEAD-5",
}
"""What /explain can explain, and the rule behind each."""
Armies = app_commands.Range[int, 1, 7]


def _view(request: Request) -> View:
    """Return the person's view, in which scouts already send where they are about to."""
    return cities.with_scouts_assigned(request.view)


def _view_or_box(request: Request) -> View:
    """Return the person's view or, in a lobby, that of a game yet to be set up."""
    match = request.hosted.match
    return request.view if match.game else view_before_setup(len(match.controls), match.settings.variants)


async def _reply_with_picture(request: Request, picture: pictures.Picture | None, *buttons: Button) -> None:
    lines = [] if picture else [request.words("picture-failed")]
    await request.show(Screen(lines, [[*buttons, *request.console_buttons()]], picture))


async def _show(request: Request, what: str) -> None:
    """Show one of the views that need no option."""
    language = request.language
    if what == "legend":
        await _reply_with_picture(request, await draw_reply(pictures.legend, language, request.ruleset))
    elif what == "hand":
        view = view_of(request.hosted.match.started, request.seat)
        await request.show(Screen(summaries.hand(view, request.words), [request.console_buttons()]))
    elif what == "sheet":
        await _show_sheet(request, "", True)
    elif what == "standings":
        names = wording.player_names(request.hosted, request.words)
        await _reply_with_picture(request, await draw_reply(pictures.standings, _view(request), language, names))
    elif what == "board":
        await _show_board(request)
    elif what == "market":
        await _reply_with_picture(request, await draw_reply(pictures.market, _view_or_box(request), language))
    else:
        await _show_techs(request, "1")


async def _show_board(request: Request) -> None:
    """Show the board, marking what has changed since the last one in the channel."""
    view, hosted = _view(request), request.hosted
    previous = await request.host.store.boards(hosted.id, hosted.match.last_board, 1)
    picture = await draw_reply(pictures.board, view, request.language, previous[0] if previous else None)
    buttons = (
        Button(request.words(f"button-{name}"), address("show", hosted.id, name)) for name in ("standings", "legend")
    )
    await _reply_with_picture(request, picture, *buttons)


async def _show_sheet(request: Request, player: str, secrets: bool) -> None:
    game, own = request.hosted.match.started, request.find_seat()
    seat = read_seat(request, player) if player else own or 0
    view = cities.with_scouts_assigned(view_of(game, own if secrets else None))
    names = wording.player_names(request.hosted, request.words)
    await _reply_with_picture(request, await draw_reply(pictures.sheet, view, request.language, names, seat))


async def _show_closeup(request: Request, around: str) -> None:
    view = _view(request)
    picture = await draw_reply(pictures.closeup, view, request.language, read_map_square(view, around))
    await _reply_with_picture(request, picture)


async def _show_techs(request: Request, level: str) -> None:
    """Show the techs of one level, with buttons for the other levels."""
    words, game = request.words, request.hosted.id
    picture = await draw_reply(pictures.techs, _view_or_box(request), request.language, int(level))
    levels = [
        Button(words("button-level", level=other), address("techs", game, other))
        for other in THRESHOLDS
        if other != int(level)
    ]
    tools = [Button(words("button-in-words"), address("techlist", game, 0)), *request.console_buttons()]
    await request.show(Screen([] if picture else [words("picture-failed")], [levels, tools], picture))


async def _show_page(request: Request, lines: list[str], verb: str, page: str, *more: str) -> None:
    """Show one page of the lines. The buttons that turn it call `verb` with their page, and then `more`."""
    pages = paginate(lines, _PAGE_ROOM)
    number = min(int(page), len(pages) - 1)
    game = request.hosted.id
    turns = wording.page_buttons(request.words, number, len(pages), lambda to: address(verb, game, to, *more))
    await request.show(Screen(pages[number], [[*turns, *request.console_buttons()]]))


async def _show_position_in_words(request: Request, page: str, around: str = "") -> None:
    view = _view(request)
    words = plain_words(view, request.language)
    if around:
        centre = read_map_square(view, around)
        await _show_page(request, surroundings(view, words, centre), "words", page, centre)
    else:
        await _show_page(request, position(view, words), "words", page)


async def _show_techs_in_words(request: Request, page: str) -> None:
    view = _view_or_box(request)
    await _show_page(request, list(tech_lines(view, plain_words(view, request.language))), "techlist", page)


async def _show_log(request: Request, page: str) -> None:
    """Show a page of the game's history. Page 0 is the latest."""
    words = request.words
    story = history.story_for(await request.host.store.log(request.hosted.id), request.find_seat())
    lines = (
        words("taken-back", what=f"~~{words.say(event)}~~") if undone else words.say(event)
        for event, undone in reversed(story)
        if event.key != "phase-ended"
    )
    pages = await asyncio.to_thread(lambda: paginate(list(lines), _LOG_ROOM))
    number = min(int(page), len(pages) - 1)
    game, labels = request.hosted.id, ("button-later", "button-earlier")  # page 0 is the latest
    turns = wording.page_buttons(request.words, number, len(pages), lambda to: address("log", game, to), labels)
    buttons = [*reversed(turns), *request.console_buttons()]
    await request.show(Screen([words("log-page", page=number + 1, pages=len(pages)), *pages[number][::-1]], [buttons]))


async def _show_odds(request: Request, square: str, armies: int) -> None:
    view, seat, words = _view(request), request.seat, request.words
    target = read_map_square(view, square)
    require(attacks.check_attack(view, seat, target, armies))
    origin = attacks.likely_origin(view, seat, target, armies)
    if line := await odds_line(words, view, target, armies, origin):
        lines = [line, *([words("explain-origin", square=origin)] if origin else [])]
    else:
        lines = [words("explain-no-battle", square=target)]
    await request.show(Screen(lines, [request.console_buttons()]))


async def _explain(request: Request, topic: str, square: str, armies: int, player: str) -> None:
    view, words = _view(request), request.words
    at = read_map_square(view, square) if square else None
    if topic == "cities" and at and (found := board.city_at(view, at) or board.city_around(view, at)):
        seat = found[0]
    else:
        seat = read_seat(request, player) if player else request.seat
    lines = _explanation(topic, view, words, seat, at, armies)
    buttons = [request.why_button(TOPICS[topic]), *request.console_buttons()]
    await request.show(Screen([f"**{words.seat(seat)}**", *lines], [buttons]))


def _explanation(topic: str, view: View, words: Words, seat: int, square: Square | None, armies: int) -> list[str]:
    of_seat = {
        "trade": explanations.explain_trade,
        "coins": explanations.explain_coins,
        "techs": explanations.explain_techs,
    }
    if topic in of_seat:
        return of_seat[topic](view, words, seat)
    if topic == "cities":
        return explanations.explain_cities(view, words, seat, square)
    if not square:
        raise Refused(cannot("no-needs-square"))
    if topic == "founding":
        return explanations.explain_founding(view, words, seat, square)
    return explanations.explain_attack(view, words, seat, square, armies)


class Info(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.game_handlers |= {
            "show": _show,
            "around": _show_closeup,
            "words": _show_position_in_words,
            "log": _show_log,
            "techs": _show_techs,
            "techlist": _show_techs_in_words,
        }

    @command("board")
    @app_commands.autocomplete(around=complete_square)
    async def board(self, interaction: Interaction, around: str = "", text: bool = False) -> None:
        if text:
            await serve(interaction, _show_position_in_words, "0", around)
        elif around:
            await serve(interaction, _show_closeup, around)
        else:
            await serve(interaction, _show_board)

    @command("hand")
    async def hand(self, interaction: Interaction) -> None:
        await serve(interaction, _show, "hand")

    @command("sheet")
    @app_commands.autocomplete(player=complete_seat)
    async def sheet(self, interaction: Interaction, player: str = "", secrets: bool = True) -> None:
        await serve(interaction, _show_sheet, player, secrets)

    @command("market")
    async def market(self, interaction: Interaction) -> None:
        await serve(interaction, _show, "market")

    @command("techs")
    async def techs(self, interaction: Interaction, text: bool = False) -> None:
        if text:
            await serve(interaction, _show_techs_in_words, "0")
        else:
            await serve(interaction, _show, "techs")

    @command("legend", anywhere=True)
    async def legend(self, interaction: Interaction) -> None:
        await serve(interaction, _show, "legend")

    @command("log")
    async def log(self, interaction: Interaction) -> None:
        await serve(interaction, _show_log, "0")

    @command("odds")
    @app_commands.autocomplete(square=complete_square)
    async def odds(self, interaction: Interaction, square: str, armies: Armies = 1) -> None:
        await serve(interaction, _show_odds, square, armies)

    @command("explain")
    @app_commands.choices(topic=choices("topic", *TOPICS))
    @app_commands.autocomplete(square=complete_square, player=complete_seat)
    async def explain(
        self, interaction: Interaction, topic: str, square: str = "", armies: Armies = 1, player: str = ""
    ) -> None:
        await serve(interaction, _explain, topic, square, armies, player)
