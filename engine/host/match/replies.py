"""Replies ahead, for a battle fought by hand: the next play, for each type of unit that the rival may play first."""

from collections import Counter
from random import Random

from engine import referee
from engine.ai import battle_turn
from engine.ai.agent import Agent, Seat
from engine.host.match import battle_plans, orders
from engine.host.match.change import Change
from engine.host.match.state import Match
from engine.model.actions import Action
from engine.model.catalogue import ARMS, UNITS
from engine.model.messages import Refused, cannot
from engine.model.state import Game
from engine.rules import battle as battles
from engine.views import face_up_items, imagine, view_of

THEIRS = "theirs"
"""The front of a reply that attacks the unit just played."""


def are_wanted(match: Match, seat: int) -> bool:
    """Tell whether a person who fights by hand is asked for replies to the rival's next unit."""
    game = match.started
    if not (match.quick and can_reply(match, seat) and game.battle):
        return False
    plan, queued = battle_plans.current(match, seat), orders.due(match.controls[seat], game, "battle")
    return plan.state == "by_hand" and not queued and (plan.replies_open or plan.replies_at != len(game.battle.units))


def can_reply(match: Match, seat: int) -> bool:
    """Tell whether the rival is to play a unit, and the seat has one to play after it."""
    game, fight = match.started, match.started.battle
    if not (fight and battle_plans.can_plan(match, seat) and game.hands[seat].battle):
        return False
    return fight.sides[fight.turn].seat != seat and battles.owes_unit(game)


def _cards_of_rival(game: Game, seat: int) -> dict[str, list[str]]:
    """Return the cards that the rival may play, by type and the weakest first, as far as the seat can tell."""
    view = view_of(game, seat)
    assert view.hand and view.battle
    if view.enemy_hand is not None:
        by_arm = {arm: sorted(card for card in view.enemy_hand if UNITS[card].arm == arm) for arm in ARMS}
        return {arm: cards for arm, cards in by_arm.items() if cards}
    seen = Counter([*face_up_items(view), *view.hand.units, *view.hand.battle])
    unseen = {arm: sorted((Counter(view.ruleset.decks[arm]) - seen).elements()) for arm in ARMS}
    # If a deck has all the unseen cards of its type, nobody holds one.
    return {arm: cards for arm, cards in unseen.items() if len(cards) > view.deck_sizes[arm]}


def arms_of_rival(game: Game, seat: int) -> list[str]:
    """List the types of unit that the rival may play, as far as the seat can tell."""
    return list(_cards_of_rival(game, seat))


def options(game: Game, seat: int) -> list[Action]:
    """List each unit in hand against the rival's next unit, on a new front, and against each that stands now."""
    assert game.battle
    fronts = [
        THEIRS,
        battles.NEW_FRONT,
        *(str(unit.front) for unit in battles.unengaged(game.battle, game.battle.turn)),
    ]
    hand = dict.fromkeys(game.hands[seat].battle)
    return [Action("battle", {"unit": card, "front": front}) for front in fronts for card in hand]


def _best_play(seat: Seat, rng: Random) -> Action:
    return battle_turn.best_of(seat, rng, list(seat.choices.completions(Action("battle"))))


def suggested(game: Game, seat: int, agent: Agent = _best_play) -> dict[str, Action]:
    """Return an agent's reply to a middling unit of each type that opens a new front."""
    found = {}
    for arm, cards in _cards_of_rival(game, seat).items():
        imagined = imagine(view_of(game, seat), Random(0))
        fight = imagined.battle
        assert fight
        rival, card = fight.sides[fight.turn], cards[len(cards) // 2]
        fight.units.append(battles.fighter(imagined, fight.turn, card))
        front = fight.units[-1].front
        hand = imagined.hands[rival.seat].battle
        hand.remove(card if card in hand else hand[0])
        for player in imagined.players:  # the unit is made up, and may contradict what has been seen
            player.seen_units = []
        fight.turn, fight.played, fight.sharpened = 1 - fight.turn, False, 0
        reply = agent(Seat(imagined, seat), Random(arm))
        if reply.kind == "battle":
            found[arm] = reply.with_("front", THEIRS) if reply.fields["front"] == str(front) else reply
    return found


def give(change: Change, seat: int, battle: int, played: int, replies: dict[str, Action], final: bool) -> None:
    """Keep replies to the unit that follows the `played` ones. Until they are `final`, none is played."""
    plan, game = battle_plans.editable(change, seat, battle), change.match.started
    if not (can_reply(change.match, seat) and game.battle and len(game.battle.units) == played):
        raise Refused(cannot("no-stale"))
    if not all(arm in ARMS and reply in options(game, seat) for arm, reply in replies.items()):
        raise Refused(cannot("no-stale"))
    battle_plans.take_in_hand(change.match, seat, plan)
    plan.replies, plan.replies_at, plan.replies_open = replies, played, not final


def take(match: Match, seat: int) -> Action | None:
    """Return the seat's reply to the unit that the rival has just played, and after that the end of its turn."""
    game, plan, fight = match.started, match.controls[seat].battle_plan, match.started.battle
    if not (fight and plan and plan.state == "by_hand" and plan.replies and not plan.replies_open):
        return None
    since = fight.units[plan.replies_at :]
    if len(since) == 2 and fight.played:
        plan.replies = {}
        return Action("done")
    if len(since) != 1 or fight.played or not (reply := plan.replies.get(UNITS[since[0].card].arm)):
        return None
    wanted = str(since[0].front) if reply.fields["front"] == THEIRS else reply.fields["front"]
    standing = any(str(unit.front) == wanted for unit in battles.unengaged(fight, 1 - fight.turn))
    reply = reply.with_("front", wanted if standing else battles.NEW_FRONT)
    return reply if callable(referee.chooser(game, seat, "battle").run(reply.fields)) else None
