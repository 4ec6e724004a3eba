"""Tells people what they owe: pings, and the status message."""

from math import inf
from typing import Literal

from engine.effects import windows
from engine.host.match import clocks, pace, posts
from engine.host.match.change import Change
from engine.host.match.state import HOUR, MINUTE, Call, Match, Moment, OfferPings, PublicDebt, StatusSnapshot
from engine.model.state import Game, Offer
from engine.model.steps import Announced, Together
from engine.rules import trade

STILL_LOOKING_SECONDS = 5.0
"""For this long after a click, its reply shows what follows from it."""
AT_CONSOLE_SECONDS = 2 * MINUTE
"""For this long after a click, a person is taken to be at the console, and is not pinged for their turn."""


def running_window(match: Match) -> Announced | None:
    """Return the open window, or None if there is none or play is held."""
    return windows.open_window(match.started) if match.playing else None


def may_answer_now(match: Match) -> list[int]:
    """List the people who, as far as the table can tell, might answer the open window."""
    return pace.pinged_for(match, window) if (window := running_window(match)) else []


def call_again(change: Change) -> None:
    """Have everyone who owes something pinged again. Their clocks run on."""
    match = change.match
    if match.window:
        match.window.first_ping = None
    for control in match.controls:
        if control.call:
            control.call.ping_at, control.call.pinged_at = change.now, None


def tell_debts(change: Change) -> None:
    """Tell people whatever they owe and have not been told of."""
    match = change.match
    if not match.playing:
        return
    if match.window and match.window.first_ping is None:
        match.window.first_ping = match.last_ping + 1
        ping_window(change)
    waits, silent, repeat = [], [], True
    for seat, control in enumerate(match.controls):
        if not (call := control.call):
            continue
        if call.told == "not_yet" and _begin_call(change, seat, call):
            waits.append(PublicDebt(seat, call.kind, call.due))
            silent.append(seat)
        elif _take_ping(change, seat, call):
            waits.append(PublicDebt(seat, call.kind, call.due))
            if not clocks.just_pinged(change, call.pinged_at):
                call.pinged_at, repeat = change.now, False
    if waits:
        change.outbox.append(posts.Ping(waits, "turn", change.next_ping(), silent, repeat=repeat))
    for seat in match.started.seats:
        _ping_for_offers(change, seat)


def _begin_call(change: Change, seat: int, call: Call) -> bool:
    """Decide when a new call pings. Tell whether the channel should hear of it now, although its ping has to wait."""
    match, game, click = change.match, change.match.started, change.match.last_click
    call.first_ping, call.ping_at = match.last_ping + 1, change.now
    if seat in change.may_have_answered:
        # Only a holder has just clicked, so the channel must show the same whether or not this seat has.
        wait = AT_CONSOLE_SECONDS
    elif click and click.seat == seat and change.now - click.at < STILL_LOOKING_SECONDS:
        # What comes up within the part that the seat is playing is no news to anyone.
        in_own_part = match.controls[seat].acted_in == Moment.of(game)
        # Orders for the rest of it can wait: the seat is called when its part goes on.
        call.ping_at = None if in_own_part and call.kind == "orders" else click.at + AT_CONSOLE_SECONDS
        _note_told(change, seat, "by_reply")
        return (call.kind == game.phase or call.kind == "orders") and not in_own_part
    elif seat in change.console_clicks:
        wait = change.console_clicks[seat] + AT_CONSOLE_SECONDS - change.now
    elif _follows_a_computer(match, call):
        clocks.postpone(change, call)
        return False
    else:
        wait = 0
    if wait := max(wait, _wait_if_called_back(change, seat)):
        call.ping_at = change.now + wait
        clocks.postpone(change, call)
    return bool(wait)


def _follows_a_computer(match: Match, call: Call) -> bool:
    """Tell whether a call is for orders while a computer moves, which may bring the seat's real turn in a moment."""
    return call.kind == "orders" and bool(pace.computer_turn(match))


