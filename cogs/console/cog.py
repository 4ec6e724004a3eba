"""/turn, and the buttons of the console."""

from discord.ext import commands

from cogs.console import deciding_ahead, flow, hints, looks, offer_form, respond, review
from cogs.console.ahead import show_start_orders
from cogs.console.context import ConsoleContext
from cogs.console.deals import show_deals
from cogs.console.promises import show_promises
from cogs.console.suggestion import show_suggestion
from cogs.core.client import Client, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import Button, Screen, address
from cogs.core.slash import command
from engine.host.match import play, seats
from engine.model.messages import Refused, cannot
from engine.rules import trade


async def _show_more(request: Request) -> None:
    """Show the buttons that the home screen has no room for."""
    context = ConsoleContext(request)
    words = context.words
    views = [
        Button(words(f"button-{name}"), context.address("show", name))
        for name in ("standings", "sheet", "market", "techs", "legend")
    ]
    waiting = len(trade.waiting_for(context.game, context.seat))
    others = [
        Button(words("button-deals", count=waiting), context.address("deals")),
        Button(words("button-orders"), context.address("orders")),
        Button(words("button-notes"), context.address("notes")),
        Button(words("button-log"), context.address("log", 0)),
        Button(words("button-help"), address("help")),
    ]
    board = Button(words("button-board"), context.address("show", "board"))
    ahead = Button(words("button-ahead"), context.address("ahead"))
    answers = Button(words("button-answers"), context.address("answers"))
    teaching = [hints.switch_button(context), *hints.repeat_buttons(context)]
    last = [board, ahead, answers, *request.console_buttons()]
    await request.show(Screen([words("more")], [views, others, teaching, last]))


async def _switch_hints(request: Request, wanted: str) -> None:
    own = request.preferences
    own.hints_off = wanted == "off"
    if wanted == "again":
        own.hints, own.shown_hints = [], None
    await request.save_preferences()
    await flow.open_console(request, request.words("hints-off" if wanted == "off" else "hints-on"))


async def _delegate_battle(request: Request, battle: str) -> None:
    await request.apply(play.delegate_battle, request.user, int(battle))
    await flow.wait_for_computers(request)
    await flow.open_console(request)


async def _pass_and_watch(request: Request, ticket: str, value: str) -> None:
    if not (watch := respond.watches(request.hosted.match.started, request.seat).get(value)):
        raise Refused(cannot("no-stale"))
    await request.apply_as_player(play.pass_and_watch, ticket, watch)
    await flow.wait_for_computers(request)
    await flow.open_console(request)


async def _return_to_seat(request: Request) -> None:
    await request.apply_as_player(seats.mark_present)
    await flow.open_console(request)


async def _show_review(request: Request, game: str) -> None:
    """Review a finished game, which need no longer be its channel's latest."""
    hosted = await request.game_of_channel(game)
    is_latest = bool(request.found and request.found.id == hosted.id)
    hosted.seat_of(request.user)
    request.set_game(hosted)
    await request.show(await review.review_screen(ConsoleContext(request), is_latest))


class Console(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.game_handlers |= {
            "turn": flow.open_console,
            "plan": flow.open_plan,
            "later": flow.open_plan_past_battle,
            "page": flow.turn_page,
            "zoom": looks.show_part,
            "rival": looks.show_rival,
            "ahead": show_start_orders,
            "do": flow.on_do,
            "ask": flow.on_ask,
            "sure": flow.on_sure,
            "deals": show_deals,
            "promises": show_promises,
            "offer": offer_form.open_blank,
            "counter": offer_form.open_counter,
            "reoffer": offer_form.open_again,
            "terms": offer_form.on_terms,
            "deal": offer_form.on_confirmed,
            "more": _show_more,
            "suggest": show_suggestion,
            "hints": _switch_hints,
            "delegate": _delegate_battle,
            "watch": _pass_and_watch,
            "return": _return_to_seat,
            **deciding_ahead.HANDLERS,
        }
        client.handlers["review"] = _show_review
        client.modal_verbs |= {"offer", "counter", "reoffer"}

    @command("turn")
    async def turn(self, interaction: Interaction) -> None:
        await serve(interaction, flow.open_console)
