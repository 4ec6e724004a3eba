"""Tells people what they owe: pings, and the status message."""

from engine.effects import windows
from engine.host.match import clocks, pace, posts
from engine.host.match.change import Change
from engine.host.match.state import Call, Match, Moment, PublicDebt, StatusSnapshot
from engine.model.steps import Announced

STILL_LOOKING_SECONDS = 5.0
"""For this long after a click, its reply makes a ping needless."""


def running_window(match: Match) -> Announced | None:
    """Return the open window, or None if there is none or play is held."""
    return windows.open_window(match.started) if match.playing else None


def call_again(match: Match) -> None:
    """Have everyone who owes something pinged again. Their clocks run on."""
    if match.window:
        match.window.first_ping = None
    for control in match.controls:
        if control.call:
            control.call.told, control.call.pinged_at = "not_yet", None
        for offer in control.offer_clocks:
            offer.pinged_at = None


def tell_debts(change: Change) -> None:
    """Tell people whatever they owe and have not been told of."""
    match = change.match
    if not match.playing:
        return
    if match.window and match.window.first_ping is None:
        match.window.first_ping = match.last_ping + 1
        ping_window(change)
    waits, offers, repeat = [], [], True
    for seat, control in enumerate(match.controls):
        if not (call := control.call):
            continue
        shown = _reply_shows(change, seat, call)
        if call.told == "not_yet":
            call.told, call.first_ping = "by_reply" if shown else "by_ping", match.last_ping + 1
            if not shown:
                waits.append(PublicDebt(seat, call.kind, call.due))
                if not clocks.just_pinged(change, call.pinged_at):
                    call.pinged_at, repeat = change.now, False
        if untold := [offer for offer in control.offer_clocks if offer.pinged_at is None]:
            for offer in untold:
                offer.pinged_at = change.now
            offers += [] if shown else [seat]
    if waits or offers:
        change.outbox.append(posts.Ping(waits, "turn", change.next_ping(), offers, repeat=repeat and not offers))


def _reply_shows(change: Change, seat: int, call: Call) -> bool:
    """Tell whether the seat's own click is about to show it this call, within the part that it was playing."""
    match, game, click = change.match, change.match.started, change.match.last_click
    looking = bool(click and click.seat == seat and change.now - click.at < STILL_LOOKING_SECONDS)
    new_part = (call.kind == game.phase or call.kind == "orders") and match.controls[seat].acted_in != Moment.of(game)
    return looking and not new_part


def ping_window(change: Change) -> None:
    """Ping every seat that might answer, so that neither the ping nor its reminder names one that can."""
    match, interval, step = change.match, change.match.settings.reminders, running_window(change.match)
    assert match.window and step
    seats = pace.pinged_for(match, step)
    change.outbox.append(posts.WindowPing(seats, step.summary, match.window.due, change.next_ping()))
    quiet = (change.people[seat].preferences.quiet_seconds_left(change.wall + (interval or 0)) for seat in seats)
    match.window.remind_at = change.now + interval + max(quiet, default=0) if interval else None


def still_called(match: Match, ping: posts.Ping, seat: int) -> Call | None:
    """Return the seat's call if this ping, which may have waited for days, was made for it."""
    call = match.controls[seat].call
    return call if match.playing and call and call.first_ping <= ping.number else None


def window_still_open(match: Match, ping: posts.WindowPing) -> bool:
    return bool(match.playing and match.window and (match.window.first_ping or 0) <= ping.number)


def publicly_awaited(match: Match) -> set[int]:
    """Return the seats that the channel has been told it waits for: by the status, a window's ping or a ballot."""
    if match.over or not (snapshot := match.posted_status):
        return set()
    awaited = {debt.seat for debt in snapshot.waits}
    if window := running_window(match):
        awaited.update(pace.pinged_for(match, window))
    return awaited.union((match.vote and match.vote.awaited) or ())


def post_status(change: Change) -> None:
    """Post the status if it has changed, except while a computer thinks, when it would only flicker."""
    match, game = change.match, change.match.game
    if not game or (match.posted_status and pace.computer_turn(match)):
        return
    window = running_window(match)
    calls = [(debt.seat, match.controls[debt.seat].call) for debt in change.owed if debt.kind != "respond"]
    snapshot = StatusSnapshot(
        match.status,
        game.round,
        game.phase,
        [PublicDebt(seat, call.kind, call.due) for seat, call in calls if call],
        window.summary if window else None,
        match.window.due if window and match.window else None,
        [seat for seat, control in enumerate(match.controls) if control.absent],
        match.held_for_vote,
    )
    if snapshot != match.posted_status:
        match.posted_status = snapshot
        change.outbox.append(posts.Status(snapshot))
