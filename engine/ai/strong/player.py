"""`strong`, and the two stand-ins that are made of it."""

from random import Random

from engine.ai.agent import Agent, Seat, at_random
from engine.ai.battle_turn import battle_turn
from engine.ai.strong import cards, cities, deals, decisions, interrupts, moves, settling, techs
from engine.ai.strong.analysis import Outlook
from engine.model.actions import Action
from engine.model.kinds import ActionKind, DebtKind
from engine.model.state import DEFENDER, Victory


def strong(seat: Seat, rng: Random) -> Action:
    return _decide(seat, rng, Outlook(seat))


def pursuing(path: Victory) -> Agent:
    """`strong`, held to one victory whatever the position."""
    return lambda seat, rng: _decide(seat, rng, Outlook(seat, path=path))


def cautious(seat: Seat, rng: Random) -> Action:
    """For an absent person: it starts no attack, accepts no deal and spends cards and tokens only in defence."""
    return _decide(seat, rng, Outlook(seat, cautious=True))


def fighter(seat: Seat, rng: Random) -> Action:
    """One decision of a battle or its spoils. Barbarians play for the battle alone, whoever holds their cards."""
    match _owed(seat):
        case "battle":
            return battle_turn(seat, rng)
        case "arm_barbarians":
            return _any(seat, "arm_barbarians", rng)
        case _:
            return decisions.answer(Outlook(seat))


def _owed(seat: Seat) -> DebtKind:
    return next(debt.kind for debt in seat.view.owed if debt.seat == seat.number)


def _any(seat: Seat, kind: ActionKind, rng: Random) -> Action:
    return seat.choices.complete(Action(kind), rng) or at_random(seat, rng)


def _decide(seat: Seat, rng: Random, outlook: Outlook) -> Action:
    if action := deals.answer_offer(outlook):
        return action
    match owed := _owed(seat):
        case "start" | "trade" | "city" | "movement" | "research":
            return _play_phase(outlook) or Action("done")
        case "battle":
            assert seat.view.battle
            return battle_turn(seat, rng, spend=not outlook.cautious or seat.view.battle.turn == DEFENDER)
        case "respond":
            return interrupts.respond(outlook)
        case "consent":
            return interrupts.consent(outlook)
        case "arm_barbarians" | "choose_civ":
            return _any(seat, owed, rng)
        case _:
            return decisions.answer(outlook)


def _play_phase(outlook: Outlook) -> Action | None:
    phase = outlook.view.phase
    if phase == "city":
        return cities.manage(outlook)
    if phase == "research":
        return techs.study(outlook)
    ideas = [] if outlook.cautious else list(cards.ideas(outlook))
    if phase == "start":
        ideas += settling.start_of_turn(outlook)
    return outlook.first_legal(ideas) or (moves.march(outlook) if phase == "movement" else None)
