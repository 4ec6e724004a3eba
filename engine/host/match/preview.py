"""Previews a seat's coming part, as far as that seat can foresee it.

It is played on a game imagined from the seat's view, so it cannot tell a secret. What luck deals in it is fiction, and
is taken back at once, so that nobody plans on a card or a tile that is not real.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from engine import referee
from engine.choices import Choices
from engine.effects import windows
from engine.host.match.state import Match, OrderPhase, PlannedOrder
from engine.model.actions import Action
from engine.model.catalogue import DECK_OF
from engine.model.kinds import PHASES
from engine.model.messages import Refused
from engine.model.state import ATTACKER, Game, copy
from engine.model.steps import Announced, Deliver, Discard, Displace, Fight, NextPhase, Part, Together, Triggered
from engine.rules import board, culture, pieces, turn
from engine.views import imagine, view_of


@dataclass
class Preview:
    """The position in which a seat's next order would be played."""

    game: Game
    orders: list[PlannedOrder]  # those that still fit; the next order takes the place of the rest

    @property
    def phase(self) -> OrderPhase:
        return "battle" if self.game.battle else self.game.phase


def preview(match: Match, seat: int) -> Preview | None:
    """Play the seat's orders on an imagined game, up to its next decision. None: there is nothing to plan now."""
    real, orders = match.started, match.controls[seat].orders
    if match.status != "running" or real.result or real.phase == "setup":
        return None
    game = imagine(view_of(real, seat), Random(0))
    game.offers = []
    by_hand = match.settings.barbarians_by_hand
    if game.battle and any(side.seat == seat and (by_hand or not side.barbarian) for side in game.battle.sides):
        queued = any(order.phase == "battle" for order in orders)
        return Preview(game, orders) if not queued and _take_battle_turn(game, seat) else None
    part = game.part_in_play()
    # Whether the seat can answer a window must make no difference: being asked for orders is public.
    busy = any(debt.seat == seat and debt.kind != "respond" for debt in referee.debts(real))
    if busy and isinstance(part, Part) and part.seat == seat:
        return None
    _skip_to_own_part(game, seat, copy(game))
    fitting = []
    for order in orders:
        if game.result or (order.round, order.phase) != (game.round, game.phase):
            break
        before = copy(game)
        try:
            referee.apply(game, seat, order.action)
        except Refused:
            break
        _skip_to_own_part(game, seat, before)
        fitting.append(order)
    too_far = (game.round, PHASES.index(game.phase)) > (real.round + 1, PHASES.index(real.phase))
    return None if game.result or too_far else Preview(game, fitting)


def _take_battle_turn(game: Game, seat: int) -> bool:
    """Make it the seat's turn in the battle, and tell whether it has a unit to play."""
    battle = game.battle
    assert battle
    battle.turn = next(n for n, side in enumerate(battle.sides) if side.seat == seat)
    battle.played, battle.sharpened = False, 0
    return bool(game.hands[seat].battle) and isinstance(game.steps[-1], Fight)


def _skip_to_own_part(game: Game, seat: int, before: Game) -> None:
    """Play on to the seat's next part, with the other seats doing nothing and letting everything pass."""
    while not game.result:
        _call_off_battle(game)
        _take_back_draws(game, seat, before)
        step = game.steps[-1]
        match step:
            case Part() if step.seat != seat:
                turn.end_part(game, step.seat)
            case Part() if step.begun:
                return
            case Together():
                has_a_say = game.phase == "research" or Choices(game, seat).possible(Action("ability"))
                if seat not in step.done and has_a_say:
                    step.done = game.rivals(seat)
                    return
                step.done = list(game.seats)
            case Announced():
                step.consent.clear()
                for other in game.seats:
                    windows.hold(game, other, step, windows.PASS)
            case Discard() | Displace() if answer := Choices(game, step.seat).complete(Action(step.kind)):
                if isinstance(step, Displace) or culture.over_limit(game, step.seat):
                    referee.apply(game, step.seat, answer)
                else:
                    game.steps.pop()
            case Part() | NextPhase() | Deliver() | Triggered():
                pass
            case _:
                game.steps.pop()
        referee.settle(game)


def _call_off_battle(game: Game) -> None:
    """End a battle unfought and remove its attackers, since nobody can foresee who wins."""
    if not (battle := game.battle):
        return
    for n, side in enumerate(battle.sides):
        hand = game.hands[side.seat]
        for card in [*hand.battle, *(unit.card for unit in battle.units if unit.side == n)]:
            (game.decks[DECK_OF[card]] if side.barbarian else hand.units).append(card)
        hand.battle = []
    attacker = battle.sides[ATTACKER].seat
    pieces.remove_figures(game, attacker, board.figures_at(game, attacker, battle.square))
    game.battle = None
    while not isinstance(game.steps[-1], Part | Deliver):
        game.steps.pop()


def _take_back_draws(game: Game, seat: int, before: Game) -> None:
    """Put back the tiles, cards and markers that have been revealed since `before`."""
    if game.exposed == before.exposed:
        return
    if game.unexplored != before.unexplored:
        was = copy(before)
        game.land, game.tiles, game.unexplored, game.face_down = was.land, was.tiles, was.unexplored, was.face_down
        game.markers, game.under, game.decks, game.move = was.markers, was.under, was.decks, None
    hand, known = game.hands[seat], before.hands[seat]
    for pile, old in (
        (hand.cards, known.cards),
        (hand.markers, known.markers),
        (game.wonders, before.wonders),
        (game.players[seat].reserve, before.players[seat].reserve),
    ):
        for drawn in (Counter(pile) - Counter(old)).elements():
            pile.remove(drawn)
            game.decks[DECK_OF[drawn]].append(drawn)
