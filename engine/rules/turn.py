"""The five phases, and ending one's part in them."""

from engine.model.kinds import PHASES, Phase
from engine.model.messages import Refused, no, require, say
from engine.model.state import Game
from engine.model.steps import Fight, NextPhase, Part, Together
from engine.rules import battle, cities, income, movement, people, research, setup, spoils, trade, victory
from engine.rules.forms import Deed, Form
from engine.rules.powers import fire, fire_own
from engine.rules.timing import in_part

_BEFORE_A_ROUND: tuple[Phase, ...] = ("setup", "research")
SIMULTANEOUS: tuple[Phase, ...] = ("trade", "research")
"""The phases that all seats play at once."""


def next_phase(game: Game) -> None:
    if game.phase == "setup":
        setup.count_starting_trade(game)
    if game.phase == "research":
        victory.end_of_turn(game)
        game.first = game.rivals(game.first)[0]
    game.tell("phase-ended", phase=f"phase-{game.phase}", round=game.round)
    if game.phase in _BEFORE_A_ROUND:
        _new_round(game)
        open_phase(game, PHASES[0])
    else:
        open_phase(game, PHASES[PHASES.index(game.phase) + 1])
    if game.phase == "trade":
        trade.collect(game)


def open_phase(game: Game, phase: Phase) -> None:
    """Enter the phase, and push the steps in which the seats play it."""
    game.phase = phase
    people.take_first_place(game, phase)
    if phase in SIMULTANEOUS:
        game.push(Together(), NextPhase())
    else:
        game.push(*(Part(seat) for seat in game.order()), NextPhase())


def _new_round(game: Game) -> None:
    game.round += 1
    game.locked.clear()
    for player in game.players:
        player.used.clear()
        player.harvested.clear()
        for city in player.cities:
            city.actions, city.acted, city.boosts = 1, 0, []
            city.granted, city.assured, city.taken = 0, 0, []
        for figure in player.figures:
            figure.moved, figure.held, figure.new, figure.sending = False, False, False, None
    game.tell("round-begun", round=game.round, seat=game.first)


def begin_part(game: Game, step: Part) -> None:
    step.begun = True
    if game.phase == "start":
        due = game.players[step.seat].relics_due
        while due:
            fire_own(game, step.seat, due.pop())
        fire(game, step.seat, "start_of_turn")


def undecided(game: Game, step: Together) -> list[int]:
    """Return the seats that the phase waits for. An offer calls its partner back to the Trade phase (OPEN-6)."""
    asked = [deal.partner for deal in game.offers if not deal.accepted] if game.phase == "trade" else ()
    return [seat for seat in game.order() if seat not in step.done or seat in asked]


def advance_together(game: Game, step: Together) -> bool:
    """Settle one accepted deal, or end the phase if all seats are done. Return False while it waits for one."""
    for deal in game.offers if game.phase == "trade" else ():
        if deal.accepted:
            trade.settle(game, deal)
            return True
    if len(step.done) < len(game.players) or undecided(game, step):
        return False
    game.steps.pop()
    if game.phase == "research":
        research.reveal(game)
    return True


def done(game: Game, seat: int, form: Form) -> Deed:
    """End one's part of the phase, or one's battle turn."""
    step = game.steps[-1]
    if isinstance(step, Fight):
        require(battle.check_turn(game, seat))
        require(no("BATTLE-15", "no-must-play-unit") if battle.owes_unit(game) else None)
        return lambda: spoils.end_turn(game)
    in_part(game, seat, game.phase, "TURN-4")
    if isinstance(step, Together):
        if seat in step.done and seat not in undecided(game, step) and not game.hands[seat].research:
            raise Refused(no("TURN-1", "no-already-done"))
        if chosen := game.hands[seat].research:
            # Saying "done" out of habit must not throw a chosen tech away unasked.
            form.confirm("forgo", chosen, "TECH-1", say("label-forgo", tech=chosen))
        return lambda: research.choose(game, seat, None) if game.phase == "research" else _end_trade(game, seat, step)
    if game.phase == "movement":
        require(movement.check_movement_may_end(game, seat))
    return lambda: end_part(game, seat)


def _end_trade(game: Game, seat: int, step: Together) -> None:
    for deal in trade.waiting_for(game, seat):
        trade.turn_down(game, seat, deal)
    if seat not in step.done:
        step.done.append(seat)


def end_part(game: Game, seat: int) -> None:
    game.steps.pop()
    game.move = None
    if game.phase == "start":
        income.claim(game, seat)
        cities.assign_scouts(game, seat)
