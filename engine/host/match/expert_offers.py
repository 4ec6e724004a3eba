"""When an `expert` makes an offer to a person, and when that offer ends.

It offers as it ends City Management, so that people see the offer while they decide Movement and Research. Trade would
wait for an answer (OPEN-6), so an offer that has none by then lapses, and nobody is ever called for one.
"""

from engine.ai.agent import Seat
from engine.ai.expert import offers
from engine.ai.roster import EXPERTS
from engine.host.match.state import MadeOffer, Match
from engine.model.actions import Action
from engine.model.state import Offer

_OFFERS_KEPT = 20


def before_ending_part(match: Match, seat: int) -> Action | None:
    """Return the offer or the withdrawal that the seat's computer makes before it ends its part of a phase, if any."""
    game, control = match.started, match.controls[seat]
    if control.computer not in EXPERTS:
        return None
    # A rewind leaves this list alone, so a round that is played again brings no second offer.
    if game.phase != "city" or any(made.round >= game.round for made in control.offers_made):
        return offers.choose_withdrawal(Seat(game, seat))
    refused = [(made.round, made.deal) for made in control.offers_made if made.deal.id in match.refused_offers]
    return offers.choose_offer(Seat(game, seat), match.present, refused)


def note_made(match: Match, seat: int) -> None:
    """Remember the offer that the seat's computer has just made, if it is an expert."""
    game, control = match.started, match.controls[seat]
    if control.computer in EXPERTS:
        control.offers_made = [*control.offers_made, MadeOffer(game.round, game.offers[-1])][-_OFFERS_KEPT:]


def lapses_at_trade(match: Match, deal: Offer) -> bool:
    """Tell whether this is an expert's offer that has yet to be answered."""
    return not deal.accepted and match.controls[deal.seat].computer in EXPERTS


def overdue(match: Match) -> list[Offer]:
    """List the experts' offers that Trade would now wait for."""
    game = match.started
    return [deal for deal in game.offers if lapses_at_trade(match, deal)] if game.phase == "trade" else []
