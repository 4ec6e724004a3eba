"""Tells whether an order still is what its player confirmed, and if not, what has changed."""

from random import Random

from engine import referee
from engine.ai.odds import odds
from engine.choices import Choices
from engine.host.match.state import PlannedOrder
from engine.model.actions import Action, split
from engine.model.messages import Message, Refusal, say
from engine.model.state import Game
from engine.rules import encounters, movement
from engine.rules.forms import Unanswered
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
    kinds = [figure.kind for figure in movement.under_way(game)] if group == movement.MOVING else split(group)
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
