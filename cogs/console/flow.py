"""Leads from a half-filled action, through its questions, to the host. Slash commands come through here too."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.console import questions, shortcuts
from cogs.console.confirm import confirmation_screen
from cogs.console.context import ConsoleContext, for_console, for_origin, for_planning, read_action
from cogs.console.home import home_screen
from cogs.core.request import Request
from cogs.core.screen import Button, Screen
from engine.action_table import read_kind
from engine.host.match import notices, pace, play, tickets
from engine.host.match.preview import preview
from engine.model.actions import Action
from engine.model.geometry import Square, on_tile, tile_squares
from engine.model.messages import Refusal, Refused
from render.text import summaries

COMPUTER_WAIT_SECONDS = notices.STILL_LOOKING_SECONDS + 1
"""How long a reply waits for the computers. Whatever they take longer over is pinged instead."""


async def open_console(request: Request, notice: str = "") -> None:
    """Show the home screen, for the present or for the orders that the seat is asked for."""
    await _show_home(for_console(request), notice)


async def open_plan(request: Request, notice: str = "") -> None:
    """Show the home screen for giving orders ahead."""
    await _show_home(for_planning(request), notice)


async def open_plan_past_battle(request: Request) -> None:
    """Show a fighter the home screen for its orders outside the battle."""
    await _show_home(for_planning(request, past_battle=True), "")


async def turn_page(request: Request, origin: str, page: str) -> None:
    """Show another page of the home screen's buttons."""
    await request.show(await home_screen(for_origin(request, origin), int(page)))


async def _show_home(context: ConsoleContext, notice: str) -> None:
    screen = await home_screen(context)
    screen.lines[:0] = [notice] if notice else []
    await context.request.show(screen)


async def on_do(request: Request, ticket: str, page: str, kind: str, fields: str, answer: str = "") -> None:
    """Go on with an action, skipping the questions that have one answer."""
    if context := await _context_of_button(request, ticket, kind):
        await proceed(context, await read_action(context, kind, fields, answer))


async def on_ask(request: Request, ticket: str, page: str, kind: str, fields: str) -> None:
    """Show a page of an action's next question, even if it has one answer."""
    if context := await _context_of_button(request, ticket, kind):
        await proceed(context, await read_action(context, kind, fields), skip=False, page=int(page))


async def on_sure(request: Request, ticket: str, page: str, kind: str, fields: str) -> None:
    """Take a whole action that its player has confirmed."""
    if context := await _context_of_button(request, ticket, kind):
        await _submit(context, await read_action(context, kind, fields))


async def _context_of_button(request: Request, ticket: str, kind: str) -> ConsoleContext | None:
    """Return the context that a button was made for. If it is stale, show the present instead and return None."""
    match, seat = request.hosted.match, request.seat
    match.require_running()
    context = ConsoleContext(request, tickets.preview_for(match, seat, ticket))
    if context.ticket(read_kind(kind)) == ticket:
        return context
    await open_console(request, request.words("no-stale"))
    return None


async def proceed(context: ConsoleContext, action: Action, skip: bool = True, page: int = 0) -> None:
    """Ask the action's next question, or take it once it is whole. With `skip`, single answers are filled in."""
    request = context.request
    context.match.require_running()
    try:
        action = context.choices.fill(action) if skip else action
        question = context.choices.question(action)
    except Refused as refused:
        await request.show(_refusal_screen(context, refused.refusal))
        return
    if question:
        await request.show(await questions.question_screen(context, action, question, page))
    elif screen := await confirmation_screen(context, action):
        await request.show(screen)
    else:
        await _submit(context, action)


def _refusal_screen(context: ConsoleContext, refusal: Refusal) -> Screen:
    words = context.words
    row = [context.request.why_button(refusal.rule), Button(words("button-console"), context.home_address())]
    if not context.task and preview(context.match, context.seat):
        row.append(Button(words("button-plan"), context.address("plan"), ButtonStyle.primary))
    return Screen([f"🚫 {words.say(refusal)}"], [row])


async def _submit(context: ConsoleContext, action: Action) -> None:
    """Hand a whole action to the host, and show what follows."""
    request = context.request
    try:
        # The ticket is checked again under the lock: of two simultaneous clicks, the second finds itself stale.
        await request.apply_as_player(play.submit, context.seat, context.ticket(action.kind), action)
    except Refused as refused:
        if refused.refusal.key != "no-stale":
            raise
        await request.load()
        await open_console(request, request.words("no-stale"))
        return
    await wait_for_computers(request)
    following = for_console(request)
    if _goes_on_planning(context, action) and not following.task:
        following = for_planning(request, past_battle=True)
    following.news_from, following.earlier_notices = context.news_from, context.earlier_notices
    if context.preview and context.preview.of_start:
        ordered = summaries.action(context.words, action)
        await _show_home(following, context.words("ordered-for-start", action=ordered, round=context.game.round))
        return
    if context.preview and context.preview.skipped_to:
        await _show_home(
            following, context.words("ordered-for-research", action=summaries.action(context.words, action))
        )
        return
    if context.then_done:
        await _end_part(context, following)
        return
    revealed: Sequence[Square] = ()
    if action.kind == "explore" and not context.preview:
        corner = next(corner for corner in following.view.tiles if on_tile(action.fields["to"], corner))
        revealed = tile_squares(corner)
    await request.show(await home_screen(following, revealed=revealed))


async def _end_part(before: ConsoleContext, after: ConsoleContext) -> None:
    """Press Done for a player who chose that with their last action, unless the action has given them more to see."""
    same_part = (after.task, after.game.round) == (before.task, before.game.round)
    # If the action waits for someone's answer, Done follows it as an order.
    same_part = same_part and bool(after.preview or not before.preview)
    control, known = after.match.controls[after.seat], before.match.controls[before.seat].notices
    untroubled = control.plan == "running" and all(notice in known for notice in control.notices)
    if same_part and untroubled and shortcuts.nothing_new(after):
        after.news_from, after.earlier_notices = control.last_seen_entry, list(control.notices)
        await proceed(after, pace.DONE)
    elif before.preview and after.preview and not same_part:  # it had nothing left in it, so the preview has gone on
        await _show_home(after, "")
    else:
        await _show_home(after, after.words("not-done-yet"))


def _goes_on_planning(context: ConsoleContext, action: Action) -> bool:
    """Tell whether this action was an order after which its part has room for more."""
    if context.preview and context.preview.of_start:
        return not context.match.quick and any(
            order.phase != "start" for order in context.match.controls[context.seat].orders
        )
    return (
        context.preview is not None
        and action != pace.DONE
        and context.preview.phase not in ("research", "battle", "setup")
    )


async def wait_for_computers(request: Request) -> None:
    """Give the computers a moment to move, so that the reply can show what they did."""
    if pace.computer_turn(request.hosted.match):
        await request.host.wait_for_computers(request.hosted.id, COMPUTER_WAIT_SECONDS)
        request.set_game(await request.host.game(request.hosted.id))
