"""Choose when `easy` uses its cards and abilities, which is at the first reasonable chance."""

from collections.abc import Iterator
from random import Random

from engine.ai.agent import Seat
from engine.ai.easy.heuristics import best_completion, first_legal, free_item_value
from engine.effects import uses
from engine.effects.dispatch import effect_of
from engine.model import vocabulary as effects
from engine.model.actions import Action
from engine.model.catalogue import CARDS, PERSON_CARDS, TECHS, WONDERS, printed_name
from engine.model.kinds import Phase
from engine.model.state import View
from engine.model.steps import Announced, Leg, Use
from engine.rules import board, city_actions, yields
from engine.rules.powers import powers


def _cards_and_abilities(view: View, me: int) -> Iterator[tuple[Action, effects.Timing, effects.Effect]]:
    """Yield a half-filled action, the timing and the effect of each card and ability that it would use."""
    assert view.hand
    for card in view.hand.cards:
        use = CARDS[card].at(view.phase)
        yield Action("card", {"card": card}), use.timing, use.effect
    for source, ability in powers(view, me).abilities:
        # Keep enough trade for research before paying for an ability.
        if not ability.automatic and (not ability.trade or view.players[me].trade >= ability.trade + 11):
            yield Action("ability", {"ability": printed_name(source)}), ability.timing, ability.effect
    yield from _held_abilities(view, me)


def _held_abilities(view: View, me: int) -> Iterator[tuple[Action, effects.Timing, effects.Effect]]:
    """Yield the same for the face-down cards and markers that a use gives up. A kept card is turned up first."""
    for source, ability in uses.held_abilities(view, me):
        if not (source in PERSON_CARDS and PERSON_CARDS[source].kept):
            timing = "city" if ability.timing == "own_turn" else ability.timing
            yield Action("ability", {"ability": source}), timing, ability.effect


def choose_card_or_ability(seat: Seat, rng: Random) -> Action | None:
    """Choose a card or ability to use in the seat's own part of a phase, or in its own battle turn."""
    view, me = seat.view, seat.number
    now: Phase | effects.Timing = "battle" if view.battle else view.phase
    targeted = (
        whole
        for action, timing, effect in (_held_abilities if now == "research" else _cards_and_abilities)(view, me)
        if timing == now
        for whole in _targeted_actions(seat, action, effect, rng)
    )
    return first_legal(seat, targeted, None if view.battle else rng)


def _targeted_actions(seat: Seat, action: Action, effect: effects.Effect, rng: Random) -> Iterator[Action]:
    """Yield the action with each target worth trying, or nothing if `easy` would not use the effect now."""
    view, me = seat.view, seat.number
    theirs = [city for owner, city in board.cities(view) if owner != me]
    match effect:
        case effects.OneOf():
            for each in effect.effects:
                yield from _targeted_actions(seat, action.with_("effect", each.name), each, rng)
        case effects.Obsolete():
            wonders = [piece for city in theirs for piece in city.pieces.values() if piece in WONDERS]
            yield from (action.with_("wonder", wonder) for wonder in wonders)
        case effects.Nuke():
            yield from (action.with_("city", city.square) for city in theirs)
        case effects.Terraform():
            forests = [at for city in theirs for at in city.outskirts if board.terrain(view, at) == "forest"]
            yield from (action.with_("square", square) for square in forests)
        case effects.Reshape():
            own = [at for city in view.players[me].cities for at in city.outskirts]
            deserts = [
                at for at in own if board.terrain(view, at) == "desert" and not board.icons_at(view, at).resource
            ]
            yield from (action.with_("square", square).with_("terrain", "forest") for square in deserts)
        case effects.FreeBuild():
            best = best_completion(seat, action, lambda fields: free_item_value(view, fields))
            if best and free_item_value(view, best.fields) > 0:
                yield best
        case effects.GiveCoin():
            if view.players[me].track > len(view.players[me].techs):
                yield action
        case effects.Production():
            idle = city_actions.idle_cities(view, me)
            if idle and not any(city.boosts for city in idle):
                yield action.with_("city", max(idle, key=lambda city: yields.production(view, me, city)).square)
        case effects.Wound():
            for wounds in range(effect.wounds, 0, -1):
                yield action.with_("wounds1", str(wounds))
        case effects.Trade():
            if view.players[me].trade < 20:
                yield action
        case effects.SwitchPolicies():
            if rng.random() < 0.1:
                yield action
        case effects.ExtraMove():
            yield action.with_("figure", "army")
        case effects.FreeTech() | effects.BuyTech():
            techs = sorted(view.ruleset.techs, key=lambda tech: rng.random() - TECHS[tech].level)
            yield from (action.with_("tech", tech) for tech in techs)
        case effects.Cancel() | effects.Gift() | effects.Lock() | effects.Relocate():
            pass
        case _:
            yield action


def choose_response(seat: Seat, rng: Random) -> Action:
    """Choose whether to interrupt another seat's play.

    It interrupts harm that is aimed at it, a move onto its figures, cities or outskirts, and some city actions at
    random.
    """
    view, me = seat.view, seat.number
    window = view.steps[-1]
    assert isinstance(window, Announced)
    play = window.play
    if isinstance(play, Use):
        opposes = me in play.targets and not isinstance(effect_of(play), effects.Gift | effects.Trade)
    elif isinstance(play, Leg):
        found = board.city_at(view, play.path[-1]) or board.city_around(view, play.path[-1])
        opposes = bool(board.figures_at(view, me, play.path[-1]) or (found and found[0] == me))
    else:
        opposes = rng.random() < 0.3
    answers = (action for action, _, effect in _cards_and_abilities(view, me) if isinstance(effect, uses.INTERRUPTS))
    return (opposes and first_legal(seat, answers)) or Action("pass")
