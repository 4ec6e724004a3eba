"""Collecting trade, and deals. A deal can be offered and accepted at any time; it settles in the Trade phase."""

from collections import Counter
from functools import partial
from hashlib import blake2s

from engine.model.messages import Message, Refusal, Refused, Value, cannot, no, say
from engine.model.state import NONE, Game, Offer
from engine.rules import goods, yields
from engine.rules.forms import Deed, Form

MAX_PROMISE = 200
MAX_KINDS = 8  # of goods on one side of a deal
MAX_OFFERS = 10  # that one seat has made and that are yet to settle, accepted or not
_GONE = no("OPEN-6", "no-such-offer")


def collect(game: Game) -> None:
    """Give every seat its trade for the turn."""
    for seat in game.order():
        amount = yields.trade(game, seat)
        goods.gain_trade(game, seat, amount)
        game.tell("trade-collected", seat=seat, amount=amount, total=game.players[seat].trade)


def _pick_goods(form: Form, side: str, owner: int, held: Counter[str], required: bool) -> list[str]:
    """Ask for one side of a deal, in the fields give1, give1_count, give2... (or want1...) until one is NONE."""

    def why(good: str) -> Refusal:
        if goods.is_good(good):
            return no("TRADE-4", "no-does-not-hold", seat=owner, item=good)
        return no("TRADE-5", "no-not-tradable")

    def check(good: str) -> Refusal | None:
        return no("TRADE-7", "no-empty-deal") if good == NONE and required and not picked else None

    def label(good: str) -> Message | None:
        return say("label-no-more", count=len(picked)) if good == NONE else None

    picked: list[str] = []
    left = list(held)
    for n in range(1, MAX_KINDS + 1):
        good = form.pick(
            f"{side}{n}",
            [NONE, *left],
            "TRADE-5",
            check,
            why=why,
            note=lambda good: say("note-held", count=held[good]),
            label=label,
        )
        if good == NONE:
            break
        picked += [good] * form.number(f"{side}{n}_count", held[good], "TRADE-4")
        left.remove(good)
    return picked


def _offer_id(game: Game, seat: int) -> str:
    # Hashed, because a seat's count of actions includes its secret answers to windows.
    digest = blake2s(f"{game.seed}/offer/{seat}/{game.hands[seat].acts}".encode(), digest_size=4)
    return f"{seat}-{digest.hexdigest()}"


def open_offer(game: Game, seat: int, partner: int) -> Offer | None:
    """Return the seat's offer that this partner has yet to answer. A new one replaces it."""
    return next((deal for deal in waiting_for(game, partner) if deal.seat == seat), None)


def _check_room_for_offer(game: Game, seat: int, partner: int) -> Refusal | None:
    full = len(game.offers) >= MAX_OFFERS and sum(deal.seat == seat for deal in game.offers) >= MAX_OFFERS
    return cannot("no-too-many-offers", most=MAX_OFFERS) if full and not open_offer(game, seat, partner) else None


def offer(game: Game, seat: int, form: Form) -> Deed:
    if game.phase == "setup":
        raise Refused(no("TRADE-7", "no-deals-in-setup"))
    partner = form.seat("partner", game.rivals(seat), "OPEN-6", partial(_check_room_for_offer, game, seat))
    if len(promise := " ".join(form.optional("promise").split())) > MAX_PROMISE:
        raise Refused(cannot("no-promise-too-long", most=MAX_PROMISE))
    give = _pick_goods(form, "give", seat, form.once(seat, lambda: goods.holdings(game, seat)), required=False)
    face_down = any(goods.back(good) != good for good in set(give))
    shown = face_down and form.pick("show", ["shown", "unseen"], "OPEN-6") == "shown"
    theirs = form.once(partner, lambda: goods.public_holdings(game, partner))
    want = _pick_goods(form, "want", partner, theirs, required=not give and not promise)
    deal = Offer(_offer_id(game, seat), seat, partner, give, want, promise, shown)

    def deed() -> None:
        # A new offer to the same partner replaces the old one, under a new id: nobody accepts terms unseen.
        if earlier := open_offer(game, seat, partner):
            game.offers.remove(earlier)
        game.offers.append(deal)
        for party in (seat, partner):
            game.whisper([party], "offered", **terms(seen_by(deal, party)))

    return deed


