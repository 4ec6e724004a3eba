"""Goes back to an earlier position: freely for one's own last action, and further after a vote."""

from engine import referee
from engine.host.match import clocks, orders, pace, posts
from engine.host.match.change import Change
from engine.host.match.history import Checkpoint
from engine.host.match.state import Click, Late, LogItem, Match, Moment, WithdrawnCall
from engine.model.messages import Event, Refused, cannot, say
from engine.model.state import Game, Offer


def free_entry(match: Match, seat: int) -> int | None:
    """Return the log entry that this seat can take back without a vote, if there is one."""
    last = match.undo_points[-1] if match.playing and match.undo_points else None
    return last.entry if last and last.seat == seat else None


def entry_to_undo(change: Change, user: int, expected: int | None) -> int | None:
    """Return the user's `free_entry`. Refuse if their button was made for another."""
    change.match.require_running()
    entry = free_entry(change.match, change.seat_of(user))
    if expected is not None and entry != expected:
        raise Refused(cannot("no-stale"))
    return entry


def undo(change: Change, seat: int, checkpoint: Checkpoint) -> None:
    """Take back the seat's last action."""
    match, control = change.match, change.match.controls[seat]
    match.undo_points.pop()
    _go_back(change, checkpoint, [seat])
    change.record(LogItem([Event("undone", {"seat": seat})], took_back=checkpoint.entry))
    control.last_seen_entry, match.last_click = change.entry, Click(seat, change.now)
    # The seat is here and thinking again, so its orders for this part may not play for it.
    if orders.due(control, match.started, match.started.phase):
        change.record(LogItem(orders.stop(match, seat, [say("orders-wait-after-undo")])))
    _play_on(change)


def rewind(change: Change, checkpoint: Checkpoint) -> None:
    """Go back to a checkpoint. Everyone's orders wait, since they were given on another position."""
    match, earlier = change.match, checkpoint.game
    match.undo_points = []
    for control in match.controls:
        control.acted_in, control.delegated_battle, control.battle_time, control.watch = None, 0, None, None
        control.battle_plan = control.waits_in = None
        if isinstance(control.presence, Late):
            control.presence = Late()
    _go_back(change, checkpoint, list(earlier.seats))
    rewound = Event("rewound", {"round": earlier.round, "phase": f"phase-{earlier.phase}"})
    change.log(LogItem([rewound], took_back=checkpoint.entry))
    change.post_board(rewound)
    for seat, control in enumerate(match.controls):
        # A notice is about a position that is gone.
        control.withdrawn_calls, control.notices, control.notices_shown = [], [], 0
        if control.orders:
            change.record(LogItem(orders.stop(match, seat, [say("orders-wait-after-undo")])))
    _play_on(change)


def _go_back(change: Change, checkpoint: Checkpoint, willing: list[int]) -> None:
    """Put an earlier game in place, at the wish of the `willing` seats.

    Chance goes back too, so the same draws come again; ids, tickets and instructions to cards do not.
    """
    match, game, earlier = change.match, change.match.started, checkpoint.game
    earlier.serial, earlier.offers = game.serial, _offers_after(match, earlier)
    for old, hand in zip(earlier.hands, game.hands, strict=True):
        old.acts = hand.acts + 1
        old.instructions |= {card: when for card, when in hand.instructions.items() if card in old.people}
    match.game, match.window, change.rewound_to = earlier, None, checkpoint.entry
    for control in match.controls:
        control.last_fired = None
    point = checkpoint.point
    match.controls[point.seat if point else willing[0]].acted_in = Moment.of(earlier)
    _resume_clocks(change, Moment.of(game), point.item.time_left if point else {}, willing)


def _offers_after(match: Match, earlier: Game) -> list[Offer]:
    """Return the offers that stand now, with the earlier ones that have been settled since, whose goods go back."""
    standing = match.started.offers
    ended = {*match.refused_offers, *(deal.id for deal in standing)}
    open_pairs = [(deal.seat, deal.partner) for deal in standing if not deal.accepted]
    settled = (deal for deal in earlier.offers if deal.id not in ended)
    return [*(deal for deal in settled if deal.accepted or (deal.seat, deal.partner) not in open_pairs), *standing]


def _resume_clocks(change: Change, left_behind: Moment, time_left: dict[int, float], willing: list[int]) -> None:
    """Withdraw the calls that are no longer true, and make the earlier ones again with the time that they had."""
    match, left_now = change.match, clocks.time_left(change)
    debts = {debt.seat: debt for debt in referee.debts(match.started) if not pace.computer_for(match, debt)}
    for seat, control in enumerate(match.controls):
        debt, call = debts.get(seat), control.call
        if not (debt and clocks.call_for(control, debt)):
            if call and call.kind != "orders":
                seconds = left_now.get(seat) if seat in willing else None
                control.withdrawn_calls.append(WithdrawnCall(left_behind, call.kind, seconds, call.pinged_at))
                control.call = None
            if debt and debt.kind != "respond":
                control.call = clocks.new_call(change, debt, time_left.get(seat))
        if seat in willing:
            clocks.raise_once_a_phase(change, control)
    change.outbox.append(posts.TakenBack())


def _play_on(change: Change) -> None:
    """Let the restored game go on if all that it waited for was an offer that is gone."""
    game = change.match.started
    if game.phase == "trade" and (events := referee.settle(game)):
        change.match.undo_points = []
        change.record(LogItem(events))
