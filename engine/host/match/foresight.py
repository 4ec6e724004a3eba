"""Finds the choices that an order will lead to, so that its player can make them now. answers.py plays them.

All of it is worked out on the seat's preview, so no question and no suggestion rests on a secret or on a real draw.
"""

from collections.abc import Iterator

from engine.ai import suggestions
from engine.ai.agent import Seat
from engine.choices import Choices
from engine.host.match.preview import Preview, play_on
from engine.host.match.state import GO_ON, EarlyQuestion, Match, PlannedOrder
from engine.model.actions import Action, split
from engine.model.catalogue import CULTURE_DECKS, TRACK, WONDERS
from engine.model.geometry import steps_apart
from engine.model.state import NONE, Game
from engine.model.steps import Decision
from engine.rules import board, movement, spoils

MAX_OPTIONS = 24  # what one menu holds
_SCARCE = 2  # tokens in the market
BY_JUDGEMENT = Action("battle")
"""The early answer that leaves a village's battle to the computer."""
BEST_LOOT = Action("loot")


def questions(match: Match, seat: int, order: PlannedOrder, ahead: Preview) -> list[EarlyQuestion]:
    """List what can be settled along with an order. The preview is of where it is played, and is used up."""
    game, action = ahead.game, order.action
    if order.phase == "battle" or order.phase == "setup":
        return []
    found = [fallback_question(game, seat, action)] if _is_at_risk(match, seat, order) else []
    found += _encounter_questions(match, seat, game, action)
    if action.kind == "explore" and _has_points_after(game, seat, action):
        found.append(EarlyQuestion("tile", [_step_onto_tile(action), GO_ON]))
    unseen = ahead.unseen_cards

    def note(step: Decision) -> None:
        declined = step.kind == "switch_policy" and match.controls[seat].keeps_policies
        options = [] if declined else _decision_options(game, seat, step)
        if options and all(question.topic != step.kind for question in found):
            found.append(EarlyQuestion(step.kind, options))

    draws = action.kind == "culture" and TRACK[int(action.fields["space"]) - 1].reward in CULTURE_DECKS
    play_on(ahead, seat, action, note)
    if draws or ahead.unseen_cards > unseen:
        # Asked once for a part, since several spaces of the culture track often come together.
        if any("card" in each.answers for each in match.controls[seat].orders if each.moment == order.moment):
            order.answers["card"] = GO_ON
        else:
            found.append(EarlyQuestion("card", [GO_ON]))
    return [question for question in found if question.options]


def _encounter_questions(match: Match, seat: int, game: Game, action: Action) -> list[EarlyQuestion]:
    """Ask who fights a village, or what loot an attack is for, unless a standing order says so."""
    square, standing = action.fields.get("attack"), match.controls[seat].auto_battles
    if not square or standing == "always":
        return []
    if game.markers.get(square) == "village":
        return [] if "barbarians" in standing else [EarlyQuestion("village", [BY_JUDGEMENT])]
    points = spoils.loot_points(game, seat, conquest=bool(board.city_at(game, square)), attacking=True)
    prizes = [BEST_LOOT.with_("prize", prize) for prize in spoils.prizes(points)]
    return [EarlyQuestion("loot", [BEST_LOOT, *prizes])]


def _has_points_after(game: Game, seat: int, action: Action) -> bool:
    if (group := action.fields["figures"]) == movement.MOVING and game.move:
        return game.move.points > 1
    return movement.speed_of(game, seat, split(group)) > 1


def _step_onto_tile(explore: Action) -> Action:
    return Action("move", {**explore.fields, "figures": movement.MOVING})


def _decision_options(game: Game, seat: int, step: Decision) -> list[Action]:
    """List the answers to a decision that can be given before it comes, the suggested one first."""
    if step.kind == "loot":  # asked with the attack, since the loser's goods may change
        return []
    if step.kind in ("keep_person", "keep_card"):  # those drawn on a preview are fiction
        return []
    options = suggestions.ranked_answers(Seat(game, seat))
    if step.kind == "place_person":
        # Who comes is not known, so no square is offered on which something would be lost.
        options = [each for each in options if (at := each.fields["square"]) == NONE or not board.piece_at(game, at)]
    return options[:MAX_OPTIONS]


# Fallbacks


def _is_at_risk(match: Match, seat: int, order: PlannedOrder) -> bool:
    """Tell whether what others do could well spoil an order or, if it ends Movement, one of the moves before it."""
    action = order.action
    if action.kind == "done":
        planned = (each for each in match.controls[seat].orders if each.moment == order.moment and each is not order)
        return order.phase == "movement" and any("fallback" not in each.answers for each in planned)
    if action.kind == "harvest":
        return match.started.market[action.fields["resource"]] <= _SCARCE
    return action.kind == "research" or action.fields.get("item") in WONDERS


def fallback_question(game: Game, seat: int, action: Action) -> EarlyQuestion:
    """Ask what to do if an order cannot be played: one of some second choices, or nothing."""
    seconds = [each for each in _second_choices(game, seat, action) if each != action][: MAX_OPTIONS - 1]
    if action.kind == "research":
        return EarlyQuestion("fallback", [*seconds, Action("done")] if seconds else [])
    return EarlyQuestion("fallback", [GO_ON, *seconds] if game.phase == "movement" else [*seconds, GO_ON])


def _second_choices(game: Game, seat: int, action: Action) -> Iterator[Action]:
    """Yield whole actions that could take an order's place, the best first. None attacks, rushes or covers a piece."""
    choices, fields = Choices(game, seat), action.fields
    if action.kind == "research":
        yield from suggestions.ranked_techs(Seat(game, seat), below=fields["tech"])
    elif action.kind == "move":
        moves = choices.completions(Action("move", {"origin": fields["origin"], "figures": fields["figures"]}))
        quiet = (move for move in moves if "attack" not in move.fields)
        yield from sorted(quiet, key=lambda move: steps_apart(move.fields["to"], fields["to"]))
    elif "city" in fields and game.phase == "city" and choices.possible(Action("arts", {"city": fields["city"]})):
        yield from suggestions.ranked_city_actions(Seat(game, seat), fields["city"], instead_of=action)
