"""The console's list of the promises in a seat's deals."""

from cogs.console.context import ConsoleContext
from cogs.console.deals import PAGE_ROOM, page_buttons
from cogs.core.request import Request
from cogs.core.screen import Button, Screen, paginate
from engine.host.match.promises import settled_promises
from engine.rules import trade


async def show_promises(request: Request, page: str = "0") -> None:
    """Show a page of the promises in the deals that the seat has agreed to, the latest first."""
    context = ConsoleContext(request)
    words, log = context.words, await request.host.store.log(request.hosted.id)
    agreed = [deal for deal in reversed(context.view.offers) if deal.accepted and deal.promise]
    dated = [(words("promise-agreed"), trade.terms(deal)) for deal in agreed] + [
        (words("round", round=deal.round or context.game.round), deal.terms)
        for deal in settled_promises(log, context.seat)
    ]
    lines = [f"**{when}** · {words('label-offer', **terms)}\n> {words('promise', **terms)}" for when, terms in dated]
    pages = paginate(lines or [words("promises-none")], PAGE_ROOM)
    number = min(int(page), len(pages) - 1)
    back = Button(words("button-back"), context.address("deals"))
    await request.show(
        Screen(
            [f"**{words('promises-title')}**", words("promises-help"), *pages[number]],
            [[back, *page_buttons(context, "promises", number, len(pages))]],
        )
    )