def _wait_if_called_back(change: Change, seat: int) -> float:
    """Return for how long a ping waits if only offers call the seat back to Trade, which it has ended.

    The phase waits for the answer (OPEN-6), so even a sender's second offer has to ping in the end.
    """
    match, game, pings = change.match, change.match.started, change.match.controls[seat].offer_pings
    if game.phase != "trade" or not isinstance(step := game.steps[-1], Together) or seat not in step.done:
        return 0
    again = pings.moment == Moment.of(game) and all(
        deal.seat in pings.senders for deal in trade.waiting_for(game, seat)
    )
    pause = min(HOUR, clocks.answer_time(match.settings.deadline or inf)) if again else 0
    return pause + change.people[seat].preferences.quiet_seconds_left(change.wall + pause)


def _take_ping(change: Change, seat: int, call: Call) -> bool:
    """Tell whether the call is to ping now. If its person is still at the console, it waits on."""
    if call.ping_at is None or call.ping_at > change.now or _follows_a_computer(change.match, call):
        return False
    if seat in change.console_clicks:
        call.ping_at = change.console_clicks[seat] + AT_CONSOLE_SECONDS
        return False
    call.ping_at = None
    _note_told(change, seat, "by_ping")
    if (control := change.match.controls[seat]).offer_clocks:
        _note_senders(change.match.started, control.offer_pings, trade.waiting_for(change.match.started, seat))
    return True


def _note_senders(game: Game, pings: OfferPings, offers: list[Offer]) -> None:
    """Remember whose offers a seat has been pinged for in this phase."""
    earlier = pings.senders if pings.moment == Moment.of(game) else []
    pings.moment, pings.senders = Moment.of(game), sorted({*earlier, *(deal.seat for deal in offers)})


def _note_told(change: Change, seat: int, how: Literal["by_reply", "by_ping"]) -> None:
    """Note that a seat is being shown its call with the offers that it has to answer, and start their clocks."""
    control = change.match.controls[seat]
    assert control.call
    if control.call.told == "postponed":
        clocks.start_postponed(change, control.call)
    control.call.told = how
    control.offer_pings.known += [clock.offer for clock in control.offer_clocks]
    clocks.start_offers(change, seat)


def has_untold(match: Match, seat: int) -> bool:
    """Tell whether a reply to this seat would be the first to show something that it owes."""
    control = match.controls[seat]
    untold = control.call and (control.call.told == "postponed" or not all(each.told for each in control.offer_clocks))
    return bool(untold and match.playing)


def note_reply(change: Change, seat: int) -> None:
    """Start the clocks of what a reply is about to show a seat."""
    if has_untold(change.match, seat):
        _note_told(change, seat, "by_reply")


def _ping_for_offers(change: Change, seat: int) -> None:
    """Ping a seat for people's new offers: once a phase for each sender, and not in its quiet hours."""
    match, game, control = change.match, change.match.started, change.match.controls[seat]
    pings, waiting = control.offer_pings, trade.waiting_for(game, seat) if control.present else []
    if pings.moment != Moment.of(game):
        pings.moment, pings.senders = None, []
    # In Trade a call that has yet to be told will name the offers itself.
    left_to_call = control.offer_clocks and control.call and control.call.told == "postponed"
    new = [
        deal
        for deal in waiting
        if deal.id not in pings.known and deal.seat not in pings.senders and deal.seat in match.present
    ]
    quiet = change.people[seat].preferences.quiet_seconds_left(change.wall) if new else 0
    pings.at = change.now + quiet if quiet else None
    if quiet or left_to_call:
        return
    pings.known = [deal.id for deal in waiting]
    if new:
        _note_senders(game, pings, new)
        clocks.start_offers(change, seat)
        change.outbox.append(posts.OfferPing(seat))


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
    return awaited.union(may_answer_now(match), (match.vote and match.vote.awaited) or ())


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
        match.last_board,
    )
    if snapshot != match.posted_status:
        match.posted_status = snapshot
        change.outbox.append(posts.Status(snapshot))
