"""Answers an offer with another."""

from engine.host.match import play
from engine.host.match.change import Change
from engine.model.actions import Action
from engine.model.messages import Refused, no
from engine.model.state import Game, Offer
from engine.rules import trade


def waiting_offer(game: Game, seat: int, offer: str) -> Offer:
    """Return the offer with this id that the seat has yet to answer, or refuse."""
    if deal := next((deal for deal in trade.waiting_for(game, seat) if deal.id == offer), None):
        return deal
    raise Refused(no("OPEN-6", "no-such-offer"))


def submit(change: Change, seat: int, shown_to: int, ticket: str, action: Action, countered: str) -> None:
    """Make an offer, as `play.submit` does, and decline the one that it answers."""
    waiting_offer(change.match.started, seat, countered)
    # The new one comes first: without the old one, the Trade phase might have nothing left to wait for.
    play.submit(change, seat, shown_to, ticket, action)
    play.act_for(change, seat, Action("decline", {"offer": countered}), by="host")
