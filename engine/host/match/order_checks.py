"""Tells whether an order still is what its player confirmed, and if not, what has changed."""

from random import Random

from engine import referee
from engine.ai.odds import odds
from engine.choices import Choices
from engine.host.match.state import GO_ON, PlannedOrder
from engine.model.actions import Action
from engine.model.geometry import Square, steps_apart
from engine.model.messages import Message, Refusal, say
from engine.model.state import Game
from engine.rules import board, encounters, movement
from engine.rules.forms import Unanswered
from engine.rules.routes import Walker
from engine.views import view_of

WORSE_ODDS = 15  # points by which an attack's odds fall before it waits for its player


def encounter(game: Game, seat: int, action: Action) -> Message | None:
    """Describe what an attack would meet, or return None if the action is no attack."""
    square = action.fields.get("attack")
    return encounters.note(game, seat, square) if square else None


def attack_odds(game: Game, seat: int, action: Action) -> float | None:
    """Return the chance to win a whole action's attack, from the seat's view, or None if it gives no battle."""
    if not (square := action.fields.get("attack")):
        return None
    group = action.fields.get("figures", "army")
    kinds = movement.kinds_named(game, group)
    # Always the same seed, so that only a change of position changes the answer.
    chance = odds(view_of(game, seat), square, kinds.count("army"), Random(square), action.fields.get("origin"))
    return chance.win if chance else None


def worse_odds(game: Game, seat: int, order: PlannedOrder) -> Message | None:
    """Say how far an attack's odds have fallen since it was confirmed, if that is far enough for it to wait."""
    if order.odds is None or (chance := attack_odds(game, seat, order.action)) is None:
        return None
    before, now = round(100 * order.odds), round(100 * chance)
    fallen = say("order-odds-fell", square=order.action.fields["attack"], before=before, now=now)
    return fallen if before - now >= WORSE_ODDS else None


def present_action(game: Game, seat: int, order: PlannedOrder) -> Action | None:
    """Return the order's action for where its scout stands now, or None if that scout is gone."""
    if order.scout is None:
        return order.action
    scout = next((figure for figure in game.players[seat].figures if figure.id == order.scout), None)
    return order.action.with_("square", scout.square) if scout else None


def why_not(game: Game, seat: int, order: PlannedOrder, action: Action) -> list[Message]:
    """Say why an order cannot be played as it was given. The list is empty if it can."""
    outcome = referee.chooser(game, seat, action.kind).run(action.fields)
    if callable(outcome) and encounter(game, seat, action) == order.expected_encounter:
        return []
    choices = Choices(game, seat)
    unconfirmed = Action(action.kind, {name: value for name, value in action.fields.items() if not _confirms(name)})
    if refusal := choices.refusal(unconfirmed):
        return [refusal]
    asked = outcome.field if isinstance(outcome, Unanswered) else ""
    square = action.fields.get("attack") or action.fields.get("to") or action.fields.get("square")
    if square and (asked.startswith("attack") or encounter(game, seat, action) != order.expected_encounter):
        note = encounters.note(game, seat, square)
        return [say("order-target-changed", square=square), note] if note else [say("order-target-gone", square=square)]
    if asked == "rush" or "rush" in action.fields:
        return [say("order-price-changed", city=action.fields["city"])]
    return [outcome if isinstance(outcome, Refusal) else say("order-needs-choice")]


def _confirms(field: str) -> bool:
    return field.startswith(("attack", "rush"))


def fallback(game: Game, seat: int, order: PlannedOrder) -> Action | None:
    """Return what stands in for an order that no longer fits: `GO_ON`, or a second choice that is still good."""
    instead = order.answers.get("fallback")
    if not instead or instead == GO_ON:
        return instead
    # An attack is whole only with the field that confirms it, and no fallback has that.
    return instead if callable(referee.chooser(game, seat, instead.kind).run(instead.fields)) else None


def threats(game: Game, seat: int, action: Action) -> dict[int, tuple[int, Square]] | None:
    """Find the enemy armies that one move would bring to a figure that is to move, or to the city that it guards.

    They are given by id, with their seats and squares. None: the action is no move.
    """
    if action.kind != "move":
        return None
    origin = action.fields["origin"]
    around = board.city_around(game, origin)
    targets = [origin, *([around[1].square] if around and around[0] == seat else [])]
    found: dict[int, tuple[int, Square]] = {}
    for rival in game.rivals(seat):
        speed = movement.speed_of(game, rival, ["army"])
        for army in game.players[rival].figures:
            if army.kind == "army" and any(steps_apart(army.square, target) <= speed for target in targets):
                reach = Walker(game, rival, [army]).paths(army.square, speed)
                found |= {army.id: (rival, army.square)} if any(target in reach for target in targets) else {}
    return found


def new_threat(game: Game, seat: int, order: PlannedOrder) -> Message | None:
    """Name an enemy army that has come in reach since a move was confirmed."""
    if order.threats is None:
        return None
    for army, (rival, square) in (threats(game, seat, order.action) or {}).items():
        if army not in order.threats:
            return say("order-threatened", other=rival, square=square, origin=order.action.fields["origin"])
    return None
