"""Takes and logs the actions of people, computers and the host itself."""

from typing import Literal, NamedTuple, Self

from engine import referee
from engine.effects import windows
from engine.host.match import battle_plans, clocks, expert_offers, interrupts, orders, pace, scouts, seats, tickets
from engine.host.match.change import Change
from engine.host.match.preview import Preview
from engine.host.match.state import Click, LogItem, Moment, UndoPoint, Watch, battle_number
from engine.model.actions import Action
from engine.model.kinds import DEALS
from engine.model.messages import Event, Refused, cannot
from engine.model.state import Game, Offer
from engine.rules import trade

ANSWER_TIMES_KEPT = 30  # in each game
_REFUSED_OFFERS_KEPT = 100


class _Before(NamedTuple):
    """What is needed of a game to tell what an action did."""

    exposed: int
    offers: list[Offer]

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.exposed, list(game.offers))


def submit(change: Change, seat: int, shown_to: int, ticket: str, action: Action) -> None:
    """Take an action, or keep it as an order, if the ticket that was shown to a seat is this seat's and still good."""
    match, game = change.match, change.match.require_running()
    ahead = tickets.preview_for(match, seat, ticket)
    current = tickets.for_order(match, seat, ahead) if ahead else tickets.for_action(game, seat, action.kind)
    if seat != shown_to or ticket != current:
        raise Refused(cannot("no-stale"))
    if ahead:
        plan(change, seat, action, ahead)
    else:
        act(change, seat, action)


def pass_and_watch(change: Change, seat: int, ticket: str, watch: Watch) -> None:
    """Let the play that a ticket was made for pass, and note which of the next ones to ask the seat about."""
    control = change.match.controls[seat]
    earlier = interrupts.present_watch(change.match.started, control)
    submit(change, seat, seat, ticket, windows.PASS)
    # The choice for a phase does not cut short the same one for the round.
    if not (watch.phase and earlier and (earlier.what, earlier.phase) == (watch.what, None)):
        control.watch = watch


def act(change: Change, seat: int, action: Action) -> None:
    """Take a person's own action."""
    match = change.match
    game, control = match.require_running(), match.controls[seat]
    if action.kind in pace.BARBARIAN_KINDS and pace.plays_barbarians_for(match, seat):
        raise Refused(cannot("no-computer-plays-barbarians"))
    before, now, time_left = _Before.of(game), Moment.of(game), clocks.time_left(change)
    own_part = any(debt.seat == seat and debt.kind == game.phase for debt in referee.debts(game))
    in_battle = bool(game.battle)
    # An answer to a window leaves no point to go back to: the list of those would show who answered.
    answering = action.kind not in DEALS and windows.open_window(game)
    # Nor does an instruction to a face-down card, which is nobody else's business.
    if action.kind not in (*DEALS, "instruct") and not answering:
        change.keep_snapshot()
        own_points = [point for point in match.undo_points if point.seat == seat]
        match.undo_points = [*own_points, UndoPoint(seat, change.entry)]
    scouts.note_end_of_start(match, seat, action)
    events = referee.apply(game, seat, action)
    _note_visit(change, seat)
    match.last_click = None if answering else Click(seat, change.now)
    if own_part and action.kind != "instruct":
        control.acted_in, control.last_fired = now, None
        orders.drop_if_played(control, now, action)
    elif now.phase == "setup":
        orders.drop_if_played(control, now, action)
    if in_battle and action.kind in ("battle", "ability"):
        battle_plans.note_play_by_hand(match, seat)
    if own_part or (in_battle and action.kind not in DEALS):
        clocks.allow_next_action(change, seat)
    _record(change, LogItem(events, seat, action, "person", now.phase, time_left), before)


def plan(change: Change, seat: int, action: Action, ahead: Preview | None = None) -> None:
    """Keep a person's action as an order: their next one, or one for the position of a preview."""
    orders.add(change.match, seat, action, ahead)
    if action.kind == "battle":
        battle_plans.note_play_by_hand(change.match, seat)
    note_choice(change, seat)


def note_choice(change: Change, seat: int) -> None:
    """Note that the person has decided something ahead, and that the reply will show what follows."""
    _note_visit(change, seat)
    change.match.last_click = Click(seat, change.now)


