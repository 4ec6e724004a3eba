"""Choose an action in a battle by playing each option out against hands that the enemy might hold."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from engine.ai import battle_search
from engine.ai.agent import Seat
from engine.ai.battle_sampling import ForceSampler, Spending, allows, unused_abilities
from engine.ai.battle_search import HOLD_BACK, BattleAbility, Force, Outcome, Unit
from engine.effects.payment import GIFTS
from engine.model.actions import Action, split
from engine.model.catalogue import COINS_TO_WIN, GROUND_ARMS, UNITS
from engine.model.state import DEFENDER, Battle, View
from engine.rules import battle as battles
from engine.rules import board, yields

_PLAYOUTS = 120  # for one decision, shared between its options
_MIN_SAMPLES, _MAX_SAMPLES = 6, 24
_DEPTH = 4
# These three are in points of the margin.
_WIN_VALUE, _CITY_WIN_VALUE = 12, 60
_TOKEN_COST = 3.5


def choose_battle_action(
    seat: Seat, rng: Random, spending: Spending = "anything", *, remembers: bool = False
) -> Action:
    """Choose the best action for the side whose turn it is, within its `spending`.

    If it `remembers`, it expects the units that the enemy was seen to keep.
    """
    plays = [*seat.choices.completions(Action("battle")), *seat.choices.completions(Action("done"))]
    return best_of(seat, rng, [*plays, *ability_actions(seat, spending)], spending, remembers=remembers)


def best_of(
    seat: Seat, rng: Random, options: list[Action], spending: Spending = "anything", *, remembers: bool = False
) -> Action:
    """Choose among some actions of the side whose turn it is."""
    view, battle = seat.view, seat.view.battle
    assert battle
    if len(options) == 1:
        return options[0]
    count = max(_MIN_SAMPLES, min(_MAX_SAMPLES, _PLAYOUTS // len(options)))
    samples = list(_sample_forces(view, battle, battle.turn, count, rng, spending, remembers))
    # The defender wins a tie.
    lead = battle.sides[battle.turn].bonus - battle.sides[1 - battle.turn].bonus + (battle.turn == DEFENDER)
    win_value = _CITY_WIN_VALUE if board.city_at(view, battle.square) else _WIN_VALUE
    simulator = _ActionSimulator(view, battle)

    def score(action: Action) -> float:
        margins = [simulator.outcome(action, own, foe).margin for own, foe in samples]
        return sum(margin + win_value * (margin + lead > 0) for margin in margins) / count - _TOKEN_COST * (
            "pay" in action.fields or simulator.holds_back(action)
        )

    return max(options, key=score)


def chance_to_win(view: View, rng: Random, extra_bonus: int = 0, spending: Spending = "anything") -> float:
    """Estimate the chance that the view's seat wins the battle under way, if both sides play well from here."""
    battle = view.battle
    assert battle
    us = next(number for number, side in enumerate(battle.sides) if side.seat == view.seat)
    lead = battle.sides[us].bonus + extra_bonus - battle.sides[1 - us].bonus + (us == DEFENDER)
    next_is_ours = (battle.turn == us) != battle.played

    def margin(own: Force, foe: Force) -> int:
        first, second = (own, foe) if next_is_ours else (foe, own)
        if battle.wounds_count and battle.played:  # this may be the last chance to heal or wound
            second, first = battle_search.use_abilities(second, first)
        return battle_search.solve(first, second, _DEPTH, _DEPTH).margin * (1 if next_is_ours else -1)

    samples = _sample_forces(view, battle, us, _PLAYOUTS, rng, spending)
    return sum(margin(*forces) + lead > 0 for forces in samples) / _PLAYOUTS


def ability_actions(seat: Seat, spending: Spending) -> Iterator[Action]:
    """Yield each way to aim each battle ability, with the first payment that is allowed.

    None gives a coin to a rival near victory.
    """
    seen = set()
    for source, ability in unused_abilities(seat.view, seat.number).items():
        if ability == HOLD_BACK and not allows(spending, "trade"):
            continue
        aimed = (Action("ability", {"ability": source, **aim}) for aim in _aims(seat.view, ability))
        for action in chain.from_iterable(map(seat.choices.completions, aimed)):
            if "pay" in action.fields and not all(allows(spending, each) for each in split(action.fields["pay"])):
                continue
            gift = GIFTS.get(action.fields.get("pay", ""))
            if gift and gift.rival_coin and yields.coins(seat.view, int(action.fields["coin_to"])) >= COINS_TO_WIN - 3:
                continue
            if (target := (source, *sorted(_wounds_by_front(action)))) not in seen:
                seen.add(target)
                yield action


def _aims(view: View, ability: BattleAbility) -> Iterator[dict[str, str]]:
    """Yield the fields of the aims worth trying. With no fields, every aim is tried.

    Units with a health survive in such numbers that there can be thousands. So each unit comes first in one aim, and
    what is left goes to those with least room.
    """
    battle = view.battle
    assert battle
    if ability.effect == "heal":
        rooms = {unit.front: unit.wounds for unit in battles.standing(battle, battle.turn) if unit.wounds}
    else:
        rooms = {unit.front: unit.health - unit.wounds for unit in battles.standing(battle, 1 - battle.turn)}
    heals_all = ability.effect == "heal" and sum(rooms.values()) <= ability.amount
    if not battle.wounds_count or ability.effect not in ("heal", "wound") or heals_all:
        yield {}
        return
    for first in rooms:
        order = sorted(rooms.items(), key=lambda pair: (pair[0] != first, pair[1]))
        fields: dict[str, str] = {}
        for n, (front, wounds) in enumerate(battle_search.shares(ability.amount, order), start=1):
            fields |= {f"front{n}": str(front), f"wounds{n}": str(wounds)}
        yield fields


