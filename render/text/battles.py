"""Describe a battle under way: its two sides, the viewer's hand, and what a play would do."""

from collections import Counter
from collections.abc import Iterable

from engine.model.actions import Action, Option
from engine.model.state import ATTACKER, Side, View
from engine.rules import battle
from render.text.words import Words


def battle_lines(view: View, words: Words) -> list[str]:
    """Describe each side with its units on the fronts, the view's own hand, and the enemy's if it may see it."""
    fight, lines = view.battle, []
    assert fight
    for number, (side, total) in enumerate(zip(fight.sides, battle.totals(fight), strict=True)):
        held = view.backs[side.seat]["battle"]
        lines.append(words("battle-side", seat=battle.who(side), total=total, bonus=side.bonus, count=held))
        if standing := sorted(battle.standing(fight, number), key=lambda unit: unit.front):
            lines.append("-# " + " · ".join(words.say(battle.front_label(view, unit)) for unit in standing))
    free = battle.unengaged(fight, ATTACKER)
    if engaged := sorted(unit.front for unit in battle.standing(fight, ATTACKER) if unit not in free):
        lines.append(words("battle-engaged", fronts=[str(front) for front in engaged], count=len(engaged)))
    own = next((side for side in fight.sides if side.seat == view.seat), None)
    if own and view.hand and view.hand.battle:
        units = _list_cards(view, words, own, view.hand.battle)
        lines.append(
            words("hand-barbarians" if own.barbarian else "hand-battle", units=units, health=int(fight.wounds_count))
        )
    if view.enemy_hand is not None:
        enemy = next(side for side in fight.sides if side.seat != view.seat)
        lines.append(words("battle-enemy-hand", units=_list_cards(view, words, enemy, view.enemy_hand)))
    return lines


def _list_cards(view: View, words: Words, side: Side, cards: list[str]) -> str:
    return list_units(words, ((battle.title(view, side, card), battle.numbers(view, side, card)) for card in cards))


def list_units(words: Words, units: Iterable[tuple[str, int | str]]) -> str:
    """List units by title and strength, counting equal ones together: "an archer (2) and 2 spearmen (3)"."""
    alike = Counter(units).items()
    return words.listed(words("units-alike", unit=unit, count=n, strength=strength) for (unit, strength), n in alike)


def unit_name(view: View, words: Words, card: str) -> str:
    """Name a unit of the view's own side, with its strength."""
    assert view.battle
    side = next(side for side in view.battle.sides if side.seat == view.seat)
    return f"{words.name(battle.title(view, side, card))} {battle.numbers(view, side, card)}"


def play_name(view: View, words: Words, play: Action) -> str:
    return f"{unit_name(view, words, play.fields['unit'])} → {front_name(words, play.fields['front'])}"


def front_name(words: Words, front: str) -> str:
    return words("battle-new-front") if front == battle.NEW_FRONT else words("battle-front", front=int(front))


def totals_after(view: View, card: str, front: str) -> tuple[int, int]:
    """Return how the totals would stand after the side to play has put a unit on a front, its own first."""
    fight = view.battle
    assert fight
    side, totals = fight.turn, battle.totals(fight)
    own, theirs = totals[side], totals[1 - side]
    played = battle.fighter(view, side, card, fight.sharpened)
    target = next((each for each in battle.unengaged(fight, 1 - side) if str(each.front) == front), None)
    taken, dealt = battle.exchange(played, target) if target else (0, 0)
    if target:
        theirs -= battle.worth(fight, target) - battle.worth(fight, target, dealt)
    return own + battle.worth(fight, played, taken), theirs


def outcome(view: View, words: Words, unit: Option, front: Option) -> str:
    """Say what playing a unit on a front would do, and how the totals would then stand."""
    own, theirs = totals_after(view, unit.value, front.value)
    score = words("battle-score", own=own, theirs=theirs)
    return f"{words.say(front.note)} · {score}" if front.note else score
