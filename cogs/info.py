"""Commands that show the game. All but /hand and /odds are open to spectators."""

import asyncio

from discord import app_commands
from discord.ext import commands

from cogs.actions.command import Suggestions, completer, seat_from, suggestions
from cogs.console.questions import odds_line
from cogs.core import wording
from cogs.core.client import Client, Interaction, Visit, draw, serve
from cogs.core.screen import MAX_CONTENT, Button, Screen, address, paginate
from cogs.core.slash import choices, command
from engine.model.geometry import XY, Square, read_square
from engine.model.messages import Refused, cannot, require
from engine.model.state import View
from engine.rules import board, encounters
from engine.views import view_of
from render import pictures
from render.text import summaries
from render.text.position import position
from render.text.seats import plain_words

_LOG_ROOM = 1000
_PAGE_ROOM = MAX_CONTENT - 250  # what is owed follows
TOPICS = ("cities", "trade", "coins", "founding", "attack", "techs")


def own_view(visit: Visit) -> View:
    """The asker's; a spectator's is the public one."""
    return view_of(visit.hosted.match.started, visit.hosted.find_seat(visit.user))


def square_from(view: View, text: str) -> Square:
    if not (square := read_square(text.split(" · ")[0])):
        raise Refused(cannot("no-not-a-square", text=text[:40]))
    if square not in view.land and not board.face_down_tile(view, square):
        require(board.check_revealed(view, square))
    return square


def _suggest_seats(visit: Visit, typed: str) -> Suggestions:
    names, seats = wording.names(visit.hosted, visit.words), visit.hosted.match.started.seats
    return suggestions([(f"{visit.words.seat(seat)} · {names[seat]}", str(seat)) for seat in seats], typed)


def _suggest_squares(visit: Visit, typed: str) -> Suggestions:
    """Cities and things to fight first."""
    view, words = own_view(visit), visit.words
    notes = {
        square: words.say(note)
        for square in view.land
        if view.seat is not None and (note := encounters.note(view, view.seat, square))
    } | {city.square: words.seat(owner) for owner, city in board.cities(view)}
    squares = [*notes, *sorted(view.land.keys() - notes.keys(), key=XY.__getitem__)]
    return suggestions(
        ((f"{square} · {notes[square]}" if square in notes else square, square) for square in squares), typed
    )


complete_seat, complete_square = completer(_suggest_seats), completer(_suggest_squares)


async def _show_picture(visit: Visit, picture: pictures.Picture | None, *buttons: Button) -> None:
    await visit.show(
        Screen([] if picture else [visit.words("picture-failed")], [[*buttons, *visit.way_back()]], picture)
    )


async def show(visit: Visit, game: str | None, what: str) -> None:
    if game:
        visit.expect(game)
    language, words = visit.language, visit.words
    if what == "legend":
        await _show_picture(visit, await draw(pictures.legend, language))
        return
    view, number = own_view(visit), visit.hosted.id
    if what == "hand":
        await visit.show(
            Screen(summaries.hand(view_of(visit.hosted.match.started, visit.seat), words), [visit.way_back()])
        )
    elif what == "sheet":
        await _sheet(visit, "", True)
    elif what == "standings":
        await _show_picture(visit, await draw(pictures.standings, view, language, wording.names(visit.hosted, words)))
    elif what == "board":
        previous = await visit.host.store.boards(number, visit.hosted.match.boards, 1)
        others = [Button(words(f"button-{name}"), address("show", number, name)) for name in ("standings", "legend")]
        await _show_picture(
            visit, await draw(pictures.board, view, language, previous[0] if previous else None), *others
        )
    else:
        await _show_picture(visit, await draw(pictures.market if what == "market" else pictures.techs, view, language))


async def _sheet(visit: Visit, player: str, secrets: bool) -> None:
    game, own = visit.hosted.match.started, visit.hosted.find_seat(visit.user)
    seat = seat_from(visit, player) if player else own or 0
    view = view_of(game, own if secrets else None)
    await _show_picture(
        visit, await draw(pictures.sheet, view, visit.language, wording.names(visit.hosted, visit.words), seat)
    )


async def _close_up(visit: Visit, around: str) -> None:
    view = own_view(visit)
    await _show_picture(visit, await draw(pictures.closeup, view, visit.language, square_from(view, around)))


def _turner(visit: Visit, verb: str, page: int, pages: int, labels: tuple[str, str]) -> list[Button]:
    turns = zip(labels, (page - 1, page + 1), strict=True)
    return [Button(visit.words(label), address(verb, visit.hosted.id, to)) for label, to in turns if 0 <= to < pages]


