"""The form in which a whole offer is written: both sides, the promise, and whether face-down goods are shown."""

from collections import Counter

from discord import ButtonStyle

from cogs.console import flow
from cogs.console.context import ConsoleContext
from cogs.console.terms import read_sides
from cogs.core.modals import Modal, TextField, Tick, answers, show_modal
from cogs.core.request import Request
from cogs.core.screen import Button, Screen
from engine.effects.losses import losses
from engine.host.match import counters, play
from engine.model.actions import Action
from engine.model.messages import Refusal, Refused, cannot, no, require
from engine.model.state import Offer
from engine.rules import goods, trade
from render.text import actions
from render.text.player_text import without_controls

# Opening it


async def open_blank(request: Request, partner: str) -> None:
    await _open(ConsoleContext(request), int(partner), {})


async def open_counter(request: Request, offer: str) -> None:
    """Open the form on the terms of an offer, reversed."""
    context = ConsoleContext(request)
    deal = trade.seen_by(counters.waiting_offer(context.game, context.seat, offer), context.seat)
    written = {
        "give": actions.as_typed(context.labels, deal.want),
        "want": actions.as_typed(context.labels, map(goods.back, deal.give)),  # even a face that was shown
        "promise": _signed(context, deal),
    }
    await _open(context, deal.seat, written, offer)


def _signed(context: ConsoleContext, deal: Offer) -> str:
    """Put its author's name before a promise, or an "I will" would become the word of whoever sends it back."""
    promise, names = without_controls(deal.promise), [context.labels.name(each.civ) for each in context.game.players]
    signed = f"{names[deal.seat]}: {promise}"
    has_author = promise.startswith(tuple(f"{name}:" for name in names))
    return signed if promise and not has_author and len(signed) <= trade.MAX_PROMISE else promise


async def open_again(request: Request, partner: str, draft: str, countered: str = "") -> None:
    """Open the form as it was last sent. If the offer that it answered has gone, it is now an ordinary offer."""
    context = ConsoleContext(request)
    waiting = any(deal.id == countered for deal in trade.waiting_for(context.game, context.seat))
    await _open(context, int(partner), (await _draft(request, draft)).fields, countered if waiting else "")


async def _open(context: ConsoleContext, partner: int, written: dict[str, str], countered: str = "") -> None:
    context.match.require_running()
    require(context.choices.refusal(Action("offer", {"partner": str(partner)})))
    words, held = context.labels, goods.holdings(context.game, context.seat)
    lines = [
        words("form-you-have", items=_listed(context, held)),
        words("form-they-have", partner=partner, items=_listed(context, goods.public_holdings(context.game, partner))),
        *([words("form-declines")] if countered else []),
    ]
    about_promise = words("form-promise-copied" if countered and written.get("promise") else "form-promise-about")
    fields: list[TextField | Tick] = [
        TextField("give", words("form-give"), written.get("give", ""), words("form-give-example")),
        TextField("want", words("form-want"), written.get("want", ""), words("form-want-example")),
        TextField(
            "promise",
            words("form-promise"),
            written.get("promise", ""),
            description=about_promise,
            most=trade.MAX_PROMISE,
            long=True,
        ),
    ]
    if any(goods.back(good) != good for good in held):
        fields.append(Tick("show", words("form-show"), "show" in written, words("form-show-about")))
    title = words("form-counter-title" if countered else "deals-offer-to", partner=partner)
    await show_modal(context.request, Modal(title, context.address("terms", partner, countered), lines, fields))


def _listed(context: ConsoleContext, held: Counter[str]) -> str:
    return actions.as_typed(context.labels, held.elements()) or context.labels("list-empty")


# Sending it


async def on_terms(request: Request, partner: str, countered: str) -> None:
    """Make the offer that the form holds, unless it is refused or would lose something. Then it can be changed."""
    context, written = ConsoleContext(request), answers(request.interaction)
    try:
        action = _read(context, int(partner), written)
        warnings = losses(context.game, context.seat, action)
        if not warnings:
            await _send(context, context.ticket("offer"), action, countered)
            return
    except Refused as refused:
        await _show_refusal(context, refused.refusal, await _change_button(context, partner, written, countered))
        return
    words = context.words
    address = context.address("deal", context.ticket("offer"), await _keep(context, action), countered)
    buttons = [
        Button(words("button-go-ahead"), address, ButtonStyle.danger),
        await _change_button(context, partner, written, countered),
        Button(words("button-cancel"), context.address("deals")),
    ]
    lines = [f"**{actions.action(words, action)}**", *(f"⚠️ {words.say(warning)}" for warning in warnings)]
    await request.show(Screen(lines, [buttons]))


async def on_confirmed(request: Request, ticket: str, draft: str, countered: str) -> None:
    """Make an offer whose warnings its player has read."""
    await _send(ConsoleContext(request), ticket, await _draft(request, draft), countered)


def _read(context: ConsoleContext, partner: int, written: dict[str, str]) -> Action:
    """Read the form as a whole, legal offer, or refuse."""
    context.match.require_running()
    promise = {"promise": written["promise"]} if written.get("promise", "").strip() else {}
    sides = read_sides(context, partner, written.get("give", ""), written.get("want", ""), "show" in written)
    _require_enough(sides, "give", context.seat, goods.holdings(context.game, context.seat))
    _require_enough(sides, "want", partner, goods.public_holdings(context.game, partner))
    action = Action("offer", {"partner": str(partner), **promise, **sides})
    require(context.choices.refusal(action))
    return action


def _require_enough(fields: dict[str, str], side: str, owner: int, held: Counter[str]) -> None:
    """Refuse too large an amount, naming its good and its owner. The rule's own refusal gives only a range."""
    for n in range(1, trade.MAX_KINDS + 1):
        good, count = fields.get(f"{side}{n}", ""), int(fields.get(f"{side}{n}_count", 0))
        if 0 < held[good] < count:
            raise Refused(no("TRADE-4", "no-has-only", seat=owner, count=held[good], item=good))


async def _send(context: ConsoleContext, ticket: str, action: Action, countered: str) -> None:
    request = context.request
    if countered:
        await request.apply_as_player(counters.submit, context.seat, ticket, action, countered)
    else:
        await request.apply_as_player(play.submit, context.seat, ticket, action)
    await flow.wait_for_computers(request)
    await flow.open_console(request)


async def _show_refusal(context: ConsoleContext, refusal: Refusal, change: Button) -> None:
    words, request = context.words, context.request
    buttons = [change, request.why_button(refusal.rule), Button(words("button-cancel"), context.address("deals"))]
    await request.show(Screen([f"🚫 {words.say(refusal)}", words("form-not-sent")], [buttons]))


# Keeping what was written, since a modal cannot answer another


async def _change_button(context: ConsoleContext, partner: str, written: dict[str, str], countered: str) -> Button:
    address = context.address("reoffer", partner, await _keep(context, Action("offer", written)), countered)
    return Button(context.words("button-change-offer"), address, ButtonStyle.primary)


async def _keep(context: ConsoleContext, action: Action) -> str:
    return await context.request.host.store.keep_draft(context.request.hosted.id, context.game.round, action)


async def _draft(request: Request, key: str) -> Action:
    if action := await request.host.store.draft(request.hosted.id, key):
        return action
    raise Refused(cannot("no-stale"))
