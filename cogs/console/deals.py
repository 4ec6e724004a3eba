"""The console's list of offers."""

from discord import ButtonStyle

from cogs.console.context import ConsoleContext
from cogs.core.request import Request
from cogs.core.screen import Button, Screen, chunks
from engine.model.actions import Action
from engine.model.kinds import ActionKind
from engine.model.state import Offer
from engine.rules import trade

_OFFERS_A_PAGE = 2


async def show_deals(request: Request, page: str = "0") -> None:
    """Show a page of the seat's offers, each whole above its buttons, those to answer first."""
    context = ConsoleContext(request)
    words = context.words
    offers = sorted(context.view.offers, key=lambda deal: (deal.accepted, deal.seat == context.seat))
    pages = chunks(offers, _OFFERS_A_PAGE) or [[]]
    number = min(int(page), len(pages) - 1)
    lines = [
        words("offered", **trade.terms(deal)) + (f" {words('deal-agreed')}" if deal.accepted else "")
        for deal in pages[number]
    ]
    rows = [await _answer_buttons(context, deal) for deal in pages[number]]
    tools = [
        Button(words.name("action-offer"), await context.action_address("do", Action("offer")), ButtonStyle.primary),
        Button(words("button-back"), context.home_address()),
        *(
            Button(label, context.address("deals", to))
            for label, to in (("◀", number - 1), ("▶", number + 1))
            if 0 <= to < len(pages)
        ),
    ]
    await request.show(Screen([f"**{words('deals-title')}**", *lines, words("deals-help")], [*rows, tools]))


async def _answer_buttons(context: ConsoleContext, deal: Offer) -> list[Button]:
    words, own = context.words, deal.seat == context.seat
    kinds: list[ActionKind] = ["withdraw"] if own else ["decline"] if deal.accepted else ["accept", "decline"]
    return [
        Button(
            f"{words.name(f'action-{kind}')}: {words.seat(deal.partner if own else deal.seat)}",
            await context.action_address("do", Action(kind, {"offer": deal.id})),
            ButtonStyle.success if kind == "accept" else ButtonStyle.secondary,
        )
        for kind in kinds
    ]