async def in_words(visit: Visit, game: str, page: str) -> None:
    visit.expect(game)
    view = own_view(visit)
    pages = paginate(position(view, plain_words(view, visit.language)), _PAGE_ROOM)
    number = min(int(page), len(pages) - 1)
    turner = _turner(visit, "words", number, len(pages), ("button-previous", "button-next"))
    await visit.show(Screen(pages[number], [[*turner, *visit.way_back()]]))


async def history(visit: Visit, game: str, page: str) -> None:
    """Page 0 is the latest."""
    visit.expect(game)
    events = wording.visible(await visit.host.store.log(visit.hosted.id), visit.hosted.find_seat(visit.user))
    words = visit.words
    pages = await asyncio.to_thread(lambda: paginate([words.say(event) for event in reversed(events)], _LOG_ROOM))
    number = min(int(page), len(pages) - 1)
    lines = pages[number][::-1]
    turner = _turner(visit, "log", number, len(pages), ("button-later", "button-earlier"))
    await visit.show(
        Screen(
            [visit.words("log-page", page=number + 1, pages=len(pages)), *lines], [[*turner[::-1], *visit.way_back()]]
        )
    )


async def _odds(visit: Visit, square: str, armies: int) -> None:
    view = view_of(visit.hosted.match.started, visit.seat)
    target = square_from(view, square)
    require(board.check_revealed(view, target))
    line = await odds_line(visit.words, view, target, armies)
    await visit.show(Screen([line or visit.words("explain-no-battle", square=target)], [visit.way_back()]))


async def _explain(visit: Visit, topic: str, square: str, armies: int, player: str) -> None:
    view, words = own_view(visit), visit.words
    seat = seat_from(visit, player) if player else visit.seat
    at = square_from(view, square) if square else None
    if topic in ("founding", "attack"):
        if not at:
            raise Refused(cannot("no-needs-square"))
        lines = (
            summaries.explain_founding(view, words, seat, at)
            if topic == "founding"
            else summaries.explain_attack(view, words, seat, at, armies)
        )
    elif topic == "cities":
        lines = summaries.explain_cities(view, words, seat, at)
    else:
        lines = {"trade": summaries.explain_trade, "coins": summaries.explain_coins, "techs": summaries.explain_techs}[
            topic
        ](view, words, seat)
    rule = {
        "cities": "PROD-1",
        "trade": "HEAD-2",
        "coins": "COIN-1",
        "founding": "HEAD-1",
        "attack": "HEAD-4",
        "techs": "HEAD-5",
    }[topic]
    await visit.show(Screen([f"**{words.seat(seat)}**", *lines], [[*visit.why(rule), *visit.way_back()]]))


Armies = app_commands.Range[int, 1, 7]


class Looking(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {"show": show, "words": in_words, "log": history}

    @command("board")
    @app_commands.autocomplete(around=complete_square)
    async def board(self, interaction: Interaction, around: str = "", text: bool = False) -> None:
        if text:
            await serve(interaction, lambda visit: in_words(visit, str(visit.hosted.id), "0"))
        elif around:
            await serve(interaction, _close_up, around)
        else:
            await serve(interaction, show, None, "board")

    @command("hand")
    async def hand(self, interaction: Interaction) -> None:
        await serve(interaction, show, None, "hand")

    @command("sheet")
    @app_commands.autocomplete(player=complete_seat)
    async def sheet(self, interaction: Interaction, player: str = "", secrets: bool = True) -> None:
        await serve(interaction, _sheet, player, secrets)

    @command("market")
    async def market(self, interaction: Interaction) -> None:
        await serve(interaction, show, None, "market")

    @command("techs")
    async def techs(self, interaction: Interaction) -> None:
        await serve(interaction, show, None, "techs")

    @command("legend", anywhere=True)
    async def legend(self, interaction: Interaction) -> None:
        await serve(interaction, show, None, "legend")

    @command("log")
    async def log(self, interaction: Interaction) -> None:
        await serve(interaction, lambda visit: history(visit, str(visit.hosted.id), "0"))

    @command("odds")
    @app_commands.autocomplete(square=complete_square)
    async def odds(self, interaction: Interaction, square: str, armies: Armies = 1) -> None:
        await serve(interaction, _odds, square, armies)

    @command("explain")
    @app_commands.choices(topic=choices("topic", *TOPICS))
    @app_commands.autocomplete(square=complete_square, player=complete_seat)
    async def explain(
        self, interaction: Interaction, topic: str, square: str = "", armies: Armies = 1, player: str = ""
    ) -> None:
        await serve(interaction, _explain, topic, square, armies, player)