def seen_by(deal: Offer, seat: int) -> Offer:
    """Return the deal as this seat may see it, with the other seat's face-down goods by their backs unless shown."""
    give = deal.give if seat == deal.seat or deal.shown else goods.backs(deal.give)
    want = deal.want if seat == deal.partner else goods.backs(deal.want)
    return Offer(deal.id, deal.seat, deal.partner, give, want, deal.promise, deal.shown, deal.accepted)


def terms(deal: Offer) -> dict[str, Value]:
    """Return the deal as the arguments of a message."""
    promise: dict[str, Value] = {"text": deal.promise, "promised": int(bool(deal.promise))}
    return {"seat": deal.seat, "partner": deal.partner, "give": deal.give, "want": deal.want, **promise}


def sides(deal: Offer) -> dict[str, Value]:
    """Return the goods of a deal as arguments for both its seats to read, so with face-down ones by their backs."""
    return {"give": goods.backs(deal.give), "want": goods.backs(deal.want)}


def waiting_for(game: Game, seat: int) -> list[Offer]:
    """Return the offers that this seat has yet to answer."""
    return [deal for deal in game.offers if deal.partner == seat and not deal.accepted]


def _pick_offer(seat: int, deals: list[Offer], form: Form) -> Offer:
    by_id = {deal.id: deal for deal in deals}

    def label(name: str) -> Message:
        return say("label-offer", **terms(seen_by(by_id[name], seat)))

    return by_id[form.pick("offer", list(by_id), "OPEN-6", why=lambda _: _GONE, empty=_GONE, label=label)]


def _with_amounts(listed: list[str]) -> list[str]:
    """Write the trade and culture among some goods as amounts, so that a single point is told with its number."""
    amounts = [f"{listed.count(good)} {good}" for good in goods.COUNTED if good in listed]
    return [*amounts, *(good for good in listed if good not in goods.COUNTED)]


def accept(game: Game, seat: int, form: Form) -> Deed:
    deal = _pick_offer(seat, waiting_for(game, seat), form)
    left = goods.holdings(game, seat)
    paid = []
    for n, back in enumerate(deal.want, start=1):
        if not (alike := [good for good, count in left.items() if count > 0 and goods.back(good) == back]):
            raise Refused(no("OPEN-6", "no-cannot-cover", items=_with_amounts(deal.want)))
        good = form.pick(f"good{n}", alike, "OPEN-6") if back in goods.BACKS else back
        left[good] -= 1
        paid.append(good)

    def deed() -> None:
        deal.want, deal.accepted = paid, True
        if game.phase != "trade":
            game.whisper([deal.seat, seat], "offer-accepted", seat=seat, other=deal.seat, **sides(deal))

    return deed


def turn_down(game: Game, seat: int, deal: Offer) -> None:
    game.offers.remove(deal)
    game.whisper([deal.seat, deal.partner], "offer-declined", seat=seat, other=deal.seat, **sides(deal))


def decline(game: Game, seat: int, form: Form) -> Deed:
    deal = _pick_offer(seat, [deal for deal in game.offers if deal.partner == seat], form)
    return lambda: turn_down(game, seat, deal)


def withdraw(game: Game, seat: int, form: Form) -> Deed:
    deal = _pick_offer(seat, [deal for deal in game.offers if deal.seat == seat], form)

    def deed() -> None:
        game.offers.remove(deal)
        game.whisper([seat, deal.partner], "offer-withdrawn", seat=seat, other=deal.partner, **sides(deal))

    return deed


def settle(game: Game, deal: Offer) -> None:
    """Exchange the goods, if both seats still hold them (OPEN-6).

    Both lots leave before either arrives, so that a full trade dial loses nothing.
    """
    game.offers.remove(deal)
    lots = [(deal.seat, deal.partner, deal.give), (deal.partner, deal.seat, deal.want)]
    if any(Counter(given) - goods.holdings(game, giver) for giver, _, given in lots):
        game.whisper([deal.seat, deal.partner], "deal-failed", seat=deal.seat, partner=deal.partner, **sides(deal))
        return
    game.exposed += 1
    for giver, _, given in lots:
        for good in given:
            goods.take(game, giver, good)
    game.tell("deal-settled", seat=deal.seat, partner=deal.partner, **sides(deal))
    for _, taker, given in lots:
        for good in given:
            goods.give(game, taker, good)
        if faces := [good for good in given if goods.back(good) != good]:
            game.reveal_to([taker], "received", items=faces)
