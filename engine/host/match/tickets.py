"""Tickets: the part of a button's address that says which position the button was made for."""

from engine.host.match.preview import Preview, coming_start, preview, preview_research, preview_start
from engine.host.match.state import Match
from engine.model.kinds import ASIDES, DEALS, ActionKind
from engine.model.state import Game


def for_action(game: Game, seat: int, kind: ActionKind | None = None) -> str:
    """Return a ticket that is good for this step, until this seat next acts. Deals and asides belong to no step."""
    return f"{0 if kind in DEALS or kind in ASIDES else game.steps[-1].id}.{game.hands[seat].acts}"


def for_order(match: Match, seat: int, ahead: Preview) -> str:
    """Return a ticket that is good for this preview, until the seat's orders next change."""
    version = match.controls[seat].orders_version
    if ahead.of_start:
        return for_start(match, seat)
    if ahead.skipped_to:
        return f"r{ahead.game.round}.{version}"
    return f"p{ahead.game.round}{ahead.phase[0]}{ahead.index}.{version}"


def for_start(match: Match, seat: int) -> str:
    """Return a ticket for an order for the seat's coming Start of Turn."""
    return f"s{coming_start(match.started, seat).round}.{match.controls[seat].orders_version}"


def is_for_order(ticket: str) -> bool:
    return ticket.startswith(("p", "r", "s"))


def preview_for(match: Match, seat: int, ticket: str) -> Preview | None:
    """Return the present preview of the kind that a ticket was made on, or None if it was made on the real game."""
    if ticket.startswith("p"):
        return preview(match, seat, past_battle="b" not in ticket)
    return (
        (preview_start if ticket.startswith("s") else preview_research)(match, seat) if is_for_order(ticket) else None
    )
