"""Choose an action in a battle by playing each option out against hands that the enemy might hold."""

from collections.abc import Callable, Iterator
from random import Random

from engine.ai import battle_search
from engine.ai.agent import Seat
from engine.ai.battle_sampling import ForceSampler, unused_abilities
from engine.ai.battle_search import Force, Outcome, Unit
from engine.effects.payment import GIFTS
from engine.model.actions import Action, split
from engine.model.catalogue import COINS_TO_WIN, GROUND_ARMS, UNITS
from engine.model.state import DEFENDER, Battle, Fighter, View
from engine.rules import battle as battles
from engine.rules import board, yields

_PLAYOUTS = 120  # for one decision, shared between its options
_MIN_SAMPLES, _MAX_SAMPLES = 6, 24
_DEPTH = 4
# These three are in points of surviving strength.
_WIN_VALUE, _CITY_WIN_VALUE = 12, 60
_TOKEN_COST = 3.5


def choose_battle_action(seat: Seat, rng: Random, may_spend: bool = True) -> Action:
    """Choose the best action for the side whose turn it is. It pays no token or card unless `may_spend`."""
    abilities = ability_actions(seat, lambda paid: may_spend)
    plays = [*seat.choices.completions(Action("battle")), *seat.choices.completions(Action("done"))]
    return best_of(seat, rng, [*plays, *abilities])


