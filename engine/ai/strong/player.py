"""This module defines `strong`, and the stand-ins `cautious` and `fighter` that are built from it."""

from random import Random

from engine.ai.agent import Agent, Seat, at_random
from engine.ai.battle_turn import choose_battle_action
from engine.ai.strong import cards, cities, deals, decisions, interrupts, investments, moves, people, settling, techs
from engine.ai.strong.analysis import Analysis
from engine.model.actions import Action
from engine.model.kinds import PHASES, ActionKind, DebtKind
from engine.model.state import DEFENDER, Victory


def strong(seat: Seat, rng: Random) -> Action:
    """Choose the action worth most for the victory that the seat is nearest to."""
    return decide(seat, rng, Analysis(seat))


def pursuing(path: Victory) -> Agent:
    """Return a `strong` player that plays for this victory whatever the position."""
    return lambda seat, rng: decide(seat, rng, Analysis(seat, path=path))


def cautious(seat: Seat, rng: Random) -> Action:
    """Choose for an absent person: start no attack, accept no deal, and spend cards and tokens only in defence."""
    return decide(seat, rng, Analysis(seat, cautious=True))


def fighter(seat: Seat, rng: Random) -> Action:
    """Make one decision of a battle or its spoils. Barbarians play for the battle alone, whoever holds their cards."""
    owed = _owed_kind(seat)
    if owed == "battle":
        return choose_battle_action(seat, rng)
    if owed == "arm_barbarians":
        return _random_action(seat, owed, rng)
    return decisions.choose_answer(Analysis(seat))


def _owed_kind(seat: Seat) -> DebtKind:
    return next(debt.kind for debt in seat.view.owed if debt.seat == seat.number)


def _random_action(seat: Seat, kind: ActionKind, rng: Random) -> Action:
    return seat.choices.complete(Action(kind), rng) or at_random(seat, rng)


def decide(seat: Seat, rng: Random, analysis: Analysis) -> Action:
    """Choose the action that is worth most by this analysis."""
    if action := deals.answer_offer(analysis):
        return action
    owed = _owed_kind(seat)
    if owed in PHASES:
        return people.choose_aside(analysis) or _play_phase(analysis) or Action("done")
    if owed == "battle":
        assert seat.view.battle
        may_spend = not analysis.cautious or seat.view.battle.turn == DEFENDER
        return choose_battle_action(
            seat, rng, "anything" if may_spend else "nothing", remembers=analysis.style.remembers
        )
    if owed == "respond":
        return interrupts.choose_response(analysis)
    if owed == "consent":
        return interrupts.choose_consent(analysis)
    if owed == "arm_barbarians" or owed == "choose_civ":
        return _random_action(seat, owed, rng)
    return decisions.choose_answer(analysis)


def _play_phase(analysis: Analysis) -> Action | None:
    phase = analysis.view.phase
    if phase == "city":
        return cities.choose_city_action(analysis)
    if phase == "research":
        return analysis.best_legal(list(cards.scored_actions(analysis, only_held=True))) or techs.choose_research(
            analysis
        )
    options = list(cards.free_actions(analysis) if analysis.cautious else cards.scored_actions(analysis))
    if phase == "start":
        options += [*settling.start_of_turn_actions(analysis), *investments.scored_actions(analysis)]
    return analysis.best_legal(options) or (moves.choose_move(analysis) if phase == "movement" else None)