def _note_visit(change: Change, seat: int) -> None:
    """Note that the person is here and how long they took, and drop the notices that they have been shown."""
    control, person = change.match.controls[seat], change.people[seat]
    if (call := control.call) and call.pinged_at is not None and not call.answered:
        call.answered = True
        person.answer_times = [*person.answer_times, round(change.now - call.pinged_at)][-ANSWER_TIMES_KEPT:]
    seats.mark_present(change, seat)
    control.last_seen_entry = change.entry
    if control.plan == "running":
        del control.notices[: control.notices_shown]
        control.notices_shown = len(control.notices)


def delegate_battle(change: Change, user: int, battle: int) -> None:
    """Have the computer fight the rest of a battle for this user. Refuse if that battle is over."""
    match, seat = change.match, change.seat_of(user)
    game = match.require_running()
    if not game.battle or battle_number(game) != battle:
        raise Refused(cannot("no-stale"))
    match.controls[seat].delegated_battle, match.last_click = battle, Click(seat, change.now)


def act_for(change: Change, seat: int, action: Action, by: Literal["computer", "host"] = "computer") -> None:
    """Take an action on a seat's behalf."""
    game = change.match.require_running()
    before = _Before.of(game)
    _record(change, LogItem(referee.apply(game, seat, action), seat, action, by), before)


def lapse_offer(change: Change, deal: Offer) -> None:
    """End an offer that nobody has answered, and tell its two seats."""
    match, game = change.match, change.match.started
    before = _Before.of(game)
    game.offers.remove(deal)
    parties = [deal.seat, deal.partner]
    lapsed = Event("offer-lapsed", {"seat": deal.seat, "partner": deal.partner, **trade.sides(deal)}, parties)
    for seat in parties:
        if not match.controls[seat].computer:
            match.controls[seat].notices.append(lapsed)
    _record(change, LogItem([lapsed, *referee.settle(game)]), before)


def play_automatic(change: Change) -> None:
    """Take and log every action that needs neither a person nor a computer."""
    game = change.match.started
    _lapse_expert_offers(change)
    before = _Before.of(game)
    for item in pace.automatic_actions(change.match, before_order=change.keep_snapshot):
        _record(change, item, before)
        _lapse_expert_offers(change)
        before = _Before.of(game)
    if any(debt.kind == "respond" or debt.kind == "consent" for debt in referee.debts(game)):
        change.match.undo_points = []  # the actor has learned that someone can answer


def _lapse_expert_offers(change: Change) -> None:
    for deal in expert_offers.overdue(change.match):
        lapse_offer(change, deal)


def _record(change: Change, item: LogItem, before: _Before) -> None:
    """Log an action, close undo if it must, and remember the offers that it has ended without a deal."""
    match, game = change.match, change.match.started
    if match.undo_points and (game.exposed != before.exposed or game.result or _closes_undo(item, match.undo_points)):
        match.undo_points = []
    standing = {deal.id for deal in game.offers}
    settled = [(event.args["seat"], event.args["partner"]) for event in item.events if event.key == "deal-settled"]
    gone = (deal for deal in before.offers if deal.id not in standing)
    if refused := [deal.id for deal in gone if (deal.seat, deal.partner) not in settled]:
        match.refused_offers = [*match.refused_offers, *refused][-_REFUSED_OFFERS_KEPT:]
    # News is shown from a seat's last action on, so an action on an open console would skip the answer to its offer.
    for event in item.events:
        if event.key == "offer-accepted" or event.key == "offer-declined":
            sender = match.controls[int(str(event.args["other"]))]
            sender.add_notices([] if sender.computer else [event])
    change.record(item)


def _closes_undo(item: LogItem, points: list[UndoPoint]) -> bool:
    """Tell whether this item shows something hidden to the seat that could undo, or plays on from its action."""
    seat, action = points[-1].seat, item.action
    if any(event.key == "battle-won" for event in item.events):
        return True  # the other side has shown that it had nothing more to add
    if not action or (item.seat == seat and item.by == "person") or action.kind == "instruct":
        return False
    if action.kind in DEALS:
        return action.fields.get("show") == "shown" and action.fields["partner"] == str(seat)
    if item.by == "host":
        # Another seat's forced step is taken from its hand. Its passes show nothing.
        passes = action.kind == "done" or action.kind == "pass"
        return item.seat != seat and (not passes or any(event.reveals for event in item.events))
    return True
