"""Actions by people and computers, and taking them back."""

import msgspec

from engine import referee
from engine.effects import windows
from engine.host.match import orders, pace, seats
from engine.host.match.change import Change
from engine.host.match.preview import Preview
from engine.host.match.state import Match, Played, Rewind, battle_number, moment
from engine.model.actions import Action
from engine.model.kinds import DEALS
from engine.model.messages import Refused, cannot
from engine.model.state import Game

GRACE = 15 * 60  # seconds after an action in which no computer takes the turn out of a player's hands


def ticket(game: Game, seat: int, kind: str = "") -> str:
    """What a button is good for: this step, until this seat next acts. Deals belong to no step."""
    return f"{0 if kind in DEALS else game.steps[-1].id}.{game.hands[seat].acts}"


def planning_ticket(match: Match, seat: int, ahead: Preview) -> str:
    return f"p{ahead.game.round}{ahead.phase[0]}{len(ahead.orders)}.{match.chairs[seat].plans}"


def act(change: Change, seat: int, action: Action) -> None:
    """A person's own action."""
    match = change.match
    game, chair = match.require_running(), match.chairs[seat]
    if action.kind in ("battle", "arm_barbarians") and pace.plays_barbarians_for(match, seat):
        raise Refused(cannot("no-computer-plays-barbarians"))
    before, exposed, now = (game.round, msgspec.json.encode(game)), game.exposed, moment(game)
    own_part = any(debt.seat == seat and debt.kind == game.phase for debt in referee.debts(game))
    answering = bool(windows.open_window(game))
    events = referee.apply(game, seat, action)
    seats.welcome_back(change, seat)
    chair.acted_at, chair.seen, match.last_actor = change.now, change.entry, seat
    if own_part:
        chair.acted_in = now
        if chair.clock and chair.clock.due:
            chair.clock.due = max(chair.clock.due, change.now + GRACE)
    # An answer to a window leaves no point to go back to: the list of those would show who answered.
    if action.kind not in DEALS and not answering:
        change.before = before
        match.undoable = [*(point for point in match.undoable if point[0] == seat), (seat, change.entry)]
    note(change, Played(events, seat, action, "person"), exposed)


def plan(change: Change, seat: int, action: Action) -> None:
    orders.plan(change.match, seat, action)
    seats.welcome_back(change, seat)
    chair = change.match.chairs[seat]
    chair.seen, chair.pinged = change.entry, False  # the ping for orders is answered; the turn itself gets its own


def delegate(change: Change, seat: int) -> None:
    """Have the computer fight the rest of this battle."""
    chair = change.match.chairs[seat]
    chair.delegated, chair.acted_at, change.match.last_actor = battle_number(change.match.started), change.now, seat


def act_for(change: Change, seat: int, action: Action) -> None:
    """A computer's action."""
    game = change.match.require_running()
    exposed = game.exposed
    note(change, Played(referee.apply(game, seat, action), seat, action, "computer"), exposed)


def carry_on(change: Change) -> None:
    game = change.match.started
    exposed = game.exposed
    for played in pace.carry_on(change.match):
        note(change, played, exposed)
    if any(debt.kind in ("respond", "consent") for debt in referee.debts(game)):
        change.match.undoable = []  # the actor has learned that someone can answer


def note(change: Change, played: Played, exposed: int) -> None:
    """Record it, and close undo if something was revealed or another seat has built on it."""
    match, game = change.match, change.match.started
    built_on = played.by in ("order", "computer") and played.action and played.action.kind not in DEALS
    if game.exposed != exposed or built_on or game.result:
        match.undoable = []
    change.record(played)
    if game.exposed != exposed and match.vote and isinstance(match.vote.motion, Rewind):
        change.close_vote()  # its ballot no longer tells all that has been seen


def undo_point(match: Match, seat: int) -> int | None:
    """The log entry that this seat can take back for free."""
    return (
        match.undoable[-1][1]
        if match.status == "running" and match.undoable and match.undoable[-1][0] == seat
        else None
    )


def undo(change: Change, seat: int, earlier: Game) -> None:
    match = change.match
    earlier.offers = match.require_running().offers  # drafted apart from the turn, so they stay as they are
    restore(change, earlier, match.undoable.pop()[1])
    chair = match.chairs[seat]
    # The seat is here and thinking again: neither an automatic pass nor its old orders may play for it.
    chair.acted_in, chair.acted_at, chair.seen, match.last_actor = moment(earlier), change.now, change.entry, seat
    orders.drop(chair, earlier, earlier.phase)
    change.tell("undone", seat=seat)


def restore(change: Change, earlier: Game, entry: int) -> None:
    """Go back to before a log entry. Chance goes back too, so the same draws come again; ids do not."""
    game = change.match.started
    earlier.serial = game.serial
    for old, hand in zip(earlier.hands, game.hands, strict=True):
        old.acts = hand.acts + 1
    change.match.game, change.rewound_to = earlier, entry