def _wounds_by_front(action: Action) -> list[tuple[str, int]]:
    """Return the (front, wounds) pairs that a healing or wounding action names."""
    fields = action.fields
    return [(fields[f"front{name[6:]}"], int(count)) for name, count in fields.items() if name.startswith("wounds")]


def units_by_front(battle: Battle, side: int) -> dict[str, Unit]:
    """Return the side's living units as the search knows them."""
    engaged = {unit.front for unit in battles.standing(battle, 1 - side)}
    return {
        str(unit.front): Unit(
            unit.strength,
            UNITS[unit.card].arm,
            unit.wounds,
            unit.health if battle.wounds_count else 0,
            unit.never_trumped,
            unit.front if unit.front in engaged else 0,
        )
        for unit in battles.standing(battle, side)
    }


def _sampler(
    view: View, battle: Battle, side: int, remembers: bool = False, spending: Spending = "anything"
) -> ForceSampler:
    who = battle.sides[side]
    return ForceSampler(view, None if who.barbarian else who.seat, who.rank, remembers=remembers, spending=spending)


def _sample_forces(
    view: View, battle: Battle, us: int, count: int, rng: Random, spending: Spending, remembers: bool = False
) -> Iterator[tuple[Force, Force]]:
    """Yield `count` pairs of one side's force and a force that the enemy might have."""
    assert view.hand
    them = 1 - us
    ours, theirs = _sampler(view, battle, us, spending=spending), _sampler(view, battle, them, remembers)
    our_field, their_field = (tuple(sorted(units_by_front(battle, side).values())) for side in (us, them))
    size = view.backs[battle.sides[them].seat]["battle"]
    played = [UNITS[unit.card].arm for unit in battle.units if unit.side == them]
    has_turn = [not side.had_turn and not (battle.played and n == battle.turn) for n, side in enumerate(battle.sides)]
    own = ours.sample_force(view.hand.battle, rng, has_turn[us])._replace(field=our_field)
    for _ in range(count):
        if view.enemy_hand is not None:
            cards = view.enemy_hand
        elif battle.sides[them].barbarian:
            cards = theirs.sample_barbarians([arm for arm in GROUND_ARMS if arm not in played][:size], rng)
        else:
            cards = theirs.sample_rival_hand(size, rng)
        yield own, theirs.sample_force(cards, rng, has_turn[them])._replace(field=their_field)


class _ActionSimulator:
    """Apply an action of the real battle to a pair of forces, and play out the rest."""

    def __init__(self, view: View, battle: Battle) -> None:
        self._battle = battle
        self._sampler = _sampler(view, battle, battle.turn)
        self._abilities = unused_abilities(view, battle.sides[battle.turn].seat)
        self._ours, self._theirs = units_by_front(battle, battle.turn), units_by_front(battle, 1 - battle.turn)

    def holds_back(self, action: Action) -> bool:
        return self._abilities.get(action.fields.get("ability", "")) == HOLD_BACK

    def outcome(self, action: Action, own: Force, foe: Force) -> Outcome:
        if own.bare_turn:  # this is that turn
            own = own._replace(bare_turn=False)
        if action.kind == "done":
            return battle_search.solve(foe, own, _DEPTH, _DEPTH).flipped()
        boost = self._battle.sharpened
        if action.kind == "battle":
            unit, target = self._sampler.unit(action.fields["unit"]), self._theirs.get(action.fields["front"])
            return _outcome_after_play(own, foe, unit, target, boost)
        ability = self._abilities[action.fields["ability"]]
        own = battle_search.spend_ability(own, ability)
        if ability.effect == "sharpen":
            boost += ability.amount
        elif ability.effect == "wound":
            for front, wounds in _wounds_by_front(action):
                foe = foe._replace(field=battle_search.with_wounds(foe.field, self._theirs[front], wounds))
        else:
            heals = [(self._ours[front], wounds) for front, wounds in _wounds_by_front(action)]
            for unit, wounds in heals or [(unit, unit.wounds) for unit in own.field]:
                own = own._replace(field=battle_search.with_wounds(own.field, unit, -wounds))
        if self._battle.played or not own.hand or ability == HOLD_BACK:
            return battle_search.solve(foe, own, _DEPTH, _DEPTH).flipped()
        if not boost:
            return battle_search.solve(own, foe, _DEPTH, _DEPTH)
        targets = (None, *battle_search.open_targets(own, foe))
        return max(_outcome_after_play(own, foe, unit, target, boost) for unit in own.hand for target in targets)


def _outcome_after_play(own: Force, foe: Force, unit: Unit, target: Unit | None, boost: int) -> Outcome:
    own, foe = battle_search.use_abilities(*battle_search.play_unit(own, foe, unit, target, boost))
    return battle_search.solve(foe, own, _DEPTH, _DEPTH).flipped()