def best_of(seat: Seat, rng: Random, options: list[Action]) -> Action:
    """Choose among some actions of the side whose turn it is."""
    view, battle = seat.view, seat.view.battle
    assert battle
    if len(options) == 1:
        return options[0]
    count = max(_MIN_SAMPLES, min(_MAX_SAMPLES, _PLAYOUTS // len(options)))
    samples = list(_sample_forces(view, battle, battle.turn, count, rng))
    # The defender wins a tie.
    lead = battle.sides[battle.turn].bonus - battle.sides[1 - battle.turn].bonus + (battle.turn == DEFENDER)
    win_value = _CITY_WIN_VALUE if board.city_at(view, battle.square) else _WIN_VALUE
    simulator = _ActionSimulator(view, battle)

    def score(action: Action) -> float:
        margins = [simulator.outcome(action, own, foe).margin for own, foe in samples]
        return sum(margin + win_value * (margin + lead > 0) for margin in margins) / count - _TOKEN_COST * (
            "pay" in action.fields
        )

    return max(options, key=score)


def chance_to_win(view: View, rng: Random) -> float:
    """Estimate the chance that the view's seat wins the battle under way, if both sides play well from here."""
    battle = view.battle
    assert battle
    us = next(number for number, side in enumerate(battle.sides) if side.seat == view.seat)
    lead = battle.sides[us].bonus - battle.sides[1 - us].bonus + (us == DEFENDER)
    next_is_ours = (battle.turn == us) != battle.played
    outcomes = (
        battle_search.solve(own, foe, _DEPTH, _DEPTH)
        if next_is_ours
        else battle_search.solve(foe, own, _DEPTH, _DEPTH).flipped()
        for own, foe in _sample_forces(view, battle, us, _PLAYOUTS, rng)
    )
    return sum(outcome.margin + lead > 0 for outcome in outcomes) / _PLAYOUTS


def ability_actions(seat: Seat, may_pay: Callable[[list[str]], bool]) -> Iterator[Action]:
    """Yield each way to aim each battle ability, with the first payment that is allowed.

    None gives a coin to a rival near victory.
    """
    seen = set()
    for source in unused_abilities(seat.view, seat.number):
        for action in seat.choices.completions(Action("ability", {"ability": source})):
            if "pay" in action.fields and not may_pay(split(action.fields["pay"])):
                continue
            gift = GIFTS.get(action.fields.get("pay", ""))
            if gift and gift.rival_coin and yields.coins(seat.view, int(action.fields["coin_to"])) >= COINS_TO_WIN - 3:
                continue
            if (target := (source, *sorted(_wounds_by_front(action)))) not in seen:
                seen.add(target)
                yield action


def _wounds_by_front(action: Action) -> list[tuple[str, int]]:
    """Return the (front, wounds) pairs that a healing or wounding action names."""
    fields = action.fields
    return [(fields[f"front{name[6:]}"], int(count)) for name, count in fields.items() if name.startswith("wounds")]


def _search_unit(fighter: Fighter) -> Unit:
    return Unit(fighter.strength, UNITS[fighter.card].arm, fighter.wounds)


def _sampler(view: View, battle: Battle, side: int) -> ForceSampler:
    return ForceSampler(view, None if battle.sides[side].barbarian else battle.sides[side].seat)


def _sample_forces(view: View, battle: Battle, us: int, count: int, rng: Random) -> Iterator[tuple[Force, Force]]:
    """Yield `count` pairs of one side's force and a force that the enemy might have."""
    assert view.hand
    them = 1 - us
    ours, theirs = _sampler(view, battle, us), _sampler(view, battle, them)
    our_field, their_field = (tuple(sorted(map(_search_unit, battles.standing(battle, side)))) for side in (us, them))
    size = view.backs[battle.sides[them].seat]["battle"]
    played = [UNITS[unit.card].arm for unit in battle.units if unit.side == them]
    own = ours.sample_force(view.hand.battle, rng)._replace(field=our_field)
    for _ in range(count):
        if view.enemy_hand is not None:
            cards = view.enemy_hand
        elif battle.sides[them].barbarian:
            cards = theirs.sample_barbarians([arm for arm in GROUND_ARMS if arm not in played][:size], rng)
        else:
            cards = theirs.sample_rival_hand(size, rng)
        yield own, theirs.sample_force(cards, rng)._replace(field=their_field)


class _ActionSimulator:
    """Apply an action of the real battle to a pair of forces, and play out the rest."""

    def __init__(self, view: View, battle: Battle) -> None:
        self._battle = battle
        self._sampler = _sampler(view, battle, battle.turn)
        self._abilities = unused_abilities(view, battle.sides[battle.turn].seat)
        self._fronts = {str(unit.front): _search_unit(unit) for unit in battle.units if not unit.dead}

    def outcome(self, action: Action, own: Force, foe: Force) -> Outcome:
        if action.kind == "done":
            return battle_search.solve(foe, own, _DEPTH, _DEPTH).flipped()
        boost = self._battle.sharpened
        if action.kind == "battle":
            unit, target = self._sampler.unit(action.fields["unit"]), self._fronts.get(action.fields["front"])
            return _outcome_after_play(own, foe, unit, target, boost)
        ability = self._abilities[action.fields["ability"]]
        own = battle_search.spend_ability(own, ability)
        if ability.effect == "sharpen":
            boost += ability.amount
        elif ability.effect == "wound":
            for front, wounds in _wounds_by_front(action):
                foe = foe._replace(field=battle_search.with_wounds(foe.field, self._fronts[front], wounds))
        else:
            heals = [(self._fronts[front], wounds) for front, wounds in _wounds_by_front(action)]
            for unit, wounds in heals or [(unit, unit.wounds) for unit in own.field]:
                own = own._replace(field=battle_search.with_wounds(own.field, unit, -wounds))
        if self._battle.played or not own.hand:
            return battle_search.solve(foe, own, _DEPTH, _DEPTH).flipped()
        if not boost:
            return battle_search.solve(own, foe, _DEPTH, _DEPTH)
        return max(
            _outcome_after_play(own, foe, unit, target, boost) for unit in own.hand for target in (None, *foe.field)
        )


def _outcome_after_play(own: Force, foe: Force, unit: Unit, target: Unit | None, boost: int) -> Outcome:
    own, foe = battle_search.use_abilities(*battle_search.play_unit(own, foe, unit, target, boost))
    return battle_search.solve(foe, own, _DEPTH, _DEPTH).flipped()
