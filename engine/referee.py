"""The one way to start a game and to change it, and who owes what."""

from collections.abc import Sequence

from engine.action_table import ACTIONS, read_kind
from engine.effects import dispatch, uses, windows
from engine.model import steps
from engine.model.actions import Action, Debt
from engine.model.catalogue import BASE
from engine.model.kinds import ActionKind
from engine.model.messages import Event, Refusal, Refused, cannot, no
from engine.model.state import Game, Variants
from engine.rules import (
    battle,
    culture,
    government,
    markers,
    metropolis,
    people,
    production,
    research,
    setup,
    spoils,
    turn,
    victory,
)
from engine.rules.forms import Chooser, Deed
from engine.rules.powers import powers, turn_up_for

_HAND_IN_FLUX = (steps.Discard, steps.KeepCard)


def new_game(seed: str, civs: Sequence[str | None], variants: Variants | None = None) -> tuple[Game, list[Event]]:
    """Return a game that waits for its first choice, and the events so far.

    `civs` has each seat's civilization, or None for a random one.
    """
    game = setup.create_game(seed, civs, variants or Variants())
    return game, settle(game)


def chooser(game: Game, seat: int, kind: ActionKind) -> Chooser:
    """Return the `Chooser` for this seat and kind of action. Raise `Refused` if the game is over or lacks the seat."""
    if game.result:
        raise Refused(no("WIN-5", "no-game-over"))
    if not 0 <= seat < len(game.players):
        raise Refused(cannot("no-not-an-option", text=str(seat)))
    return Chooser(game, seat, ACTIONS[read_kind(kind)].rule)


def apply(game: Game, seat: int, action: Action) -> list[Event]:
    """Validate a whole action, change the game in place and return the events. `Refused` leaves it untouched."""
    rule = chooser(game, seat, action.kind)
    deed = rule.run(action.fields)
    if not callable(deed):
        if isinstance(deed, Refusal):
            raise Refused(deed)
        possible = rule.possible(action.fields)
        raise Refused(cannot("no-field-missing", text=deed.field) if possible else rule.obstacle(action.fields))
    game.hands[seat].acts += 1
    if action.kind in windows.RESPONSES and (window := windows.open_window(game)):
        windows.hold(game, seat, window, action)
        return settle(game)
    return settle(game, deed)


def do_deed(game: Game, seat: int, action: Action) -> None:
    """Carry out a whole, legal action without playing on from it, on a game that is only imagined."""
    deed = chooser(game, seat, action.kind).run(action.fields)
    assert callable(deed)
    deed()


def settle(game: Game, deed: Deed | None = None) -> list[Event]:
    """Do the deed, play on until someone has to decide, and return the events."""
    try:
        if deed:
            deed()
        victory.check(game)
        while _advance(game):
            victory.check(game)
    except victory.GameOver:
        pass
    news, game.news = game.news, []
    return news


def _advance(game: Game) -> bool:
    """Play the top step if it needs nobody's decision, and return whether it did."""
    step = game.steps[-1]
    if type(step) not in _HAND_IN_FLUX and _enforce_limits(game):
        return True
    match step:
        case steps.Part():
            if not step.begun:
                turn.begin_part(game, step)
                if game.steps[-1] is not step:  # it has set something off
                    return True
            if not (game.phase == "start" and metropolis.is_due(game, step.seat)):
                return False
            game.push(steps.Grow(step.seat))
        case steps.Together():
            return turn.advance_together(game, step)
        case steps.Announced():
            return windows.advance(game, step)
        case steps.Fight():
            if battle.owes_unit(game) or _might_use_battle_ability(game):
                return False
            spoils.end_turn(game)
        case steps.NextPhase():
            game.steps.pop()
            turn.next_phase(game)
        case steps.LayOut():
            game.steps.pop()
            setup.lay_out(game)
        case steps.Deliver():
            game.steps.pop()
            production.deliver(game, step)
        case steps.Triggered():
            game.steps.pop()
            dispatch.run_trigger(game, step)
        case steps.GainPerson():
            game.steps.pop()
            people.gain_person(game, step.seat)
        case steps.Draw():
            game.steps.pop()
            culture.draw_card(game, step.seat, step.deck)
        case steps.FreeStep():
            game.steps.pop()
            culture.step_forward(game, step.seat)
        case steps.Researched():
            game.steps.pop()
            research.finish(game, step.seat, step.unshared)
        case steps.DrawHands():
            game.steps.pop()
            battle.draw_hands(game)
        case steps.Outnumbered():
            game.steps.pop()
            battle.compare_hands(game)
        case steps.Spoils():
            game.steps.pop()
            spoils.collect(game)
        case _:
            # A decision without any legal answer is lost (OPEN-11, OPEN-22).
            if chooser(game, step.seat, step.kind).possible({}):
                return False
            game.steps.pop()
    return True


def _enforce_limits(game: Game) -> bool:
    """Begin one thing that the position itself calls for, whatever is pending, and return whether there was any."""
    for seat, hand in enumerate(game.hands):
        if len(hand.cards) > BASE.hand and culture.over_limit(game, seat):
            if not turn_up_for(game, seat, "hand"):
                game.push(steps.Discard(seat))
            return True
    return government.end_a_borrowed_one(game) or (bool(game.relics) and markers.take_a_relic(game))


def _might_use_battle_ability(game: Game) -> bool:
    # On public facts, so that the pause does not give away a face-down iron.
    assert game.battle
    seat = game.battle.sides[game.battle.turn].seat
    return any(uses.might_use(game, seat, source, ability) for source, ability in powers(game, seat).abilities)


def debts(game: Game) -> list[Debt]:
    """Return the decisions that the game waits for.

    Those of kind "respond" are secret: they show who holds an interrupt.
    """
    if game.result:
        return []
    step = game.steps[-1]
    match step:
        case steps.Part():
            return [Debt(step.seat, step.id, game.phase)]
        case steps.Together():
            return [Debt(seat, step.id, game.phase) for seat in turn.undecided(game, step)]
        case steps.Announced() if step.consent:
            return [Debt(step.consent[0], step.id, "consent")]
        case steps.Announced():
            return [Debt(seat, step.id, "respond") for seat in windows.awaited(game, step)]
        case steps.Fight():
            assert game.battle
            return [Debt(game.battle.sides[game.battle.turn].seat, step.id, "battle")]
        case steps.Decision():
            return [Debt(step.seat, step.id, step.kind)]
        case _:
            return []
