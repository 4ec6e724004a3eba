"""The agreement of a game's players to show its secrets, once it is over."""

from engine.host.match import posts
from engine.host.match.change import Change, HostedMatch
from engine.host.match.state import LeftServer, Match, Reveal
from engine.model.messages import Refused, cannot


def is_granted(match: Match) -> bool:
    return bool(match.reveal and match.reveal.state == "granted")


def awaited(hosted: HostedMatch) -> list[int]:
    """List the seats that have yet to agree: all that a person held at the end, unless they have left the server."""
    match, reveal = hosted.match, hosted.match.reveal or Reveal()
    here = (seat for seat in hosted.holders.values() if not isinstance(match.controls[seat].presence, LeftServer))
    return sorted(seat for seat in here if seat not in (*reveal.agreed, *reveal.gone))


def agree(change: Change, seat: int, gone: list[int]) -> None:
    """Ask for the secrets to be shown, or agree to that. Only a game's first request pings."""
    match = _require_open(change)
    change.outbox.append(posts.RevealCall(pings=not match.reveal))
    earlier = match.reveal or Reveal()
    match.reveal = Reveal("asked", sorted({*earlier.agreed, seat}), sorted({*earlier.gone, *gone}))


def refuse(change: Change, seat: int) -> None:
    """End the request. Another begins with nobody agreed."""
    match = _require_open(change)
    if not match.reveal or match.reveal.state != "asked":
        raise Refused(cannot("no-vote-closed"))
    match.reveal = Reveal("refused")
    change.outbox.append(posts.RevealCall())


def _require_open(change: Change) -> Match:
    match = change.match
    if not match.over or not match.game:
        raise Refused(cannot("no-game-not-over"))
    if is_granted(match):
        raise Refused(cannot("no-vote-closed"))
    return match


def count(change: Change) -> None:
    """Grant the request once nobody is waited for."""
    reveal = change.match.reveal
    if reveal and reveal.state == "asked" and not awaited(change):
        reveal.state = "granted"
        change.outbox.append(posts.RevealCall())
