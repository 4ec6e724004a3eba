"""The choices for the coming Start of Turn: where scouts send their squares, new cities and the government."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.request import Request
from cogs.core.screen import Button, Row, Screen
from engine.host.match import orders, scouts
from engine.host.match.preview import preview_start
from engine.model.actions import Action
from engine.model.messages import Refused, cannot
from engine.model.state import Figure
from engine.rules import board, cities, yields
from render.text import summaries

_MOST_QUESTIONS = 2  # on one screen, since each takes a row


async def show_start_orders(request: Request) -> None:
    """Show the seat's position as its coming Start of Turn would find it, with what can be ordered for then."""
    match = request.hosted.match
    match.require_running()
    if not (ahead := preview_start(match, request.seat)):
        raise Refused(cannot("no-nothing-to-plan"))
    context = ConsoleContext(request, ahead)
    words = context.words
    buttons = [
        Button(words.name(f"action-{kind}"), await context.action_address("ask", Action(kind)), ButtonStyle.primary)
        for kind in orders.START_KINDS
        if context.choices.possible(Action(kind))
    ]
    lines = [
        words("ahead-title", round=context.game.round),
        *summaries.for_task(context.view, words, context.seat, "start"),
        *_founding_lines(context, scouts.of_seat(context.game, context.seat)),
    ]
    tools = [Button(words("button-orders"), context.address("orders")), *request.console_buttons()]
    await request.show(Screen(lines, [buttons, tools]))


async def scout_questions(context: ConsoleContext) -> tuple[list[str], list[Row]]:
    """Ask where a scout sends its square, and say whether it can found a city, for the home screen."""
    game, seat, task, words = context.game, context.seat, context.task, context.words
    if not context.match.playing or game.battle or task == "city" or game.phase == "setup":
        return [], []
    own = scouts.of_seat(game, seat) if task == "start" or task == "movement" else []
    placed = [scout for scout in own if task == "start" or scout.moved]
    lines, rows = _founding_lines(context, placed), list[Row]()
    asked = scouts.to_ask_about(game, seat, context.match.controls[seat], moving=task == "movement")
    for square, scout in list({scout.square: scout for scout in asked}.items())[:_MOST_QUESTIONS]:
        icons = words.say(yields.icons_note([board.icons_at(game, square)]))
        lines.append(
            words("ask-scout-sends" if scout.kind == "scout" else "ask-army-sends", square=square, icons=icons)
        )
        rows.append([await _send_button(context, scout, city.square) for city in game.players[seat].cities])
    return lines, rows


async def _send_button(context: ConsoleContext, scout: Figure, city: str) -> Button:
    action = Action("send", {"square": scout.square, "city": city})
    address = await context.action_address("do", action, for_start=context.task != "start")
    return Button(context.labels("button-send-to", square=scout.square, city=city), address, ButtonStyle.primary)


def _founding_lines(context: ConsoleContext, figures: list[Figure]) -> list[str]:
    """Say whether a city can be founded on each of these figures' squares, and why not."""
    words, lines = context.words, []
    for square in dict.fromkeys(figure.square for figure in figures):
        refusal = cities.check_founding(context.game, context.seat, square)
        why = refusal and words.say(refusal)
        lines.append(words("cannot-found", why=why) if why else words("can-found", square=square))
    return list(dict.fromkeys(lines))  # the city limit is the same reason on every square
