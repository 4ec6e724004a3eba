"""Decide when to show or instruct a great person card, and whether a card is worth using at a moment of a battle."""

from collections.abc import Iterator
from random import Random

from engine.ai.battle_turn import chance_to_win
from engine.ai.strong import attacks, values
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.battle_estimate import unit_strength
from engine.ai.strong.threats import CAPITAL_VALUE, CITY_VALUE
from engine.model import vocabulary as effects
from engine.model.actions import Action
from engine.model.catalogue import ARMS, CARDS, PERSON_CARDS
from engine.model.state import NONE
from engine.model.traits import Traits
from engine.rules import battle, board, people, spoils
from engine.rules.powers import NEVER

_CLOSE_RACE_ROUNDS = 2


def choose_aside(analysis: Analysis) -> Action | None:
    """Choose a card to turn up or instruct. A stand-in leaves them all as their owner did."""
    return None if analysis.cautious else next(filter(None, map(analysis.choices.complete, _asides(analysis))), None)


def _asides(analysis: Analysis) -> Iterator[Action]:
    for name in analysis.hand.people:
        card = PERSON_CARDS[name]
        # One that has only triggers turns itself up when they fire, and is a surprise until then.
        if card.kept and (card.abilities or card.traits != Traits()):
            yield Action("turn_up", {"card": name})
        if card.traits.goes_first and analysis.view.phase == "start":
            told = analysis.hand.instructions.get(name, people.instructions_for(name)[0])
            if (when := _phase_to_go_first(analysis)) != told:
                yield Action("instruct", {"card": name, "when": when})


def _phase_to_go_first(analysis: Analysis) -> str:
    if analysis.rounds_left(analysis.me) < _CLOSE_RACE_ROUNDS:
        return "movement" if analysis.path == "military" else "city"
    return "movement" if sum(threat.danger() for threat in analysis.threats) > attacks.ARMY_VALUE else NEVER


def battle_card_value(analysis: Analysis, name: str) -> float:
    """Return what using this card now gains over keeping it. A stand-in keeps every one."""
    if name == NONE:
        return 0
    if analysis.cautious:
        return -1
    if name in CARDS:
        return values.effect_value(analysis, CARDS[name].effect)
    gain = sum(_battle_gain(analysis, ability.effect) for ability in PERSON_CARDS[name].abilities)
    return gain - values.one_use_price(analysis)


def _battle_gain(analysis: Analysis, effect: effects.Effect) -> float:
    view, me, fight = analysis.view, analysis.me, analysis.view.battle
    assert fight
    found = board.city_at(view, fight.square)
    stake = (CAPITAL_VALUE if found[1].capital else CITY_VALUE) if found else 3 * attacks.ARMY_VALUE
    match effect:
        case effects.SaveAll():
            return attacks.UNIT_VALUE * len(spoils.lost_units(fight, me))
        case effects.Inspire():
            plain, inspired = (chance_to_win(view, Random(0), bonus) for bonus in (0, analysis.player.culture))
            return stake * (inspired - plain)
        case effects.NewHand():
            decks = [view.ruleset.decks[arm] for arm in ARMS if analysis.traits.rank(arm)]
            best = max(unit_strength(view, me, deck[len(deck) // 2]) for deck in decks)
            stronger = sum(best - unit_strength(view, me, card) for card in analysis.hand.battle)
            # The hand that is given up counts towards the loss of armies.
            armies = min(max(0, battle.armies_at(view, me, fight.square) - 1), len(analysis.hand.battle) // 2)
            return stronger * (analysis.prices.strength + stake / 12) - armies * attacks.ARMY_VALUE
        case _:
            return 0
