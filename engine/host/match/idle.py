"""Tells whether a seat has anything to stop for in its part of a phase."""

from engine.choices import Choices
from engine.effects import uses
from engine.host.match import scouts
from engine.host.match.state import Moment, SeatControl
from engine.model.actions import Action, Debt
from engine.model.catalogue import CARDS
from engine.model.kinds import ASIDES, DEALS, ActionKind
from engine.model.state import Game, copy
from engine.model.vocabulary import Ability, Trade
from engine.rules import government, income, trade
from engine.rules.powers import powers

_ROUTINE_KINDS: tuple[ActionKind, ...] = ("done", "send", "government", "disband", *DEALS, *ASIDES)
"""Nearly always possible, so no reason to stop in a phase."""


def is_idle(game: Game, seat: int, control: SeatControl) -> bool:
    """Tell whether the seat has nothing to stop for in its part of this phase."""
    asked_to_stop = game.phase in control.stop_phases or Moment.of(game) in control.reminded_in
    if asked_to_stop or (game.phase == "trade" and trade.waiting_for(game, seat)):
        return False
    game = _with_gains_taken(game, seat)
    choices = Choices(game, seat)
    if game.phase == "start":
        # Falling into Anarchy is always possible, and seldom wanted: it is ordered ahead.
        changes = (change.fields["government"] for change in choices.completions(Action("government")))
        if scouts.undecided(game, seat, control) or any(change != government.ANARCHY for change in changes):
            return False
    return not (game.variants.sealed_interrupts and _might_hold_a_play(game, seat)) and not _has_a_choice(game, seat)


def _with_gains_taken(game: Game, seat: int) -> Game:
    """Return the game as it is once the seat has its automatic gains. They need no stop, but what they pay for may."""
    if game.phase != "start" or not income.unclaimed(game, seat):
        return game
    game = copy(game)
    income.claim(game, seat)
    return game


def _has_a_choice(game: Game, seat: int) -> bool:
    choices = Choices(game, seat)
    kinds = (kind for kind in choices.candidates() if kind not in _ROUTINE_KINDS and kind != "ability")
    if any(choices.possible(Action(kind)) for kind in kinds):
        return True
    usable = choices.options_for(Action("ability"), "ability") if "ability" in choices.candidates() else []
    return any(_is_worth_a_stop(game, uses.abilities_by_name(game, seat)[each.value][1]) for each in usable)


def _is_worth_a_stop(game: Game, ability: Ability) -> bool:
    """Tell whether an ability stops the game for its owner. One for any phase would otherwise stop it in every one."""
    return ability.timing != "own_turn" or (game.phase == "research" and isinstance(ability.effect, Trade))


def _might_hold_a_play(game: Game, seat: int) -> bool:
    """Tell whether the seat could play a card or an ability now, as far as the others can tell."""
    decks = {CARDS[name].deck for name in game.hands[seat].cards}
    return any(
        card.deck in decks
        and not uses.check_timing(game, seat, card.at(game.phase).timing, card.at(game.phase).effect, "CARD-3")
        and uses.has_target(game, seat, name, card.at(game.phase).effect)
        for name, card in game.ruleset.cards.items()
    ) or any(
        _is_worth_a_stop(game, ability) and uses.might_use(game, seat, source, ability)
        for source, ability in (*powers(game, seat).abilities, *uses.might_hold(game, seat))
    )


def only_done_left(game: Game, debt: Debt) -> bool:
    """Tell whether all that a seat still has to do for this debt is to say that it is done."""
    game = _with_gains_taken(game, debt.seat)
    return Choices(game, debt.seat).possible(Action("done")) and not _has_a_choice(game, debt.seat)
