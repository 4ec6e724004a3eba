"""The console of a finished game: who won, where it turned, and the chart."""

from cogs.console.context import ConsoleContext
from cogs.core.drawing import draw_reply
from cogs.core.screen import Button, Row, Screen
from cogs.core.wording import after_game_buttons, player_names
from engine.host.match import history
from render import pictures
from render.text import recap
from render.text.turning_points import deciding_events, turning_points


async def review_screen(context: ConsoleContext, is_latest: bool = True) -> Screen:
    """Make the review. The console's own buttons work only while the game `is_latest` in its channel."""
    words, hosted, store = context.words, context.request.hosted, context.request.host.store
    boards = await store.boards(hosted.id, hosted.match.last_board) or [context.view]
    events = history.news_for(await store.log(hosted.id), context.seat)
    moments = turning_points(boards, events, words, context.seat)
    lines = [
        *(f"> {words.say(event)}" for event in deciding_events(events)),
        f"🏆 **{recap.result_line(context.game, words)}**",
    ]
    lines += [f"**{words('button-review')}**", *(f"- {moment}" for moment in moments)] if moments else []
    buttons = [
        Button(words("button-board"), context.address("show", "board")),
        Button(words("button-log"), context.address("log", 0)),
        Button(words("button-hand"), context.address("show", "hand")),
        Button(words("button-more"), context.address("more")),
    ]
    chart = await draw_reply(pictures.chart, boards, words.language, player_names(hosted, words))
    rows: list[Row] = [after_game_buttons(hosted, words), buttons if is_latest else []]
    return Screen([*lines, words("play-again")], rows, chart)
