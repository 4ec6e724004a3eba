"""The console's list of offers."""

from discord import ButtonStyle

from cogs.console import plans
from cogs.console.context import ConsoleContext
from cogs.core.request import Request
from cogs.core.screen import ROWS, Button, Screen
from engine.host.match import expert_offers
from engine.model.actions import Action
from engine.model.kinds import PHASES, ActionKind
from engine.model.state import Offer
from engine.rules import trade

PAGE_ROOM = 1400  # characters
_OFFERS_A_PAGE = ROWS - 2


async def show_deals(request: Request, page: str = "0") -> None:
    """Show a page of the seat's offers, each whole above its buttons, those to answer first."""
    context = ConsoleContext(request)
    words, pages = context.words, _pages(context)
    number = min(int(page), len(pages) - 1)
    numbered = len({_other_seat(context, deal) for deal in pages[number]}) < len(pages[number])
    lines, rows = [], []
    for place, deal in enumerate(pages[number], start=1):
        mark = f"#{place}" if numbered else ""
        lines.append(f"**{mark}** {_line(context, deal)}" if mark else _line(context, deal))
        rows.append(await _answer_buttons(context, deal, mark))
    new_offers = [
        Button(words("deals-offer-to", partner=rival), context.address("offer", rival), ButtonStyle.primary)
        for rival in context.game.rivals(context.seat)
    ]
    tools = [
        Button(words("button-offer-in-steps"), await context.action_address("do", Action("offer"))),
        Button(words("button-promises"), context.address("promises")),
        Button(words("button-back"), context.home_address()),
        *page_buttons(context, "deals", number, len(pages)),
    ]
    heading = [f"**{words('deals-title')}**", words("deals-help"), *plans.notice_lines(context)]
    await request.show(Screen([*heading, *(lines or [words("deals-none")])], [*rows, new_offers, tools]))


def page_buttons(context: ConsoleContext, verb: str, number: int, count: int) -> list[Button]:
    """Make the buttons to the pages before and after this one."""
    neighbours = (("◀", number - 1), ("▶", number + 1))
    return [Button(label, context.address(verb, to)) for label, to in neighbours if 0 <= to < count]


def _pages(context: ConsoleContext) -> list[list[Offer]]:
    """Split the offers so that each page has room for their terms and their buttons."""
    pages: list[list[Offer]] = [[]]
    for deal in sorted(context.view.offers, key=lambda deal: (deal.accepted, deal.seat == context.seat)):
        length = sum(len(_line(context, each)) for each in (*pages[-1], deal))
        if pages[-1] and (len(pages[-1]) == _OFFERS_A_PAGE or length > PAGE_ROOM):
            pages.append([])
        pages[-1].append(deal)
    return pages


def _line(context: ConsoleContext, deal: Offer) -> str:
    words = context.words
    give, get = (deal.give, deal.want) if deal.seat == context.seat else (deal.want, deal.give)
    offered = words("offered", **trade.terms(deal)) + (f" {words('deal-agreed')}" if deal.accepted else "")
    lapses = f"\n-# {words('deal-lapses-at-trade')}" if expert_offers.lapses_at_trade(context.match, deal) else ""
    return f"{offered}\n{words('deal-your-side', give=give, want=get)}{lapses}"


def lapsing_lines(context: ConsoleContext) -> list[str]:
    """Word the experts' offers to the seat for its home screen, since no ping or call tells of them."""
    words, match = context.words, context.match
    waiting = (
        trade.waiting_for(match.started, context.seat) if match.playing and context.task in (None, *PHASES) else []
    )
    lines = [
        f"🤝 {words('offered', **trade.terms(trade.seen_by(deal, context.seat)))}"
        for deal in waiting
        if expert_offers.lapses_at_trade(match, deal)
    ]
    return [*lines, f"-# {words('deal-answer-there')} {words('deal-lapses-at-trade')}"] if lines else []


def _other_seat(context: ConsoleContext, deal: Offer) -> int:
    return deal.partner if deal.seat == context.seat else deal.seat


async def _answer_buttons(context: ConsoleContext, deal: Offer, mark: str) -> list[Button]:
    """Make an offer's row. `mark` tells it from another with the same seat on its page."""
    words = context.words
    whose = f"{words.seat(_other_seat(context, deal))} {mark}".strip()

    async def answer(kind: ActionKind, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        address = await context.action_address("do", Action(kind, {"offer": deal.id}))
        return Button(words("label-on-offer", action=words.name(f"action-{kind}"), whose=whose), address, style)

    if deal.seat == context.seat:
        return [await answer("withdraw")]
    if deal.accepted:
        return [await answer("decline")]
    label = words("label-on-offer", action=words("button-counter"), whose=whose)
    counter = Button(label, context.address("counter", deal.id))
    return [await answer("accept", ButtonStyle.success), counter, await answer("decline")]
