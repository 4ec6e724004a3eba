"""Tickets: the part of a button's address that says which position the button was made for."""

from engine.host.match.preview import Preview, preview
from engine.host.match.state import Match
from engine.model.kinds import DEALS, ActionKind
from engine.model.state import Game


def for_action(game: Game, seat: int, kind: ActionKind | None = None) -> str:
    """Return a ticket that is good for this step, until this seat next acts. Deals belong to no step."""
    return f"{0 if kind in DEALS else game.steps[-1].id}.{game.hands[seat].acts}"


def for_order(match: Match, seat: int, ahead: Preview) -> str:
    """Return a ticket that is good for this preview, until the seat's orders next change."""
    return f"p{ahead.game.round}{ahead.phase[0]}{len(ahead.orders)}.{match.controls[seat].orders_version}"


def is_for_order(ticket: str) -> bool:
    return ticket.startswith("p")


def is_current(match: Match, seat: int, ticket: str, kind: ActionKind) -> bool:
    if not is_for_order(ticket):
        return ticket == for_action(match.started, seat, kind)
    ahead = preview(match, seat)
    return bool(ahead and ticket == for_order(match, seat, ahead))
